counting-title = എണ്ണാം
counting-about = 4 മുതൽ 8 വയസ്സ് വരെയുള്ളവർക്ക് എണ്ണി ശീലിക്കാൻ
counting-hello = വാ, നമുക്ക് എണ്ണാം! ഒരു പടത്തിൽ തൊടൂ.
counting-back = തിരികെ
counting-grown-ups = വലിയവർ
counting-now-you = ഇനി നീ ചെയ്തേ!
counting-this-one = ദാ, ഇത്.

counting-step-fill = കുഴി നിറയ്ക്കാം
counting-step-give = എനിക്ക് തരാമോ?
counting-step-how-many = എത്രയുണ്ട്?
counting-step-more = ഏതിലാ കൂടുതൽ?
counting-step-sow = ഇട്ട് എണ്ണാം
counting-step-predict = അവസാന കുരു
counting-step-count-on = തുടർന്ന് എണ്ണാം
counting-step-pasu = പശു എവിടെ?
counting-step-relay = വീണ്ടും ഇടാം
counting-step-game = വലിയ കളി

counting-fill = ഓരോ കുഴിയിലും { $count } വീതം ഇടൂ.
counting-filled = എല്ലാ കുഴിയിലും { $count } വീതം!
counting-give = { $count ->
    [one] എനിക്ക് ഒരു കുരു തരാമോ?
   *[other] എനിക്ക് { $count } കുരു തരാമോ?
}
counting-give-more = കുറച്ചു കൂടി തരാമോ?
counting-thanks = { $count } കിട്ടി. നന്ദി കേട്ടോ!
counting-how-many = എത്ര കുരുവുണ്ട്?
counting-together = നമുക്ക് ഒന്നിച്ച് എണ്ണാം.
counting-which-more = ഏത് കുഴിയിലാ കൂടുതൽ?
counting-more-than = { $more } ആണ് കൂടുതൽ, { $fewer } കുറവാ!
counting-lift = തിളങ്ങുന്ന ഒരു കുഴിയിലെ കുരു എടുക്കൂ.
counting-sow = ഓരോ കുഴിയിലും ഓരോ കുരു ഇടൂ.
counting-relay = അടുത്ത കുഴിയിലേത് എടുക്കൂ.
counting-pat = ഒഴിഞ്ഞ കുഴിയിൽ തട്ടൂ.
counting-won = { $count ->
    [one] ഒരു കുരു കിട്ടി!
   *[other] { $count } കുരു കിട്ടി!
}
counting-yours = { $count ->
    [one] നിനക്ക് ഒരു കുരു!
   *[other] നിനക്ക് { $count } കുരു!
}
counting-predict = അവസാന കുരു എവിടെ വീഴും?
counting-sow-and-see = നമുക്ക് ഇട്ടു നോക്കാം.
counting-landed = കൃത്യം പൂവിൽ തന്നെ!
counting-count-on = കയ്യിൽ { $count } ഉണ്ട്. ഇതും ചേർത്താൽ ആകെ എത്ര?
counting-sum = { $had } ഉണ്ടായിരുന്നു, { $won } കൂടി കിട്ടി. ആകെ { $total }!
counting-pasu = കുരു ഇട്ടോളൂ. ഒരു കുഴിയിൽ { $count } ആയാൽ അതിൽ തൊടണേ!
counting-look-pasu = ദേ, ഒരു പശു! അതിൽ തൊടൂ.
counting-who-with = ആരുടെ കൂടെയാ കളിക്കുന്നത്?
counting-with-parrot = തത്തമ്മയുടെ കൂടെ
counting-with-grown-up = വലിയവരുടെ കൂടെ
counting-your-turn = ഇനി നീ. ഒരു കുഴിയിൽ തൊടൂ.
counting-my-turn = ഇനി ഞാൻ!
counting-grown-ups-turn = ഇനി വലിയ ആൾ കളിക്കട്ടെ.
counting-tally = കുരു തൊട്ട് എണ്ണൂ.
counting-you-win = നീ ജയിച്ചു! നിനക്ക് { $count } കൂടുതലുണ്ട്!
counting-i-win = ഞാൻ ജയിച്ചു, എനിക്ക് { $count } കൂടുതലുണ്ട്. നല്ല കളിയായിരുന്നു!
counting-grown-up-wins = വലിയ ആൾ ജയിച്ചു, { $count } കൂടുതലുണ്ട്. നല്ല കളിയായിരുന്നു!
counting-same = രണ്ടാൾക്കും ഒപ്പത്തിനൊപ്പം!

counting-watch = എങ്ങനെയെന്ന് കൈ കാണിച്ചു തരുന്നു
counting-near-pit = { $count ->
    [one] ഈ വശത്തെ കുഴി { $number }: ഒരു കുരു
   *[other] ഈ വശത്തെ കുഴി { $number }: { $count } കുരു
}
counting-far-pit = { $count ->
    [one] മറുവശത്തെ കുഴി { $number }: ഒരു കുരു
   *[other] മറുവശത്തെ കുഴി { $number }: { $count } കുരു
}
counting-plate = തത്തമ്മയുടെ പാത്രത്തിൽ: { $count }
counting-done = ഇത്ര മതി
counting-covered = ഇല കൊണ്ട് മൂടിയ കുഴി
counting-near-winnings = നിന്റെ കുരു, { $count } വരെ എണ്ണി
counting-far-winnings = കൂടെ കളിക്കുന്ന ആളുടെ കുരു, { $count } വരെ എണ്ണി
counting-do-choose = തിരഞ്ഞെടുക്കുക
counting-do-begin = തുടങ്ങുക
counting-do-repeat = വീണ്ടും കേൾക്കുക
counting-do-peek = ഇല പൊക്കുക
counting-do-count = കുറച്ചു കൂടി എണ്ണുക

counting-who = ആരാണ് എണ്ണുന്നത്?
counting-anyone = ആരുമാകാം
counting-add-child = കുട്ടിയെ ചേർക്കൂ
counting-offered = അടുത്തത് ഇതാണ്
counting-not-yet = ചെയ്തു നോക്കിയിട്ടില്ല
counting-rounds = { $count } റൗണ്ട്, നന്നായത് { $well }
counting-new-game = വലിയ കളി ആദ്യം മുതൽ
counting-slips = പിഴവുകൾ
counting-times = തവണ
counting-slip-too-many = { $number } ആയിട്ടും നിർത്തിയില്ല
counting-slip-too-few = { $number } ആകും മുമ്പേ നിർത്തി
counting-slip-numeral = { $number } എന്നതിന് പകരം വേറെ സംഖ്യ തൊട്ടു
counting-slip-fewer = { $number } ഉള്ള കുഴിക്ക് പകരം കുറവുള്ളത് തൊട്ടു
counting-slip-wrong-pit = കുരു { $number } ഇടേണ്ട കുഴി തെറ്റി
counting-slip-landing = കുരു { $number } വീഴുന്ന ഇടം ഊഹിച്ചത് തെറ്റി
counting-slip-count-on = { $number } കഴിഞ്ഞാൽ എത്രയെന്ന് അറിഞ്ഞില്ല
counting-slip-pasu = { $number } കുരുവുള്ള പശുവിനെ കണ്ടില്ല
counting-slip-after-handful = അവസാന കുരു (കുരു { $number }) ഇട്ട ശേഷം എന്ത് ചെയ്യണമെന്ന് അറിഞ്ഞില്ല

counting-step-touch = തൊട്ട് എണ്ണാം
counting-step-scattered = ഇല നിറയെ
counting-step-zero = ഒന്നുമില്ല
counting-step-fewer = ഏതിലാ കുറവ്?
counting-step-same = അത്രയും തന്നെ
counting-step-make-five = അഞ്ചാക്കാം
counting-step-make-ten = പത്താക്കാം
counting-step-how-many-more = എത്ര കൂടുതൽ?
counting-step-how-many-left = ബാക്കി എത്ര?
counting-step-count-back = പുറകോട്ട് എണ്ണാം
counting-step-twos = രണ്ട് വീതം
counting-step-fives = അഞ്ച് വീതം
counting-step-tens = പത്ത് വീതം
counting-step-share = ഒരുപോലെ പങ്കിടാം
counting-step-tens-and-ones = പത്തും ഒറ്റയും
counting-step-captures = ഏത് കുഴി നേടും?
counting-step-free = വെറുതെ കളിക്കാം
counting-step-snakes = പാമ്പും കോണിയും

counting-today = ഇന്ന്
counting-mix = ഇന്നത്തെ കളികൾ
counting-kolam = നിന്റെ കോലം
counting-kolam-grown = നോക്കിയേ, നിന്റെ കോലം വലുതായി!
counting-kolam-strokes = നിന്റെ കോലം: { $all } വരകളിൽ { $count } വരച്ചു
counting-ladder-first = ആദ്യ പടികൾ: 4 മുതൽ 6 വയസ്സ്
counting-ladder-second = അടുത്ത പടികൾ: 6 മുതൽ 8 വയസ്സ്
counting-parrot = തത്തമ്മ
counting-grown-up = വലിയ ആൾ

counting-praise-yes = അതെ!
counting-praise-well-done = നന്നായി!
counting-praise-right = ശരിയാണല്ലോ!
counting-praise-thought = നീ തനിയെ ചെയ്തല്ലോ!
counting-praise-got-it = ഇപ്പോ ശരിയായി!
counting-praise-mended = വിടാതെ ശ്രമിച്ചല്ലോ!

counting-word-seeds = കുരു
counting-word-tens = പത്തുകൾ
counting-word-give = എനിക്ക് ഇത്രയും വേണം:
counting-word-each = ഓരോ കുഴിയിലും ഇത്രയും ഇടൂ:
counting-word-find = ഇത്രയും ഉള്ള കുഴിയിൽ തൊടൂ:
counting-word-make = ഇത്രയും ആകാൻ ഇനി എത്ര വേണം:
counting-word-left = ബാക്കി എത്രയുണ്ട്?
counting-word-share = എല്ലാ കുരുവും ഒരുപോലെ പങ്കിടൂ.

counting-look-again = ഒന്നുകൂടി നോക്കാം.
counting-altogether = ആകെ എത്രയുണ്ട്?
counting-not-that-many = ഇതിൽ { $got } ഉണ്ട്. നമുക്ക് { $count } വേണം.
counting-take-some-back = അധികമുള്ളത് തിരിച്ചെടുക്കൂ.
counting-which-fewer = ഏത് കുഴിയിലാ കുറവ്?
counting-fewer-than = { $fewer } ആണ് കുറവ്, { $more } കൂടുതലാ!
counting-which-same = എനിക്കുള്ള അത്രയും ഏത് കുഴിയിലാ?
counting-both = രണ്ടിലും { $count }!
counting-which-zero = ഏത് കുഴിയിലാ { $count } കുരു?
counting-none = ഒന്നുമില്ല. അതാണ് { $count }!
counting-landed-elsewhere = ഇവിടെയാ വീണത്. നിന്റെ പൂവ് അവിടെയാ.
counting-no-pasu = അതിൽ { $count } ആണ്. അത് പശുവല്ല.
counting-how-many-stored = ആകെ എത്ര കുരു കിട്ടി?
counting-make = കയ്യിൽ { $had } ഉണ്ട്. { $whole } ആകാൻ ഇനി എത്ര വേണം?
counting-how-many-more = നിനക്ക് എത്ര കൂടുതലുണ്ട്?
counting-two-rows = നിനക്ക് { $own }, എനിക്ക് { $theirs }. നിനക്ക് എത്ര കൂടുതലുണ്ട്?
counting-more-by = നിനക്ക് { $count } കൂടുതലുണ്ട്!
counting-left = { $had } ഉണ്ട്. ഞാൻ { $taken } എടുക്കും. ബാക്കി എത്ര?
counting-count-back = { $had } ഉണ്ട്. പുറകോട്ട് { $taken } എണ്ണൂ. ബാക്കി എത്ര?
counting-groups = ഓരോ കുഴിയിലും { $count } വീതം. ആകെ എത്ര?
counting-uneven = എല്ലാ കുരുവും ഇടൂ. എല്ലാ കുഴിയിലും ഒരുപോലെ വേണം.
counting-how-many-each = ഓരോ കുഴിയിലും എത്ര വീതം?
counting-store-this = നിന്റെ ശേഖരത്തിൽ { $count } ഇടൂ. ഒരു സഞ്ചിയിൽ പത്തുണ്ട്.
counting-tens-and-ones = സഞ്ചി { $tens }, കുരു { $ones }. ആകെ { $count }!
counting-which-wins = നിന്റെ ഏത് കുഴി എടുത്താൽ കുരു കിട്ടും?
counting-wins-nothing = അതിൽ ഒന്നും കിട്ടിയില്ല. വേറെ നോക്കൂ.
counting-free = ഇഷ്ടമുള്ളിടത്ത് കുരു ഇട്ടോളൂ.
counting-throw = കവടി തൊട്ട് എറിയൂ.
counting-go-on-by = { $count } കളം പോകൂ. ഓരോന്നായി തൊടൂ.
counting-ladder = കോണി കയറി { $number }!
counting-snake = പാമ്പിലൂടെ താഴെ { $number }!
counting-you-arrived = നീ മുകളിലെത്തി!
counting-other-arrived = മറ്റേ കരു ആദ്യമെത്തി. നല്ല കളിയായിരുന്നു!

counting-store = നിന്റെ ശേഖരം: { $count }
counting-bags = പത്തിന്റെ സഞ്ചികൾ: { $count }
counting-square = കളം { $number }
counting-shells = കവടികൾ
counting-do-store = ഒന്ന് ശേഖരത്തിൽ ഇടുക
counting-do-take-back = ഒന്ന് തിരിച്ചെടുക്കുക

counting-by-week = ആഴ്ച തോറും
counting-this-week = കഴിഞ്ഞ 7 ദിവസം
counting-last-week = അതിന് മുമ്പത്തെ ആഴ്ച
counting-weeks-ago = { $count } ആഴ്ച മുമ്പ്
counting-no-practice = ഈ ആഴ്ച എണ്ണിയിട്ടില്ല.
counting-minutes = ചെലവിട്ട മിനിറ്റ്
counting-tasks = കളിച്ച റൗണ്ടുകൾ
counting-went-well = നന്നായ റൗണ്ടുകൾ
counting-became-secure = ഇപ്പോൾ ഉറപ്പായവ: { $steps }
counting-secure = ഉറപ്പായി
counting-no-claim = ഇത് പരിശീലനം മാത്രമാണ്. കുട്ടികൾക്ക് പഠിക്കാൻ ഇത് സഹായിക്കുമോ എന്ന് ആരും അളന്നിട്ടില്ല.
counting-slip-more = { $number } ഉള്ള കുഴിക്ക് പകരം കൂടുതലുള്ളത് തൊട്ടു
counting-slip-match = { $number } ഉള്ള കുഴി കണ്ടെത്തിയില്ല
counting-slip-pair = { $number } ആകാൻ ഇനി എത്ര വേണമെന്ന് അറിഞ്ഞില്ല
counting-slip-difference = ഒരു വരിയിൽ { $number } കൂടുതലാണെന്ന് കണ്ടില്ല
counting-slip-left = { $number } കുരുവിൽ ബാക്കി എത്രയെന്ന് അറിഞ്ഞില്ല
counting-slip-count-back = { $number } മുതൽ പുറകോട്ട് എണ്ണിയപ്പോൾ തെറ്റി
counting-slip-groups = { $number } വീതം എണ്ണിയപ്പോൾ തെറ്റി
counting-slip-share = { $number } കുരു ഒരുപോലെ പങ്കിട്ടില്ല
counting-slip-tens-and-ones = പത്തും ഒറ്റയും ചേർത്ത് { $number } ആക്കിയില്ല
counting-slip-capture = ഒന്നും കിട്ടാത്ത { $number } കുരുവിന്റെ കുഴി എടുത്തു

counting-on-a-real-board = ശരിക്കുള്ള പലകയിൽ ഇത് ചെയ്തു നോക്കൂ
counting-try-touch = കുറച്ച് കുരു നിരത്തുക. കുട്ടി ഓരോന്നായി നീക്കി എണ്ണട്ടെ. പിന്നെ “ആകെ എത്ര?” എന്ന് ചോദിക്കുക.
counting-try-give = കൂനയിൽ നിന്ന് നാല് കുരു ചോദിക്കുക. ഒന്നിച്ച് എണ്ണുക. തെറ്റിയാൽ കുട്ടി തന്നെ തിരുത്തട്ടെ.
counting-try-glimpse = ഒരു കുഴി ഒന്ന് കാണിച്ച് കൈകൊണ്ട് മൂടുക. എത്രയെന്ന് ചോദിച്ച്, എണ്ണി നോക്കുക.
counting-try-compare = രണ്ടാളും ഓരോ പിടി എടുത്ത് സ്വന്തം വരിയിലെ കുഴികളിൽ ഓരോന്ന് ഇടുക. ആർക്കാണ് കൂടുതൽ? എത്ര കൂടുതൽ?
counting-try-zero = ഒരു കുഴിയിൽ മൂന്ന് കുരു ഇടുക. തീരും വരെ ഓരോന്നായി എടുത്ത് “ഇപ്പോൾ എത്ര?” എന്ന് ചോദിക്കുക.
counting-try-play = ഓരോ കുഴിയിലും രണ്ട് കുരു വെച്ച് കളിക്കുക. ഓരോ കുരു വീഴുമ്പോഴും ഒന്നിച്ച് ഉറക്കെ എണ്ണുക.
counting-try-predict = കളിക്കും മുമ്പ്, അവസാന കുരു എവിടെ വീഴുമെന്ന് കുട്ടി കാണിക്കട്ടെ. പിന്നെ ഇട്ടു നോക്കുക.
counting-try-count-on = ഒരു കുഴിയിൽ അഞ്ച് കുരു ഇട്ട് മൂടുക. രണ്ടെണ്ണം കൂടി “ആറ്, ഏഴ്” എന്ന് എണ്ണി ചേർക്കുക.
counting-try-make = അഞ്ചോ പത്തോ കുരു എടുക്കുക. കുറച്ച് കയ്യിൽ ഒളിപ്പിച്ച് ബാക്കി കാണിക്കുക. ഒളിപ്പിച്ചത് എത്ര?
counting-try-take = കയ്യിൽ എട്ട് കുരു എടുക്കുക. ഓരോന്ന് ഇടുമ്പോഴും ബാക്കി എത്രയെന്ന് കുട്ടി പറയട്ടെ.
counting-try-groups = കളി കഴിഞ്ഞ്, കിട്ടിയ കുരു രണ്ടോ അഞ്ചോ പത്തോ വീതം കുഴികളിൽ ഇട്ട്, അങ്ങനെ തന്നെ എണ്ണുക.
counting-try-share = കുട്ടിക്ക് പന്ത്രണ്ട് കുരു കൊടുത്ത് രണ്ട്, മൂന്ന്, പിന്നെ നാല് കുഴികളിൽ ഒരുപോലെ പങ്കിടാൻ പറയുക.
