app-name = ತಿಣ್ಣೈ
app-back = ಹಿಂದೆ
app-ok = ಸರಿ
app-undo = ಮರಳಿ ತನ್ನಿ
app-delete = ಅಳಿಸಿ
app-less = ಕಡಿಮೆ: { $what }
app-more = ಹೆಚ್ಚು: { $what }
app-recovered = ಏನೋ ತೊಂದರೆಯಾಯಿತು, ಆದರೆ ನಿಮ್ಮ ಆಟಗಳು ಜೋಪಾನವಾಗಿವೆ.
app-disk-full = ಫೋನ್ ತುಂಬಿದೆ. ಆಟ ಮುಂದುವರಿಸಬಹುದು, ಆದರೆ ಅದನ್ನು ಉಳಿಸಲು ಸ್ವಲ್ಪ ಜಾಗ ಖಾಲಿ ಮಾಡಿ.
app-cannot-save = ಸದ್ಯಕ್ಕೆ ಉಳಿಸಲು ಆಗುತ್ತಿಲ್ಲ. ನೀವು ಆಡುತ್ತಿರಿ, ತಿಣ್ಣೈ ಮತ್ತೆ ಪ್ರಯತ್ನಿಸುತ್ತದೆ.

file-cut-off = ಈ ಫೈಲ್ ಪೂರ್ತಿ ಇಲ್ಲ: ಅರ್ಧಕ್ಕೇ ಮುಗಿದಿದೆ.
file-damaged = ಈ ಫೈಲ್ ಹಾಳಾಗಿದೆ ({ $why }).
file-newer = ಇದು ತಿಣ್ಣೈಯ ಹೊಸ ಆವೃತ್ತಿಯ ಫೈಲ್. ತೆರೆಯಲು ಆ್ಯಪ್ ಅಪ್‌ಡೇಟ್ ಮಾಡಿ.
file-too-large = ಈ ಫೈಲ್ ತುಂಬಾ ದೊಡ್ಡದು: ಆಟಕ್ಕೆ 1 MB, ಬ್ಯಾಕಪ್‌ಗೆ 100 MB ಮಿತಿ ಇದೆ.
file-too-many-actions = ಈ ಆಟ ತುಂಬಾ ಉದ್ದವಾಗಿದೆ: 50,000 ನಡೆಗಳ ಮಿತಿ ಇದೆ.
file-unreadable = ಈ ಫೈಲ್ ಅಥವಾ ಫೋಲ್ಡರ್ ಈಗ ಓದಲು ಆಗುತ್ತಿಲ್ಲ.
file-left-alone = ಅದನ್ನು ಇದ್ದ ಹಾಗೇ ಬಿಡಲಾಗಿದೆ: { $file }
file-nothing-changed = ಏನೂ ಬದಲಾಗಿಲ್ಲ.
file-save = ಈ ಫೋನಿನಲ್ಲಿ ಉಳಿಸಿ
file-saved = ಫೈಲ್ ಉಳಿಸಲಾಗಿದೆ.
file-not-saved = ಫೈಲನ್ನು ಅಲ್ಲಿ ಉಳಿಸಲು ಆಗಲಿಲ್ಲ. ಜಾಗ ಖಾಲಿ ಮಾಡಿ, ಅಥವಾ ಬೇರೆ ಕಡೆ ಆರಿಸಿ.

home-play = { $game } ಆಡಿ
home-unfinished = ಮುಂದುವರಿಸಿ

set-up-start = ಶುರು ಮಾಡಿ
set-up-how-to-play = ಆಡುವುದು ಹೇಗೆ
set-up-rules = ನಿಯಮಗಳು
set-up-change-rules = ನಿಯಮ ಬದಲಿಸಿ
set-up-random = ಟಾಸ್ ಹಾಕಿ
seat-guest = ಅತಿಥಿ
seat-name = ಹೆಸರು
seat-name-too-long = ಹೆಸರಿನಲ್ಲಿ ಹೆಚ್ಚೆಂದರೆ { $most } ಅಕ್ಷರ ಇರಬಹುದು.
seat-level = ಮಟ್ಟ
seat-adaptive = ನನ್ನ ಮಟ್ಟಕ್ಕೆ ತಕ್ಕಂತೆ
seat-sow-for-me = ನನ್ನ ಬದಲು ಕಾಳು ಹಂಚಿ
seat-real-dice = ನಿಜವಾದ ದಾಳ ಅಥವಾ ಕವಡೆ ಬಳಸಿ
seat-count-aloud = ಜೋರಾಗಿ ಎಣಿಸಿ
seat-sharers = ಇದೇ ಕಡೆ ಆಡುವ ಇತರರು
seat-sharers-help = ಈ ಕಡೆಯ ಸರದಿಗಳನ್ನು ಒಬ್ಬರಾದ ಮೇಲೊಬ್ಬರು ಆಡುತ್ತೀರಿ; ಗೆಲುವು ಸೋಲು ಎಲ್ಲರದೂ

play-on = ಮುಂದುವರಿಸಿ
play-home = ಮುಖಪುಟ
play-kept = ಪ್ರತಿ ನಡೆಯ ನಂತರ ಆಟ ಸೇವ್ ಆಗುತ್ತದೆ.
play-sitting = ಹೇಗೆ ಕುಳಿತಿದ್ದೀರಿ?
play-face-to-face = ಎದುರುಬದುರು
play-side-by-side = ಅಕ್ಕಪಕ್ಕ
play-seats = ಆಟಗಾರರನ್ನು ಬದಲಿಸಿ
play-restart = ಮೊದಲಿನಿಂದ ಆಡಿ
play-end = ಆಟ ಮುಗಿಸಿ
play-count = ಈಗಲೇ ನಿಲ್ಲಿಸಿ ಎಣಿಸಿ
play-few-left = ಕೆಲವೇ ಕಾಳು ಉಳಿದಿವೆ. ಇಲ್ಲಿಗೆ ನಿಲ್ಲಿಸಿ ಎಣಿಸಬಹುದು.
play-counted-seeds = ಪ್ರತಿಯೊಬ್ಬರೂ ತಮ್ಮ ಕಣಜದಲ್ಲಿ ಇರುವುದನ್ನೂ ತಮ್ಮ ಸಾಲಿನಲ್ಲಿ ಉಳಿದದ್ದನ್ನೂ ಸೇರಿಸಿ ಎಣಿಸುತ್ತಾರೆ.
play-draw = ಡ್ರಾಗೆ ಒಪ್ಪಿ
play-resign = { $name }: ಸೋಲು ಒಪ್ಪುತ್ತೇನೆ
play-may-take-back = { $other }, ಆ ನಡೆಯನ್ನು { $asker } ಹಿಂಪಡೆಯಬಹುದೇ?
play-allow = ಆಗಲಿ
play-refuse = ಬೇಡ
play-rematch = ಮತ್ತೆ ಆಡಿ
play-for-places = { $players ->
    [3] ಎರಡನೇ ಸ್ಥಾನಕ್ಕೆ ಆಟ ಮುಂದುವರಿಸಿ
   *[other] ಎರಡನೇ, ಮೂರನೇ ಸ್ಥಾನಕ್ಕೆ ಆಟ ಮುಂದುವರಿಸಿ
}

settings-title = ಸೆಟ್ಟಿಂಗ್ಸ್
settings-language = ಭಾಷೆ
settings-digits = ಕನ್ನಡ ಅಂಕಿಗಳು
settings-at-the-table = ಆಡುವಾಗ
settings-speed = ಆಟದ ವೇಗ
settings-slow = ನಿಧಾನ
settings-normal = ಸಾಧಾರಣ
settings-fast = ಬೇಗ
settings-sound = ಶಬ್ದ
settings-haptics = ವೈಬ್ರೇಷನ್
settings-haptics-off = ಫೋನಿನ ಸೆಟ್ಟಿಂಗ್ಸ್‌ನ ಶಬ್ದ ಮತ್ತು ವೈಬ್ರೇಷನ್ ಭಾಗದಲ್ಲಿ Touch feedback ಆನ್ ಮಾಡುವವರೆಗೆ ವೈಬ್ರೇಷನ್ ಗೊತ್ತಾಗುವುದಿಲ್ಲ.
settings-forced = ಒಂದೇ ನಡೆ ಇದ್ದರೆ ತಾನೇ ಆಡಲಿ
settings-confirm = ನಡೆ ಖಚಿತಪಡಿಸಲು ಮತ್ತೆ ಒತ್ತಿ
settings-confirm-help = ಕೈ ನಡುಗುವವರಿಗೆ ಅನುಕೂಲ
settings-bounce = ಎರಡು ಸಲ ಒತ್ತಿದರೂ ಒಂದೇ ಎಂದು ಎಣಿಸು
settings-bounce-help = ನಡುಗುವ ಬೆರಳಿಗಾಗಿ. ಮಣೆಯಲ್ಲಿ ಅದೇ ಜಾಗವನ್ನು ಮತ್ತೆ ಒತ್ತಲು ಸ್ವಲ್ಪ ಕಾಯಿರಿ.
settings-looks = ನೋಟ
settings-theme-system = ಫೋನಿನಂತೆ
settings-theme-light = ತಿಳಿ
settings-theme-dark = ಗಾಢ
settings-less-motion = ಕಡಿಮೆ ಚಲನೆ
