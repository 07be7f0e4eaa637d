table-player = ஆடுபவர் { $number }
table-computer = கணினி
table-you = நீங்கள்
table-menu = மெனு
table-undo = திரும்பப் பெறு
table-redo = அதே நகர்வு மீண்டும்
table-hint = யோசனை
table-show-again = மீண்டும் காட்டு
table-skip = தவிர்
table-replay = கடைசி நகர்வு மீண்டும் காட்டப்படுகிறது. தவிர்க்கத் தொடுங்கள்.
table-press = அழுத்த
table-paused = ஆட்டம் நிற்கிறது. தொடரத் தொடுங்கள்.
table-thinking = யோசிக்கிறது…
table-turn-of = { $name } ஆடும் முறை
table-turn-of-you = உங்கள் முறை
table-wins = { $name } வெற்றி
table-wins-you = நீங்கள் வென்றீர்கள்!
table-win-together = { $first }, { $second } இருவரும் வெற்றி
table-draw = ஆட்டம் சமன்
table-place = { $place ->
    [1] முதல் இடம்
    [2] இரண்டாம் இடம்
    [3] மூன்றாம் இடம்
   *[4] நான்காம் இடம்
}
table-not-that-one = குறித்துள்ள நகர்வை ஆடிப் பாருங்கள்
table-tap-again = உறுதிசெய்ய மீண்டும் தொடுங்கள்
