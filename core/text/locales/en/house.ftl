## Choosing a set of house rules

house-title = House rules
house-usual = The usual rules
house-named = Ways that other families play
house-ask = How does your family play?
house-none = No two homes play alike. Pick a game and tell Thinnai how you play it.
house-code = A code from someone else
house-paste = Paste
house-read = Read the code
house-edit = Change
house-share = Share
house-delete = Delete
house-deleted = Deleted “{ $name }”.
house-undo = Undo
house-known-small-children = For small children
house-known-fifty-seeds = Fifty seeds in all
house-known-widely-played = With many jumps in a turn
house-known-parallel-tracks = Both sides move the same way
house-known-seven-pits = Seven pits
house-known-twelve-seeds = Twelve seeds
house-known-pasu-pandi = Pasu Pandi, to the end
house-known-small-kasi = Small Kasi
house-known-saada = Saada
house-known-daadi-diagonals = Daadi with diagonals
house-known-ashta-chamma = Ashta Chamma
house-known-small-thayam = Small Thayam
house-known-thayam-six = Thayam with six pawns
house-known-youngest = { house-known-small-children }
house-known-quick = Quick
house-minutes = about { $minutes } min
house-long = This game is a long one: it usually takes about { $minutes } minutes. You can stop and carry on another day.

## Making one

house-question = Question { $number } of { $count }
house-film = A moving picture of this rule
house-done = Done
house-change = { $rule }: { $value }
house-more = More rules
house-name = Name these rules
# The name a set gets if none is typed, such as "Our Pallanguzhi".
house-our = Our { $game }
house-name-long = A name has at most { $limit } characters.
house-keep = Keep these rules
house-kept = Kept “{ $name }”.
house-begun = Games already begun keep their own rules.

## Is it fair?

house-fair = Is it fair?
house-fair-playing = The computer is playing both sides…
house-fair-stop = Stop
house-fair-played = { $count ->
    [one] { $count } game played, computer against computer.
   *[other] { $count } games played, computer against computer.
}
house-fair-share = { $side }: { $percent }%
house-side-place = { $place ->
    [1] First to play
    [2] Second to play
    [3] Third to play
   *[4] Fourth to play
}
house-side-draws = Draws
house-fair-length = { $count ->
    [one] A game usually lasts { $count } turn.
   *[other] A game usually lasts about { $count } turns.
}
house-fair-even = Every side has a fair chance.
house-fair-uneven = These rules favour one side.
house-fair-drawn = Most games end in a draw.
house-fair-help-goats = To help the goats, add goats or make the tigers take more.
house-fair-help-tigers = To help the tigers, use fewer goats or let the tigers win by taking fewer.
house-unanswered = Careful: whoever starts can win a round before the other player has had a turn.

## Sharing and receiving

house-qr = Point another phone’s camera here. It needs Thinnai, but no network.
house-send = Send
house-copy = Copy the code
house-copied = Copied.
house-message-to-paste =
    Our rules for { $game }, for the Thinnai app. Copy this whole message, open Thinnai, go to “{ house-title }” and press “{ house-paste }”.
    { $link }
    Or type this code: { $code }
house-message =
    Our rules for { $game }, for the Thinnai app: { $link }
    Or type this code: { $code }
house-received = House rules for { $game }
house-code-missing = There is no house-rule code in that. A code begins with THN.
house-code-mistyped = That code is mistyped or cut short. Check it, or ask for it again.
house-code-newer = That code needs a newer version of Thinnai.
house-code-impossible = That code has two rules that cannot be played together: “{ $rule }” and “{ $other }”.
house-code-long = That text is too long. Paste only the code.
