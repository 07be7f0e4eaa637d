privacy-title = Privacy policy
# A heading or a paragraph on each line. docs/guide/privacy.md must say the same.
privacy-policy =
    Thinnai has no ads, no accounts and no tracking, and its makers run no server and collect nothing. A game on one phone never uses the network.
    ## What stays on your phone
    Your games, the names and pictures that you choose for players, your house rules and settings, each child’s counting practice, and words that you record in your own voice. If Thinnai fails, it also notes when, and where in its code. The makers of Thinnai cannot see any of this.
    ## When something leaves your phone
    A game, a picture of a board, a house-rule code, a recorded voice, a backup or the report of “{ check-title }” goes only where you send it. Games, pictures and backups hold players’ names. The report holds the phone’s model and no names.
    If you use Google’s or Apple’s backup, it holds Thinnai’s data as it does other apps’, under their terms. Recorded voices are left out of it. They go into Thinnai’s own backup file only if you switch that on as you make it.
    A house-rule link may open a web page on a phone that does not have Thinnai. The page’s host sees that visit, but is not sent the rules or their name.
    ## { link-title }
    This is off until a grown-up switches it on, and it can be switched off again in “{ settings-title }”. Moves, players’ names and a random number for each player are encrypted, and go to the other phones through relays: computers run by other people, which you can change. The phone asks them to keep each message for no more than 90 days, but cannot make them.
    A relay sees your phone’s internet address, when it sends and how much, and which other addresses share the game. It cannot read names or moves. Anybody who has the game’s code can, so send it only to the players. While an invitation is open, phones on the same Wi-Fi can see the game and the players’ names. A backup holds the keys of these games, and a shared game file does not.
    ## Permissions
    Vibration is for the tick of a falling seed. The microphone is used only while you record a voice or check the phone. If you refuse it, everything else works. Spoken numbers otherwise use the phone’s own offline voice.
    The internet, the local network, notifications and checks in the background are used only for games across phones. If a grown-up chooses to fetch the counting phrases, the phone’s own online voice is sent those fixed phrases, and no names.
    ## Children
    Thinnai is made for children too, and treats their data in the same way. It has no chat and nothing to buy.
    ## Deleting your data
    Delete a game under “{ shelf-title }”. In case that was a mistake, the last twenty deleted games stay on the phone, under “{ bin-title }”, until twenty newer ones are waiting there, however long that takes. “{ bin-empty }” removes them at once. A copy of a file that you shared or received stays in the app’s cache until Thinnai starts a day or more later.
    Delete a person under “{ people-title }”. Their games stay, with their name, until you delete those too. Uninstalling removes everything from the phone, except files that you saved elsewhere.
    ## Questions
    Write to the address on the page that you got Thinnai from.
