## Boards

sidebar-boards = Boards
sidebar-add-board = + Add board
menu-board = Board
command-add-board = Add board
command-rename-board = Rename board…
command-duplicate-board = Duplicate board
command-delete-board = Delete board
command-add-to-board = Add to board
command-pin-input = Pin to the board
command-pin-selection = Pin as sliders
command-show-selection = Show these cells
command-chart-selection = Chart these columns
board-name = Board name
board-default-name = Board
board-pinned = Pinned
board-add-pin = + Pin an input or a cell…
board-add-tile = + Add a tile…
board-empty = This board has no tile yet. Add one here, or press “Add to board” on any tab of a panel. To chart a sheet’s columns, select them, right-click, and choose Board.
board-received = Added to the board “{ $name }”.
board-full = The board “{ $name }” can hold { $most } tiles. Close one, or use another board.
board-chart-needs-numbers = The selected columns hold no numbers. Select the columns to chart; of several, the first runs along the bottom.
board-baseline = Baseline
board-before = Before
board-against-baseline = The tiles are drawn against the baseline: { $name }.
board-against-before = The tiles are drawn against how things stood before you moved a slider.
board-compare-anew = Compare from here

## Pins

pin-hint = Click to set the slider’s ends and step.
pin-lost = This slider’s cell or input has been deleted. Undo that, or remove the slider.
pin-named-cells = Named cells
pin-from = From
pin-to = To
pin-step = Step
pin-move-up = Move up
pin-move-down = Move down
pin-needs-number = { $name }: “{ $text }” is not a number. Type one, such as 12 or 35%.
pin-range-wrong = A slider needs two ends, the first below the second, and a step above 0.

## Tiles

tile-close = Close
tile-menu = Options
tile-open = Go to its source
tile-title = Your own title
tile-untitled = Tile
tile-headline = Headline
tile-sweep-over = Sweep over
tile-of-panel = { $panel } · { $part }
tile-from-sheet = From the sheet { $sheet }
tile-on-target = on target
tile-off-target = off target
tile-was = { $name }: { $was }
tile-change = { $change } ({ $was })
tile-sentence-change = { $sentence } ({ $change })
tile-cell-was = { $was } → { $now }
tile-cells-changed = { $count } { $count ->
    [one] cell differs
   *[other] cells differ
} from “{ $name }”
change-in-points = { $change } points
tile-no-targets = This session has no target yet. Add one in the sidebar.
tile-view-gone = The panel “{ $panel }” no longer has a tab “{ $view }”. Close this tile, and add another.
tile-part-gone = With these inputs, the tab does not have this chart. Choose another in the tile’s menu.
tile-cells-gone = { $formula } names no cells; they may have been deleted. Undo that, or close this tile.
tile-columns-apart = { $one } and { $other } must lie on the same rows of one sheet. Close this tile, and chart the columns again.
tile-target-in-part = The target “{ $name }” covers only some of these rows, so it has no band.
session-tile-size = A tile’s width and a row’s height must be from { $least } to { $most }.
session-tile-panel = A tile shows the panel “{ $name }”, which the session does not have. Correct the name, or delete the tile’s line.
session-tile-sweep = A sweep runs over one or two inputs or cells. List them in “over”.
target-rows-outside = { $failed } of { $count } outside
values-uncomputed = This depends on formulas that cannot be computed here. They keep the workbook’s stored values, and do not follow your changes: { $cells }.
use-board = the board “{ $name }”
tile-sweep-coarse = Only { $count } points are worked out, since each is slow. What lies between them is not known.
tile-not-in-earlier = { $name }: this was not there
board-sweep-cell = Sweep the selected cell over
board-needs-pins = Pin a slider first.
