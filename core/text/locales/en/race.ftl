## The race boards. $piece is "pawn", "bird" (Taabla) or, where offered, "pair".

race-dice-four-cowries = Four cowries
race-dice-six-cowries = Six cowries
race-dice-thayam = Thayam long dice
race-dice-pagade = Pagade long dice
race-dice-sticks = Taabla sticks

## Throws keep their traditional names, or take the ones that a language’s players use.

race-dayam = Dayam
race-chowka = Chowka
race-baara = Baara
race-duga = Duga
race-itthige = Itthige
race-entu = Entu
race-hanneradu = Hanneradu
race-tabl = Tabl
race-dogam = Dogam
race-tigam = Tigam
race-blank = Blank
race-named-throw = { $name }, { $number }

## Buttons

race-throw = Throw
race-throw-again = Throw again!
race-pass = Pass
race-bring-in = Bring a pawn in
race-move-both = Move both together
race-move-one = Move only one
race-back = Back
race-tally = Tally of throws
race-finish-for-me = Finish for me
race-lift = pick up
race-chip = { $count ->
    [one] { $number } to use
   *[other] { $number } to use, { $count } times
}
race-move = { $piece ->
    [bird] Move a bird from step { $from } to { $to } with the { $number }.
    [pair] Move a pair from step { $from } to { $to } with the { $number }.
   *[pawn] Move a pawn from step { $from } to { $to } with the { $number }.
}
race-gain-cut = Cut!
race-gain-finish = Home!
race-gain-bond = Gatti
race-gain-enter = Come in
race-gain-safe = Safe
race-gain-ladder = Ladder!
race-gain-snake = Snake!

## Prompts

race-what-fell = { $name }, throw, then tap what you got
race-what-fell-you = Throw, then tap what you got
race-pick = { $piece ->
    [bird] { $name }, tap the bird that you want to move
   *[pawn] { $name }, tap the pawn that you want to move
}
race-pick-you = { $piece ->
    [bird] Tap the bird that you want to move
   *[pawn] Tap the pawn that you want to move
}
race-pick-partners = { $name }, move your partner’s pawns
race-pick-partners-you = Move your partner’s pawns
race-pick-square = Tap where it should go
race-only-move = There is only one move
race-no-move = No move. { $why }
race-end-all-finished = One side has brought all its pawns home
race-end-both-done = No bird can move. The side with more birds home wins.
race-end-agreed = The players ended the game

## What happened

race-threw = { $name } threw { $throw }.
race-throws-again = { $name } throws again!
race-throws-again-you = You throw again!
race-passed = { $name } had no move. { $why }
race-passed-you = You had no move. { $why }
race-entered = { $name } brought a pawn in.
race-entered-several = { $name } brought { $count } pawns in.
race-moved = { $piece ->
    [bird] { $name } moved a bird from step { $from } to { $to }.
    [pair] { $name } moved a pair from step { $from } to { $to }.
   *[pawn] { $name } moved a pawn from step { $from } to { $to }.
}
race-cut = { $piece ->
    [bird] { $name } took { $other }’s bird!
   *[pawn] { $name } cut { $other }’s pawn!
}
race-cut-you = { $piece ->
    [bird] You took { $other }’s bird!
   *[pawn] You cut { $other }’s pawn!
}
race-cut-yours = { $piece ->
    [bird] { $name } took your bird!
   *[pawn] { $name } cut your pawn!
}
race-first-cut = { $name } has cut a pawn, and may now go inside.
race-first-cut-you = You have cut a pawn, and may now go inside.
race-finished = { $count ->
    [one] { $name } has a pawn home!
   *[other] { $name } has { $count } more pawns home!
}
race-finished-you = { $count ->
    [one] You have a pawn home!
   *[other] You have { $count } more pawns home!
}
race-all-finished = All of { $name }’s pawns are home!
race-all-finished-you = All your pawns are home!
race-bonded = { $name } joined two pawns into a gatti.
race-bonded-you = You joined two pawns into a gatti.
race-juda = { $name } has juda: one pawn cannot cut their pairs.
race-juda-you = You have juda: one pawn cannot cut your pairs.
race-locked = { $name } has a bird home and safe.
race-locked-you = You have a bird home and safe.
race-skipped = { $name } has no bird that can move.
race-skipped-you = You have no bird that can move.
race-turn-lost = Three throws of { $number }! { $name } loses the turn.
race-turn-lost-you = Three throws of { $number }! You lose the turn.
race-climbed = { $name } climbed a ladder from { $from } to { $to }!
race-climbed-you = You climbed a ladder from { $from } to { $to }!
race-slid = A snake took { $name } from { $from } down to { $to }.
race-slid-you = A snake took you from { $from } down to { $to }.
race-went-to-square = { $name } moved to square { $to }.
race-reached-the-top = { $name } has reached the last square!
race-reached-the-top-you = You have reached the last square!

## Chowka Bara's calls

race-calls = The three calls
race-calls-about = Each player gets a call button, and whoever presses first gets their way. Call to stop a move from being taken back, or to make a player move the pawn they touched. When the same big throw comes three times in a row, the first call decides whether the three count.
race-call = { $name }’s call
race-call-button = Call
race-call-now = Call! Press the button in your corner
race-shyam-4 = Moor naak shyam! Three 4s: who calls first?
race-shyam-6 = Moor aar shyam! Three 6s: who calls first?
race-shyam-8 = Moor ent shyam! Three 8s: who calls first?
race-shyam-12 = Moor hannerad shyam! Three 12s: who calls first?
race-keep = The thrower: they count
race-void = Someone else: they are lost
race-kept = { $name } keeps the three throws of { $number }.
race-kept-you = You keep the three throws of { $number }.
race-struck = The three throws of { $number } are lost.
race-called-placed = { $name } calls itta-mane-chith! That move cannot be taken back.
race-called-touched = { $name } calls muttidd-kai-chith! That pawn must move.
race-bound = The pawn that you touched must move.

## Why not

race-not-yours = That one is { $name }’s.
race-cut-first = Cut a pawn before you go inside.
race-number-unusable = Nothing can move { $number } just now.
race-why-resting = After you finish, you wait four turns.
race-why-blank = That throw counts for nothing.
race-why-gatti = One pawn cannot pass or cut another side’s gatti.
race-why-guarded = One pawn cannot land on another side’s pair.
race-why-own-pawn = { $piece ->
    [bird] Your own bird is on that square.
   *[pawn] Your own pawn is on that square.
}
race-why-square-full = A square holds only two of your pawns.
race-why-locked-bird = The bird on that square is home and safe.
race-why-needs-one = A pawn needs a 1 to come in.
race-why-needs-one-or-five = A pawn needs a 1 or a 5 to come in.
race-why-needs-top = A pawn needs a big throw to come in.
race-why-needs-tabl = A bird’s first move needs a Tabl: one flat side up.
race-why-overshoots = That would go past the last square.
race-why-needs-even = A pair needs an even number.
race-why-same-pawn = The second number must move another pawn.
race-why-bring-out = Bring your pawn out of the centre first.
race-why-whole-throw = Use the whole throw if you can.
race-why-needs-double = A pair moves only when both dice match.
race-why-needs-juda = A pair moves together only after juda.
race-why-needs-leader = First get another of your pawns ahead of this pair.
race-why-cannot-bond = Pawns cannot join into a gatti here.
race-why-bonded = The two pawns of a gatti must move together.
race-why-finished = That one is already home.
race-why-no-pair = You have no pair there.
race-why-no-pawn = That one is out of the game.
race-why-no-number = Move exactly the number you threw.
race-why-throw-first = Throw first.

## For screen readers

race-seat = { $name }: { $count } home.
race-seat-of-goal = { $name }: { $count } of { $goal } home.
race-on-square = Square { $square }
race-not-started = Not started
race-move-to-square = Move { $number }, to square { $to }.
race-ladder = Ladder from { $from } up to { $to }.
race-snake = Snake from { $from } down to { $to }.
race-tollu = In a tollu: not yet joined into a gatti.
race-partner = Partner of { $name }.
race-rival-behind = { $name } is { $count } behind.
race-rival-ahead = { $name } is { $count } ahead.
race-piece = { $piece ->
    [bird] { $name }’s bird on step { $step }.
   *[pawn] { $name }’s pawn on step { $step }.
}
race-piece-you = { $piece ->
    [bird] Your bird on step { $step }.
   *[pawn] Your pawn on step { $step }.
}
race-piece-off = { $piece ->
    [bird] { $name }’s bird, taken.
   *[pawn] { $name }’s pawn, waiting to come in.
}
race-piece-off-you = { $piece ->
    [bird] Your bird, taken.
   *[pawn] Your pawn, waiting to come in.
}
race-piece-state = { $state ->
    [finished] Home.
    [unmoved] In its nest.
    [bonded] In a gatti.
   *[safe] Safe.
}
