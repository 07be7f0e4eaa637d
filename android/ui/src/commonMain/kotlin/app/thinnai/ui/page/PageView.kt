package app.thinnai.ui.page

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.LazyListState
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.material3.HorizontalDivider
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.remember
import androidx.compose.runtime.staticCompositionLocalOf
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.layout.onSizeChanged
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.isTraversalGroup
import androidx.compose.ui.semantics.paneTitle
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import app.thinnai.ui.LocalSend
import app.thinnai.ui.Type
import app.thinnai.ui.colours
import app.thinnai.view.Block
import app.thinnai.view.Input
import app.thinnai.view.Page
import app.thinnai.view.TileLayout

/** Beyond this font scale, what stood side by side is stacked. */
internal const val LARGE_FONT = 1.3f

private val Gutter = 16.dp

private const val LEAD_SHARE = 0.42f

internal enum class Setting { Home, Inner, Sheet }

@Composable
internal fun FullPage(page: Page, lead: Int, scroll: LazyListState, isHome: Boolean) {
    val setting = if (isHome) Setting.Home else Setting.Inner
    PageView(page, lead, scroll, setting, Modifier.fillMaxSize().safeDrawingPadding())
}

/** The first [lead] blocks stand under the title, in a pane beside the rest. */
@Composable
internal fun PageView(page: Page, lead: Int, scroll: LazyListState, setting: Setting, modifier: Modifier = Modifier) {
    Row(modifier.semantics { paneTitle = page.title }) {
        if (lead > 0) {
            val first = page.copy(blocks = page.blocks.take(lead), footer = emptyList())
            Pane(first, rememberLazyListState(), setting, hasTitle = true, Modifier.weight(LEAD_SHARE))
        }
        val rest = page.copy(blocks = page.blocks.drop(lead))
        Pane(rest, scroll, setting, hasTitle = lead == 0, Modifier.weight(1 - LEAD_SHARE))
    }
}

@Composable
private fun Pane(page: Page, scroll: LazyListState, setting: Setting, hasTitle: Boolean, modifier: Modifier) {
    BoxWithConstraints(modifier.semantics { isTraversalGroup = true }) {
        val fontScale = LocalDensity.current.fontScale
        // Pictures can spread over a tablet, while lines of text should stay short.
        val isGallery = page.blocks.any { it is Block.Tiles && it.layout == TileLayout.GRID }
        val width = minOf(maxWidth - Gutter * 2, if (isGallery) 960.dp else 640.dp).coerceAtLeast(1.dp)
        val side = ((maxWidth - width) / 2).coerceAtLeast(Gutter)
        // In large type or a short window, a fixed title and footer would leave no room between them.
        val titleScrolls = fontScale > LARGE_FONT
        val footerScrolls = maxHeight < (120.dp + 60.dp * page.footer.size) * fontScale

        Column {
            if (hasTitle) {
                TitleBar(page, setting, showsTitle = !titleScrolls, Modifier.padding(horizontal = side - 12.dp))
                if (setting == Setting.Home) Kolam(Modifier.padding(horizontal = side).padding(bottom = 4.dp))
                Rule(shown = scroll.canScrollBackward)
            }
            LazyColumn(
                Modifier.weight(1f, fill = setting != Setting.Sheet).fillMaxWidth(),
                scroll,
                PaddingValues(start = side, top = if (hasTitle) 8.dp else 16.dp, end = side, bottom = 16.dp),
                verticalArrangement = Arrangement.spacedBy(12.dp),
            ) {
                if (hasTitle && titleScrolls && page.title.isNotEmpty()) item { Title(page, setting) }
                blocks(page.blocks, width, fontScale)
                if (footerScrolls) item { ControlRow(page.footer) }
            }
            if (!footerScrolls && page.footer.isNotEmpty()) {
                Rule(shown = scroll.canScrollForward)
                ControlRow(page.footer, Modifier.keptClearOfNotices().padding(horizontal = side, vertical = 12.dp))
            }
        }
    }
}

@Composable
private fun TitleBar(page: Page, setting: Setting, showsTitle: Boolean, modifier: Modifier) {
    val send = LocalSend.current
    val isSheet = setting == Setting.Sheet
    val leave = @Composable { mark: Mark ->
        page.back?.let { RoundButton("back", it, { send(Input.Back) }) { MarkView(mark, colours.onBackground) } }
    }
    val hasTitle = showsTitle && page.title.isNotEmpty()
    val isEmpty = !hasTitle && page.back == null && page.tools.isEmpty()
    Row(modifier.heightIn(min = if (isEmpty) 12.dp else 60.dp), verticalAlignment = Alignment.CenterVertically) {
        if (!isSheet) leave(Mark.Back)
        val start = if (isSheet || page.back == null) 12.dp else 4.dp
        val middle = Modifier.weight(1f).padding(start = start, top = 6.dp, end = 8.dp, bottom = 6.dp)
        if (hasTitle) Title(page, setting, middle) else Spacer(middle)
        for (tool in page.tools) Tool(tool)
        if (isSheet) leave(Mark.Close)
    }
}

@Composable
private fun Title(page: Page, setting: Setting, modifier: Modifier = Modifier) {
    val isHome = setting == Setting.Home
    val style = if (isHome) Type.masthead else Type.title
    Words(page.title, style, modifier.semantics { heading() }, if (isHome) colours.primary else colours.onBackground)
}

/** Shows where the page runs on out of sight. */
@Composable
private fun Rule(shown: Boolean) = HorizontalDivider(color = if (shown) colours.outlineVariant else Color.Transparent)

/** The height in pixels of each footer in view, which a notice stands above. */
internal val LocalFooters = staticCompositionLocalOf<MutableMap<Any, Int>> { error("outside ThinnaiApp") }

@Composable
private fun Modifier.keptClearOfNotices(): Modifier {
    val footers = LocalFooters.current
    val key = remember { Any() }
    DisposableEffect(footers) { onDispose { footers -= key } }
    return onSizeChanged { footers[key] = it.height }
}
