people-title = కుటుంబం
people-add = కొత్తవారిని చేర్చు
people-edit = వివరాలు
people-save = సేవ్ చేయి
people-app-language = యాప్ భాషే
people-removed = { $name } పేరు తీసేశాం. వారి ఆటలు అలాగే ఉన్నాయి.
people-join = వీరూ వారూ ఒక్కరే…
people-join-about = { $name } ఎవరు? రెండు పేర్ల ఆటలనూ కలిపి లెక్కిస్తాం.
people-also = ఇవి కూడా వీరి లెక్కలోనే
people-separate = { $name }: విడిగా లెక్కించు

portrait-elephant = ఏనుగు
portrait-peacock = నెమలి
portrait-parrot = చిలక
portrait-tiger = పులి
portrait-cow = ఆవు
portrait-owl = గుడ్లగూబ
portrait-fish = చేప
portrait-butterfly = సీతాకోకచిలుక
portrait-lotus = తామర
portrait-mango = మామిడిపండు
portrait-lamp = దీపం
portrait-sun = సూర్యుడు

stats-finished = { $count ->
    [one] { $count } ఆట పూర్తయింది
   *[other] { $count } ఆటలు పూర్తయ్యాయి
}
stats-none = ఆటగాళ్ల పేర్లు పెట్టి ఒక ఆట పూర్తి చేస్తే, అందరి రికార్డూ ఇక్కడ కనిపిస్తుంది.
stats-wins-of = { $games }లో { $wins } గెలిచారు
stats-today = ఈ రోజు: { $games }లో { $wins } గెలిచారు
stats-rating = రేటింగ్ { $rating }
stats-about-rating = ఐదు ఆటల తర్వాత రేటింగ్ కనిపిస్తుంది. రేటింగ్ 1000తో మొదలవుతుంది. గెలిస్తే పెరుగుతుంది, ఓడితే తగ్గుతుంది. ఎవరైనా సలహా తీసుకున్నా, ఎత్తు వెనక్కి తీసుకున్నా మారదు.
stats-computer = కంప్యూటర్ ({ $level })
stats-by-game = ఆటల వారీగా
stats-head-to-head = ముఖాముఖి
stats-played = ఆడినవి
stats-won = గెలిచినవి
stats-lost = ఓడినవి
stats-helped = సాయంతో

gathering-title = ఈ రోజు స్కోర్లు
gathering-next = తర్వాత ఆడేవారు
gathering-play = కూర్చోండి, ఆడదాం
gathering-who = ఎవరెవరు ఉన్నారు?

shelf-title = మన ఆటలు
shelf-unfinished = పూర్తికానివి
shelf-finished = పూర్తయినవి
shelf-empty = ఇక్కడ ఇంకా ఆటలేవీ లేవు.
shelf-newer = కొత్తవి
shelf-older = పాతవి
shelf-just-now = ఇప్పుడే
shelf-hours-ago = { $count ->
    [one] { $count } గంట క్రితం
   *[other] { $count } గంటల క్రితం
}
shelf-days-ago = { $count ->
    [one] { $count } రోజు క్రితం
   *[other] { $count } రోజుల క్రితం
}
shelf-helped = సలహాలతో, లేదా ఎత్తు వెనక్కి తీసుకుని
shelf-share-picture = ఫొటో పంపు
shelf-share-file = ఆటను పంపు
shelf-cannot-share = ఫైలు తయారు కాలేదు. ఫోను నిండిపోయి ఉండొచ్చు.
shelf-deleted = ఆటను తొలగించాం.

bin-title = తొలగించిన ఆటలు
bin-about = ఆటను తిరిగి తేవాలంటే దాన్ని నొక్కండి. చివరగా తొలగించిన { $games } ఆటలు ఇక్కడ ఉంటాయి.
bin-empty = అన్నీ శాశ్వతంగా తొలగించు

replay-run = నడుపు
replay-pause = ఆపు

backup-title = బ్యాకప్
backup-about = మీ ఆటలు, మనవాళ్ల వివరాలు, నియమాలు, సెట్టింగులు అన్నీ ఒకే ఫైలులో ఉంటాయి. దాన్ని భద్రంగా దాచుకోండి, లేదా కొత్త ఫోనుకు పంపండి.
backup-voices = రికార్డు చేసిన గొంతులు కూడా
backup-make = బ్యాకప్ చేయి
backup-about-restoring = బ్యాకప్ గానీ, ఎవరైనా పంపిన ఆట గానీ తెరిస్తే ఇక్కడున్నవాటితో కలుస్తుంది. ఏదీ పోదు.
backup-restore = ఫైలు తెరువు
backup-working = ఒక్క క్షణం…
backup-no-room = ఫోను నిండిపోయింది. కొంచెం చోటు ఖాళీ చేసి, బ్యాకప్ మళ్లీ తెరవండి.
backup-restored = { $count ->
    [0] తిరిగి తెచ్చాం. ఆటలన్నీ ముందే ఇక్కడ ఉన్నాయి.
    [one] తిరిగి తెచ్చాం. { $count } ఆట చేరింది.
   *[other] తిరిగి తెచ్చాం. { $count } ఆటలు చేరాయి.
}

dice-title = పాచికలు మాత్రమే
dice-about = మీ సొంత పటం మీద ఆడుకోవడానికి.
tally-title = ఇప్పటిదాకా పడిన పందేలు
tally-fair = పడే అవకాశం: { $percent }%
tally-seat = { $name }: { $count } ({ $percent }%)

about-title = తిన్నై గురించి
about-name = తిన్నై అంటే ఇంటిల్లిపాదీ కూర్చుని ఆడుకునే అరుగు, మన తిన్నె.
about-privacy = గోప్యత
about-privacy-text = ప్రకటనలు లేవు, ఖాతాలు లేవు, ట్రాకింగ్ లేదు. మీరు ఎవరికైనా పంపితే లేదా వేరే ఫోన్లతో ఆడితే తప్ప, మీ ఆటలు, పేర్లు ఈ ఫోనులోనే ఉంటాయి. ఫోను బ్యాకప్ వాడితే అందులోనూ ఉంటాయి.
about-translations = ఈ అనువాదాలను ఒక లాంగ్వేజ్ మోడల్ రాసింది, తప్పులు ఉండొచ్చు. సరిచేయాలంటే, మీరు తిన్నై తీసుకున్న పేజీలోని చిరునామాకు రాయండి.
about-licences = ఇతరుల పనికి లైసెన్సులు
about-version = వెర్షన్ { $version }. MIT లేదా Apache 2.0 లైసెన్సు కింద స్వేచ్ఛా సాఫ్ట్‌వేర్.
