teach-wins-now = ఈ ఎత్తుతో ఆట గెలుస్తారు.
teach-forces-win = అవతలివారు ఏం చేసినా ఇది గెలిపిస్తుంది.
teach-ends-ahead =
    { $seeds ->
        [one] ఇద్దరూ చక్కగా ఆడితే, చివరికి { $seeds } గింజ ఎక్కువ ఉంటుంది.
       *[other] ఇద్దరూ చక్కగా ఆడితే, చివరికి { $seeds } గింజలు ఎక్కువ ఉంటాయి.
    }
teach-takes-beyond = ఖాళీ గుంట ముందు ఆగి, { $seeds } తీసుకోవచ్చు.
teach-takes-opposite = మీ ఖాళీ గుంటలో ఆగి, ఎదుటి గుంట నుంచి { $seeds } తీసుకోవచ్చు.
teach-makes-pasu = దారిలో ఆవులతో { $seeds } గింజలు దక్కుతాయి.
teach-claims-kasi = ఖాళీ గుంట ముందు ఆగి, దాని అవతలి కాశీని పడతారు.
teach-leaves-nothing = తర్వాతి ఎత్తులో అవతలివారికి ఏమీ దక్కదు.
teach-leaves-only = తర్వాత అవతలివారికి { $seeds } కంటే ఎక్కువ దక్కవు.
teach-takes = అవతలివారి పావు ఒకటి దక్కుతుంది.
teach-takes-goat = ఒక మేకను తినొచ్చు.
teach-soldier-flees = ఈ సిపాయిపై దూకే ప్రమాదం ఉంది. జరపండి.
teach-goat-flees = ఈ మేకపై పులి దూకే ప్రమాదం ఉంది. జరపండి.
teach-shields-soldier = ఒక సిపాయికి ప్రమాదం ఉంది. ఈ ఎత్తు కాపాడుతుంది.
teach-shields-goat = ఒక మేకకు ప్రమాదం ఉంది. ఈ ఎత్తు కాపాడుతుంది.
teach-threatens = వచ్చే వంతులో దూకడానికి సిద్ధమవుతుంది.
teach-corners-tiger = ఒక పులిని కట్టేస్తుంది.
teach-hems-in = అవతలివారికి కదిలే చోటు తగ్గుతుంది.
teach-gains-room = మీకు కదిలే చోటు పెరుగుతుంది.
teach-out-of-reach = అవతలివారి తర్వాతి ఎత్తుకు దొరకని చోటికి చేరుతుంది.
teach-goat-is-safe = ఇక్కడున్న మేకపై పులి దూకలేదు.
teach-makes-mill = దాడి అవుతుంది.
teach-blocks-mill = అవతలివారి దాడిని అడ్డుకుంటుంది.
teach-prepares-mill =
    { $ways ->
        [one] వచ్చే వంతుకు దాడి సిద్ధమవుతుంది.
       *[other] వచ్చే వంతులో { $ways } రకాలుగా దాడి కట్టొచ్చు.
    }
teach-revives = పోయిన సిపాయిని తిరిగి తెస్తుంది.
teach-cuts = ఒక కాయను చంపి వెనక్కి పంపుతుంది.
teach-first-cut = మొదటి చంపుడుతో లోపలికి దారి తెరుచుకుంటుంది.
teach-finishes = దీంతో ఇది పండిపోతుంది.
teach-enters = కొత్త కాయ ఆటలోకి వస్తుంది.
teach-reaches-safety = రక్షణ గడికి చేరుతుంది.
teach-pairs = జోడీ అవుతుంది, రెండింటికీ రక్షణ.
teach-escapes = వెనకున్న దాని నుంచి తప్పించుకుంటుంది.
teach-only-move = ఉన్నది ఈ ఒక్క ఎత్తే.
teach-holds-draw = ఇద్దరూ చక్కగా ఆడితే, ఆట సమంగా ముగుస్తుంది.
teach-holds-out = అవతలివారు బాగా ఆడితే గెలుస్తారు. ఈ ఎత్తుతో ఎక్కువసేపు నిలబడొచ్చు.
teach-loses-least = ఇద్దరూ చక్కగా ఆడితే, చివరికి మీకు { $seeds } తక్కువ. ఇంతకంటే మంచి ఎత్తు లేదు.
teach-sets-up = అవతలివారు ఏం చేసినా, వచ్చే వంతులో కనీసం { $seeds } తీసుకోవచ్చు.
teach-keeps-seeds = మీ వైపు ఎక్కువ గింజలు మిగులుతాయి.
teach-forces-catch = మేకలు ఏం చేసినా, ఇంకో రెండు ఎత్తుల్లో ఒకదాన్ని తినొచ్చు.
teach-forces-mill = అవతలివారు ఏం చేసినా, ఇంకో రెండు ఎత్తుల్లో దాడి కట్టొచ్చు.
teach-frees-tiger = కట్టుబడిన పులికి దారి దొరుకుతుంది.
teach-keeps-threat = ఒక మేక ఇంకా ప్రమాదంలోనే ఉంటుంది.
teach-stalks = పులి మరిన్ని మేకల దగ్గరికి చేరుతుంది.
teach-keeps-room = వేరే ఏ ఎత్తులోనూ ఇంతకంటే ఎక్కువ చోటు మిగలదు.
teach-allows-no-line = వచ్చే వంతులో అవతలివారు దాడి కట్టలేరు.
teach-avoids-trap = అవతలివారికి దాడి ఇచ్చే ఉచ్చు నుంచి తప్పిస్తుంది.
teach-squeezes = మేకలకు సురక్షితమైన ఎత్తులు అతి తక్కువ మిగులుతాయి.
teach-waits = చోటు వదలకుండా, అవతలివారి తప్పు కోసం వేచి ఉంటుంది.
teach-crossroads = చాలా గీతలు కలిసే చోటు దక్కుతుంది.
teach-none-safe = ఏ ఎత్తు వేసినా ఒక మేకకు ప్రమాదమే. దీంతో నష్టం తక్కువ కావొచ్చు.
teach-trades = వారు మీ పావును తీస్తే, మీరూ ఒకటి తీయొచ్చు.
teach-chases = అవతలివారి ఒక కాయ వెనకే చేరుతుంది.
teach-least-risk = మీ కాయల్లో అతి తక్కువే ప్రమాదంలో ఉంటాయి.
teach-leads-on = ముందున్న కాయ పండటానికి ఇంకా దగ్గరవుతుంది.
teach-brings-up = వెనకబడిన కాయను ముందుకు తెస్తుంది.
teach-leaves-nest = ఒక పిట్ట గూటి నుంచి బయటికి వస్తుంది. తర్వాత ఏ పందెం పడినా దాన్ని జరపవచ్చు.
teach-looks-best = ముందుచూపుతో చూస్తే ఇదే మేలు.

teach-review = ఆట సమీక్ష
teach-review-working = ఆటను పరిశీలిస్తున్నాం…
teach-review-move = ఎత్తు { $number } / { $count }: { $name }
teach-review-ahead = { $name } ముందున్నారు.
teach-review-level = ఆట సమానంగా ఉంది.
teach-review-perfect = తిరుగులేని ఎత్తు.
teach-review-graph = ఎప్పుడు ఎవరు ముందున్నారు
teach-review-board = పటం
teach-review-earlier = వెనక్కి
teach-review-later = తర్వాత
teach-review-much-earlier = పది ఎత్తులు వెనక్కి
teach-review-much-later = పది ఎత్తులు ముందుకు
teach-review-turning-points = ఆటలో మలుపులు
teach-review-no-turning-points = ఏ ఎత్తు వల్లా పెద్ద నష్టం జరగలేదు.
teach-review-seeds-lost =
    { $seeds ->
        [one] వేసిన ఎత్తు వల్ల { $seeds } గింజ పోయింది.
       *[other] వేసిన ఎత్తు వల్ల { $seeds } గింజలు పోయాయి.
    }
teach-review-could-be-better = ఇంకా మంచి ఎత్తు చూడండి.
teach-review-better = ఈ ఎత్తు ఇంకా మంచిది. { $reason }
teach-review-best = అన్నిటికంటే మంచి ఎత్తు ఇది. { $reason }
teach-review-played = ఆడిన ఎత్తు
teach-review-watch = ఆడి చూపించు
teach-review-try-again = ఇక్కడి నుంచి మళ్లీ ఆడు

teach-puzzles = పజిల్స్
teach-puzzles-about = సరైన ఒక్క ఎత్తూ కనిపెట్టండి
teach-theme-seeds = ఎక్కువ గింజలు గెలవండి
teach-theme-tigers = పులులను కట్టేయండి
teach-theme-mill = దాడి కట్టండి
teach-theme-goat = మేకను పట్టండి
teach-daily = ఈరోజు పజిల్
teach-daily-done = అయిపోయింది! రేపు కొత్తది వస్తుంది.
teach-solved-count = సాధించినవి: { $count }
teach-grade-1 = సులభం
teach-grade-2 = కష్టం
teach-grade-3 = చాలా కష్టం
teach-puzzle-working = పజిల్ వెతుకుతున్నాం…
teach-goal-seeds = ఏ గుంటలోవి పంచితే ఎక్కువ గింజలు దక్కుతాయి?
teach-goal-tigers =
    { $moves ->
        [one] ఒక్క ఎత్తులో పులులను కట్టేయండి.
       *[other] { $moves } ఎత్తుల్లో పులులను కట్టేయండి.
    }
teach-goal-mill =
    { $moves ->
        [one] ఒక్క ఎత్తులో దాడి (వరుసలో మూడు) కట్టండి.
       *[other] { $moves } ఎత్తుల్లో దాడి (వరుసలో మూడు) కట్టండి.
    }
teach-goal-goat =
    { $moves ->
        [one] పులిని కదిపి ఒక మేకను పట్టండి.
       *[other] పులులను కదిపి, { $moves } ఎత్తుల్లో ఒక మేకను పట్టండి.
    }
teach-puzzle-solved = శభాష్!
teach-puzzle-missed = అది కాదు. ఇంకా మంచి ఎత్తు ఉంది.
teach-puzzle-again = మళ్లీ ప్రయత్నించు
teach-puzzle-show = చూపించు
teach-puzzle-more = మరిన్ని పజిల్స్
teach-puzzle-next = తర్వాతి పజిల్
