sowing-seeds = { $count ->
    [one] ఒక గింజ
   *[other] { $count } గింజలు
}
sowing-choose = మీ వంతు. మీ వైపు ఒక గుంటలో గింజలు తీయండి.
sowing-again = గింజలు దక్కాయి, మళ్లీ ఆడండి.
sowing-new-round = రౌండు { $round }. మీ వైపు ఒక గుంటలో గింజలు తీయండి.
sowing-sow = గింజ వేయడానికి మెరిసే గుంట నొక్కండి, లేదా వేలు జరపండి.
sowing-relay = మెరిసే గుంటలో గింజలు తీయండి.
sowing-pat = ఖాళీ గుంట తట్టి { $count } తీసుకోండి.
sowing-claim = కాశీని పట్టడానికి ఖాళీ గుంట తట్టండి.
sowing-claimed = కాశీ పట్టారు.
sowing-other-row-empty = అవతలి వైపు గింజలు లేవు; మళ్లీ ఆడండి.
sowing-kasis-shared = కాశీని పట్టినవారు తమ వాటా తీసుకుంటారు.
sowing-sowing = పంచుతున్నారు…
sowing-endless = ఈ గింజలు తిరుగుతూనే ఉంటాయి, అందుకే వంతు ఇక్కడితో ఆగుతుంది.
sowing-round-over = ఇక ఎవరి వరుసలో గింజలు వారివే.
sowing-round-result = రౌండు { $round } అయిపోయింది: { $own } – { $other }.
sowing-round-score = రౌండు { $round } తర్వాత { $count }
sowing-finish = మిగతావి పంచేయి
sowing-count-up = లెక్కపెడదామా?
sowing-pasu = ఆవు!
sowing-took = { $count ->
    [one] ఒక గింజ దక్కింది.
   *[other] { $count } గింజలు దక్కాయి.
}

sowing-stop-nothing-beyond = ఖాళీ గుంట అవతల ఏమీ లేదు.
sowing-stop-no-relay = పక్క గుంట ఖాళీగా లేదు.
sowing-stop-last-seed-alone = చివరి గింజ ఖాళీ గుంటలో పడింది.
sowing-stop-last-seed-pasu = చివరి గింజతో ఆవు అయింది.
sowing-stop-endless = గింజలు తిరుగుతూనే ఉన్నందున ఆపేశాం.
sowing-stop-kasi = పక్క గుంట కాశీ.

sowing-not-yours = మీ వైపు గుంట ఎంచుకోండి.
sowing-closed = ఈ రౌండులో ఆ గుంట మూసి ఉంది.
sowing-empty = ఆ గుంట ఖాళీగా ఉంది.
sowing-is-kasi = అది కాశీ. అందులోంచి ఎవరూ తీయకూడదు.
sowing-follow-the-glow = ఇప్పుడు మెరిసే గుంట నొక్కండి.

sowing-pit = { $count ->
    [one] { $name } గుంట { $number }: ఒక గింజ
   *[other] { $name } గుంట { $number }: { $count } గింజలు
}
sowing-pit-you = { $count ->
    [one] మీ గుంట { $number }: ఒక గింజ
   *[other] మీ గుంట { $number }: { $count } గింజలు
}
sowing-closed-pit = { $name } గుంట { $number }: మూసి ఉంది
sowing-closed-pit-you = మీ గుంట { $number }: మూసి ఉంది
sowing-kasi-pit = { $name } వైపు కాశీ: { $seeds }
sowing-claimed-by = పట్టినవారు: { $name }.
sowing-store = { $name } కుప్ప: { $count }
sowing-store-you = మీ కుప్ప: { $count }
sowing-sowed = { $name } { $number }వ గుంటలో గింజలు పంచారు.
sowing-hint = మీ గుంట { $number } లో గింజలు తీయండి.
sowing-said-in-hand = చేతిలో { $count }.
sowing-said-next = తర్వాత, { $pit }: { $action }.
sowing-said-pasu = { $owner } గుంట { $number } లో ఆవు. { $name }: { $count }.
sowing-do-lift = గింజలు తీయి
sowing-do-drop = ఒక గింజ వేయి
sowing-do-pat = తట్టి గింజలు తీసుకో
sowing-do-claim = దీని అవతలి కాశీని పట్టండి
sowing-do-put-back = గింజలు తిరిగి పెట్టేయి
