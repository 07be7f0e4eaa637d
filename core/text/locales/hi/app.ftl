app-name = तिण्णै
app-back = वापस
app-ok = ठीक है
app-undo = वापस लाएँ
app-delete = मिटाएँ
app-less = कम: { $what }
app-more = ज़्यादा: { $what }
app-recovered = कुछ गड़बड़ हुई, पर आपके खेल सुरक्षित हैं।
app-disk-full = फ़ोन भर गया है। खेल जारी रख सकते हैं, पर उसे सेव करने के लिए थोड़ी जगह खाली करें।
app-cannot-save = अभी सेव नहीं हो पा रहा। आप खेलते रहें, कोशिश जारी रहेगी।

file-cut-off = यह फ़ाइल अधूरी है: बीच में ही खत्म हो जाती है।
file-damaged = यह फ़ाइल खराब है ({ $why })।
file-newer = यह फ़ाइल तिण्णै के नए वर्ज़न की है। खोलने के लिए ऐप अपडेट करें।
file-too-large = यह फ़ाइल बहुत बड़ी है: खेल 1 MB तक और बैकअप 100 MB तक हो सकता है।
file-too-many-actions = यह खेल बहुत लंबा है: सीमा 50,000 चालों की है।
file-unreadable = यह फ़ाइल या फ़ोल्डर अभी पढ़ा नहीं जा सकता।
file-left-alone = इसे जैसा था वैसा ही छोड़ दिया है: { $file }
file-nothing-changed = कुछ नहीं बदला गया।
file-save = इस फ़ोन में सेव करें
file-saved = फ़ाइल सेव हो गई।
file-not-saved = फ़ाइल वहाँ सेव नहीं हो सकी। जगह खाली करें, या कोई और जगह चुनें।

home-play = { $game } खेलें
home-unfinished = आगे खेलें

set-up-start = शुरू करें
set-up-how-to-play = कैसे खेलें
set-up-rules = नियम
set-up-change-rules = नियम बदलें
set-up-random = टॉस से
seat-guest = मेहमान
seat-name = नाम
seat-name-too-long = नाम में { $most } अक्षर तक हो सकते हैं।
seat-level = स्तर
seat-adaptive = मेरे स्तर के हिसाब से
seat-sow-for-me = मेरे बीज अपने आप बँटें
seat-real-dice = असली पासे या कौड़ियाँ फेंकें
seat-count-aloud = बोलकर गिनें
seat-sharers = इसी तरफ़ खेलने वाले और लोग
seat-sharers-help = इस तरफ़ की बारियाँ आप एक-एक करके खेलते हैं; हार-जीत सबकी साथ होती है

play-on = खेलते रहें
play-home = होम
play-kept = हर चाल के बाद खेल सेव होता है।
play-sitting = आप कैसे बैठे हैं?
play-face-to-face = आमने-सामने
play-side-by-side = अगल-बगल
play-seats = खिलाड़ी बदलें
play-restart = फिर से शुरू करें
play-end = खेल खत्म करें
play-count = अभी रुककर गिनें
play-few-left = कुछ ही बीज बचे हैं। यहीं रुककर गिन सकते हैं।
play-counted-seeds = हर खिलाड़ी अपना भंडार और अपनी कतार में बचे बीज, दोनों गिनता है।
play-draw = बराबरी मान लें
play-resign = { $name }: हार मानें
play-may-take-back = { $other }, क्या { $asker } को वह चाल वापस लेने दें?
play-allow = हाँ
play-refuse = नहीं
play-rematch = फिर खेलें
play-for-places = { $players ->
    [3] दूसरे स्थान के लिए आगे खेलें
   *[other] दूसरे और तीसरे स्थान के लिए आगे खेलें
}

settings-title = सेटिंग
settings-language = भाषा
settings-digits = देवनागरी अंक
settings-at-the-table = खेलते समय
settings-speed = खेल की रफ़्तार
settings-slow = धीमी
settings-normal = सामान्य
settings-fast = तेज़
settings-sound = आवाज़
settings-haptics = वाइब्रेशन
settings-haptics-off = फ़ोन की सेटिंग में आवाज़ और वाइब्रेशन के नीचे Touch feedback चालू करने तक वाइब्रेशन नहीं होगा।
settings-forced = एक ही चाल हो तो अपने आप चले
settings-confirm = चाल पक्की करने के लिए दोबारा छुएँ
settings-confirm-help = काँपते हाथों के लिए
settings-bounce = दोहरे स्पर्श को एक ही गिनें
settings-bounce-help = काँपती उँगली के लिए। बोर्ड पर उसी जगह दोबारा छूना हो तो पल भर रुकें।
settings-looks = रंग-रूप
settings-theme-system = फ़ोन जैसा
settings-theme-light = हल्का
settings-theme-dark = गहरा
settings-less-motion = कम हलचल
