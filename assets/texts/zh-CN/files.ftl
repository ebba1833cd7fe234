## Reading and writing

file-not-opened = 无法打开 { $path }：{ $cause }
file-not-saved = 无法保存 { $path }：{ $cause }原有文件未被改动。
io-not-found = 文件或文件夹不存在，请检查路径。
io-denied = 文件为只读或正被其他程序占用。请开放权限，或另选位置。
io-full = 磁盘已满。请释放空间，或另选磁盘。
io-folder = 这是一个文件夹，请指定文件。
io-too-large = 文件超过 { $megabytes } MB 的上限。请拆分文件或删除不需要的内容。
io-other = 系统报告“{ $error }”。

## Sessions

session-not-utf8 = 它不是 UTF-8 文本。如果这是会话文件，请在编辑器中另存为 UTF-8。
session-fault = 第 { $line } 行第 { $column } 列：{ $cause }
session-syntax = 此处内容无效（{ $error }）。请用文本编辑器修正；文字和百分数需要加双引号。
session-unknown-field = Oddsmith 不认识字段“{ $name }”，打开会导致它丢失。{ $remedy }
session-missing-field = 缺少字段“{ $name }”，请补上。
session-repeated = “{ $name }”出现了两次。请删除或重命名其中之一。
session-conflict = 存在未解决的 Git 合并冲突。请保留一方内容并删除标记行。
session-newer = 它由更新版本的 Oddsmith 保存（格式 { $version }，本版本最高支持 { $newest }）。请升级 Oddsmith 后再打开。
example-civilization3 = 文明 III
example-boss_fight = 首领战
session-not-column = “{ $text }”不是列。请写列字母，例如 "C"。
session-not-range = “{ $text }”不是区域。请写成 "B2:B9" 的形式。
session-not-format = “{ $text }”不是数字格式。请写成 "0.00"、"#,##0" 或 "0.0%" 的形式。
too-many-cells = 超出会话容量：总计 { $cells } 个单元格，每个工作表最多 { $rows } 行、{ $columns } 列。请使用更小的表格。
