## How to draw each board on paper or on the floor. Each line is one numbered step.

draw-title = Draw this board
draw-about = Use a pen on paper, or chalk or rice flour on the floor.
draw-picture = The board in plain lines
draw-steps-sowing =
    Draw two rows of { $pits } circles, or set out small bowls.
    Draw a larger bowl at each end, for the seeds you win.
    Put in tamarind seeds, shells or pebbles, as many as the numbers show.
draw-steps-hunt =
    Draw the outside lines first, then the lines across, as in the picture.
    Put a large stone on each marked point. These are the tigers.
    Find { $goats } small pebbles or seeds for the goats.
draw-steps-mills =
    Draw three squares, one inside another.
    Join them with short lines, as in the picture.
    Each player needs { $pieces } pieces, such as pebbles for one and seeds for the other.
draw-steps-three-in-a-row =
    Draw a square.
    Draw lines through its middle, as in the picture.
    Each player needs three pieces, such as pebbles for one and seeds for the other.
draw-steps-soldiers =
    Draw a square with five lines across and five down, then the slanting lines.
    Add a triangle at each end, with two lines crossing in it.
    Set out sixteen pebbles and sixteen seeds, as marked.
draw-steps-race =
    Draw the squares: { $columns } across and { $rows } down.
    Put a cross in each safe square. The red line shows one player’s way.
    Each player needs { $pawns } pawns of their own kind. Throw with: { $dice }.
draw-steps-cross =
    Draw a large square, with an arm on each side. Each arm is 3 squares wide and { $arm } long.
    Add the crosses, as in the picture. The red line shows one player’s way, out and back.
    Each player needs { $pawns } pawns of their own kind. Throw with: { $dice }.
draw-steps-birds =
    Draw four rows of twelve squares. The red line shows one side’s way.
    Each side fills its nearest row with twelve pieces of its own kind.
    Throw four sticks that are flat on one side, or four cowries.
draw-steps-paramapadam =
    Draw the squares: { $columns } across and { $rows } down. Number them from the bottom left, turning at the end of each row.
    Draw the ladders and the snakes between the same numbers as in the picture.
    Each player needs one pawn. Throw with: { $dice }.
