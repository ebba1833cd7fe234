## Charts and cards

chart-menu = “{ $title }”的数据
chart-show-numbers = 以表格显示
chart-copy-numbers = 复制数据
chart-never = 这永远不会发生。
chart-empty = 没有可绘制的数据。
chart-mean = 均值
chart-bar-width = 每根柱含 { $count } 个取值
chart-bar-span = 每根柱宽 { $width }
chart-outside = 图外占 { $chance }
chart-heat-scale = { $title }：最淡为 { $low }，最浓为 { $high }
chart-bar-cut = 末柱已截断：{ $chance }
axis-chance = 概率
reading-exactly = 恰好
reading-at-least = 至少
reading-at-most = 至多
reading-or-better = 此结局或对攻方更好
reading-or-worse = 此结局或对攻方更差
chart-curve = 随{ $input }的变化
axis-row = 行
chart-by = { $y }（按{ $x }）
