sowing-seeds = { $count ->
    [one] ഒരു കുരു
   *[other] { $count } കുരു
}
sowing-choose = നിങ്ങളുടെ ഊഴം. സ്വന്തം കുഴിയിലെ കുരു എടുക്കൂ.
sowing-again = വാരിയല്ലോ, വീണ്ടും കളിക്കൂ.
sowing-new-round = റൗണ്ട് { $round }. സ്വന്തം കുഴിയിലെ കുരു എടുക്കൂ.
sowing-sow = കുരു ഇടാൻ തിളങ്ങുന്ന കുഴി തൊടൂ, അല്ലെങ്കിൽ തടവൂ.
sowing-relay = തിളങ്ങുന്ന കുഴിയിലെ കുരു എടുക്കൂ.
sowing-pat = ഒഴിഞ്ഞ കുഴി തട്ടൂ, { $count } കിട്ടും.
sowing-claim = കാശി പിടിക്കാൻ ഒഴിഞ്ഞ കുഴി തട്ടൂ.
sowing-claimed = കാശി പിടിച്ചു.
sowing-other-row-empty = മറുവശത്ത് കുരുവില്ല; വീണ്ടും കളിക്കൂ.
sowing-kasis-shared = കാശി പിടിച്ചവർ സ്വന്തം പങ്ക് എടുക്കുന്നു.
sowing-sowing = കുരു ഇടുന്നു…
sowing-endless = ഈ കുരു ചുറ്റിക്കൊണ്ടേയിരിക്കും, അതിനാൽ ഊഴം ഇവിടെ തീരും.
sowing-round-over = അവരവരുടെ വശത്തെ കുരു അവരവർക്ക്.
sowing-round-result = റൗണ്ട് { $round } കഴിഞ്ഞു: { $own } – { $other }.
sowing-round-score = റൗണ്ട് { $round } കഴിഞ്ഞപ്പോൾ { $count }
sowing-finish = തീർത്തു തരൂ
sowing-count-up = എണ്ണിയാലോ?
sowing-pasu = പശു!
sowing-took = { $count ->
    [one] ഒരു കുരു വാരി.
   *[other] { $count } കുരു വാരി.
}

sowing-stop-nothing-beyond = ഒഴിഞ്ഞ കുഴിക്ക് അപ്പുറം ഒന്നുമില്ല.
sowing-stop-no-relay = അടുത്ത കുഴി ഒഴിഞ്ഞതല്ല.
sowing-stop-last-seed-alone = അവസാന കുരു ഒഴിഞ്ഞ കുഴിയിൽ വീണു.
sowing-stop-last-seed-pasu = അവസാന കുരു വീണ് പശുവായി.
sowing-stop-endless = ഇട്ടാൽ തീരാത്ത നീക്കം നിർത്തി.
sowing-stop-kasi = അടുത്ത കുഴി കാശിയായിരുന്നു.

sowing-not-yours = സ്വന്തം വശത്തെ കുഴി തൊടൂ.
sowing-closed = ഈ റൗണ്ടിൽ ആ കുഴി അടച്ചതാണ്.
sowing-empty = ആ കുഴിയിൽ ഒന്നുമില്ല.
sowing-is-kasi = അത് കാശിയാണ്. അതിൽ നിന്ന് ആരും എടുക്കരുത്.
sowing-follow-the-glow = ഇനി തിളങ്ങുന്ന കുഴി തൊടൂ.

sowing-pit = { $count ->
    [one] { $name }, കുഴി { $number }: ഒരു കുരു
   *[other] { $name }, കുഴി { $number }: { $count } കുരു
}
sowing-pit-you = { $count ->
    [one] നിങ്ങളുടെ കുഴി { $number }: ഒരു കുരു
   *[other] നിങ്ങളുടെ കുഴി { $number }: { $count } കുരു
}
sowing-closed-pit = { $name }, കുഴി { $number }: അടച്ചത്
sowing-closed-pit-you = നിങ്ങളുടെ കുഴി { $number }: അടച്ചത്
sowing-kasi-pit = { $name }, കാശി: { $seeds }
sowing-claimed-by = പിടിച്ചത്: { $name }.
sowing-store = { $name }, ശേഖരം: { $count }
sowing-store-you = നിങ്ങളുടെ ശേഖരം: { $count }
sowing-sowed = { $name } { $number }-ാം കുഴിയിലെ കുരു എടുത്ത് കളിച്ചു.
sowing-hint = നിങ്ങളുടെ കുഴി { $number }-ലെ കുരു എടുക്കൂ.
sowing-said-in-hand = കൈയിൽ { $count }.
sowing-said-next = അടുത്തത്, { $pit }: { $action }.
sowing-said-pasu = { $owner }, കുഴി { $number }-ൽ പശു. { $name }: { $count }.
sowing-do-lift = കുരു എടുക്കുക
sowing-do-drop = ഒരു കുരു ഇടുക
sowing-do-pat = തട്ടി വാരുക
sowing-do-claim = അപ്പുറത്തെ കാശി പിടിക്കൂ
sowing-do-put-back = കുരു തിരികെ വെക്കുക
