## The start page

command-start-page = 起始页
command-open-own = 打开工作簿或配置表…
start-empty-sheet = 空白工作表
start-search = 搜索问题
start-nothing-found = 没有包含这些词的问题。请清空搜索框，从最接近你游戏的规则改起。
start-back = ← 返回当前会话
start-recent = 最近打开
start-tour = 十分钟入门
start-fights = 战斗
start-roster = 整张单位表
start-budgets = 数值预算
start-rules = 自定义规则模板
question-kill = 这么多下打得死吗？
question-exchange = 你来我往，谁会赢？
question-duel = 《文明》里谁会赢？
question-battle = 攻城要多少兵？
question-retreat = 快速单位撤得走吗？
question-bombard = 一轮炮击能打掉多少血？
question-antiair = 轰炸机能突防吗？
question-matchups = 谁克制谁？
question-equilibrium = 最佳组合是什么？
question-cost_curve = 哪个单位超模了？
question-classes = 各职业平衡吗？
question-skills = 技能该打多少伤害？
question-elixir = 高费卡该有多强？
question-trade = 克制能赚多少费？
question-rpg_fight = 按我的公式，谁会赢？
question-status_effects = 中毒效果有多强？
question-rotation = 限时内打得完吗？
question-type_chart = 属性克制影响多大？
question-party = 小队能活下来吗？
question-armies = 哪支军队能打到最后？
question-volley = 一轮齐射能打倒几个？
question-pity = 多少抽能出货？
question-upgrade = 强化要花多少？
question-drop_table = 多久能集齐？
question-deck = 能及时抽到吗？
question-progression = 玩家成长有多快？
question-blank = 想算别的？

## The manual and the window's size

command-manual = 使用手册
help-back = 后退
help-contents = 目录
help-search = 搜索手册
help-close = 关闭手册
help-nothing-found = 手册里没有同时包含这些词的内容。请少输入几个词。
command-zoom-in = 放大
command-zoom-out = 缩小
command-zoom-reset = 实际大小
