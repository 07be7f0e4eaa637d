table-player = ಆಟಗಾರ { $number }
table-computer = ಕಂಪ್ಯೂಟರ್
table-you = ನೀವು
table-menu = ಮೆನು
table-undo = ನಡೆ ವಾಪಸ್
table-redo = ಅದೇ ನಡೆ ಮತ್ತೆ
table-hint = ಸುಳಿವು
table-show-again = ಮತ್ತೆ ತೋರಿಸಿ
table-skip = ಮುಂದೆ ಹೋಗಿ
table-replay = ಇದು ಕೊನೆಯ ನಡೆಯ ಮರುನೋಟ. ಬಿಡಲು ಒತ್ತಿ.
table-press = ಒತ್ತಿ
table-paused = ಆಟ ನಿಂತಿದೆ. ಮುಂದುವರಿಸಲು ಒತ್ತಿ.
table-thinking = ಯೋಚಿಸುತ್ತಿದೆ…
table-turn-of = { $name } ಅವರ ಸರದಿ
table-turn-of-you = ನಿಮ್ಮ ಸರದಿ
table-wins = ಗೆದ್ದದ್ದು { $name }
table-wins-you = ನೀವು ಗೆದ್ದಿರಿ!
table-win-together = ಗೆದ್ದದ್ದು { $first } ಮತ್ತು { $second }
table-draw = ಆಟ ಡ್ರಾ ಆಯಿತು
table-place = { $place ->
    [1] ಮೊದಲ ಸ್ಥಾನ
    [2] ಎರಡನೇ ಸ್ಥಾನ
    [3] ಮೂರನೇ ಸ್ಥಾನ
   *[4] ನಾಲ್ಕನೇ ಸ್ಥಾನ
}
table-not-that-one = ಗುರುತು ಮಾಡಿದ ನಡೆ ಆಡಿ
table-tap-again = ಖಚಿತಪಡಿಸಲು ಮತ್ತೆ ಒತ್ತಿ
