//! The words by which designers head the columns of their stats.

/// A stat that we know, and the other headers that mean it.
pub(super) struct Stat {
    pub name: &'static str,
    /// Between spaces. The likelier ones come first, and win where a table has several.
    pub synonyms: &'static str,
}

impl Stat {
    const fn new(name: &'static str, synonyms: &'static str) -> Self {
        Self { name, synonyms }
    }
}

pub(super) const STATS: &[Stat] = &[
    Stat::new(
        "name",
        "unit unitname class skill card 名称 名字 单位 兵种 职业 技能 卡牌 \
         displayname monster enemy hero character 单位名称 怪物名称 怪物 角色 英雄 姓名 名稱 名前 \
         skillname 技能名称 技能名",
    ),
    Stat::new("id", "key 编号 序号"),
    Stat::new("attack", "atk att 攻击力 攻击 攻击值 攻擊力 攻撃力"),
    Stat::new("defense", "defence def 防御力 防御 防御值 防禦力"),
    Stat::new(
        "hp",
        "hitpoints health maxhp life 生命值 生命 血量 maxhealth mhp 最大生命值 最大生命 \
         生命上限 气血",
    ),
    Stat::new("bombard", "bombardment 炮击力 炮击"),
    Stat::new("rof", "rateoffire 射速"),
    Stat::new("firepower", "fp 火力"),
    Stat::new("cost", "price elixir 费用 造价 圣水 价格 花费"),
    Stat::new("count", "units 数量 quantity qty 个数"),
    Stat::new("dps", "damagepersecond 每秒伤害 秒伤"),
    Stat::new("damage", "dmg 伤害 伤害值 傷害"),
    Stat::new(
        "interval",
        "attackinterval reloadtime 攻击间隔 attackcooldown attackperiod \
         swingtime 间隔 攻击周期",
    ),
    Stat::new("hit_chance", "hitrate chancetohit 命中概率 命中几率"),
    Stat::new(
        "crit_chance",
        "critrate criticalchance criticalrate criticalhitchance 暴击概率 暴击几率 暴擊率",
    ),
    Stat::new("crit_multiplier", "critmult criticalmultiplier 暴击倍数"),
    Stat::new("delay", "延迟"),
    Stat::new("moves", "movement 移动力"),
    Stat::new("offset", "偏移"),
    Stat::new("weapon", "武器"),
    Stat::new("armor", "armour 护甲 护甲值 護甲"),
    Stat::new("kind", "type 类型 skilltype 技能类型"),
    Stat::new("seconds", "cooldown 秒 冷却 秒数 冷却时间 cd"),
    Stat::new("targets", "目标数 目标数量"),
    Stat::new("class_dps", "职业dps 职业秒伤"),
    Stat::new("weapon_dps", "武器dps 武器秒伤"),
    Stat::new("power", "战力 战斗力"),
    Stat::new("tags", "tag 标签"),
    Stat::new("retreat_bonus", "retreat 撤退加成"),
    Stat::new("max_hit", "maxdamage 最大伤害"),
    Stat::new("min_hit", "mindamage 最小伤害"),
    Stat::new("attacker", "attackertag 攻方 攻击方"),
    Stat::new("defender", "defendertag 守方 防守方"),
    Stat::new("add", "plus 增加"),
    Stat::new("multiply", "multiplier factor 倍数"),
];

/// Headers that often mean a stat, but in some games a rating or a bonus.
pub(super) const DOUBTFUL: &[Stat] = &[
    Stat::new("hit_chance", "accuracy 命中"),
    Stat::new("crit_chance", "crit 暴击"),
    Stat::new(
        "crit_multiplier",
        "critdamage critdmg criticaldamage 暴击伤害 暴伤 爆伤",
    ),
    Stat::new("interval", "hitspeed"),
];

/// In brackets after a header, these change nothing. Anything else there may.
pub(super) const HARMLESS_ASIDES: [&str; 9] = [
    "", "max", "base", "s", "sec", "seconds", "秒", "最大", "基础",
];

/// A header with one of these in brackets has its numbers in a unit that is not ours.
pub(super) const OTHER_UNITS: [&str; 11] = [
    "ms",
    "毫秒",
    "frame",
    "frames",
    "帧",
    "tick",
    "ticks",
    "k",
    "万",
    "万分比",
    "千分比",
];

/// The keys under which JSON holds a unit's own stats, as in `stats.hp`.
pub(super) const HOLDERS_OF_STATS: [&str; 11] = [
    "stats",
    "stat",
    "basestats",
    "base",
    "attributes",
    "attrs",
    "properties",
    "props",
    "params",
    "属性",
    "基础属性",
];
