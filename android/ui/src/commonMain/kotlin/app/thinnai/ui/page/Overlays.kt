package app.thinnai.ui.page

import androidx.compose.animation.AnimatedContent
import androidx.compose.animation.ContentTransform
import androidx.compose.animation.EnterTransition
import androidx.compose.animation.ExitTransition
import androidx.compose.animation.core.tween
import androidx.compose.animation.fadeIn
import androidx.compose.animation.fadeOut
import androidx.compose.animation.slideInVertically
import androidx.compose.animation.slideOutVertically
import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.gestures.detectTapGestures
import androidx.compose.foundation.layout.BoxScope
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.runtime.CompositionLocalProvider
import androidx.compose.runtime.key
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.shadow
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.input.pointer.pointerInput
import androidx.compose.ui.layout.layout
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.LiveRegionMode
import androidx.compose.ui.semantics.dismiss
import androidx.compose.ui.semantics.liveRegion
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.Constraints
import androidx.compose.ui.unit.dp
import app.thinnai.ui.LocalSend
import app.thinnai.ui.Shown
import app.thinnai.ui.Type
import app.thinnai.ui.colours
import app.thinnai.ui.paint.LocalPictures
import app.thinnai.view.Emphasis
import app.thinnai.view.Input

private val Scrim = Color(0x99140A04)

/** A sheet is drawn in the app's own window: a dialog's would bring the system bars back over the table. */
@Composable
internal fun SheetHost(now: Shown, reducedMotion: Boolean) {
    val send = LocalSend.current
    AnimatedContent(
        targetState = now.takeIf { it.screen.sheet != null },
        transitionSpec = { fade() },
        contentKey = { it != null },
    ) { shown ->
        val sheet = shown?.screen?.sheet ?: return@AnimatedContent
        // While it fades, a second tap must not go back a second step.
        val isOpen = now.screen.sheet != null
        val outside = Modifier.pointerInput(Unit) { detectTapGestures { send(Input.Back) } }
        Spacer(Modifier.fillMaxSize().background(Scrim).then(if (isOpen) outside else Modifier))
        val lead = shown.panes.sheetLead.toInt()
        val room = Modifier.fillMaxSize().safeDrawingPadding().turned(shown.panes.sheetDegrees.toInt())
        BoxWithConstraints(room.padding(8.dp).padding(top = if (lead > 0) 0.dp else 24.dp)) {
            val rise = Modifier.animateEnterExit(
                if (reducedMotion) EnterTransition.None else slideInVertically(tween(240)) { it / 4 },
                if (reducedMotion) ExitTransition.None else slideOutVertically(tween(140)) { it / 4 },
            )
            Surface(
                rise.align(if (maxWidth < 600.dp) Alignment.BottomCenter else Alignment.Center)
                    .widthIn(max = if (lead > 0) 760.dp else 520.dp)
                    .semantics {
                        dismiss {
                            send(Input.Back)
                            true
                        }
                    },
                RoundedCornerShape(28.dp),
                colours.background,
                border = edge(selected = false),
                shadowElevation = 12.dp,
            ) {
                CompositionLocalProvider(
                    LocalPictures provides shown.pictures,
                    LocalSend provides if (isOpen) send else { _ -> },
                ) {
                    key(sheet.title) {
                        PageView(sheet, lead, rememberLazyListState(), Setting.Sheet, Modifier.padding(4.dp))
                    }
                }
            }
        }
    }
}

/** Fills the same room, as somebody at another side of the phone sees it. */
private fun Modifier.turned(degrees: Int) = layout { content, room ->
    val isAcross = degrees % 180 != 0
    val placed = content.measure(if (isAcross) Constraints.fixed(room.maxHeight, room.maxWidth) else room)
    layout(room.maxWidth, room.maxHeight) {
        placed.placeWithLayer((room.maxWidth - placed.width) / 2, (room.maxHeight - placed.height) / 2) {
            rotationZ = degrees.toFloat()
        }
    }
}

@Composable
internal fun BoxScope.NoticeHost(now: Shown) {
    val footer = with(LocalDensity.current) { (LocalFooters.current.values.maxOrNull() ?: 0).toDp() }
    // A table's prompt and buttons are at its foot.
    val place = if (now.screen.page == null) Alignment.TopCenter else Alignment.BottomCenter
    AnimatedContent(
        targetState = now.takeIf { it.screen.notice != null },
        modifier = Modifier.align(place).safeDrawingPadding().padding(bottom = footer),
        transitionSpec = { fade() },
        contentAlignment = place,
        contentKey = { it?.screen?.notice?.text },
    ) { shown ->
        val notice = shown?.screen?.notice ?: return@AnimatedContent
        // Not a Surface, which would take touches from the table beneath.
        FlowRow(
            Modifier
                .padding(12.dp)
                .widthIn(max = 520.dp)
                .shadow(8.dp, PanelShape)
                .background(colours.secondaryContainer)
                .border(edge(selected = false), PanelShape)
                .padding(horizontal = 8.dp),
            itemVerticalAlignment = Alignment.CenterVertically,
        ) {
            val line = Modifier.padding(horizontal = 8.dp, vertical = 14.dp)
            Words(notice.text, Type.body, line.semantics { liveRegion = LiveRegionMode.Polite })
            CompositionLocalProvider(LocalPictures provides shown.pictures) {
                notice.action?.let { ControlButton(it.copy(emphasis = Emphasis.QUIET)) }
            }
        }
    }
}

private fun fade() = ContentTransform(fadeIn(tween(180)), fadeOut(tween(140)), sizeTransform = null)
