table-player = खिलाड़ी { $number }
table-computer = कंप्यूटर
table-you = आप
table-menu = मेन्यू
table-undo = चाल वापस
table-redo = वही चाल फिर से
table-hint = इशारा
table-show-again = फिर दिखाएँ
table-skip = आगे बढ़ें
table-replay = पिछली चाल फिर दिखाई जा रही है। छोड़ने के लिए छुएँ।
table-press = दबाएँ
table-paused = खेल रुका है। जारी रखने के लिए छुएँ।
table-thinking = सोच रहा है…
table-turn-of = { $name } की बारी
table-turn-of-you = आपकी बारी
table-wins = { $name } की जीत
table-wins-you = आप जीत गए!
table-win-together = { $first } और { $second } की जीत
table-draw = खेल बराबर रहा
table-place = { $place ->
    [1] पहला स्थान
    [2] दूसरा स्थान
    [3] तीसरा स्थान
   *[4] चौथा स्थान
}
table-not-that-one = निशान वाली चाल चलें
table-tap-again = पक्का करने के लिए दोबारा छुएँ
