## Menu

menu-balance = 平衡
menu-overlay = 叠加另一个面板
command-seek = 单变量求解…
command-add-target = 添加目标…
command-tune = 自动调参…
command-pin = 固定为基线
command-open-baseline = 打开基线…
command-list-changes = 列出变化…
command-unpin = 清除基线
command-save-report = 保存报告…
dialog-baseline = 打开会话或表格作为基线
dialog-report = 保存报告
dialog-picture = 将图表保存为 .png 或 .svg
chart-save-picture = 保存为图片…
choose-none = 无
choose-selected = 所选的 { $cells }
choose-formula = 公式
choose-statistic = 统计量
choose-statistic-typed = 任意百分位数或尾部概率，如 p75、>=10
variable-not-number = { $name } 不是数字，无法改变。请选择其他输入。
variable-unknown = “{ $text }”既不是单元格也不是输入。请从列表中选择。
metric-not-number = 没有数值

## Sweep

view-sweep = 扫描
sweep-show = 显示
sweep-over = 随
sweep-and = 和
sweep-headline = 主要结果
sweep-last-touched = 最近调整的输入
sweep-needs-cell = 这个面板没有可扫描的滑块。请在它的表格里选中一个数字，再在“随”的后面选择该单元格。
sweep-influence = 哪个输入影响最大
column-input = 输入
column-tried = 试验范围
column-at-low = 取低值时
column-at-high = 取高值时
column-swing = 变化
vary-unreadable = “{ $text }”不是“输入=范围”的形式。请写成 attack=1:10 或 attack=1:10:0.5。
vary-backwards = 范围是递减的。请把较小的一端写在前面：{ $range }。
vary-step-past-range = “{ $text }”的步长比范围还大。如果是百分比，请加上 % 号。
goal-above-certain = { $result } 是概率，不会超过 100%。如果目标值是百分比，请加上 % 号。
vary-step-not-positive = 步长必须大于 0。请修改步长，或省略不写。
vary-step-not-whole = 该输入只接受整数。请使用整数步长，例如 { $step }。
vary-step-too-fine = 步长太小，无法改变这么大的数。请加大步长，或省略不写。
vary-too-many-steps = 按此步长，范围内的点超过 { $most } 个。请加大步长，或省略不写。
vary-too-many-points = 各个 --vary 的范围合计 { $points } 个点，上限为 { $most }。请加大步长，或减少变化的输入。
vary-blank-results = 有些点没有结果。第一个的原因：{ $why }

## Goal seek

goal-label = 目标值
goal-hint = >=80%，或 75%..85%
goal-unreadable = “{ $text }”不是有效的目标值。请写成 >=80%、<=5、=3 或 75%..85%（较小的一端在前）。
goal-too-large = “{ $text }”超出了数字所能表示的范围。请使用较小的数。
seek-title = 单变量求解
seek-make = 目标结果
seek-by = 可变项
seek-range = 取值范围
seek-range-any = 不限，或写成 1..10
seek-range-hint = { $range }，必要时自动扩大
seek-range-unreadable = “{ $text }”不是有效的范围。请写成 1..10 或 >=0，或者留空。
seek-range-empty = { $input }在 { $range } 内没有可取的值。请放宽范围，或者留空。
seek-read-as = “{ $text }”按 { $meant } 处理。
seek-rows-help = 可变项为同一列的多个单元格时，每个单元格按同一行的结果分别求解。
seek-rows-do-not-match = 对多行求解时，请选择一列可变单元格，以及结果所在列的一个单元格。
seek-row-without-result = 第 { $row } 行有可变单元格，却没有所选的结果。请选择与可变单元格同行的结果。
seek-result-outside-rows = 结果不在任何可变单元格所在的行，无法按行求解。请选择其中某一行的结果，或只改变一个单元格。
seek-found = { $input }为 { $value } 时，结果为 { $result }。
seek-whole = { $found }满足目标的最近整数为 { $value }，结果为 { $result }。
seek-out-of-reach = 无法达到目标。最接近的结果为 { $result }，此时{ $input }为 { $value }。
seek-apply-whole = 应用整数值

## Targets and Tune

sidebar-targets = 目标
chart-target = 目标
target-title = 目标
target-of = 对象
target-name = 名称
target-name-hint = 可不填
target-is-met = 达成
target-is-missed = 未达成
target-is-undecided = 无法判定
target-met = { $name }：达成。{ $detail }
target-missed = { $name }：未达成。{ $detail }
target-undecided = { $name }：无法判定，估算值离目标边界太近，增加模拟次数可以缩小误差。{ $detail }
target-value = 当前为 { $value }；目标为 { $goal }。
target-warning = { $detail }{ $warning }
target-all-rows = 全部 { $count } 项都在范围内。
target-rows = { $count } 项中有 { $failed } 项超出范围：{ $rows }。
targets-none = 会话中没有目标。请在窗口的目标列表中添加。
tune-title = 自动调参
tune-help = 寻找满足全部目标的最小改动。点击“应用”之前不会做任何更改。
tune-what = 可调项
tune-least = 最小
tune-most = 最大
tune-step = 步长
tune-add = + 添加可调项…
tune-no-change = 没有找到更好的改动。
tune-impossible = 已尝试全部组合，没有一种能满足所有目标。请放宽范围或目标，或减小步长。
tune-gave-up = 没有找到能满足所有目标的改动。由于无法尝试全部组合，这样的改动仍可能存在。请延长搜索（--effort）、放宽目标，或增加可调项。
tune-longer = 延长搜索
tune-variables = 自动调参需要 1 到 { $most } 个可调的数字（不能是公式）。请添加或移除。
tune-bad-range = { $of } 的范围必须递增，步长大于 0 且不超过 { $most } 步。请修正。

## Baseline and reports

baseline = 基线
baseline-pinned = 已固定
baseline-unchanged = 基线：{ $name } · 无变化
baseline-changed = 基线：{ $name } · 列出变化…
baseline-no-sheet = 会话中没有可与该表格比较的工作表。请先导入。
chart-overlaid = { $title }（虚线：{ $name }）
card-change = 较{ $name } { $change }
change = { $what }：{ $old } → { $new }
change-added = 新增：{ $what }
change-removed = 移除：{ $what }
change-renamed = 原名：{ $old }
change-stat-added = 新增属性：{ $stat }
change-stat-removed = 移除属性：{ $stat }
change-stat-renamed = “{ $old }”更名为“{ $new }”
change-other-values = { $what }所指的数值已更换
changes-names = 命名数值
changes-unnamed = 未命名
changes-smaller = 另有 { $count } 项数值变化较小。
changes-title = 相对基线的变化
changes-results = 受影响的结果
changes-none = 没有任何变化。
report-cut = 仅显示前 { $rows } 行、{ $columns } 列。
report-not-html = { $path } 像是会话或表格的文件名。请为报告取一个以 .html 结尾的名字。
matchups-blank-cells = 这些单位有空白属性，已改用输入中的值：{ $list }
matchups-no-unit = 此行既没有名称也没有属性。如果它是一个单位，请补填。
matchups-unknown-tag = 没有单位带有标签“{ $tag }”，该修正不起作用。请检查拼写。
tune-all-met = 全部目标都已达成。
report-yes = 是
report-no = 否
