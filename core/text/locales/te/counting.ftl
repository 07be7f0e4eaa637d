counting-title = లెక్కపెడదాం
counting-about = 4 నుంచి 8 ఏళ్ల పిల్లలకు లెక్కపెట్టే సాధన
counting-hello = లెక్కపెడదాం రా! ఒక బొమ్మ నొక్కు.
counting-back = వెనక్కి
counting-grown-ups = పెద్దలకు
counting-now-you = ఇప్పుడు నువ్వు చెయ్యి!
counting-this-one = ఇదిగో, ఇది.

counting-step-fill = గుంటలు నింపు
counting-step-give = నాకు కొన్ని ఇవ్వు
counting-step-how-many = ఎన్ని?
counting-step-more = ఎందులో ఎక్కువ?
counting-step-sow = పంచుతూ లెక్కపెట్టు
counting-step-predict = చివరి గింజ
counting-step-count-on = తర్వాత ఏంటి?
counting-step-pasu = ఆవును కనిపెట్టు
counting-step-relay = పంచుతూనే ఉండు
counting-step-game = పెద్ద ఆట

counting-fill = ఒక్కో గుంటలో { $count } వెయ్యి.
counting-filled = ప్రతి గుంటలో { $count }!
counting-give = నాకు { $count } ఇస్తావా?
counting-give-more = ఇంకొన్ని ఇస్తావా?
counting-thanks = { $count } ఇచ్చావు. థాంక్యూ!
counting-how-many = ఎన్ని గింజలు?
counting-together = ఇద్దరం కలిసి లెక్కపెడదాం.
counting-which-more = ఏ గుంటలో ఎక్కువ ఉన్నాయి?
counting-more-than = { $fewer } కంటే { $more } ఎక్కువ!
counting-lift = మెరిసే గుంటలో గింజలు తియ్యి.
counting-sow = ఒక్కో గుంటలో ఒక్కో గింజ వెయ్యి.
counting-relay = పక్క గుంటలోవి తియ్యి.
counting-pat = ఖాళీ గుంటను తట్టు.
counting-won = { $count ->
    [one] ఒక గింజ దక్కింది!
   *[other] { $count } గింజలు దక్కాయి!
}
counting-yours = { $count ->
    [one] నీకు ఒక గింజ!
   *[other] నీకు { $count } గింజలు!
}
counting-predict = చివరి గింజ ఎక్కడ పడుతుంది?
counting-sow-and-see = పంచి చూద్దాం.
counting-landed = సరిగ్గా పువ్వు మీదే పడింది!
counting-count-on = నీ దగ్గర { $count }. ఇవి కూడా కలిపితే మొత్తం ఎన్ని?
counting-sum = { $had }, ఇంకా { $won } కలిపితే { $total }!
counting-pasu = పంచు. గుంటలో { $count } కాగానే దాన్ని నొక్కు!
counting-look-pasu = అదిగో, ఆవు! దాన్ని నొక్కు.
counting-who-with = ఎవరితో ఆడతావు?
counting-with-parrot = చిలకతో
counting-with-grown-up = పెద్దవాళ్లతో
counting-your-turn = నీ వంతు. ఒక గుంట ఎంచుకో.
counting-my-turn = నా వంతు!
counting-grown-ups-turn = పెద్దవాళ్ల వంతు.
counting-tally = గింజలను నొక్కుతూ లెక్కపెట్టు.
counting-you-win = నువ్వే గెలిచావు! నీకు { $count } ఎక్కువ!
counting-i-win = నేను గెలిచాను, నాకు { $count } ఎక్కువ. బాగా ఆడావు!
counting-grown-up-wins = పెద్దవాళ్లు గెలిచారు, వాళ్లకు { $count } ఎక్కువ. బాగా ఆడావు!
counting-same = ఇద్దరికీ సమానం!

counting-watch = ఎలా చేయాలో చెయ్యి చూపిస్తోంది
counting-near-pit = { $count ->
    [one] ఇటువైపు గుంట { $number }: ఒక గింజ
   *[other] ఇటువైపు గుంట { $number }: { $count } గింజలు
}
counting-far-pit = { $count ->
    [one] అటువైపు గుంట { $number }: ఒక గింజ
   *[other] అటువైపు గుంట { $number }: { $count } గింజలు
}
counting-plate = చిలక పళ్లెంలో: { $count }
counting-done = ఇంతే
counting-covered = ఆకు కింద ఉన్న గుంట
counting-near-winnings = నీ గింజలు, లెక్కపెట్టినవి { $count }
counting-far-winnings = అవతలివారి గింజలు, లెక్కపెట్టినవి { $count }
counting-do-choose = ఎంచుకో
counting-do-begin = మొదలుపెట్టు
counting-do-repeat = మళ్లీ చెప్పు
counting-do-peek = ఆకు తియ్యి
counting-do-count = ఇంకొన్ని లెక్కపెట్టు

counting-who = ఎవరు లెక్కపెడుతున్నారు?
counting-anyone = ఎవరైనా
counting-add-child = పిల్లల పేరు చేర్చు
counting-offered = తర్వాత వచ్చేది
counting-not-yet = ఇంకా ఆడలేదు
counting-rounds = { $count ->
    [one] { $count } రౌండు, బాగా చేసినవి { $well }
   *[other] { $count } రౌండ్లు, బాగా చేసినవి { $well }
}
counting-new-game = పెద్ద ఆట కొత్తగా మొదలుపెట్టు
counting-slips = పొరపాట్లు
counting-times = ఎన్నిసార్లు
counting-slip-too-many = { $number } దాటినా ఆగలేదు
counting-slip-too-few = { $number } రాకముందే ఆపేశారు
counting-slip-numeral = { $number } బదులు వేరే అంకె ఎంచుకున్నారు
counting-slip-fewer = { $number } ఉన్న గుంట బదులు తక్కువది ఎంచుకున్నారు
counting-slip-wrong-pit = { $number }వ గింజకు గుంట తప్పారు
counting-slip-landing = { $number }వ గింజ ఎక్కడ పడుతుందో అంచనా తప్పింది
counting-slip-count-on = { $number } తర్వాత ఏం వస్తుందో తెలియలేదు
counting-slip-pasu = { $number } గింజల ఆవును గమనించలేదు
counting-slip-after-handful = చివరి గింజ ({ $number }వది) వేశాక ఏం చేయాలో తెలియలేదు

counting-step-touch = ముట్టుకుని లెక్కపెట్టు
counting-step-scattered = ఆకు నిండా
counting-step-zero = ఏమీ లేవు
counting-step-fewer = ఎందులో తక్కువ?
counting-step-same = అన్నే ఉన్నది
counting-step-make-five = ఐదు చెయ్యి
counting-step-make-ten = పది చెయ్యి
counting-step-how-many-more = ఎన్ని ఎక్కువ?
counting-step-how-many-left = ఎన్ని మిగిలాయి?
counting-step-count-back = వెనక్కి లెక్కపెట్టు
counting-step-twos = రెండేసి
counting-step-fives = ఐదేసి
counting-step-tens = పదేసి
counting-step-share = సమానంగా పంచు
counting-step-tens-and-ones = పదులు, ఒకట్లు
counting-step-captures = ఏ గుంట గెలుస్తుంది?
counting-step-free = సరదాగా ఆడు
counting-step-snakes = వైకుంఠపాళి

counting-today = ఈ రోజు
counting-mix = ఈ రోజు ఆటలు
counting-kolam = నీ ముగ్గు
counting-kolam-grown = చూడు, నీ ముగ్గు పెరిగింది!
counting-kolam-strokes = నీ ముగ్గు: { $all } గీతల్లో { $count } అయ్యాయి
counting-ladder-first = తొలి మెట్లు: 4 నుంచి 6 ఏళ్లు
counting-ladder-second = తర్వాతి మెట్లు: 6 నుంచి 8 ఏళ్లు
counting-parrot = చిలక
counting-grown-up = పెద్దవాళ్లు

counting-praise-yes = అవును!
counting-praise-well-done = శభాష్!
counting-praise-right = సరిగ్గా ఉంది!
counting-praise-thought = నువ్వే చేశావు!
counting-praise-got-it = ఇప్పుడు సరిపోయింది!
counting-praise-mended = వదలకుండా చేశావు!

counting-word-seeds = గింజలు
counting-word-tens = పదులు
counting-word-give = నాకు ఇన్ని కావాలి:
counting-word-each = ఒక్కో గుంటలో ఇన్ని వెయ్యి:
counting-word-find = ఇన్ని ఉన్న గుంట నొక్కు:
counting-word-make = ఇన్ని కావడానికి ఇంకెన్ని కావాలి:
counting-word-left = ఎన్ని మిగిలాయి?
counting-word-share = గింజలన్నీ సమానంగా పంచు.

counting-look-again = మళ్లీ చూద్దాం.
counting-altogether = మొత్తం ఎన్ని?
counting-not-that-many = ఇక్కడ ఉన్నది { $got }. మనకు { $count } కావాలి.
counting-take-some-back = ఎక్కువైనవి తీసెయ్యి.
counting-which-fewer = ఏ గుంటలో తక్కువ ఉన్నాయి?
counting-fewer-than = { $more } కంటే { $fewer } తక్కువ!
counting-which-same = నా దగ్గర ఉన్నన్నే ఏ గుంటలో ఉన్నాయి?
counting-both = రెండింట్లోనూ { $count }!
counting-which-zero = ఏ గుంటలో { $count } గింజలు ఉన్నాయి?
counting-none = ఒక్కటీ లేదు. అదే { $count }!
counting-landed-elsewhere = ఇక్కడ పడింది. నీ పువ్వు అక్కడ ఉంది.
counting-no-pasu = అందులో ఉన్నది { $count }. అది ఆవు కాదు.
counting-how-many-stored = మొత్తం ఎన్ని గింజలు గెలిచావు?
counting-make = నీ దగ్గర { $had }. { $whole } కావడానికి ఇంకెన్ని కావాలి?
counting-how-many-more = నీ దగ్గర ఎన్ని ఎక్కువ?
counting-two-rows = నీకు { $own }, నాకు { $theirs }. నీకు ఎన్ని ఎక్కువ?
counting-more-by = నీకు { $count } ఎక్కువ!
counting-left = ఉన్నవి { $had }. నేను { $taken } తీసుకుంటా. ఎన్ని మిగులుతాయి?
counting-count-back = ఉన్నవి { $had }. వెనక్కి { $taken } లెక్కపెట్టు. ఎన్ని మిగులుతాయి?
counting-groups = ఒక్కో గుంటలో { $count }. మొత్తం ఎన్ని?
counting-uneven = గింజలన్నీ వెయ్యి. అన్ని గుంటల్లో సమానంగా ఉండాలి.
counting-how-many-each = ఒక్కో గుంటలో ఎన్ని?
counting-store-this = నీ కుప్పలో { $count } వెయ్యి. ఒక్కో సంచిలో పది.
counting-tens-and-ones = సంచులు { $tens }, గింజలు { $ones }. మొత్తం { $count }!
counting-which-wins = నీ ఏ గుంట తీస్తే గింజలు దక్కుతాయి?
counting-wins-nothing = దాంతో ఏమీ దక్కలేదు. ఇంకొకటి చూడు.
counting-free = నీకు నచ్చిన చోట గింజలు వెయ్యి.
counting-throw = గవ్వలు నొక్కి వెయ్యి.
counting-go-on-by = ముందుకు { $count } వెళ్లు. ఒక్కో గడి నొక్కు.
counting-ladder = నిచ్చెన ఎక్కి { $number }!
counting-snake = పాము మీద జారి { $number }!
counting-you-arrived = నువ్వు పైకి చేరావు!
counting-other-arrived = ఇంకో కాయ ముందు చేరింది. బాగా ఆడావు!

counting-store = నీ కుప్ప: { $count }
counting-bags = పది గింజల సంచులు: { $count }
counting-square = గడి { $number }
counting-shells = గవ్వలు
counting-do-store = ఒకటి కుప్పలో వెయ్యి
counting-do-take-back = ఒకటి వెనక్కి తియ్యి

counting-by-week = వారం వారం
counting-this-week = గత 7 రోజులు
counting-last-week = అంతకు ముందు వారం
counting-weeks-ago = { $count } వారాల ముందు
counting-no-practice = ఈ వారం లెక్కపెట్టలేదు.
counting-minutes = గడిపిన నిమిషాలు
counting-tasks = ఆడిన రౌండ్లు
counting-went-well = బాగా ఆడిన రౌండ్లు
counting-became-secure = ఇప్పుడు బాగా వచ్చినవి: { $steps }
counting-secure = బాగా వచ్చు
counting-no-claim = ఇది సాధన మాత్రమే. పిల్లలు నేర్చుకోవడానికి ఇది సాయపడుతుందో లేదో ఎవరూ కొలవలేదు.
counting-slip-more = { $number } బదులు ఎక్కువ గింజల గుంట ఎంచుకున్నారు
counting-slip-match = { $number } ఉన్న గుంటను కనిపెట్టలేదు
counting-slip-pair = { $number } కావడానికి ఇంకెన్ని కావాలో తెలియలేదు
counting-slip-difference = ఒక వరుసలో { $number } ఎక్కువ అని గమనించలేదు
counting-slip-left = { $number } గింజల్లో ఎన్ని మిగిలాయో తెలియలేదు
counting-slip-count-back = { $number } నుంచి వెనక్కి లెక్కపెట్టడంలో తప్పారు
counting-slip-groups = { $number } చొప్పున లెక్కపెట్టడంలో తప్పారు
counting-slip-share = { $number } గింజలను సమానంగా పంచలేదు
counting-slip-tens-and-ones = పదులు, ఒకట్లతో { $number } చేయలేదు
counting-slip-capture = ఏమీ దక్కని { $number } గింజల గుంట ఎంచుకున్నారు

counting-on-a-real-board = నిజమైన పీట మీద ఇది చేసి చూడండి
counting-try-touch = కొన్ని గింజలు పెట్టండి. పిల్లలు ఒక్కొక్కటి జరుపుతూ లెక్కపెట్టాక “మొత్తం ఎన్ని?” అని అడగండి.
counting-try-give = కుప్ప నుంచి నాలుగు గింజలు అడగండి. కలిసి లెక్కపెట్టండి. తప్పుంటే పిల్లలనే సరిచేయనివ్వండి.
counting-try-glimpse = ఒక గుంటను క్షణం చూపించి చేత్తో మూయండి. ఎన్నో అడిగి, లెక్కపెట్టి చూడండి.
counting-try-compare = చెరో గుప్పెడు తీసుకుని, మీ వరుసలో గుంటకొకటి వేయండి. ఎవరికి ఎక్కువ? ఎన్ని ఎక్కువ?
counting-try-zero = ఒక గుంటలో మూడు గింజలు వేయండి. ఖాళీ అయ్యేదాకా ఒక్కొక్కటి తీస్తూ “ఇప్పుడు ఎన్ని?” అని అడగండి.
counting-try-play = గుంటకు రెండు గింజలతో ఆడండి. ప్రతి గింజ పడేటప్పుడు కలిసి పైకి లెక్కపెట్టండి.
counting-try-predict = ఆడే ముందు, చివరి గింజ ఎక్కడ పడుతుందో పిల్లలను చూపించమనండి. తర్వాత పంచి చూడండి.
counting-try-count-on = ఒక గుంటలో ఐదు గింజలు వేసి మూయండి. ఇంకో రెండు “ఆరు, ఏడు” అంటూ కలపండి.
counting-try-make = ఐదు లేదా పది గింజలు తీసుకోండి. కొన్ని గుప్పిట్లో దాచి, మిగతావి చూపండి. దాచినవి ఎన్ని?
counting-try-take = చేతిలో ఎనిమిది గింజలు తీసుకోండి. ఒక్కొక్కటి వేసినప్పుడు ఎన్ని మిగిలాయో పిల్లలను చెప్పమనండి.
counting-try-groups = ఆట అయ్యాక, గెలిచిన గింజలను రెండేసి, ఐదేసి లేదా పదేసి గుంటల్లో వేసి, అలాగే లెక్కపెట్టండి.
counting-try-share = పన్నెండు గింజలు ఇచ్చి, రెండు, మూడు, తర్వాత నాలుగు గుంటల్లో సమానంగా పంచమనండి.
