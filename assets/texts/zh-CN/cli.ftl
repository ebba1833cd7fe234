## Help

cli-about = 为游戏数值平衡提供精确概率。不带命令时打开窗口。
cli-exit-codes = 退出码：0 表示成功，1 表示目标未达成或无法达到，2 表示输入有误。
cli-open = 要在窗口中打开的会话
cli-lang = 使用的语言（默认跟随系统）
cli-json = 输出供程序读取的 JSON
cli-session = 会话文件（.ron）
cli-calc = 计算一个模型，例如：calc duel --attack 3 --defense 2 --defense-bonus 35%
cli-run = 计算会话中的所有面板
cli-with-default = { $help }（默认：{ $default }）
cli-with-picks = { $help }也可用名称表示，多个名称用 + 连接：{ $picks }。
cli-results = 结果：{ $results }
cli-rules-as-model = MODEL 也可以是你自己的 .rules 文件，或 --session 所指会话中的规则名称。
cli-rules-session = 存有规则的会话文件；模型或战斗可以用其中规则的名称
cli-set-input = 按名称设置输入，没有专用选项的输入也可以
cli-bad-set = “{ $text }”无法设置输入。请写成 名称=值，例如 --set hp=120。
cli-set-twice = { $name } 给了两次，请只保留一个。
cli-name = .rules 文件导入后的规则名称，默认使用文件名
cli-name-without-rules = --name 用于给规则命名，但这不是 .rules 文件。请去掉该选项。
cli-rules-not-imported = { $why }可用 --name 给规则另起名称。
cli-rules-added = 已添加规则 { $name } 及其面板。
cli-rules-replaced = 已替换规则 { $name }。
cli-settings-dropped = 面板 { $panel } 为以下已不存在的输入设置过值：{ $inputs }。请按新名称重新设置。
cli-results-dropped = 以下结果已不存在，用到它们的公式和目标会出错：{ $results }。
cli-which-rules = { $why }可用 --rules 指定要写出的规则。
cli-rules = 要写入 .rules 文件的规则
cli-rules-extension = 规则只能写入扩展名为 .rules 的文件，而 { $path } 不是。
cli-working = 正在计算… 本阶段已完成 { $percent }%。按 Ctrl+C 停止。
window-not-opened = 无法打开窗口（{ $error }）。窗口需要显示器和 OpenGL 2 或更高版本；oddsmith --help 中的命令则不需要。
cli-main-inputs = 主要输入
cli-more-inputs = 更多输入
cli-eval = 输出公式的值，例如：eval '=DUEL.WIN(3, 2, 4, 3)'
cli-formula = 公式，写法与单元格中相同
cli-eval-session = 公式可以引用其工作表、名称和面板的会话
cli-table = 输出表格文件的识别结果
cli-import = 将表格文件作为工作表加入会话，或刷新该工作表；也可加入 .rules 文件
cli-export = 将会话的工作表导出为 CSV、xlsx 或 JSON，或将规则导出为 .rules 文件
cli-table-file = CSV、TSV、文本、xlsx、JSON 或 JSON Lines 文件
cli-sheet = 工作簿中的工作表，或 JSON 文件中的表
cli-encoding = 指定编码（如 gbk、cp932），不使用检测结果
cli-separator = 指定分隔符，不自动检测
cli-decimal = 指定小数点，不自动检测
cli-header-row = 表头所在的行，从 1 开始计
cli-into = 会话文件，不存在时自动创建
cli-clashes = 双方都有修改时保留哪一方
cli-clashes-undecided = 未做任何更改。请加上 --clashes file 或 --clashes sheet 重新运行。
cli-export-to = 要写入的文件：.csv、.xlsx、.json 或 .rules
cli-export-sheet = 导出 CSV、JSON 或写回时使用的工作表
cli-write-back = 列出导入工作表的改动，并写回原文件，或按原布局写入 --to
cli-in-place = 直接修改工作簿本身；不加此项则写入副本
cli-in-place-hint = 加上 --in-place 可直接修改工作簿本身。
cli-whole = 打开整个工作簿：所有工作表，每个单元格都在原位
cli-whole-with-flags = --whole 按原样读取所有工作表，不能与指定表格读法的选项同用。请去掉其中一种。
cli-would-overwrite-source = { $path } 是某个工作表的导入来源，只有该工作表的 --write-back 可以修改它。请另选文件。
cli-exported-first = 只导出了第一个工作表 { $sheet }。可用 --sheet 选择其他工作表。
cli-write-back-which = 请用 --sheet 指定一个导入的工作表。
cli-action = 运行搜索并输出其建议
cli-sweep = 以 CSV 输出结果随输入范围的变化
cli-solve = 求出使目标成立的输入值
cli-check = 检查会话的目标
cli-tune = 给出满足会话全部目标的最小改动
cli-diff = 列出两个会话或表格之间的变化
cli-report = 将会话写成单个 HTML 页面
cli-completions = 输出命令行补全脚本
cli-vary = 输入及其范围，例如 attack=1:10:0.5；可重复使用
cli-result = 要输出的结果（默认为第一个），或分布的某个数值，例如 cost.p90、'cost(>500)'
cli-for = 要求解的输入
cli-goal = 结果及其目标，例如 'win>=80%' 或 'cost.p90<=500'
cli-effort = 搜索时长的倍数，从 1 到 100
cli-write = 将建议的改动保存到会话
cli-old = 较早的会话或表格
cli-new = 较新的会话或表格
cli-report-to = 要写入的 HTML 文件
cli-bad-goal = “{ $text }”不是有效的目标。请写出结果和比较，例如 'win>=80%'。
cli-varied-twice = { $name } 被指定了两次。每个输入只能有一个 --vary。
cli-flatten = 将嵌套的 JSON 展开为列，如 stats.hp
cli-dry-run = 只列出改动，不写入
cli-would-write = 将有 { $rows } 行改动写入 { $path }。
cli-set = 在会话的单元格中输入内容，例如：set game.ron Units!B2 60
cli-set-edits = 单元格（如 Units!B2 或名称）及要输入的内容；可重复
cli-set-no-value = { $cell } 缺少值。请在每个单元格后给出一个值；"" 表示清空。
cli-set-not-cell = “{ $cell }”不是会话中的单个单元格。请写成 Units!B2 的形式，或使用代表单个单元格的名称。
cli-table-flags = 读取表格
cli-column = 指定某属性对应的列，如 attack=str；可重复。不写表头表示该属性没有对应的列
cli-bad-column = “{ $text }”不是有效的列选择。请写出属性和表头，例如 --column attack=str。
cli-column-without-table = --column 需要表格。请同时给出表格文件。
cli-unknown-stat = 该模型不从表格中读取属性“{ $name }”。{ $remedy }
cli-would-overwrite-session = { $path } 就是会话文件本身。请另选文件。
cli-flag-not-for-choice = 当 --{ $name } 为 { $choice } 时，--{ $flag } 不起作用。
cli-flag-overridden = --{ $flag } 不起作用，因为“{ $header }”列已为每个单位提供该值。
