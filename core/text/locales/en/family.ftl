## People

people-title = Family
people-add = Add a person
people-edit = Profile
people-save = Save
people-app-language = Same as the app
people-removed = { $name } was removed. Their games are kept.
people-join = Same person as…
people-join-about = Who is { $name }? Their games will be counted together.
people-also = Also counted here
people-separate = Count { $name } separately

portrait-elephant = Elephant
portrait-peacock = Peacock
portrait-parrot = Parrot
portrait-tiger = Tiger
portrait-cow = Cow
portrait-owl = Owl
portrait-fish = Fish
portrait-butterfly = Butterfly
portrait-lotus = Lotus
portrait-mango = Mango
portrait-lamp = Lamp
portrait-sun = Sun

## Records

stats-finished = { $count ->
    [one] { $count } game finished
   *[other] { $count } games finished
}
stats-none = Add the players’ names and finish a game. Each person’s wins will then show here.
stats-wins-of = Won { $wins } of { $games }
stats-today = Today: won { $wins } of { $games }
stats-rating = Rating { $rating }
stats-about-rating = A rating shows after five games. It starts at 1000. It goes up when you win and down when you lose. It does not change if anyone used a hint or took a move back.
stats-computer = Computer ({ $level })
stats-by-game = By game
stats-head-to-head = Head to head
stats-played = Played
stats-won = Won
stats-lost = Lost
stats-helped = With help

## A gathering

gathering-title = Today’s scores
gathering-next = Next to play
gathering-play = Take your seats
gathering-who = Who is here?

## Saved games

shelf-title = Our games
shelf-unfinished = Unfinished
shelf-finished = Finished
shelf-empty = No games here yet.
shelf-newer = Newer
shelf-older = Older
shelf-just-now = Just now
shelf-hours-ago = { $count ->
    [one] { $count } hour ago
   *[other] { $count } hours ago
}
shelf-days-ago = { $count ->
    [one] { $count } day ago
   *[other] { $count } days ago
}
shelf-helped = With hints or take-backs
shelf-share-picture = Share a picture
shelf-share-file = Share the game
shelf-cannot-share = The file could not be made. The phone may be full.
shelf-deleted = The game was deleted.

bin-title = Deleted games
bin-about = Tap a game to bring it back. The last { $games } games that you deleted are kept here.
bin-empty = Delete all for good

replay-run = Play
replay-pause = Pause

## Backups

backup-title = Backup
backup-about = One file holds your games, people, rules and settings. Keep it somewhere safe, or send it to a new phone.
backup-voices = Include recorded voices
backup-make = Make a backup
backup-about-restoring = Opening a backup or a shared game adds to what is here, and removes nothing.
backup-restore = Open a file
backup-working = One moment…
backup-no-room = The phone is full. Free some space and open the backup again.
backup-restored = { $count ->
    [0] Restored. Every game was here already.
    [one] Restored, with { $count } game.
   *[other] Restored, with { $count } games.
}

## Dice

dice-title = Just the dice
dice-about = For playing on your own board.
tally-title = Throws so far
tally-fair = With fair dice: { $percent }%
tally-seat = { $name }: { $count } ({ $percent }%)

## About

about-title = About Thinnai
about-name = A thinnai is the raised porch where a family sits and plays.
about-privacy = Privacy
about-privacy-text = No ads, no accounts, no tracking. Your games and names stay on this phone, and in its own backup if you use one, unless you share them or play across phones.
about-translations = The translations were written by a language model, and may have mistakes. To correct one, write to the address on the page that you got Thinnai from.
about-licences = Licences of other people’s work
about-version = Version { $version }. Free software, under the MIT or Apache 2.0 licence.
