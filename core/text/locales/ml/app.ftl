app-name = തിണ്ണൈ
app-back = തിരികെ
app-ok = ശരി
app-undo = തിരിച്ച് വേണം
app-delete = കളയൂ
app-less = കുറയ്ക്കൂ: { $what }
app-more = കൂട്ടൂ: { $what }
app-recovered = എന്തോ കുഴപ്പം പറ്റി. പക്ഷേ കളികളൊന്നും പോയിട്ടില്ല.
app-disk-full = ഫോൺ നിറഞ്ഞു. കളി തുടരാം, പക്ഷേ സേവ് ആകണമെങ്കിൽ കുറച്ച് സ്ഥലം ഒഴിക്കണം.
app-cannot-save = ഇപ്പോൾ സേവ് ചെയ്യാൻ പറ്റുന്നില്ല. കളി തുടർന്നോളൂ, തിണ്ണൈ വീണ്ടും ശ്രമിച്ചോളും.

file-cut-off = ഈ ഫയൽ മുഴുവനില്ല: ഇടയ്ക്ക് മുറിഞ്ഞുപോയി.
file-damaged = ഈ ഫയൽ കേടായി ({ $why }).
file-newer = ഇത് തിണ്ണൈയുടെ പുതിയ പതിപ്പിലെ ഫയലാണ്. തുറക്കാൻ ആപ്പ് അപ്ഡേറ്റ് ചെയ്യൂ.
file-too-large = ഈ ഫയലിന് വലുപ്പം കൂടുതലാണ്: ഒരു കളിക്ക് 1 MB വരെയും ബാക്കപ്പിന് 100 MB വരെയും ആകാം.
file-too-many-actions = ഈ കളിക്ക് നീളം കൂടുതലാണ്: 50,000 നീക്കം വരെയേ പറ്റൂ.
file-unreadable = ഈ ഫയലോ ഫോൾഡറോ ഇപ്പോൾ വായിക്കാൻ പറ്റുന്നില്ല.
file-left-alone = അത് അതേപടി വെച്ചിട്ടുണ്ട്: { $file }
file-nothing-changed = ഒന്നും മാറ്റിയിട്ടില്ല.
file-save = ഈ ഫോണിൽ സേവ് ചെയ്യൂ
file-saved = ഫയൽ സേവ് ചെയ്തു.
file-not-saved = ഫയൽ അവിടെ സേവ് ചെയ്യാനായില്ല. സ്ഥലം ഒഴിവാക്കൂ, അല്ലെങ്കിൽ മറ്റൊരിടം തിരഞ്ഞെടുക്കൂ.

home-play = { $game } കളിക്കാം
home-unfinished = കളി തുടരാം

set-up-start = തുടങ്ങാം
set-up-how-to-play = കളിക്കുന്ന വിധം
set-up-rules = നിയമങ്ങൾ
set-up-change-rules = നിയമം മാറ്റൂ
set-up-random = നറുക്കിട്ട്
seat-guest = അതിഥി
seat-name = പേര്
seat-name-too-long = പേരിൽ { $most } അക്ഷരം വരെയേ പറ്റൂ.
seat-level = ലെവൽ
seat-adaptive = എന്റെ ലെവലിന് ഒത്ത്
seat-sow-for-me = കുരു തനിയെ ഇടട്ടെ
seat-real-dice = സ്വന്തം പകിടയോ കവടിയോ എറിയാം
seat-count-aloud = ഉറക്കെ എണ്ണൂ
seat-sharers = ഇതേ വശത്ത് കളിക്കുന്ന മറ്റുള്ളവർ
seat-sharers-help = ഈ വശത്തിന്റെ ഊഴങ്ങൾ മാറി മാറി കളിക്കാം; ജയവും തോൽവിയും എല്ലാവർക്കും

play-on = കളി തുടരാം
play-home = ഹോം
play-kept = ഓരോ നീക്കത്തിലും കളി സേവ് ആകുന്നുണ്ട്.
play-sitting = എങ്ങനെയാണ് ഇരിക്കുന്നത്?
play-face-to-face = മുഖാമുഖം
play-side-by-side = അടുത്തടുത്ത്
play-seats = കളിക്കാരെ മാറ്റൂ
play-restart = വീണ്ടും തുടങ്ങാം
play-end = കളി നിർത്താം
play-count = നിർത്തി എണ്ണാം
play-few-left = കുറച്ച് കുരു മാത്രമേ ബാക്കിയുള്ളൂ. ഇവിടെ നിർത്തി എണ്ണാം.
play-counted-seeds = ഓരോരുത്തരും സ്വന്തം ശേഖരവും സ്വന്തം നിരയിൽ ബാക്കിയുള്ളതും ചേർത്ത് എണ്ണുന്നു.
play-draw = സമനില ആക്കാം
play-resign = { $name } തോൽവി സമ്മതിക്കുന്നു
play-may-take-back = { $other }, ആ നീക്കം { $asker } ഒന്ന് തിരുത്തിക്കോട്ടെ?
play-allow = ആയിക്കോട്ടെ
play-refuse = പറ്റില്ല
play-rematch = ഒരു കളി കൂടി
play-for-places = { $players ->
    [3] രണ്ടാം സ്ഥാനത്തിനായി കളി തുടരൂ
   *[other] രണ്ടും മൂന്നും സ്ഥാനത്തിനായി കളി തുടരൂ
}

settings-title = സെറ്റിങ്സ്
settings-language = ഭാഷ
settings-digits = മലയാള അക്കങ്ങൾ
settings-at-the-table = കളിക്കുമ്പോൾ
settings-speed = കളിയുടെ വേഗം
settings-slow = പതുക്കെ
settings-normal = സാധാരണ
settings-fast = വേഗം
settings-sound = ശബ്ദം
settings-haptics = വൈബ്രേഷൻ
settings-haptics-off = ഫോണിന്റെ സെറ്റിങ്സിൽ ശബ്ദവും വൈബ്രേഷനും എന്നതിനു കീഴെ Touch feedback ഓണാക്കുന്നതുവരെ വൈബ്രേഷൻ അറിയില്ല.
settings-forced = ഒറ്റ നീക്കമേ ഉള്ളൂവെങ്കിൽ തനിയെ കളിക്കട്ടെ
settings-confirm = നീക്കം ഉറപ്പിക്കാൻ വീണ്ടും തൊടണം
settings-confirm-help = കൈ വിറയ്ക്കുന്നവർക്ക്
settings-bounce = ഇരട്ടത്തൊടൽ ഒന്നായി കണക്കാക്കുക
settings-bounce-help = വിറയ്ക്കുന്ന വിരലിന്. പലകയിൽ അതേ സ്ഥലം വീണ്ടും തൊടാൻ അൽപം കാത്തിരിക്കൂ.
settings-looks = കാഴ്ച
settings-theme-system = ഫോണിലെ പോലെ
settings-theme-light = തെളിഞ്ഞത്
settings-theme-dark = ഇരുണ്ടത്
settings-less-motion = അനക്കം കുറയ്ക്കൂ
