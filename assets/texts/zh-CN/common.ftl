## Lists and remedies

list = { $first }，{ $second }
with-aside = { $text }（{ $aside }）
labelled = { $label }：{ $text }
did-you-mean = 是不是想输入 { $name }？
choose-from = 可选：{ $names }。
there-are-none = 目前还没有可选项。

## Numbers

unit-hp = { $number } 点生命
one-in = { $count }分之一
count-thousands = { $chinese }万
count-millions = { $chinese }万
count-hundred-millions = { $chinese }亿
count-billions = { $chinese }亿
count-trillions = { $chinese }万亿

## Charts and tables

never = 永不
on-average = 平均
approximate = { $text }（近似值）
cancelled = 已取消。
axis-chance = 概率
reading-exactly = 恰好
reading-at-least = 至少
reading-at-most = 至多
column-ending = 结局
rows-by-columns = { $rows }／{ $columns }
reading-or-better = 此结局或对攻方更好
reading-or-worse = 此结局或对攻方更差
summary = 均值 { $mean }，标准差 { $sd }，中位数 { $median }，5–95%：{ $low } 至 { $high }
chart-curve = 随{ $input }的变化
table-too-long-to-copy = 此表有 { $rows } 行，而电子表格最多容纳 { $most } 行。请用 oddsmith run --json 获取全部数据。
name-empty = 名称不能为空，请输入名称。
name-taken = 名称“{ $name }”已被使用，请换一个。
column-series = 系列
axis-row = 行
chart-by = { $y }（按{ $x }）
unit-seconds = { $number } 秒
table-no-such-column = 表中没有“{ $name }”列。{ $remedy }
table-no-such-name = 表中没有“{ $name }”这一行，请检查名称。
range = { $least }–{ $most }
best-found = { $text }这是已找到的最佳方案，并未穷举。

## Dice

dice-fault = “{ $marked }”的第 { $position } 个字符处：{ $wanted }
dice-wants-number = 这里应是 { $least } 到 { $most } 之间的整数，例如 2d6+3。
dice-wants-whole = 掷骰结果必须是整数。请先取整，例如在单元格中使用 INT。
dice-wants-brace = 这里应是逗号或右花括号。
dice-wants-sign = 这里应是 + 或 -，或者到此结束。
dice-too-large = 这些骰子的取值太多，无法求和（上限为 { $most }）。请减少骰子，或使用 1000..2000 这样的范围。
