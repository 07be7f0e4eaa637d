sowing-seeds = { $count ->
    [one] ஒரு முத்து
   *[other] { $count } முத்துகள்
}
sowing-choose = உங்கள் முறை. உங்கள் குழி ஒன்றில் முத்து எடுங்கள்.
sowing-again = அள்ளிவிட்டீர்கள், மீண்டும் ஆடுங்கள்.
sowing-new-round = சுற்று { $round }. உங்கள் குழி ஒன்றில் முத்து எடுங்கள்.
sowing-sow = முத்துப் போட, மின்னும் குழியைத் தொடுங்கள் அல்லது தடவுங்கள்.
sowing-relay = மின்னும் குழியின் முத்துகளை எடுங்கள்.
sowing-pat = காலிக் குழியைத் துடைத்து { $count } முத்து அள்ளுங்கள்.
sowing-claim = காசியைப் பிடிக்கக் காலிக் குழியைத் துடையுங்கள்.
sowing-claimed = காசி பிடித்தாயிற்று.
sowing-other-row-empty = எதிர்ப் பக்கம் முத்து இல்லை; மீண்டும் ஆடுங்கள்.
sowing-kasis-shared = காசியைப் பிடித்தவர்கள் தங்கள் பங்கை எடுக்கிறார்கள்.
sowing-sowing = முத்துகள் விழுகின்றன…
sowing-endless = முத்துகள் சுற்றிக்கொண்டே இருக்கும். அதனால் முறை முடிகிறது.
sowing-round-over = அவரவர் பக்கத்து முத்துகள் அவரவருக்கு.
sowing-round-result = சுற்று { $round } முடிந்தது: { $own } – { $other }.
sowing-round-score = சுற்று { $round } முடிவில் { $count }
sowing-finish = எனக்காக முடி
sowing-count-up = எண்ணலாமா?
sowing-pasu = பசு!
sowing-took = { $count ->
    [one] ஒரு முத்து கிடைத்தது.
   *[other] { $count } முத்துகள் கிடைத்தன.
}

sowing-stop-nothing-beyond = காலிக் குழிக்கு அடுத்து எதுவும் இல்லை.
sowing-stop-no-relay = அடுத்த குழி காலியாக இல்லை.
sowing-stop-last-seed-alone = கடைசி முத்து காலிக் குழியில் விழுந்தது.
sowing-stop-last-seed-pasu = கடைசி முத்தால் பசு சேர்ந்தது.
sowing-stop-endless = முத்துகள் சுற்றிக்கொண்டே இருந்ததால் நிறுத்தினோம்.
sowing-stop-kasi = அடுத்த குழி காசி.

sowing-not-yours = உங்கள் பக்கத்துக் குழியைத் தொடுங்கள்.
sowing-closed = இந்தச் சுற்றில் அந்தக் குழி மூடியுள்ளது.
sowing-empty = அந்தக் குழி காலி.
sowing-is-kasi = அது காசி. அதிலிருந்து யாரும் எடுக்கக் கூடாது.
sowing-follow-the-glow = அடுத்து மின்னும் குழியைத் தொடுங்கள்.

sowing-pit = { $count ->
    [one] { $name }, குழி { $number }: ஒரு முத்து
   *[other] { $name }, குழி { $number }: { $count } முத்துகள்
}
sowing-pit-you = { $count ->
    [one] உங்கள் குழி { $number }: ஒரு முத்து
   *[other] உங்கள் குழி { $number }: { $count } முத்துகள்
}
sowing-closed-pit = { $name }, குழி { $number }: மூடியுள்ளது
sowing-closed-pit-you = உங்கள் குழி { $number }: மூடியுள்ளது
sowing-kasi-pit = { $name } பக்கக் காசி: { $seeds }
sowing-claimed-by = பிடித்தவர்: { $name }.
sowing-store = { $name }, சேமிப்பு: { $count }
sowing-store-you = உங்கள் சேமிப்பு: { $count }
sowing-sowed = { $name } { $number }-ஆம் குழியின் முத்துகளை எடுத்து ஆடினார்.
sowing-hint = உங்கள் குழி { $number } இல் முத்து எடுங்கள்.
sowing-said-in-hand = கையில் { $count }.
sowing-said-next = அடுத்து, { $pit }: { $action }.
sowing-said-pasu = { $owner } குழி { $number } இல் பசு. { $name }: { $count }.
sowing-do-lift = முத்துகளை எடுக்க
sowing-do-drop = ஒரு முத்தைப் போட
sowing-do-pat = துடைத்து அள்ள
sowing-do-claim = இதற்கடுத்த காசியைப் பிடி
sowing-do-put-back = முத்துகளைத் திரும்ப வைக்க
