## The how-to-play page and the lesson

learn-lesson = Learn by playing
learn-film = The first moves of a game
learn-origin = Where it comes from
learn-names = Also called { $names }.
learn-relatives = Games in the same family: { $names }.
learn-tips = Tips
learn-talk = Talk it over with a child
learn-chosen = Where the rules differ
learn-next = Next
learn-again = Again
learn-skip = Skip this step
learn-leave = Leave the lesson
learn-well-done = Well done! That was step { $number } of { $count }.
learn-finished = Now you know { $game }!
learn-play = Play a game

## The rules. A lesson shows each in a small banner, so keep them short.

# There are always at least three pits.
learn-sowing-aim = Win the most seeds. The hollows are called pits. The { $pits } nearest you are yours, and each starts with { $seeds }.
learn-middle = The middle pit of each row starts with only { $middle }.
learn-kasi = The two middle pits are called Kasis. Drop seeds in them, but never pick up from them. If the next pit is a Kasi, your move is over.
learn-kasi-claim = If the next pit is empty and a Kasi comes after it, tap the empty pit to claim the Kasi. Your mark goes on it, and its seeds stay.
learn-kasi-share = When the round ends, whoever claimed a Kasi takes all its seeds but one. If you both claimed it, you share them equally.
learn-sow-anticlockwise = Pick up all the seeds from a pit on your side. Drop one in each pit after it, going anticlockwise.
learn-sow-clockwise = Pick up all the seeds from a pit on your side. Drop one in each pit after it, going clockwise.
learn-relay-next = When your hand is empty, look at the next pit. If it has seeds, pick them up and go on dropping them.
learn-relay-last = If your last seed falls in a pit that has seeds, pick them all up and go on dropping them.
learn-relay-none = When your hand is empty and the next pit has seeds, your move is over.
learn-capture-beyond = If the next pit is empty, tap it. You win the seeds in the pit after it, and your move is over.
learn-capture-both = If the next pit is empty, tap it. If the pit after it has seeds, you win them and the seeds opposite them.
learn-capture-both-always = If the next pit is empty, tap it. You win the seeds in the pit after it and in the pit opposite that, even if one of the two is empty.
learn-capture-opposite = If your last seed falls in an empty pit, your move is over. If that pit is on your side, you win the seeds opposite.
learn-pasu-owner = When a dropped seed makes exactly { $pasu } in a pit, that is called a pasu. Whoever owns the pit wins those seeds at once.
learn-pasu-sower = When a dropped seed makes exactly { $pasu } in a pit, that is called a pasu. Whoever dropped it wins those seeds at once.
learn-again-once = If you win seeds by reaching an empty pit, you play again, but only once in a turn.
learn-again-always = Every time you win seeds by reaching an empty pit, you play again.
learn-again-sow-on = After you win seeds by reaching an empty pit, your move goes on: pick up from the next pit that has seeds.
learn-end-mover = The round ends when the next player has no seeds on their side. The other player takes the seeds that are left.
learn-end-either = The round ends when either side has no seeds. Each player takes the seeds left on their side.
learn-end-all-taken = If your side has no seeds, the other player plays again. The round ends when both sides have none.
learn-rounds = Play up to { $rounds } rounds. Refill your pits with the seeds you won, and skip any you cannot fill. If you cannot fill even one, the game ends.
learn-rounds-to-the-end = Play round after round, until someone cannot fill a pit. Refill your pits with the seeds you won, and skip any you cannot fill.
learn-refill-right = For a new round, fill your pits starting from your right.
learn-refill-equal = For a new round, you both fill only as many pits as the player with fewer seeds can. The open pits face each other.
learn-starter-winner = Whoever has more seeds starts the next round.
learn-quiet = Play also stops if nobody captures anything for { $quiet } turns in a row. Whoever has more wins.
learn-quiet-draw = If nobody places or takes a piece for { $quiet } turns in a row, the game is a draw.
learn-repeat-draw = If all the pieces stand in the same places for a third time, with the same player to move, the game is a draw.

learn-hunt-aim = One player has the tigers. The other has { $goats } goats, and tries to block the tigers so that they cannot move.
learn-goat-place = The goats go first. Each turn, put one goat on any empty point. A point is where lines meet.
learn-tiger-step = Now you are the tiger. Move it along a line to the next empty point.
learn-tiger-jump = A tiger takes a goat by jumping over it, along a line, to the empty point just behind it.
learn-goat-step = When all your goats are placed, move one along a line to the next empty point. Goats never jump.
learn-tigers-win = { $captures ->
    [one] The tigers win by taking { $captures } goat, or if no goat can move.
   *[other] The tigers win by taking { $captures } goats, or if no goat can move.
}
learn-goats-win = The goats win when no tiger can move.
learn-repeat-limit = A piece may go there and back only three times in a row. Then you must make another move, if you have one.

learn-mills-aim = Each player has { $pieces } pieces. Get three of yours in a line, and you take one of the other player’s pieces.
learn-diagonals = The slanting lines count too, for moving and for making three in a line.
learn-full-board = If every point is filled, the game is a draw.
learn-three-aim = Each player has three pieces. Be the first to get all three in a line.
learn-three-centre = The first piece of the game may not go in the middle.
learn-three-fly = Once your three pieces are placed, move one to any empty point.
learn-three-win = Three in a line wins at once, even while you are still placing pieces.
learn-mills-place = Take turns to put a piece on any empty point. A point is where lines meet.
learn-mills-mill = Three in a line is called a mill. Make one, then take one of their pieces. Pieces in a line of three are safe, unless there are no others.
learn-mills-slide = Once all your pieces are placed, slide one along a line to the next empty point.
learn-mills-fly = When you have only three pieces left, you may move one to any empty point. This is called flying.
learn-mills-win = You win when the other player has only two pieces left.
learn-blocked-loses = A player who cannot move loses.
learn-blocked-draws = If a player cannot move, it is a draw.

learn-soldiers-aim = Each player has sixteen soldiers, which stand on the points where lines meet. Try to take all the other player’s soldiers.
learn-soldier-forward = Move a soldier along a line to the next empty point, forward or sideways.
learn-soldier-anyway = Move a soldier along a line to the next empty point, in any direction.
learn-soldier-jump = To take one of their soldiers, jump over it along a line, to the empty point just behind it.
learn-jump-backward = You may jump backward too.
learn-jump-forward = You may never go backward, even when you jump.
learn-chain = After a jump, the same soldier may jump again.
learn-forced = If you can jump, you must.
learn-revive = When your soldier reaches the far row, you may put a soldier that you lost back on any empty point.
learn-soldiers-win = Take all their soldiers to win. If a player cannot move, or the same position comes a third time, whoever has more soldiers wins.

learn-square-aim = Your pieces are called pawns. Race them round the board and into the centre. The first to get them all there wins.
learn-enter-1 = Your pawns start off the board. Throw a 1, called a dayam, to bring one in.
learn-enter-1-or-5 = Your pawns start off the board. Throw a 1 or a 5 to bring one in.
learn-enter-home = Your pawns start on the square of your colour, and go back there if they must start again.
learn-enter-first-1 = Your pawns start off the board. Throw a 1, called a dayam, to bring the first one in. After that, a 1 or a 5 brings one in.
learn-enter-top = Your pawns start off the board. A throw of { $low } brings two of them in, and a throw of { $high } brings in four.
learn-move = Throw, then move a pawn that many squares. If you can move, you must.
learn-thayam-again = If you throw a 1, 5, 6 or 12, you throw again.
learn-top-four = The big throws are 4 (chowka) and 8 (baara). After either, throw again.
learn-top-six = The big throws are 6 and 12. After either, throw again.
learn-again-one-or-top = The big throws are { $low } and { $high }. After either of them, or a 1, throw again.
learn-spend-pooled = Finish all your throws first. Then use your numbers in any order.
learn-cut = Land on another player’s pawn, and it must start again. This is called cutting it.
learn-cut-again = When you cut a pawn, you throw again.
learn-safe = Squares marked with a cross (×) are safe. No pawn can be cut there.
learn-inward = Your pawns go round and round the outer ring until you cut someone’s pawn. Only then can they turn towards the centre.
learn-thayam-share = Two of your pawns can stand together only on a safe square.
learn-outer-share = On the outer ring, two of your pawns can stand together only on a safe square.
learn-share-anywhere = Your own pawns can stand together on any square.
learn-inside-free = After one lap, a pawn turns towards the centre. You do not need to cut anyone first.
learn-gatti = When two of your pawns are on the same inner square, a throw of 2 can join them into a pair, called a gatti.
learn-gatti-moves = A gatti needs an even number, and moves half of it: 2 squares for a 4. Another side’s single pawn cannot pass or cut it.
learn-tollu = Until they join, two of your pawns on one inner square are called a tollu. They move one at a time, and a single pawn can cut both.
learn-triple-void = If you get the same big throw three times in a row, you lose all three.
learn-triple-call = If you get the same big throw three times in a row, call out first to keep them. If an opponent calls first, you lose all three.
learn-triple-lose-turn = If you get the same big throw three times in a row, you lose every number you have not used, and your turn ends.
learn-finish = A pawn needs the exact number to reach the centre.
learn-teams = Partners sit opposite each other, and never cut each other’s pawns. They win when both have all their pawns in the centre.
learn-goal = In this shorter game, the first player to have { $goal } in the centre wins.
learn-goal-teams = Partners sit opposite each other, and never cut each other’s pawns. They win with { $both } pawns in the centre between them.
learn-places = After someone wins, the others play on for second and third place, until only one is left.

learn-cross-aim = Race your pieces, called pawns, round the board and up your own middle lane. The first to get them all to the centre wins.
learn-pagade-sum = Throw the two long dice. You may add the two numbers, and move one pawn that far.
learn-pagade-split = Or move one pawn by one number, and a different pawn by the other.
learn-jodi = Two of your pawns on one square are a pair, called a jodi. A single pawn cannot cut them. When both dice match, they may move together.
learn-pagade-two = Only two of your pawns can stand on one square, except in the centre.
learn-juda = Get two of your pawns onto square 17 of your path together. This is called juda, and it helps you for the rest of the game.
learn-juda-pair = Once you have juda, a single pawn cannot cut two of yours on one square. That pair may move half of an even throw: 2 squares for a 4.
learn-juda-again = Once you have juda, throw again after a 6 or 12. A pair can leave square 17 together only if another of your pawns is past it.
learn-bring-out = A pawn that is cut goes back to the centre. You must bring it out as soon as you can.
learn-partner-rests = When all your pawns have finished, you wait four turns. Then you throw and move your partner’s pawns.

learn-birds-aim = Your twelve pieces are called birds. Move them to the far row. Whoever gets more birds there wins.
learn-tabl = Throw the four sticks. One flat side up is called a Tabl: move 2 squares, or 1 square twice. A bird’s first move needs a Tabl.
learn-birds-again = Four flat sides up is 8, and none is 12. Use it as one move, or two equal moves. After these or a Tabl, throw again.
learn-dogam-on = Two flat sides up is called a Dogam: move a bird 2 squares. Three is a Tigam: move it 3.
learn-dogam-off = If two or three sticks land flat side up, you do not move, and your turn ends.
learn-head-on = The two sides move towards each other. Land on one of their birds, and it is out of the game.
learn-parallel = Both sides move the same way along each row. Land on one of their birds, and it is out of the game.
learn-lock = A bird that reaches the far row is home. It never moves again, and nobody can take it.
learn-birds-end = You must use the whole throw if you can. The game ends when no bird can move.
learn-birds-cowries = You throw four cowries in place of the sticks. A shell with its mouth up counts as a flat side up.
learn-ladders-aim = Each player has one piece, called a pawn. Follow the numbers up the board. The first to reach square { $squares } wins.
learn-ladders-enter = Your pawn waits off the board until you throw a 1, called a dayam.
learn-ladders-move = Throw, then move your pawn that many squares. Pawns can share a square.
learn-ladder = If you stop at the foot of a ladder, climb to its top.
learn-snake = If you stop on a snake’s head, slide down to its tail.
learn-ladders-exact = You need the exact number to reach the last square.
learn-ladders-past = Any throw that is large enough takes you to the last square.

## Where each game comes from, and its other names

learn-origin-pallanguzhi = Pallanguzhi comes from Tamil Nadu, where it is played with tamarind seeds or cowrie shells. Games like it are played across Africa and Asia.
learn-origin-vamana-guntalu = This game comes from Andhra Pradesh and Telangana. It is a cousin of Pallanguzhi.
learn-origin-ali-guli-mane = This game comes from Karnataka. It is a cousin of Pallanguzhi.
learn-origin-hunt = People play tigers and goats all over South India, on boards drawn on the ground or cut into temple floors. The square board is Nepal’s Bagh Chal.
learn-origin-mills = This game is many centuries old. Its board, three squares one inside another, is found cut in stone in India and in Europe.
learn-origin-soldiers = This battle of two armies is played in India, Bangladesh and Sri Lanka. Its name means “sixteen pieces”.
learn-origin-thayam = Thayam comes from Tamil Nadu. It is named after the throw of 1, and its board is often drawn on the floor.
learn-origin-chowka-bara = Chowka Bara comes from Karnataka, and has cousins all over India. It is named after its two big throws.
learn-origin-cross = People across India have played on cloth boards shaped like a cross for centuries. Pagade is Karnataka’s version. Ludo grew from these games.
learn-origin-birds = Taabla is played along the coast of Karnataka, Goa and Maharashtra, with four sticks called kocchu.
learn-origin-kasi = Tamil and Telugu homes play this cousin of Pallanguzhi. Its middle pits are named after the city of Kasi.
learn-origin-three-in-a-row = This is the little cousin of Navakankari. Children in many countries play it with pebbles, on a board scratched in the ground.
learn-origin-dayakattai = Dayakattai comes from Tamil Nadu. It is named after its two long dice, which are often made of brass.
learn-origin-paramapadam = Snakes and ladders began in India. Tamil and Telugu families play it to stay awake on the night of Vaikunta Ekadasi.
learn-names-pallanguzhi = Vamana Guntalu, Ali Guli Mane
learn-names-vamana-guntalu = Pallanguzhi, Ali Guli Mane
learn-names-ali-guli-mane = Pallanguzhi, Vamana Guntalu
learn-names-hunt = Aadu Huli, Huli Gatta, Puli Meka, Pulijudam, Bagh Chal, Bagh aur Bakri
learn-names-mills = { also-navakankari }
learn-names-soldiers = Bead 16, Sixteen Soldiers
learn-names-thayam = Dayam
learn-names-chowka-bara = Katte Mane, Gatta Mane, Ashta Chamma, Chakka, Pakidakali, Kavidi Kali, Kach Kangri, Changa Po, Cheeta
learn-names-cross = Chaupar, Dayakattam, Chokkattan, Aksha Kreeda
learn-names-birds = Tabul Fale, Tablan
learn-names-kasi = { also-kasi }
learn-names-three-in-a-row = { also-three-in-a-row }
learn-names-dayakattai = Thayakattai
learn-names-paramapadam = Vaikuntapali, Moksha Patam, Snakes and Ladders
learn-relatives-sowing = Channe Mane
learn-relatives-thayam = { game-dayakattai }
learn-relatives-dayakattai = { game-thayam }
learn-relatives-cross = Pachisi

## Tips and questions. Each line is shown by itself.

learn-tips-sowing =
    Before you pick up seeds, count where the last one will fall.
    Watch the full pits, and the empty ones near them.
learn-tips-hunt =
    Goats are safest along the edge, and side by side.
    Tigers need room: keep them apart and near the middle.
learn-tips-mills =
    Try to get the points where four lines meet.
    Move a piece out of your line of three, then back again, to take another piece.
learn-tips-soldiers =
    Keep one soldier right behind another, so that a jump has nowhere to land.
    When you have more soldiers, it is worth losing one to take one.
learn-tips-race =
    Stay a little behind the other side’s pieces. Just in front of them, you can be caught.
    Keep more than one piece moving, so that you can use every throw.
learn-tips-three-in-a-row =
    The middle point is on the most lines. Take it when you can.
    Before you move a piece away, see whether it is blocking the other player’s line.
learn-tips-birds =
    Use your Tabls to get many birds started, so that every throw has a bird to move.
    A bird in the far row is safe, but it can no longer take anyone. Take their birds on the way.
learn-tips-paramapadam =
    There is nothing to choose, so the youngest has the same chance as anyone.
    Let a child count the squares aloud, and say where the pawn will stop before it moves.
learn-talk-sowing =
    Who has more seeds? How many more?
    Can you tell where the last seed will fall, without touching?
learn-talk-hunt =
    How can weak goats beat a strong tiger?
    Which side would you rather be? Why?
learn-talk-strategy =
    What do you think the other player was planning?
    Which move would you change, if you could?
learn-talk-race =
    Which throw came most often? Why might that be?
    Which part was luck, and which was your choice?
learn-talk-paramapadam =
    What do you need to throw to reach the next ladder?
    How many squares did that snake take you back?

## The readings that Thinnai chose where written rules are unclear

learn-chosen-vamana-guntalu = Families start with different numbers of seeds. We give each player 50, which is 10 in each pit. Some also play again after winning seeds. You can change both in House rules.
learn-chosen-ali-guli-mane = Some books treat this as another name for Pallanguzhi. We use the rules that are usually printed for Karnataka.
learn-chosen-hunt = Families draw this board in different ways. We chose the boards of 10 and 25 points to suit the number of pieces, and the board of 19 is our own guess. So that every game ends, we added the draws, and the rule that the goats lose if they cannot move.
learn-chosen-mills = Some say that a player who cannot move loses, and some say it is a draw. You can choose in House rules.
learn-chosen-soldiers = The rules we followed do not let a soldier step backward, but say nothing about jumping backward, so we usually allow it. In those rules, the game ends only when one side has no soldiers. We added the other ways to end.
learn-chosen-thayam = Families draw this board in different ways. We took the path and the inner safe squares from printed boards.
learn-chosen-chowka-bara = Families draw this board in different ways. We took the path from printed boards, and added three rules. On the outer ring, your pawns can stand together only on a safe square. Two pawns move one square as they join into a gatti. If you lose three big throws, you still throw again.
learn-chosen-pagade = Families draw this board in different ways. We took the safe squares and starting squares from common printed boards. As on those boards, everyone passes through the tip of each arm, and you need the exact number to finish.
learn-chosen-chausar = We follow the common printed rules for where pawns start. As in those rules, everyone passes through the tip of each arm, you need the exact number to finish, and a pair moves half the throw. Some always throw again after a 6 or 12. Here you need juda first.
learn-chosen-birds = Books differ on which way the birds move, and on whether two or three flat sides up count. You can choose both in House rules. Here a bird needs a Tabl only for its first move. We took the value of each throw from other printed rules.
learn-chosen-kasi = Families differ on which way to go, and on taking the opposite pit too. You can choose both in House rules. Some put the two Kasis together at the end. Here each is shared by itself.
learn-chosen-three-in-a-row = Whoever starts in the middle can always win, so we usually do not allow it. You can choose in House rules.
learn-chosen-dayakattai = Families draw the arms from four to eight squares long, and go either way round. Ours are six long, and pawns go anticlockwise.
learn-chosen-paramapadam = Printed boards differ. Our large board follows a Telugu one as far as we could read it, without its captions. The small board is our own.
