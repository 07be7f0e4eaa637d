package app.thinnai.ui

import androidx.compose.animation.AnimatedContent
import androidx.compose.animation.ContentTransform
import androidx.compose.animation.EnterTransition
import androidx.compose.animation.ExitTransition
import androidx.compose.animation.core.tween
import androidx.compose.animation.fadeIn
import androidx.compose.animation.fadeOut
import androidx.compose.animation.slideInHorizontally
import androidx.compose.animation.slideOutHorizontally
import androidx.compose.animation.togetherWith
import androidx.compose.foundation.background
import androidx.compose.foundation.isSystemInDarkTheme
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.lazy.LazyListState
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.SideEffect
import androidx.compose.runtime.mutableStateMapOf
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.focus.focusProperties
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.LocalViewConfiguration
import androidx.compose.ui.semantics.clearAndSetSemantics
import app.thinnai.ui.page.FullPage
import app.thinnai.ui.page.LocalFooters
import app.thinnai.ui.page.NoticeHost
import app.thinnai.ui.page.SheetHost
import app.thinnai.ui.paint.LocalAlbum
import app.thinnai.ui.paint.LocalPictures
import app.thinnai.ui.table.TableView
import app.thinnai.view.Device
import app.thinnai.view.Margins
import app.thinnai.view.Screen
import app.thinnai.view.ShellFacts

/** The whole app. The parameters are what Compose cannot find out for itself on every platform. */
@Composable
fun ThinnaiApp(
    shell: Shell,
    margins: Margins = Margins(0f, 0f, 0f, 0f),
    reducedMotion: Boolean = false,
    screenReader: Boolean = false,
    appLanguage: String? = null,
    facts: ShellFacts = ShellFacts(),
) {
    BoxWithConstraints(Modifier.fillMaxSize()) {
        val density = LocalDensity.current
        val device = Device(
            width = maxWidth.value,
            height = maxHeight.value,
            margins = margins,
            fontScale = density.fontScale,
            touchSlop = LocalViewConfiguration.current.touchSlop / density.density,
            dark = isSystemInDarkTheme(),
            reducedMotion = reducedMotion,
            screenReader = screenReader,
            appLanguage = appLanguage,
        )
        SideEffect { if (device.width > 0 && device.height > 0) shell.describe(device, facts) }
        CompositionLocalProvider(
            LocalSend provides remember(shell) { shell::send },
            LocalAlbum provides shell.album,
            LocalFooters provides remember { mutableStateMapOf() },
        ) {
            shell.shown?.let { Themed(it.screen.palette, it.screen.language) { Screens(shell, it, reducedMotion) } }
        }
    }
}

@Composable
private fun Screens(shell: Shell, now: Shown, reducedMotion: Boolean) {
    val scrolls = remember { Scrolls() }
    SideEffect { scrolls.forgetStale(now.screen) }
    val underSheet = Modifier.clearAndSetSemantics {}.focusProperties { onEnter = { cancelFocusChange() } }
    Box(Modifier.fillMaxSize().background(colours.background)) {
        AnimatedContent(
            targetState = now,
            modifier = if (now.screen.sheet == null) Modifier else underSheet,
            transitionSpec = { transition(initialState.screen, targetState.screen, reducedMotion) },
            // There is one stage, so one table follows another with no transition.
            contentKey = { if (it.screen.page == null) Unit else it.screen.key },
        ) { (screen, pictures, panes) ->
            CompositionLocalProvider(LocalPictures provides pictures) {
                when (val page = screen.page) {
                    null -> TableView(shell.stage)

                    else -> FullPage(
                        page,
                        panes.pageLead.toInt(),
                        remember { scrolls.of(screen) },
                        isHome =
                        screen.depth == 0u,
                    )
                }
            }
        }
        SheetHost(now, reducedMotion)
        NoticeHost(now)
    }
}

private fun transition(from: Screen, to: Screen, reducedMotion: Boolean): ContentTransform {
    if (reducedMotion) return ContentTransform(EnterTransition.None, ExitTransition.None, sizeTransform = null)
    val appear = fadeIn(tween(220, delayMillis = 60))
    val vanish = fadeOut(tween(90))
    // The table never slides: a finger may already be on its way to a piece.
    val direction = if (from.page == null || to.page == null) 0 else to.depth.compareTo(from.depth)
    return appear + slideInHorizontally(tween(280)) { direction * it / 8 } togetherWith
        vanish + slideOutHorizontally(tween(280)) { -direction * it / 8 }
}

/** How far each page on the way here was scrolled, so that Back returns to the same place. */
private class Scrolls {
    private val byDepth = HashMap<UInt, Pair<String, LazyListState>>()

    fun of(screen: Screen): LazyListState {
        val kept = byDepth[screen.depth]?.takeIf { (key, _) -> key == screen.key }?.second
        val state = LazyListState(kept?.firstVisibleItemIndex ?: 0, kept?.firstVisibleItemScrollOffset ?: 0)
        byDepth[screen.depth] = screen.key to state
        return state
    }

    /** After a game, what matters on the home screen is at its top. */
    fun forgetStale(screen: Screen) {
        byDepth.keys.removeAll { it > screen.depth || (it == 0u && screen.key == "play") }
    }
}
