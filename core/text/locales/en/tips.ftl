## Tactics that hold only under some rules. Those that hold under all are `learn-tips-*`.

tip-pasu-owner = Look for a pit on your side that is one seed short of a pasu, and drop a seed in it. Try not to make a pasu on the other side.
tip-pasu-sower = A pit that is one seed short of a pasu goes to whoever drops a seed there next. Take it, and try not to leave one behind.
tip-beyond = A full pit just after an empty one is in danger. Win it, or pick it up before the other player can.
tip-opposite = Keep a pit empty opposite one of their full pits, and try to make your last seed fall in it.
tip-keep-seeds = Near the end, make small moves that keep seeds on your side. When the round ends, they are yours.
tip-kasi = A Kasi grows all through the round, so a claim is often worth more than a pit of seeds. Claim theirs too, and you take half of it.
tip-behind-a-goat = Never leave the point behind a goat empty when a tiger is next to it. That is where the tiger lands, so fill it with another goat.
tip-two-goats = As the tigers, get ready to jump two goats at once. Often only one of them can be saved.
tip-two-lines = Get two lines ready at once, each needing one more piece. The other player can block only one.
tip-chain = Do not leave your soldiers in a row with gaps between them. One soldier can jump them all in a turn.
tip-revive = Keep a few soldiers on your own back row, so that theirs cannot get there and win a soldier back.
tip-cut-early = Cut a pawn as early as you can. Until you do, none of yours can go inside.
tip-wait-in-safety = Wait on a safe square until another pawn passes you. Then you are the one behind.
tip-order = With several numbers to use, try them in each order. One pawn may cut with the first and reach a safe square with the next.
tip-gatti = Join a tollu into a gatti when other pawns are close behind. It blocks their way, but it is slow, and needs even numbers.
tip-jodi = Keep two pawns together as a jodi where others are close behind. Split them only when the way is clear.
tip-juda = Try for juda early: leave one pawn on square 17, and bring another to join it.
