teach-wins-now = ഇതോടെ കളി ജയിക്കും.
teach-forces-win = അവർ എന്ത് കളിച്ചാലും ഈ വഴി ജയിക്കാം.
teach-ends-ahead =
    { $seeds ->
        [one] രണ്ടാളും പിഴയ്ക്കാതെ കളിച്ചാൽ നിങ്ങൾക്ക് ഒരു കുരു കൂടുതൽ കാണും.
       *[other] രണ്ടാളും പിഴയ്ക്കാതെ കളിച്ചാൽ നിങ്ങൾക്ക് { $seeds } കുരു കൂടുതൽ കാണും.
    }
teach-takes-beyond = ഒഴിഞ്ഞ കുഴിക്ക് മുന്നിൽ തീരും, { $seeds } വാരാം.
teach-takes-opposite = സ്വന്തം ഒഴിഞ്ഞ കുഴിയിൽ തീരും, എതിരെയുള്ള { $seeds } വാരാം.
teach-makes-pasu = പോകുന്ന വഴി പശുവായി { $seeds } കിട്ടും.
teach-claims-kasi = ഒഴിഞ്ഞ കുഴിക്ക് മുന്നിൽ നിന്ന്, അപ്പുറത്തെ കാശി പിടിക്കാം.
teach-leaves-nothing = അടുത്ത ഊഴത്തിൽ അവർക്ക് ഒന്നും കിട്ടില്ല.
teach-leaves-only = അടുത്ത ഊഴത്തിൽ അവർക്ക് ഏറിയാൽ { $seeds } കിട്ടും.
teach-takes = അവരുടെ ഒരു കരു വെട്ടാം.
teach-takes-goat = ഒരു ആടിനെ വെട്ടാം.
teach-soldier-flees = ഈ ഭടനെ അവർ വെട്ടിയേക്കും. മാറ്റിക്കോളൂ.
teach-goat-flees = ഈ ആടിനെ പുലി വെട്ടിയേക്കും. മാറ്റിക്കോളൂ.
teach-shields-soldier = ഒരു ഭടൻ അപകടത്തിലാണ്. ഇങ്ങനെ രക്ഷിക്കാം.
teach-shields-goat = ഒരു ആട് അപകടത്തിലാണ്. ഇങ്ങനെ രക്ഷിക്കാം.
teach-threatens = അടുത്ത ഊഴത്തിൽ ചാടാനുള്ള ഒരുക്കം.
teach-corners-tiger = ഒരു പുലിയെ കുടുക്കാം.
teach-hems-in = അവർക്ക് നീങ്ങാൻ ഇടം കുറയും.
teach-gains-room = നിങ്ങൾക്ക് നീങ്ങാൻ ഇടം കൂടും.
teach-out-of-reach = ഇവിടെ അടുത്ത നീക്കത്തിൽ അവർക്ക് വെട്ടാനാവില്ല.
teach-goat-is-safe = ഇവിടെയുള്ള ആടിനെ പുലിക്ക് വെട്ടാനാവില്ല.
teach-makes-mill = ഒരു നിരയാകും.
teach-blocks-mill = അവരുടെ അടുത്ത നിര മുടക്കാം.
teach-prepares-mill =
    { $ways ->
        [one] അടുത്ത ഊഴത്തിൽ നിരയാക്കാൻ വഴിയൊരുങ്ങും.
       *[other] അടുത്ത ഊഴത്തിൽ നിരയാക്കാൻ { $ways } വഴി കിട്ടും.
    }
teach-revives = പോയ ഒരു ഭടനെ തിരികെ കിട്ടും.
teach-cuts = ഒരു കരു വെട്ടി തിരിച്ചയയ്ക്കാം.
teach-first-cut = ആദ്യത്തെ വെട്ടോടെ അകത്തേക്ക് വഴി തുറക്കും.
teach-finishes = ഇതോടെ അത് ലക്ഷ്യത്തിലെത്തും.
teach-enters = പുതിയൊരു കരു കയറ്റാം.
teach-reaches-safety = സുരക്ഷിത കളത്തിലെത്തും.
teach-pairs = ജോടിയാകും, രണ്ടിനും കാവലാകും.
teach-escapes = പിന്നാലെ വരുന്നതിൽ നിന്ന് രക്ഷപ്പെടാം.
teach-only-move = ഈ ഒരു നീക്കമേയുള്ളൂ.
teach-holds-draw = രണ്ടാളും പിഴയ്ക്കാതെ കളിച്ചാൽ കളി സമനിലയാകും.
teach-holds-out = അവർ നന്നായി കളിച്ചാൽ ജയിക്കും. ഇങ്ങനെ ഏറ്റവും കൂടുതൽ നേരം പിടിച്ചുനിൽക്കാം.
teach-loses-least = രണ്ടാളും പിഴയ്ക്കാതെ കളിച്ചാൽ നിങ്ങൾക്ക് { $seeds } കുരു കുറവായിരിക്കും. ഇതിലും നല്ല നീക്കമില്ല.
teach-sets-up = അവർ എന്ത് കളിച്ചാലും അടുത്ത ഊഴത്തിൽ കുറഞ്ഞത് { $seeds } വാരാം.
teach-keeps-seeds = നിങ്ങളുടെ വശത്ത് ഏറ്റവും കൂടുതൽ കുരു നിൽക്കും.
teach-forces-catch = ആടുകൾ എന്ത് ചെയ്താലും ഇനി രണ്ട് നീക്കത്തിനുള്ളിൽ ഒന്നിനെ വെട്ടാം.
teach-forces-mill = അവർ എന്ത് ചെയ്താലും ഇനി രണ്ട് നീക്കത്തിനുള്ളിൽ നിരയാക്കാം.
teach-frees-tiger = കുടുങ്ങിയ പുലിക്ക് വഴി കിട്ടും.
teach-keeps-threat = ഒരു ആട് അപകടത്തിൽ തന്നെ തുടരും.
teach-stalks = പുലി കൂടുതൽ ആടുകളുടെ അടുത്തെത്തും.
teach-keeps-room = മറ്റൊരു നീക്കത്തിലും ഇതിലധികം ഇടം കിട്ടില്ല.
teach-allows-no-line = അടുത്ത ഊഴത്തിൽ അവർക്ക് നിരയാക്കാനാവില്ല.
teach-avoids-trap = അവർക്ക് നിര കിട്ടുന്ന കെണി ഒഴിവാക്കാം.
teach-squeezes = ആടുകൾക്ക് സുരക്ഷിതമായ നീക്കങ്ങൾ ഏറ്റവും കുറയും.
teach-waits = ഇടം വിട്ടുകൊടുക്കാതെ അവർക്ക് പിഴയ്ക്കാൻ കാത്തിരിക്കാം.
teach-crossroads = പല വരകൾ ചേരുന്ന സ്ഥാനം പിടിക്കാം.
teach-none-safe = ഏത് നീക്കത്തിലും ഒരു ആട് അപകടത്തിലാണ്. ഇതിൽ നഷ്ടം കുറവായിരിക്കും.
teach-trades = അവർ നിങ്ങളുടെ കരു വെട്ടിയാൽ തിരിച്ചും ഒന്ന് വെട്ടാം.
teach-chases = അവരുടെ ഒരു കരുവിന്റെ തൊട്ടുപിന്നിലെത്താം.
teach-least-risk = നിങ്ങളുടെ ഏറ്റവും കുറച്ച് കരുക്കളേ അപകടത്തിലാകൂ.
teach-leads-on = മുന്നിലുള്ള കരു ലക്ഷ്യത്തോട് കൂടുതൽ അടുക്കും.
teach-brings-up = പിന്നിലായ കരുവിനെ മുന്നോട്ട് കൊണ്ടുവരാം.
teach-leaves-nest = ഒരു കിളി കൂട്ടിൽ നിന്ന് ഇറങ്ങും. പിന്നെ ഏത് എണ്ണം വീണാലും അതിനെ നീക്കാം.
teach-looks-best = മുന്നോട്ട് നോക്കിയാൽ ഇതാണ് ഏറ്റവും നല്ലത്.

teach-review = തിരിഞ്ഞു നോക്കാം
teach-review-working = കളി ഒന്ന് നോക്കട്ടെ…
teach-review-move = നീക്കം { $number } / { $count }: { $name }
teach-review-ahead = { $name } മുന്നിലാണ്.
teach-review-level = കളി ഒപ്പത്തിനൊപ്പം.
teach-review-perfect = ഒന്നാന്തരം നീക്കം.
teach-review-graph = ആരായിരുന്നു മുന്നിൽ
teach-review-board = പലക
teach-review-earlier = മുമ്പത്തേത്
teach-review-later = അടുത്തത്
teach-review-much-earlier = പത്ത് നീക്കം പിന്നോട്ട്
teach-review-much-later = പത്ത് നീക്കം മുന്നോട്ട്
teach-review-turning-points = കളി തിരിഞ്ഞ ഇടങ്ങൾ
teach-review-no-turning-points = ഒരു നീക്കത്തിലും വലിയ നഷ്ടം വന്നിട്ടില്ല.
teach-review-seeds-lost =
    { $seeds ->
        [one] കളിച്ച നീക്കം കൊണ്ട് ഒരു കുരു നഷ്ടമായി.
       *[other] കളിച്ച നീക്കം കൊണ്ട് { $seeds } കുരു നഷ്ടമായി.
    }
teach-review-could-be-better = ഇതിലും നല്ല നീക്കം കാണാം.
teach-review-better = ഈ നീക്കമായിരുന്നു ഭേദം. { $reason }
teach-review-best = ഇതായിരുന്നു ഏറ്റവും നല്ല നീക്കം. { $reason }
teach-review-played = കളിച്ച നീക്കം
teach-review-watch = കാണാം
teach-review-try-again = ഇവിടം മുതൽ വീണ്ടും

teach-puzzles = പസിലുകൾ
teach-puzzles-about = ശരിയായ ഒരേയൊരു നീക്കം കണ്ടെത്തൂ
teach-theme-seeds = കൂടുതൽ കുരു വാരൂ
teach-theme-tigers = പുലികളെ കുടുക്കൂ
teach-theme-mill = നിരയാക്കൂ
teach-theme-goat = ആടിനെ പിടിക്കൂ
teach-daily = ഇന്നത്തെ പസിൽ
teach-daily-done = കഴിഞ്ഞു! നാളെ പുതിയത് വരും.
teach-solved-count = ശരിയാക്കിയത്: { $count }
teach-grade-1 = എളുപ്പം
teach-grade-2 = കടുപ്പം
teach-grade-3 = നല്ല കടുപ്പം
teach-puzzle-working = പസിൽ തിരയുന്നു…
teach-goal-seeds = ഏത് കുഴിയിൽ നിന്ന് കളിച്ചാൽ ഏറ്റവും കൂടുതൽ കുരു കിട്ടും?
teach-goal-tigers =
    { $moves ->
        [one] ഒറ്റ നീക്കത്തിൽ പുലികളെ കുടുക്കൂ.
       *[other] { $moves } നീക്കത്തിൽ പുലികളെ കുടുക്കൂ.
    }
teach-goal-mill =
    { $moves ->
        [one] ഒറ്റ നീക്കത്തിൽ നിര (ഒരു വരയിൽ മൂന്ന്) ഉണ്ടാക്കൂ.
       *[other] { $moves } നീക്കത്തിൽ നിര (ഒരു വരയിൽ മൂന്ന്) ഉണ്ടാക്കൂ.
    }
teach-goal-goat =
    { $moves ->
        [one] പുലിയെ നീക്കി ഒരു ആടിനെ പിടിക്കൂ.
       *[other] പുലികളെ നീക്കി, { $moves } നീക്കത്തിൽ ഒരു ആടിനെ പിടിക്കൂ.
    }
teach-puzzle-solved = കലക്കി!
teach-puzzle-missed = അതല്ല. ഇതിലും നല്ല നീക്കമുണ്ട്.
teach-puzzle-again = വീണ്ടും നോക്കാം
teach-puzzle-show = കാണിച്ചു തരൂ
teach-puzzle-more = കൂടുതൽ പസിലുകൾ
teach-puzzle-next = അടുത്ത പസിൽ
