race-dice-four-cowries = चार कौड़ियाँ
race-dice-six-cowries = छह कौड़ियाँ
race-dice-thayam = तायम के लंबे पासे
race-dice-pagade = पगडे के लंबे पासे
race-dice-sticks = ताब्ला की डंडियाँ

race-dayam = दायम
race-chowka = चौका
race-baara = बारा
race-duga = दुगा
race-itthige = इत्तिगे
race-entu = एंटु
race-hanneradu = हन्नेरडु
race-tabl = ताब्ल
race-dogam = दोगम
race-tigam = तिगम
race-blank = खाली
race-named-throw = { $name }, { $number }

race-throw = फेंकें
race-throw-again = फिर फेंकें!
race-pass = पास
race-bring-in = गोटी खोलें
race-move-both = दोनों साथ चलें
race-move-one = सिर्फ़ एक चलें
race-back = वापस
race-tally = दाँवों का हिसाब
race-finish-for-me = अपने आप पूरा करें
race-lift = उठाएँ
race-chip = { $count ->
    [one] { $number } चलना बाकी
   *[other] { $number } चलना बाकी, { $count } बार
}
race-move = { $piece ->
    [bird] { $number } के दाँव से चिड़िया को खाना { $from } से { $to } पर ले जाएँ।
    [pair] { $number } के दाँव से जोड़ी को खाना { $from } से { $to } पर ले जाएँ।
   *[pawn] { $number } के दाँव से गोटी को खाना { $from } से { $to } पर ले जाएँ।
}
race-gain-cut = काटें!
race-gain-finish = घर!
race-gain-bond = गट्टी
race-gain-enter = खोलें
race-gain-safe = सुरक्षित
race-gain-ladder = सीढ़ी!
race-gain-snake = साँप!

race-what-fell = { $name }, फेंकें और जो आए उसे छुएँ
race-what-fell-you = फेंकें और जो आए उसे छुएँ
race-pick = { $piece ->
    [bird] { $name }, जो चिड़िया चलनी है उसे छुएँ
   *[pawn] { $name }, जो गोटी चलनी है उसे छुएँ
}
race-pick-you = { $piece ->
    [bird] जो चिड़िया चलनी है उसे छुएँ
   *[pawn] जो गोटी चलनी है उसे छुएँ
}
race-pick-partners = { $name }, साथी की गोटियाँ चलें
race-pick-partners-you = साथी की गोटियाँ चलें
race-pick-square = जहाँ जाना है, वह खाना छुएँ
race-only-move = एक ही चाल है
race-no-move = कोई चाल नहीं। { $why }
race-end-all-finished = एक पक्ष की सारी गोटियाँ घर पहुँच गईं
race-end-both-done = कोई चिड़िया नहीं चल सकती। जिसकी ज़्यादा चिड़ियाँ घर पहुँचीं, जीत उसकी।
race-end-agreed = खिलाड़ियों ने खेल खत्म किया

race-threw = { $name } का दाँव: { $throw }।
race-throws-again = { $name } को एक और दाँव!
race-throws-again-you = आपको एक और दाँव!
race-passed = { $name } के पास कोई चाल नहीं थी। { $why }
race-passed-you = आपके पास कोई चाल नहीं थी। { $why }
race-entered = { $name } ने एक गोटी खोली।
race-entered-several = { $name } ने { $count } गोटियाँ खोलीं।
race-moved = { $piece ->
    [bird] { $name } ने चिड़िया खाना { $from } से { $to } पर चली।
    [pair] { $name } ने जोड़ी खाना { $from } से { $to } पर चली।
   *[pawn] { $name } ने गोटी खाना { $from } से { $to } पर चली।
}
race-cut = { $piece ->
    [bird] { $name } ने { $other } की चिड़िया पकड़ी!
   *[pawn] { $name } ने { $other } की गोटी काटी!
}
race-cut-you = { $piece ->
    [bird] आपने { $other } की चिड़िया पकड़ी!
   *[pawn] आपने { $other } की गोटी काटी!
}
race-cut-yours = { $piece ->
    [bird] { $name } ने आपकी चिड़िया पकड़ी!
   *[pawn] { $name } ने आपकी गोटी काटी!
}
race-first-cut = { $name } ने गोटी काट ली, अब अंदर का रास्ता खुला है।
race-first-cut-you = आपने गोटी काट ली, अब अंदर का रास्ता खुला है।
race-finished = { $count ->
    [one] { $name } की एक गोटी घर पहुँची!
   *[other] { $name } की { $count } और गोटियाँ घर पहुँचीं!
}
race-finished-you = { $count ->
    [one] आपकी एक गोटी घर पहुँची!
   *[other] आपकी { $count } और गोटियाँ घर पहुँचीं!
}
race-all-finished = { $name } की सारी गोटियाँ घर पहुँच गईं!
race-all-finished-you = आपकी सारी गोटियाँ घर पहुँच गईं!
race-bonded = { $name } ने दो गोटियाँ जोड़कर गट्टी बनाई।
race-bonded-you = आपने दो गोटियाँ जोड़कर गट्टी बनाई।
race-juda = { $name } को जुड़ा मिला: अब अकेली गोटी जोड़ी नहीं काट सकती।
race-juda-you = आपको जुड़ा मिला: अब अकेली गोटी जोड़ी नहीं काट सकती।
race-locked = { $name } की चिड़िया घर पहुँची, अब वह पक्की है।
race-locked-you = आपकी चिड़िया घर पहुँची, अब वह पक्की है।
race-skipped = { $name } की कोई चिड़िया नहीं चल सकती।
race-skipped-you = आपकी कोई चिड़िया नहीं चल सकती।
race-turn-lost = तीन बार { $number }! { $name } की बारी गई।
race-turn-lost-you = तीन बार { $number }! आपकी बारी गई।
race-climbed = { $name } को सीढ़ी मिली: { $from } से { $to }!
race-climbed-you = आपको सीढ़ी मिली: { $from } से { $to }!
race-slid = { $name } को साँप ने काटा: { $from } से { $to }।
race-slid-you = आपको साँप ने काटा: { $from } से { $to }।
race-went-to-square = { $name } की गोटी खाना { $to } पर पहुँची।
race-reached-the-top = { $name } की गोटी आखिरी खाने पर पहुँच गई!
race-reached-the-top-you = आपकी गोटी आखिरी खाने पर पहुँच गई!

race-calls = तीन पुकारें
race-calls-about = सबको पुकार का एक बटन मिलता है; जो पहले दबाए, उसी की चलती है। चाल वापस लेने से रोकने के लिए, या छुई हुई गोटी चलवाने के लिए पुकारें। एक ही बड़ा दाँव लगातार तीन बार आए, तो पहली पुकार तय करती है कि तीनों गिने जाएँ या नहीं।
race-call = { $name } की पुकार
race-call-button = पुकार
race-call-now = पुकारें! अपने कोने का बटन दबाएँ
race-shyam-4 = मूर नाक श्याम! तीन बार 4: पहली पुकार किसकी?
race-shyam-6 = मूर आर श्याम! तीन बार 6: पहली पुकार किसकी?
race-shyam-8 = मूर एंट श्याम! तीन बार 8: पहली पुकार किसकी?
race-shyam-12 = मूर हन्नेरड श्याम! तीन बार 12: पहली पुकार किसकी?
race-keep = फेंकने वाले की: दाँव रहें
race-void = किसी और की: दाँव रद्द
race-kept = { $name } ने { $number } के तीनों दाँव बचा लिए।
race-kept-you = आपने { $number } के तीनों दाँव बचा लिए।
race-struck = { $number } के तीनों दाँव रद्द हुए।
race-called-placed = { $name } की पुकार: इट्टा-मने-चित! वह चाल अब पक्की है।
race-called-touched = { $name } की पुकार: मुट्टिद-काइ-चित! वही गोटी चलनी होगी।
race-bound = जो गोटी छुई, वही चलनी होगी।

race-not-yours = वह { $name } की है।
race-cut-first = अंदर जाने से पहले एक गोटी काटें।
race-number-unusable = अभी { $number } की कोई चाल नहीं है।
race-why-resting = खेल पूरा कर चुके साथी को चार बारियाँ रुकना होता है।
race-why-blank = दाँव खाली गया।
race-why-gatti = अकेली गोटी दूसरे की गट्टी को न लाँघ सकती है, न काट सकती है।
race-why-guarded = अकेली गोटी दूसरे की जोड़ी पर नहीं आ सकती।
race-why-own-pawn = { $piece ->
    [bird] उस खाने में आपकी ही चिड़िया है।
   *[pawn] उस खाने में आपकी ही गोटी है।
}
race-why-square-full = एक खाने में आपकी दो ही गोटियाँ रह सकती हैं।
race-why-locked-bird = उस खाने में पक्की चिड़िया है।
race-why-needs-one = गोटी खोलने के लिए 1 चाहिए।
race-why-needs-one-or-five = गोटी खोलने के लिए 1 या 5 चाहिए।
race-why-needs-top = गोटी खोलने के लिए बड़ा दाँव चाहिए।
race-why-needs-tabl = पहली चाल के लिए ताब्ल चाहिए: एक डंडी चित।
race-why-overshoots = यह चाल आखिरी खाने से आगे निकल जाएगी।
race-why-needs-even = जोड़ी के लिए सम संख्या चाहिए।
race-why-same-pawn = दूसरे अंक से दूसरी गोटी चलनी होगी।
race-why-bring-out = पहले अपनी गोटी बीच से बाहर निकालें।
race-why-whole-throw = हो सके तो पूरा दाँव चलना होगा।
race-why-needs-double = जोड़ी तभी चलती है जब दोनों पासे एक जैसे हों।
race-why-needs-juda = जोड़ी जुड़ा मिलने के बाद ही साथ चलती है।
race-why-needs-leader = इस जोड़ी से आगे आपकी एक और गोटी होनी चाहिए।
race-why-cannot-bond = यहाँ गट्टी नहीं बन सकती।
race-why-bonded = गट्टी साथ ही चलती है।
race-why-finished = वह तो घर पहुँच चुकी है।
race-why-no-pair = वहाँ आपकी कोई जोड़ी नहीं है।
race-why-no-pawn = वह खेल से बाहर है।
race-why-no-number = जितना आया है, उतना ही चलें।
race-why-throw-first = पहले दाँव फेंकें।

race-seat = { $name }: घर में { $count }।
race-seat-of-goal = { $name }: { $goal } में से { $count } घर में।
race-on-square = खाना { $square }
race-not-started = शुरू नहीं हुआ
race-move-to-square = { $number } चलकर खाना { $to } पर जाएँ।
race-ladder = सीढ़ी: { $from } से { $to }।
race-snake = साँप: { $from } से { $to }।
race-tollu = टोल्लु: अभी गट्टी नहीं बनी।
race-partner = { $name } के साथी।
race-rival-behind = { $name } { $count } खाने पीछे।
race-rival-ahead = { $name } { $count } खाने आगे।
race-piece = { $piece ->
    [bird] { $name } की चिड़िया, खाना { $step } पर।
   *[pawn] { $name } की गोटी, खाना { $step } पर।
}
race-piece-you = { $piece ->
    [bird] आपकी चिड़िया, खाना { $step } पर।
   *[pawn] आपकी गोटी, खाना { $step } पर।
}
race-piece-off = { $piece ->
    [bird] { $name } की चिड़िया, पकड़ी गई।
   *[pawn] { $name } की गोटी, खुलने के इंतज़ार में।
}
race-piece-off-you = { $piece ->
    [bird] आपकी चिड़िया, पकड़ी गई।
   *[pawn] आपकी गोटी, खुलने के इंतज़ार में।
}
race-piece-state = { $state ->
    [finished] घर में।
    [unmoved] घोंसले में।
    [bonded] गट्टी में।
   *[safe] सुरक्षित।
}
