house-title = വീട്ടിലെ നിയമങ്ങൾ
house-usual = പതിവ് നിയമങ്ങൾ
house-named = മറ്റ് വീടുകളിൽ കളിക്കുന്ന രീതികൾ
house-ask = നിങ്ങളുടെ വീട്ടിൽ എങ്ങനെയാ കളി?
house-none = ഓരോ വീട്ടിലും ഓരോ രീതിയാണ്. ഒരു കളി എടുത്ത് നിങ്ങളുടെ രീതി തിണ്ണൈക്ക് പറഞ്ഞു കൊടുക്കൂ.
house-code = അയച്ചു കിട്ടിയ കോഡ്
house-paste = പേസ്റ്റ്
house-read = കോഡ് വായിക്കൂ
house-edit = മാറ്റൂ
house-share = പങ്കിടൂ
house-delete = കളയൂ
house-deleted = “{ $name }” കളഞ്ഞു.
house-undo = തിരിച്ച് വേണം
house-known-small-children = കൊച്ചു കുട്ടികൾക്ക്
house-known-fifty-seeds = ആകെ അമ്പത് കുരു
house-known-widely-played = ഒരേ ഊഴത്തിൽ പല ചാട്ടം
house-known-parallel-tracks = ഒരേ ദിശയിലെ വഴികൾ
house-known-seven-pits = ഏഴ് കുഴി
house-known-twelve-seeds = പന്ത്രണ്ട് കുരു
house-known-pasu-pandi = പശു പാണ്ടി, അവസാനം വരെ
house-known-small-kasi = ചെറിയ കാശി
house-known-saada = സാദാ
house-known-daadi-diagonals = ചരിഞ്ഞ വരകളുള്ള ദാഡി
house-known-ashta-chamma = അഷ്ട ചമ്മ
house-known-small-thayam = ചെറിയ തായം
house-known-thayam-six = ആറ് കരുവുള്ള തായം
house-known-youngest = { house-known-small-children }
house-known-quick = പെട്ടെന്നുള്ള കളി
house-minutes = ഏകദേശം { $minutes } മിനിറ്റ്
house-long = ഇത് നീണ്ട കളിയാണ്: സാധാരണ ഏകദേശം { $minutes } മിനിറ്റ് എടുക്കും. നിർത്തി വേറൊരു ദിവസം തുടരാം.

house-question = ചോദ്യം { $number } / { $count }
house-film = ഈ നിയമം കളിച്ചു കാണിക്കുന്ന പലക
house-done = കഴിഞ്ഞു
house-change = { $rule }: { $value }
house-more = കൂടുതൽ നിയമങ്ങൾ
house-name = നിയമങ്ങൾക്ക് പേരിടൂ
house-our = നമ്മുടെ { $game }
house-name-long = പേരിൽ { $limit } അക്ഷരം വരെയേ പറ്റൂ.
house-keep = നിയമങ്ങൾ സൂക്ഷിക്കൂ
house-kept = “{ $name }” സൂക്ഷിച്ചു.
house-begun = തുടങ്ങിയ കളികളുടെ നിയമം മാറില്ല.

house-fair = ഇത് ന്യായമാണോ?
house-fair-playing = കമ്പ്യൂട്ടർ രണ്ട് വശവും കളിച്ചു നോക്കുന്നു…
house-fair-stop = നിർത്തൂ
house-fair-played = { $count ->
    [one] കമ്പ്യൂട്ടറും കമ്പ്യൂട്ടറും തമ്മിൽ ഒരു കളി കളിച്ചു.
   *[other] കമ്പ്യൂട്ടറും കമ്പ്യൂട്ടറും തമ്മിൽ { $count } കളികൾ കളിച്ചു.
}
house-fair-share = { $side }: { $percent }%
house-side-place = { $place ->
    [1] ആദ്യത്തെ ആൾ
    [2] രണ്ടാമത്തെ ആൾ
    [3] മൂന്നാമത്തെ ആൾ
   *[4] നാലാമത്തെ ആൾ
}
house-side-draws = സമനില
house-fair-length = { $count ->
    [one] സാധാരണ ഒരു ഊഴം കൊണ്ട് കളി തീരും.
   *[other] സാധാരണ ഏതാണ്ട് { $count } ഊഴം കൊണ്ട് കളി തീരും.
}
house-fair-even = എല്ലാവർക്കും ജയിക്കാൻ ന്യായമായ അവസരമുണ്ട്.
house-fair-uneven = ഈ നിയമങ്ങളിൽ ഒരു കൂട്ടർക്കാണ് മെച്ചം.
house-fair-drawn = മിക്ക കളികളും സമനിലയാകുന്നു.
house-fair-help-goats = ആടുകളെ സഹായിക്കാൻ ആടിന്റെ എണ്ണം കൂട്ടൂ, അല്ലെങ്കിൽ പുലി വെട്ടേണ്ട എണ്ണം കൂട്ടൂ.
house-fair-help-tigers = പുലികളെ സഹായിക്കാൻ ആടിന്റെ എണ്ണം കുറയ്ക്കൂ, അല്ലെങ്കിൽ പുലി വെട്ടേണ്ട എണ്ണം കുറയ്ക്കൂ.
house-unanswered = സൂക്ഷിക്കണേ: മറ്റേയാൾക്ക് ഊഴം കിട്ടും മുമ്പേ, തുടങ്ങുന്നയാൾക്ക് റൗണ്ട് ജയിക്കാൻ പറ്റും.

house-qr = വേറൊരു ഫോണിന്റെ ക്യാമറ ഇതിന് നേരെ പിടിക്കൂ. അതിൽ തിണ്ണൈ വേണം, നെറ്റ് വേണ്ട.
house-send = അയയ്ക്കൂ
house-copy = കോഡ് കോപ്പി ചെയ്യൂ
house-copied = കോപ്പി ചെയ്തു.
house-message-to-paste =
    തിണ്ണൈ ആപ്പിൽ { $game } കളിക്കാൻ ഞങ്ങളുടെ നിയമങ്ങൾ. ഈ സന്ദേശം മുഴുവൻ കോപ്പി ചെയ്ത്, തിണ്ണൈയിൽ “{ house-title }” തുറന്ന് “{ house-paste }” അമർത്തൂ.
    { $link }
    അല്ലെങ്കിൽ ഈ കോഡ് ടൈപ്പ് ചെയ്യൂ: { $code }
house-message =
    തിണ്ണൈ ആപ്പിൽ { $game } കളിക്കാൻ ഞങ്ങളുടെ നിയമങ്ങൾ: { $link }
    അല്ലെങ്കിൽ ഈ കോഡ് ടൈപ്പ് ചെയ്യൂ: { $code }
house-received = { $game }: വീട്ടിലെ നിയമങ്ങൾ
house-code-missing = അതിൽ നിയമങ്ങളുടെ കോഡ് ഇല്ല. കോഡിന്റെ തുടക്കം THN എന്നാണ്.
house-code-mistyped = ആ കോഡിൽ തെറ്റുണ്ട്, അല്ലെങ്കിൽ അത് മുഴുവനില്ല. ഒന്നുകൂടി നോക്കൂ, ഇല്ലെങ്കിൽ വീണ്ടും ചോദിച്ചു വാങ്ങൂ.
house-code-newer = ആ കോഡിന് തിണ്ണൈയുടെ പുതിയ പതിപ്പ് വേണം.
house-code-impossible = ആ കോഡിൽ ഒന്നിച്ച് കളിക്കാനാകാത്ത രണ്ട് നിയമങ്ങളുണ്ട്: “{ $rule }”, “{ $other }”.
house-code-long = അതിന് നീളം കൂടുതലാണ്. കോഡ് മാത്രം പേസ്റ്റ് ചെയ്യൂ.
