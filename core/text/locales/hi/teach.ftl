teach-wins-now = इस चाल से जीत आपकी।
teach-forces-win = वे कुछ भी चलें, यह चाल जीत तक ले जाएगी।
teach-ends-ahead = दोनों सबसे अच्छा खेलें तो अंत में आपके { $seeds } बीज ज़्यादा होंगे।
teach-takes-beyond = चाल खाली गड्ढे से पहले रुककर { $seeds } बीज दिलाती है।
teach-takes-opposite = चाल आपके खाली गड्ढे में रुककर सामने से { $seeds } बीज दिलाती है।
teach-makes-pasu = रास्ते में गाय से { $seeds } बीज मिलते हैं।
teach-claims-kasi = आप खाली गड्ढे से ठीक पहले रुककर उसके आगे की काशी पर दावा करेंगे।
teach-leaves-nothing = अगली चाल में उन्हें कुछ नहीं मिलेगा।
teach-leaves-only = अगली चाल में वे { $seeds } से ज़्यादा नहीं ले सकेंगे।
teach-takes = उनकी एक गोटी मरती है।
teach-takes-goat = एक बकरी हाथ आती है।
teach-soldier-flees = यह सिपाही खतरे में है। इसे हटाएँ।
teach-goat-flees = यह बकरी खतरे में है। इसे हटाएँ।
teach-shields-soldier = एक सिपाही खतरे में है। यह चाल उसे बचाती है।
teach-shields-goat = एक बकरी खतरे में है। यह चाल उसे बचाती है।
teach-threatens = अगली बारी में कूदने की तैयारी।
teach-corners-tiger = एक बाघ घिर जाता है।
teach-hems-in = उनके चलने की जगह घटती है।
teach-gains-room = आपको चलने की ज़्यादा जगह मिलती है।
teach-out-of-reach = यहाँ उनकी अगली चाल इसे नहीं मार सकती।
teach-goat-is-safe = यहाँ बकरी को कोई बाघ नहीं मार सकता।
teach-makes-mill = तिकड़ी बनती है।
teach-blocks-mill = उनकी अगली तिकड़ी रुकती है।
teach-prepares-mill =
    { $ways ->
        [one] अगली बारी में तिकड़ी बनाने की तैयारी।
       *[other] अगली बारी में तिकड़ी बनाने के { $ways } रास्ते मिलते हैं।
    }
teach-revives = मरा हुआ सिपाही लौट आता है।
teach-cuts = उनकी गोटी कटकर वापस जाती है।
teach-first-cut = पहली गोटी काटने से अंदर का रास्ता खुलता है।
teach-finishes = गोटी घर पहुँच जाती है।
teach-enters = नई गोटी खुलती है।
teach-reaches-safety = गोटी सुरक्षित खाने में पहुँचती है।
teach-pairs = जोड़ी बनती है, जिससे दोनों बची रहती हैं।
teach-escapes = पीछे वाली गोटी से बचाव होता है।
teach-only-move = बस यही एक चाल है।
teach-holds-draw = दोनों सबसे अच्छा खेलें तो खेल बराबरी पर छूटेगा।
teach-holds-out = वे अच्छा खेलें तो जीत जाएँगे। इस चाल से आप सबसे देर तक टिकेंगे।
teach-loses-least = दोनों सबसे अच्छा खेलें तो अंत में आप { $seeds } बीज से पीछे रहेंगे। इससे अच्छी चाल नहीं है।
teach-sets-up = वे कुछ भी चलें, अगली बारी में आप कम से कम { $seeds } बीज ले सकते हैं।
teach-keeps-seeds = आपकी तरफ़ सबसे ज़्यादा बीज बचते हैं।
teach-forces-catch = बकरियाँ कुछ भी करें, अगली दो चालों में एक हाथ आएगी।
teach-forces-mill = वे कुछ भी चलें, अगली दो चालों में आप तिकड़ी बना सकते हैं।
teach-frees-tiger = घिरे हुए बाघ को रास्ता मिलता है।
teach-keeps-threat = एक बकरी खतरे में ही रहती है।
teach-stalks = बाघ और ज़्यादा बकरियों के पास पहुँचता है।
teach-keeps-room = किसी और चाल से इससे ज़्यादा जगह नहीं बचती।
teach-allows-no-line = अगली बारी में वे तिकड़ी नहीं बना सकते।
teach-avoids-trap = उस जाल से बचाव होता है जिससे उनकी तिकड़ी बनती।
teach-squeezes = बकरियों के पास सबसे कम सुरक्षित चालें बचती हैं।
teach-waits = जगह छोड़े बिना उनकी गलती का इंतज़ार।
teach-crossroads = वह जगह मिलती है जहाँ कई लकीरें मिलती हैं।
teach-none-safe = हर चाल में एक बकरी खतरे में है। इसमें नुकसान सबसे कम होना चाहिए।
teach-trades = वे आपकी गोटी मारें तो आप भी एक मार सकते हैं।
teach-chases = गोटी उनकी एक गोटी के ठीक पीछे पहुँचती है।
teach-least-risk = आपकी सबसे कम गोटियाँ खतरे में रहती हैं।
teach-leads-on = सबसे आगे वाली गोटी घर के और पास पहुँचती है।
teach-brings-up = सबसे पीछे वाली गोटी आगे आती है।
teach-leaves-nest = एक चिड़िया घोंसले से निकलती है। फिर कोई भी दाँव आए, वह चल सकती है।
teach-looks-best = आगे की सोचें तो यही सबसे अच्छी चाल है।

teach-review = खेल पर एक नज़र
teach-review-working = खेल परखा जा रहा है…
teach-review-move = चाल { $number } / { $count }: { $name }
teach-review-ahead = बढ़त { $name } के पास है।
teach-review-level = खेल बराबरी पर है।
teach-review-perfect = एकदम सही चाल।
teach-review-graph = कौन आगे था
teach-review-board = बिसात
teach-review-earlier = पीछे
teach-review-later = आगे
teach-review-much-earlier = दस चाल पीछे
teach-review-much-later = दस चाल आगे
teach-review-turning-points = खेल के मोड़
teach-review-no-turning-points = यहाँ किसी चाल से बड़ा नुकसान नहीं हुआ।
teach-review-seeds-lost = चली गई चाल से { $seeds } बीज का नुकसान हुआ।
teach-review-could-be-better = बेहतर चाल देखें।
teach-review-better = यह चाल बेहतर थी। { $reason }
teach-review-best = यह एकदम सही चाल थी। { $reason }
teach-review-played = चली गई चाल
teach-review-watch = देखें
teach-review-try-again = यहाँ से फिर खेलें

teach-puzzles = पहेलियाँ
teach-puzzles-about = वह एक सही चाल ढूँढ़ें
teach-theme-seeds = सबसे ज़्यादा बीज जीतें
teach-theme-tigers = बाघों को घेरें
teach-theme-mill = तिकड़ी बनाएँ
teach-theme-goat = बकरी पकड़ें
teach-daily = आज की पहेली
teach-daily-done = हो गई! कल नई पहेली आएगी।
teach-solved-count = हल हुईं: { $count }
teach-grade-1 = आसान
teach-grade-2 = कठिन
teach-grade-3 = सबसे कठिन
teach-puzzle-working = पहेली ढूँढ़ रहे हैं…
teach-goal-seeds = किस गड्ढे से चलने पर सबसे ज़्यादा बीज मिलेंगे?
teach-goal-tigers =
    { $moves ->
        [one] { $moves } चाल में बाघों को घेरें।
       *[other] { $moves } चालों में बाघों को घेरें।
    }
teach-goal-mill =
    { $moves ->
        [one] { $moves } चाल में तिकड़ी (एक लकीर में तीन) बनाएँ।
       *[other] { $moves } चालों में तिकड़ी (एक लकीर में तीन) बनाएँ।
    }
teach-goal-goat =
    { $moves ->
        [one] बाघ को चलाकर एक बकरी पकड़ें।
       *[other] बाघों को चलाकर { $moves } चालों में एक बकरी पकड़ें।
    }
teach-puzzle-solved = शाबाश!
teach-puzzle-missed = यह नहीं। इससे अच्छी चाल भी है।
teach-puzzle-again = फिर कोशिश करें
teach-puzzle-show = हल दिखाएँ
teach-puzzle-more = और पहेलियाँ
teach-puzzle-next = अगली पहेली
