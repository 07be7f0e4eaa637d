## The voice that counts

voice-title = Counting aloud
voice-language = Count in
voice-as-menus = Same as the menus
# $language is a language's name in its own script.
voice-missing = This phone has no voice for { $language }.
voice-get-one = Get one
voice-install = Install a voice
voice-directions = The phone’s Settings may have one to download: look under Accessibility, then Read & Speak (or Spoken Content), then Voices. Not every language has one.
voice-captions = Go on with written words only

## Recording a grandparent

voice-record-numbers = Record a voice
voice-record-about = Count in a grandparent’s voice
voice-recorded = { $count } of { $all } recorded
voice-use-recordings = Count in the recorded voice
voice-private = Recordings stay on this phone, unless you send them.
voice-record = Record
voice-say-now = Say “{ $word }” now…
voice-listen = Listen
voice-again = Record again
voice-next = Next
voice-done = Done
voice-nothing-heard = Nothing was heard. Try again, closer to the phone.
voice-no-microphone = Thinnai is not allowed to use the microphone. You can allow it in the phone’s settings. Everything else still works.
voice-microphone-failed = The microphone gave no sound. A call or another app may be using it. Try again.
voice-delete = Delete the recordings
voice-delete-warning = All that is recorded in { $language } will be taken away. You can bring it back from this page.
voice-keep = Keep them

## Recording in one go

voice-how = Find a quiet place. After three dots, the words appear one by one. Say each as it appears.
voice-record-all = Record 1 to 20
voice-record-prompts = Record the questions and praise
voice-the-rest = { $what } ({ $count } to go)
voice-one-at-a-time = Or one at a time
voice-get-ready = Get ready…
voice-say-this = Say this now
voice-level = How loud you are
voice-stop = Stop
voice-cut-off = The start or the end was cut off. Try again, and speak as soon as the word appears.
voice-clipped = That was too loud. Try again, a little further from the phone.
voice-background = Other talk or noise was heard. Try again somewhere quieter, closer to the phone.

## Undoing a change

voice-deleted = The recordings are deleted.
voice-replaced = The new recording has replaced the old one.
voice-bring-back = Bring back earlier recordings ({ $count })
voice-brought-back = The earlier recordings are back.
voice-cannot-change = The phone would not move a recording’s file. Nothing is lost. Try again.

## When the phone has no voice of its own

voice-fetch = Fetch the words once
voice-fetch-about = Needs the internet only this once
voice-fetch-how = The phone’s online voice will say the numbers and the parrot’s phrases, and Thinnai will keep them. Only those words go to the company that makes the voice. It takes a few minutes.
voice-fetch-now = Fetch them
voice-fetched = { $count } of { $all } kept
voice-fetch-failed = The online voice did not answer. Check the internet and try again. What has been fetched is kept.
voice-other-language = Or count in a language that this phone speaks

## A voice from far away

voice-send = Send this voice
voice-arrived = A voice has arrived
voice-arrived-about = It counts in { $language }. Recordings: { $count }.
voice-will-replace = It will replace the recordings that this phone has in that language. You can bring them back.
voice-use-this = Count in this voice
voice-kept = The voice is kept on this phone.
voice-partly-damaged = Some recordings in the file are damaged or over 1 MB, and are left out.
