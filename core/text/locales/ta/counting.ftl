counting-title = எண்ணுவோம்
counting-about = 4 முதல் 8 வயதினருக்கு எண்ணும் பயிற்சி
counting-hello = வா, எண்ணலாம்! ஒரு படத்தைத் தொடு.
counting-back = பின்செல்
counting-grown-ups = பெரியவர்கள்
counting-now-you = இப்போ நீ செய்!
counting-this-one = இதோ, இது.

counting-step-fill = குழிகளை நிரப்பு
counting-step-give = எனக்குத் தர்றியா?
counting-step-how-many = எத்தனை?
counting-step-more = எதுல அதிகம்?
counting-step-sow = போட்டு எண்ணு
counting-step-predict = கடைசி முத்து
counting-step-count-on = அடுத்து என்ன?
counting-step-pasu = பசுவைக் கண்டுபிடி
counting-step-relay = தொடர்ந்து போடு
counting-step-game = பெரிய ஆட்டம்

counting-fill = ஒவ்வொரு குழியிலயும் { $count } போடு.
counting-filled = எல்லாக் குழியிலயும் { $count }!
counting-give = { $count ->
    [one] எனக்கு ஒரு முத்து தர்றியா?
   *[other] எனக்கு { $count } முத்து தர்றியா?
}
counting-give-more = இன்னும் கொஞ்சம் தர்றியா?
counting-thanks = சரியா { $count } இருக்கு. நன்றி!
counting-how-many = எத்தனை முத்து இருக்கு?
counting-together = வா, சேர்ந்து எண்ணலாம்.
counting-which-more = எந்தக் குழியில அதிகம்?
counting-more-than = { $more } அதிகம், { $fewer } குறைவு!
counting-lift = மின்னுற குழியில இருந்து முத்தை எடு.
counting-sow = குழிக்கு ஒரு முத்து போடு.
counting-relay = அடுத்த குழியில இருந்து முத்தை எடு.
counting-pat = காலிக் குழியைத் துடை.
counting-won = { $count ->
    [one] ஒரு முத்து கிடைச்சுது!
   *[other] { $count } முத்து கிடைச்சுது!
}
counting-yours = { $count ->
    [one] உனக்கு ஒரு முத்து!
   *[other] உனக்கு { $count } முத்து!
}
counting-predict = கடைசி முத்து எங்க விழும்?
counting-sow-and-see = முத்தைப் போட்டுப் பாக்கலாம்.
counting-landed = சரியா பூ மேலயே விழுந்துச்சு!
counting-count-on = உன்கிட்ட { $count } இருக்கு. இதையும் சேத்தா மொத்தம் எத்தனை?
counting-sum = { $had } கூட { $won } சேத்தா { $total }!
counting-pasu = முத்து போடு. ஒரு குழியில { $count } சேந்ததும் அதைத் தொடு!
counting-look-pasu = அதோ பசு! அதைத் தொடு.
counting-who-with = யார்கூட விளையாடலாம்?
counting-with-parrot = கிளிகூட
counting-with-grown-up = பெரியவங்ககூட
counting-your-turn = இப்போ நீ. ஒரு குழியைத் தொடு.
counting-my-turn = இப்போ நான்!
counting-grown-ups-turn = இப்போ பெரியவங்க.
counting-tally = முத்தைத் தொட்டு எண்ணு.
counting-you-win = நீதான் ஜெயிச்சே! உனக்கு { $count } அதிகம்!
counting-i-win = நான் ஜெயிச்சேன், எனக்கு { $count } அதிகம். நல்லா ஆடினே!
counting-grown-up-wins = பெரியவங்க ஜெயிச்சாங்க, அவங்களுக்கு { $count } அதிகம். நல்லா ஆடினே!
counting-same = ரெண்டு பேருக்கும் சமம்!

counting-watch = எப்படிச் செய்வது என்று கை காட்டுகிறது
counting-near-pit = { $count ->
    [one] இந்தப் பக்கக் குழி { $number }: ஒரு முத்து
   *[other] இந்தப் பக்கக் குழி { $number }: { $count } முத்துகள்
}
counting-far-pit = { $count ->
    [one] எதிர்ப் பக்கக் குழி { $number }: ஒரு முத்து
   *[other] எதிர்ப் பக்கக் குழி { $number }: { $count } முத்துகள்
}
counting-plate = கிளியின் தட்டில்: { $count }
counting-done = அவ்வளவுதான்
counting-covered = இலையால் மூடிய குழி
counting-near-winnings = உன் முத்துகள், { $count } வரை எண்ணியாச்சு
counting-far-winnings = உன்னோடு ஆடுபவரின் முத்துகள், { $count } வரை எண்ணியாச்சு
counting-do-choose = தேர்ந்தெடுக்க
counting-do-begin = தொடங்க
counting-do-repeat = மீண்டும் கேட்க
counting-do-peek = இலையை எடுக்க
counting-do-count = இன்னும் எண்ண

counting-who = யார் எண்ணுகிறார்?
counting-anyone = யார் வேண்டுமானாலும்
counting-add-child = குழந்தையைச் சேர்
counting-offered = அடுத்து வருவது
counting-not-yet = இன்னும் செய்யவில்லை
counting-rounds = { $count ->
    [one] { $count } சுற்று, நன்றாகச் செய்தது { $well }
   *[other] { $count } சுற்றுகள், நன்றாகச் செய்தது { $well }
}
counting-new-game = பெரிய ஆட்டத்தைப் புதிதாகத் தொடங்கு
counting-slips = தவறுகள்
counting-times = தடவை
counting-slip-too-many = { $number } வந்த பிறகும் நிறுத்தவில்லை
counting-slip-too-few = { $number } வரும் முன்பே நிறுத்தியது
counting-slip-numeral = { $number } என்பதற்கு வேறு எண்ணைத் தொட்டது
counting-slip-fewer = { $number } உள்ள குழியை விட்டு, குறைவான குழியைத் தொட்டது
counting-slip-wrong-pit = { $number }-ஆம் முத்துக்கான குழி தவறியது
counting-slip-landing = { $number }-ஆம் முத்து விழும் இடத்தைக் கணிப்பதில் தவறு
counting-slip-count-on = { $number } வந்த பிறகு அடுத்த எண் தெரியவில்லை
counting-slip-pasu = { $number } முத்துப் பசுவைக் கவனிக்கவில்லை
counting-slip-after-handful = கடைசி முத்தை (முத்து { $number }) போட்ட பிறகு என்ன செய்வது என்று தெரியவில்லை

counting-step-touch = தொட்டு எண்ணு
counting-step-scattered = இலை முழுக்க
counting-step-zero = ஒண்ணுமே இல்ல
counting-step-fewer = எதுல குறைவு?
counting-step-same = அதே அளவு
counting-step-make-five = அஞ்சு ஆக்கு
counting-step-make-ten = பத்து ஆக்கு
counting-step-how-many-more = எத்தனை அதிகம்?
counting-step-how-many-left = மீதி எத்தனை?
counting-step-count-back = பின்னால எண்ணு
counting-step-twos = ரெண்டு ரெண்டா
counting-step-fives = அஞ்சு அஞ்சா
counting-step-tens = பத்து பத்தா
counting-step-share = சமமா பிரி
counting-step-tens-and-ones = பத்தும் ஒண்ணும்
counting-step-captures = எந்தக் குழி ஜெயிக்கும்?
counting-step-free = சும்மா விளையாடு
counting-step-snakes = பரமபதம்

counting-today = இன்னைக்கு
counting-mix = இன்னைக்குக் கதம்பம்
counting-kolam = உன் கோலம்
counting-kolam-grown = பாரு, உன் கோலம் வளந்திருக்கு!
counting-kolam-strokes = உன் கோலம்: { $all } கோடுகளில் { $count } போட்டாச்சு
counting-ladder-first = முதல் படிகள்: 4 முதல் 6 வயது
counting-ladder-second = அடுத்த படிகள்: 6 முதல் 8 வயது
counting-parrot = கிளி
counting-grown-up = பெரியவர்

counting-praise-yes = ஆமா!
counting-praise-well-done = சபாஷ்!
counting-praise-right = ரொம்ப சரி!
counting-praise-thought = நீயே செஞ்சிட்டே!
counting-praise-got-it = இப்போ சரியா இருக்கு!
counting-praise-mended = விடாம செஞ்சிட்டே!

counting-word-seeds = முத்து
counting-word-tens = பத்துகள்
counting-word-give = எனக்கு இத்தனை வேணும்:
counting-word-each = ஒவ்வொரு குழியிலயும் இத்தனை போடு:
counting-word-find = இத்தனை இருக்கிற குழியைத் தொடு:
counting-word-make = இத்தனை ஆக இன்னும் எத்தனை வேணும்:
counting-word-left = மீதி எத்தனை இருக்கு?
counting-word-share = எல்லா முத்தையும் சமமா பிரிச்சுப் போடு.

counting-look-again = மறுபடி பாக்கலாம்.
counting-altogether = மொத்தம் எத்தனை?
counting-not-that-many = இதுல { $got } இருக்கு. நமக்கு { $count } வேணும்.
counting-take-some-back = அதிகமா இருக்கிறதை எடுத்துடு.
counting-which-fewer = எந்தக் குழியில குறைவு?
counting-fewer-than = { $fewer } குறைவு, { $more } அதிகம்!
counting-which-same = என்கிட்ட இருக்கிற அதே அளவு எந்தக் குழியில இருக்கு?
counting-both = ரெண்டுலயும் { $count }!
counting-which-zero = எந்தக் குழியில { $count } முத்து இருக்கு?
counting-none = ஒண்ணுமே இல்ல. அதுதான் { $count }!
counting-landed-elsewhere = இங்க விழுந்துச்சு. உன் பூ அங்க இருக்கு.
counting-no-pasu = அதுல { $count } இருக்கு. அது பசு இல்ல.
counting-how-many-stored = மொத்தம் எத்தனை முத்து ஜெயிச்சிருக்கே?
counting-make = உன்கிட்ட { $had } இருக்கு. { $whole } ஆக இன்னும் எத்தனை வேணும்?
counting-how-many-more = உன்கிட்ட எத்தனை அதிகம்?
counting-two-rows = உனக்கு { $own }, எனக்கு { $theirs }. உனக்கு எத்தனை அதிகம்?
counting-more-by = உனக்கு { $count } அதிகம்!
counting-left = { $had } இருக்கு. நான் { $taken } எடுக்கிறேன். மீதி எத்தனை?
counting-count-back = { $had } இருக்கு. பின்னால { $taken } எண்ணு. மீதி எத்தனை?
counting-groups = குழிக்கு { $count } இருக்கு. மொத்தம் எத்தனை?
counting-uneven = எல்லா முத்தையும் போடு. எல்லாக் குழியும் சமமா இருக்கணும்.
counting-how-many-each = ஒவ்வொரு குழியிலயும் எத்தனை?
counting-store-this = உன் சேமிப்புல { $count } போடு. ஒரு பையில பத்து இருக்கு.
counting-tens-and-ones = பை { $tens }, முத்து { $ones }. மொத்தம் { $count }!
counting-which-wins = உன் எந்தக் குழியை எடுத்தா முத்து கிடைக்கும்?
counting-wins-nothing = அதுல ஒண்ணும் கிடைக்கல. வேற குழியைப் பாரு.
counting-free = உனக்குப் பிடிச்ச குழியில முத்தைப் போடு.
counting-throw = சோழியைத் தொட்டு உருட்டு.
counting-go-on-by = { $count } கட்டம் போ. ஒவ்வொண்ணா தொடு.
counting-ladder = ஏணி ஏறி { $number }!
counting-snake = பாம்புல சறுக்கி { $number }!
counting-you-arrived = நீ மேல வந்துட்டே!
counting-other-arrived = மத்த காய் முதல்ல வந்துடுச்சு. நல்லா ஆடினே!

counting-store = உன் சேமிப்பு: { $count }
counting-bags = பத்து முத்துப் பைகள்: { $count }
counting-square = கட்டம் { $number }
counting-shells = சோழிகள்
counting-do-store = ஒன்றைச் சேமிப்பில் போட
counting-do-take-back = ஒன்றைத் திரும்ப எடுக்க

counting-by-week = வாரவாரம்
counting-this-week = கடந்த 7 நாள்
counting-last-week = அதற்கு முந்தைய வாரம்
counting-weeks-ago = { $count } வாரம் முன்பு
counting-no-practice = இந்த வாரம் எண்ணவில்லை.
counting-minutes = செலவிட்ட நிமிடங்கள்
counting-tasks = ஆடிய சுற்றுகள்
counting-went-well = நன்றாகச் செய்த சுற்றுகள்
counting-became-secure = இப்போது நன்றாகத் தெரிந்தவை: { $steps }
counting-secure = நன்றாகத் தெரியும்
counting-no-claim = இது பயிற்சி மட்டுமே. குழந்தைகள் கற்க இது உதவுகிறதா என்று யாரும் அளந்ததில்லை.
counting-slip-more = { $number } உள்ள குழியை விட்டு, அதிகமான குழியைத் தொட்டது
counting-slip-match = { $number } உள்ள குழியைக் கண்டுபிடிக்கவில்லை
counting-slip-pair = { $number } ஆக இன்னும் எத்தனை வேண்டும் என்று தெரியவில்லை
counting-slip-difference = ஒரு வரிசையில் { $number } அதிகம் என்பதைக் கவனிக்கவில்லை
counting-slip-left = { $number } முத்தில் மீதி எத்தனை என்று தெரியவில்லை
counting-slip-count-back = { $number } முதல் பின்னால் எண்ணும்போது தவறியது
counting-slip-groups = { $number }, { $number } ஆக எண்ணும்போது தவறியது
counting-slip-share = { $number } முத்தைச் சமமாகப் பிரிக்கவில்லை
counting-slip-tens-and-ones = பத்துகளையும் ஒன்றுகளையும் சேர்த்து { $number } ஆக்கவில்லை
counting-slip-capture = எதுவும் கிடைக்காத { $number } முத்துக் குழியை எடுத்தது

counting-on-a-real-board = நிஜப் பலகையில் இதைச் செய்து பாருங்கள்
counting-try-touch = சில முத்துகளை வையுங்கள். குழந்தை ஒவ்வொன்றாக நகர்த்தி எண்ணட்டும். பிறகு “மொத்தம் எத்தனை?” என்று கேளுங்கள்.
counting-try-give = குவியலில் இருந்து நான்கு முத்து கேளுங்கள். சேர்ந்து எண்ணுங்கள். தவறு இருந்தால் குழந்தையே திருத்தட்டும்.
counting-try-glimpse = ஒரு குழியைச் சற்றே காட்டிவிட்டுக் கையால் மூடுங்கள். எத்தனை என்று கேட்டு, எண்ணிச் சரிபாருங்கள்.
counting-try-compare = ஆளுக்கு ஒரு பிடி எடுத்து, அவரவர் வரிசையில் குழிக்கு ஒன்றாகப் போடுங்கள். யாருக்கு அதிகம்? எத்தனை அதிகம்?
counting-try-zero = ஒரு குழியில் மூன்று முத்து போடுங்கள். காலியாகும் வரை ஒவ்வொன்றாக எடுத்து, “இப்போது எத்தனை?” என்று கேளுங்கள்.
counting-try-play = குழிக்கு இரண்டு முத்து வைத்து விளையாடுங்கள். ஒவ்வொரு முத்து விழும்போதும் சேர்ந்து சத்தமாக எண்ணுங்கள்.
counting-try-predict = ஆடும் முன், கடைசி முத்து எங்கே விழும் என்று குழந்தை காட்டட்டும். பிறகு போட்டுப் பாருங்கள்.
counting-try-count-on = ஒரு குழியில் ஐந்து முத்து எண்ணிப் போட்டு மூடுங்கள். இன்னும் இரண்டை “ஆறு, ஏழு” என்று எண்ணிச் சேருங்கள்.
counting-try-make = ஐந்து அல்லது பத்து முத்து எடுங்கள். சிலதைக் கையில் மறைத்து, மீதியைக் காட்டுங்கள். மறைத்தது எத்தனை?
counting-try-take = கையில் எட்டு முத்து எடுங்கள். ஒவ்வொன்றைப் போடும்போதும் மீதி எத்தனை என்று குழந்தை சொல்லட்டும்.
counting-try-groups = ஆட்டம் முடிந்ததும், ஜெயித்த முத்துகளை இரண்டு, ஐந்து அல்லது பத்தாகக் குழிகளில் போட்டு, அப்படியே எண்ணுங்கள்.
counting-try-share = குழந்தையிடம் பன்னிரண்டு முத்து கொடுத்து, இரண்டு, மூன்று, பிறகு நான்கு குழிகளில் சமமாகப் பிரிக்கச் சொல்லுங்கள்.
