//! The headers by which a table may name each stat.

use crate::text::parse::narrow;

/// A stat that we know, and the other headers that mean it.
struct Stat {
    name: &'static str,
    /// The likelier ones come first, and win where a table has several.
    synonyms: &'static [&'static str],
}

impl Stat {
    const fn new(name: &'static str, synonyms: &'static [&'static str]) -> Self {
        Self { name, synonyms }
    }
}

const STATS: &[Stat] = &[
    Stat::new(
        "name",
        &[
            "unit", "unitname", "class", "skill", "card", "名称", "名字", "单位", "兵种", "职业",
            "技能", "卡牌",
        ],
    ),
    Stat::new("id", &["key", "编号", "序号"]),
    Stat::new("attack", &["atk", "att", "攻击力", "攻击"]),
    Stat::new("defense", &["defence", "def", "防御力", "防御"]),
    Stat::new(
        "hp",
        &[
            "hitpoints",
            "health",
            "maxhp",
            "life",
            "生命值",
            "生命",
            "血量",
        ],
    ),
    Stat::new("bombard", &["bombardment", "炮击力", "炮击"]),
    Stat::new("rof", &["rateoffire", "射速"]),
    Stat::new("firepower", &["fp", "火力"]),
    Stat::new("cost", &["price", "elixir", "费用", "造价", "圣水"]),
    Stat::new("count", &["units", "数量"]),
    Stat::new("dps", &["damagepersecond", "每秒伤害"]),
    Stat::new("damage", &["dmg", "伤害"]),
    Stat::new("interval", &["attackinterval", "reloadtime", "攻击间隔"]),
    Stat::new("moves", &["movement", "移动力"]),
    Stat::new("offset", &["偏移"]),
    Stat::new("weapon", &["武器"]),
    Stat::new("armor", &["armour", "护甲"]),
    Stat::new("kind", &["type", "类型"]),
    Stat::new("seconds", &["cooldown", "秒", "冷却"]),
    Stat::new("power", &["战力"]),
    Stat::new("tags", &["tag", "标签"]),
    Stat::new("retreat_bonus", &["retreat", "撤退加成"]),
    Stat::new("max_hit", &["maxdamage", "最大伤害"]),
    Stat::new("min_hit", &["mindamage", "最小伤害"]),
];

/// The letters and digits before any bracket, in lower case: "Hit points (max)" is "hitpoints".
fn bare(header: &str) -> String {
    narrow(header)
        .chars()
        .take_while(|character| !matches!(character, '(' | '['))
        .filter(|character| character.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// The stat's own name and then its synonyms, all bare.
fn spellings(stat: &str) -> impl Iterator<Item = String> {
    let known = STATS.iter().find(|known| known.name == stat);
    let synonyms = known.map(|known| known.synonyms).unwrap_or_default();
    std::iter::once(stat)
        .chain(synonyms.iter().copied())
        .map(bare)
}

/// The stat that a header names, if it is one that we know.
pub(crate) fn named_by(header: &str) -> Option<&'static str> {
    let header = bare(header);
    let mut names = STATS.iter().map(|stat| stat.name);
    names.find(|name| spellings(name).any(|spelling| spelling == header))
}

/// The stat that a header names, or else the header itself.
pub(crate) fn name_or_header(header: &str) -> String {
    named_by(header).unwrap_or(header).to_owned()
}

/// The index of the header that best names the stat.
pub(crate) fn column_of(stat: &str, headers: &[String]) -> Option<usize> {
    let headers: Vec<String> = headers.iter().map(|header| bare(header)).collect();
    spellings(stat).find_map(|spelling| headers.iter().position(|header| *header == spelling))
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
}
