package app.thinnai

import android.provider.Settings
import android.speech.tts.TextToSpeech
import app.thinnai.FakeEngine.Fault
import app.thinnai.speech.Speech
import org.junit.After
import org.junit.Assert.assertArrayEquals
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.junit.Rule
import org.junit.Test
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.RuntimeEnvironment
import java.io.File
import java.util.concurrent.CountDownLatch

private const val GOOGLE = "com.google.android.tts"
private const val MAKER = "com.maker.tts"

@RunWith(RobolectricTestRunner::class)
class SpeechTest {
    @get:Rule val phone = TestPhone()

    private var started: Speech? = null
    private val speech get() = checkNotNull(started)
    private var languages: List<String>? = null
    private var fetchable: List<String>? = null

    private fun start() {
        started = Speech(RuntimeEnvironment.getApplication()) { offline, online ->
            languages = offline
            fetchable = online
        }
        speech.connect()
        phone.finishJobs()
    }

    @After
    fun stop() {
        started?.release()
        phone.quit()
        phone.awaitTheThreadsEnd()
    }

    /** Longer than every timeout together. */
    private fun waitLong() = repeat(20) {
        phone.finishJobs()
        phone.jump(5_000)
    }

    private fun say(text: String, language: String = "en") {
        speech.speak(language, text)
        waitLong()
    }

    private fun heard(): List<File> = AudioLog.files("play")

    @Test
    fun onlyInstalledOfflineVoicesAreOffered() {
        FakeEngine(GOOGLE, "ta-IN", "fr-FR").voices += listOf(
            voice("kn-IN", online = true),
            voice("te-IN", features = setOf(TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED)),
        )
        start()
        assertEquals(listOf("ta"), languages)
    }

    private fun fetch(text: String): ByteArray {
        var fetched: ByteArray? = null
        speech.fetch("kn", text) { fetched = it }
        waitLong()
        return checkNotNull(fetched)
    }

    @Test
    fun anOnlineVoiceSaysOnlyWhatIsFetched() {
        val engine = FakeEngine(GOOGLE, "ta-IN").apply { voices += voice("kn-IN", online = true) }
        start()
        assertEquals(listOf("kn"), fetchable)

        say("ondu", "kn")
        assertArrayEquals(wav(20 to 0, 50 to 9000, 80 to 0), fetch("eradu"))
        assertEquals(listOf("eradu"), engine.asked)
    }

    @Test
    fun aFetchThatFailsIsAnsweredWithNothing() {
        val engine = FakeEngine(GOOGLE).apply { voices += voice("kn-IN", online = true) }
        start()
        engine.fault = Fault.NEVER_FINISHES
        assertEquals(0, fetch("ondu").size)
    }

    @Test
    fun aPhoneWithNoEngineHasNoVoices() {
        start()
        assertEquals(emptyList<String>(), languages)
    }

    @Test
    fun googlesEngineSpeaksFirstThenTheChosenOneThenTheRest() {
        val other = FakeEngine("com.a.tts", "en-IN", "hi-IN", "ml-IN")
        val chosen = FakeEngine(MAKER, "en-IN", "hi-IN")
        val google = FakeEngine(GOOGLE, "en-IN")
        val settings = RuntimeEnvironment.getApplication().contentResolver
        Settings.Secure.putString(settings, Settings.Secure.TTS_DEFAULT_SYNTH, MAKER)
        start()

        for (language in listOf("en", "hi", "ml")) say(language, language)

        assertEquals(listOf(listOf("en"), listOf("hi"), listOf("ml")), listOf(google, chosen, other).map { it.asked })
        assertEquals(3, heard().size)
    }

    @Test
    fun whateverIsWrongWithOneEngineTheNextSpeaks() {
        val google = FakeEngine(GOOGLE, "en-IN")
        val maker = FakeEngine(MAKER, "en-IN")
        for (fault in Fault.entries) {
            google.fault = fault
            start()
            say(fault.name)
            stop()
        }
        assertEquals(Fault.entries.map { it.name }, maker.asked)
        assertEquals(Fault.entries.size, heard().size)
        assertTrue("it would have used another voice", Fault.REFUSES_VOICE.name !in google.asked)
    }

    @Test
    fun anEngineThatDiesIsStartedAgain() {
        val google = FakeEngine(GOOGLE, "en-IN")
        start()
        say("one")
        google.die()
        say("two")

        assertEquals(listOf("one", "two"), google.asked)
        assertEquals(2, heard().size)
    }

    @Test
    fun aVoiceThatKeepsFailingIsWithdrawnUntilTheAppReturns() {
        val google = FakeEngine(GOOGLE, "en-IN").apply { fault = Fault.NEVER_FINISHES }
        start()
        speech.prepare("en", listOf("one", "two", "three"))
        waitLong()
        assertEquals(emptyList<String>(), languages)
        assertEquals(listOf("one", "one", "two", "two"), google.asked)

        google.fault = null
        speech.connect()
        say("three")
        assertEquals(listOf("en"), languages)
        assertEquals(1, heard().size)
    }

    @Test
    fun aWordWantedNowJumpsTheQueueAndNothingIsMadeTwice() {
        val google = FakeEngine(GOOGLE, "en-IN")
        google.whileAsked = { if (it == "one") speech.speak("en", "five seeds") }
        start()

        speech.prepare("en", listOf("one", "two", "three"))
        waitLong()
        say("one")

        assertEquals(listOf("one", "five seeds", "two", "three"), google.asked)
        assertEquals(4, AudioLog.files("load").size)
    }

    @Test
    fun aWordThatIsReadyIsSaidWhileTheEngineHoldsItsThread() {
        val google = FakeEngine(GOOGLE, "en-IN")
        start()
        say("one")
        val released = CountDownLatch(1)
        google.whileAsked = { released.await() }

        speech.prepare("en", listOf("two"))
        speech.speak("en", "one")
        phone.finishWorkOn("thinnai-speech")
        val times = heard().size
        released.countDown()

        assertEquals(2, times)
    }

    @Test
    fun aClipIsTrimmedAndKeptForTheNextLaunch() {
        val google = FakeEngine(GOOGLE, "en-IN")
        repeat(2) {
            start()
            say("seven")
            stop()
        }
        assertEquals(listOf("seven"), google.asked)
        assertEquals(2, heard().size)
        assertArrayEquals(wav(20 to 0, 50 to 9000, 80 to 0), heard().last().readBytes())
    }

    @Test
    fun aNewVoiceReplacesTheOldOnesClips() {
        val google = FakeEngine(GOOGLE, "en-US")
        start()
        say("one")
        google.voices += voice("en-IN")
        speech.connect()
        speech.prepare("en", listOf("one"))
        waitLong()
        say("one")

        assertEquals(2, heard().distinct().size)
    }

    @Test
    fun aHushedWordIsNotSaidWhenItsClipArrives() {
        val google = FakeEngine(GOOGLE, "en-IN")
        google.whileAsked = { speech.stop() }
        start()
        say("one")

        assertEquals(listOf(1, 0), listOf("load", "play").map { AudioLog.files(it).size })
    }

    private fun record(language: String) = (1..3).map { number ->
        phone.files.resolve("voice/$language/$number.wav").apply {
            parentFile?.mkdirs()
            writeBytes(wav(100 to 9000))
        }
    }

    @Test
    fun recordingsAreLoadedBeforeTheyAreWanted() {
        val (tamil, kannada) = listOf("ta", "kn").map(::record)
        start()

        speech.prepare("ta", emptyList())
        speech.play(kannada[0])
        phone.finishJobs()
        assertEquals((tamil + kannada).sorted(), AudioLog.files("load").sorted())

        speech.play(tamil[1])
        phone.finishJobs()
        assertEquals(listOf(kannada[0], tamil[1]), heard())
        assertEquals(6, AudioLog.files("load").size)
    }

    @Test
    fun aNumberRecordedAgainIsLoadedAgain() {
        val one = record("ta").first()
        start()
        repeat(2) {
            one.setLastModified(60_000L * (it + 1))
            speech.play(one)
            phone.finishJobs()
        }
        assertEquals(listOf(2, 2), listOf("load", "play").map { call -> AudioLog.files(call).count(one::equals) })
    }

    @Test
    fun theAppLetsGoOfTheEnginesWhenItLeavesAndAsksAgainWhenItReturns(): Unit = with(phone) {
        val google = FakeEngine(GOOGLE, "en-IN")
        launch()
        controller.pause()
        finishJobs()
        assertEquals(0, google.connections.size)

        google.voices += voice("ta-IN")
        controller.resume()
        model.speech.speak("ta", "ஒன்று")
        waitLong()

        assertEquals(listOf("ஒன்று"), google.asked)
    }

    @Test
    fun noCallForSoundOrSpeechIsMadeOnTheUiThread(): Unit = with(phone) {
        FakeEngine(GOOGLE, "en-IN")
        launch()
        startPallanguzhi()
        drag("pit:a1", "pit:a2")
        model.speech.prepare("en", listOf("one"))
        model.speech.speak("en", "two")
        settle()
        model.speech.play(record("en").first())
        leaveAndReturn()
        quit()

        val players = setOf("thinnai-sound", "thinnai-speech")
        val expected = listOf("load", "play", "stop").associateWith { players } +
            listOf("connect", "getVoices", "setVoice", "synthesizeToFile", "shutdown")
                .associateWith { setOf("thinnai-synthesis") } +
            ("getMode" to setOf("thinnai-sound"))
        assertEquals(expected, AudioLog.threads())
    }
}
