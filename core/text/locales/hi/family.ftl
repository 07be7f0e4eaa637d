people-title = परिवार
people-add = किसी को जोड़ें
people-edit = प्रोफ़ाइल
people-save = सेव करें
people-app-language = ऐप की भाषा
people-removed = { $name } को हटा दिया गया। उनके खेल रखे हुए हैं।
people-join = ये वही हैं जो…
people-join-about = { $name } कौन हैं? दोनों नामों के खेल साथ गिने जाएँगे।
people-also = ये भी इन्हीं में गिने गए हैं
people-separate = { $name } को अलग गिनें

portrait-elephant = हाथी
portrait-peacock = मोर
portrait-parrot = तोता
portrait-tiger = बाघ
portrait-cow = गाय
portrait-owl = उल्लू
portrait-fish = मछली
portrait-butterfly = तितली
portrait-lotus = कमल
portrait-mango = आम
portrait-lamp = दीया
portrait-sun = सूरज

stats-finished = { $count ->
    [one] { $count } खेल पूरा हुआ
   *[other] { $count } खेल पूरे हुए
}
stats-none = खिलाड़ियों के नाम डालकर एक खेल पूरा करें, फिर सबका रिकॉर्ड यहाँ दिखेगा।
stats-wins-of = { $games } में से { $wins } में जीत
stats-today = आज: { $games } में से { $wins } में जीत
stats-rating = रेटिंग { $rating }
stats-about-rating = पाँच खेलों के बाद रेटिंग दिखती है। रेटिंग 1000 से शुरू होती है। जीतने पर बढ़ती है, हारने पर घटती है। किसी ने इशारा लिया हो या चाल वापस ली हो, तो नहीं बदलती।
stats-computer = कंप्यूटर ({ $level })
stats-by-game = हर खेल में
stats-head-to-head = आमने-सामने
stats-played = खेले
stats-won = जीते
stats-lost = हारे
stats-helped = मदद से

gathering-title = आज का स्कोर
gathering-next = अगले खिलाड़ी
gathering-play = खेलने बैठें
gathering-who = कौन-कौन आया है?

shelf-title = हमारे खेल
shelf-unfinished = अधूरे
shelf-finished = पूरे
shelf-empty = यहाँ अभी कोई खेल नहीं है।
shelf-newer = नए
shelf-older = पुराने
shelf-just-now = अभी-अभी
shelf-hours-ago = { $count ->
    [one] { $count } घंटा पहले
   *[other] { $count } घंटे पहले
}
shelf-days-ago = { $count } दिन पहले
shelf-helped = इशारा या चाल वापस लेकर
shelf-share-picture = तस्वीर भेजें
shelf-share-file = खेल भेजें
shelf-cannot-share = फ़ाइल नहीं बन पाई। शायद फ़ोन भर गया है।
shelf-deleted = खेल मिटा दिया गया।

bin-title = मिटाए हुए खेल
bin-about = खेल वापस लाने के लिए उसे छुएँ। सबसे बाद में मिटाए गए { $games } खेल यहाँ रखे जाते हैं।
bin-empty = सब हमेशा के लिए मिटाएँ

replay-run = चलाएँ
replay-pause = रोकें

backup-title = बैकअप
backup-about = आपके खेल, लोग, नियम और सेटिंग, सब एक फ़ाइल में। इसे सँभालकर रखें, या नए फ़ोन पर भेजें।
backup-voices = रिकॉर्ड की हुई आवाज़ें भी रखें
backup-make = बैकअप बनाएँ
backup-about-restoring = बैकअप या किसी का भेजा खेल खोलने पर वह यहाँ जुड़ जाता है। कुछ मिटता नहीं।
backup-restore = फ़ाइल खोलें
backup-working = एक पल…
backup-no-room = फ़ोन भर गया है। थोड़ी जगह खाली करके बैकअप फिर खोलें।
backup-restored = { $count ->
    [0] बैकअप आ गया। सारे खेल पहले से यहाँ थे।
    [one] बैकअप आ गया। { $count } खेल जुड़ा।
   *[other] बैकअप आ गया। { $count } खेल जुड़े।
}

dice-title = सिर्फ़ पासे
dice-about = अपनी बिसात पर खेलने के लिए।
tally-title = अब तक के दाँव
tally-fair = सामान्य संभावना: { $percent }%
tally-seat = { $name }: { $count } ({ $percent }%)

about-title = तिण्णै के बारे में
about-name = तिण्णै यानी घर के आगे का चबूतरा, जहाँ परिवार बैठकर खेलता है।
about-privacy = निजता
about-privacy-text = न विज्ञापन, न खाता, न ट्रैकिंग। जब तक आप खुद न भेजें या दूसरे फ़ोन के साथ न खेलें, आपके खेल और नाम इसी फ़ोन में रहते हैं, और फ़ोन का बैकअप चालू हो तो उसमें भी।
about-translations = अनुवाद एक AI भाषा मॉडल ने लिखे हैं, इनमें गलतियाँ हो सकती हैं। सुधार बताने के लिए उस पेज पर दिए पते पर लिखें जहाँ से आपने यह ऐप लिया।
about-licences = दूसरों के काम के लाइसेंस
about-version = वर्ज़न { $version }। MIT या Apache 2.0 लाइसेंस वाला मुक्त सॉफ़्टवेयर।
