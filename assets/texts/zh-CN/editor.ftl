## The list of rules, and their commands

sidebar-rules = 我的规则
sidebar-new-rules = + 新建规则…
menu-new-rules = 新建规则
menu-these-rules = 此面板的规则
rules-name = 规则名称
command-edit-rules = 编辑规则
command-close-editor = 完成
command-rename-rules = 重命名规则…
command-duplicate-rules = 复制规则
command-delete-rules = 删除规则…
command-import-rules = 导入规则…
command-export-rules = 导出规则…
dialog-import-rules = 导入规则
dialog-export-rules = 导出规则
dialog-rules-exist = 会话中已有名为 { $name } 的规则。要替换吗？替换后，它的面板和公式将使用新规则。
dialog-delete-rules = 要删除规则 { $name } 吗？{ $panels }{ $broken }
dialog-delete-rules-panels = 这些面板会一并删除：{ $list }。
dialog-delete-rules-broken = 这些地方用到了它，将会报错：{ $list }。
button-delete = 删除
button-keep-both = 两者都保留
use-target = 目标“{ $name }”
use-panel = 面板“{ $name }”
use-name = 名称“{ $name }”
use-adjustable = 自动调参的一个可调项
rules-rename-followed = “{ $from }”视为改名为“{ $to }”，其数值和公式随之更新。
status-first-estimate = 这是初步估算，正在计算…
status-last-good = 变暗的结果来自出错之前

## Starting points

starter-blank = 空白模板
starter-rpg_fight = 自定义伤害公式的 RPG 战斗
starter-status_effects = 中毒、治疗、护盾与眩晕
starter-rotation = 带冷却和增益的技能循环
starter-type_chart = 属性克制与速度顺序
starter-party = 小队对战怪物
starter-armies = 两军交战，火力随伤亡下降
starter-volley = 齐射多血量单位
starter-pity = 大小保底抽卡
starter-upgrade = 会掉级的强化
starter-drop_table = 按掉落表集齐物品
starter-deck = 从牌库抽牌
starter-progression = 每日金币与等级
starter-name-blank = 我的规则
starter-name-rpg_fight = 回合战斗
starter-name-status_effects = 异常状态
starter-name-rotation = 技能循环
starter-name-type_chart = 属性克制
starter-name-party = 小队战斗
starter-name-armies = 两军交战
starter-name-volley = 齐射
starter-name-pity = 保底抽卡
starter-name-upgrade = 装备强化
starter-name-drop_table = 掉落收集
starter-name-deck = 抽牌
starter-name-progression = 成长曲线

## The editor

editor-name = 规则文本
editor-play = 演示一局
editor-reference = 语法参考
editor-completion-keys = Tab 补全，Esc 关闭列表。
editor-mistake = 第 { $line } 行：{ $problem }
editor-refused = { $why }在此之前，这段文本不会写入会话。
editor-counts = 右侧是每行平均执行的次数，来自 { $runs } 次模拟。
editor-counts-left-out = { $counts }另有 { $count } 次因出错或过长而未计入。
editor-counts-of-defaults = 右侧是默认输入下每行平均执行的次数，来自 { $runs } 次模拟。
editor-no-counts = 模拟能完整跑完后，右侧会显示每行执行的次数。
editor-line-count = 第 { $line } 行平均执行 { $times }，来自 { $runs } 次模拟。
editor-line-never = 第 { $line } 行执行 { $times }。0× 表示 { $runs } 次模拟中从未执行：它不可能发生，或极为罕见。
editor-broken-uses = 这些地方用到了此规则，现在会报错：{ $places }。
editor-orphaned-settings = 有面板为 { $inputs } 设置过数值或链接。该输入恢复后设置也会恢复，但没有该输入时不会保存。
editor-own-values = 这些输入用的是面板上的值，而不是文本中的值：{ $inputs }。
editor-use-defaults = 改用文本中的值

## One run

run-title = 第 { $number } 局
run-previous = 上一局
run-another = 再来一局
run-back = 上一步
run-next = 下一步
run-slider = 本局的步骤
run-step = 第 { $step } 步，共 { $count } 步。也可用上下方向键。
run-results = 本局结果：{ $results }。
run-not-counted = { $name } 不计入
run-cut-short = 这一局很长，只列出了开头的步骤。
run-unfinished = 这一局在 1000 万次运算后仍未结束。
run-needs-mending = 请先改正错误，才能演示。
run-none = 现在还无法演示。若有输入被拒绝，会在结果旁标出。
run-row = 第 { $line } 行：{ $parts }
run-roll = { $dice } 掷出 { $value }
run-test-holds = 条件成立
run-test-fails = 条件不成立
run-returns = 返回 { $value }
run-no-change = 没有变化

## The reference

reference-start = 从上到下写出一场战斗、一次抽卡或一次强化的过程：先写输入，再写过程，最后写结果。点击示例即可插入。
reference-section-inputs = 输入
reference-section-steps = 过程
reference-section-rolls = 随机
reference-section-results = 结果
reference-section-functions = 函数（与 Excel 相同）
reference-section-keys = 按键
reference-keys-list = Tab 补全单词或缩进，Shift+Tab 取消缩进。Ctrl+/ 把所选行变为注释（以 # 开头）。Ctrl+Z 撤销。Esc 离开文本框。
reference-code-number = input 生命上限 = 30 in 1..100 "英雄生命值"
reference-about-number = 生成一个滑块，范围和标签可省略。输入在一局之中不会改变。
reference-code-percent = input 命中率 = 80%
reference-about-percent = 百分比。写 1.5 表示任意小数，写 true 表示开关。
reference-code-dice = input 武器 = 2d6+3
reference-about-dice = 骰子，用 roll(武器) 掷出。也可写 10..20、4d6kh3、2d6r2、d6! 和 10d6>=4。
reference-code-list = input 队伍生命 = {"{"}30, 24, 18{"}"}
reference-about-list = 列表，可以链接到单元格区域。
reference-code-dice-list = input 各自武器 = {"{"}1d8+4, 2d6, 3{"}"}
reference-about-dice-list = 每个单位各自的骰子，用 roll(各自武器[i]) 掷出。
reference-code-choice = input 策略 = "激进" in {"{"}"激进", "稳健"{"}"}
reference-about-choice = 选项。用 策略 = "激进" 来判断。
reference-code-sides =
    input a_攻击 = 5
    input b_攻击 = 4
reference-about-sides = 以 a_ 和 b_ 开头的成对输入构成对战双方，可交换、选取单位、做对阵表。此时第一个结果应表示 a 是否获胜。
reference-code-set =
    生命 = 生命上限
    生命 -= 5
reference-about-set = 给变量赋值，再修改它。还有 +=、*= 和 /=。
reference-code-if =
    if 生命 < 10 then
        生命 += 8
    elseif chance(命中率) then
        生命 -= 2
    else
        生命 -= 1
    end
reference-about-if = 执行第一个条件成立的部分。elseif 和 else 部分可省略。
reference-code-while =
    while 生命 > 20 do
        生命 -= d4
    end
reference-about-while = 条件成立时一直重复。break 跳出循环。
reference-code-for =
    for i = 1, 3 do
        生命 -= i
    end
reference-about-for = 对每个数重复一次，包含两端。
reference-code-function =
    function 伤害(攻击, 护甲)
        return max(1, 攻击 - 护甲)
    end
reference-about-function = 自定义公式。它能使用自己的参数和各个输入，也可以掷骰。
reference-code-entry =
    队伍 = 队伍生命
    队伍[2] -= 5
reference-about-entry = 复制列表，再修改其中一项。列表从 1 开始计数。
reference-code-operators = 安全 = 生命 >= 10 and not (策略 = "激进")
reference-about-operators = 运算符与 Excel 相同：+ - * / ^ % = <> < <= > >=，另有 and、or 和 not。
reference-code-rolled = 生命 -= 2d6 + 1
reference-about-rolled = 骰子每次都重新掷。变量保存的是已掷出的值。
reference-code-chance = result 获胜 = 生命 > 0 "英雄获胜"
reference-about-chance = 真假值得到概率。结果写在最后，第一个是主要结果。
reference-code-mean = result 剩余生命 = 生命 when 获胜
reference-about-mean = 数字得到均值和分布图。加上 when 则只统计符合条件的局。
reference-code-track = track 生命
reference-about-track = 写在循环中，可画出变量随时间的变化。
reference-function-abs = 绝对值。
reference-function-int = 向下取整。
reference-function-round = 四舍五入。
reference-function-roundup = 远离 0 舍入。
reference-function-rounddown = 向 0 舍入。
reference-function-mod = 余数。mod(回合, 3) = 0 每三回合成立一次。
reference-function-min = 若干数字或列表中的最小值。
reference-function-max = 若干数字或列表中的最大值。
reference-function-sum = 若干数字或列表的总和。
reference-function-count = 列表的项数。
reference-function-large = 第 k 大的项。
reference-function-small = 第 k 小的项。
reference-function-match = 第一个等于 x 的项所在的位置。
reference-function-sqrt = 平方根。
reference-function-exp = e 的 x 次方。
reference-function-ln = 自然对数。
reference-function-log = 对数，默认以 10 为底。
reference-function-list = 由 n 个相同的项组成的列表。
reference-function-if = 按条件在两个值中取一个。
reference-function-dice = n 个骰子之和，骰子数可变。
reference-function-roll = 掷一个骰子输入，或从列表中随机取一项。
reference-function-randbetween = 随机整数，包含两端。
reference-function-chance = 以概率 p 为真，例如 chance(30%)。
reference-function-binomial = n 次尝试中成功的次数。
reference-function-pick = 按权重在列表中随机选出一个位置。
