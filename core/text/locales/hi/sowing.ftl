sowing-seeds = { $count } बीज
sowing-choose = आपकी बारी। अपने किसी गड्ढे से बीज उठाएँ।
sowing-again = आपने बीज जीते, फिर चलें।
sowing-new-round = दौर { $round }। अपने किसी गड्ढे से बीज उठाएँ।
sowing-sow = बीज डालें: चमकता गड्ढा छुएँ, या उस पर उँगली फेरें।
sowing-relay = चमकते गड्ढे से बीज उठाएँ।
sowing-pat = खाली गड्ढा थपककर { $count } बीज लें।
sowing-claim = काशी पर दावा करने के लिए खाली गड्ढा थपकें।
sowing-claimed = काशी पर दावा किया।
sowing-other-row-empty = दूसरी तरफ़ बीज नहीं हैं; फिर चलें।
sowing-kasis-shared = काशी पर दावा करने वाले अपना हिस्सा लेते हैं।
sowing-sowing = बीज बँट रहे हैं…
sowing-endless = ये बीज घूमते ही रहेंगे, इसलिए बारी यहीं खत्म।
sowing-round-over = अब सब अपनी तरफ़ के बचे बीज ले लें।
sowing-round-result = दौर { $round } पूरा हुआ: { $own } – { $other }।
sowing-round-score = दौर { $round } के बाद { $count }
sowing-finish = अपने आप पूरा करें
sowing-count-up = गिन लें?
sowing-pasu = गाय!
sowing-took = { $count ->
    [one] { $count } बीज जीता।
   *[other] { $count } बीज जीते।
}

sowing-stop-nothing-beyond = खाली गड्ढे के आगे कुछ नहीं था।
sowing-stop-no-relay = अगला गड्ढा खाली नहीं था।
sowing-stop-last-seed-alone = आखिरी बीज खाली गड्ढे में गिरा।
sowing-stop-last-seed-pasu = आखिरी बीज से गाय बनी।
sowing-stop-endless = खत्म न होने वाली चाल रोक दी गई।
sowing-stop-kasi = अगला गड्ढा काशी था।

sowing-not-yours = अपनी कतार के गड्ढे से उठाएँ।
sowing-closed = वह गड्ढा इस दौर में बंद है।
sowing-empty = वह गड्ढा खाली है।
sowing-is-kasi = वह काशी है। उससे कोई नहीं उठाता।
sowing-follow-the-glow = अब चमकता गड्ढा छुएँ।

sowing-pit = { $name } का गड्ढा { $number }: { $count } बीज
sowing-pit-you = आपका गड्ढा { $number }: { $count } बीज
sowing-closed-pit = { $name } का गड्ढा { $number }: बंद
sowing-closed-pit-you = आपका गड्ढा { $number }: बंद
sowing-kasi-pit = { $name } की तरफ़ की काशी: { $seeds }
sowing-claimed-by = { $name } का दावा है।
sowing-store = { $name } का भंडार: { $count }
sowing-store-you = आपका भंडार: { $count }
sowing-sowed = { $name } ने गड्ढा { $number } के बीज बाँटे।
sowing-hint = अपने गड्ढे { $number } से बीज उठाएँ।
sowing-said-in-hand = हाथ में { $count }।
sowing-said-next = आगे, { $pit }: { $action }।
sowing-said-pasu = { $owner } के गड्ढे { $number } में गाय: { $name } को { $count }।
sowing-do-lift = बीज उठाएँ
sowing-do-drop = एक बीज डालें
sowing-do-pat = थपककर बीज लें
sowing-do-claim = इसके आगे की काशी पर दावा करें
sowing-do-put-back = बीज वापस रखें
