race-dice-four-cowries = நான்கு சோழிகள்
race-dice-six-cowries = ஆறு சோழிகள்
race-dice-thayam = தாயக்கட்டை
race-dice-pagade = சொக்கட்டான் கட்டை
race-dice-sticks = தாப்லா குச்சிகள்

race-dayam = தாயம்
race-chowka = சௌக்கா
race-baara = பாரா
race-duga = துகா
race-itthige = இத்திகெ
race-entu = எண்ட்டு
race-hanneradu = ஹன்னெரடு
race-tabl = தாப்ல்
race-dogam = தோகம்
race-tigam = திகம்
race-blank = வெற்று
race-named-throw = { $name }, { $number }

race-throw = உருட்டு
race-throw-again = மீண்டும் உருட்டு!
race-pass = விட்டுவிடு
race-bring-in = காயை இறக்குங்கள்
race-move-both = இரண்டையும் சேர்த்து நகர்த்துங்கள்
race-move-one = ஒன்றை மட்டும் நகர்த்துங்கள்
race-back = பின்செல்
race-tally = விழுந்த கணக்கு
race-finish-for-me = எனக்காக முடி
race-lift = எடுக்க
race-chip = { $count ->
    [one] ஆட வேண்டிய எண் { $number }
   *[other] ஆட வேண்டிய எண் { $number }, { $count } தடவை
}
race-move = { $piece ->
    [bird] விழுந்த எண் { $number }: பறவையைப் படி { $from } முதல் { $to } வரை நகர்த்துங்கள்.
    [pair] விழுந்த எண் { $number }: ஜோடியைப் படி { $from } முதல் { $to } வரை நகர்த்துங்கள்.
   *[pawn] விழுந்த எண் { $number }: காயைப் படி { $from } முதல் { $to } வரை நகர்த்துங்கள்.
}
race-gain-cut = வெட்டு!
race-gain-finish = பழம்!
race-gain-bond = கட்டி
race-gain-enter = இறக்கு
race-gain-safe = மலை
race-gain-ladder = ஏணி!
race-gain-snake = பாம்பு!

race-what-fell = { $name }, உருட்டி, விழுந்ததைத் தொடுங்கள்
race-what-fell-you = உருட்டி, விழுந்ததைத் தொடுங்கள்
race-pick = { $piece ->
    [bird] { $name }, நகர்த்த வேண்டிய பறவையைத் தொடுங்கள்
   *[pawn] { $name }, நகர்த்த வேண்டிய காயைத் தொடுங்கள்
}
race-pick-you = { $piece ->
    [bird] நகர்த்த வேண்டிய பறவையைத் தொடுங்கள்
   *[pawn] நகர்த்த வேண்டிய காயைத் தொடுங்கள்
}
race-pick-partners = { $name }, கூட்டாளியின் காய்களை நகர்த்துங்கள்
race-pick-partners-you = கூட்டாளியின் காய்களை நகர்த்துங்கள்
race-pick-square = போக வேண்டிய இடத்தைத் தொடுங்கள்
race-only-move = ஒரே நகர்வுதான் உள்ளது
race-no-move = நகர வழியில்லை. { $why }
race-end-all-finished = ஒரு தரப்பின் எல்லாக் காய்களும் பழமாகிவிட்டன
race-end-both-done = எந்தப் பறவையும் நகர முடியாது. அதிகப் பறவைகளைக் கரை சேர்த்தவருக்கே வெற்றி.
race-end-agreed = ஆட்டத்தை முடித்துக்கொண்டார்கள்

race-threw = { $name } உருட்டியது: { $throw }.
race-throws-again = { $name } மீண்டும் உருட்டலாம்!
race-throws-again-you = நீங்கள் மீண்டும் உருட்டலாம்!
race-passed = { $name } நகர வழியில்லை. { $why }
race-passed-you = நீங்கள் நகர வழியில்லை. { $why }
race-entered = { $name } ஒரு காயை இறக்கினார்.
race-entered-several = { $name } { $count } காய்களை இறக்கினார்.
race-moved = { $piece ->
    [bird] { $name } பறவையைப் படி { $from } முதல் { $to } வரை நகர்த்தினார்.
    [pair] { $name } ஜோடியைப் படி { $from } முதல் { $to } வரை நகர்த்தினார்.
   *[pawn] { $name } காயைப் படி { $from } முதல் { $to } வரை நகர்த்தினார்.
}
race-cut = { $piece ->
    [bird] { $other } ஆடிய பறவையை { $name } வெட்டினார்!
   *[pawn] { $other } ஆடிய காயை { $name } வெட்டினார்!
}
race-cut-you = { $piece ->
    [bird] { $other } ஆடிய பறவையை வெட்டினீர்கள்!
   *[pawn] { $other } ஆடிய காயை வெட்டினீர்கள்!
}
race-cut-yours = { $piece ->
    [bird] உங்கள் பறவையை { $name } வெட்டினார்!
   *[pawn] உங்கள் காயை { $name } வெட்டினார்!
}
race-first-cut = { $name } வெட்டிவிட்டார், இனி உள்ளே போகலாம்.
race-first-cut-you = வெட்டிவிட்டீர்கள், இனி உள்ளே போகலாம்.
race-finished = { $count ->
    [one] { $name }: ஒரு காய் பழம்!
   *[other] { $name }: இன்னும் { $count } காய்கள் பழம்!
}
race-finished-you = { $count ->
    [one] உங்கள் காய் ஒன்று பழம்!
   *[other] உங்கள் காய்கள் இன்னும் { $count } பழம்!
}
race-all-finished = { $name }: எல்லாக் காய்களும் பழம்!
race-all-finished-you = உங்கள் காய்கள் எல்லாம் பழம்!
race-bonded = { $name } இரண்டு காய்களைக் கட்டியாக இணைத்தார்.
race-bonded-you = இரண்டு காய்களைக் கட்டியாக இணைத்தீர்கள்.
race-juda = { $name } ஜுடா பெற்றார்: இனி ஜோடியை ஒற்றைக் காய் வெட்டாது.
race-juda-you = ஜுடா பெற்றீர்கள்: இனி உங்கள் ஜோடியை ஒற்றைக் காய் வெட்டாது.
race-locked = { $name }: ஒரு பறவை பத்திரமாகக் கரை சேர்ந்தது.
race-locked-you = உங்கள் பறவை ஒன்று பத்திரமாகக் கரை சேர்ந்தது.
race-skipped = { $name }: நகரக்கூடிய பறவை இல்லை.
race-skipped-you = உங்களிடம் நகரக்கூடிய பறவை இல்லை.
race-turn-lost = மூன்று தடவை { $number }! { $name } முறையை இழந்தார்.
race-turn-lost-you = மூன்று தடவை { $number }! உங்கள் முறை போனது.
race-climbed = { $name } ஏணியில் ஏறினார்: { $from } முதல் { $to } வரை!
race-climbed-you = ஏணியில் ஏறினீர்கள்: { $from } முதல் { $to } வரை!
race-slid = { $name } பாம்பில் இறங்கினார்: { $from } முதல் { $to } வரை.
race-slid-you = பாம்பில் இறங்கினீர்கள்: { $from } முதல் { $to } வரை.
race-went-to-square = { $name } கட்டம் { $to }-க்கு நகர்ந்தார்.
race-reached-the-top = { $name } கடைசிக் கட்டத்தை அடைந்தார்!
race-reached-the-top-you = கடைசிக் கட்டத்தை அடைந்தீர்கள்!

race-calls = மூன்று கூவல்கள்
race-calls-about = ஒவ்வொருவருக்கும் ஒரு கூவல் பட்டன் உண்டு; முதலில் அழுத்துபவர் சொல்வதே செல்லும். வைத்த காயை மாற்ற விடாமல் தடுக்கவும், தொட்ட காயையே நகர்த்த வைக்கவும் கூவலாம். அதே பெரிய எண் தொடர்ந்து மூன்று தடவை விழுந்தால், அவை செல்லுமா என்பதை முதல் கூவலே முடிவு செய்யும்.
race-call = { $name }: கூவல்
race-call-button = கூவு
race-call-now = கூவுங்கள்! உங்கள் பட்டனை அழுத்துங்கள்
race-shyam-4 = மூர் நாக் ஷ்யாம்! மூன்று தடவை 4: முதலில் கூவுவது யார்?
race-shyam-6 = மூர் ஆர் ஷ்யாம்! மூன்று தடவை 6: முதலில் கூவுவது யார்?
race-shyam-8 = மூர் எண்ட் ஷ்யாம்! மூன்று தடவை 8: முதலில் கூவுவது யார்?
race-shyam-12 = மூர் ஹன்னெரட் ஷ்யாம்! மூன்று தடவை 12: முதலில் கூவுவது யார்?
race-keep = உருட்டியவர்: செல்லும்
race-void = மற்றவர்: செல்லாது
race-kept = { $name } மூன்று தடவை உருட்டிய { $number } செல்லும்.
race-kept-you = நீங்கள் மூன்று தடவை உருட்டிய { $number } செல்லும்.
race-struck = மூன்று தடவை விழுந்த { $number } செல்லாது.
race-called-placed = { $name } கூவுகிறார்: இட்ட-மனெ-சித்! வைத்தது வைத்ததுதான்.
race-called-touched = { $name } கூவுகிறார்: முட்டித்-கை-சித்! தொட்ட காய்தான் நகர வேண்டும்.
race-bound = தொட்ட காயைத்தான் நகர்த்த வேண்டும்.

race-not-yours = அது { $name } ஆடும் காய்.
race-cut-first = ஒரு காயை வெட்டிய பிறகே உள்ளே போகலாம்.
race-number-unusable = இப்போது எதுவும் { $number } கட்டம் நகர முடியாது.
race-why-resting = முடித்த கூட்டாளி நான்கு முறை காத்திருக்க வேண்டும்.
race-why-blank = எண் எதுவும் விழவில்லை.
race-why-gatti = ஒற்றைக் காய் எதிராளியின் கட்டியைத் தாண்டவோ வெட்டவோ முடியாது.
race-why-guarded = எதிராளியின் ஜோடி மீது ஒற்றைக் காய் இறங்க முடியாது.
race-why-own-pawn = { $piece ->
    [bird] அந்தக் கட்டத்தில் உங்கள் பறவையே இருக்கிறது.
   *[pawn] அந்தக் கட்டத்தில் உங்கள் காயே இருக்கிறது.
}
race-why-square-full = ஒரு கட்டத்தில் உங்கள் காய்கள் இரண்டுதான் நிற்கலாம்.
race-why-locked-bird = அந்தக் கட்டத்தில் கரை சேர்ந்த பறவை இருக்கிறது.
race-why-needs-one = காயை இறக்கத் தாயம் (1) விழ வேண்டும்.
race-why-needs-one-or-five = காயை இறக்க 1 அல்லது 5 விழ வேண்டும்.
race-why-needs-top = காயை இறக்கப் பெரிய எண் விழ வேண்டும்.
race-why-needs-tabl = முதல் நகர்வுக்குத் தாப்ல் வேண்டும்: ஒரு குச்சி மல்லாக்க.
race-why-overshoots = அது கடைசிக் கட்டத்தைத் தாண்டிவிடும்.
race-why-needs-even = ஜோடி நகர இரட்டைப்படை எண் வேண்டும்.
race-why-same-pawn = இரண்டாவது எண்ணுக்கு வேறு காயை நகர்த்த வேண்டும்.
race-why-bring-out = முதலில் நடுவில் உள்ள காயை வெளியே கொண்டுவாருங்கள்.
race-why-whole-throw = முடிந்தால், விழுந்த எண் முழுவதையும் ஆட வேண்டும்.
race-why-needs-double = இரு கட்டைகளிலும் ஒரே எண் விழுந்தால்தான் ஜோடி நகரும்.
race-why-needs-juda = ஜுடா பெற்ற பிறகே ஜோடி சேர்ந்து நகரும்.
race-why-needs-leader = இந்த ஜோடிக்கு முன்னால் உங்கள் இன்னொரு காய் வேண்டும்.
race-why-cannot-bond = இங்கே காய்களை இணைக்க முடியாது.
race-why-bonded = கட்டியின் காய்கள் சேர்ந்துதான் நகரும்.
race-why-finished = அது ஏற்கெனவே போய்ச் சேர்ந்துவிட்டது.
race-why-no-pair = அங்கே உங்கள் ஜோடி இல்லை.
race-why-no-pawn = அது ஆட்டத்தில் இல்லை.
race-why-no-number = விழுந்த எண்ணின் அளவே நகர்த்துங்கள்.
race-why-throw-first = முதலில் உருட்டுங்கள்.

race-seat = { $name }: { $count } பழம்.
race-seat-of-goal = { $name }: { $goal }-இல் { $count } பழம்.
race-on-square = கட்டம் { $square }
race-not-started = தொடங்கவில்லை
race-move-to-square = { $number } நகர்த்திக் கட்டம் { $to }-க்குப் போங்கள்.
race-ladder = ஏணி: { $from } முதல் { $to } வரை.
race-snake = பாம்பு: { $from } முதல் { $to } வரை.
race-tollu = தொள்ளு: இன்னும் கட்டி ஆகவில்லை.
race-partner = கூட்டாளி: { $name }.
race-rival-behind = { $name } { $count } கட்டம் பின்னால்.
race-rival-ahead = { $name } { $count } கட்டம் முன்னால்.
race-piece = { $piece ->
    [bird] { $name } ஆடும் பறவை, படி { $step }.
   *[pawn] { $name } ஆடும் காய், படி { $step }.
}
race-piece-you = { $piece ->
    [bird] உங்கள் பறவை, படி { $step }.
   *[pawn] உங்கள் காய், படி { $step }.
}
race-piece-off = { $piece ->
    [bird] { $name } ஆடிய பறவை, வெட்டுப்பட்டது.
   *[pawn] { $name } ஆடும் காய், இறங்கக் காத்திருக்கிறது.
}
race-piece-off-you = { $piece ->
    [bird] உங்கள் பறவை, வெட்டுப்பட்டது.
   *[pawn] உங்கள் காய், இறங்கக் காத்திருக்கிறது.
}
race-piece-state = { $state ->
    [finished] பழம்.
    [unmoved] கூட்டில் உள்ளது.
    [bonded] கட்டியில் உள்ளது.
   *[safe] பத்திரமாக உள்ளது.
}
