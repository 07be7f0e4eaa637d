teach-wins-now = ಈ ನಡೆಯಿಂದ ಆಟ ಗೆಲ್ಲುತ್ತೀರಿ.
teach-forces-win = ಅವರು ಏನೇ ಮಾಡಿದರೂ ಇದು ಗೆಲುವಿನ ದಾರಿ.
teach-ends-ahead = ಇಬ್ಬರೂ ತಪ್ಪಿಲ್ಲದೆ ಆಡಿದರೆ ಕೊನೆಗೆ ನಿಮಗೆ { $seeds } ಕಾಳು ಜಾಸ್ತಿ.
teach-takes-beyond = ಖಾಲಿ ಗುಳಿಯ ಹಿಂದೆ ಮುಗಿದು { $seeds } ಕಾಳು ಸಿಗುತ್ತದೆ.
teach-takes-opposite = ನಿಮ್ಮ ಖಾಲಿ ಗುಳಿಯಲ್ಲಿ ಮುಗಿದು ಎದುರಿನ { $seeds } ಕಾಳು ಸಿಗುತ್ತದೆ.
teach-makes-pasu = ದಾರಿಯಲ್ಲಿ ಕರು ಆಗಿ { $seeds } ಕಾಳು ಸಿಗುತ್ತದೆ.
teach-claims-kasi = ಖಾಲಿ ಗುಳಿಯ ಮೊದಲು ನಿಂತು, ಅದರಾಚೆಯ ಕಾಶಿ ಹಿಡಿಯುತ್ತೀರಿ.
teach-leaves-nothing = ಮುಂದಿನ ನಡೆಯಲ್ಲಿ ಅವರಿಗೆ ಏನೂ ಸಿಗುವುದಿಲ್ಲ.
teach-leaves-only = ಮುಂದಿನ ನಡೆಯಲ್ಲಿ ಅವರಿಗೆ ಹೆಚ್ಚೆಂದರೆ { $seeds } ಕಾಳು ಸಿಗಬಹುದು.
teach-takes = ಅವರ ಒಂದು ಕಾಯಿ ಹೊಡೆಯುತ್ತದೆ.
teach-takes-goat = ಒಂದು ಆಡನ್ನು ಹಿಡಿಯುತ್ತದೆ.
teach-soldier-flees = ಈ ಸಿಪಾಯಿಗೆ ಅಪಾಯವಿದೆ. ಸರಿಸಿ.
teach-goat-flees = ಈ ಆಡಿಗೆ ಅಪಾಯವಿದೆ. ಸರಿಸಿ.
teach-shields-soldier = ಅಪಾಯದಲ್ಲಿರುವ ಸಿಪಾಯಿಯನ್ನು ಇದು ಕಾಪಾಡುತ್ತದೆ.
teach-shields-goat = ಅಪಾಯದಲ್ಲಿರುವ ಆಡನ್ನು ಇದು ಕಾಪಾಡುತ್ತದೆ.
teach-threatens = ಮುಂದಿನ ಸರದಿಯಲ್ಲಿ ಜಿಗಿಯಲು ತಯಾರಿ.
teach-corners-tiger = ಒಂದು ಹುಲಿಯನ್ನು ಕಟ್ಟಿಹಾಕುತ್ತದೆ.
teach-hems-in = ಅವರಿಗೆ ನಡೆಸಲು ಜಾಗ ಕಡಿಮೆಯಾಗುತ್ತದೆ.
teach-gains-room = ನಿಮಗೆ ನಡೆಸಲು ಹೆಚ್ಚು ಜಾಗ ಸಿಗುತ್ತದೆ.
teach-out-of-reach = ಇಲ್ಲಿ ಅವರ ಮುಂದಿನ ನಡೆಗೆ ಇದು ಸಿಗುವುದಿಲ್ಲ.
teach-goat-is-safe = ಇಲ್ಲಿರುವ ಆಡನ್ನು ಹುಲಿ ಹೊಡೆಯಲಾರದು.
teach-makes-mill = ಮೂರರ ಸಾಲಾಗುತ್ತದೆ.
teach-blocks-mill = ಅವರ ಮೂರರ ಸಾಲನ್ನು ತಡೆಯುತ್ತದೆ.
teach-prepares-mill =
    { $ways ->
        [one] ಮುಂದಿನ ಸರದಿಯಲ್ಲಿ ಮೂರರ ಸಾಲು ಮಾಡಲು ತಯಾರಿ.
       *[other] ಮುಂದಿನ ಸರದಿಯಲ್ಲಿ ಮೂರರ ಸಾಲು ಮಾಡಲು { $ways } ದಾರಿಗಳು ಸಿಗುತ್ತವೆ.
    }
teach-revives = ಹೋದ ಸಿಪಾಯಿಯನ್ನು ಮರಳಿ ತರುತ್ತದೆ.
teach-cuts = ಕಾಯಿ ಹೊಡೆದು ಹಿಂದಕ್ಕೆ ಕಳುಹಿಸುತ್ತದೆ.
teach-first-cut = ಮೊದಲ ಹೊಡೆತದಿಂದ ಒಳಗಿನ ದಾರಿ ತೆರೆಯುತ್ತದೆ.
teach-finishes = ಕಾಯಿ ಹಣ್ಣಾಗುತ್ತದೆ.
teach-enters = ಹೊಸ ಕಾಯಿ ಆಟಕ್ಕೆ ಇಳಿಯುತ್ತದೆ.
teach-reaches-safety = ಘಟ್ಟ ಸೇರುತ್ತದೆ.
teach-pairs = ಜೋಡಿಯಾಗುತ್ತದೆ, ಎರಡಕ್ಕೂ ರಕ್ಷಣೆ.
teach-escapes = ಹಿಂದಿರುವ ಕಾಯಿಯಿಂದ ತಪ್ಪಿಸಿಕೊಳ್ಳುತ್ತದೆ.
teach-only-move = ಇರುವುದು ಇದೊಂದೇ ನಡೆ.
teach-holds-draw = ಇಬ್ಬರೂ ತಪ್ಪಿಲ್ಲದೆ ಆಡಿದರೆ ಆಟ ಸಮವಾಗುತ್ತದೆ.
teach-holds-out = ಅವರು ಚೆನ್ನಾಗಿ ಆಡಿದರೆ ಗೆಲ್ಲುತ್ತಾರೆ. ಈ ನಡೆಯಿಂದ ಹೆಚ್ಚು ಹೊತ್ತು ತಡೆಯಬಹುದು.
teach-loses-least = ಇಬ್ಬರೂ ತಪ್ಪಿಲ್ಲದೆ ಆಡಿದರೆ ಕೊನೆಗೆ ನಿಮಗೆ { $seeds } ಕಾಳು ಕಡಿಮೆ. ಇದಕ್ಕಿಂತ ಒಳ್ಳೆಯ ನಡೆ ಇಲ್ಲ.
teach-sets-up = ಅವರು ಏನೇ ಮಾಡಿದರೂ ಮುಂದಿನ ಸರದಿಯಲ್ಲಿ ನಿಮಗೆ ಕನಿಷ್ಠ { $seeds } ಕಾಳು ಸಿಗುತ್ತದೆ.
teach-keeps-seeds = ನಿಮ್ಮ ಕಡೆ ಅತಿ ಹೆಚ್ಚು ಕಾಳು ಉಳಿಯುತ್ತದೆ.
teach-forces-catch = ಆಡುಗಳು ಏನೇ ಮಾಡಿದರೂ ಇನ್ನೆರಡು ನಡೆಗಳಲ್ಲಿ ಒಂದನ್ನು ಹಿಡಿಯಬಹುದು.
teach-forces-mill = ಅವರು ಏನೇ ಮಾಡಿದರೂ ಇನ್ನೆರಡು ನಡೆಗಳಲ್ಲಿ ಮೂರರ ಸಾಲು ಮಾಡಬಹುದು.
teach-frees-tiger = ಸಿಕ್ಕಿಬಿದ್ದ ಹುಲಿಗೆ ದಾರಿ ಸಿಗುತ್ತದೆ.
teach-keeps-threat = ಒಂದು ಆಡು ಇನ್ನೂ ಅಪಾಯದಲ್ಲೇ ಇರುತ್ತದೆ.
teach-stalks = ಹುಲಿ ಇನ್ನಷ್ಟು ಆಡುಗಳ ಹತ್ತಿರ ಬರುತ್ತದೆ.
teach-keeps-room = ಬೇರೆ ಯಾವ ನಡೆಯಲ್ಲೂ ಇದಕ್ಕಿಂತ ಹೆಚ್ಚು ಜಾಗ ಉಳಿಯುವುದಿಲ್ಲ.
teach-allows-no-line = ಮುಂದಿನ ಸರದಿಯಲ್ಲಿ ಅವರಿಗೆ ಮೂರರ ಸಾಲು ಮಾಡಲು ಆಗುವುದಿಲ್ಲ.
teach-avoids-trap = ಅವರಿಗೆ ಮೂರರ ಸಾಲು ಕೊಡುವ ಬಲೆಯಿಂದ ತಪ್ಪಿಸುತ್ತದೆ.
teach-squeezes = ಆಡುಗಳಿಗೆ ಸುರಕ್ಷಿತ ನಡೆಗಳು ಅತಿ ಕಡಿಮೆ ಉಳಿಯುತ್ತವೆ.
teach-waits = ಜಾಗ ಬಿಟ್ಟುಕೊಡದೆ ಅವರ ತಪ್ಪಿಗಾಗಿ ಕಾಯುತ್ತದೆ.
teach-crossroads = ಹಲವು ಗೆರೆಗಳು ಸೇರುವ ಜಾಗ ಸಿಗುತ್ತದೆ.
teach-none-safe = ಯಾವ ನಡೆಯಲ್ಲೂ ಒಂದು ಆಡಿಗೆ ಅಪಾಯವಿದೆ. ಇದರಲ್ಲಿ ನಷ್ಟ ಕಡಿಮೆ ಆಗಬಹುದು.
teach-trades = ಅವರು ನಿಮ್ಮ ಕಾಯಿ ಹೊಡೆದರೆ ನೀವೂ ಒಂದನ್ನು ಹೊಡೆಯಬಹುದು.
teach-chases = ಅವರ ಒಂದು ಕಾಯಿಯ ಬೆನ್ನ ಹಿಂದೆಯೇ ಬರುತ್ತದೆ.
teach-least-risk = ನಿಮ್ಮ ಅತಿ ಕಡಿಮೆ ಕಾಯಿಗಳು ಅಪಾಯದಲ್ಲಿ ಇರುತ್ತವೆ.
teach-leads-on = ಮುಂದಿರುವ ಕಾಯಿ ಹಣ್ಣಾಗಲು ಇನ್ನೂ ಹತ್ತಿರವಾಗುತ್ತದೆ.
teach-brings-up = ಹಿಂದುಳಿದ ಕಾಯಿಯನ್ನು ಮುಂದೆ ತರುತ್ತದೆ.
teach-leaves-nest = ಒಂದು ಹಕ್ಕಿ ಗೂಡಿನಿಂದ ಹೊರಬರುತ್ತದೆ. ಆಮೇಲೆ ಯಾವ ಗರ ಬಿದ್ದರೂ ಅದನ್ನು ನಡೆಸಬಹುದು.
teach-looks-best = ಮುಂದಾಲೋಚಿಸಿದರೆ ಇದೇ ಒಳ್ಳೆಯ ನಡೆ.

teach-review = ಆಟದ ಮೆಲುಕು
teach-review-working = ಆಟವನ್ನು ಪರಿಶೀಲಿಸುತ್ತಿದೆ…
teach-review-move = ನಡೆ { $number } / { $count }: { $name }
teach-review-ahead = ಮುಂದಿರುವುದು { $name }.
teach-review-level = ಆಟ ಸಮಬಲದಲ್ಲಿದೆ.
teach-review-perfect = ಅತ್ಯುತ್ತಮ ನಡೆ.
teach-review-graph = ಯಾರು ಮುಂದಿದ್ದರು
teach-review-board = ಹಾಸು
teach-review-earlier = ಹಿಂದೆ
teach-review-later = ಮುಂದೆ
teach-review-much-earlier = ಹತ್ತು ನಡೆ ಹಿಂದೆ
teach-review-much-later = ಹತ್ತು ನಡೆ ಮುಂದೆ
teach-review-turning-points = ಆಟದ ತಿರುವುಗಳು
teach-review-no-turning-points = ಇಲ್ಲಿ ಯಾವ ನಡೆಯಿಂದಲೂ ದೊಡ್ಡ ನಷ್ಟವಾಗಿಲ್ಲ.
teach-review-seeds-lost = ಆಡಿದ ನಡೆಯಿಂದ { $seeds } ಕಾಳು ನಷ್ಟವಾಯಿತು.
teach-review-could-be-better = ಇದಕ್ಕಿಂತ ಒಳ್ಳೆಯ ನಡೆ ನೋಡಿ.
teach-review-better = ಈ ನಡೆ ಇನ್ನೂ ಚೆನ್ನಾಗಿತ್ತು. { $reason }
teach-review-best = ಇದೇ ಅತ್ಯುತ್ತಮ ನಡೆಯಾಗಿತ್ತು. { $reason }
teach-review-played = ಆಡಿದ ನಡೆ
teach-review-watch = ನೋಡಿ
teach-review-try-again = ಇಲ್ಲಿಂದ ಮತ್ತೆ ಆಡಿ

teach-puzzles = ಒಗಟುಗಳು
teach-puzzles-about = ಸರಿಯಾದ ಒಂದೇ ನಡೆಯನ್ನು ಹುಡುಕಿ
teach-theme-seeds = ಅತಿ ಹೆಚ್ಚು ಕಾಳು ಗಳಿಸಿ
teach-theme-tigers = ಹುಲಿಗಳನ್ನು ಕಟ್ಟಿಹಾಕಿ
teach-theme-mill = ಮೂರರ ಸಾಲು ಮಾಡಿ
teach-theme-goat = ಆಡನ್ನು ಹಿಡಿಯಿರಿ
teach-daily = ಇಂದಿನ ಒಗಟು
teach-daily-done = ಮುಗಿಯಿತು! ನಾಳೆ ಹೊಸದು ಬರುತ್ತದೆ.
teach-solved-count = ಬಿಡಿಸಿದ್ದು: { $count }
teach-grade-1 = ಸುಲಭ
teach-grade-2 = ಕಠಿಣ
teach-grade-3 = ಅತಿ ಕಠಿಣ
teach-puzzle-working = ಒಗಟು ಹುಡುಕುತ್ತಿದೆ…
teach-goal-seeds = ಯಾವ ಗುಳಿಯಿಂದ ಎತ್ತಿದರೆ ಅತಿ ಹೆಚ್ಚು ಕಾಳು ಸಿಗುತ್ತದೆ?
teach-goal-tigers =
    { $moves ->
        [one] { $moves } ನಡೆಯಲ್ಲಿ ಹುಲಿಗಳನ್ನು ಕಟ್ಟಿಹಾಕಿ.
       *[other] { $moves } ನಡೆಗಳಲ್ಲಿ ಹುಲಿಗಳನ್ನು ಕಟ್ಟಿಹಾಕಿ.
    }
teach-goal-mill =
    { $moves ->
        [one] { $moves } ನಡೆಯಲ್ಲಿ ಮೂರರ ಸಾಲು ಮಾಡಿ.
       *[other] { $moves } ನಡೆಗಳಲ್ಲಿ ಮೂರರ ಸಾಲು ಮಾಡಿ.
    }
teach-goal-goat =
    { $moves ->
        [one] ಹುಲಿಯನ್ನು ನಡೆಸಿ ಒಂದು ಆಡನ್ನು ಹಿಡಿಯಿರಿ.
       *[other] ಹುಲಿಗಳನ್ನು ನಡೆಸಿ, { $moves } ನಡೆಗಳಲ್ಲಿ ಒಂದು ಆಡನ್ನು ಹಿಡಿಯಿರಿ.
    }
teach-puzzle-solved = ಭೇಷ್!
teach-puzzle-missed = ಇದಲ್ಲ. ಇನ್ನೂ ಒಳ್ಳೆಯ ನಡೆ ಇದೆ.
teach-puzzle-again = ಮತ್ತೆ ಪ್ರಯತ್ನಿಸಿ
teach-puzzle-show = ತೋರಿಸಿ
teach-puzzle-more = ಇನ್ನಷ್ಟು ಒಗಟುಗಳು
teach-puzzle-next = ಮುಂದಿನ ಒಗಟು
