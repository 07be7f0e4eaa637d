table-player = പ്ലെയർ { $number }
table-computer = കമ്പ്യൂട്ടർ
table-you = നിങ്ങൾ
table-menu = മെനു
table-undo = തിരുത്തൂ
table-redo = അതേ നീക്കം വീണ്ടും
table-hint = സൂചന
table-show-again = വീണ്ടും കാണാം
table-skip = വിടൂ
table-replay = അവസാന നീക്കം വീണ്ടും കാണിക്കുന്നു. ഒഴിവാക്കാൻ തൊടൂ.
table-press = അമർത്തുക
table-paused = നിർത്തി വെച്ചു. തുടരാൻ തൊടൂ.
table-thinking = ആലോചിക്കട്ടെ…
table-turn-of = ഇനി { $name }
table-turn-of-you = നിങ്ങളുടെ ഊഴം
table-wins = { $name } ജയിച്ചു
table-wins-you = നിങ്ങൾ ജയിച്ചു!
table-win-together = { $first }, { $second } ടീം ജയിച്ചു
table-draw = കളി സമനില
table-place = { $place ->
    [1] ഒന്നാം സ്ഥാനം
    [2] രണ്ടാം സ്ഥാനം
    [3] മൂന്നാം സ്ഥാനം
   *[4] നാലാം സ്ഥാനം
}
table-not-that-one = അടയാളമിട്ട നീക്കം കളിച്ചു നോക്കൂ
table-tap-again = ഉറപ്പിക്കാൻ വീണ്ടും തൊടൂ
