people-title = കുടുംബം
people-add = ആളെ ചേർക്കൂ
people-edit = പ്രൊഫൈൽ
people-save = സേവ്
people-app-language = ആപ്പിലെ പോലെ
people-removed = { $name } ഇനി പട്ടികയിലില്ല. കളിച്ച കളികൾ പോയിട്ടില്ല.
people-join = ഇതും അതും ഒരാൾ തന്നെ…
people-join-about = { $name } ആരാണ്? രണ്ട് പേരിലുമുള്ള കളികൾ ഒന്നിച്ച് എണ്ണും.
people-also = ഇവയും ഈ കണക്കിൽ
people-separate = { $name }: വേറെ എണ്ണൂ

portrait-elephant = ആന
portrait-peacock = മയിൽ
portrait-parrot = തത്ത
portrait-tiger = പുലി
portrait-cow = പശു
portrait-owl = മൂങ്ങ
portrait-fish = മീൻ
portrait-butterfly = പൂമ്പാറ്റ
portrait-lotus = താമര
portrait-mango = മാങ്ങ
portrait-lamp = വിളക്ക്
portrait-sun = സൂര്യൻ

stats-finished = { $count ->
    [one] ഒരു കളി കഴിഞ്ഞു
   *[other] { $count } കളികൾ കഴിഞ്ഞു
}
stats-none = കളിക്കാരുടെ പേര് ചേർത്ത് ഒരു കളി തീർക്കൂ. ഓരോരുത്തരുടെയും കണക്ക് ഇവിടെ കാണാം.
stats-wins-of = { $games } കളിയിൽ { $wins } ജയം
stats-today = ഇന്ന്: { $games } കളിയിൽ { $wins } ജയം
stats-rating = റേറ്റിങ് { $rating }
stats-about-rating = അഞ്ച് കളി കഴിഞ്ഞാൽ റേറ്റിങ് കാണാം. റേറ്റിങ് 1000-ൽ തുടങ്ങും. ജയിച്ചാൽ കൂടും, തോറ്റാൽ കുറയും. ആരെങ്കിലും സൂചന നോക്കുകയോ നീക്കം തിരുത്തുകയോ ചെയ്താൽ മാറില്ല.
stats-computer = കമ്പ്യൂട്ടർ ({ $level })
stats-by-game = ഓരോ കളിയിലും
stats-head-to-head = നേർക്കുനേർ
stats-played = കളി
stats-won = ജയം
stats-lost = തോൽവി
stats-helped = സഹായം

gathering-title = ഇന്നത്തെ സ്കോർ
gathering-next = ഇനി കളിക്കേണ്ടവർ
gathering-play = വന്നിരിക്കൂ
gathering-who = ആരൊക്കെ ഉണ്ട്?

shelf-title = നമ്മുടെ കളികൾ
shelf-unfinished = തീരാത്തവ
shelf-finished = തീർന്നവ
shelf-empty = ഇവിടെ കളികളൊന്നും ആയിട്ടില്ല.
shelf-newer = പുതിയവ
shelf-older = പഴയവ
shelf-just-now = അൽപ്പം മുമ്പ്
shelf-hours-ago = { $count } മണിക്കൂർ മുമ്പ്
shelf-days-ago = { $count } ദിവസം മുമ്പ്
shelf-helped = സൂചനയോ തിരുത്തോ ഉള്ളത്
shelf-share-picture = പടം അയയ്ക്കൂ
shelf-share-file = കളി അയയ്ക്കൂ
shelf-cannot-share = ഫയൽ ഉണ്ടാക്കാൻ പറ്റിയില്ല. ഫോൺ നിറഞ്ഞു കാണും.
shelf-deleted = കളി കളഞ്ഞു.

bin-title = കളഞ്ഞ കളികൾ
bin-about = ഒരു കളിയിൽ തൊട്ടാൽ അത് തിരികെ കിട്ടും. ഒടുവിൽ കളഞ്ഞ { $games } കളികൾ ഇവിടെ സൂക്ഷിക്കും.
bin-empty = എല്ലാം തീർത്തും കളയൂ

replay-run = കാണാം
replay-pause = നിർത്തൂ

backup-title = ബാക്കപ്പ്
backup-about = കളികളും ആളുകളും നിയമങ്ങളും സെറ്റിങ്സും ഒറ്റ ഫയലിൽ. അത് ഭദ്രമായി സൂക്ഷിക്കാം, അല്ലെങ്കിൽ പുതിയ ഫോണിലേക്ക് അയയ്ക്കാം.
backup-voices = റെക്കോർഡ് ചെയ്ത ശബ്ദവും ചേർക്കൂ
backup-make = ബാക്കപ്പ് എടുക്കൂ
backup-about-restoring = ബാക്കപ്പോ അയച്ചു കിട്ടിയ കളിയോ തുറന്നാൽ അത് ഇവിടെയുള്ളതിന്റെ കൂടെ ചേരും. ഒന്നും പോകില്ല.
backup-restore = ഫയൽ തുറക്കൂ
backup-working = ഒരു നിമിഷം…
backup-no-room = ഫോൺ നിറഞ്ഞു. കുറച്ച് സ്ഥലം ഒഴിച്ചിട്ട് ബാക്കപ്പ് വീണ്ടും തുറക്കൂ.
backup-restored = { $count ->
    [0] വീണ്ടെടുത്തു. എല്ലാ കളികളും നേരത്തേ ഇവിടെ ഉണ്ടായിരുന്നു.
    [one] വീണ്ടെടുത്തു, ഒരു കളി ചേർത്തു.
   *[other] വീണ്ടെടുത്തു, { $count } കളികൾ ചേർത്തു.
}

dice-title = പകിട മാത്രം
dice-about = സ്വന്തം പലകയിൽ കളിക്കുമ്പോൾ എറിയാൻ.
tally-title = ഇതുവരെ വീണത്
tally-fair = സാധ്യത: { $percent }%
tally-seat = { $name }: { $count } ({ $percent }%)

about-title = തിണ്ണൈയെ പറ്റി
about-name = തിണ്ണൈ എന്നാൽ നമ്മുടെ തിണ്ണ തന്നെ: വീട്ടുകാർ കൂടിയിരുന്ന് കളിക്കുന്ന ഇടം.
about-privacy = സ്വകാര്യത
about-privacy-text = പരസ്യമില്ല, അക്കൗണ്ടില്ല, ട്രാക്കിങ്ങുമില്ല. നിങ്ങൾ അയച്ചു കൊടുക്കുകയോ മറ്റു ഫോണുകളുമായി കളിക്കുകയോ ചെയ്തില്ലെങ്കിൽ, കളികളും പേരുകളും ഈ ഫോണിലും (ഉപയോഗിക്കുന്നുണ്ടെങ്കിൽ) ഫോണിന്റെ സ്വന്തം ബാക്കപ്പിലും മാത്രമേ ഉണ്ടാകൂ.
about-translations = പരിഭാഷകൾ എഴുതിയത് ഒരു ലാംഗ്വേജ് മോഡൽ (AI) ആണ്, തെറ്റുകൾ കാണാം. തിരുത്താൻ, തിണ്ണൈ കിട്ടിയ പേജിലെ വിലാസത്തിൽ എഴുതൂ.
about-licences = മറ്റുള്ളവരുടെ സൃഷ്ടികളുടെ ലൈസൻസുകൾ
about-version = പതിപ്പ് { $version }. MIT അല്ലെങ്കിൽ Apache 2.0 ലൈസൻസിലുള്ള സ്വതന്ത്ര സോഫ്റ്റ്‌വെയർ.
