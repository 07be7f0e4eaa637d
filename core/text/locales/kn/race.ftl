race-dice-four-cowries = ನಾಲ್ಕು ಕವಡೆ
race-dice-six-cowries = ಆರು ಕವಡೆ
race-dice-thayam = ತಾಯಂ ದಾಳ
race-dice-pagade = ಪಗಡೆ ದಾಳ
race-dice-sticks = ತಾಬ್ಲಾ ಕಡ್ಡಿಗಳು

race-dayam = ದಾಯಂ
race-chowka = ಚೌಕ
race-baara = ಬಾರ
race-duga = ದುಗ
race-itthige = ಇತ್ತಿಗೆ
race-entu = ಎಂಟು
race-hanneradu = ಹನ್ನೆರಡು
race-tabl = ತಾಬ್ಲ್
race-dogam = ದೋಗಂ
race-tigam = ತಿಗಂ
race-blank = ಖಾಲಿ
race-named-throw = { $name }, { $number }

race-throw = ಗರ ಹಾಕಿ
race-throw-again = ಮತ್ತೆ ಹಾಕಿ!
race-pass = ಪಾಸ್
race-bring-in = ಕಾಯಿ ಒಳಗೆ ತನ್ನಿ
race-move-both = ಎರಡನ್ನೂ ಒಟ್ಟಿಗೆ ನಡೆಸಿ
race-move-one = ಒಂದನ್ನು ಮಾತ್ರ ನಡೆಸಿ
race-back = ಹಿಂದೆ
race-tally = ಗರಗಳ ಲೆಕ್ಕ
race-finish-for-me = ನನ್ನ ಬದಲು ಮುಗಿಸಿ
race-lift = ಎತ್ತಿಕೊಳ್ಳಿ
race-chip = { $count ->
    [one] ನಡೆಸಲು { $number } ಬಾಕಿ
   *[other] ನಡೆಸಲು { $number } ಬಾಕಿ, { $count } ಸಲ
}
race-move = { $piece ->
    [bird] ಗರ { $number } ಬಳಸಿ ಹಕ್ಕಿಯನ್ನು { $from }ನೇ ಮನೆಯಿಂದ { $to }ನೇ ಮನೆಗೆ ನಡೆಸಿ.
    [pair] ಗರ { $number } ಬಳಸಿ ಜೋಡಿಯನ್ನು { $from }ನೇ ಮನೆಯಿಂದ { $to }ನೇ ಮನೆಗೆ ನಡೆಸಿ.
   *[pawn] ಗರ { $number } ಬಳಸಿ ಕಾಯಿಯನ್ನು { $from }ನೇ ಮನೆಯಿಂದ { $to }ನೇ ಮನೆಗೆ ನಡೆಸಿ.
}
race-gain-cut = ಹೊಡೆತ!
race-gain-finish = ಹಣ್ಣು!
race-gain-bond = ಗಟ್ಟಿ
race-gain-enter = ಇಳಿಸಿ
race-gain-safe = ಘಟ್ಟ
race-gain-ladder = ಏಣಿ!
race-gain-snake = ಹಾವು!

race-what-fell = { $name }, ಗರ ಹಾಕಿ, ಬಿದ್ದದ್ದನ್ನು ಒತ್ತಿ
race-what-fell-you = ಗರ ಹಾಕಿ, ಬಿದ್ದದ್ದನ್ನು ಒತ್ತಿ
race-pick = { $piece ->
    [bird] { $name }, ನಡೆಸಬೇಕಾದ ಹಕ್ಕಿಯನ್ನು ಒತ್ತಿ
   *[pawn] { $name }, ನಡೆಸಬೇಕಾದ ಕಾಯಿಯನ್ನು ಒತ್ತಿ
}
race-pick-you = { $piece ->
    [bird] ನಡೆಸಬೇಕಾದ ಹಕ್ಕಿಯನ್ನು ಒತ್ತಿ
   *[pawn] ನಡೆಸಬೇಕಾದ ಕಾಯಿಯನ್ನು ಒತ್ತಿ
}
race-pick-partners = { $name }, ಜೊತೆಗಾರರ ಕಾಯಿ ನಡೆಸಿ
race-pick-partners-you = ಜೊತೆಗಾರರ ಕಾಯಿ ನಡೆಸಿ
race-pick-square = ಹೋಗಬೇಕಾದ ಮನೆ ಒತ್ತಿ
race-only-move = ಒಂದೇ ನಡೆ ಇದೆ
race-no-move = ನಡೆ ಇಲ್ಲ. { $why }
race-end-all-finished = ಒಂದು ಕಡೆಯವರ ಕಾಯಿಗಳೆಲ್ಲ ಹಣ್ಣಾದವು
race-end-both-done = ಯಾವ ಹಕ್ಕಿಗೂ ನಡೆ ಇಲ್ಲ. ಹೆಚ್ಚು ಹಕ್ಕಿ ಹಣ್ಣಾದವರಿಗೆ ಗೆಲುವು.
race-end-agreed = ಆಟಗಾರರು ಆಟ ಮುಗಿಸಿದರು

race-threw = { $name }: { $throw } ಬಿತ್ತು.
race-throws-again = { $name }: ಇನ್ನೊಂದು ಗರ!
race-throws-again-you = ನಿಮಗೆ ಇನ್ನೊಂದು ಗರ!
race-passed = { $name }: ನಡೆ ಇರಲಿಲ್ಲ. { $why }
race-passed-you = ನಿಮಗೆ ನಡೆ ಇರಲಿಲ್ಲ. { $why }
race-entered = { $name } ಅವರ ಕಾಯಿ ಆಟಕ್ಕೆ ಇಳಿಯಿತು.
race-entered-several = { $name } ಅವರ { $count } ಕಾಯಿಗಳು ಆಟಕ್ಕೆ ಇಳಿದವು.
race-moved = { $piece ->
    [bird] { $name } ಅವರ ಹಕ್ಕಿ { $from }ನೇ ಮನೆಯಿಂದ { $to }ನೇ ಮನೆಗೆ ಹೋಯಿತು.
    [pair] { $name } ಅವರ ಜೋಡಿ { $from }ನೇ ಮನೆಯಿಂದ { $to }ನೇ ಮನೆಗೆ ಹೋಯಿತು.
   *[pawn] { $name } ಅವರ ಕಾಯಿ { $from }ನೇ ಮನೆಯಿಂದ { $to }ನೇ ಮನೆಗೆ ಹೋಯಿತು.
}
race-cut = { $piece ->
    [bird] { $name } ಅವರ ಹಕ್ಕಿ { $other } ಅವರ ಹಕ್ಕಿಯನ್ನು ಹೊಡೆಯಿತು!
   *[pawn] { $name } ಅವರ ಕಾಯಿ { $other } ಅವರ ಕಾಯಿಯನ್ನು ಹೊಡೆಯಿತು!
}
race-cut-you = { $piece ->
    [bird] ನಿಮ್ಮ ಹಕ್ಕಿ { $other } ಅವರ ಹಕ್ಕಿಯನ್ನು ಹೊಡೆಯಿತು!
   *[pawn] ನಿಮ್ಮ ಕಾಯಿ { $other } ಅವರ ಕಾಯಿಯನ್ನು ಹೊಡೆಯಿತು!
}
race-cut-yours = { $piece ->
    [bird] { $name } ಅವರ ಹಕ್ಕಿ ನಿಮ್ಮ ಹಕ್ಕಿಯನ್ನು ಹೊಡೆಯಿತು!
   *[pawn] { $name } ಅವರ ಕಾಯಿ ನಿಮ್ಮ ಕಾಯಿಯನ್ನು ಹೊಡೆಯಿತು!
}
race-first-cut = { $name }: ಹೊಡೆತ ಆಯಿತು, ಇನ್ನು ಒಳಗೆ ಹೋಗಬಹುದು.
race-first-cut-you = ಹೊಡೆತ ಆಯಿತು, ಇನ್ನು ನೀವು ಒಳಗೆ ಹೋಗಬಹುದು.
race-finished = { $count ->
    [one] { $name } ಅವರ ಕಾಯಿ ಹಣ್ಣಾಯಿತು!
   *[other] { $name }: ಇನ್ನೂ { $count } ಕಾಯಿಗಳು ಹಣ್ಣಾದವು!
}
race-finished-you = { $count ->
    [one] ನಿಮ್ಮ ಕಾಯಿ ಹಣ್ಣಾಯಿತು!
   *[other] ನಿಮ್ಮ ಇನ್ನೂ { $count } ಕಾಯಿಗಳು ಹಣ್ಣಾದವು!
}
race-all-finished = { $name } ಅವರ ಕಾಯಿಗಳೆಲ್ಲ ಹಣ್ಣಾದವು!
race-all-finished-you = ನಿಮ್ಮ ಕಾಯಿಗಳೆಲ್ಲ ಹಣ್ಣಾದವು!
race-bonded = { $name }: ಎರಡು ಕಾಯಿ ಕೂಡಿ ಗಟ್ಟಿಯಾಯಿತು.
race-bonded-you = ನಿಮ್ಮ ಎರಡು ಕಾಯಿ ಕೂಡಿ ಗಟ್ಟಿಯಾಯಿತು.
race-juda = { $name }: ಜುಡಾ ಸಿಕ್ಕಿತು, ಇನ್ನು ಒಂಟಿ ಕಾಯಿ ಜೋಡಿಯನ್ನು ಹೊಡೆಯಲಾರದು.
race-juda-you = ನಿಮಗೆ ಜುಡಾ ಸಿಕ್ಕಿತು, ಇನ್ನು ಒಂಟಿ ಕಾಯಿ ಜೋಡಿಯನ್ನು ಹೊಡೆಯಲಾರದು.
race-locked = { $name } ಅವರ ಹಕ್ಕಿ ಹಣ್ಣಾಯಿತು, ಇನ್ನು ಅದು ಭದ್ರ.
race-locked-you = ನಿಮ್ಮ ಹಕ್ಕಿ ಹಣ್ಣಾಯಿತು, ಇನ್ನು ಅದು ಭದ್ರ.
race-skipped = { $name }: ಯಾವ ಹಕ್ಕಿಗೂ ನಡೆ ಇಲ್ಲ.
race-skipped-you = ನಿಮ್ಮ ಯಾವ ಹಕ್ಕಿಗೂ ನಡೆ ಇಲ್ಲ.
race-turn-lost = ಮೂರು ಸಲ { $number }! { $name } ಅವರ ಸರದಿ ಹೋಯಿತು.
race-turn-lost-you = ಮೂರು ಸಲ { $number }! ನಿಮ್ಮ ಸರದಿ ಹೋಯಿತು.
race-climbed = { $name } ಏಣಿ ಹತ್ತಿದರು: { $from } ರಿಂದ { $to }!
race-climbed-you = ನೀವು ಏಣಿ ಹತ್ತಿದಿರಿ: { $from } ರಿಂದ { $to }!
race-slid = { $name } ಹಾವಿನಿಂದ ಇಳಿದರು: { $from } ರಿಂದ { $to }.
race-slid-you = ನೀವು ಹಾವಿನಿಂದ ಇಳಿದಿರಿ: { $from } ರಿಂದ { $to }.
race-went-to-square = { $name } { $to }ನೇ ಮನೆಗೆ ಬಂದರು.
race-reached-the-top = { $name } ಕೊನೆಯ ಮನೆ ತಲುಪಿದರು!
race-reached-the-top-you = ನೀವು ಕೊನೆಯ ಮನೆ ತಲುಪಿದಿರಿ!

race-calls = ಮೂರು ಕೂಗುಗಳು
race-calls-about = ಎಲ್ಲರಿಗೂ ಒಂದೊಂದು ಕೂಗುವ ಬಟನ್ ಇರುತ್ತದೆ; ಮೊದಲು ಒತ್ತಿದವರ ಮಾತೇ ನಡೆಯುತ್ತದೆ. ನಡೆ ಹಿಂಪಡೆಯದಂತೆ ತಡೆಯಲು, ಅಥವಾ ಮುಟ್ಟಿದ ಕಾಯಿಯನ್ನೇ ನಡೆಸುವಂತೆ ಮಾಡಲು ಕೂಗಿ. ಒಂದೇ ದೊಡ್ಡ ಗರ ಸತತ ಮೂರು ಸಲ ಬಿದ್ದರೆ, ಅವು ಲೆಕ್ಕಕ್ಕೆ ಉಂಟೋ ಇಲ್ಲವೋ ಎಂದು ಮೊದಲ ಕೂಗು ತೀರ್ಮಾನಿಸುತ್ತದೆ.
race-call = { $name } ಅವರ ಕೂಗು
race-call-button = ಕೂಗು
race-call-now = ಕೂಗಿ! ನಿಮ್ಮ ಮೂಲೆಯ ಬಟನ್ ಒತ್ತಿ
race-shyam-4 = ಮೂರ್ ನಾಕ್ ಶ್ಯಾಮ್! ಮೂರು ಸಲ 4: ಮೊದಲ ಕೂಗು ಯಾರದು?
race-shyam-6 = ಮೂರ್ ಆರ್ ಶ್ಯಾಮ್! ಮೂರು ಸಲ 6: ಮೊದಲ ಕೂಗು ಯಾರದು?
race-shyam-8 = ಮೂರ್ ಎಂಟ್ ಶ್ಯಾಮ್! ಮೂರು ಸಲ 8: ಮೊದಲ ಕೂಗು ಯಾರದು?
race-shyam-12 = ಮೂರ್ ಹನ್ನೆರಡ್ ಶ್ಯಾಮ್! ಮೂರು ಸಲ 12: ಮೊದಲ ಕೂಗು ಯಾರದು?
race-keep = ಗರ ಹಾಕಿದವರು: ಇರಲಿ
race-void = ಬೇರೆಯವರು: ರದ್ದು
race-kept = { $name }: ಮೂರು ಸಲ ಬಿದ್ದ { $number } ಉಳಿಯಿತು.
race-kept-you = ನಿಮಗೆ ಮೂರು ಸಲ ಬಿದ್ದ { $number } ಉಳಿಯಿತು.
race-struck = ಮೂರು ಸಲ ಬಿದ್ದ { $number } ರದ್ದಾಯಿತು.
race-called-placed = { $name }: ಇಟ್ಟ ಮನೆ ಚಿತ್! ಆ ನಡೆ ಬದಲಿಸುವಂತಿಲ್ಲ.
race-called-touched = { $name }: ಮುಟ್ಟಿದ್ ಕಾಯಿ ಚಿತ್! ಅದೇ ಕಾಯಿ ನಡೆಸಬೇಕು.
race-bound = ಮುಟ್ಟಿದ ಕಾಯಿಯನ್ನೇ ನಡೆಸಬೇಕು.

race-not-yours = ಅದು { $name } ಅವರ ಕಾಯಿ.
race-cut-first = ಒಳಗೆ ಹೋಗುವ ಮೊದಲು ಒಂದು ಕಾಯಿ ಹೊಡೆಯಿರಿ.
race-number-unusable = ಈಗ ಯಾವುದನ್ನೂ { $number } ಮನೆ ನಡೆಸಲು ಆಗದು.
race-why-resting = ಆಟ ಮುಗಿಸಿದ ಜೊತೆಗಾರರು ನಾಲ್ಕು ಸರದಿ ಕಾಯಬೇಕು.
race-why-blank = ಖಾಲಿ ಗರ ಬಿತ್ತು.
race-why-gatti = ಒಂಟಿ ಕಾಯಿ ಎದುರಾಳಿಯ ಗಟ್ಟಿಯನ್ನು ದಾಟಲಾರದು, ಹೊಡೆಯಲಾರದು.
race-why-guarded = ಎದುರಾಳಿಯ ಜೋಡಿ ಇರುವ ಮನೆಗೆ ಒಂಟಿ ಕಾಯಿ ಬರುವಂತಿಲ್ಲ.
race-why-own-pawn = { $piece ->
    [bird] ಆ ಮನೆಯಲ್ಲಿ ನಿಮ್ಮದೇ ಹಕ್ಕಿ ಇದೆ.
   *[pawn] ಆ ಮನೆಯಲ್ಲಿ ನಿಮ್ಮದೇ ಕಾಯಿ ಇದೆ.
}
race-why-square-full = ಒಂದು ಮನೆಯಲ್ಲಿ ನಿಮ್ಮ ಎರಡೇ ಕಾಯಿ ಇರಬಹುದು.
race-why-locked-bird = ಆ ಮನೆಯಲ್ಲಿ ಹಣ್ಣಾದ ಹಕ್ಕಿ ಇದೆ.
race-why-needs-one = ಕಾಯಿ ಇಳಿಸಲು 1 ಬೀಳಬೇಕು.
race-why-needs-one-or-five = ಕಾಯಿ ಇಳಿಸಲು 1 ಅಥವಾ 5 ಬೀಳಬೇಕು.
race-why-needs-top = ಕಾಯಿ ಇಳಿಸಲು ದೊಡ್ಡ ಗರ ಬೀಳಬೇಕು.
race-why-needs-tabl = ಮೊದಲ ನಡೆಗೆ ತಾಬ್ಲ್ ಬೇಕು: ಒಂದು ಕಡ್ಡಿ ಅಂಗಾತ.
race-why-overshoots = ಅದು ಕೊನೆಯ ಮನೆಯನ್ನು ದಾಟಿಹೋಗುತ್ತದೆ.
race-why-needs-even = ಜೋಡಿಗೆ ಸಮ ಸಂಖ್ಯೆ ಬೇಕು.
race-why-same-pawn = ಎರಡನೇ ಸಂಖ್ಯೆಗೆ ಬೇರೆ ಕಾಯಿ ನಡೆಸಬೇಕು.
race-why-bring-out = ಮೊದಲು ನಡುಮನೆಯಿಂದ ನಿಮ್ಮ ಕಾಯಿ ಹೊರತನ್ನಿ.
race-why-whole-throw = ಸಾಧ್ಯವಿದ್ದರೆ ಪೂರ್ತಿ ಗರ ಬಳಸಬೇಕು.
race-why-needs-double = ಜೋಡಿ ನಡೆಯಲು ಎರಡೂ ದಾಳ ಒಂದೇ ಬೀಳಬೇಕು.
race-why-needs-juda = ಜುಡಾ ಆದ ಮೇಲೇ ಜೋಡಿ ಒಟ್ಟಿಗೆ ನಡೆಯಬಹುದು.
race-why-needs-leader = ಈ ಜೋಡಿಗಿಂತ ಮುಂದೆ ನಿಮ್ಮ ಇನ್ನೊಂದು ಕಾಯಿ ಇರಬೇಕು.
race-why-cannot-bond = ಇಲ್ಲಿ ಗಟ್ಟಿ ಮಾಡಲು ಆಗದು.
race-why-bonded = ಗಟ್ಟಿ ಒಟ್ಟಿಗೇ ನಡೆಯಬೇಕು.
race-why-finished = ಅದು ಈಗಾಗಲೇ ಹಣ್ಣಾಗಿದೆ.
race-why-no-pair = ಅಲ್ಲಿ ನಿಮ್ಮ ಜೋಡಿ ಇಲ್ಲ.
race-why-no-pawn = ಅದು ಆಟದಿಂದ ಹೊರಗಿದೆ.
race-why-no-number = ಗರ ಬಿದ್ದಷ್ಟೇ ಮನೆ ನಡೆಸಿ.
race-why-throw-first = ಮೊದಲು ಗರ ಹಾಕಿ.

race-seat = { $name }: ಹಣ್ಣಾದದ್ದು { $count }.
race-seat-of-goal = { $name }: { $goal } ರಲ್ಲಿ { $count } ಹಣ್ಣು.
race-on-square = ಮನೆ { $square }
race-not-started = ಶುರುವಾಗಿಲ್ಲ
race-move-to-square = { $number } ನಡೆಸಿ { $to }ನೇ ಮನೆಗೆ ಹೋಗಿ.
race-ladder = ಏಣಿ: { $from } ರಿಂದ { $to }.
race-snake = ಹಾವು: { $from } ರಿಂದ { $to }.
race-tollu = ಟೊಳ್ಳು: ಇನ್ನೂ ಗಟ್ಟಿ ಆಗಿಲ್ಲ.
race-partner = ಜೊತೆಗಾರರು: { $name }.
race-rival-behind = { $name } { $count } ಮನೆ ಹಿಂದೆ.
race-rival-ahead = { $name } { $count } ಮನೆ ಮುಂದೆ.
race-piece = { $piece ->
    [bird] { $name } ಅವರ ಹಕ್ಕಿ, { $step }ನೇ ಮನೆಯಲ್ಲಿದೆ.
   *[pawn] { $name } ಅವರ ಕಾಯಿ, { $step }ನೇ ಮನೆಯಲ್ಲಿದೆ.
}
race-piece-you = { $piece ->
    [bird] ನಿಮ್ಮ ಹಕ್ಕಿ, { $step }ನೇ ಮನೆಯಲ್ಲಿದೆ.
   *[pawn] ನಿಮ್ಮ ಕಾಯಿ, { $step }ನೇ ಮನೆಯಲ್ಲಿದೆ.
}
race-piece-off = { $piece ->
    [bird] { $name } ಅವರ ಹಕ್ಕಿ, ಹೊಡೆತಕ್ಕೆ ಸಿಕ್ಕಿ ಹೊರಗಿದೆ.
   *[pawn] { $name } ಅವರ ಕಾಯಿ, ಆಟಕ್ಕೆ ಇಳಿಯಲು ಕಾಯುತ್ತಿದೆ.
}
race-piece-off-you = { $piece ->
    [bird] ನಿಮ್ಮ ಹಕ್ಕಿ, ಹೊಡೆತಕ್ಕೆ ಸಿಕ್ಕಿ ಹೊರಗಿದೆ.
   *[pawn] ನಿಮ್ಮ ಕಾಯಿ, ಆಟಕ್ಕೆ ಇಳಿಯಲು ಕಾಯುತ್ತಿದೆ.
}
race-piece-state = { $state ->
    [finished] ಹಣ್ಣಾಗಿದೆ.
    [unmoved] ಗೂಡಿನಲ್ಲಿದೆ.
    [bonded] ಗಟ್ಟಿಯಲ್ಲಿದೆ.
   *[safe] ಘಟ್ಟದಲ್ಲಿದೆ.
}
