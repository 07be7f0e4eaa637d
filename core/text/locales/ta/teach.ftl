teach-wins-now = இப்படி ஆடினால் வெற்றி.
teach-forces-win = அவர் எப்படி ஆடினாலும் இது வெற்றி தரும்.
teach-ends-ahead = { $seeds ->
    [one] இருவரும் சிறப்பாக ஆடினால், முடிவில் உங்களுக்கு ஒரு முத்து அதிகம்.
   *[other] இருவரும் சிறப்பாக ஆடினால், முடிவில் உங்களுக்கு { $seeds } முத்துகள் அதிகம்.
}
teach-takes-beyond = காலிக் குழிக்கு முன் முடியும்; { $seeds } முத்து அள்ளலாம்.
teach-takes-opposite = உங்கள் காலிக் குழியில் முடியும்; எதிரே { $seeds } முத்து அள்ளலாம்.
teach-makes-pasu = வழியில் பசுவாக { $seeds } முத்து கிடைக்கும்.
teach-claims-kasi = காலிக் குழிக்கு முன் நின்று, அதற்கடுத்த காசியைப் பிடிப்பீர்கள்.
teach-leaves-nothing = அடுத்து அவர் அள்ள எதுவும் இருக்காது.
teach-leaves-only = அடுத்து அவருக்கு அதிகபட்சம் { $seeds } முத்துதான் கிடைக்கும்.
teach-takes = எதிர்க் காய் ஒன்றை வெட்டலாம்.
teach-takes-goat = ஓர் ஆட்டை வெட்டலாம்.
teach-soldier-flees = இந்தச் சிப்பாய்க்கு ஆபத்து. நகர்த்துங்கள்.
teach-goat-flees = இந்த ஆட்டுக்கு ஆபத்து. நகர்த்துங்கள்.
teach-shields-soldier = ஒரு சிப்பாய்க்கு ஆபத்து. இது காப்பாற்றும்.
teach-shields-goat = ஓர் ஆட்டுக்கு ஆபத்து. இது காப்பாற்றும்.
teach-threatens = அடுத்த முறை தாண்டத் தயாராகலாம்.
teach-corners-tiger = ஒரு புலியை மடக்கலாம்.
teach-hems-in = அவர் நகர இடம் குறையும்.
teach-gains-room = நீங்கள் நகர இடம் கூடும்.
teach-out-of-reach = இங்கே நின்றால், அடுத்த நகர்வில் அவரால் வெட்ட முடியாது.
teach-goat-is-safe = இங்கே இருக்கும் ஆட்டைப் புலி வெட்ட முடியாது.
teach-makes-mill = மூவரிசை அமையும்.
teach-blocks-mill = அவரது அடுத்த மூவரிசையைத் தடுக்கலாம்.
teach-prepares-mill = { $ways ->
    [one] அடுத்த முறைக்கு மூவரிசை தயாராகும்.
   *[other] அடுத்த முறை மூவரிசை அமைக்க { $ways } வழிகள் கிடைக்கும்.
}
teach-revives = இழந்த சிப்பாயை மீட்கலாம்.
teach-cuts = ஒரு காயை வெட்டித் திருப்பி அனுப்பலாம்.
teach-first-cut = முதல் வெட்டு! உள்ளே போக வழி திறக்கும்.
teach-finishes = இது பழமாகிவிடும்.
teach-enters = புதிய காயை இறக்கலாம்.
teach-reaches-safety = மலையில் பத்திரமாக நிற்கலாம்.
teach-pairs = ஜோடி சேரும்; இரண்டுக்கும் பாதுகாப்பு.
teach-escapes = பின்னால் வரும் காயிடமிருந்து தப்பலாம்.
teach-only-move = இந்த ஒரே நகர்வுதான் உள்ளது.
teach-holds-draw = இருவரும் சிறப்பாக ஆடினால், ஆட்டம் சமனில் முடியும்.
teach-holds-out = அவர் நன்றாக ஆடினால் வென்றுவிடுவார். இப்படி ஆடினால் அதிக நேரம் தாக்குப்பிடிக்கலாம்.
teach-loses-least = இருவரும் சிறப்பாக ஆடினால், முடிவில் உங்களுக்கு { $seeds } முத்து குறைவு. இதைவிட நல்ல வழி இல்லை.
teach-sets-up = அவர் எப்படி ஆடினாலும், அடுத்த முறை குறைந்தது { $seeds } முத்து அள்ளலாம்.
teach-keeps-seeds = உங்கள் பக்கம் அதிக முத்துகள் தங்கும்.
teach-forces-catch = ஆடுகள் என்ன செய்தாலும், இன்னும் இரண்டு நகர்வுகளுக்குள் ஒன்றை வெட்டலாம்.
teach-forces-mill = அவர் என்ன செய்தாலும், இன்னும் இரண்டு நகர்வுகளுக்குள் மூவரிசை அமைக்கலாம்.
teach-frees-tiger = மடங்கிய புலிக்கு வழி கிடைக்கும்.
teach-keeps-threat = ஓர் ஆடு இன்னும் ஆபத்திலேயே இருக்கும்.
teach-stalks = புலி இன்னும் அதிக ஆடுகளை நெருங்கும்.
teach-keeps-room = வேறு எந்த நகர்விலும் இதைவிட அதிக இடம் கிடைக்காது.
teach-allows-no-line = அடுத்த முறை அவரால் மூவரிசை அமைக்க முடியாது.
teach-avoids-trap = அவருக்கு மூவரிசை தரும் பொறியிலிருந்து தப்பலாம்.
teach-squeezes = ஆடுகளுக்குப் பத்திரமான நகர்வுகள் மிகவும் குறையும்.
teach-waits = இடத்தை விட்டுக்கொடுக்காமல், அவர் தவறும் வரை காத்திருக்கலாம்.
teach-crossroads = பல கோடுகள் சேரும் புள்ளியைப் பிடிக்கலாம்.
teach-none-safe = எப்படி ஆடினாலும் ஓர் ஆட்டுக்கு ஆபத்து. இதில் இழப்பு குறைவாக இருக்கும்.
teach-trades = அவர் உங்கள் காயை வெட்டினால், நீங்களும் ஒன்றை வெட்டலாம்.
teach-chases = அவரது ஒரு காயைப் பின்னால் நெருங்கலாம்.
teach-least-risk = உங்கள் காய்களில் மிகக் குறைவானவையே ஆபத்தில் இருக்கும்.
teach-leads-on = முன்னால் இருக்கும் காய் பழமாக இன்னும் நெருங்கும்.
teach-brings-up = கடைசியில் இருக்கும் காயை முன்னே கொண்டுவரலாம்.
teach-leaves-nest = ஒரு பறவை கூட்டை விட்டு வரும். பிறகு எந்த எண் விழுந்தாலும் அதை நகர்த்தலாம்.
teach-looks-best = அடுத்து வருவதை யோசித்தால், இதுவே சிறந்தது.

teach-review = திரும்பிப் பார்
teach-review-working = ஆட்டத்தை அலசுகிறது…
teach-review-move = நகர்வு { $number } / { $count }: { $name }
teach-review-ahead = { $name } முன்னிலை.
teach-review-level = ஆட்டம் சமமாக உள்ளது.
teach-review-perfect = மிகச் சரியான நகர்வு.
teach-review-graph = யார் முன்னிலை
teach-review-board = பலகை
teach-review-earlier = முன்பு
teach-review-later = அடுத்து
teach-review-much-earlier = பத்து நகர்வுகளுக்கு முன்
teach-review-much-later = பத்து நகர்வுகளுக்குப் பின்
teach-review-turning-points = திருப்புமுனைகள்
teach-review-no-turning-points = எந்த நகர்விலும் பெரிய இழப்பு இல்லை.
teach-review-seeds-lost = { $seeds ->
    [one] ஆடிய நகர்வால் { $seeds } முத்து இழப்பு.
   *[other] ஆடிய நகர்வால் { $seeds } முத்துகள் இழப்பு.
}
teach-review-could-be-better = இதைவிட நல்ல நகர்வைப் பாருங்கள்.
teach-review-better = இப்படி ஆடியிருக்கலாம். { $reason }
teach-review-best = இதுவே மிகச் சரியான நகர்வு. { $reason }
teach-review-played = ஆடிய நகர்வு
teach-review-watch = ஆடிக் காட்டு
teach-review-try-again = இங்கிருந்து மீண்டும் ஆடு

teach-puzzles = புதிர்கள்
teach-puzzles-about = சரியான அந்த ஒரு நகர்வைக் கண்டுபிடியுங்கள்
teach-theme-seeds = அதிக முத்து அள்ளு
teach-theme-tigers = புலிகளை மடக்கு
teach-theme-mill = மூவரிசை அமை
teach-theme-goat = ஆட்டை வெட்டு
teach-daily = இன்றைய புதிர்
teach-daily-done = முடிந்தது! நாளை புதிய புதிர்.
teach-solved-count = விடுவித்தவை: { $count }
teach-grade-1 = எளிது
teach-grade-2 = கடினம்
teach-grade-3 = மிகக் கடினம்
teach-puzzle-working = புதிரைத் தேடுகிறது…
teach-goal-seeds = எந்தக் குழியிலிருந்து ஆடினால் அதிக முத்து கிடைக்கும்?
teach-goal-tigers = { $moves ->
    [one] ஒரே நகர்வில் புலிகளை மடக்குங்கள்.
   *[other] { $moves } நகர்வுகளில் புலிகளை மடக்குங்கள்.
}
teach-goal-mill = { $moves ->
    [one] ஒரே நகர்வில் மூவரிசை (ஒரு கோட்டில் மூன்று) அமையுங்கள்.
   *[other] { $moves } நகர்வுகளில் மூவரிசை (ஒரு கோட்டில் மூன்று) அமையுங்கள்.
}
teach-goal-goat =
    { $moves ->
        [one] புலியை நகர்த்தி ஓர் ஆட்டை வெட்டுங்கள்.
       *[other] புலிகளை நகர்த்தி, { $moves } நகர்வுகளில் ஓர் ஆட்டை வெட்டுங்கள்.
    }
teach-puzzle-solved = சபாஷ்!
teach-puzzle-missed = இதைவிட நல்ல நகர்வு ஒன்று இருக்கிறது.
teach-puzzle-again = இன்னொரு முயற்சி
teach-puzzle-show = காட்டு
teach-puzzle-more = மேலும் புதிர்கள்
teach-puzzle-next = அடுத்த புதிர்
