## Stats that are only ever columns

label-name = 名称
label-hp_bonus = 生命加成
label-moves = 移动力
label-tags = 标签
label-offset = 偏移
label-weapon = 武器
label-kind = 类型
label-seconds = 秒数
label-targets = 目标数
label-class = 职业
label-damage_weight = 伤害权重
label-hp_weight = 生命权重
label-power = 战力
label-attacker = 攻方标签
label-defender = 守方标签
label-stat = 属性
label-add = 加值
label-multiply = 倍率

## What was assumed

columns-example = 尚未选择表格，这是示例表的结果。
columns-defaulted = 没有列提供这些属性，因此改用输入中的值：{ $list }。如果表中有对应的列，请在“列”中选择。命令行则加上 --column 属性=表头。
columns-stat-value = { $label }（{ $name }）= { $value }
columns-unused = 未使用的列：{ $list }
columns-doubtful = 已将“{ $header }”列当作 { $stat }。如果不对，请另选一列或不选。
columns-percent-points = “{ $header }”列按百分数读取：其中的 50 表示 50%。
columns-fractions = “{ $header }”列中不带 % 的数字按小数读取：0.5 表示 50%，1 表示 100%。如需百分之一，请写成 1%。
columns-total-rows = 以下各行是其他行的合计或平均，已略过：{ $list }
columns-last-row = 最后一行
columns-missing = 表格中没有提供“{ $name }”的列。请在“列”中选择一列（--column { $name }=表头），或添加以此为表头的列。
columns-misspelt = 表格中没有提供“{ $name }”的列。是指“{ $near }”吗？如果是，请在“列”中选择它（--column），或修改表头。
columns-gone = 之前为 { $stat } 选择了“{ $header }”列，但表格中已没有该列。{ $remedy }

## In the panel

columns-title = 列
columns-of = { $stat }所在的列
columns-automatic = 按表头自动查找
columns-none = 不使用列
columns-from-input = 取下方的输入
columns-from-default = 一律为 { $value }
columns-from-nothing = 没有对应的列
columns-overridden = 取自“{ $header }”列
columns-for-blanks = 仅用于“{ $header }”列的空单元格
columns-take-in = 纳入表格旁边的列
table-source = 选择表格
table-source-offer = 数据来源：
table-source-example = 新建示例工作表
table-source-template = 用模板新建工作表
columns-show = 列…
columns-hide = 收起
group-all = 全部
force-name = 名称
force-count = 数量
force-search-help = 按 Enter 添加第一项；输入“3 长矛，弓手”则分别添加三个和一个。
force-none-found = 没有名称匹配的单位。
force-no-roster = 没有列出单位的工作表。请导入单位表，或在该部队下方直接输入一行。
force-remove = 移除 { $name }
force-row-kept = { $name } 的数量已设为 0。该工作表来自文件，因此保留这一行。
stat-value = { $stat } { $value }
matchups-timeouts = 这些单位与自身的战斗无法在时限内结束：{ $list }。请确认攻击间隔以秒为单位，或延长时限。

## The words of the tables that a new panel starts with

sample-name = 名称
sample-count = 数量
sample-attack = 攻击力
sample-defense = 防御力
sample-hp = 生命值
sample-moves = 移动力
sample-bombard = 炮击力
sample-rof = 射速
sample-cost = 费用
sample-power = 战力
sample-tags = 标签
sample-kind = 类型
sample-seconds = 秒数
sample-targets = 目标数
sample-offset = 偏移
sample-weapon = 武器
sample-armor = 护甲
sample-physical_share = 物理占比
sample-physical_reduction = 物理减免
sample-attackers = 攻方
sample-defenders = 守方
sample-instant = 瞬发
sample-dot = 持续伤害
sample-next_swing = 下次攻击
sample-cast = 施法
sample-dagger = 匕首
sample-bow = 弓
sample-staff = 法杖
sample-sword = 剑
sample-leather = 皮甲
sample-cloth = 布甲
sample-mail = 锁甲
sample-Catapult = 投石车
sample-Horseman = 骑手
sample-Swordsman = 剑士
sample-Spearman = 枪兵
sample-Warrior = 战士
sample-Archer = 弓箭手
sample-Knight = 骑士
sample-Militia = 民兵
sample-Pikeman = 长矛兵
sample-Raider = 掠夺者
sample-Golem = 魔像
sample-Dragon = 巨龙
sample-Spears = 枪兵
sample-Horse = 骑兵
sample-Bows = 弓兵
sample-Levy = 民兵
sample-Axe = 战斧
sample-Strike = 打击
sample-Execute = 斩杀
sample-Rend = 撕裂
sample-Cleave = 顺劈斩
sample-Fireball = 火球术
sample-Rogue = 盗贼
sample-Hunter = 猎人
sample-Druid = 德鲁伊
sample-Warlock = 术士
sample-Priest = 牧师
sample-Paladin = 圣骑士
