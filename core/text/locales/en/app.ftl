## Every screen

app-name = Thinnai
app-back = Back
app-ok = OK
app-undo = Undo
app-delete = Delete
app-less = Fewer: { $what }
app-more = More: { $what }
app-recovered = Something went wrong, but your games are safe.
app-disk-full = The phone is full. You can play on, but free some space so that the game is saved.
app-cannot-save = Thinnai cannot save just now. You can play on, and it will keep trying.

## Why a file cannot be opened

file-cut-off = This file is cut off: it ends too soon.
file-damaged = This file is damaged ({ $why }).
file-newer = This file is from a newer Thinnai. Update the app to open it.
file-too-large = This file is too large: a game may have 1 MB, and a backup 100 MB.
file-too-many-actions = This game is too long: the limit is 50,000 moves.
file-unreadable = This file or folder cannot be read just now.
file-left-alone = It has been left as it is: { $file }
file-nothing-changed = Nothing was changed.
file-save = Save to this phone
file-saved = The file is saved.
file-not-saved = The file could not be saved there. Free some space, or choose another place.

## Home

home-play = Play { $game }
home-unfinished = Carry on
home-carry-on = Carry on: { $game }
home-new-game = New game: { $game }
home-computer = Play the computer
find-title = Find a game
find-name = What do you call it?
find-none = No game here has that name. Look for its board below.

## Setting up

set-up-start = Start
set-up-how-to-play = How to play
set-up-rules = Rules
set-up-change-rules = Change the rules
set-up-random = Toss for it
seat-how = Tap a seat, then choose who sits there.
seat-team = Team { $number }
seat-guest = Guest
seat-name = Name
seat-name-too-long = A name can have up to { $most } characters.
seat-level = Level
seat-adaptive = Adjusts to my level
seat-sow-for-me = Drop the seeds for me
seat-real-dice = Throw real dice or shells
seat-count-aloud = Count aloud
seat-sharers = Others on this side
seat-sharers-help = You take this side’s turns one after another, and win or lose together

## During a game

play-on = Play on
play-home = Home
play-kept = The game is saved after every move.
play-sitting = How are you sitting?
play-face-to-face = Face to face
play-side-by-side = Side by side
play-seats = Change players
play-restart = Start again
play-end = End the game
play-count = Stop now and count
play-few-left = Only a few seeds are left. You can stop here and count.
play-counted-seeds = Each player counts their store and the seeds left in their row.
play-draw = Agree to a draw
play-resign = { $name } gives up
play-may-take-back = { $other }, may { $asker } take that move back?
play-allow = Yes
play-refuse = No
play-rematch = Play again
play-for-places = { $players ->
    [3] Play on for second place
   *[other] Play on for second and third place
}

## Settings

settings-title = Settings
settings-language = Language
settings-digits = Numbers in Indian scripts
settings-at-the-table = While playing
settings-speed = Speed of play
settings-slow = Slow
settings-normal = Normal
settings-fast = Fast
settings-sound = Sound
settings-haptics = Vibration
settings-haptics-off = You will feel nothing until you switch on touch feedback, under Sound and vibration in the phone’s own settings.
settings-forced = If there is only one move, play it for me
settings-confirm = Tap again to confirm a move
settings-confirm-help = For unsteady hands
settings-bounce = Count a double tap as one
settings-bounce-help = For a finger that shakes. To tap the same place on the board again, wait a moment.
settings-looks = Appearance
settings-theme-system = Same as the phone
settings-theme-light = Light
settings-theme-dark = Dark
settings-less-motion = Less motion
