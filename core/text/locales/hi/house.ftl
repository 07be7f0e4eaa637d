house-title = घर के नियम
house-usual = आम नियम
house-named = दूसरे घरों में खेलने के तरीके
house-ask = आपके घर में कैसे खेलते हैं?
house-none = हर घर का अपना तरीका होता है। एक खेल चुनें और तिण्णै को बताएँ कि आप कैसे खेलते हैं।
house-code = किसी और का कोड
house-paste = पेस्ट करें
house-read = कोड पढ़ें
house-edit = बदलें
house-share = शेयर करें
house-delete = मिटाएँ
house-deleted = “{ $name }” को मिटा दिया।
house-undo = वापस लाएँ
house-known-small-children = छोटे बच्चों के लिए
house-known-fifty-seeds = कुल पचास बीज
house-known-widely-played = एक बारी में कई छलाँगों वाला
house-known-parallel-tracks = एक ही दिशा के रास्ते
house-known-seven-pits = सात गड्ढे
house-known-twelve-seeds = बारह बीज
house-known-pasu-pandi = पसु पांडी, आखिर तक
house-known-small-kasi = छोटी काशी
house-known-saada = सादा
house-known-daadi-diagonals = तिरछी लकीरों वाली दाड़ी
house-known-ashta-chamma = अष्टा चम्मा
house-known-small-thayam = छोटा तायम
house-known-thayam-six = छह गोटियों का तायम
house-known-youngest = { house-known-small-children }
house-known-quick = झटपट
house-minutes = करीब { $minutes } मिनट
house-long = यह लंबा खेल है: आम तौर पर करीब { $minutes } मिनट लगते हैं। रोककर किसी और दिन आगे खेल सकते हैं।

house-question = सवाल { $number } / { $count }
house-film = बिसात पर इस नियम की झलक
house-done = हो गया
house-change = { $rule }: { $value }
house-more = और नियम
house-name = इन नियमों को नाम दें
house-our = हमारा खेल: { $game }
house-name-long = नाम में { $limit } अक्षर तक हो सकते हैं।
house-keep = ये नियम रखें
house-kept = “{ $name }” को सेव कर लिया।
house-begun = जो खेल शुरू हो चुके हैं, उनके नियम वही रहेंगे।

house-fair = क्या मौका बराबर है?
house-fair-playing = कंप्यूटर दोनों तरफ़ से खेल रहा है…
house-fair-stop = रोकें
house-fair-played = { $count ->
    [one] कंप्यूटर ने अपने ही साथ { $count } खेल खेला।
   *[other] कंप्यूटर ने अपने ही साथ { $count } खेल खेले।
}
house-fair-share = { $side }: { $percent }%
house-side-place = { $place ->
    [1] पहला खिलाड़ी
    [2] दूसरा खिलाड़ी
    [3] तीसरा खिलाड़ी
   *[4] चौथा खिलाड़ी
}
house-side-draws = बराबरी
house-fair-length = { $count ->
    [one] खेल आम तौर पर { $count } बारी तक चलता है।
   *[other] खेल आम तौर पर करीब { $count } बारियों तक चलता है।
}
house-fair-even = सबके पास जीतने का अच्छा मौका है।
house-fair-uneven = इन नियमों से एक पक्ष को फ़ायदा है।
house-fair-drawn = ज़्यादातर खेल बराबरी पर छूटते हैं।
house-fair-help-goats = बकरियों की मदद के लिए बकरियाँ बढ़ाएँ, या बाघों को ज़्यादा मारने पर ही जीतने दें।
house-fair-help-tigers = बाघों की मदद के लिए बकरियाँ घटाएँ, या बाघों को कम मारने पर जीतने दें।
house-unanswered = ध्यान दें: पहला खिलाड़ी दूसरे की बारी आने से पहले ही दौर जीत सकता है।

house-qr = दूसरे फ़ोन का कैमरा इस पर लाएँ। उसमें तिण्णै ऐप चाहिए, नेटवर्क नहीं।
house-send = भेजें
house-copy = कोड कॉपी करें
house-copied = कॉपी हो गया।
house-message-to-paste =
    तिण्णै ऐप के लिए { $game } के हमारे नियम। यह पूरा संदेश कॉपी करें, तिण्णै में “{ house-title }” खोलें और “{ house-paste }” दबाएँ।
    { $link }
    या यह कोड लिखें: { $code }
house-message =
    तिण्णै ऐप के लिए { $game } के हमारे नियम: { $link }
    या यह कोड लिखें: { $code }
house-received = { $game }: घर के नियम
house-code-missing = इसमें घर के नियमों का कोई कोड नहीं है। कोड THN से शुरू होता है।
house-code-mistyped = यह कोड गलत या अधूरा है। जाँच लें, या फिर से मँगवाएँ।
house-code-newer = इस कोड के लिए तिण्णै का नया वर्ज़न चाहिए।
house-code-impossible = उस कोड में दो ऐसे नियम हैं जो साथ नहीं चल सकते: “{ $rule }” और “{ $other }”।
house-code-long = यह बहुत लंबा है। सिर्फ़ कोड पेस्ट करें।
