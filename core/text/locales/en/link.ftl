## Games across phones

link-title = Play across phones
link-elsewhere = On another phone
link-invited = Invited
link-invite = Invite
link-needs-seat-here = Somebody has to play on this phone too.

## A grown-up's word

link-needs-adult = Playing with another phone uses the internet or the Wi-Fi. It is off until a grown-up switches it on.
link-needs-adult-relay = This invitation uses a relay that this phone does not know. A grown-up has to allow it.
# A paragraph on each line.
link-what-relays-see =
    Moves travel through relays: computers run by other people, which hold a message until the other phone fetches it.
    A relay sees this phone’s internet address, when it sends and how much, and which other addresses share the game. It cannot read names or moves: only phones with the game’s code can.
    While an invitation is open, phones on the same Wi-Fi can see the game and the players’ names.
    There is no account and no chat. Nobody sits down unless the person who invited them says yes.
link-switch-on = Switch on
link-is-off = Play across phones is off.
link-relays = Relays
link-unfamiliar = The invitation also asks for
link-allow = Allow
link-allow-hosts = Use the host’s relay
link-allowed = Allowed for invitations
link-without-relay = Go on without it
link-relay-address = A relay’s address
link-relay-add = Add
link-relay-usual = Back to the usual relays
link-relay-bad = That is not a relay’s address. One looks like wss://relay.example.org
link-relay-no-tls = An address that begins with ws:// is not protected. Use wss://, unless the relay is in your own home.
link-relay-too-many = The list holds { $most } relays at most.
link-backup-has-keys = A backup can play your games across phones, so give it only to somebody you trust.

## Inviting and joining

link-send = Send the invitation
link-qr = A square code for the other phone’s camera
link-how-to-join = On the other phone, point the camera at this square, or tap “{ link-join }” in Thinnai and type the digits above.
link-invitation =
    Come and play { $game } with me on Thinnai!
    { $link }
    Or tap “{ link-join }” in Thinnai, and type { $code }
link-give-up = Cancel the game
link-do-not-join = Do not join
link-wants-seat = { $name } would like to join.
link-let-in = Yes, come and play
link-waiting-seats = Waiting for the others to join.
link-seats-free = Seats still free: { $count }
link-join = Join a game
link-join-about = With somebody on another phone
link-code = The code: sixteen digits
link-find = Find the game
link-code-missing = There is no code there. A code has sixteen digits.
link-code-length = That is { $count } digits, and a code has sixteen.
link-code-mistyped = One of the digits is wrong. Please check them.
link-nearby = Games in this room
link-nearby-none = None yet. A game shows here when its phone is on the same Wi-Fi or hotspot, with the invitation open.
link-nearby-gone = That phone is out of reach, or its invitation has closed.
link-looking = Looking for the game…
link-no-such-board = No game has this code. Check the digits, and ask the sender to open Thinnai with the internet on.
link-ask-to-sit = Ask to join
link-give-name = Give your name first
link-waiting-host = Waiting for the host to say yes.
link-seat-taken = Somebody else got that seat. Choose another.
link-declined = The host said no.
link-full = Every seat has been taken.
link-cancelled = The host has cancelled this game.
link-on-trust = throws real dice, on trust

## How a game stands

link-your-turn = Your turn
link-waiting-for = Waiting for { $name }
link-waiting-answer = Waiting for { $name } to answer
link-sending = Sending…
link-sent = Sent. { $state }
link-offline = Offline. { $state }
link-queued = Offline. Saved, and will be sent.
link-not-saved = Not sent: the phone cannot save.
link-unreachable = No relay can be reached. Check the internet. Phones on the same Wi-Fi can still play.
link-no-relays = There are no relays, so only phones on the same Wi-Fi can play.
link-busy = The relay has asked for a pause. It will go in a moment.
link-check-clock = A relay could not be used. Check this phone’s date and time.
link-relay-broken = A relay is not working properly.
link-newer = Another phone has a newer Thinnai. Update the app to go on.
link-left = { $name } has left this game.
link-stopped = This game has stopped.
link-too-long = It has grown too long to send. You can finish it on this phone.
link-fork-illegal = The phone of { $name } sent a move that the rules do not allow. Everything before it is kept.
link-fork-throw = The phone of { $name } sent a throw that the dice did not give. Everything before it is kept.
link-fork-rewritten = The phone of { $name } changed a move that was already played. The game is kept as it was.
link-fork-different = The phone of { $name } does not have the same game as this one. The game is kept as it was.
link-read-only = You can only watch on this phone.
link-read-only-why = This game came from a backup, or has moved to another phone. If you play here, that phone stops.
link-reading-first = The newest move has to be fetched first. If it does not come, ask another player to open Thinnai.
link-play-here = Play on this phone
link-cannot-delete = Others are playing this game. Open it and choose “{ link-finish-here }” first.

## Between the players

link-asks-take-back = May { $name } take a move back?
link-asks-draw = { $name } offers a draw. Do you agree?
link-asks-count = { $name } wants to stop and count. Do you agree?
link-asks-play-on = { $name } wants to play on for second place. Do you agree?
link-said-no = { $name } said no.
link-took-back = A move was taken back.
link-wants-rematch = { $name } wants to play again.
link-nudge = Send a reminder
link-nudge-text = { $name }, it is your turn in our game of { $game } on Thinnai!
link-finish-here = Finish here
link-finish-here-about = Everybody’s seat moves to this phone, and the game will not change ratings. The other phones are told that you have left. This cannot be undone.
link-finish-here-yes = Yes, finish on this phone
link-well-played = Well played!
link-oh-no = Oh no!
link-ha-ha = Ha ha!
link-one-moment = One moment
link-good-game = Good game!
