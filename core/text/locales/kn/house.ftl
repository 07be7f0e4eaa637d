house-title = ಮನೆಯ ನಿಯಮಗಳು
house-usual = ರೂಢಿಯ ನಿಯಮಗಳು
house-named = ಬೇರೆ ಮನೆಗಳಲ್ಲಿ ಆಡುವ ರೀತಿಗಳು
house-ask = ನಿಮ್ಮ ಮನೆಯಲ್ಲಿ ಹೇಗೆ ಆಡುತ್ತೀರಿ?
house-none = ಒಂದೊಂದು ಮನೆಯಲ್ಲಿ ಒಂದೊಂದು ರೀತಿ. ಒಂದು ಆಟ ಆರಿಸಿ, ನೀವು ಹೇಗೆ ಆಡುತ್ತೀರೆಂದು ತಿಣ್ಣೈಗೆ ಹೇಳಿ.
house-code = ಬೇರೆಯವರು ಕೊಟ್ಟ ಕೋಡ್
house-paste = ಅಂಟಿಸಿ
house-read = ಕೋಡ್ ಓದಿ
house-edit = ಬದಲಿಸಿ
house-share = ಹಂಚಿಕೊಳ್ಳಿ
house-delete = ಅಳಿಸಿ
house-deleted = “{ $name }” ಅಳಿಸಲಾಗಿದೆ.
house-undo = ಮರಳಿ ತನ್ನಿ
house-known-small-children = ಪುಟ್ಟ ಮಕ್ಕಳಿಗೆ
house-known-fifty-seeds = ಒಟ್ಟು ಐವತ್ತು ಕಾಳು
house-known-widely-played = ಒಂದೇ ಸರದಿಯಲ್ಲಿ ಹಲವು ಜಿಗಿತ
house-known-parallel-tracks = ಒಂದೇ ದಿಕ್ಕಿನ ದಾರಿ
house-known-seven-pits = ಏಳು ಗುಳಿ
house-known-twelve-seeds = ಹನ್ನೆರಡು ಕಾಳು
house-known-pasu-pandi = ಪಸು ಪಾಂಡಿ, ಕೊನೆಯವರೆಗೆ
house-known-small-kasi = ಚಿಕ್ಕ ಕಾಶಿ
house-known-saada = ಸಾದಾ
house-known-daadi-diagonals = ಓರೆ ಗೆರೆಗಳ ದಾಡಿ
house-known-ashta-chamma = ಅಷ್ಟಾ ಚಮ್ಮಾ
house-known-small-thayam = ಚಿಕ್ಕ ತಾಯಂ
house-known-thayam-six = ಆರು ಕಾಯಿಯ ತಾಯಂ
house-known-youngest = { house-known-small-children }
house-known-quick = ಬೇಗದ ಆಟ
house-minutes = ಸುಮಾರು { $minutes } ನಿಮಿಷ
house-long = ಇದು ಉದ್ದದ ಆಟ: ಸಾಮಾನ್ಯವಾಗಿ ಸುಮಾರು { $minutes } ನಿಮಿಷ ಬೇಕು. ನಿಲ್ಲಿಸಿ ಇನ್ನೊಂದು ದಿನ ಮುಂದುವರಿಸಬಹುದು.

house-question = ಪ್ರಶ್ನೆ { $number } / { $count }
house-film = ಈ ನಿಯಮವನ್ನು ಆಡಿ ತೋರಿಸುತ್ತಿರುವ ಹಾಸು
house-done = ಆಯಿತು
house-change = { $rule }: { $value }
house-more = ಇನ್ನಷ್ಟು ನಿಯಮಗಳು
house-name = ಈ ನಿಯಮಗಳಿಗೆ ಹೆಸರಿಡಿ
house-our = ನಮ್ಮ { $game }
house-name-long = ಹೆಸರಿನಲ್ಲಿ ಹೆಚ್ಚೆಂದರೆ { $limit } ಅಕ್ಷರ ಇರಬಹುದು.
house-keep = ಈ ನಿಯಮಗಳನ್ನು ಉಳಿಸಿ
house-kept = “{ $name }” ಉಳಿಸಲಾಗಿದೆ.
house-begun = ಈಗಾಗಲೇ ಶುರುವಾದ ಆಟಗಳ ನಿಯಮ ಬದಲಾಗುವುದಿಲ್ಲ.

house-fair = ಇದು ನ್ಯಾಯವೇ?
house-fair-playing = ಕಂಪ್ಯೂಟರ್ ಎರಡೂ ಕಡೆ ಆಡುತ್ತಿದೆ…
house-fair-stop = ನಿಲ್ಲಿಸಿ
house-fair-played = { $count ->
    [one] ಕಂಪ್ಯೂಟರ್ ತನ್ನ ಎದುರು ತಾನೇ { $count } ಆಟ ಆಡಿದೆ.
   *[other] ಕಂಪ್ಯೂಟರ್ ತನ್ನ ಎದುರು ತಾನೇ { $count } ಆಟಗಳನ್ನು ಆಡಿದೆ.
}
house-fair-share = { $side }: { $percent }%
house-side-place = { $place ->
    [1] ಮೊದಲನೆಯವರು
    [2] ಎರಡನೆಯವರು
    [3] ಮೂರನೆಯವರು
   *[4] ನಾಲ್ಕನೆಯವರು
}
house-side-draws = ಡ್ರಾ
house-fair-length = { $count ->
    [one] ಆಟ ಸಾಮಾನ್ಯವಾಗಿ { $count } ಸರದಿಯಲ್ಲಿ ಮುಗಿಯುತ್ತದೆ.
   *[other] ಆಟ ಸಾಮಾನ್ಯವಾಗಿ ಸುಮಾರು { $count } ಸರದಿಗಳಲ್ಲಿ ಮುಗಿಯುತ್ತದೆ.
}
house-fair-even = ಎಲ್ಲರಿಗೂ ಗೆಲ್ಲಲು ತಕ್ಕ ಅವಕಾಶ ಇದೆ.
house-fair-uneven = ಈ ನಿಯಮಗಳು ಒಂದು ಕಡೆಯವರಿಗೇ ಅನುಕೂಲ.
house-fair-drawn = ಹೆಚ್ಚಿನ ಆಟಗಳು ಡ್ರಾ ಆಗುತ್ತವೆ.
house-fair-help-goats = ಆಡುಗಳಿಗೆ ನೆರವಾಗಲು, ಇನ್ನಷ್ಟು ಆಡು ಸೇರಿಸಿ ಅಥವಾ ಹುಲಿಗಳು ಹಿಡಿಯಬೇಕಾದ ಸಂಖ್ಯೆ ಹೆಚ್ಚಿಸಿ.
house-fair-help-tigers = ಹುಲಿಗಳಿಗೆ ನೆರವಾಗಲು, ಆಡುಗಳನ್ನು ಕಡಿಮೆ ಮಾಡಿ ಅಥವಾ ಹಿಡಿಯಬೇಕಾದ ಸಂಖ್ಯೆ ಇಳಿಸಿ.
house-unanswered = ಎಚ್ಚರ: ಎದುರಾಳಿಗೆ ಸರದಿ ಬರುವ ಮುನ್ನವೇ, ಮೊದಲು ಆಡುವವರು ಸುತ್ತು ಗೆಲ್ಲಬಹುದು.

house-qr = ಇನ್ನೊಂದು ಫೋನಿನ ಕ್ಯಾಮೆರಾವನ್ನು ಇದರತ್ತ ಹಿಡಿಯಿರಿ. ಅದರಲ್ಲಿ ತಿಣ್ಣೈ ಇರಬೇಕು, ನೆಟ್‌ವರ್ಕ್ ಬೇಕಿಲ್ಲ.
house-send = ಕಳುಹಿಸಿ
house-copy = ಕೋಡ್ ಕಾಪಿ ಮಾಡಿ
house-copied = ಕಾಪಿ ಆಯಿತು.
house-message-to-paste =
    ತಿಣ್ಣೈ ಆ್ಯಪ್‌ಗಾಗಿ ನಮ್ಮ ಮನೆಯ { $game } ನಿಯಮಗಳು. ಈ ಸಂದೇಶವನ್ನು ಪೂರ್ತಿ ಕಾಪಿ ಮಾಡಿ, ತಿಣ್ಣೈನಲ್ಲಿ “{ house-title }” ತೆರೆದು, “{ house-paste }” ಒತ್ತಿ.
    { $link }
    ಅಥವಾ ಈ ಕೋಡ್ ಟೈಪ್ ಮಾಡಿ: { $code }
house-message =
    ತಿಣ್ಣೈ ಆ್ಯಪ್‌ಗಾಗಿ ನಮ್ಮ ಮನೆಯ { $game } ನಿಯಮಗಳು: { $link }
    ಅಥವಾ ಈ ಕೋಡ್ ಟೈಪ್ ಮಾಡಿ: { $code }
house-received = { $game }: ಮನೆಯ ನಿಯಮಗಳು
house-code-missing = ಇದರಲ್ಲಿ ಮನೆಯ ನಿಯಮಗಳ ಕೋಡ್ ಇಲ್ಲ. ಕೋಡ್ THN ಎಂದು ಶುರುವಾಗುತ್ತದೆ.
house-code-mistyped = ಈ ಕೋಡ್ ತಪ್ಪಾಗಿದೆ ಅಥವಾ ಪೂರ್ತಿ ಇಲ್ಲ. ಇನ್ನೊಮ್ಮೆ ನೋಡಿ, ಅಥವಾ ಮತ್ತೆ ಕೇಳಿ ಪಡೆಯಿರಿ.
house-code-newer = ಈ ಕೋಡ್‌ಗೆ ತಿಣ್ಣೈಯ ಹೊಸ ಆವೃತ್ತಿ ಬೇಕು.
house-code-impossible = ಆ ಕೋಡ್‌ನಲ್ಲಿ ಒಟ್ಟಿಗೆ ಆಡಲಾಗದ ಎರಡು ನಿಯಮಗಳಿವೆ: “{ $rule }” ಮತ್ತು “{ $other }”.
house-code-long = ಇದು ತುಂಬಾ ಉದ್ದವಾಗಿದೆ. ಕೋಡ್ ಮಾತ್ರ ಅಂಟಿಸಿ.
