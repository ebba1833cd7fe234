## Lists and remedies

list = { $first }、{ $second }
with-aside = { $text }（{ $aside }）
labelled = { $label }：{ $text }
old-and-new = { $old } → { $new }
blank = （空）
and-more = ……另有 { $count } 项
did-you-mean = 是不是想输入 { $name }？
choose-from = 可选：{ $names }。
there-are-none = 目前还没有可选项。

## Numbers

unit-hp = { $number } 点生命
unit-hits = { $number } 次
unit-units = { $number } 个单位
unit-aircraft = { $number } 架
unit-ratio = { $number } 倍
one-in = { $count }分之一
count-thousands = { $chinese }万
count-millions = { $chinese }万
count-hundred-millions = { $chinese }亿
count-billions = { $chinese }亿
count-trillions = { $chinese }万亿
count-short-thousands = { $chinese }万
count-short-millions = { $chinese }万
count-short-hundred-millions = { $chinese }亿
count-short-billions = { $chinese }亿
count-short-trillions = { $chinese }万亿

## Charts and tables

never = 永不
on-average = 平均
approximate = { $text }（近似值）
cancelled = 已取消。
column-ending = 结局
rows-by-columns = { $rows }／{ $columns }
summary = 均值 { $mean }，标准差 { $sd }，中位数 { $median }，5–95%：{ $low } 至 { $high }
table-too-long-to-copy = 此表有 { $rows } 行，而电子表格最多容纳 { $most } 行。请用 oddsmith run --json 获取全部数据。
name-empty = 名称不能为空，请输入名称。
name-taken = 名称“{ $name }”已被使用，请换一个。
column-series = 系列
unit-seconds = { $number } 秒
table-no-such-column = 表中没有“{ $name }”列。{ $remedy }
table-no-such-name = 表中没有“{ $name }”这一行，请检查名称。
range = { $least }–{ $most }
best-found = { $text }这是已找到的最佳方案，并未穷举。

## Dice

dice-fault = “{ $marked }”的第 { $position } 个字符处：{ $wanted }
dice-wants-number = 这里应是 { $least } 到 { $most } 之间的整数，例如 2d6+3。
dice-wants-brace = 这里应是逗号或右花括号。
dice-wants-whole = 掷骰结果必须是整数。请先取整，例如在单元格中使用 INT。倍数要写在骰子之后，例如 2d6*1.5。
dice-wants-sign = 这里应是 +、-、* 或 /，或者到此结束。
dice-wants-bracket = 这里应是 +、-、*、/ 或右括号。
dice-bracket-not-open = 这个右括号没有对应的左括号。请删除它，或补上左括号。
dice-wants-minus = 做减法请在这里写 -。范围与其他项连用时要加括号，例如 (10–20)+3。
dice-wants-no-comma = 数字中不要加逗号，例如 1200。列表要加花括号，例如 {"{"}87,90{"}"}。
dice-wants-factor = 这里应是不小于 0 的数字。骰子要写在前面，例如 2d6*1.5。
dice-wants-divisor = 不能除以 0。这里应是大于 0 的数字。
dice-wants-fewer-digits = 这个数字超过了 { $most } 位。请减少位数。
dice-none-to-keep = 没有可保留的骰子。请至少掷一个，例如 2d6kh1。
dice-wants-weight = 这里应是不小于 0 的权重，例如 {"{"}5:3, 9:1{"}"}。
dice-no-weight = 所有权重都是 0。请至少给一项大于 0 的权重。
dice-wants-order = r、!、k 和 >= 要按此顺序紧跟在骰子之后，例如 4d6r1!kh3 或 10d6>=4。
dice-explodes-forever = 只有一面的骰子会无限爆骰。请增加面数，或去掉 !。
dice-too-many-rolled-again = { $count } 个会重掷或爆骰的骰子相加耗时过长。请少掷几个。
dice-range-backwards = 范围要把较小的数写在前面。请写成 { $range }。
dice-too-many-terms = 项、括号和倍数合计超过了 { $most } 个。请合并同类项，例如把 d6+d6+d6 写成 3d6。
dice-too-many-dice = 一项中有 { $count } 个骰子，数量太多。最多可掷 { $most } 个。
dice-too-great = 这些骰子的结果可能超过 { $most }。请使用较小的数字。
dice-too-wide = 总和的最小值与最大值相差超过 { $most }。请减少骰子的个数或面数，或只用一个范围，例如 1000..2000。
dice-too-wide-to-multiply = 取值超过 { $most } 个的掷骰不能做乘除。请直接写出所得的范围，例如 1000..2000。
dice-too-slow-to-add = 其中两项的不同概率太多，相加耗时过长。请减少骰子的个数或面数，或合并同类项，例如把 d6+2d6 写成 3d6。
dice-keeps-too-many = 保留 { $kept } 个 { $faces } 面骰的计算耗时过长。请最多保留 { $most } 个，或减少骰子的面数。
dice-keeps-too-many-faces = 从 { $faces } 面骰中挑选的计算耗时过长。请减少骰子的面数。
dice-read-as-range = { $number }-{ $number } 按范围理解，结果总是 { $number }。若要表示没有伤害，请写 0。
dice-read-as-subtraction = { $text } 后面还有内容，因此按减法理解。若要表示范围，请写成 ({ $text })。
