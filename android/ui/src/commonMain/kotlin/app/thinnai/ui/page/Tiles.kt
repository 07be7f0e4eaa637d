package app.thinnai.ui.page

import androidx.compose.foundation.background
import androidx.compose.foundation.border
import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.IntrinsicSize
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxHeight
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.shape.CircleShape
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.draw.shadow
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.platform.testTag
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.selected
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.TextStyle
import androidx.compose.ui.text.style.TextAlign
import androidx.compose.ui.unit.Dp
import androidx.compose.ui.unit.dp
import app.thinnai.ui.Type
import app.thinnai.ui.colours
import app.thinnai.ui.paint.PictureView
import app.thinnai.ui.paint.picture
import app.thinnai.view.Block
import app.thinnai.view.Tile
import app.thinnai.view.TileLayout

private val CardShape = RoundedCornerShape(20.dp)
private val Gap = 12.dp
private val WarmShadow = Color(0xFF5A2A0E)

/** One list item a line of tiles, so that a long list is composed only as far as it is seen. */
internal fun LazyListScope.tiles(block: Block.Tiles, width: Dp, fontScale: Float) {
    val isCaptioned = block.tiles.any { it.title.isNotEmpty() }
    val narrowest = when (block.layout) {
        TileLayout.BANNER -> 340.dp
        TileLayout.GRID -> (if (width < 500.dp) 130.dp else 170.dp) * maxOf(fontScale * 0.9f, 1f)
        TileLayout.ROWS -> if (block.tiles.size > 1) 350.dp * maxOf(fontScale, 1f) else width
        TileLayout.BADGES -> if (isCaptioned) (if (width < 420.dp) 66.dp else 96.dp) * maxOf(fontScale, 1f) else 68.dp
    }
    val columns = ((width + Gap) / (narrowest + Gap)).toInt().coerceAtLeast(1)
    val count = block.tiles.size
    val spreads = block.layout == TileLayout.BANNER || (block.layout == TileLayout.BADGES && count == columns - 1)
    val across = if (spreads) columns.coerceIn(1, maxOf(count, 1)) else columns
    val tileWidth = (width + Gap) / across - Gap
    items(block.tiles.chunked(across), contentType = { block.layout }) { line ->
        // On a phone, a tile with no neighbour would leave a hole as large as itself.
        if (block.layout == TileLayout.GRID && across == 2 && line.size == 1) return@items WideCard(line[0], tileWidth)
        Row(Modifier.height(IntrinsicSize.Min), Arrangement.spacedBy(Gap)) {
            val cell = Modifier.weight(1f).fillMaxHeight()
            for (tile in line) {
                when (block.layout) {
                    TileLayout.BANNER -> PictureCard(tile, tileWidth, Type.heading, cell)
                    TileLayout.GRID -> PictureCard(tile, tileWidth, Type.label, cell)
                    TileLayout.ROWS -> RowCard(tile, cell)
                    TileLayout.BADGES -> Badge(tile, cell)
                }
            }
            repeat(across - line.size) { Spacer(cell) }
        }
    }
}

@Composable
private fun Modifier.pressable(tile: Tile): Modifier {
    val action = tile.tag?.let { clickable(role = Role.Button, onClick = press(it)).testTag(it) } ?: this
    return action.semantics(mergeDescendants = true) { if (tile.selected) selected = true }
}

@Composable
private fun Modifier.card(tile: Tile) = this
    .shadow(if (tile.tag == null) 0.dp else 3.dp, CardShape, ambientColor = WarmShadow, spotColor = WarmShadow)
    .clip(CardShape)
    .background(if (tile.selected) colours.secondaryContainer else colours.surface)
    .border(edge(tile.selected), CardShape)
    .pressable(tile)

@Composable
private fun PictureCard(tile: Tile, width: Dp, style: TextStyle, modifier: Modifier) {
    val picture = picture(tile.illustration)
    Column(modifier.card(tile), if (picture == null) Arrangement.Center else Arrangement.Top) {
        if (picture != null) {
            val height = minOf(width * picture.size.height / picture.size.width, 400.dp)
            PictureView(picture, Modifier.fillMaxWidth().height(height))
        }
        val alone = picture == null && tile.tools.isEmpty()
        if (tile.title.isNotEmpty() || tile.detail != null) {
            Titles(
                tile,
                if (alone) Type.heading else style,
                Modifier.fillMaxWidth().padding(horizontal = 14.dp, vertical = if (alone) 22.dp else 10.dp),
                if (alone) TextAlign.Center else TextAlign.Start,
            )
        }
        Tools(tile, Modifier.align(Alignment.End))
    }
}

@Composable
private fun WideCard(tile: Tile, pictureWidth: Dp) {
    val picture = picture(tile.illustration) ?: return PictureCard(tile, pictureWidth, Type.label, Modifier)
    Row(Modifier.card(tile), verticalAlignment = Alignment.CenterVertically) {
        PictureView(picture, Modifier.size(pictureWidth, pictureWidth * picture.size.height / picture.size.width))
        Column(Modifier.weight(1f)) {
            Titles(tile, Type.label, Modifier.padding(horizontal = 14.dp, vertical = 10.dp), TextAlign.Start)
            Tools(tile, Modifier.align(Alignment.End))
        }
    }
}

@Composable
private fun RowCard(tile: Tile, modifier: Modifier) {
    val crowded = LocalDensity.current.fontScale > LARGE_FONT || tile.tools.size > 2
    Column(modifier.card(tile)) {
        Row(Modifier.heightIn(min = 60.dp).padding(8.dp), verticalAlignment = Alignment.CenterVertically) {
            picture(tile.illustration)?.let {
                val ratio = it.size.width / it.size.height
                // An icon stays an icon; a board is shown as large as the row allows.
                val width = if (it.size.maxDimension <= 32f) 32.dp else minOf(56.dp * ratio, 84.dp)
                val inset = if (width == 32.dp) 6.dp else 0.dp
                PictureView(
                    it,
                    Modifier.padding(
                        start = inset,
                    ).size(width, width / ratio).clip(RoundedCornerShape(12.dp - inset * 2)),
                )
            }
            Titles(tile, Type.label, Modifier.weight(1f).padding(start = 12.dp, end = 4.dp), TextAlign.Start)
            if (tile.selected) Tick(Modifier.padding(horizontal = 6.dp))
            if (!crowded) Tools(tile)
        }
        if (crowded) Tools(tile, Modifier.align(Alignment.End))
    }
}

@Composable
private fun Badge(tile: Tile, modifier: Modifier) {
    val chosen = Modifier.background(colours.secondaryContainer).border(edge(selected = true), PanelShape)
    Box(modifier.clip(PanelShape).then(if (tile.selected) chosen else Modifier).pressable(tile)) {
        Column(Modifier.fillMaxWidth().padding(4.dp), horizontalAlignment = Alignment.CenterHorizontally) {
            picture(tile.illustration)?.let { PictureView(it, Modifier.size(64.dp)) }
            Titles(tile, Type.detail, Modifier.fillMaxWidth(), TextAlign.Center)
            Tools(tile)
        }
        if (tile.selected) Tick(Modifier.align(Alignment.TopEnd).padding(4.dp))
    }
}

@Composable
private fun Titles(tile: Tile, style: TextStyle, modifier: Modifier, align: TextAlign) {
    Column(modifier) {
        if (tile.title.isNotEmpty()) Words(tile.title, style, Modifier.fillMaxWidth(), align = align)
        tile.detail?.let { Words(it, Type.detail, Modifier.fillMaxWidth(), colours.onSurfaceVariant, align) }
    }
}

@Composable
private fun Tools(tile: Tile, modifier: Modifier = Modifier) {
    Row(modifier) { for (tool in tile.tools) Tool(tool) }
}

@Composable
private fun Tick(modifier: Modifier) {
    Box(modifier.size(22.dp).background(colours.primary, CircleShape), Alignment.Center) {
        MarkView(Mark.Tick, colours.onPrimary, 16.dp)
    }
}
