## The gate that only a grown-up gets through

gate-title = ದೊಡ್ಡವರಿಗೆ
gate-ask = ಮುಂದೆ ಹೋಗಲು, ಈ ಎರಡು ಸಂಖ್ಯೆಗಳ ಅಂಕಿಗಳನ್ನು ಒತ್ತಿ.
gate-wrong = ಅದು ಸರಿಯಲ್ಲ. ಈ ಎರಡು ಸಂಖ್ಯೆಗಳ ಅಂಕಿಗಳನ್ನು ಒತ್ತಿ.
gate-rub-out = ಅಳಿಸಿ
gate-go-on = ಮುಂದೆ
