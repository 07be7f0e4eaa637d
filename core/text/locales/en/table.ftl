## The table, whatever the game

table-player = Player { $number }
table-computer = Computer
table-you = You
table-menu = Menu
table-undo = Take back
table-redo = Redo
table-hint = Hint
table-show-again = Show again
table-skip = Skip
table-replay = This is the last move again. Tap to skip.
table-press = press
table-paused = Paused. Tap to go on.
table-thinking = Thinking…
table-turn-of = { $name } to play
table-turn-of-you = Your turn
table-wins = { $name } wins
table-wins-you = You win!
table-win-together = { $first } and { $second } win
table-draw = It’s a draw
table-place = { $place ->
    [1] First
    [2] Second
    [3] Third
   *[4] Fourth
}
table-not-that-one = Try the move that is marked
table-tap-again = Tap again to confirm
