### This Malayalam translation is model-written. Its terms:
### pit കുഴി, seed കുരു, store ശേഖരം, sow ഇടുക, lift എടുക്കുക, relay തുടരുക, pat തട്ടുക,
### capture (seeds) വാരുക, pasu പശു, row വരി, goat ആട്, tiger പുലി, point സ്ഥാനം, mill നിര,
### piece and pawn കരു, soldier ഭടൻ, bird കിളി, cut and take വെട്ടുക, jump ചാടുക,
### throw എറിയുക, cowries കവടി, dice പകിട, square കളം, safe square സുരക്ഷിത കളം,
### finished pawn പഴം, step പടി, move നീക്കം, turn ഊഴം, draw സമനില, hint സൂചന,
### round റൗണ്ട്, board പലക, line വര, ring ചുറ്റ്, pair ജോടി, partner പങ്കാളി, lock ചേക്കേറുക.

kind-sowing = കുഴിക്കളികൾ
kind-hunt = ആടും പുലിയും
kind-strategy = ബുദ്ധിക്കളികൾ
kind-race = തായം കളികൾ

game-pallanguzhi = പല്ലാങ്കുഴി
game-vamana-guntalu = വാമന ഗുണ്ടലു
game-ali-guli-mane = അളി ഗുളി മണെ
game-kasi = കാശി പാണ്ടി
game-aadu-puli = ആടു പുലി ആട്ടം
game-tigers-1 = പുലിയും ആടും 1
game-tigers-2 = പുലിയും ആടും 2
game-tigers-3 = പുലിയും ആടും 3
game-tigers-4 = പുലിയും ആടും 4
game-navakankari = നവകങ്കരി
game-three-in-a-row = മൂന്ന് കരു കളി
game-sholo-gutti = ഷോലോ ഗുട്ടി
game-thayam = തായം
game-chowka-bara-5 = ചൗക്ക ബാര 5
game-chowka-bara-7 = ചൗക്ക ബാര 7
game-dayakattai = തായക്കട്ട
game-pagade = പഗഡെ
game-chausar = ചൗസർ
game-taabla = താബ്ല
game-paramapadam = പരമപദം

also-pallanguzhi = തമിഴ്‌നാട്
also-vamana-guntalu = ആന്ധ്ര, തെലങ്കാന
also-ali-guli-mane = കർണാടക
also-kasi = ഓമനഗുണ്ട പീട്ട
also-aadu-puli = ആഡു ഹുലി, പുലി മേക്ക, പുലിജൂദം
also-tigers-1 = ഒറ്റപ്പുലി, തുടക്കക്കാർക്ക്
also-tigers-2 = ഹുലി ഗട്ട
also-tigers-3 = ബാഘ് ഔർ ബക്രി
also-tigers-4 = ബാഘ് ചാൽ
also-navakankari = ദാഡി, സാലു മനെ, നൈൻ മെൻസ് മോറിസ്
also-three-in-a-row = ത്രീ മെൻസ് മോറിസ്
also-sholo-gutti = ബീഡ് 16, പതിനാറ് ഭടന്മാർ
also-thayam = { learn-names-thayam }
also-chowka-bara-5 = കവടി കളി, അഷ്ട ചമ്മ, കട്ടെ മനെ, ഗട്ട മനെ
also-chowka-bara-7 = പകിടകളി, ചക്കാ, കാച്ച് കാംഗ്രി, ചംഗാ പോ, ചീത്താ
also-dayakattai = നാല് കൈയുള്ള പലകയിലെ തായം
also-pagade = തായക്കട്ടം, ചൊക്കട്ടാൻ, അക്ഷക്രീഡ
also-chausar = ചൗപ്പർ
also-taabla = താബുൽ ഫളെ, താബ്ലാൻ
also-paramapadam = ഏണിയും പാമ്പും, വൈകുണ്ഠപാളി

side-goats = ആടുകൾ
side-tigers = പുലികൾ

level-beginner = തുടക്കം
level-easy = എളുപ്പം
level-normal = ഇടത്തരം
level-hard = കടുപ്പം
level-expert = ആശാൻ

value-on = വേണം
value-off = വേണ്ട

option-first = ആര് തുടങ്ങും
option-players = കളിക്കാർ
option-teams = ടീമായി കളി
help-teams = പങ്കാളികൾ നേർക്കുനേർ ഇരിക്കും
option-quiet = ഒന്നും കിട്ടിയില്ലെങ്കിൽ കളി നിർത്താം
help-quiet = തുടരെ ഇത്രയും ഊഴം ആർക്കും ഒന്നും കിട്ടിയില്ലെങ്കിൽ കളി നിർത്തും

option-pits = ഒരു വശത്തെ കുഴികൾ
option-seeds = ഓരോ കുഴിയിലെ കുരു
option-middle = ഓരോ നടുക്കുഴിയിലും കുരു
value-middle-same = മറ്റുള്ളവയിലെ അത്ര തന്നെ
option-kasi = നടുക്കുഴികൾ കാശിയാണ്
help-kasi = കാശിയിൽ നിന്ന് ആരും എടുക്കരുത്. അതിൽ കൂടുന്ന കുരു, അത് പിടിച്ചവർ റൗണ്ട് തീരുമ്പോൾ പങ്കിടും
option-direction = ദിശ
value-direction-anticlockwise = ക്ലോക്കിന് എതിരെ
value-direction-clockwise = ക്ലോക്ക് പോലെ
option-relay = കൈ ഒഴിഞ്ഞാൽ
value-relay-next = അടുത്ത കുഴിയിലേത് എടുക്കും
value-relay-last = ഒടുവിലെ കുഴിയിലേത് എടുക്കും
value-relay-none = നിർത്തും
option-capture = ഒഴിഞ്ഞ കുഴി തട്ടി വാരുന്നത്
value-capture-beyond = അപ്പുറത്തെ കുഴിയിലെ കുരു
value-capture-both = എതിരെയുള്ള കുരുവും
value-capture-both-always = ആ കുഴി ഒഴിഞ്ഞതായാലും എതിരെയുള്ളതും
option-pasu = പശു
help-pasu = കുഴിയിൽ ഇത്രയും കുരു തികഞ്ഞാൽ ഉടനെ വാരാം. ഇതിന് പശു എന്ന് പറയും
option-pasu-to = പശു ആർക്ക്
value-pasu-to-owner = കുഴിയുടെ ഉടമയ്ക്ക്
value-pasu-to-sower = ഇടുന്ന ആൾക്ക്
option-again = വാരിയാൽ വീണ്ടും കളി
help-again = “എപ്പോഴും” അല്ലെങ്കിൽ “തുടരാം” ആണെങ്കിൽ, തുടങ്ങുന്നയാൾക്ക് പലപ്പോഴും ഊഴം കൊടുക്കാതെ തന്നെ ജയിക്കാം
value-again-once = ഒരു തവണ
value-again-always = എപ്പോഴും
value-again-sow-on = കുരുവുള്ള അടുത്ത കുഴിയിൽ നിന്ന് തുടരാം
option-end = റൗണ്ട് തീരുന്നത്
value-end-mover-empty = കളിക്കേണ്ട ആളുടെ വരി ഒഴിഞ്ഞാൽ
value-end-either-empty = ഏത് വരി ഒഴിഞ്ഞാലും
value-end-all-taken = രണ്ട് വരിയും ഒഴിയുമ്പോൾ
option-rounds = റൗണ്ടുകൾ
help-rounds = നേടിയ കുരു കൊണ്ടാണ് അടുത്ത റൗണ്ടിൽ കുഴി നിറയ്ക്കുക. പരമാവധി 99 റൗണ്ട്
value-rounds-99 = ഒരാൾക്ക് ഒരു കുഴി പോലും നിറയ്ക്കാനാകാതെ വരും വരെ
option-refill = പുതിയ റൗണ്ടിന് കുഴി നിറയ്ക്കുന്നത്
value-refill-from-left = നിങ്ങളുടെ ഇടത്തു നിന്ന്
value-refill-from-right = നിങ്ങളുടെ വലത്തു നിന്ന്
value-refill-equal = ഇരുവശത്തും ഒരേ എണ്ണം
option-starter = അടുത്ത റൗണ്ട് തുടങ്ങുന്നത്
value-starter-alternate = മാറി മാറി
value-starter-winner = കൂടുതൽ കുരുവുള്ളയാൾ

option-goats = ആടുകൾ
option-captures = പുലി വെട്ടേണ്ട ആടുകൾ
option-repeat = അങ്ങോട്ടും ഇങ്ങോട്ടും നീക്കിയാൽ
value-repeat-draw = കളി സമനില
value-repeat-limit = മൂന്ന് തവണയേ പോയി വരാവൂ

option-flying = പറക്കൽ
help-flying = മൂന്ന് കരു മാത്രമായാൽ ഒഴിഞ്ഞ ഏത് സ്ഥാനത്തേക്കും നീക്കാം
help-flying-three-in-a-row = മൂന്ന് കരുവും വെച്ചു കഴിഞ്ഞാൽ ഒഴിഞ്ഞ ഏത് സ്ഥാനത്തേക്കും നീക്കാം
option-pieces = ഒരാൾക്ക് എത്ര കരു
option-diagonals = മൂലകളിൽ നിന്ന് ചരിഞ്ഞ വരകൾ
option-centre = കളിയിലെ ആദ്യ കരു
help-centre = നടുവിൽ തുടങ്ങിയാൽ ആദ്യം കളിക്കുന്നയാൾക്ക് എപ്പോഴും ജയിക്കാനാകും
value-centre-not-first = നടുവിൽ വെക്കരുത്
value-centre-free = എവിടെയും വെക്കാം
option-blocked = നീക്കാൻ വഴിയില്ലെങ്കിൽ
value-blocked-loses = തോൽവി
value-blocked-draws = സമനില

option-backward = പിന്നോട്ട് നീക്കം
value-backward-captures = വെട്ടാൻ മാത്രം
value-backward-none = പാടില്ല
value-backward-all = എപ്പോഴും
option-revive = അറ്റത്തെ വരിയിൽ എത്തിയാൽ ഒരു ഭടൻ തിരികെ
option-chain = ഒരേ ഊഴത്തിൽ പല ചാട്ടം
option-forced = പറ്റുമെങ്കിൽ ചാടിയേ തീരൂ

option-pawns = ഒരാൾക്ക് എത്ര കരു
option-goal = ജയിക്കാൻ പഴമാകേണ്ട കരുക്കൾ
help-goal = കുറച്ചാൽ കളി വേഗം തീരും. പങ്കാളികൾക്ക് രണ്ടാൾക്കും കൂടി ഇരട്ടി വേണം
value-goal-all = എല്ലാം
option-places = ഒരാൾ ജയിച്ചാലും കളി തുടരുക
help-places = മറ്റുള്ളവർ രണ്ടും മൂന്നും സ്ഥാനത്തിനായി കളിക്കും
option-safe = സുരക്ഷിത കളങ്ങൾ
value-safe-homes = തുടങ്ങുന്ന കളങ്ങൾ മാത്രം
value-safe-inner-corners = അകത്തെ മൂലകളും
value-safe-all-corners = എല്ലാ മൂലകളും
option-dice = എറിയുന്നത്
value-dice-long = പകിട
value-dice-cowries = കവടി
value-dice-sticks = കോലുകൾ
option-cut-again = വെട്ടിയാൽ വീണ്ടും ഏറ്
option-enter = കരു കയറാൻ വേണ്ടത്
value-enter-1-or-5 = 1 അല്ലെങ്കിൽ 5
value-enter-home = ഒന്നും വേണ്ട: കരുക്കൾ പലകയിൽ തന്നെ തുടങ്ങും
value-enter-first-1 = ആദ്യ കരുവിന് 1, പിന്നെ 1 അല്ലെങ്കിൽ 5
value-enter-top = വലിയ ഏറ്
value-enter-any = ഏത് ഏറും
option-again-race = വീണ്ടും എറിയാവുന്നത്
help-again-race = വലിയ ഏറുകൾ 6, 12; നാല് കവടിയിൽ 4, 8
value-again-top = വലിയ ഏറ്
value-again-1-top = 1 അല്ലെങ്കിൽ വലിയ ഏറ്
value-again-1-5-top = 1, 5 അല്ലെങ്കിൽ വലിയ ഏറ്
option-spend = വീണ്ടും എറിയാൻ കിട്ടിയാൽ
value-spend-each = ആദ്യം നീക്കുക, പിന്നെ എറിയുക
value-spend-pooled = എറിഞ്ഞു തീർത്ത് നീക്കുക
option-stack = സ്വന്തം കരുക്കൾ ഒന്നിച്ച് നിൽക്കാവുന്നത്
value-stack-safe = സുരക്ഷിത കളത്തിൽ മാത്രം
value-stack-inside = അകത്തെ കളങ്ങളിലും
value-stack-anywhere = എവിടെയും
option-inside = കരുക്കൾ അകത്തേക്ക് തിരിയുന്നത്
value-inside-after-cut = ഒരു കരു വെട്ടിയ ശേഷം മാത്രം
value-inside-free = വെട്ടിയില്ലെങ്കിലും
option-triple = ഒരേ വലിയ ഏറ് തുടരെ മൂന്ന് തവണ
value-triple-keep = മൂന്നും കൂട്ടും
value-triple-void = മൂന്നും പോകും
value-triple-call = ആദ്യ വിളി പോലെ
value-triple-lose-turn = ഊഴം മുഴുവൻ പോകും
option-gatti = ഗട്ടി
help-gatti = അകത്ത് ഒരേ കളത്തിലുള്ള സ്വന്തം രണ്ട് കരു ജോടിയാക്കി നീക്കാം. ഇതിന് ഗട്ടി എന്ന് പറയും

option-track = ഇരുകൂട്ടരും പോകുന്നത്
value-track-head-on = നേർക്കുനേർ
value-track-parallel = ഒരേ ദിശയിൽ
option-dogam = ദോഗവും തിഗവും
help-dogam = രണ്ടോ മൂന്നോ കോൽ മലർന്നാൽ കിളിയെ 2 അല്ലെങ്കിൽ 3 കളം നീക്കാം
option-squares = പലകയിലെ കളങ്ങൾ
option-finish = അവസാന കളത്തിലെത്താൻ
value-finish-exact = കൃത്യം എണ്ണം വേണം
value-finish-past = കൂടുതൽ വീണാലും മതി

ending-row-empty = ഒരു വരിയിലെ കുരു തീർന്നു.
ending-out-of-seeds = ഒരു കുഴി നിറയ്ക്കാൻ പോലും കുരു തികഞ്ഞില്ല.
ending-goats-taken = പുലികൾ വേണ്ടത്ര ആടിനെ വെട്ടി.
ending-two-pieces = രണ്ട് കരു മാത്രം ബാക്കിയായി.
ending-all-taken = ഒരു കൂട്ടരുടെ ഭടന്മാരെല്ലാം പോയി.
ending-blocked = ഒരു കൂട്ടർക്ക് നീക്കാൻ വഴിയില്ലാതായി.
ending-repetition = ഒരേ നില മൂന്ന് തവണ വന്നു.
ending-quiet = കുറേ നേരമായി ആർക്കും ഒന്നും കിട്ടിയില്ല.
ending-all-finished = ഒരു കൂട്ടരുടെ എല്ലാ കരുവും നടുവിലെത്തി.
ending-both-done = ഇനി ഒരു കിളിക്കും നീങ്ങാനാവില്ല.
ending-three-in-a-row = മൂന്ന് കരു ഒരു വരയിലായി.
ending-full-board = എല്ലാ സ്ഥാനവും നിറഞ്ഞു.
ending-goal-reached = ഒരു കൂട്ടരുടെ വേണ്ടത്ര കരു നടുവിലെത്തി.
ending-last-square = ഒരു കരു അവസാന കളത്തിലെത്തി.
ending-resigned = ഒരു കൂട്ടർ തോൽവി സമ്മതിച്ചു.
ending-agreed-draw = കളിക്കാർ സമനിലയ്ക്ക് സമ്മതിച്ചു.
ending-counted = കളി നിർത്തി എണ്ണിനോക്കി.
