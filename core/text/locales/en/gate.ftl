## The gate that only a grown-up gets through

gate-title = For grown-ups
gate-ask = To go on, tap the digits of these two numbers.
gate-wrong = That was not it. Tap the digits of these two numbers.
gate-rub-out = Clear
gate-go-on = Go on
