app-name = తిన్నై
app-back = వెనక్కి
app-ok = సరే
app-undo = వెనక్కి తీసుకో
app-delete = తొలగించు
app-less = తగ్గించు: { $what }
app-more = పెంచు: { $what }
app-recovered = ఏదో పొరపాటు జరిగింది, కానీ మీ ఆటలు భద్రంగా ఉన్నాయి.
app-disk-full = ఫోను నిండిపోయింది. ఆడుకోవచ్చు, కానీ ఆట సేవ్ కావాలంటే కొంచెం చోటు ఖాళీ చేయండి.
app-cannot-save = ప్రస్తుతం సేవ్ కావడం లేదు. మీరు ఆడుకోండి, తిన్నై ప్రయత్నిస్తూనే ఉంటుంది.

file-cut-off = ఈ ఫైలు పూర్తిగా లేదు: మధ్యలోనే ఆగిపోయింది.
file-damaged = ఈ ఫైలు పాడైంది ({ $why }).
file-newer = ఇది తిన్నై కొత్త వెర్షను ఫైలు. తెరవాలంటే యాప్ అప్‌డేట్ చేయండి.
file-too-large = ఈ ఫైలు మరీ పెద్దది: ఆట 1 MB వరకు, బ్యాకప్ 100 MB వరకు ఉండొచ్చు.
file-too-many-actions = ఈ ఆట మరీ పెద్దది: 50,000 ఎత్తులు మించకూడదు.
file-unreadable = ఈ ఫైలును లేదా ఫోల్డరును ఇప్పుడు చదవడం కుదరడం లేదు.
file-left-alone = దాన్ని అలాగే ఉంచాం: { $file }
file-nothing-changed = ఏదీ మార్చలేదు.
file-save = ఈ ఫోనులో సేవ్ చేయి
file-saved = ఫైలు సేవ్ అయింది.
file-not-saved = ఫైలును అక్కడ సేవ్ చేయలేకపోయాం. స్థలం ఖాళీ చేయండి, లేదా వేరే చోటు ఎంచుకోండి.

home-play = { $game } ఆడండి
home-unfinished = కొనసాగించండి

set-up-start = మొదలుపెడదాం
set-up-how-to-play = ఎలా ఆడాలి
set-up-rules = నియమాలు
set-up-change-rules = నియమాలు మార్చు
set-up-random = చీటీ వేసి
seat-guest = అతిథి
seat-name = పేరు
seat-name-too-long = పేరులో { $most } అక్షరాల వరకు ఉండొచ్చు.
seat-level = స్థాయి
seat-adaptive = నా స్థాయికి తగ్గట్టు
seat-sow-for-me = నా బదులు పంచు
seat-real-dice = నిజమైన పాచికలు లేదా గవ్వలతో
seat-count-aloud = పైకి లెక్కపెట్టు
seat-sharers = ఇదే వైపు ఆడే ఇతరులు
seat-sharers-help = ఈ వైపు వంతులను ఒకరి తర్వాత ఒకరు ఆడతారు; గెలుపోటములు అందరివీ

play-on = ఆట కొనసాగించు
play-home = మొదటి పేజీ
play-kept = ప్రతి ఎత్తు తర్వాతా ఆట సేవ్ అవుతుంది.
play-sitting = ఎలా కూర్చున్నారు?
play-face-to-face = ఎదురెదురుగా
play-side-by-side = పక్కపక్కన
play-seats = ఆటగాళ్లను మార్చు
play-restart = మళ్లీ మొదలుపెట్టు
play-end = ఆట ముగించు
play-count = ఇక్కడితో ఆపి లెక్కపెట్టు
play-few-left = కొన్ని గింజలే మిగిలాయి. ఇక్కడితో ఆపి లెక్కపెట్టొచ్చు.
play-counted-seeds = ప్రతి ఒక్కరూ తమ కుప్పనూ తమ వరుసలో మిగిలినవాటినీ కలిపి లెక్కపెడతారు.
play-draw = డ్రా చేసుకుందాం
play-resign = { $name } ఓటమి ఒప్పుకుంటారు
play-may-take-back = { $other }, ఆ ఎత్తును { $asker } వెనక్కి తీసుకోవచ్చా?
play-allow = సరే
play-refuse = వద్దు
play-rematch = మళ్లీ ఆడదాం
play-for-places = { $players ->
    [3] రెండో స్థానం కోసం కొనసాగించండి
   *[other] రెండో, మూడో స్థానం కోసం కొనసాగించండి
}

settings-title = సెట్టింగులు
settings-language = భాష
settings-digits = తెలుగు అంకెలు
settings-at-the-table = ఆడేటప్పుడు
settings-speed = ఆట వేగం
settings-slow = నెమ్మదిగా
settings-normal = మామూలుగా
settings-fast = వేగంగా
settings-sound = శబ్దం
settings-haptics = వైబ్రేషన్
settings-haptics-off = ఫోను సెట్టింగుల్లో శబ్దం, వైబ్రేషన్ కింద Touch feedback ఆన్ చేసేవరకు వైబ్రేషన్ తెలియదు.
settings-forced = ఒకే ఎత్తు ఉంటే నా బదులు వేయి
settings-confirm = మళ్లీ నొక్కితేనే ఎత్తు ఖాయం
settings-confirm-help = చేతులు వణికేవారి కోసం
settings-bounce = రెండుసార్లు నొక్కినా ఒకటిగానే లెక్కించు
settings-bounce-help = వణికే వేలి కోసం. పలకపై అదే చోట మళ్లీ నొక్కాలంటే కాస్త ఆగండి.
settings-looks = రూపం
settings-theme-system = ఫోనులో లాగే
settings-theme-light = లేత
settings-theme-dark = ముదురు
settings-less-motion = తక్కువ కదలికలు
