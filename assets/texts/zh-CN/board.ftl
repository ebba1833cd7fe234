## Boards

sidebar-boards = 看板
sidebar-add-board = + 添加看板
menu-board = 看板
command-add-board = 添加看板
command-rename-board = 重命名看板…
command-duplicate-board = 复制看板
command-delete-board = 删除看板
command-add-to-board = 加入看板
command-pin-input = 固定到看板
command-pin-selection = 固定为滑块
command-show-selection = 显示这些单元格
command-chart-selection = 用这些列作图
board-name = 看板名称
board-default-name = 看板
board-pinned = 固定的滑块
board-add-pin = + 固定输入或单元格…
board-add-tile = + 添加图块…
board-empty = 这个看板还没有图块。可以在这里添加，也可以在面板的任一标签页上点“加入看板”。要给工作表的列作图，请选中这些列，右键选择“看板”。
board-received = 已加入看板“{ $name }”。
board-full = 看板“{ $name }”最多容纳 { $most } 个图块。请关闭一个，或另建看板。
board-chart-needs-numbers = 所选的列里没有数字。请选中要作图的列；选中多列时，第一列作为横轴。
board-baseline = 基线
board-before = 调整前
board-against-baseline = 各图块都与基线对比：{ $name }。
board-against-before = 各图块都与拖动滑块之前的数值对比。
board-compare-anew = 从现在起对比

## Pins

pin-hint = 单击可设置滑块的范围和步长。
pin-lost = 这个滑块的单元格或输入已被删除。请撤销删除，或移除滑块。
pin-named-cells = 已命名的单元格
pin-from = 下限
pin-to = 上限
pin-step = 步长
pin-move-up = 上移
pin-move-down = 下移
pin-needs-number = { $name }：“{ $text }”不是数字。请输入数字，如 12 或 35%。
pin-range-wrong = 滑块要有下限和上限，下限须小于上限，步长须大于 0。

## Tiles

tile-close = 关闭
tile-menu = 选项
tile-open = 转到来源
tile-title = 自定义标题
tile-untitled = 图块
tile-headline = 关键数字
tile-sweep-over = 扫描
tile-of-panel = { $panel } · { $part }
tile-from-sheet = 来自工作表“{ $sheet }”
tile-on-target = 达成
tile-off-target = 未达成
tile-was = { $name }：{ $was }
tile-change = { $change }（{ $was }）
tile-sentence-change = { $sentence }（{ $change }）
tile-cell-was = { $was } → { $now }
tile-cells-changed = { $count } 个单元格与“{ $name }”不同
change-in-points = { $change } 个百分点
tile-no-targets = 还没有目标。请在侧边栏添加。
tile-view-gone = 面板“{ $panel }”已没有“{ $view }”这个标签页。请关闭此图块，另加一个。
tile-part-gone = 在当前输入下，该标签页没有这张图。请在图块的菜单里另选一张。
tile-cells-gone = { $formula } 没有指向任何单元格，它们可能已被删除。请撤销删除，或关闭此图块。
tile-columns-apart = { $one } 和 { $other } 必须位于同一工作表的相同行。请关闭此图块，重新作图。
tile-target-in-part = 目标“{ $name }”只涵盖其中一部分行，所以没有画出目标区间。
session-tile-size = 图块的宽度和行的高度必须在 { $least } 到 { $most } 之间。
session-tile-panel = 有个图块要显示面板“{ $name }”，但会话中没有这个面板。请改正名称，或删除该图块所在的行。
session-tile-sweep = 扫描只能针对一个或两个输入或单元格。请把它们写在“over”中。
target-rows-outside = { $count } 项中有 { $failed } 项超出范围
values-uncomputed = 这依赖于无法在此计算的公式。它们保留工作簿中保存的值，不会随你的修改而变化：{ $cells }。
use-board = 看板“{ $name }”
tile-sweep-coarse = 每个点都算得很慢，所以只算了 { $count } 个点；点与点之间的值未知。
tile-not-in-earlier = { $name }：当时还没有这一项
board-sweep-cell = 扫描所选单元格
board-needs-pins = 请先固定一个滑块。
