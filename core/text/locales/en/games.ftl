## The catalogue

kind-sowing = Games with seeds
kind-hunt = Tigers and goats
kind-strategy = Strategy games
kind-race = Race games

game-pallanguzhi = Pallanguzhi
game-vamana-guntalu = Vamana Guntalu
game-ali-guli-mane = Ali Guli Mane
game-kasi = Kasi Pandi
game-aadu-puli = Aadu Puli Attam
game-tigers-1 = Tiger and Goats 1
game-tigers-2 = Tiger and Goats 2
game-tigers-3 = Tiger and Goats 3
game-tigers-4 = Tiger and Goats 4
game-navakankari = Navakankari
game-three-in-a-row = Three in a Row
game-sholo-gutti = Sholo Gutti
game-thayam = Thayam
game-chowka-bara-5 = Chowka Bara 5
game-chowka-bara-7 = Chowka Bara 7
game-dayakattai = Dayakattai
game-pagade = Pagade
game-chausar = Chausar
game-taabla = Taabla
game-paramapadam = Paramapadam

## Each game's other names, or where it is played

also-pallanguzhi = Tamil Nadu
also-vamana-guntalu = Andhra Pradesh, Telangana
also-ali-guli-mane = Karnataka
also-kasi = Omangunta Peeta
also-aadu-puli = Aadu Huli, Puli Meka, Pulijudam
also-tigers-1 = One tiger, for beginners
also-tigers-2 = Huli Gatta
also-tigers-3 = Bagh aur Bakri
also-tigers-4 = Bagh Chal
also-navakankari = Daadi, Saalu Mane, Nine Men’s Morris
also-three-in-a-row = Three Men’s Morris
also-sholo-gutti = Bead 16, Sixteen Soldiers
also-thayam = { learn-names-thayam }
also-chowka-bara-5 = Ashta Chamma, Katte Mane, Gatta Mane, Kavidi Kali
also-chowka-bara-7 = Chakka, Pakidakali, Kach Kangri, Changa Po, Cheeta
also-dayakattai = Thayam on a board with four arms
also-pagade = Dayakattam, Chokkattan, Aksha Kreeda
also-chausar = Chaupar
also-taabla = Tabul Fale, Tablan
also-paramapadam = Vaikuntapali, Snakes and Ladders

side-goats = Goats
side-tigers = Tigers

level-beginner = Beginner
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-expert = Expert

## Options, each with its help and its values

value-on = Yes
value-off = No

option-first = Who starts
option-players = Players
option-teams = Play in teams of two
help-teams = Partners sit opposite each other
option-quiet = End the game if nothing is captured
help-quiet = Play stops after this many turns in a row with no capture

option-pits = Pits on each side
option-seeds = Seeds in each pit
option-middle = Seeds in each middle pit
value-middle-same = Same as the others
option-kasi = The middle pits are Kasis
help-kasi = Nobody picks up from a Kasi. Its seeds pile up, and those who claim it share them when the round ends
option-direction = Direction
value-direction-anticlockwise = Anticlockwise
value-direction-clockwise = Clockwise
option-relay = When your hand is empty
value-relay-next = Pick up from the next pit
value-relay-last = Pick up from the last pit
value-relay-none = Stop
option-capture = After an empty pit, take
value-capture-beyond = The seeds in the pit after it
value-capture-both = The seeds opposite those too
value-capture-both-always = The seeds opposite too, every time
option-pasu = Pasu
help-pasu = When a pit reaches this many seeds, they are won at once. This is called a pasu
option-pasu-to = A pasu goes to
value-pasu-to-owner = Whoever owns the pit
value-pasu-to-sower = Whoever dropped the seed
option-again = Play again after a capture
help-again = With “Always” or “Carry on”, the first player can often win before the other player gets a turn
value-again-once = Once
value-again-always = Always
value-again-sow-on = Carry on from the next pit with seeds
option-end = A round ends when
value-end-mover-empty = The next player has no seeds
value-end-either-empty = Either row is empty
value-end-all-taken = Both rows are empty
option-rounds = Rounds
help-rounds = For each new round, you fill your pits with the seeds you have won. A game has 99 rounds at most
value-rounds-99 = Until someone cannot fill a pit
option-refill = For a new round, fill your pits
value-refill-from-left = From your left
value-refill-from-right = From your right
value-refill-equal = The same number on both sides
option-starter = Who starts the next round
value-starter-alternate = Take turns
value-starter-winner = Whoever has more seeds

option-goats = Goats
option-captures = Goats the tigers must take
option-repeat = Moving back and forth
value-repeat-draw = Ends in a draw
value-repeat-limit = Only three round trips

option-flying = Flying
help-flying = A player with only three pieces left may move to any empty point
help-flying-three-in-a-row = Once your three pieces are placed, they may move to any empty point
option-pieces = Pieces each
option-diagonals = Slanting lines from the corners
option-centre = The first piece of the game
help-centre = Starting in the middle is so strong that the first player can always win
value-centre-not-first = May not go in the middle
value-centre-free = May go anywhere
option-blocked = A player who cannot move
value-blocked-loses = Loses
value-blocked-draws = Gets a draw

option-backward = Moving backwards
value-backward-captures = Only to capture
value-backward-none = Never
value-backward-all = Always
option-revive = Win a soldier back on the far row
option-chain = Keep jumping in one turn
option-forced = You must jump if you can

option-pawns = Pawns each
option-goal = Pawns to bring home to win
help-goal = Fewer makes a shorter game. Partners need twice as many between them
value-goal-all = All
option-places = Play on after someone wins
help-places = The others play for second and third place
option-safe = Safe squares
value-safe-homes = Starting squares only
value-safe-inner-corners = Inner corners too
value-safe-all-corners = All corners too
option-dice = Throw with
value-dice-long = Long dice
value-dice-cowries = Cowrie shells
value-dice-sticks = Sticks
option-cut-again = Throw again after cutting a pawn
option-enter = Throw needed to bring a pawn in
value-enter-1-or-5 = 1 or 5
value-enter-home = None: pawns start on the board
value-enter-first-1 = 1 for the first pawn, then 1 or 5
value-enter-top = A big throw
value-enter-any = Any throw
option-again-race = Throw again after
help-again-race = The big throws are 6 and 12, or 4 and 8 with four cowries
value-again-top = A big throw
value-again-1-top = 1, or a big throw
value-again-1-5-top = 1, 5, or a big throw
option-spend = When you get another throw
value-spend-each = Move first, then throw
value-spend-pooled = Finish throwing, then move
option-stack = Your pawns may stand together
value-stack-safe = Only on safe squares
value-stack-inside = On inner squares too
value-stack-anywhere = Anywhere
option-inside = Pawns turn towards the centre
value-inside-after-cut = Only after you cut a pawn
value-inside-free = Even without a cut
option-triple = The same big throw three times in a row
value-triple-keep = All three count
value-triple-void = All three are lost
value-triple-call = Whoever calls first decides
value-triple-lose-turn = You lose your whole turn
option-gatti = Gatti
help-gatti = Two of your pawns on the same inner square can join and move as a pair, called a gatti

option-track = The two sides move
value-track-head-on = Towards each other
value-track-parallel = The same way
option-dogam = Dogam and Tigam
help-dogam = When two or three sticks land flat side up, a bird moves 2 or 3 squares
option-squares = Squares on the board
option-finish = To reach the last square
value-finish-exact = You need the exact number
value-finish-past = A larger number will do

## Why a game ended

ending-row-empty = A row ran out of seeds.
ending-out-of-seeds = Too few seeds were left to fill a pit.
ending-goats-taken = The tigers took enough goats.
ending-two-pieces = Only two pieces were left.
ending-all-taken = Every soldier of one side was taken.
ending-blocked = One side had no move left.
ending-repetition = The same position came up three times.
ending-quiet = Nobody captured anything for too many turns.
ending-all-finished = One side brought all its pawns to the centre.
ending-both-done = No bird can move any more.
ending-three-in-a-row = Three pieces stood in a line.
ending-full-board = Every point was filled.
ending-goal-reached = One side brought enough pawns to the centre.
ending-last-square = A pawn reached the last square.
ending-resigned = One side gave up.
ending-agreed-draw = The players agreed to a draw.
ending-counted = The players stopped and counted.
