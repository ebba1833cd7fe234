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
comments-copied = 保存会丢弃会话文件中的注释，因此已先将其复制到 { $path }。面板的备注会被保留。

## Reading tables

encoding-unknown = “{ $name }”不是已知的编码。请使用 utf-8、gbk、gb18030、cp932、cp949 或 windows-1252 等。
encoding-does-not-fit = 第 { $line } 行不是 { $encoding } 文本。请选择其他编码。
encoding-lacks = 它的编码 { $encoding } 无法表示“{ $character }”。请删除该字符，或导出为新文件。
decimals-ambiguous = 第 { $line } 行的“{ $text }”可能是小数，也可能带千位分隔符，文件中没有其他线索。请指定小数点（--decimal point 或 comma）。
decimals-guessed = 第 { $line } 行的“{ $text }”按“点为小数点、逗号为千位分隔符”读取。如有误，请将小数点符号改选为逗号（--decimal comma）。
decimals-comma = 由于第 { $line } 行的“{ $text }”，逗号被当作小数点。如果那是列表，请将小数点符号改选为点（--decimal point）。
decimals-mixed = 文件中混用了两种小数点，因此第 { $line } 行的“{ $text }”等保留为文本。请修正它们，或指定小数点。
table-not-text = 第 { $line } 行含有空字节，因此它不是纯文本。请删除该字节，或将表格另存为 CSV、xlsx 或 JSON。
table-old-excel = 它是旧版 .xls 或带密码的工作簿。请另存为普通的 .xlsx。
table-bad-workbook = 它不是完整的 xlsx 工作簿（{ $error }）。请在电子表格软件中重新保存。
table-unpacks-too-large = 它解压后超过 { $megabytes } MB。请单独保存所需的工作表。
table-bad-json = 第 { $line } 行不是有效的 JSON（{ $error }）。请用文本编辑器修正。
table-not-records = 其中没有由记录组成的表。请写成 [{"{"}"name": "Ogre", "hp": 30{"}"}] 的形式。
table-empty = 文件为空。请选择包含表格的文件。
table-no-such-row = 它只有 { $rows } 行，第 { $row } 行不能作为标题行。请另选一行。
table-no-header = 第 { $row } 行在没有标题的 { $column } 列中有值。请为该列添加标题；如果是文本文件，请给含有分隔符的值加上引号。
table-repeated-header = 标题“{ $name }”重复，其中一列已改名为“{ $renamed }”。
table-header-of-numbers = 第 { $row } 行被当作标题行，但它包含数字。如果这是数据，请在文件中添加标题行。
table-more-sheets = 已读取 { $name }。该文件包含：{ $names }。如需其他表，请另行选择（--sheet）。
table-stored-values = 有 { $count } 个公式无法在此计算，已改用文件中保存的值：{ $cells }。
imported = 已将 { $rows } 行导入工作表 { $sheet }。
clash-cell = { $row }，{ $column }：此处为 { $mine }，文件中为 { $theirs }
clash-row-deleted-here = { $row }：此处已删除，文件中有修改
clash-row-deleted-there = { $row }：此处有修改，文件中已删除

## Writing tables

export-no-sheets = 会话中没有可导出的工作表。请先添加或导入。
export-unknown-kind = 无法从 { $path } 判断导出格式。请以 .csv、.xlsx 或 .json 结尾。
export-not-xlsx = Excel 无法接受此工作簿（{ $error }）。请修改，或导出为 CSV。
write-back-no-source = 工作表 { $sheet } 不是从文件导入的。请改用导出。
write-back-file-changed = 该文件在导入后已被修改。请先刷新工作表。
write-back-error-cell = { $cell } 显示错误，不能写入游戏的数据文件。请先修正。
write-back-done = 已将 { $rows } 行改动写入 { $path }。
write-back-copied = 写回会丢失工作簿的格式和公式，因此原文件未改动。工作表的数值（含 { $rows } 行改动）已写入 { $path }。
example-classes_and_skills = 职业与技能
example-cards = 卡牌
table-numbers-as-text = “{ $column }”列中的数字以文本形式存储，已按数字读取。
table-doubtful-row = 第 { $row } 行被当作数据，但它可能是单位行或标题行。如果是，请勿将其选入区域，或另选标题行。
table-total-row = 第 { $row } 行看起来是合计行。如果是，请勿将其选入公式的区域。
table-commas-in-text = “{ $comma }”之类的文本可能是列表，也可能是带小数逗号的数字。除非指定小数点，否则保留为文本。
example-siege = 攻城战
example-tabletop = 桌游遭遇战
example-dungeon = 地下城（自定义规则）
session-target-without-range = 此目标需要为 least、most 或两者填写数字，且 least 不能大于 most。
write-back-columns-left = 工作表中没有这些列，它们保持原样：{ $list }
table-rows-as-headers = 第 { $first } 至 { $last } 行看起来是各列的类型说明，已略过。如果它们是数据，请手动添加到工作表。
encoding-assumed = 文件未标明编码，已按 { $encoding } 读取。如果文字显示不对，请选择其他编码（--encoding）。
table-not-record = 第 { $line } 行的条目不是记录。请将每一条写成 {"{"}"name": "Ogre", "hp": 30{"}"} 的形式。
table-decimal-commas = “{ $comma }”按小数逗号读取，因此“{ $grouped }”中的点被当作千位分隔符。如有误，请指定小数点。
decimals-unsure = “{ $text }”可能是小数，也可能带千位分隔符。它保留为文本，模型会把其中的点当作小数点。请指定小数点以消除歧义。
table-row-as-title = 第 { $row } 行被当作表格名称而略过。如果它是标题行，请将其选为标题行。

## Refreshing

refresh-updated = 有 { $count } 个单元格采用文件中的新值。
refresh-added = 新增的行：{ $list }
refresh-removed = 文件中已不存在的行：{ $list }
refresh-renamed = 这些行的其余单元格一致，因此视为改名：{ $list }
refresh-columns-dropped = 文件中已没有这些列。它们以旧值保留在工作表中：{ $list }
refresh-columns-lacking = 工作表中没有文件的这些列，因此不会导入：{ $list }

## What a write-back changes

write-back-cell = { $row }，{ $column }：{ $old } → { $new }
write-back-added = 新增行：{ $values }
write-back-removed = 删除行：{ $row }
write-back-not-whole = 文件中“{ $column }”列全是整数，游戏可能不接受 { $value }。可用 ROUND 取整。
write-back-not-number = 文件中“{ $column }”列全是数字，游戏可能不接受 { $value }。
write-back-guarded = 电子表格会把这些文本当作公式运行，因此写入时在前面加了单引号，游戏也会读到它：{ $list }
write-back-rows-left-out = 这些行是合计行，或位于表格下方且与表格分开，不会写入：{ $list }
write-back-own-columns = 这些列不在文件中，不会写入：{ $list }
write-back-renamed = 文件保留原来的标题：{ $list }
write-back-no-columns = 工作表中没有原文件的任何标题（{ $list }）。请把标题放回数据上方，或改用导出。
write-back-unreadable = 改动后，文件中的行将无法按工作表中的样子读出。请检查是否有以 # 开头或带有多余引号的值，或导出为新文件。
write-back-misread = 改动后，第 { $row } 行的“{ $column }”列会被读错。请撤销该行的修改，或导出为新文件。
write-back-not-json = 原值是列表或对象，而“{ $text }”不是有效的 JSON 列表或对象。请写成 [1, 2] 或 ["a"] 的形式。
write-back-no-key = 文件中每条记录都需要键，但含有 { $list } 的新行没有。请填写该行的第一列。
write-back-key-cleared = 第 { $record } 条记录的键被清空了。请填写该行的第一列，或删除该行。
write-back-in-record = 第 { $record } 条记录：{ $cause }
write-back-other-format = { $path } 的扩展名属于另一种格式，而写回会沿用 { $source } 的格式。请更改扩展名，或去掉 --write-back 直接导出。
write-back-repeated-key = 将有两条记录使用同一个键“{ $key }”。请为每行指定不同的键。
table-fenced-json = 第 1 行是 Markdown 代码围栏，不是 JSON。请删除带反引号的那几行。
refresh-columns-added = 新增的列：{ $list }
table-one-column = 文件的第一行没有分隔符，因此按单列读取。如果有多列，请指定分隔符。
table-no-stored-values = 工作簿没有保存部分公式的值，这些单元格按空白处理。请在电子表格软件中重新保存。
write-back-encoding-assumed = 新文本将以 { $encoding } 写入，而这只是对文件编码的猜测。如果原有的名称在这里显示不对，请先刷新并另选编码。
write-back-mark-unclear = 写入后，仅凭文件将无法判断小数点是点还是逗号。本会话会记住，但重新导入时需要指定。
write-back-repeated-id = 将有两行的编号同为 { $id }。
write-back-orphans = 已删除 { $row }，但它下方没有名称的行仍在，这些行将跟在另一个单位之后。
write-back-places-shift = 被删除的记录之后的各条记录会在列表中前移。请检查按位置引用它们的内容。
write-back-id-out-of-place = 此列表中每条记录的编号都等于它的位置，但编号 { $id } 将位于第 { $place } 位。
