# Rules: the designer's own models.

# Where a mistake stands.
rules-mistake = { $name }，第 { $line } 行第 { $column } 列：{ $problem }
    { $excerpt }
rules-fault-values = { $problem }此时 { $values }。

# Signs and brackets.
rules-bracket-unclosed = 这个括号没有闭合。请在该结束的位置补上 { $closer }。
rules-bracket-unopened = 这个右括号没有对应的左括号。请删除它，或补上左括号。
rules-quote-unclosed = 这段文本缺少右引号。请在结尾补上 "。
rules-single-quotes = 文本要用双引号括起来，例如 "火"。
rules-comment-sign = 注释以 # 开头。如果要整除，请写 int(a / b)。
rules-stray-sign = “{ $sign }”在规则中没有含义。请删除它；如果是注释，请在前面加 #。
rules-write-instead = 规则中没有“{ $wrong }”。请改写为“{ $right }”。
rules-cell-address = 规则不能直接读取单元格。请先声明输入，例如 input hp = 100，再把它链接到单元格。
rules-not-a-number = “{ $text }”既不是数字也不是骰子。乘法要写 *，例如 2 * x。名称不能以数字开头。
rules-comma-in-number = 数字中不要加逗号或空格，小数请用小数点，例如 1000 或 0.5。

# Expressions.
rules-value-missing = 这里缺少一个值。请写数字、名称或公式。
rules-line-unfinished = 这一行在“{ $last }”之后就结束了，后面还应有一个值。如果要换行续写，请把公式放进括号。
rules-operator-missing = 这前面缺少内容。两个值之间需要 * 或 + 之类的运算符。
rules-comma-missing = 这前面缺少逗号。请用逗号分隔各个值。
rules-list-comma-missing = 这个列表中缺少逗号。请用逗号分隔各个值。
rules-chained-comparison = 一次只能比较两个值。请写成 { $first } and { $second }。
rules-percent-as-remainder = % 表示百分比，例如 30%。求余数请写 mod(a, b)；求某个数的百分之几请写 30% * x。
rules-range-in-statement = 10..20 这样的范围只能写在 input 行。要在这里随机取值，请写 randbetween(10, 20)。
rules-if-as-value = 要按条件取值，请像 Excel 一样写 if(条件, 是, 否)。
rules-if-as-statement = Excel 式的 IF 只能给出一个值，例如 x = if(条件, 是, 否)。要在语句之间选择，请写 if … then … else … end。
rules-list-brackets = 列表要用花括号，例如 {"{"}1, 2, 3{"}"}。
rules-list-empty = 列表不能为空。要得到五个 0，请写 list(5, 0)。
rules-two-indices = 每个下标各用一对方括号，例如 表[行][列]。
rules-index-below-one = 列表从 1 开始计数。第一项是 [1]，最后一项是 [count(列表)]。

# Statements.
rules-statement-form = 语句不能这样开头。请以“名称 =”开头，或以 if、while、for、input、result 开头。
rules-starts-with-equals = 与单元格不同，= 前面要有名称，例如 伤害 = 2d6。
rules-equals-missing = 语句以“{ $name }”开头，后面应当是 =，例如 { $name } = 1 或 { $name } += 1。注释前请加 #。
rules-two-words = 名称中不能有空格。请写成 { $first }_{ $second }；如果是注释，请在前面加 #。
rules-no-declaration = 变量不需要“{ $word }”。请删除它，直接写名称、= 和值。
rules-call-alone = 函数本身不会改变任何东西。请保存它的值，例如 x = { $name }(…)。
rules-one-statement-a-line = 语句之间不用逗号连接。请每行写一条。要在两个值中选择，请写 if(条件, 是, 否)。
rules-word-missing = 这里缺少“{ $word }”。请写成 { $opener } … { $word } … end。
rules-end-missing = 这个“{ $opener }”缺少“end”。请在它的最后一条语句之后补上，即使只有一行也需要。
rules-else-if = “else if”会开始另一个“if”，需要它自己的“end”。请连写为 elseif。
rules-no-block-open = 这个“{ $word }”不属于任何 if、while、for 或 function。请删除它，或删除它上面多余的“end”。
rules-inside-block = “{ $word }”不能写在语句块内部。请用“end”结束上面的“{ $opener }”，或把这一行移到外面。如果是结果，请在这里设置变量，再在最后用 result 行给出。
rules-for-form = 循环请写成 for { $name } = 1, 10 do … end。
rules-for-step = 循环的步长必须是不为 0 的数字，例如 for i = 10, 1, -1 do。
rules-for-backwards = 这个循环一次也不会执行。要倒着数，请加上步长：for i = 10, 1, -1 do。
rules-break-outside-loop = “break”用于跳出 while 或 for，但这里不在循环中。请改用 if 来跳过语句。
rules-return-outside-function = “return”只能用在函数中。跳出循环请用 break，给出答案请用 result 行。
rules-track-in-function = “track”不能写在函数中。请返回这个值，再在函数外跟踪它。

# Inputs.
rules-input-form = 输入请写成 input { $name } = 100，后面可加范围和标签：in 1..500 "标签"。
rules-default-name = 默认值不能使用名称“{ $name }”。文本请加引号；其他值请在下面用语句计算。
rules-default-computed = 默认值必须是直接写出的值，例如 120、80%、2d6 或 "火"。其他值请在下面用语句计算。
rules-default-range = 要表示 { $low } 到 { $high } 的随机值，请写 { $low }..{ $high }。
rules-in-misplaced = 只有数字可以有范围，只有文本可以有选项。请删除“in”及其后面的内容。
rules-slider-form = 范围用两个点连接，较小的一端在前：in 1..500。
rules-slider-percent = 这个输入是百分比，范围也应当是百分比。请写 { $from }%..{ $to }%。
rules-choices-form = 选项请写成花括号中的文本：in {"{"}"进攻", "防守"{"}"}。
list-unreadable = “{ $text }”不是列表。请用花括号书写，例如 {"{"}70%, 60%{"}"} 或 {"{"}{"{"}1, 2{"}"}, {"{"}3, 4{"}"}{"}"}。
list-not-flat = 这里需要普通列表，或一行、一列单元格，而不是多行多列。
list-blank-cell = 区域的第 { $row } 行有空单元格。请填上，或把它排除在区域之外。
list-too-long = 列表最多 { $most } 项，请缩短。
list-too-deep = 列表里可以有列表，但内层只能是单个值。请为每样东西各用一个列表。

# Names.
rules-name-missing = 这里缺少名称。名称以字母或汉字开头，中间没有空格。
rules-name-reserved = “{ $name }”是规则语言的保留字。请换一个名称，例如 my_{ $name }。
rules-name-like-dice = “{ $name }”会被当作骰子。请换一个名称，例如 my_{ $name }。
rules-name-misspelt = 没有“{ $name }”。是不是想写 { $nearest }？
rules-name-unknown = 没有“{ $name }”。请先赋值（例如 { $name } = 0）或声明为输入。如果它是文本，请加引号。
rules-not-set = “{ $name }”还没有值。请在前面先赋值，例如 { $name } = 0。
rules-not-always-set = 有些情况下，运行到这里时“{ $name }”还没有值。请在开头先赋值，例如 { $name } = 0。
rules-defined-twice = “{ $name }”定义了两次。请删除其中一个，或改名。
rules-input-assigned = “{ $name }”是输入，不能修改。请先复制一份（例如 my_{ $name } = { $name }），再修改副本。
rules-counter-assigned = “{ $name }”是 for 循环的计数器，只能由循环改变。请换一个名称，或改用 while 循环。

# Functions.
rules-function-form = 函数请写成 function { $name }(a, b) … return … end。
rules-function-unknown = 没有名为“{ $name }”的函数。{ $remedy }
rules-not-a-function = “{ $name }”不是函数。取列表中的项请写 { $name }[1]；乘法请写 { $name } * (…)。
rules-function-not-called = “{ $name }”是函数，调用时要加括号：{ $name }(…)。
rules-argument-count = 这个函数的写法是 { $usage }，这里却给了 { $count } 个值。
rules-outside-function = 函数只能看到自己的参数和输入，也不能改变外面的变量。请把“{ $name }”作为参数传入，并返回新的值。
rules-no-return = 这个函数可能没有返回值就结束。请在结尾写 return 和返回值。
rules-recursion = 函数不能调用自己，间接调用也不行。请改用 while 循环。
rules-chance-above-one = 概率应在 0 和 1 之间。是不是想写 { $value }%？
rules-match-exact = match 只做精确匹配。请去掉第三个参数。
rules-chance-missing = { $value } 是数字，只要不是 0 就算作真。要按概率判定，请写 chance({ $value })。
rules-between-fractions = randbetween 只取整数。如果要随机系数，请写 randbetween(85, 115)%。
rules-or-without-comparison = “or”的两边都要写完整的比较。请写 or { $compared } = { $value }。
rules-and-between-statements = “and”用于连接条件，不能连接语句。请每行写一条语句。
rules-dice-count = 骰子个数可变时，请写 dice(n, 6)。
rules-other-dice = 语句中只能写 d20、2d6、4d6kh3、2d20kl1 这样的骰子。其他骰子请写成输入，例如 input 武器 = 2d6r2，再用 roll(武器)。
rules-dice-not-rolled = “{ $name }”是骰子，掷出之后才有值。请写 roll({ $name })。

# Results.
rules-no-result = 规则没有给出结果。请在最后加一行，例如 result 胜 = 首领 <= 0。
rules-result-form = 每行写一个结果，例如 result 胜 = 首领 <= 0、result 回合 或 result 生命 when 胜。
rules-after-results = 结果在一局结束后读取，所以要写在最后。请把这条语句移到第一个 result 之前。
rules-result-too-early = “{ $name }”是结果，只有它后面的结果才能使用。请用变量来计算它，或把它那一行往前移。
rules-result-like-input = “{ $name }”已是输入的名称。请给结果另起一个名称，例如 result final_{ $name } = …
rules-dice-in-result = 结果中不能掷骰或抽取。请先在上面把它存入变量，再在这里引用。
rules-result-not-number = 结果必须是数字或真假值，而“{ $name }”是文本或列表。请做比较（例如 x = "a"），或取其中一项。

# What only some runs meet.
rules-division-by-zero = 这里用 { $value } 除以 0。请加上判断，例如 if(b = 0, 0, a / b)。
rules-no-such-entry = 列表没有第 { $index } 项：它的各项编号为 1 到 { $count }。请给它添加更多项，或用 int、min 和 max 让序号保持为此范围内的整数。
rules-no-match = 列表 { $list } 中没有 { $value }。请检查拼写，或把它加入列表。
rules-not-a-list = { $value } 不是列表。请用 {"{"}1, 2, 3{"}"} 或 list(3, 0) 建立列表。
rules-list-as-number = 这里需要数字，得到的却是列表 { $value }。请用 [1] 取其中一项，或使用 sum、min、max。
rules-text-as-number = 这里需要数字，得到的却是文本 { $value }。文本只能用 = 或 <> 比较。要随机抽取一个文本，请用 roll。
rules-dice-as-number = 这是骰子，掷出之后才有值。请放进 roll(…)。
rules-cannot-roll = roll 需要骰子输入或列表，得到的却是 { $value }。要掷一个 n 面骰，请写 dice(1, n)。要让每个单位有自己的骰子，请写一行 input weapons = {"{"}1d8+4, 2d6{"}"}，再写 roll(weapons[i])。
rules-not-whole = { $function } 在这里需要 { $least } 到 { $most } 的整数，得到的却是 { $value }。请用 int、min 和 max 加以限制。
rules-nothing-between = randbetween 无法在 { $low } 到 { $high } 之间取整数。请把较小的一端写在前面。
rules-bad-weights = pick 的权重不能为负，且至少一个大于 0，得到的却是 { $list }。请先判断是否还有可抽的项。
rules-undefined = { $call } 没有意义。请用 max 或 if 把数值限制在有效范围内。
rules-overflow = 这个数大到无法表示。请用 min 加以限制，或让循环早些结束。

# Limits.
rules-too-long = 规则最长 { $most } 字节。请把长表格放进工作表，再把列表输入链接过去。
rules-too-deep = 语句块、括号和调用最多嵌套 { $most } 层。请先把内层部分算到变量里。
rules-too-chained = 一个公式最多连续 { $most } 步运算。请用变量拆分，或使用 sum。
rules-too-many-inputs = 规则最多 { $most } 个输入。请把同类输入合并成列表。
rules-too-many-results = 规则最多 { $most } 个结果，请删除一些。
rules-too-many-variables = 规则最多 { $most } 个变量。请把同类变量合并成列表。
rules-too-many-tracked = 最多跟踪 { $most } 个值，请删除一些。
rules-too-many-operations = 规则最多 { $most } 步运算。请把重复的部分写成循环或函数。
rules-too-many-dice = 直接写出的骰子合计最多 { $most } 种点数。请把最大的几个写成 dice(n, sides)。
rules-too-many-listed-dice = 列表中的骰子合计最多 { $most } 种取值。请减少骰子，或改用更小的骰子。
rules-bad-name = “{ $name }”不能用作规则名称，因为公式无法调用它。请使用字母、汉字、数字和 _，例如 { $example }。
rules-unknown = 会话中没有名为“{ $name }”的规则。{ $remedy }
rules-hide-excel = { $function } 是 Excel 的函数。请给规则或该结果改名。
rules-not-two-sided = { $name } 不能用作战斗。战斗需要双方（输入成对命名，例如 a_hp 和 b_hp），且第一个结果在 a 获胜时为真。
rules-extension = 如果 { $path } 中是规则，文件名必须以 .rules 结尾。请重命名。

# Answers.
rules-on-average = { $label }：平均 { $value }
rules-exact = { $stated }，精确值。
rules-approximate = { $stated }，近似值：极少数可能性很小的情况没有算到底。
rules-estimated = { $stated }，由 { $runs } 次模拟估算。± 为 95% 误差范围。
rules-never = 永不结束
rules-never-ends = 一局永不结束的概率为 { $chance }。这些局按“假”计算，且不计入数值结果。
rules-unfinished = { $runs } 次模拟中有 { $count } 次在 { $steps } 步后仍未结束。它们按“假”计算，且不计入数值结果。
rules-endless = { $name } 不会结束，或耗时太长：模拟 { $steps } 步后没有一次结束。请检查每个 while 的条件能否变为假，或缩短循环和列表。
rules-too-many-states = 状态太多，无法精确求解。取值最多的是：{ $names }。可以试试缩小数值（例如生命值以百为单位），或减少同时变化的量。
rules-too-much-work = 精确求解的计算量太大。可以试试点数更少的骰子，或更短的循环。
rules-not-exact = { $name }：{ $why }也可以把方法设为“自动”（auto），改用估算。
rules-why-estimated = { $why }也可以把方法设为“估算”（estimated），省去精确求解的尝试。
rules-no-run-ends = 没有一局能够结束。请检查每个 while 是否改变了它的条件所用的变量。
rules-when-too-rare = 它的“when”成立的可能性太小，无法计算。
rules-never-read = { $name } 赋了值，但从未被使用。请检查拼写。
rules-no-run-counted = 没有一局既能结束，又满足它的“when”。
rules-too-few-runs = 可计入的模拟次数太少，无法估算。请增加模拟次数。
rules-spread-from-runs = { $name } 的均值是算出来的，但取值太多，无法逐一列出。它的分布来自 { $runs } 次模拟。
rules-no-spread = { $name } 的均值已算出，但每局太长或可计入的局太少，无法给出它的分布。
rules-percent-sign-doubt = { $name } 的值是 { $percent }。如果想表示 { $meant }%，请加上 % 号。
rules-track-view = 随时间变化
rules-text-view = 规则
rules-text-line = 行
rules-how-to-call = 在单元格中可以这样取得任一结果。省略的输入使用默认值。
rules-track-title = 中位数和 5–95% 区间，来自 { $runs } 次模拟（近似值）
rules-track-passes = 经过 track 行的次数
rules-track-band = { $name }，5–95%
rules-label-method = 方法
rules-help-method = “自动”（auto）在状态数允许时精确求解，否则估算。“精确”（exact）在状态过多时报错。
rules-method-auto = 自动
rules-method-exact = 精确
rules-method-estimated = 估算
rules-label-estimate_runs = 估算的模拟次数
rules-help-estimate_runs = 估算时模拟的次数（固定随机种子）。次数变为四倍，误差范围减半。
estimate = ≈ { $value } ± { $margin }
estimate-alone = ≈ { $value }
inputs-estimated = 以下输入来自估算值，因此结果也是近似值：{ $inputs }。
cells-estimated = { $sheet } 的以下单元格来自估算值或有误差上界的结果：{ $cells }。
value-estimated = 此结果来自估算值：{ $value }。
sweep-estimated = 部分结果不精确。最后一列是各自的误差：误差上界，或估算值的 95% 误差范围。
matchups-estimated = 有 { $count } 场战斗是估算值，各自的 95% 误差范围不超过 { $margin }。由此得出的结果也是近似值。
matchups-stalemates = 这些单位与自身的战斗永不结束：{ $list }。僵局不算任何一方获胜。
matchups-undefined = 有 { $count } 场战斗没有结果，按平局计算。第一场是 { $first } 对 { $second }：{ $why }
