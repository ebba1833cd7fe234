## Menus

menu-format = 格式
menu-data = 排序和筛选
menu-chart = 图表
command-cut = 剪切
command-paste = 粘贴
command-paste-values = 粘贴为数值
command-clear = 清除内容
command-keep-values = 将公式转为数值
command-fill-down = 向下填充
command-fill-right = 向右填充
command-insert-rows = 在上方插入行
command-insert-columns = 在左侧插入列
command-delete-rows = 删除行
command-delete-columns = 删除列
command-sort-up = 升序
command-sort-down = 降序
command-filter = 筛选此列…
command-clear-filters = 清除全部筛选
command-find = 查找…
command-format-general = 常规
command-format-fixed = 数值（12.50）
command-format-grouped = 千位分隔（1,250）
command-format-percent = 百分比（12.5%）
command-more-decimals = 增加小数位数
command-fewer-decimals = 减少小数位数
command-color-scale = 色阶
command-freeze-row = 冻结首行
command-freeze-column = 冻结首列
command-line-chart = 折线图
command-bar-chart = 柱形图
command-scatter-chart = 散点图
command-add-sheet = 添加工作表
command-rename-sheet = 重命名工作表…
command-duplicate-sheet = 复制工作表
command-delete-sheet = 删除工作表
command-next-sheet = 下一个工作表
command-previous-sheet = 上一个工作表
command-switch-focus = 在面板与工作表之间切换

## The grid

sheet-default-name = 工作表{ $number }
sheet-name = 工作表名称
sheet-hide = 隐藏
sheet-show = 显示
sheet-enlarge = 填满窗口
sheet-shrink = 显示面板
formula-bar = 编辑栏
cell-editor = 单元格
name-box = 名称框
name-box-help = 输入地址可跳转；输入新名称可为所选单元格命名。
named-cells = 已命名的单元格
selection-totals = 平均值 { $average } · 计数 { $count } · 求和 { $sum }
cut-under-filter = 不能跨被筛选隐藏的行移动单元格。请清除筛选，或改用复制。
find-name = 查找
find-hint = 输入后按 Enter 查找
find-nothing = 此工作表中没有包含“{ $words }”的单元格。
filter-of = 排序和筛选 { $column } 列
filter-condition = 条件
filter-hint = 文字，或如 >=3
filter-blanks = （空白）
filter-clear = 清除此筛选

## Charts of columns

chart-log-x = X 轴使用对数刻度
chart-log-y = Y 轴使用对数刻度
chart-x-column = X 轴的列
chart-y-columns = 绘制的列
chart-delete = 删除图表
values-not-ready = 这些单元格尚未算完，因此没有执行操作。请等计算完成后重试。
variable-is-computed = { $name } 由公式算出，因此保持不变。请改为调整公式所引用的数值，或先用数值替换该公式。
table-spills-past-range = 有公式溢出到 { $range } 之外。请把表的范围扩大到包含全部行。
