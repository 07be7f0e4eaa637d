## The sowing board

sowing-seeds = { $count ->
    [one] { $count } seed
   *[other] { $count } seeds
}
sowing-choose = Your turn. Pick up the seeds from a pit on your side.
sowing-again = You won seeds, so play again.
sowing-new-round = Round { $round }. Pick up the seeds from a pit on your side.
sowing-sow = Drop a seed: tap the glowing pit, or slide over it.
sowing-relay = Pick up the seeds from the glowing pit.
sowing-pat = Tap the empty pit to win { $count }.
sowing-claim = Tap the empty pit to claim the Kasi.
sowing-claimed = Claimed a Kasi.
sowing-other-row-empty = The other side has no seeds, so play again.
sowing-kasis-shared = Whoever claimed a Kasi takes their share of it.
sowing-sowing = Dropping the seeds…
sowing-endless = These seeds would go round for ever, so the turn stops here.
sowing-round-over = Each player takes the seeds left on their side.
sowing-round-result = Round { $round } is over: { $own } seeds to { $other }.
sowing-round-score = { $count } after round { $round }
sowing-finish = Finish for me
sowing-count-up = Count up?
# A pit that reaches exactly four (or six) seeds, which are stored at once: Tamil பசு, “cow”.
sowing-pasu = Pasu!
sowing-took = { $count ->
    [one] Took { $count } seed.
   *[other] Took { $count } seeds.
}

## Why a move ended with no capture

sowing-stop-nothing-beyond = No seeds to win after the empty pit.
sowing-stop-no-relay = The next pit was not empty.
sowing-stop-last-seed-alone = The last seed fell in an empty pit.
sowing-stop-last-seed-pasu = The last seed made a pasu.
sowing-stop-endless = The seeds would have gone round for ever.
sowing-stop-kasi = The next pit was a Kasi.

## Refusals

sowing-not-yours = Choose a pit on your side.
sowing-closed = That pit is closed this round.
sowing-empty = That pit is empty.
sowing-is-kasi = That is a Kasi. Nobody picks up from it.
sowing-follow-the-glow = Tap the glowing pit next.

## For screen readers

sowing-pit = { $count ->
    [one] { $name }’s pit { $number }: { $count } seed
   *[other] { $name }’s pit { $number }: { $count } seeds
}
sowing-pit-you = { $count ->
    [one] Your pit { $number }: { $count } seed
   *[other] Your pit { $number }: { $count } seeds
}
sowing-closed-pit = { $name }’s pit { $number }: closed
sowing-closed-pit-you = Your pit { $number }: closed
sowing-kasi-pit = Kasi on { $name }’s side: { $seeds }
sowing-claimed-by = Claimed by { $name }.
sowing-store = { $name }’s store: { $count }
sowing-store-you = Your store: { $count }
sowing-sowed = { $name } played the seeds from pit { $number }.
sowing-hint = Pick up the seeds from your pit { $number }.
sowing-said-in-hand = { $count } in hand.
sowing-said-next = Next, { $pit }: { $action }.
sowing-said-pasu = A pasu in { $owner }’s pit { $number }: { $count } for { $name }.
sowing-do-lift = pick up the seeds
sowing-do-drop = drop a seed
sowing-do-pat = win the seeds after this pit
sowing-do-claim = claim the Kasi after this pit
sowing-do-put-back = put the seeds back
