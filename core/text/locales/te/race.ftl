race-dice-four-cowries = నాలుగు గవ్వలు
race-dice-six-cowries = ఆరు గవ్వలు
race-dice-thayam = తాయం పాచికలు
race-dice-pagade = పగడె పాచికలు
race-dice-sticks = తాబ్లా పుల్లలు

race-dayam = దాయం
# These two also name the 6 and the 12 of six cowries, where చెమ్మ (4) and అష్ట (8) alone would be wrong.
race-chowka = చెమ్మ/చౌకా
race-baara = అష్ట/బారా
race-duga = దుగ
race-itthige = ఇత్తిగె
race-entu = ఎంటు
race-hanneradu = హన్నెరడు
race-tabl = తాబ్ల్
race-dogam = దోగం
race-tigam = తిగం
race-blank = ఖాళీ
race-named-throw = { $name }, { $number }

race-throw = పందెం వేయి
race-throw-again = మళ్లీ వేయి!
race-pass = పాస్
race-bring-in = కాయను దించండి
race-move-both = రెండింటినీ కలిపి నడపండి
race-move-one = ఒక్కటే నడపండి
race-back = వెనక్కి
race-tally = పందేల లెక్క
race-finish-for-me = నా బదులు ఆడేయి
race-lift = చేతిలోకి తీసుకో
race-chip = { $count ->
    [one] నడపాల్సినది { $number }
   *[other] నడపాల్సినది { $number }, { $count } సార్లు
}
race-move = { $piece ->
    [bird] { $number } పందెంతో పిట్టను { $from }వ గడి నుంచి { $to }వ గడికి నడపండి.
    [pair] { $number } పందెంతో జోడీని { $from }వ గడి నుంచి { $to }వ గడికి నడపండి.
   *[pawn] { $number } పందెంతో కాయను { $from }వ గడి నుంచి { $to }వ గడికి నడపండి.
}
race-gain-cut = చంపుడు!
race-gain-finish = పండు!
race-gain-bond = గట్టి
race-gain-enter = ఆటలోకి
race-gain-safe = రక్షణ
race-gain-ladder = నిచ్చెన!
race-gain-snake = పాము!

race-what-fell = { $name }, పందెం వేసి, పడినది నొక్కండి
race-what-fell-you = పందెం వేసి, పడినది నొక్కండి
race-pick = { $piece ->
    [bird] { $name }, నడపాల్సిన పిట్టను నొక్కండి
   *[pawn] { $name }, నడపాల్సిన కాయను నొక్కండి
}
race-pick-you = { $piece ->
    [bird] నడపాల్సిన పిట్టను నొక్కండి
   *[pawn] నడపాల్సిన కాయను నొక్కండి
}
race-pick-partners = { $name }, మీ జట్టువారి కాయలు నడపండి
race-pick-partners-you = మీ జట్టువారి కాయలు నడపండి
race-pick-square = వెళ్లాల్సిన గడిని నొక్కండి
race-only-move = ఒకే ఎత్తు ఉంది
race-no-move = ఎత్తు లేదు. { $why }
race-end-all-finished = ఒక వైపువారి కాయలన్నీ పండాయి
race-end-both-done = ఇక ఏ పిట్టకూ కదిలే దారి లేదు. ఎక్కువ పిట్టలు పండినవారిదే గెలుపు.
race-end-agreed = ఆటగాళ్లు ఆట ముగించారు

race-threw = { $name } వేసిన పందెం: { $throw }.
race-throws-again = { $name } మళ్లీ వేస్తారు!
race-throws-again-you = మీరు మళ్లీ వేయండి!
race-passed = { $name } ఏదీ నడపలేకపోయారు. { $why }
race-passed-you = మీరు ఏదీ నడపలేకపోయారు. { $why }
race-entered = { $name } ఒక కాయను ఆటలోకి తెచ్చారు.
race-entered-several = { $name } { $count } కాయలను ఆటలోకి తెచ్చారు.
race-moved = { $piece ->
    [bird] { $name } పిట్టను { $from }వ గడి నుంచి { $to }వ గడికి నడిపారు.
    [pair] { $name } జోడీని { $from }వ గడి నుంచి { $to }వ గడికి నడిపారు.
   *[pawn] { $name } కాయను { $from }వ గడి నుంచి { $to }వ గడికి నడిపారు.
}
race-cut = { $piece ->
    [bird] { $other } పిట్టను { $name } పట్టేశారు!
   *[pawn] { $other } కాయను { $name } చంపారు!
}
race-cut-you = { $piece ->
    [bird] { $other } పిట్టను మీరు పట్టేశారు!
   *[pawn] { $other } కాయను మీరు చంపారు!
}
race-cut-yours = { $piece ->
    [bird] మీ పిట్టను { $name } పట్టేశారు!
   *[pawn] మీ కాయను { $name } చంపారు!
}
race-first-cut = { $name } కాయను చంపారు, ఇక లోపలికి వెళ్లొచ్చు.
race-first-cut-you = మీరు కాయను చంపారు, ఇక లోపలికి వెళ్లొచ్చు.
race-finished = { $count ->
    [one] { $name } కాయ ఒకటి పండింది!
   *[other] { $name } కాయలు మరో { $count } పండాయి!
}
race-finished-you = { $count ->
    [one] మీ కాయ ఒకటి పండింది!
   *[other] మీ కాయలు మరో { $count } పండాయి!
}
race-all-finished = { $name } కాయలన్నీ పండాయి!
race-all-finished-you = మీ కాయలన్నీ పండాయి!
race-bonded = { $name } రెండు కాయలను గట్టి కట్టారు.
race-bonded-you = మీరు రెండు కాయలను గట్టి కట్టారు.
race-juda = { $name } జుడా సాధించారు: ఇక జోడీని ఒంటి కాయ చంపలేదు.
race-juda-you = మీరు జుడా సాధించారు: ఇక జోడీని ఒంటి కాయ చంపలేదు.
race-locked = { $name } పిట్ట ఒకటి పండింది, ఇక అది భద్రం.
race-locked-you = మీ పిట్ట ఒకటి పండింది, ఇక అది భద్రం.
race-skipped = { $name } పిట్టల్లో కదలగలిగేది ఏదీ లేదు.
race-skipped-you = మీ పిట్టల్లో కదలగలిగేది ఏదీ లేదు.
race-turn-lost = మూడుసార్లు { $number }! { $name } వంతు పోయింది.
race-turn-lost-you = మూడుసార్లు { $number }! మీ వంతు పోయింది.
race-climbed = { $name } నిచ్చెన ఎక్కారు: { $from } నుంచి { $to }!
race-climbed-you = మీరు నిచ్చెన ఎక్కారు: { $from } నుంచి { $to }!
race-slid = { $name } పాము నోట పడ్డారు: { $from } నుంచి { $to }.
race-slid-you = మీరు పాము నోట పడ్డారు: { $from } నుంచి { $to }.
race-went-to-square = { $name } { $to }వ గడికి వచ్చారు.
race-reached-the-top = { $name } చివరి గడి చేరారు!
race-reached-the-top-you = మీరు చివరి గడి చేరారు!

race-calls = మూడు కేకలు
race-calls-about = ఒక్కొక్కరికి ఒక కేక బటన్ ఉంటుంది, ముందు నొక్కినవారి మాటే చెల్లుతుంది. వేసిన ఎత్తు వెనక్కి తీసుకోకుండా ఆపడానికీ, ముట్టుకున్న కాయనే నడిపించడానికీ కేక వేయండి. ఒకే పెద్ద పందెం వరుసగా మూడుసార్లు పడితే, అవి చెల్లుతాయో లేదో మొదటి కేకే తేలుస్తుంది.
race-call = { $name } కేక
race-call-button = కేక
race-call-now = కేక వేయండి! మీ మూలలో బటన్ నొక్కండి
race-shyam-4 = మూర్ నాక్ శ్యామ్! మూడుసార్లు 4: ముందు కేక ఎవరిది?
race-shyam-6 = మూర్ ఆర్ శ్యామ్! మూడుసార్లు 6: ముందు కేక ఎవరిది?
race-shyam-8 = మూర్ ఎంట్ శ్యామ్! మూడుసార్లు 8: ముందు కేక ఎవరిది?
race-shyam-12 = మూర్ హన్నెరడ్ శ్యామ్! మూడుసార్లు 12: ముందు కేక ఎవరిది?
race-keep = వేసినవారిది: చెల్లుతాయి
race-void = వేరేవారిది: చెల్లవు
race-kept = { $name } వేసిన { $number } మూడుసార్లూ చెల్లుతుంది.
race-kept-you = మీరు వేసిన { $number } మూడుసార్లూ చెల్లుతుంది.
race-struck = మూడుసార్లు పడిన { $number } చెల్లదు.
race-called-placed = { $name } “ఇట్ట-మనె-చిత్” అన్నారు! ఆ ఎత్తు ఖాయం.
race-called-touched = { $name } “ముట్టిద్ద్-కై-చిత్” అన్నారు! ఆ కాయనే నడపాలి.
race-bound = ముట్టుకున్న కాయనే నడపాలి.

race-not-yours = దాన్ని { $name } నడపాలి.
race-cut-first = లోపలికి వెళ్లే ముందు ఒక కాయను చంపాలి.
race-number-unusable = ఇప్పుడు { $number } నడవగలిగేది ఏదీ లేదు.
race-why-resting = కాయలన్నీ పండినవారు నాలుగు వంతులు ఆగాలి.
race-why-blank = ఖాళీ పందెం పడింది.
race-why-gatti = ఒంటి కాయ అవతలివారి గట్టిని దాటలేదు, చంపలేదు.
race-why-guarded = అవతలివారి జోడీపై ఒంటి కాయ దిగకూడదు.
race-why-own-pawn = { $piece ->
    [bird] ఆ గడిలో మీ పిట్టే ఉంది.
   *[pawn] ఆ గడిలో మీ కాయే ఉంది.
}
race-why-square-full = ఒక గడిలో మీ కాయలు రెండే ఉండొచ్చు.
race-why-locked-bird = ఆ గడిలో పండిన పిట్ట ఉంది.
race-why-needs-one = కాయ ఆటలోకి రావాలంటే 1 పడాలి.
race-why-needs-one-or-five = కాయ ఆటలోకి రావాలంటే 1 లేదా 5 పడాలి.
race-why-needs-top = కాయ ఆటలోకి రావాలంటే పెద్ద పందెం పడాలి.
race-why-needs-tabl = మొదటి ఎత్తుకు తాబ్ల్ పడాలి: ఒక పుల్ల వెల్లకిలా.
race-why-overshoots = అలా అయితే చివరి గడి దాటిపోతుంది.
race-why-needs-even = జోడీకి సరి సంఖ్య పడాలి.
race-why-same-pawn = రెండో సంఖ్యతో వేరే కాయను నడపాలి.
race-why-bring-out = ముందు మధ్య గడిలోని మీ కాయను బయటికి తెండి.
race-why-whole-throw = వీలుంటే పందెం మొత్తం వాడాలి.
race-why-needs-double = రెండు పాచికలూ ఒకేలా పడితేనే జోడీ నడుస్తుంది.
race-why-needs-juda = జుడా వచ్చాకే జోడీ కలిసి నడుస్తుంది.
race-why-needs-leader = ఈ జోడీకి ముందు మీ కాయ మరొకటి ఉండాలి.
race-why-cannot-bond = ఇక్కడ గట్టి కట్టడం కుదరదు.
race-why-bonded = గట్టి కలిసే నడుస్తుంది.
race-why-finished = అది ఇప్పటికే పండింది.
race-why-no-pair = అక్కడ మీ జోడీ లేదు.
race-why-no-pawn = అది ఆటలో లేదు.
race-why-no-number = ఎంత పడితే అంతే నడపాలి.
race-why-throw-first = ముందు పందెం వేయండి.

race-seat = { $name }: పండినవి { $count }.
race-seat-of-goal = { $name }: { $goal }లో { $count } పండాయి.
race-on-square = గడి { $square }
race-not-started = మొదలవలేదు
race-move-to-square = { $number } నడిపి { $to }వ గడికి వెళ్లండి.
race-ladder = నిచ్చెన: { $from } నుంచి { $to }.
race-snake = పాము: { $from } నుంచి { $to }.
race-tollu = టొళ్లు: ఇంకా గట్టి కాలేదు.
race-partner = { $name } జట్టు.
race-rival-behind = { $name } { $count } గడుల వెనుక.
race-rival-ahead = { $name } { $count } గడుల ముందు.
race-piece = { $piece ->
    [bird] { $name } పిట్ట, { $step }వ గడిలో.
   *[pawn] { $name } కాయ, { $step }వ గడిలో.
}
race-piece-you = { $piece ->
    [bird] మీ పిట్ట, { $step }వ గడిలో.
   *[pawn] మీ కాయ, { $step }వ గడిలో.
}
race-piece-off = { $piece ->
    [bird] { $name } పిట్ట, పట్టుబడింది.
   *[pawn] { $name } కాయ, ఇంకా ఆటలోకి రావాలి.
}
race-piece-off-you = { $piece ->
    [bird] మీ పిట్ట, పట్టుబడింది.
   *[pawn] మీ కాయ, ఇంకా ఆటలోకి రావాలి.
}
race-piece-state = { $state ->
    [finished] పండింది.
    [unmoved] గూటిలో ఉంది.
    [bonded] గట్టిలో ఉంది.
   *[safe] రక్షణలో ఉంది.
}
