table-player = ప్లేయర్ { $number }
table-computer = కంప్యూటర్
table-you = మీరు
table-menu = మెనూ
table-undo = ఎత్తు వెనక్కి
table-redo = అదే ఎత్తు మళ్లీ
table-hint = సలహా
table-show-again = మళ్లీ చూపు
table-skip = దాటేయి
table-replay = చివరి ఎత్తును మళ్లీ చూపిస్తున్నాం. దాటడానికి నొక్కండి.
table-press = నొక్కు
table-paused = ఆట ఆగింది. కొనసాగాలంటే నొక్కండి.
table-thinking = ఆలోచిస్తోంది…
table-turn-of = { $name } వంతు
table-turn-of-you = మీ వంతు
table-wins = { $name } గెలిచారు
table-wins-you = మీరు గెలిచారు!
table-win-together = { $first }, { $second } గెలిచారు
table-draw = ఆట డ్రా అయింది
table-place = { $place ->
    [1] మొదటి స్థానం
    [2] రెండో స్థానం
    [3] మూడో స్థానం
   *[4] నాలుగో స్థానం
}
table-not-that-one = గుర్తు పెట్టిన ఎత్తు వేసి చూడండి
table-tap-again = ఖాయం చేయడానికి మళ్లీ నొక్కండి
