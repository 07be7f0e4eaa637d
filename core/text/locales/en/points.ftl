## Boards of points and lines: what the player to move is asked

points-place-goat = Place a goat
points-move-goat = Move a goat
points-move-tiger = Move a tiger
points-place-piece = Place a piece
points-move-piece = Move a piece
points-move-soldier = Move a soldier
points-choose-point = Where to?
points-fly = Three left: move to any empty point
points-fly-freely = Move a piece to any empty point
# A mill is three pieces in a line.
points-take = Three in a line! Take a marked piece
points-jump-again = You can jump again
points-revive = Put a lost soldier on any empty point
points-only-move = Only one move: playing it for you
points-hint-move = Move from { $from } to { $to }.
points-hint-at = Choose { $point }.
# Buttons: end a chain of jumps; decline to bring a soldier back.
points-stop = Stop here
points-no-revive = No, thanks

## What the waiting player holds

points-in-hand = { $count } to place
points-on-board = { $count } on the board
points-goats-taken = Goats taken: { $count } of { $quota }

## Why a try is illegal

points-why-not-yours = That one is not yours
points-why-pick-first = Pick up one of your pieces first
points-why-place-goats-first = Place all your goats before you move one
points-why-place-first = Place all your pieces before you move one
points-why-hemmed = That one has nowhere to go
points-why-occupied = That point is not empty
points-why-one-step = Go one step, along a line
points-why-tiger-line = A tiger steps or jumps only along a line
points-why-goats-do-not-jump = Goats cannot jump
points-why-no-goat = A tiger jumps only over a goat
points-why-shuffling = Too much back and forth: try another move
points-why-take-first = First take one of the marked pieces
points-why-in-mill = A piece in a line of three is safe
points-why-centre-first = The first piece may not go in the middle
points-why-soldier-line = A soldier steps or jumps only along a line
points-why-no-soldier = Jump only over the other side’s soldiers
points-why-backward = That move may not go backward
points-why-must-jump = You can jump, so you must
points-why-in-chain = Only the same soldier may jump again
points-why-revive-first = Put the soldier on an empty point

## The end

# $result is "Paati wins" or "It’s a draw", and $reason is a whole sentence.
points-ended = { $result }. { $reason }

## For screen readers. A point’s name is a number, or a letter and a number.

points-spot-empty = { $point }: empty
points-spot-goat = { $point }: goat
points-spot-tiger = { $point }: tiger
points-spot-piece = { $point }: piece of { $name }
points-spot-piece-you = { $point }: your piece
# Taken by this player, from the other.
points-tray = { $name }: { $hand } to place, { $taken } taken
points-do-lift = pick up
points-do-put-down = put down
points-do-put = play here
points-do-jump = jump here
points-do-take = take
points-do-ask = hear why not
points-can-go = It can go to { $points }
points-said-placed = { $name } put a piece on { $to }.
points-said-placed-mill = { $name } put a piece on { $to } and made a mill.
points-said-moved = { $name } moved from { $from } to { $to }.
points-said-moved-mill = { $name } moved from { $from } to { $to } and made a mill.
points-said-jumped = { $name } jumped from { $from } to { $to } and took the piece on { $taken }.
points-said-took = { $name } took the piece on { $taken }.
points-said-passed = { $name } passed.
# $summary is one of the sentences above.
points-said-forced = { $summary } It was the only move.
