## Why a hinted move is good. Each is shown beside the move, marked on the board.

teach-wins-now = This wins the game.
teach-forces-win = This leads to a win, whatever the other player does.
teach-ends-ahead =
    { $seeds ->
        [one] If both play their best, you finish { $seeds } seed ahead.
       *[other] If both play their best, you finish { $seeds } seeds ahead.
    }
teach-takes-beyond = You stop just before an empty pit, and win { $seeds }.
teach-takes-opposite = You stop in your empty pit, and win the { $seeds } opposite.
teach-makes-pasu = You win { $seeds } as pasu along the way.
teach-claims-kasi = You stop just before an empty pit, and claim the Kasi after it.
teach-leaves-nothing = The other player can win nothing next turn.
teach-leaves-only = The other player can win at most { $seeds } next turn.
teach-takes = Takes one of their pieces.
teach-takes-goat = Takes a goat.
teach-soldier-flees = This soldier is in danger. Move it.
teach-goat-flees = This goat is in danger. Move it.
teach-shields-soldier = A soldier is in danger. This saves it.
teach-shields-goat = A goat is in danger. This saves it.
teach-threatens = Gets ready to jump next turn.
teach-corners-tiger = Corners a tiger.
teach-hems-in = Leaves them less room to move.
teach-gains-room = Gives you more room to move.
teach-out-of-reach = Lands where their next move cannot take it.
teach-goat-is-safe = No tiger can jump a goat here.
teach-makes-mill = Makes a line of three.
teach-blocks-mill = Blocks their line of three.
teach-prepares-mill =
    { $ways ->
        [one] Sets up a line of three for next turn.
       *[other] Gives you { $ways } ways to make a line of three next turn.
    }
teach-revives = Brings a lost soldier back.
teach-cuts = Cuts a pawn and sends it back.
teach-first-cut = Your first cut opens the way inside.
teach-finishes = Brings this one home.
teach-enters = Brings a new pawn in.
teach-reaches-safety = Lands on a safe square.
teach-pairs = Makes a pair, which guards them both.
teach-escapes = Gets away from the one behind it.
teach-only-move = This is the only move.
teach-holds-draw = If both play their best, this ends in a draw.
teach-holds-out = They can win if they play well. This holds out the longest.
teach-loses-least = If both play their best, you finish { $seeds } behind. No move does better.
teach-sets-up = Whatever they play, you can win at least { $seeds } next turn.
teach-keeps-seeds = Keeps the most seeds on your side.
teach-forces-catch = Whatever the goats do, you can catch one within two more moves.
teach-forces-mill = Whatever they do, you can make a line of three within two more moves.
teach-frees-tiger = Frees a cornered tiger.
teach-keeps-threat = Keeps a goat in danger.
teach-stalks = Creeps up on more goats.
teach-keeps-room = No other move leaves you more room.
teach-allows-no-line = They cannot make a line of three next turn.
teach-avoids-trap = Avoids a trap that would give them a line of three.
teach-squeezes = Leaves the goats the fewest safe moves.
teach-waits = Waits for a mistake, and gives up no room.
teach-crossroads = Takes a point where many lines meet.
teach-none-safe = Every move leaves a goat in danger. This should cost the least.
teach-trades = If they take your soldier, you can take one back.
teach-chases = Comes up close behind one of their pawns.
teach-least-risk = Leaves the fewest of your pawns in danger.
teach-leads-on = Takes your leading pawn nearer home.
teach-brings-up = Brings up your last pawn.
teach-leaves-nest = Gets a bird out of its nest. After this, any throw can move it.
teach-looks-best = This move should work out best.

## Looking back over a game

teach-review = Look back
teach-review-working = Going over the game…
teach-review-move = Move { $number } of { $count }: { $name }
teach-review-ahead = { $name } is ahead.
teach-review-level = Nobody is ahead.
teach-review-perfect = A perfect move.
teach-review-graph = Who was ahead
teach-review-board = The board
teach-review-earlier = Before
teach-review-later = Next
teach-review-much-earlier = Ten moves back
teach-review-much-later = Ten moves forward
teach-review-turning-points = Turning points
teach-review-no-turning-points = Nobody made a big mistake.
teach-review-seeds-lost =
    { $seeds ->
        [one] The move played cost { $seeds } seed.
       *[other] The move played cost { $seeds } seeds.
    }
teach-review-could-be-better = See a better move.
teach-review-better = This move was better. { $reason }
teach-review-best = This was the perfect move. { $reason }
teach-review-played = The move played
teach-review-watch = Watch it
teach-review-try-again = Try again from here

## Puzzles

teach-puzzles = Puzzles
teach-puzzles-about = Find the one right move
teach-theme-seeds = Take the most seeds
teach-theme-tigers = Corner the tigers
teach-theme-mill = Make a mill
teach-theme-goat = Catch a goat
teach-daily = Today’s puzzle
teach-daily-done = Done! There is a new one tomorrow.
teach-solved-count = Solved: { $count }
teach-grade-1 = Easy
teach-grade-2 = Harder
teach-grade-3 = Hardest
teach-puzzle-working = Finding a puzzle…
teach-goal-seeds = Which pit should you play to win the most seeds?
teach-goal-tigers =
    { $moves ->
        [one] Corner the tigers with one move.
       *[other] Corner the tigers in { $moves } moves.
    }
teach-goal-mill =
    { $moves ->
        [one] Make a mill (three in a line) with one move.
       *[other] Make a mill (three in a line) in { $moves } moves.
    }
teach-goal-goat =
    { $moves ->
        [one] Move a tiger, and catch a goat.
       *[other] Move the tigers, and catch a goat in { $moves } moves.
    }
teach-puzzle-solved = Well done!
teach-puzzle-missed = Not quite. There is a better move.
teach-puzzle-again = Try again
teach-puzzle-show = Show me
teach-puzzle-more = More puzzles
teach-puzzle-next = Next puzzle
