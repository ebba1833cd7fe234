## Refusals

model-unknown = 没有名为“{ $name }”的模型。{ $remedy }
model-panicked = Oddsmith 在 { $model } 模型内部出错。你的数据没有丢失，请附上输入值反馈此问题。
input-unknown = { $model } 模型没有名为“{ $name }”的输入。{ $remedy }
input-refused = { $title }（{ $name }）：{ $cause }
input-of-side = { $side }{ $label }
input-empty = 内容为空，请填写一个值。
input-out-of-range = { $value } 超出范围，请使用 { $least } 到 { $most } 之间的值。
input-forgot-percent = { $value } 不在 { $least } 到 { $most } 之间。是不是想输入 { $value }%？
input-not-whole = { $value } 不是整数，请使用 { $low } 或 { $high }。
input-not-number = “{ $text }”不是数字，请写成 3、2.5 或 35% 的形式。
input-not-switch = “{ $text }”不是开关值，请写 true 或 false。
input-not-choice = “{ $text }”不在可选项中：{ $choices }。
pick-unknown = 这里不能选择“{ $name }”。{ $remedy }
pick-clash = { $first } 与 { $second } 不能同时选择，请只保留一个。
pick-needs = { $name } 只能与以下之一同时使用：{ $needs }。请添加其一或将它去掉。

## Shared by several models

side-attacker = 攻方
side-defender = 守方
label-hp = 生命值
help-hp = 单位阵亡前能承受的伤害。
view-outcomes = 结局
view-hp_lost = 生命损失
view-table = 表格
view-how = 计算原理
output-mean_hp_lost = 损失生命
output-hp_lost = 损失生命
axis-hp_lost = 损失的生命值
how-equals = { $left } = { $right }

## Civilization III

label-attack = 攻击力
help-attack = 攻方未计加成的强度。
label-defense = 防御力
help-defense = 守方未计加成的强度。
label-bonus = 加成
help-bonus = 按百分比加到强度上。各项加成相加：丘陵加驻防为 75%。
label-die = 骰子
help-die = 使用强度的精确比值，或像《文明 III》那样把守方概率向下取整到 1/1024。
choice-exact = 精确
choice-civ3 = 文明 III
picker-bonuses = 选择加成
picker-experience = 选择经验等级
picker-presets = 选择预设
pick-flat = 平地或水域
pick-marsh = 沼泽
pick-forest = 森林或丛林
pick-hills = 丘陵
pick-volcano = 火山
pick-mountains = 山脉
pick-fortified = 驻防
pick-river = 隔河
pick-radar = 雷达塔
pick-town = 城镇
pick-city = 城市
pick-metropolis = 大都市
pick-fortress = 要塞
pick-barricade = 壁垒
pick-walls = 城墙（仅城镇）
pick-civil_defense = 民防
pick-conscript = 征召兵
pick-regular = 正规兵
pick-veteran = 老兵
pick-elite = 精英
pick-improvement = 地块设施、建筑或市民
both-strengths-zero = 它与防御力都是 0，双方都无法获胜。请提高其中之一。
how-bonuses = 加成提高双方的强度。
how-round = 攻方赢得每次交锋的概率，等于它在双方强度之和中所占的比例。
how-game-die = 游戏把守方的强度占比向下取整到 1/1024，并限制在 1 到 1023 之间。
how-forum-beside = 论坛的数值：{ $forum }。真实值：{ $truth }。

## duel

model-duel = 对决
model-duel-about = 两个单位逐次交锋直到一方阵亡，规则同《文明 III》。
label-firepower = 火力
help-firepower = 本单位赢得一次交锋时，对方损失的生命值。
output-win = 攻方获胜
output-loss = 守方获胜
output-round_chance = 每次交锋胜率
output-mean_attacker_hp_lost = 攻方损失
output-mean_defender_hp_lost = 守方损失
output-mean_rounds = 平均交锋次数
output-forum_mean = 论坛的均值
output-attacker_hp_lost = 攻方损失的生命值
output-defender_hp_lost = 守方损失的生命值
output-rounds = 交锋次数
axis-attacker_hp_lost = 损失的生命值
axis-defender_hp_lost = 损失的生命值
axis-rounds = 交锋次数
axis-hp-left = 留在战场一方的剩余生命值
view-rounds = 交锋次数
chart-endings = 战斗如何结束
ending-win = 攻方获胜
ending-loss = 守方获胜
column-attacker-hp = 攻方剩余生命
column-defender-hp = 守方剩余生命
column-orderings = 排列数
duel-sentence = 攻击力 { $attack }、生命值 { $attacker_hp } 的单位战胜防御力 { $defense }、生命值 { $defender_hp } 的单位，概率为 { $chance }。
duel-forum-range = 论坛只给出了双方生命值不超过 10、火力为 1 时的数值。
how-duel = 攻方必须在输掉 { $losses } 次交锋之前赢得 { $wins } 次。最后一次必定由它获胜，此前输掉的 z 次可以任意排列。
how-duel-forum = 论坛的“均值”是对各个获胜结局的概率求平均，而胜率应是它们的总和。

## retreat

model-retreat = 撤退
model-retreat-about = 快速单位只剩 1 点生命时有机会撤退的对决。
label-fast = 快速单位
help-fast = 哪个单位的移动力大于 1。只有面对慢速单位的快速单位才能撤退。
choice-attacker = 攻方
choice-defender = 守方
choice-both = 双方
choice-neither = 都不是
label-retreat_bonus = 撤退加成
help-retreat_bonus = 由经验等级决定的普通数值。它帮助本单位撤退，并阻碍对方撤退。
label-blocked = 无路可退
help-blocked = 快速单位位于城市或殖民地中，或没有可退往的地块。
output-retreat = 快速单位撤退
output-forum_estimate = 论坛的估计值
ending-attacker-retreats = 攻方撤退
ending-defender-retreats = 守方撤退
retreat-sentence = 攻击力 { $attack }、生命值 { $attacker_hp } 对防御力 { $defense }、生命值 { $defender_hp }：撤退概率为 { $retreat }，攻方获胜概率为 { $win }。
retreat-both-fast = 无法撤退：双方都是快速单位。
retreat-neither-fast = 无法撤退：双方都不是快速单位。
retreat-blocked = 无法撤退：快速单位无路可退。
retreat-started-on-one = 无法撤退：快速单位开战时只有 1 点生命。
retreat-other-on-one = 无法撤退：慢速单位只有 1 点生命，快速单位会继续战斗。
retreat-forum-range = 论坛只给出了仅一方为快速单位、双方生命值为 3 到 5 时的数值。
how-retreat-roll = 快速单位输掉一次交锋后只剩 1 点生命、而对方多于 1 点时，掷一次骰子尝试撤退。
how-retreat = 它在赢得 v 次交锋后迎来这次掷骰，胜负次序可以任意排列。
how-retreat-forum = 论坛的估计值是按生命值累加的经验公式，并不追踪每次交锋。

## bombard

model-bombard = 炮击
model-bombard-about = 火炮或飞机齐射，每命中一发造成 1 点伤害。
side-guns = 炮方
side-target = 目标
label-bombard = 炮击力
help-bombard = 每一发的强度。
label-rof = 射速
help-rof = 每门炮在一轮齐射中发射的次数。
label-guns = 炮数
help-guns = 开火的炮的数量。
label-lethal = 致命
help-lethal = 致命炮击可以击杀目标，否则目标至少保留 1 点生命。
output-any_hit = 至少命中一发
output-shot_chance = 单发命中率
output-kill = 目标阵亡
output-forum_variance = 论坛的方差
output-hits = 命中发数
axis-hits = 命中发数
view-hits = 命中
bombard-sentence = 以炮击力 { $bombard } 向防御力 { $defense }、生命值 { $hp } 的目标发射 { $shots } 发：至少命中一发的概率为 { $chance }，平均损失 { $lost }。
bombard-not-lethal = 炮击不致命
bombard-too-many-shots = 炮数 × 射速共 { $shots } 发，上限为 { $most }。请降低其中之一。
bombard-forum-range = 论坛只给出了不超过 10 发时的数值。
how-shot = 每一发的命中率，等于炮击力在双方强度之和中所占的比例。
how-hits = 各发相互独立，因此 { $shots } 发中命中 i 发的概率如下。
how-any-hit = 只要不是全部落空，就至少命中一发。
how-bombard-forum-mean = 论坛的“均值”是对各命中数的概率求平均，而真实均值是对命中数本身求平均。
how-bombard-forum-variance = 它的“方差”同样衡量的是概率的离散程度，而不是命中数的离散程度。

## kill

model-kill = 击杀
model-kill-about = 若干次攻击击杀怪物的概率，以及击杀所需的次数。
label-max_hit = 最大伤害
help-max_hit = 单次攻击的最大伤害。从最小伤害到此值的每个整数概率相同。
label-min_hit = 最小伤害
help-min_hit = 单次攻击的最小伤害。
label-hits = 攻击次数
help-hits = 攻击怪物的次数。
output-chance = 击杀概率
output-survive = 存活概率
output-mean_hits = 击杀所需次数
output-hits_50 = 50% 所需次数
output-hits_90 = 90% 所需次数
output-hits_99 = 99% 所需次数
output-total_damage = 总伤害（含溢出）
output-hits_to_kill = 在第几次攻击时击杀
axis-total_damage = 伤害
axis-hits_to_kill = 攻击次数
view-total_damage = 总伤害
view-hits_to_kill = 击杀次数
view-map = 次数 × 生命值
chart-kill-map = 不同攻击次数与生命值下的击杀概率
kill-sentence = { $hits } 次伤害为 { $damage } 的攻击，击杀生命值 { $hp } 的怪物的概率为 { $chance }。
kill-sequences = { $all } 种序列中有 { $kills } 种击杀
kill-no-damage = 攻击无法造成伤害
kill-min-above-max = { $least } 高于最大伤害 { $most }。请降低它，或提高最大伤害。
kill-too-many-totals = 这些攻击的总伤害有 { $totals } 种取值，上限为 { $most }。请减少次数或缩小伤害范围。
kill-hits-approximate = 战斗过长，击杀所需次数为近似值。
how-kill-roll = 每次攻击掷出范围内任一整数的概率相同。
how-kill-table = k 次攻击总伤害为 n 的概率 P(k, n)，由少一次攻击时的结果推出。
how-kill-chance = 总伤害达到怪物的生命值时，怪物死亡。
how-kill-count = 所有掷骰序列的概率相同，因此概率也可以通过计数得到。
pick-none = 它没有可选项，请直接填写一个值。
result-unknown = { $model } 模型没有名为“{ $name }”的结果。{ $remedy }
