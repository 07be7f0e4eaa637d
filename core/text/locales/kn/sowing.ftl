sowing-seeds = { $count ->
    [one] { $count } ಕಾಳು
   *[other] { $count } ಕಾಳುಗಳು
}
sowing-choose = ನಿಮ್ಮ ಸರದಿ. ನಿಮ್ಮ ಗುಳಿಯಿಂದ ಕಾಳು ಎತ್ತಿ.
sowing-again = ಕಾಳು ಗೆದ್ದಿರಿ, ಮತ್ತೆ ಆಡಿ.
sowing-new-round = ಸುತ್ತು { $round }. ನಿಮ್ಮ ಗುಳಿಯಿಂದ ಕಾಳು ಎತ್ತಿ.
sowing-sow = ಕಾಳು ಹಾಕಲು ಹೊಳೆಯುವ ಗುಳಿ ಒತ್ತಿ, ಅಥವಾ ಸವರಿ.
sowing-relay = ಹೊಳೆಯುವ ಗುಳಿಯಿಂದ ಕಾಳು ಎತ್ತಿ.
sowing-pat = ಖಾಲಿ ಗುಳಿ ತಟ್ಟಿ { $count } ಕಾಳು ಪಡೆಯಿರಿ.
sowing-claim = ಕಾಶಿ ಹಿಡಿಯಲು ಖಾಲಿ ಗುಳಿ ತಟ್ಟಿ.
sowing-claimed = ಕಾಶಿ ಹಿಡಿದಾಯಿತು.
sowing-other-row-empty = ಎದುರು ಕಡೆ ಕಾಳಿಲ್ಲ; ಮತ್ತೆ ಆಡಿ.
sowing-kasis-shared = ಕಾಶಿ ಹಿಡಿದವರು ತಮ್ಮ ಪಾಲು ತೆಗೆದುಕೊಳ್ಳುತ್ತಾರೆ.
sowing-sowing = ಕಾಳು ಹಂಚಲಾಗುತ್ತಿದೆ…
sowing-endless = ಈ ಕಾಳು ಸುತ್ತುತ್ತಲೇ ಇರುತ್ತವೆ, ಹಾಗಾಗಿ ಸರದಿ ಇಲ್ಲಿಗೆ ಮುಗಿಯಿತು.
sowing-round-over = ಅವರವರ ಸಾಲಿನ ಕಾಳು ಅವರವರಿಗೆ.
sowing-round-result = ಸುತ್ತು { $round } ಮುಗಿಯಿತು: { $own } – { $other }.
sowing-round-score = ಸುತ್ತು { $round } ಮುಗಿದಾಗ { $count }
sowing-finish = ನನ್ನ ಬದಲು ಮುಗಿಸಿ
sowing-count-up = ಎಣಿಸೋಣವೇ?
sowing-pasu = ಕರು!
sowing-took = { $count ->
    [one] { $count } ಕಾಳು ಸಿಕ್ಕಿತು.
   *[other] { $count } ಕಾಳುಗಳು ಸಿಕ್ಕಿದವು.
}

sowing-stop-nothing-beyond = ಖಾಲಿ ಗುಳಿಯ ಆಚೆ ಏನೂ ಇರಲಿಲ್ಲ.
sowing-stop-no-relay = ಮುಂದಿನ ಗುಳಿ ಖಾಲಿ ಇರಲಿಲ್ಲ.
sowing-stop-last-seed-alone = ಕೊನೆಯ ಕಾಳು ಖಾಲಿ ಗುಳಿಗೆ ಬಿತ್ತು.
sowing-stop-last-seed-pasu = ಕೊನೆಯ ಕಾಳಿನಿಂದ ಕರು ಆಯಿತು.
sowing-stop-endless = ಕಾಳು ಸುತ್ತುತ್ತಲೇ ಇದ್ದುದರಿಂದ ನಿಲ್ಲಿಸಿದೆವು.
sowing-stop-kasi = ಮುಂದಿನ ಗುಳಿ ಕಾಶಿ ಆಗಿತ್ತು.

sowing-not-yours = ನಿಮ್ಮದೇ ಸಾಲಿನ ಗುಳಿಯಿಂದ ಎತ್ತಿ.
sowing-closed = ಈ ಸುತ್ತಿನಲ್ಲಿ ಆ ಗುಳಿ ಮುಚ್ಚಿದೆ.
sowing-empty = ಆ ಗುಳಿ ಖಾಲಿ ಇದೆ.
sowing-is-kasi = ಅದು ಕಾಶಿ. ಅದರಿಂದ ಯಾರೂ ಎತ್ತುವಂತಿಲ್ಲ.
sowing-follow-the-glow = ಈಗ ಹೊಳೆಯುವ ಗುಳಿ ಒತ್ತಿ.

sowing-pit = { $count ->
    [one] { $name }, ಗುಳಿ { $number }: { $count } ಕಾಳು
   *[other] { $name }, ಗುಳಿ { $number }: { $count } ಕಾಳುಗಳು
}
sowing-pit-you = { $count ->
    [one] ನಿಮ್ಮ ಗುಳಿ { $number }: { $count } ಕಾಳು
   *[other] ನಿಮ್ಮ ಗುಳಿ { $number }: { $count } ಕಾಳುಗಳು
}
sowing-closed-pit = { $name }, ಗುಳಿ { $number }: ಮುಚ್ಚಿದೆ
sowing-closed-pit-you = ನಿಮ್ಮ ಗುಳಿ { $number }: ಮುಚ್ಚಿದೆ
sowing-kasi-pit = { $name } ಅವರ ಕಡೆಯ ಕಾಶಿ: { $seeds }
sowing-claimed-by = ಹಿಡಿದವರು: { $name }.
sowing-store = { $name } ಅವರ ಕಣಜ: { $count }
sowing-store-you = ನಿಮ್ಮ ಕಣಜ: { $count }
sowing-sowed = { $name }: { $number }ನೇ ಗುಳಿಯ ಕಾಳು ಹಂಚಲಾಯಿತು.
sowing-hint = ನಿಮ್ಮ ಗುಳಿ { $number } ರಿಂದ ಕಾಳು ಎತ್ತಿ.
sowing-said-in-hand = ಕೈಯಲ್ಲಿ { $count }.
sowing-said-next = ಮುಂದೆ, { $pit }: { $action }.
sowing-said-pasu = { $owner } ಅವರ ಗುಳಿ { $number } ರಲ್ಲಿ ಕರು. { $name }: { $count }.
sowing-do-lift = ಕಾಳು ಎತ್ತಿ
sowing-do-drop = ಒಂದು ಕಾಳು ಹಾಕಿ
sowing-do-pat = ತಟ್ಟಿ ಕಾಳು ಪಡೆಯಿರಿ
sowing-do-claim = ಇದರಾಚೆಯ ಕಾಶಿ ಹಿಡಿಯಿರಿ
sowing-do-put-back = ಕಾಳು ವಾಪಸ್ ಇಡಿ
