package app.thinnai

import org.junit.Assert.assertEquals
import org.junit.rules.TemporaryFolder
import java.io.File

/** The real relay on loopback, and the terminal as the other phone. */
class Loopback : TemporaryFolder() {
    private val programs = File(checkNotNull(System.getProperty("thinnai.programs")))
    private lateinit var relay: Process
    lateinit var url: String
    lateinit var secureUrl: String
    lateinit var authority: File

    override fun before() {
        super.before()
        val command = ProcessBuilder(programs.resolve("xtask").path, "relay", "--tls")
        command.environment()["TMPDIR"] = root.path
        relay = command.redirectError(ProcessBuilder.Redirect.INHERIT).start()
        val lines = relay.inputStream.bufferedReader()
        url = lines.readLine()
        secureUrl = lines.readLine()
        authority = File(lines.readLine())
    }

    override fun after() {
        relay.destroy()
        relay.waitFor()
        super.after()
    }

    fun terminal(arguments: String, input: String = ""): String {
        val words = "$arguments --save game.json --relay $url".split(' ')
        val run = ProcessBuilder(listOf(programs.resolve("thinnai").path) + words)
            .directory(root).redirectErrorStream(true).start()
        run.outputStream.use { it.write(input.toByteArray()) }
        val said = run.inputStream.bufferedReader().readText()
        assertEquals(said, 0, run.waitFor())
        return said
    }
}
