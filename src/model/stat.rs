//! The headers by which a table may name each stat.

use crate::text::parse::narrow;
use crate::text::{Language, Message};

/// A stat that we know, and the other headers that mean it.
struct Stat {
    name: &'static str,
    /// Between spaces. The likelier ones come first, and win where a table has several.
    synonyms: &'static str,
}

impl Stat {
    const fn new(name: &'static str, synonyms: &'static str) -> Self {
        Self { name, synonyms }
    }
}

const STATS: &[Stat] = &[
    Stat::new(
        "name",
        "unit unitname class skill card 名称 名字 单位 兵种 职业 技能 卡牌 \
         displayname monster enemy hero character 单位名称 怪物名称 怪物 角色 英雄 姓名",
    ),
    Stat::new("id", "key 编号 序号"),
    Stat::new("attack", "atk att 攻击力 攻击 攻击值"),
    Stat::new("defense", "defence def 防御力 防御 防御值"),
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
    Stat::new("damage", "dmg 伤害 伤害值"),
    Stat::new(
        "interval",
        "attackinterval reloadtime 攻击间隔 attackcooldown attackperiod \
         swingtime hitspeed 间隔 攻击周期",
    ),
    Stat::new(
        "hit_chance",
        "accuracy hitrate chancetohit 命中概率 命中几率 命中",
    ),
    Stat::new(
        "crit_chance",
        "critrate criticalchance criticalrate criticalhitchance crit \
         暴击概率 暴击几率 暴击",
    ),
    Stat::new(
        "crit_multiplier",
        "critmult criticalmultiplier critdamage critdmg criticaldamage \
         暴击倍数 暴击伤害 暴伤 爆伤",
    ),
    Stat::new("delay", "延迟"),
    Stat::new("moves", "movement 移动力"),
    Stat::new("offset", "偏移"),
    Stat::new("weapon", "武器"),
    Stat::new("armor", "armour 护甲 护甲值"),
    Stat::new("kind", "type 类型"),
    Stat::new("seconds", "cooldown 秒 冷却"),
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

/// A header with one of these in brackets has its numbers in a unit that is not ours.
const OTHER_UNITS: [&str; 11] = [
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
const HOLDERS_OF_STATS: [&str; 11] = [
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

/// The headers of a table, ready to be searched.
pub(crate) struct Headers(Vec<Header>);

struct Header {
    bare: String,
    /// Whether it has only letters, digits and what joins words. `HP` is likelier than `HP%`.
    is_plain: bool,
    /// For a header such as `stats.hp`, its two parts, both bare.
    nested: Option<Nested>,
}

struct Nested {
    holder: String,
    key: String,
}

/// The column of a stat.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub column: usize,
    /// Only the end of its header names the stat, and `bonus.attack` may be something else.
    pub is_doubtful: bool,
}

impl Headers {
    pub(crate) fn new(headers: &[String]) -> Self {
        Self(headers.iter().map(|header| Header::new(header)).collect())
    }

    /// The column that best names the stat, or else one of the other `titles` that it is shown with.
    pub(crate) fn find(&self, stat: &str, titles: &[Message]) -> Option<Found> {
        let Self(headers) = self;
        let spellings = || spellings(stat).chain(titles.iter().cloned().flat_map(in_each_language));

        for spelling in spellings() {
            let is_named = |header: &Header| header.bare == spelling;
            let plain = headers
                .iter()
                .position(|header| is_named(header) && header.is_plain);
            if let Some(column) = plain.or_else(|| headers.iter().position(is_named)) {
                let is_doubtful = false;
                return Some(Found {
                    column,
                    is_doubtful,
                });
            }
        }
        let has_nested = headers.iter().any(|header| header.nested.is_some());
        has_nested.then(|| spellings().find_map(|spelling| self.find_nested(&spelling)))?
    }

    /// The one column whose last key is spelt so. Of several, only a holder of stats is believed.
    fn find_nested(&self, spelling: &str) -> Option<Found> {
        let Self(headers) = self;
        let mut found = Vec::new();
        for (column, header) in headers.iter().enumerate() {
            if let Some(Nested { holder, key }) = &header.nested
                && key == spelling
            {
                let is_doubtful = !HOLDERS_OF_STATS.contains(&holder.as_str());
                found.push(Found {
                    column,
                    is_doubtful,
                });
            }
        }
        match found[..] {
            [only] => Some(only),
            _ => found.into_iter().find(|found| !found.is_doubtful),
        }
    }
}

impl Header {
    fn new(header: &str) -> Self {
        let header = narrow(header);
        let aside = header.split_once(['(', '[']).map(|(_, aside)| bare(aside));
        if aside.is_some_and(|aside| OTHER_UNITS.contains(&aside.as_str())) {
            return Self {
                bare: String::new(),
                is_plain: false,
                nested: None,
            };
        }

        let nested = header.rsplit_once('.').map(|(holder, key)| Nested {
            holder: bare(holder),
            key: bare(key),
        });
        Self {
            bare: bare(&header),
            is_plain: header
                .chars()
                .all(|sign| sign.is_alphanumeric() || " _-".contains(sign)),
            nested,
        }
    }
}

/// The letters and digits before any bracket, in lower case: "Hit points (max)" is "hitpoints".
fn bare(header: &str) -> String {
    narrow(header)
        .chars()
        .take_while(|character| !matches!(character, '(' | '['))
        .filter(|character| character.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// What the window calls a stat.
pub(crate) fn label(stat: &str) -> Message {
    Message::if_known(format!("label-{stat}")).unwrap_or_else(|| stat.into())
}

/// The stat's own name, its synonyms and its labels, all bare.
fn spellings(stat: &str) -> impl Iterator<Item = String> {
    let known = STATS.iter().find(|known| known.name == stat);
    let synonyms = known.map_or("", |known| known.synonyms).split_whitespace();
    let labels = std::iter::once_with(|| label(stat)).flat_map(in_each_language);
    let own = std::iter::once(stat).chain(synonyms).map(bare);
    own.chain(labels).filter(|spelling| !spelling.is_empty())
}

fn in_each_language(title: Message) -> impl Iterator<Item = String> {
    let spellings = Language::ALL
        .into_iter()
        .map(move |language| bare(&language.say(&title)));
    spellings.filter(|spelling| !spelling.is_empty())
}

/// The stat that a header names, or else the header itself.
pub(crate) fn name_or_header(header: &str) -> String {
    let bare = bare(header);
    let mut names = STATS.iter().map(|stat| stat.name);
    let named = names.find(|name| spellings(name).any(|spelling| spelling == bare));
    named.unwrap_or(header).to_owned()
}

/// The index of the header that best names the stat.
pub(crate) fn column_of(stat: &str, headers: &[String]) -> Option<usize> {
    Some(Headers::new(headers).find(stat, &[])?.column)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headers_match_in_any_case_and_common_spellings() {
        let headers = [
            "Unit",
            "attack_bonus",
            "ATK",
            "Defence",
            "Hit Points (max)",
            "射速",
        ]
        .map(String::from);
        let columns = ["name", "attack", "defense", "hp", "rof", "bombard"]
            .map(|stat| column_of(stat, &headers));
        assert_eq!(columns, [Some(0), Some(2), Some(3), Some(4), Some(5), None]);
    }

    #[test]
    fn a_near_miss_is_not_taken() {
        let column = |stat, headers: &[&str]| {
            let headers: Vec<String> = headers.iter().map(|header| (*header).to_owned()).collect();
            column_of(stat, &headers)
        };
        assert_eq!(column("damage", &["attack", "攻击力"]), None);
        assert_eq!(
            column("interval", &["Attack speed", "攻击间隔（毫秒）"]),
            None
        );
        assert_eq!(column("attack", &["ATK%", "ATK"]), Some(1));
        assert_eq!(column("hp", &["growth.hp", "stats.hp"]), Some(1));
        assert_eq!(column("hp", &["growth.hp", "drain.hp"]), None);
    }

    #[test]
    fn no_header_names_two_stats() {
        for Stat { name, .. } in STATS {
            for spelling in spellings(name) {
                assert_eq!(name_or_header(&spelling), *name);
            }
        }
    }
}
