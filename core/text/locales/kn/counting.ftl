counting-title = ಎಣಿಸೋಣ
counting-about = 4ರಿಂದ 8 ವರ್ಷದ ಮಕ್ಕಳಿಗೆ ಎಣಿಕೆಯ ಅಭ್ಯಾಸ
counting-hello = ಬಾ, ಎಣಿಸೋಣ! ಒಂದು ಚಿತ್ರ ಮುಟ್ಟು.
counting-back = ಹಿಂದೆ
counting-grown-ups = ದೊಡ್ಡವರಿಗೆ
counting-now-you = ಈಗ ನೀನು ಮಾಡು!
counting-this-one = ಇದು ನೋಡು.

counting-step-fill = ಗುಳಿ ತುಂಬು
counting-step-give = ನನಗೂ ಕೊಡು
counting-step-how-many = ಎಷ್ಟಿದೆ?
counting-step-more = ಯಾವುದರಲ್ಲಿ ಜಾಸ್ತಿ?
counting-step-sow = ಹಂಚುತ್ತಾ ಎಣಿಸು
counting-step-predict = ಕೊನೆಯ ಕಾಳು
counting-step-count-on = ಮುಂದೆ ಏನು?
counting-step-pasu = ಕರು ಹುಡುಕು
counting-step-relay = ಹಂಚುತ್ತಾ ಹೋಗು
counting-step-game = ದೊಡ್ಡ ಆಟ

counting-fill = ಒಂದೊಂದು ಗುಳಿಗೂ { $count } ಕಾಳು ಹಾಕು.
counting-filled = ಎಲ್ಲಾ ಗುಳೀಲೂ { $count } ಕಾಳು!
counting-give = ನನಗೆ { $count } ಕಾಳು ಕೊಡ್ತೀಯಾ?
counting-give-more = ಇನ್ನೂ ಸ್ವಲ್ಪ ಕೊಡು.
counting-thanks = { $count } ಆಯ್ತು. ಥ್ಯಾಂಕ್ಸ್!
counting-how-many = ಎಷ್ಟು ಕಾಳಿದೆ?
counting-together = ಬಾ, ಒಟ್ಟಿಗೆ ಎಣಿಸೋಣ.
counting-which-more = ಯಾವ ಗುಳೀಲಿ ಜಾಸ್ತಿ ಇದೆ?
counting-more-than = { $more } ಜಾಸ್ತಿ, { $fewer } ಕಡಿಮೆ!
counting-lift = ಹೊಳೆಯೋ ಗುಳಿಯಿಂದ ಕಾಳು ಎತ್ತು.
counting-sow = ಒಂದೊಂದು ಗುಳಿಗೆ ಒಂದೊಂದು ಕಾಳು ಹಾಕು.
counting-relay = ಮುಂದಿನ ಗುಳಿಯ ಕಾಳು ಎತ್ತು.
counting-pat = ಖಾಲಿ ಗುಳೀನ ತಟ್ಟು.
counting-won = { $count } ಕಾಳು ಸಿಕ್ತು!
counting-yours = ನಿನಗೆ { $count } ಕಾಳು!
counting-predict = ಕೊನೇ ಕಾಳು ಎಲ್ಲಿ ಬೀಳುತ್ತೆ?
counting-sow-and-see = ಹಂಚಿ ನೋಡೋಣ.
counting-landed = ಸರಿಯಾಗಿ ಹೂವಿನ ಮೇಲೇ ಬಿತ್ತು!
counting-count-on = ನಿನ್ನ ಹತ್ರ { $count } ಇದೆ. ಇವನ್ನೂ ಸೇರಿಸಿದ್ರೆ ಒಟ್ಟು ಎಷ್ಟು?
counting-sum = { $had } ಮತ್ತೆ { $won } ಸೇರಿದ್ರೆ { $total }!
counting-pasu = ಕಾಳು ಹಂಚು. ಗುಳೀಲಿ { $count } ಆದಾಗ ಅದನ್ನ ಮುಟ್ಟು!
counting-look-pasu = ನೋಡು, ಕರು! ಅದನ್ನ ಮುಟ್ಟು.
counting-who-with = ಯಾರ ಜೊತೆ ಆಡ್ತೀಯಾ?
counting-with-parrot = ಗಿಳಿ ಜೊತೆ
counting-with-grown-up = ದೊಡ್ಡವರ ಜೊತೆ
counting-your-turn = ನಿನ್ನ ಸರದಿ. ಒಂದು ಗುಳಿ ಆರಿಸು.
counting-my-turn = ನನ್ನ ಸರದಿ!
counting-grown-ups-turn = ಈಗ ದೊಡ್ಡವರ ಸರದಿ.
counting-tally = ಕಾಳು ಮುಟ್ಟಿ ಎಣಿಸು.
counting-you-win = ನೀನೇ ಗೆದ್ದೆ! ನಿನಗೆ { $count } ಕಾಳು ಜಾಸ್ತಿ!
counting-i-win = ನಾನು ಗೆದ್ದೆ, ನನಗೆ { $count } ಕಾಳು ಜಾಸ್ತಿ. ನೀನೂ ಚೆನ್ನಾಗಿ ಆಡ್ದೆ!
counting-grown-up-wins = ದೊಡ್ಡವರು ಗೆದ್ರು, ಅವರಿಗೆ { $count } ಕಾಳು ಜಾಸ್ತಿ. ನೀನೂ ಚೆನ್ನಾಗಿ ಆಡ್ದೆ!
counting-same = ಇಬ್ರಿಗೂ ಸಮ!

counting-watch = ಹೇಗೆ ಮಾಡುವುದೆಂದು ಕೈ ತೋರಿಸುತ್ತಿದೆ
counting-near-pit = { $count ->
    [one] ಈಚೆ ಸಾಲಿನ ಗುಳಿ { $number }: { $count } ಕಾಳು
   *[other] ಈಚೆ ಸಾಲಿನ ಗುಳಿ { $number }: { $count } ಕಾಳುಗಳು
}
counting-far-pit = { $count ->
    [one] ಆಚೆ ಸಾಲಿನ ಗುಳಿ { $number }: { $count } ಕಾಳು
   *[other] ಆಚೆ ಸಾಲಿನ ಗುಳಿ { $number }: { $count } ಕಾಳುಗಳು
}
counting-plate = ಗಿಳಿಯ ತಟ್ಟೆಯಲ್ಲಿ: { $count }
counting-done = ಇಷ್ಟೇ
counting-covered = ಎಲೆ ಮುಚ್ಚಿದ ಗುಳಿ
counting-near-winnings = ನಿನ್ನ ಕಾಳುಗಳು, ಎಣಿಸಿದ್ದು { $count }
counting-far-winnings = ಜೊತೆ ಆಡಿದವರ ಕಾಳುಗಳು, ಎಣಿಸಿದ್ದು { $count }
counting-do-choose = ಆರಿಸು
counting-do-begin = ಶುರು ಮಾಡು
counting-do-repeat = ಮತ್ತೆ ಕೇಳು
counting-do-peek = ಎಲೆ ಎತ್ತು
counting-do-count = ಇನ್ನಷ್ಟು ಎಣಿಸು

counting-who = ಎಣಿಸುವವರು ಯಾರು?
counting-anyone = ಯಾರಾದರೂ
counting-add-child = ಮಗುವನ್ನು ಸೇರಿಸಿ
counting-offered = ಮುಂದಿನ ಹಂತ
counting-not-yet = ಇನ್ನೂ ಆಡಿಲ್ಲ
counting-rounds = { $count ->
    [one] { $count } ಸುತ್ತು, ಚೆನ್ನಾಗಿ ಆಡಿದ್ದು { $well }
   *[other] { $count } ಸುತ್ತುಗಳು, ಚೆನ್ನಾಗಿ ಆಡಿದ್ದು { $well }
}
counting-new-game = ದೊಡ್ಡ ಆಟವನ್ನು ಹೊಸದಾಗಿ ಶುರು ಮಾಡಿ
counting-slips = ತಪ್ಪುಗಳು
counting-times = ಎಷ್ಟು ಸಲ
counting-slip-too-many = { $number } ಆದ ಮೇಲೂ ಮುಂದುವರಿಸಿದ್ದು
counting-slip-too-few = { $number } ಆಗುವ ಮೊದಲೇ ನಿಲ್ಲಿಸಿದ್ದು
counting-slip-numeral = { $number } ಬದಲು ಬೇರೆ ಅಂಕಿ ಆರಿಸಿದ್ದು
counting-slip-fewer = { $number } ಬದಲು ಕಡಿಮೆ ಕಾಳಿನ ಗುಳಿ ಆರಿಸಿದ್ದು
counting-slip-wrong-pit = { $number }ನೇ ಕಾಳಿಗೆ ಗುಳಿ ತಪ್ಪಿದ್ದು
counting-slip-landing = { $number }ನೇ ಕಾಳು ಬೀಳುವ ಜಾಗದ ಊಹೆ ತಪ್ಪಿದ್ದು
counting-slip-count-on = { $number } ಆದ ಮೇಲೆ ಮುಂದಿನ ಸಂಖ್ಯೆ ಗೊತ್ತಾಗಲಿಲ್ಲ
counting-slip-pasu = { $number } ಕಾಳಿನ ಕರುವನ್ನು ಬಿಟ್ಟದ್ದು
counting-slip-after-handful = ಕೊನೆಯ ಕಾಳು ({ $number }ನೇ ಕಾಳು) ಹಾಕಿದ ಮೇಲೆ ಏನು ಮಾಡಬೇಕೆಂದು ಗೊತ್ತಾಗಲಿಲ್ಲ

counting-step-touch = ಮುಟ್ಟಿ ಎಣಿಸು
counting-step-scattered = ಎಲೆ ತುಂಬಾ
counting-step-zero = ಏನೂ ಇಲ್ಲ
counting-step-fewer = ಯಾವುದರಲ್ಲಿ ಕಡಿಮೆ?
counting-step-same = ಅಷ್ಟೇ ಇರೋದು
counting-step-make-five = ಐದು ಮಾಡು
counting-step-make-ten = ಹತ್ತು ಮಾಡು
counting-step-how-many-more = ಎಷ್ಟು ಜಾಸ್ತಿ?
counting-step-how-many-left = ಎಷ್ಟು ಉಳೀತು?
counting-step-count-back = ಹಿಂದಕ್ಕೆ ಎಣಿಸು
counting-step-twos = ಎರಡೆರಡು
counting-step-fives = ಐದೈದು
counting-step-tens = ಹತ್ತತ್ತು
counting-step-share = ಸಮನಾಗಿ ಹಂಚು
counting-step-tens-and-ones = ಹತ್ತು ಮತ್ತೆ ಬಿಡಿ
counting-step-captures = ಯಾವ ಗುಳಿ ಗೆಲ್ಲುತ್ತೆ?
counting-step-free = ಸುಮ್ನೆ ಆಡು
counting-step-snakes = ಹಾವು ಏಣಿ

counting-today = ಇವತ್ತು
counting-mix = ಇವತ್ತಿನ ಆಟಗಳು
counting-kolam = ನಿನ್ನ ರಂಗೋಲಿ
counting-kolam-grown = ನೋಡು, ನಿನ್ನ ರಂಗೋಲಿ ದೊಡ್ಡದಾಯ್ತು!
counting-kolam-strokes = ನಿನ್ನ ರಂಗೋಲಿ: { $all } ಗೆರೆಗಳಲ್ಲಿ { $count } ಆಗಿದೆ
counting-ladder-first = ಮೊದಲ ಹಂತಗಳು: 4ರಿಂದ 6 ವರ್ಷ
counting-ladder-second = ಮುಂದಿನ ಹಂತಗಳು: 6ರಿಂದ 8 ವರ್ಷ
counting-parrot = ಗಿಳಿ
counting-grown-up = ದೊಡ್ಡವರು

counting-praise-yes = ಹೌದು!
counting-praise-well-done = ಭೇಷ್!
counting-praise-right = ಸರಿಯಾಗಿದೆ!
counting-praise-thought = ನೀನೇ ಮಾಡಿದೆ!
counting-praise-got-it = ಈಗ ಸರಿಯಾಯ್ತು!
counting-praise-mended = ಬಿಡದೆ ಮಾಡಿದೆ!

counting-word-seeds = ಕಾಳು
counting-word-tens = ಹತ್ತುಗಳು
counting-word-give = ನನಗೆ ಇಷ್ಟು ಬೇಕು:
counting-word-each = ಒಂದೊಂದು ಗುಳಿಗೂ ಇಷ್ಟು ಹಾಕು:
counting-word-find = ಇಷ್ಟು ಇರೋ ಗುಳಿ ಮುಟ್ಟು:
counting-word-make = ಇಷ್ಟು ಆಗೋಕೆ ಇನ್ನೆಷ್ಟು ಬೇಕು:
counting-word-left = ಎಷ್ಟು ಉಳೀತು?
counting-word-share = ಎಲ್ಲಾ ಕಾಳನ್ನೂ ಸಮನಾಗಿ ಹಂಚು.

counting-look-again = ಇನ್ನೊಂದ್ಸಲ ನೋಡೋಣ.
counting-altogether = ಒಟ್ಟು ಎಷ್ಟು?
counting-not-that-many = ಇಲ್ಲಿ { $got } ಇದೆ. ನಮಗೆ { $count } ಬೇಕು.
counting-take-some-back = ಜಾಸ್ತಿ ಇರೋದನ್ನ ತೆಗಿ.
counting-which-fewer = ಯಾವ ಗುಳೀಲಿ ಕಡಿಮೆ ಇದೆ?
counting-fewer-than = { $fewer } ಕಡಿಮೆ, { $more } ಜಾಸ್ತಿ!
counting-which-same = ನನ್ನ ಹತ್ರ ಇರೋಷ್ಟೇ ಯಾವ ಗುಳೀಲಿದೆ?
counting-both = ಎರಡರಲ್ಲೂ { $count }!
counting-which-zero = ಯಾವ ಗುಳೀಲಿ { $count } ಕಾಳಿದೆ?
counting-none = ಒಂದೂ ಇಲ್ಲ. ಅದೇ { $count }!
counting-landed-elsewhere = ಇಲ್ಲಿ ಬಿತ್ತು. ನಿನ್ನ ಹೂವು ಅಲ್ಲಿದೆ.
counting-no-pasu = ಅದರಲ್ಲಿ { $count } ಇದೆ. ಅದು ಕರು ಅಲ್ಲ.
counting-how-many-stored = ಒಟ್ಟು ಎಷ್ಟು ಕಾಳು ಗೆದ್ದಿದ್ದೀಯಾ?
counting-make = ನಿನ್ನ ಹತ್ರ { $had } ಇದೆ. { $whole } ಆಗೋಕೆ ಇನ್ನೆಷ್ಟು ಬೇಕು?
counting-how-many-more = ನಿನ್ನ ಹತ್ರ ಎಷ್ಟು ಜಾಸ್ತಿ ಇದೆ?
counting-two-rows = ನಿನಗೆ { $own }, ನನಗೆ { $theirs }. ನಿನಗೆ ಎಷ್ಟು ಜಾಸ್ತಿ?
counting-more-by = ನಿನಗೆ { $count } ಜಾಸ್ತಿ!
counting-left = { $had } ಇದೆ. ನಾನು { $taken } ತಗೋತೀನಿ. ಎಷ್ಟು ಉಳಿಯುತ್ತೆ?
counting-count-back = { $had } ಇದೆ. ಹಿಂದಕ್ಕೆ { $taken } ಎಣಿಸು. ಎಷ್ಟು ಉಳಿಯುತ್ತೆ?
counting-groups = ಒಂದೊಂದು ಗುಳೀಲೂ { $count } ಇದೆ. ಒಟ್ಟು ಎಷ್ಟು?
counting-uneven = ಎಲ್ಲಾ ಕಾಳು ಹಾಕು. ಎಲ್ಲಾ ಗುಳೀಲೂ ಸಮ ಇರಬೇಕು.
counting-how-many-each = ಒಂದೊಂದು ಗುಳೀಲಿ ಎಷ್ಟಿದೆ?
counting-store-this = ನಿನ್ನ ಕಣಜಕ್ಕೆ { $count } ಹಾಕು. ಒಂದು ಚೀಲದಲ್ಲಿ ಹತ್ತಿದೆ.
counting-tens-and-ones = { $tens } ಚೀಲ, { $ones } ಕಾಳು. ಒಟ್ಟು { $count }!
counting-which-wins = ನಿನ್ನ ಯಾವ ಗುಳಿ ಎತ್ತಿದ್ರೆ ಕಾಳು ಸಿಗುತ್ತೆ?
counting-wins-nothing = ಅದರಲ್ಲಿ ಏನೂ ಸಿಗಲಿಲ್ಲ. ಬೇರೆದು ನೋಡು.
counting-free = ನಿನಗೆ ಇಷ್ಟ ಬಂದ ಕಡೆ ಕಾಳು ಹಾಕು.
counting-throw = ಕವಡೆ ಮುಟ್ಟಿ ಹಾಕು.
counting-go-on-by = { $count } ಮನೆ ಹೋಗು. ಒಂದೊಂದೇ ಮುಟ್ಟು.
counting-ladder = ಏಣಿ ಹತ್ತಿ { $number }!
counting-snake = ಹಾವಿನಿಂದ ಜಾರಿ { $number }!
counting-you-arrived = ನೀನು ಮೇಲೆ ತಲುಪಿದೆ!
counting-other-arrived = ಇನ್ನೊಂದು ಕಾಯಿ ಮೊದಲು ತಲುಪ್ತು. ಚೆನ್ನಾಗಿ ಆಡ್ದೆ!

counting-store = ನಿನ್ನ ಕಣಜ: { $count }
counting-bags = ಹತ್ತರ ಚೀಲಗಳು: { $count }
counting-square = ಮನೆ { $number }
counting-shells = ಕವಡೆಗಳು
counting-do-store = ಒಂದನ್ನು ಕಣಜಕ್ಕೆ ಹಾಕು
counting-do-take-back = ಒಂದನ್ನು ವಾಪಸ್ ತೆಗಿ

counting-by-week = ವಾರದಿಂದ ವಾರಕ್ಕೆ
counting-this-week = ಕಳೆದ 7 ದಿನ
counting-last-week = ಅದರ ಹಿಂದಿನ ವಾರ
counting-weeks-ago = { $count } ವಾರ ಹಿಂದೆ
counting-no-practice = ಈ ವಾರ ಎಣಿಸಿಲ್ಲ.
counting-minutes = ಕಳೆದ ನಿಮಿಷಗಳು
counting-tasks = ಆಡಿದ ಸುತ್ತುಗಳು
counting-went-well = ಚೆನ್ನಾಗಿ ಆಡಿದ ಸುತ್ತುಗಳು
counting-became-secure = ಈಗ ಚೆನ್ನಾಗಿ ಬರುವುದು: { $steps }
counting-secure = ಚೆನ್ನಾಗಿ ಬರುತ್ತದೆ
counting-no-claim = ಇದು ಅಭ್ಯಾಸ ಮಾತ್ರ. ಮಕ್ಕಳು ಕಲಿಯಲು ಇದು ನೆರವಾಗುತ್ತದೆಯೇ ಎಂದು ಯಾರೂ ಅಳೆದಿಲ್ಲ.
counting-slip-more = { $number } ಬದಲು ಜಾಸ್ತಿ ಕಾಳಿನ ಗುಳಿ ಆರಿಸಿದ್ದು
counting-slip-match = { $number } ಇರುವ ಗುಳಿ ಸಿಗಲಿಲ್ಲ
counting-slip-pair = { $number } ಆಗಲು ಇನ್ನೆಷ್ಟು ಬೇಕೆಂದು ಗೊತ್ತಾಗಲಿಲ್ಲ
counting-slip-difference = ಒಂದು ಸಾಲಿನಲ್ಲಿ { $number } ಜಾಸ್ತಿ ಇದೆ ಎಂದು ಗೊತ್ತಾಗಲಿಲ್ಲ
counting-slip-left = { $number } ಕಾಳಿನಲ್ಲಿ ಎಷ್ಟು ಉಳಿಯಿತೆಂದು ಗೊತ್ತಾಗಲಿಲ್ಲ
counting-slip-count-back = { $number }ರಿಂದ ಹಿಂದಕ್ಕೆ ಎಣಿಸುವಾಗ ತಪ್ಪಿದ್ದು
counting-slip-groups = ಒಮ್ಮೆಗೆ { $number }ರಂತೆ ಎಣಿಸುವಾಗ ತಪ್ಪಿದ್ದು
counting-slip-share = { $number } ಕಾಳನ್ನು ಸಮನಾಗಿ ಹಂಚಲಿಲ್ಲ
counting-slip-tens-and-ones = ಹತ್ತು ಮತ್ತು ಬಿಡಿಗಳಿಂದ { $number } ಮಾಡಲಾಗಲಿಲ್ಲ
counting-slip-capture = ಏನೂ ಸಿಗದ { $number } ಕಾಳಿನ ಗುಳಿ ಆರಿಸಿದ್ದು

counting-on-a-real-board = ನಿಜವಾದ ಮಣೆಯಲ್ಲಿ ಇದನ್ನು ಮಾಡಿ ನೋಡಿ
counting-try-touch = ಕೆಲವು ಕಾಳು ಇಡಿ. ಮಗು ಒಂದೊಂದೇ ಸರಿಸುತ್ತಾ ಎಣಿಸಲಿ. ಆಮೇಲೆ “ಒಟ್ಟು ಎಷ್ಟು?” ಎಂದು ಕೇಳಿ.
counting-try-give = ರಾಶಿಯಿಂದ ನಾಲ್ಕು ಕಾಳು ಕೇಳಿ. ಒಟ್ಟಿಗೆ ಎಣಿಸಿ. ತಪ್ಪಿದ್ದರೆ ಮಗುವೇ ಸರಿಪಡಿಸಲಿ.
counting-try-glimpse = ಒಂದು ಗುಳಿಯನ್ನು ಕ್ಷಣ ತೋರಿಸಿ ಕೈಯಿಂದ ಮುಚ್ಚಿ. ಎಷ್ಟೆಂದು ಕೇಳಿ, ಎಣಿಸಿ ನೋಡಿ.
counting-try-compare = ಇಬ್ಬರೂ ಒಂದೊಂದು ಹಿಡಿ ತೆಗೆದು, ನಿಮ್ಮ ಸಾಲಿನಲ್ಲಿ ಗುಳಿಗೊಂದು ಹಾಕಿ. ಯಾರಿಗೆ ಜಾಸ್ತಿ? ಎಷ್ಟು ಜಾಸ್ತಿ?
counting-try-zero = ಒಂದು ಗುಳಿಗೆ ಮೂರು ಕಾಳು ಹಾಕಿ. ಖಾಲಿಯಾಗುವವರೆಗೆ ಒಂದೊಂದೇ ತೆಗೆದು “ಈಗ ಎಷ್ಟು?” ಎಂದು ಕೇಳಿ.
counting-try-play = ಗುಳಿಗೆ ಎರಡು ಕಾಳು ಇಟ್ಟು ಆಡಿ. ಪ್ರತಿ ಕಾಳು ಬೀಳುವಾಗ ಒಟ್ಟಿಗೆ ಜೋರಾಗಿ ಎಣಿಸಿ.
counting-try-predict = ಆಡುವ ಮೊದಲು, ಕೊನೆಯ ಕಾಳು ಎಲ್ಲಿ ಬೀಳುತ್ತದೆಂದು ಮಗು ತೋರಿಸಲಿ. ಆಮೇಲೆ ಹಂಚಿ ನೋಡಿ.
counting-try-count-on = ಒಂದು ಗುಳಿಗೆ ಐದು ಕಾಳು ಎಣಿಸಿ ಹಾಕಿ ಮುಚ್ಚಿ. ಇನ್ನೆರಡನ್ನು “ಆರು, ಏಳು” ಎನ್ನುತ್ತಾ ಸೇರಿಸಿ.
counting-try-make = ಐದು ಅಥವಾ ಹತ್ತು ಕಾಳು ತೆಗೆದುಕೊಳ್ಳಿ. ಕೆಲವನ್ನು ಮುಷ್ಟಿಯಲ್ಲಿ ಮುಚ್ಚಿ, ಉಳಿದದ್ದು ತೋರಿಸಿ. ಮುಚ್ಚಿದ್ದು ಎಷ್ಟು?
counting-try-take = ಕೈಯಲ್ಲಿ ಎಂಟು ಕಾಳು ಹಿಡಿಯಿರಿ. ಒಂದೊಂದು ಹಾಕುವಾಗಲೂ ಎಷ್ಟು ಉಳಿಯಿತೆಂದು ಮಗು ಹೇಳಲಿ.
counting-try-groups = ಆಟದ ನಂತರ, ಗೆದ್ದ ಕಾಳುಗಳನ್ನು ಎರಡು, ಐದು ಅಥವಾ ಹತ್ತರಂತೆ ಗುಳಿಗಳಿಗೆ ಹಾಕಿ, ಹಾಗೆಯೇ ಎಣಿಸಿ.
counting-try-share = ಮಗುವಿಗೆ ಹನ್ನೆರಡು ಕಾಳು ಕೊಟ್ಟು, ಎರಡು, ಮೂರು, ಆಮೇಲೆ ನಾಲ್ಕು ಗುಳಿಗಳಿಗೆ ಸಮನಾಗಿ ಹಂಚಲು ಹೇಳಿ.
