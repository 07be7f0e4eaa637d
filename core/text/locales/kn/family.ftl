people-title = ಕುಟುಂಬ
people-add = ಹೊಸಬರನ್ನು ಸೇರಿಸಿ
people-edit = ಪ್ರೊಫೈಲ್
people-save = ಉಳಿಸಿ
people-app-language = ಆ್ಯಪ್‌ನ ಭಾಷೆ
people-removed = { $name } ಹೆಸರನ್ನು ತೆಗೆಯಲಾಗಿದೆ. ಅವರ ಆಟಗಳು ಹಾಗೇ ಇವೆ.
people-join = ಇವರೂ ಅವರೂ ಒಬ್ಬರೇ…
people-join-about = { $name } ಯಾರು? ಎರಡೂ ಹೆಸರಿನ ಆಟಗಳನ್ನು ಒಟ್ಟಿಗೆ ಎಣಿಸಲಾಗುತ್ತದೆ.
people-also = ಇವೂ ಇವರ ಲೆಕ್ಕದಲ್ಲೇ
people-separate = { $name }: ಬೇರೆಯಾಗಿ ಎಣಿಸಿ

portrait-elephant = ಆನೆ
portrait-peacock = ನವಿಲು
portrait-parrot = ಗಿಳಿ
portrait-tiger = ಹುಲಿ
portrait-cow = ಹಸು
portrait-owl = ಗೂಬೆ
portrait-fish = ಮೀನು
portrait-butterfly = ಚಿಟ್ಟೆ
portrait-lotus = ತಾವರೆ
portrait-mango = ಮಾವಿನಹಣ್ಣು
portrait-lamp = ದೀಪ
portrait-sun = ಸೂರ್ಯ

stats-finished = { $count ->
    [one] { $count } ಆಟ ಮುಗಿದಿದೆ
   *[other] { $count } ಆಟಗಳು ಮುಗಿದಿವೆ
}
stats-none = ಆಟಗಾರರ ಹೆಸರು ಹಾಕಿ ಒಂದು ಆಟ ಮುಗಿಸಿ. ಎಲ್ಲರ ದಾಖಲೆ ಇಲ್ಲಿ ಕಾಣುತ್ತದೆ.
stats-wins-of = { $games } ಆಟದಲ್ಲಿ { $wins } ಗೆಲುವು
stats-today = ಇಂದು: { $games } ಆಟದಲ್ಲಿ { $wins } ಗೆಲುವು
stats-rating = ರೇಟಿಂಗ್ { $rating }
stats-about-rating = ಐದು ಆಟಗಳ ನಂತರ ರೇಟಿಂಗ್ ಕಾಣುತ್ತದೆ. ರೇಟಿಂಗ್ 1000ದಿಂದ ಶುರುವಾಗುತ್ತದೆ. ಗೆದ್ದರೆ ಏರುತ್ತದೆ, ಸೋತರೆ ಇಳಿಯುತ್ತದೆ. ಯಾರಾದರೂ ಸುಳಿವು ಪಡೆದರೆ ಅಥವಾ ನಡೆ ಹಿಂಪಡೆದರೆ ಬದಲಾಗುವುದಿಲ್ಲ.
stats-computer = ಕಂಪ್ಯೂಟರ್ ({ $level })
stats-by-game = ಆಟವಾರು
stats-head-to-head = ಮುಖಾಮುಖಿ
stats-played = ಆಡಿದ್ದು
stats-won = ಗೆದ್ದದ್ದು
stats-lost = ಸೋತದ್ದು
stats-helped = ಸಹಾಯದಿಂದ

gathering-title = ಇಂದಿನ ಸ್ಕೋರ್
gathering-next = ಮುಂದೆ ಆಡುವವರು
gathering-play = ಆಡಲು ಕೂರಿ
gathering-who = ಯಾರೆಲ್ಲ ಇದ್ದೀರಿ?

shelf-title = ನಮ್ಮ ಆಟಗಳು
shelf-unfinished = ಮುಗಿಯದವು
shelf-finished = ಮುಗಿದವು
shelf-empty = ಇಲ್ಲಿ ಇನ್ನೂ ಯಾವ ಆಟವೂ ಇಲ್ಲ.
shelf-newer = ಹೊಸವು
shelf-older = ಹಳೆಯವು
shelf-just-now = ಈಗಷ್ಟೇ
shelf-hours-ago = { $count ->
    [one] { $count } ಗಂಟೆಯ ಹಿಂದೆ
   *[other] { $count } ಗಂಟೆಗಳ ಹಿಂದೆ
}
shelf-days-ago = { $count ->
    [one] { $count } ದಿನದ ಹಿಂದೆ
   *[other] { $count } ದಿನಗಳ ಹಿಂದೆ
}
shelf-helped = ಸುಳಿವು ಅಥವಾ ನಡೆ ವಾಪಸ್ ಪಡೆದ ಆಟ
shelf-share-picture = ಚಿತ್ರ ಹಂಚಿಕೊಳ್ಳಿ
shelf-share-file = ಆಟ ಹಂಚಿಕೊಳ್ಳಿ
shelf-cannot-share = ಫೈಲ್ ಮಾಡಲು ಆಗಲಿಲ್ಲ. ಫೋನ್ ತುಂಬಿರಬಹುದು.
shelf-deleted = ಆಟವನ್ನು ಅಳಿಸಲಾಗಿದೆ.

bin-title = ಅಳಿಸಿದ ಆಟಗಳು
bin-about = ಆಟವನ್ನು ಮರಳಿ ತರಲು ಅದನ್ನು ಒತ್ತಿ. ಕೊನೆಯದಾಗಿ ಅಳಿಸಿದ { $games } ಆಟಗಳು ಇಲ್ಲಿರುತ್ತವೆ.
bin-empty = ಎಲ್ಲವನ್ನೂ ಶಾಶ್ವತವಾಗಿ ಅಳಿಸಿ

replay-run = ಪ್ಲೇ ಮಾಡಿ
replay-pause = ನಿಲ್ಲಿಸಿ

backup-title = ಬ್ಯಾಕಪ್
backup-about = ನಿಮ್ಮ ಆಟಗಳು, ಆಟಗಾರರು, ನಿಯಮಗಳು, ಸೆಟ್ಟಿಂಗ್ಸ್ ಎಲ್ಲವೂ ಒಂದೇ ಫೈಲಿನಲ್ಲಿ. ಅದನ್ನು ಜೋಪಾನವಾಗಿಡಿ, ಅಥವಾ ಹೊಸ ಫೋನಿಗೆ ಕಳುಹಿಸಿ.
backup-voices = ರೆಕಾರ್ಡ್ ಮಾಡಿದ ಧ್ವನಿಗಳೂ ಇರಲಿ
backup-make = ಬ್ಯಾಕಪ್ ಮಾಡಿ
backup-about-restoring = ಬ್ಯಾಕಪ್ ಅಥವಾ ಯಾರಾದರೂ ಕಳುಹಿಸಿದ ಆಟ ತೆರೆದರೆ, ಅದು ಇಲ್ಲಿರುವುದರ ಜೊತೆ ಸೇರುತ್ತದೆ. ಏನೂ ಅಳಿಸಿಹೋಗುವುದಿಲ್ಲ.
backup-restore = ಫೈಲ್ ತೆರೆಯಿರಿ
backup-working = ಒಂದು ಕ್ಷಣ…
backup-no-room = ಫೋನ್ ತುಂಬಿದೆ. ಸ್ವಲ್ಪ ಜಾಗ ಖಾಲಿ ಮಾಡಿ, ಬ್ಯಾಕಪ್ ಮತ್ತೆ ತೆರೆಯಿರಿ.
backup-restored = { $count ->
    [0] ಮರಳಿ ತರಲಾಗಿದೆ. ಎಲ್ಲ ಆಟಗಳೂ ಮೊದಲೇ ಇಲ್ಲಿದ್ದವು.
    [one] ಮರಳಿ ತರಲಾಗಿದೆ. { $count } ಆಟ ಸೇರಿದೆ.
   *[other] ಮರಳಿ ತರಲಾಗಿದೆ. { $count } ಆಟಗಳು ಸೇರಿವೆ.
}

dice-title = ಬರೀ ದಾಳ
dice-about = ನಿಮ್ಮದೇ ಹಾಸಿನ ಮೇಲೆ ಆಡಲು.
tally-title = ಇದುವರೆಗಿನ ಗರಗಳು
tally-fair = ಸಹಜ ಸಾಧ್ಯತೆ: { $percent }%
tally-seat = { $name }: { $count } ({ $percent }%)

about-title = ತಿಣ್ಣೈ ಬಗ್ಗೆ
about-name = ತಿಣ್ಣೈ ಎಂದರೆ ಮನೆಯವರೆಲ್ಲ ಕೂತು ಆಡುವ ಜಗುಲಿ.
about-privacy = ಗೌಪ್ಯತೆ
about-privacy-text = ಜಾಹೀರಾತಿಲ್ಲ, ಖಾತೆಯಿಲ್ಲ, ಟ್ರ್ಯಾಕಿಂಗ್ ಇಲ್ಲ. ನೀವಾಗಿ ಹಂಚಿಕೊಳ್ಳದ ಅಥವಾ ಬೇರೆ ಫೋನುಗಳ ಜೊತೆ ಆಡದ ಹೊರತು ನಿಮ್ಮ ಆಟಗಳು ಮತ್ತು ಹೆಸರುಗಳು ಈ ಫೋನಿನಲ್ಲೇ ಇರುತ್ತವೆ; ಫೋನಿನ ಬ್ಯಾಕಪ್ ಬಳಸಿದರೆ ಅದರಲ್ಲೂ ಇರುತ್ತವೆ.
about-translations = ಅನುವಾದಗಳನ್ನು ಬರೆದದ್ದು ಒಂದು AI ಭಾಷಾ ಮಾದರಿ, ಹಾಗಾಗಿ ತಪ್ಪುಗಳಿರಬಹುದು. ತಿದ್ದುಪಡಿ ತಿಳಿಸಲು, ನೀವು ತಿಣ್ಣೈ ಪಡೆದ ಪುಟದಲ್ಲಿರುವ ವಿಳಾಸಕ್ಕೆ ಬರೆಯಿರಿ.
about-licences = ಇತರರ ಕೃತಿಗಳ ಪರವಾನಗಿಗಳು
about-version = ಆವೃತ್ತಿ { $version }. MIT ಅಥವಾ Apache 2.0 ಪರವಾನಗಿಯ ಮುಕ್ತ ತಂತ್ರಾಂಶ.
