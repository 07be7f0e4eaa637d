app-name = திண்ணை
app-back = பின்செல்
app-ok = சரி
app-undo = மீட்டெடு
app-delete = நீக்கு
app-less = குறை: { $what }
app-more = கூட்டு: { $what }
app-recovered = ஏதோ தவறாகிவிட்டது. ஆனால் உங்கள் ஆட்டங்கள் பத்திரமாக உள்ளன.
app-disk-full = போனில் இடம் இல்லை. தொடர்ந்து ஆடலாம், ஆனால் ஆட்டத்தைச் சேமிக்கக் கொஞ்சம் இடம் காலி செய்யுங்கள்.
app-cannot-save = இப்போது சேமிக்க முடியவில்லை. நீங்கள் தொடர்ந்து ஆடலாம்; திண்ணை மீண்டும் முயன்றுகொண்டே இருக்கும்.

file-cut-off = இந்தக் கோப்பு முழுமையாக இல்லை: பாதியிலேயே முடிகிறது.
file-damaged = இந்தக் கோப்பு சேதமடைந்துள்ளது ({ $why }).
file-newer = இது திண்ணையின் புதிய பதிப்பில் உருவான கோப்பு. திறக்க, செயலியை அப்டேட் செய்யுங்கள்.
file-too-large = இந்தக் கோப்பு மிகப் பெரியது: ஆட்டம் 1 MB வரையும், பேக்கப் 100 MB வரையும் இருக்கலாம்.
file-too-many-actions = இந்த ஆட்டம் மிக நீளமானது: 50,000 நகர்வுகள்தான் வரம்பு.
file-unreadable = இந்தக் கோப்பையோ ஃபோல்டரையோ இப்போது படிக்க முடியவில்லை.
file-left-alone = அது அப்படியே விடப்பட்டுள்ளது: { $file }
file-nothing-changed = எதுவும் மாற்றப்படவில்லை.
file-save = இந்தப் போனில் சேமி
file-saved = கோப்பு சேமிக்கப்பட்டது.
file-not-saved = கோப்பை அங்கே சேமிக்க முடியவில்லை. இடம் காலிசெய்யுங்கள், அல்லது வேறு இடத்தைத் தேர்ந்தெடுங்கள்.

home-play = { $game } ஆடலாம்
home-unfinished = தொடர்ந்து ஆடலாம்

set-up-start = தொடங்கு
set-up-how-to-play = ஆடுவது எப்படி
set-up-rules = விதிகள்
set-up-change-rules = விதிகளை மாற்று
set-up-random = டாஸ் போட்டு
seat-guest = விருந்தினர்
seat-name = பெயர்
seat-name-too-long = பெயரில் { $most } எழுத்துகள் வரை இருக்கலாம்.
seat-level = நிலை
seat-adaptive = என் திறமைக்கு ஏற்ப
seat-sow-for-me = எனக்காக முத்துப் போடு
seat-real-dice = நிஜக் கட்டை அல்லது சோழி உருட்டு
seat-count-aloud = சத்தமாக எண்ணு
seat-sharers = இதே பக்கம் ஆடும் மற்றவர்கள்
seat-sharers-help = இந்தப் பக்கத்தின் முறைகளை மாறி மாறி ஆடுவீர்கள்; வெற்றியும் தோல்வியும் எல்லோருக்கும்

play-on = தொடர்ந்து ஆடு
play-home = முகப்பு
play-kept = ஒவ்வொரு நகர்வுக்குப் பிறகும் ஆட்டம் சேமிக்கப்படும்.
play-sitting = எப்படி உட்கார்ந்திருக்கிறீர்கள்?
play-face-to-face = எதிர் எதிரே
play-side-by-side = பக்கம் பக்கமாக
play-seats = ஆடுபவர்களை மாற்று
play-restart = முதலிலிருந்து ஆடு
play-end = ஆட்டத்தை முடி
play-count = நிறுத்தி எண்ணுவோம்
play-few-left = சில முத்துகளே மீதம். இங்கேயே நிறுத்தி எண்ணலாம்.
play-counted-seeds = ஒவ்வொருவரும் தம் சேமிப்பையும் தம் வரிசையில் மீதமுள்ளதையும் சேர்த்து எண்ணுகிறார்கள்.
play-draw = சமனாக முடிப்போம்
play-resign = { $name } விலகுகிறார்
play-may-take-back = { $other }, அந்த நகர்வை { $asker } திரும்பப் பெறலாமா?
play-allow = சரி
play-refuse = கூடாது
play-rematch = மீண்டும் ஆடு
play-for-places = { $players ->
    [3] இரண்டாம் இடத்துக்குத் தொடர்ந்து ஆடு
   *[other] இரண்டாம், மூன்றாம் இடத்துக்குத் தொடர்ந்து ஆடு
}

settings-title = அமைப்புகள்
settings-language = மொழி
settings-digits = தமிழ் எண்கள்
settings-at-the-table = ஆடும்போது
settings-speed = ஆட்ட வேகம்
settings-slow = மெதுவாக
settings-normal = இயல்பாக
settings-fast = வேகமாக
settings-sound = ஒலி
settings-haptics = அதிர்வு
settings-haptics-off = போனின் அமைப்புகளில், ஒலி மற்றும் அதிர்வு பகுதியில் தொடு அதிர்வை (Touch feedback) இயக்கும்வரை அதிர்வு தெரியாது.
settings-forced = ஒரே நகர்வுதான் என்றால் தானாக ஆடு
settings-confirm = நகர்வை உறுதிசெய்ய மீண்டும் தொடு
settings-confirm-help = கை நடுக்கம் உள்ளவர்களுக்கு
settings-bounce = இரட்டைத் தொடுதலை ஒன்றாக எடுத்துக்கொள்
settings-bounce-help = நடுங்கும் விரலுக்கு. பலகையில் அதே இடத்தை மீண்டும் தொட, சற்றுப் பொறுங்கள்.
settings-looks = தோற்றம்
settings-theme-system = போனில் உள்ளபடி
settings-theme-light = வெளிச்சம்
settings-theme-dark = இருள்
settings-less-motion = குறைந்த அசைவு
