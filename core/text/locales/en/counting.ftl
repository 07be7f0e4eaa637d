## Counting mode. A parrot says these to a child of four, so keep them short and homely.

counting-title = Counting
counting-about = Counting practice for ages 4 to 8
counting-hello = Let’s count! Tap a picture.
counting-back = Back
counting-grown-ups = Grown-ups
counting-now-you = Now you try!
counting-this-one = This one.

## The steps

counting-step-fill = Fill the pits
counting-step-give = Give me some
counting-step-how-many = How many?
counting-step-more = Which has more?
counting-step-sow = Drop and count
counting-step-predict = The last seed
counting-step-count-on = What comes next?
counting-step-pasu = Spot the pasu
counting-step-relay = Keep going
counting-step-game = The big game

## What the parrot asks and answers

counting-fill = Put { $count } in each pit.
counting-filled = { $count } in every pit!
counting-give = Give me { $count }, please.
counting-give-more = Some more, please.
counting-thanks = That’s { $count }. Thank you!
counting-how-many = How many seeds?
counting-together = Let’s count them together.
counting-which-more = Which pit has more?
counting-more-than = { $more } is more than { $fewer }!
counting-lift = Pick up the seeds from a glowing pit.
counting-sow = Drop one seed in each pit.
counting-relay = Pick up the seeds from the next pit.
counting-pat = Pat the empty pit.
counting-won = { $count ->
    [one] That wins { $count } seed!
   *[other] That wins { $count } seeds!
}
counting-yours = { $count ->
    [one] { $count } seed for you!
   *[other] { $count } seeds for you!
}
counting-predict = Where will the last seed land?
counting-sow-and-see = Let’s drop the seeds and see.
counting-landed = Right on the flower!
counting-count-on = You have { $count }. Add these. How many altogether?
counting-sum = { $had } and { $won } make { $total }!
counting-pasu = Drop the seeds. When a pit has { $count }, tap it!
counting-look-pasu = Look, a pasu! Tap it.
counting-who-with = Who will you play with?
counting-with-parrot = With the parrot
counting-with-grown-up = With a grown-up
counting-your-turn = Your turn. Pick a pit.
counting-my-turn = My turn!
counting-grown-ups-turn = The grown-up’s turn.
counting-tally = Tap the seeds to count them.
counting-you-win = You win! You have { $count } more!
counting-i-win = I win! I have { $count } more. Good game!
counting-grown-up-wins = The grown-up wins, with { $count } more. Good game!
counting-same = Both have the same!

## For screen readers

counting-watch = The hand is showing how
counting-near-pit = { $count ->
    [one] Near pit { $number }: { $count } seed
   *[other] Near pit { $number }: { $count } seeds
}
counting-far-pit = { $count ->
    [one] Far pit { $number }: { $count } seed
   *[other] Far pit { $number }: { $count } seeds
}
counting-plate = On the parrot’s plate: { $count }
counting-done = That’s all
counting-covered = A pit under a leaf
counting-near-winnings = Your seeds, counted to { $count }
counting-far-winnings = The other player’s seeds, counted to { $count }
counting-do-choose = choose
counting-do-begin = begin
counting-do-repeat = say it again
counting-do-peek = lift the leaf
counting-do-count = count some more

## The page for grown-ups

counting-who = Who is counting?
counting-anyone = Anyone
counting-add-child = Add a child
counting-offered = Suggested next
counting-not-yet = Not tried yet
counting-rounds = { $count ->
    [one] { $count } round, { $well } went well
   *[other] { $count } rounds, { $well } went well
}
counting-new-game = Start the big game again
counting-slips = Slips
counting-times = Times
counting-slip-too-many = Kept adding seeds after { $number }
counting-slip-too-few = Stopped before reaching { $number }
counting-slip-numeral = Picked the wrong number for { $number }
counting-slip-fewer = Picked the pit with fewer seeds, not the one with { $number }
counting-slip-wrong-pit = Tapped the wrong pit for seed { $number }
counting-slip-landing = Guessed wrongly where seed { $number } would land
counting-slip-count-on = Did not know what comes after { $number }
counting-slip-pasu = Did not notice a pit of { $number } (a pasu)
counting-slip-after-handful = Did not know what to do after the last seed (seed { $number })

## More steps

counting-step-touch = Touch and count
counting-step-scattered = All over the leaf
counting-step-zero = None at all
counting-step-fewer = Which has fewer?
counting-step-same = The same
counting-step-make-five = Make five
counting-step-make-ten = Make ten
counting-step-how-many-more = How many more?
counting-step-how-many-left = How many are left?
counting-step-count-back = Count back
counting-step-twos = In twos
counting-step-fives = In fives
counting-step-tens = In tens
counting-step-share = Fair shares
counting-step-tens-and-ones = Tens and ones
counting-step-captures = Which pit wins?
counting-step-free = Just play
counting-step-snakes = Snakes and ladders

## The menu and the kolam

counting-today = Today
counting-mix = Today’s mix
counting-kolam = Your kolam
counting-kolam-grown = Look, your kolam has grown!
counting-kolam-strokes = Your kolam: { $count } of its { $all } strokes are drawn
counting-ladder-first = First steps, for ages 4 to 6
counting-ladder-second = Next steps, for ages 6 to 8
counting-parrot = Parrot
counting-grown-up = Grown-up

## Praise. The first four are for a first try, and the others for one that was put right.

counting-praise-yes = Yes!
counting-praise-well-done = Well done!
counting-praise-right = That’s right!
counting-praise-thought = You did it yourself!
counting-praise-got-it = Now you’ve got it!
counting-praise-mended = You kept trying!

## Short prompts for a person to record. A number is played after those that end in a colon.

counting-word-seeds = seeds
counting-word-tens = tens
counting-word-give = Give me this many:
counting-word-each = Put this many in each pit:
counting-word-find = Find the pit with this many:
counting-word-make = How many more, to make this many:
counting-word-left = How many are left?
counting-word-share = Share all the seeds out equally.

## More that the parrot asks and answers

counting-look-again = Let’s look again.
counting-altogether = How many altogether?
counting-not-that-many = That’s { $got }. We need { $count }.
counting-take-some-back = Take the extra back.
counting-which-fewer = Which pit has fewer?
counting-fewer-than = { $fewer } is fewer than { $more }!
counting-which-same = Which pit has as many as I have?
counting-both = Both have { $count }!
counting-which-zero = Which pit has { $count } seeds?
counting-none = None at all. That’s { $count }!
counting-landed-elsewhere = It landed here, and your flower is there.
counting-no-pasu = That pit has { $count }. It is no pasu.
counting-how-many-stored = How many seeds have you won altogether?
counting-make = You have { $had }. How many more make { $whole }?
counting-how-many-more = How many more do you have?
counting-two-rows = You have { $own }, and I have { $theirs }. How many more do you have?
counting-more-by = You have { $count } more!
counting-left = You have { $had }. I take { $taken }. How many are left?
counting-count-back = You have { $had }. Count back { $taken }. How many are left?
counting-groups = Each pit has { $count }. How many altogether?
counting-uneven = Use all the seeds, and give each pit the same.
counting-how-many-each = How many does each pit have?
counting-store-this = Put { $count } in your store. Each bag holds ten.
counting-tens-and-ones = { $tens } { $tens ->
    [one] ten
   *[other] tens
} and { $ones } make { $count }!
counting-which-wins = Which of your pits will win seeds?
counting-wins-nothing = That one wins nothing. Try another.
counting-free = Put the seeds wherever you like.
counting-throw = Tap the shells to throw them.
counting-go-on-by = Go on by { $count }. Tap each square.
counting-ladder = Up the ladder to { $number }!
counting-snake = Down the snake to { $number }!
counting-you-arrived = You got to the top!
counting-other-arrived = The other pawn got there first. Good game!

## More for screen readers

counting-store = Your store: { $count }
counting-bags = Bags of ten: { $count }
counting-square = Square { $number }
counting-shells = The shells
counting-do-store = put one in your store
counting-do-take-back = take one back

## The parent’s weeks

counting-by-week = Week by week
counting-this-week = Last 7 days
counting-last-week = The week before
counting-weeks-ago = { $count } weeks before
counting-no-practice = No counting in this week.
counting-minutes = Minutes spent
counting-tasks = Rounds played
counting-went-well = Rounds that went well
counting-became-secure = Now sure of: { $steps }
counting-secure = Sure of it
counting-no-claim = This is practice only. Nobody has measured whether it helps children learn.
counting-slip-more = Picked the pit with more seeds, not the one with { $number }
counting-slip-match = Did not find the pit with { $number }
counting-slip-pair = Did not know how many more make { $number }
counting-slip-difference = Did not see that one row had { $number } more
counting-slip-left = Did not know how many of { $number } were left
counting-slip-count-back = Lost the place when counting back from { $number }
counting-slip-groups = Lost the place when counting { $number } at a time
counting-slip-share = Did not share { $number } seeds equally
counting-slip-tens-and-ones = Did not make { $number } from tens and ones
counting-slip-capture = Picked a pit of { $number } that won nothing

## One thing to try away from the phone

counting-on-a-real-board = Try this on a real board
counting-try-touch = Lay out a few seeds. Let the child move each one aside while counting, then ask “How many altogether?”
counting-try-give = Ask for four seeds from a heap. Count them together, and let the child put any mistake right.
counting-try-glimpse = Show a pit for a moment, then cover it with your hand. Ask how many, and count to check.
counting-try-compare = Each take a handful, and lay one seed in each pit of your own row. Whose row is longer, and by how many?
counting-try-zero = Put three seeds in a pit. Take them out one by one, asking “How many now?” until it is empty.
counting-try-play = Play with two seeds in each pit, and count every seed aloud together as it falls.
counting-try-predict = Before a move, let the child point to where the last seed will fall. Then drop the seeds and see.
counting-try-count-on = Count five seeds into a pit and cover it. Add two more, counting “six, seven”.
counting-try-make = Take five seeds, or ten. Hide some in your fist and show the rest. How many are hidden?
counting-try-take = Start with eight seeds in the hand. As each one drops, let the child say how many are left.
counting-try-groups = After a game, put the seeds you won into pits in twos, fives or tens, and count them that way.
counting-try-share = Give the child twelve seeds to share equally between two pits, then three, then four.
