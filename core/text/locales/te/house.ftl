house-title = ఇంటి నియమాలు
house-usual = మామూలు నియమాలు
house-named = ఇతర ఇళ్లలో ఆడే పద్ధతులు
house-ask = మీ ఇంట్లో ఎలా ఆడతారు?
house-none = ఒక్కో ఇంట్లో ఒక్కోలా ఆడతారు. ఒక ఆట ఎంచుకుని, మీరెలా ఆడతారో తిన్నైకి చెప్పండి.
house-code = వేరేవారు పంపిన కోడ్
house-paste = పేస్ట్ చేయి
house-read = కోడ్ చదువు
house-edit = మార్చు
house-share = షేర్ చేయి
house-delete = తొలగించు
house-deleted = “{ $name }” తొలగించాం.
house-undo = వెనక్కి తీసుకో
house-known-small-children = చిన్నపిల్లల కోసం
house-known-fifty-seeds = మొత్తం యాభై గింజలు
house-known-widely-played = ఒకే వంతులో వరుస దూకుళ్లతో
house-known-parallel-tracks = రెండు జట్లూ ఒకే వైపు
house-known-seven-pits = ఏడు గుంటలు
house-known-twelve-seeds = పన్నెండు గింజలు
house-known-pasu-pandi = పసు పాండి, చివరి వరకు
house-known-small-kasi = చిన్న కాశీ
house-known-saada = సాదా
house-known-daadi-diagonals = వాలు గీతల దాడి
house-known-ashta-chamma = తెలుగింటి అష్టా చెమ్మా
house-known-small-thayam = చిన్న తాయం
house-known-thayam-six = ఆరు కాయల తాయం
house-known-youngest = { house-known-small-children }
house-known-quick = త్వరగా అయ్యే ఆట
house-minutes = సుమారు { $minutes } నిమి.
house-long = ఇది పెద్ద ఆట: మామూలుగా సుమారు { $minutes } నిమిషాలు పడుతుంది. ఆపి మరో రోజు కొనసాగించొచ్చు.

house-question = ప్రశ్న { $number } / { $count }
house-film = ఈ నియమంతో సాగుతున్న ఆట
house-done = అయిపోయింది
house-change = { $rule }: { $value }
house-more = మరిన్ని నియమాలు
house-name = ఈ నియమాలకు పేరు పెట్టండి
house-our = మా { $game }
house-name-long = పేరులో { $limit } అక్షరాల వరకే ఉండొచ్చు.
house-keep = ఈ నియమాలు సేవ్ చేయి
house-kept = “{ $name }” సేవ్ చేశాం.
house-begun = ఇప్పటికే మొదలైన ఆటల నియమాలు మారవు.

house-fair = ఇది న్యాయమేనా?
house-fair-playing = కంప్యూటరే రెండు వైపులా ఆడుతోంది…
house-fair-stop = ఆపు
house-fair-played = { $count ->
    [one] కంప్యూటర్ తనతో తనే { $count } ఆట ఆడింది.
   *[other] కంప్యూటర్ తనతో తనే { $count } ఆటలు ఆడింది.
}
house-fair-share = { $side }: { $percent }%
house-side-place = { $place ->
    [1] మొదట ఆడేవారు
    [2] రెండోవారు
    [3] మూడోవారు
   *[4] నాలుగోవారు
}
house-side-draws = డ్రాలు
house-fair-length = { $count ->
    [one] ఒక ఆట మామూలుగా { $count } వంతులో ముగుస్తుంది.
   *[other] ఒక ఆట మామూలుగా సుమారు { $count } వంతులు సాగుతుంది.
}
house-fair-even = అందరికీ గెలిచే అవకాశం బాగానే ఉంది.
house-fair-uneven = ఈ నియమాలు ఒక వైపువారికే అనుకూలం.
house-fair-drawn = ఎక్కువ ఆటలు డ్రా అవుతాయి.
house-fair-help-goats = మేకలకు సాయంగా, మేకలను పెంచండి లేదా పులులు తినాల్సిన సంఖ్య పెంచండి.
house-fair-help-tigers = పులులకు సాయంగా, మేకలను తగ్గించండి లేదా పులులు తినాల్సిన సంఖ్య తగ్గించండి.
house-unanswered = జాగ్రత్త: అవతలివారికి వంతు రాకముందే మొదటివారు రౌండు గెలిచేయొచ్చు.

house-qr = వేరే ఫోను కెమెరాతో దీన్ని చూడండి. అందులో తిన్నై ఉంటే చాలు, నెట్ అక్కర్లేదు.
house-send = పంపు
house-copy = కోడ్ కాపీ చేయి
house-copied = కాపీ అయింది.
house-message-to-paste =
    తిన్నై యాప్ కోసం మా { $game } నియమాలు. ఈ సందేశం మొత్తం కాపీ చేసి, తిన్నైలో “{ house-title }” తెరిచి, “{ house-paste }” నొక్కండి.
    { $link }
    లేదా ఈ కోడ్ టైప్ చేయండి: { $code }
house-message =
    తిన్నై యాప్ కోసం మా { $game } నియమాలు: { $link }
    లేదా ఈ కోడ్ టైప్ చేయండి: { $code }
house-received = { $game }: ఇంటి నియమాలు
house-code-missing = అందులో ఇంటి నియమాల కోడ్ లేదు. కోడ్ THN అని మొదలవుతుంది.
house-code-mistyped = ఆ కోడ్ తప్పుగా ఉంది, లేదా పూర్తిగా లేదు. సరిచూడండి, లేదా మళ్లీ అడగండి.
house-code-newer = ఆ కోడ్ చదవాలంటే తిన్నై కొత్త వెర్షన్ కావాలి.
house-code-impossible = ఆ కోడ్‌లో కలిపి ఆడలేని రెండు నియమాలున్నాయి: “{ $rule }”, “{ $other }”.
house-code-long = అది మరీ పొడవుగా ఉంది. కోడ్ మాత్రమే పేస్ట్ చేయండి.
