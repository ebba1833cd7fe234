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

## More words by which a search finds a question

keywords-kill = boss 怪物 伤害 暴击 护甲 骰子 击杀时间
keywords-exchange = pvp dps 单挑 暴击 护甲 攻速
keywords-duel = 攻击 防御 胜率
keywords-battle = 攻城 军队 兵力 造价
keywords-retreat = 逃跑 骑兵
keywords-bombard = 火炮 投石车
keywords-antiair = 高炮 飞机
keywords-matchups = 矩阵 克制 强度榜 胜率
keywords-equilibrium = 石头剪刀布 三角 纳什 配比
keywords-cost_curve = 卡牌 性价比 费用 强度
keywords-classes = dps 装备 生命
keywords-skills = dps 冷却 法术 持续伤害
keywords-elixir = 卡牌 圣水 费用
keywords-trade = 卡牌 圣水 换费
keywords-rpg_fight = 暴击 防御 回合制
keywords-status_effects = buff 状态 持续伤害 药水
keywords-rotation = dps 冷却 buff 团本 狂暴
keywords-type_chart = 元素 弱点
keywords-party = 队伍 遭遇战
keywords-armies = 兰彻斯特 rts
keywords-volley = 战棋 骰子 豁免
keywords-pity = 抽卡 卡池 开箱
keywords-upgrade = 强化 附魔 锻造
keywords-drop_table = 掉落 刷 战利品
keywords-deck = 卡组 手牌 调度
keywords-progression = 经验 经济 升级
keywords-blank = 新建 空白 自定义
