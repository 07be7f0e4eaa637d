race-dice-four-cowries = നാല് കവടി
race-dice-six-cowries = ആറ് കവടി
race-dice-thayam = തായം പകിട
race-dice-pagade = പഗഡെ പകിട
race-dice-sticks = താബ്ല കോലുകൾ

race-dayam = തായം
race-chowka = ചൗക്ക
race-baara = ബാര
race-duga = ദുഗ
race-itthige = ഇത്തിഗെ
race-entu = എണ്ടു
race-hanneradu = ഹന്നെരഡു
race-tabl = താബൽ
race-dogam = ദോഗം
race-tigam = തിഗം
race-blank = കാലി
race-named-throw = { $name }, { $number }

race-throw = എറിയൂ
race-throw-again = വീണ്ടും എറിയൂ!
race-pass = പാസ്
race-bring-in = കരു കയറ്റൂ
race-move-both = രണ്ടും ഒരുമിച്ച് നീക്കൂ
race-move-one = ഒന്ന് മാത്രം നീക്കൂ
race-back = തിരികെ
race-tally = ഏറിന്റെ കണക്ക്
race-finish-for-me = തീർത്തു തരൂ
race-lift = എടുക്കുക
race-chip = { $count ->
    [one] കളിക്കാൻ { $number } ഉണ്ട്
   *[other] കളിക്കാൻ { $number } ഉണ്ട്, { $count } തവണ
}
race-move = { $piece ->
    [bird] { $number } കൊണ്ട് കിളിയെ പടി { $from } മുതൽ { $to } വരെ നീക്കൂ.
    [pair] { $number } കൊണ്ട് ജോടിയെ പടി { $from } മുതൽ { $to } വരെ നീക്കൂ.
   *[pawn] { $number } കൊണ്ട് കരു പടി { $from } മുതൽ { $to } വരെ നീക്കൂ.
}
race-gain-cut = വെട്ട്!
race-gain-finish = പഴം!
race-gain-bond = ഗട്ടി
race-gain-enter = കയറാം
race-gain-safe = രക്ഷ
race-gain-ladder = ഏണി!
race-gain-snake = പാമ്പ്!

race-what-fell = { $name }, എറിഞ്ഞിട്ട് വീണത് തൊടൂ
race-what-fell-you = എറിഞ്ഞിട്ട് വീണത് തൊടൂ
race-pick = { $piece ->
    [bird] { $name }, നീക്കേണ്ട കിളിയെ തൊടൂ
   *[pawn] { $name }, നീക്കേണ്ട കരു തൊടൂ
}
race-pick-you = { $piece ->
    [bird] നീക്കേണ്ട കിളിയെ തൊടൂ
   *[pawn] നീക്കേണ്ട കരു തൊടൂ
}
race-pick-partners = { $name }, പങ്കാളിയുടെ കരു നീക്കൂ
race-pick-partners-you = പങ്കാളിയുടെ കരു നീക്കൂ
race-pick-square = പോകേണ്ട കളം തൊടൂ
race-only-move = ഒറ്റ നീക്കമേയുള്ളൂ
race-no-move = നീക്കമില്ല. { $why }
race-end-all-finished = ഒരു കൂട്ടരുടെ എല്ലാ കരുവും പഴമായി
race-end-both-done = ഒരു കിളിക്കും നീക്കമില്ല. കൂടുതൽ കിളികളെ എത്തിച്ചവർക്ക് ജയം.
race-end-agreed = കളിക്കാർ കളി നിർത്തി

race-threw = { $name } എറിഞ്ഞു: { $throw }.
race-throws-again = { $name } വീണ്ടും എറിയും!
race-throws-again-you = നിങ്ങൾക്ക് വീണ്ടും എറിയാം!
race-passed = { $name }: നീക്കമില്ല. { $why }
race-passed-you = നിങ്ങൾക്ക് നീക്കമില്ല. { $why }
race-entered = { $name } ഒരു കരു കയറ്റി.
race-entered-several = { $name } { $count } കരു കയറ്റി.
race-moved = { $piece ->
    [bird] { $name } കിളിയെ പടി { $from } മുതൽ { $to } വരെ നീക്കി.
    [pair] { $name } ജോടിയെ പടി { $from } മുതൽ { $to } വരെ നീക്കി.
   *[pawn] { $name } കരു പടി { $from } മുതൽ { $to } വരെ നീക്കി.
}
race-cut = { $piece ->
    [bird] { $other } വെച്ച കിളിയെ { $name } വെട്ടി!
   *[pawn] { $other } വെച്ച കരു { $name } വെട്ടി!
}
race-cut-you = { $piece ->
    [bird] { $other } വെച്ച കിളിയെ നിങ്ങൾ വെട്ടി!
   *[pawn] { $other } വെച്ച കരു നിങ്ങൾ വെട്ടി!
}
race-cut-yours = { $piece ->
    [bird] നിങ്ങളുടെ കിളിയെ { $name } വെട്ടി!
   *[pawn] നിങ്ങളുടെ കരു { $name } വെട്ടി!
}
race-first-cut = { $name } വെട്ടി, ഇനി അകത്തേക്ക് കയറാം.
race-first-cut-you = നിങ്ങൾ വെട്ടി, ഇനി അകത്തേക്ക് കയറാം.
race-finished = { $count ->
    [one] { $name } ഒരു കരു പഴമാക്കി!
   *[other] { $name } പുതുതായി { $count } കരു പഴമാക്കി!
}
race-finished-you = { $count ->
    [one] നിങ്ങൾ ഒരു കരു പഴമാക്കി!
   *[other] നിങ്ങൾ പുതുതായി { $count } കരു പഴമാക്കി!
}
race-all-finished = { $name } എല്ലാ കരുവും പഴമാക്കി!
race-all-finished-you = നിങ്ങൾ എല്ലാ കരുവും പഴമാക്കി!
race-bonded = { $name } രണ്ട് കരു ചേർത്ത് ഗട്ടിയാക്കി.
race-bonded-you = നിങ്ങൾ രണ്ട് കരു ചേർത്ത് ഗട്ടിയാക്കി.
race-juda = { $name } ജുഡ നേടി: ഇനി ജോടിയെ ഒറ്റക്കരു വെട്ടില്ല.
race-juda-you = നിങ്ങൾ ജുഡ നേടി: ഇനി ജോടിയെ ഒറ്റക്കരു വെട്ടില്ല.
race-locked = { $name } ഒരു കിളിയെ എത്തിച്ചു. അത് ചേക്കേറി, ഇനി പേടിക്കാനില്ല.
race-locked-you = നിങ്ങൾ ഒരു കിളിയെ എത്തിച്ചു. അത് ചേക്കേറി, ഇനി പേടിക്കാനില്ല.
race-skipped = { $name }: നീക്കാവുന്ന കിളിയില്ല.
race-skipped-you = നിങ്ങൾക്ക് നീക്കാവുന്ന കിളിയില്ല.
race-turn-lost = മൂന്ന് തവണ { $number }! { $name }, ഊഴം പോയി.
race-turn-lost-you = മൂന്ന് തവണ { $number }! നിങ്ങളുടെ ഊഴം പോയി.
race-climbed = { $name } ഏണി കയറി: { $from } മുതൽ { $to } വരെ!
race-climbed-you = നിങ്ങൾ ഏണി കയറി: { $from } മുതൽ { $to } വരെ!
race-slid = { $name } പാമ്പിന്റെ വായിൽ പെട്ടു: { $from } മുതൽ { $to } വരെ.
race-slid-you = നിങ്ങൾ പാമ്പിന്റെ വായിൽ പെട്ടു: { $from } മുതൽ { $to } വരെ.
race-went-to-square = { $name } കളം { $to }-ൽ എത്തി.
race-reached-the-top = { $name } അവസാന കളത്തിലെത്തി!
race-reached-the-top-you = നിങ്ങൾ അവസാന കളത്തിലെത്തി!

race-calls = മൂന്ന് വിളികൾ
race-calls-about = ഓരോരുത്തർക്കും വിളിക്കാൻ ഒരു ബട്ടൺ കിട്ടും. ആദ്യം അമർത്തുന്നവരുടെ വിളി നടക്കും. നീക്കം തിരുത്തുന്നത് തടയാനും, തൊട്ട കരു തന്നെ നീക്കിക്കാനും വിളിക്കാം. ഒരേ വലിയ ഏറ് തുടരെ മൂന്ന് തവണ വീണാൽ, അവ കൂട്ടണോ എന്ന് ആദ്യത്തെ വിളി തീരുമാനിക്കും.
race-call = വിളി: { $name }
race-call-button = വിളി
race-call-now = വിളിക്കൂ! സ്വന്തം ബട്ടൺ അമർത്തൂ
race-shyam-4 = മൂർ നാക് ശ്യാം! മൂന്ന് തവണ 4: ആര് ആദ്യം വിളിക്കും?
race-shyam-6 = മൂർ ആർ ശ്യാം! മൂന്ന് തവണ 6: ആര് ആദ്യം വിളിക്കും?
race-shyam-8 = മൂർ എണ്ട് ശ്യാം! മൂന്ന് തവണ 8: ആര് ആദ്യം വിളിക്കും?
race-shyam-12 = മൂർ ഹന്നെരഡ് ശ്യാം! മൂന്ന് തവണ 12: ആര് ആദ്യം വിളിക്കും?
race-keep = എറിഞ്ഞ ആൾ: കൂട്ടാം
race-void = വേറെ ആൾ: കളയാം
race-kept = മൂന്ന് തവണ വീണ { $number }, { $name } സ്വന്തമാക്കി.
race-kept-you = മൂന്ന് തവണ വീണ { $number }, നിങ്ങൾ സ്വന്തമാക്കി.
race-struck = മൂന്ന് തവണ വീണ { $number } പോയി.
race-called-placed = { $name } വിളിച്ചു: ഇട്ട-മനെ-ചിത്! ആ നീക്കം ഇനി മാറ്റാനാവില്ല.
race-called-touched = { $name } വിളിച്ചു: മുട്ടിദ്ദ്-കായ്-ചിത്! ആ കരു തന്നെ നീക്കണം.
race-bound = തൊട്ട കരു തന്നെ നീക്കണം.

race-not-yours = അതിന്റെ ഉടമ { $name } ആണ്.
race-cut-first = ഒരു കരു വെട്ടിയാലേ അകത്ത് കയറാവൂ.
race-number-unusable = ഇപ്പോൾ { $number } കൊണ്ട് ഒന്നും നീക്കാനില്ല.
race-why-resting = കളി തീർത്ത പങ്കാളി നാല് ഊഴം കാത്തിരിക്കണം.
race-why-blank = ഈ ഏറ് കാലിയാണ്.
race-why-gatti = ഒറ്റക്കരുവിന് എതിരാളിയുടെ ഗട്ടിയെ കടക്കാനോ വെട്ടാനോ പറ്റില്ല.
race-why-guarded = എതിരാളിയുടെ ജോടിയുള്ള കളത്തിൽ ഒറ്റക്കരു കയറില്ല.
race-why-own-pawn = { $piece ->
    [bird] ആ കളത്തിൽ സ്വന്തം കിളിയുണ്ട്.
   *[pawn] ആ കളത്തിൽ സ്വന്തം കരുവുണ്ട്.
}
race-why-square-full = ഒരു കളത്തിൽ സ്വന്തം കരു രണ്ടേ പാടുള്ളൂ.
race-why-locked-bird = ആ കളത്തിൽ ചേക്കേറിയ കിളിയുണ്ട്.
race-why-needs-one = കരു കയറാൻ 1 വീഴണം.
race-why-needs-one-or-five = കരു കയറാൻ 1 അല്ലെങ്കിൽ 5 വീഴണം.
race-why-needs-top = കരു കയറാൻ വലിയ ഏറ് വീഴണം.
race-why-needs-tabl = ആദ്യ നീക്കത്തിന് താബൽ വേണം: ഒരു കോൽ മലരണം.
race-why-overshoots = അത് അവസാന കളവും കടന്നു പോകും.
race-why-needs-even = ജോടിക്ക് ഇരട്ട സംഖ്യ വേണം.
race-why-same-pawn = രണ്ടാമത്തെ സംഖ്യ കൊണ്ട് വേറെ കരു നീക്കണം.
race-why-bring-out = ആദ്യം നടുവിലെ കരു പുറത്തിറക്കൂ.
race-why-whole-throw = പറ്റുമെങ്കിൽ വീണത് മുഴുവൻ കളിക്കണം.
race-why-needs-double = രണ്ട് പകിടയിലും ഒരേ സംഖ്യ വീണാലേ ജോടി നീങ്ങൂ.
race-why-needs-juda = ജുഡ കിട്ടിയാലേ ജോടി ഒന്നിച്ച് നീങ്ങൂ.
race-why-needs-leader = ഈ ജോടിക്ക് മുന്നിൽ സ്വന്തം കരു വേറൊന്ന് വേണം.
race-why-cannot-bond = ഇവിടെ ഗട്ടിയാക്കാൻ പറ്റില്ല.
race-why-bonded = ഗട്ടി ഒന്നിച്ചേ നീങ്ങൂ.
race-why-finished = അത് എത്തിക്കഴിഞ്ഞു.
race-why-no-pair = അവിടെ നിങ്ങൾക്ക് ജോടിയില്ല.
race-why-no-pawn = അത് കളിയിൽ നിന്ന് പുറത്തായി.
race-why-no-number = വീണ അത്രയും തന്നെ നീക്കൂ.
race-why-throw-first = ആദ്യം എറിയൂ.

race-seat = { $name }: എത്തിയത് { $count }.
race-seat-of-goal = { $name }: { $goal }-ൽ { $count } പഴം.
race-on-square = കളം { $square }
race-not-started = തുടങ്ങിയില്ല
race-move-to-square = { $number } നീക്കി കളം { $to }-ൽ എത്തൂ.
race-ladder = ഏണി: { $from } മുതൽ { $to } വരെ.
race-snake = പാമ്പ്: { $from } മുതൽ { $to } വരെ.
race-tollu = ടൊള്ളു: ഇനിയും ഗട്ടിയായിട്ടില്ല.
race-partner = പങ്കാളി: { $name }.
race-rival-behind = { $name } { $count } കളം പിന്നിൽ.
race-rival-ahead = { $name } { $count } കളം മുന്നിൽ.
race-piece = { $piece ->
    [bird] { $name }: കിളി, പടി { $step }.
   *[pawn] { $name }: കരു, പടി { $step }.
}
race-piece-you = { $piece ->
    [bird] നിങ്ങളുടെ കിളി, പടി { $step }.
   *[pawn] നിങ്ങളുടെ കരു, പടി { $step }.
}
race-piece-off = { $piece ->
    [bird] { $name }: വെട്ടിപ്പോയ കിളി.
   *[pawn] { $name }: കയറാൻ കാത്തിരിക്കുന്ന കരു.
}
race-piece-off-you = { $piece ->
    [bird] നിങ്ങളുടെ വെട്ടിപ്പോയ കിളി.
   *[pawn] നിങ്ങളുടെ കയറാൻ കാത്തിരിക്കുന്ന കരു.
}
race-piece-state = { $state ->
    [finished] എത്തിക്കഴിഞ്ഞു.
    [unmoved] കൂട്ടിലാണ്.
    [bonded] ഗട്ടിയിലാണ്.
   *[safe] സുരക്ഷിതം.
}
