package app.thinnai

import app.thinnai.view.Block
import app.thinnai.view.Input
import app.thinnai.view.Page
import app.thinnai.view.Screen

private const val LONGEST_ROUTE = 5

/** Finds the screens by pressing everything, so that a new one is visited without being listed anywhere. */
class Tour(private val phone: TestPhone, private val visit: (name: String) -> Unit) {
    private val seen = mutableSetOf<String>()
    private val pressed = mutableSetOf<String>()

    fun explore(route: List<String> = emptyList()) {
        val here = phone.screen.kind()
        if (!seen.add(here)) return
        val doors = doors()
        visit(route.takeLast(2).joinToString("-", transform = ::family).ifEmpty { "home" })
        if (route.size == LONGEST_ROUTE) return
        for (door in doors.filter { pressed.add("$here ${family(it)}") }) {
            if (phone.screen.kind() != here) walk(route, here)
            send(Input.Press(door))
            explore(route + door)
        }
    }

    /** Back to where [route] leads: one step if that is enough, else from home. */
    private fun walk(route: List<String>, kind: String) {
        send(Input.Back)
        if (phone.screen.kind() == kind) return
        repeat(3 * LONGEST_ROUTE) {
            if (phone.screen.key != "home" || phone.screen.sheet != null) {
                send(if ("home" in doors()) Input.Press("home") else Input.Back)
            }
        }
        route.forEach { send(Input.Press(it)) }
    }

    /** A control that has only just appeared would ignore it. */
    private fun send(input: Input) {
        phone.jump(400)
        phone.model.shell.send(input)
    }

    private fun doors(): List<String> {
        val page = phone.screen.sheet ?: phone.screen.page
        val onTheTable = phone.model.shell.stage.spots.map { it.tag }.filter { it == "menu" || it == "take-back" }
        return (page?.doors() ?: onTheTable).filterNot { it.startsWith("language-") }
    }
}

/** What may lead elsewhere. Chips and switches only change the page that they are on. */
private fun Page.doors(): List<String> {
    val inBlocks = blocks.flatMap { block ->
        when (block) {
            is Block.Controls -> block.controls.map { it.tag }
            is Block.Tiles -> block.tiles.flatMap { tile -> listOfNotNull(tile.tag) + tile.tools.map { it.tag } }
            else -> emptyList()
        }
    }
    return tools.map { it.tag } + inBlocks + footer.map { it.tag }
}

private fun Screen.kind() = family(key) + sheet?.doors()?.map(::family)?.distinct()?.takeLast(3)?.toString().orEmpty()

/** Leaves out which game, save, seat or step it is. */
private fun family(name: String) = name.replace(Regex("(?<=^game|^ask)-.*|[-:][0-9a-f]*[0-9][0-9a-f-]*(?=$|-)"), "")
