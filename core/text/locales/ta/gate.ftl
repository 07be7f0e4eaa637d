## The gate that only a grown-up gets through

gate-title = பெரியவர்களுக்கு
gate-ask = தொடர, இந்த இரண்டு எண்களின் இலக்கங்களைத் தொடுங்கள்.
gate-wrong = அது சரியில்லை. இந்த இரண்டு எண்களின் இலக்கங்களைத் தொடுங்கள்.
gate-rub-out = அழி
gate-go-on = தொடர்
