//! The ways in which people head the columns of a unit table.

use crate::text::parse::narrow;

/// Each stat, then its other spellings, the likelier first.
const SPELLINGS: &[&[&str]] = &[
    &[
        "name", "unit", "unitname", "class", "skill", "card", "名称", "名字", "单位", "兵种",
        "职业", "技能", "卡牌",
    ],
    &["id", "key", "编号", "序号"],
    &["attack", "atk", "att", "攻击力", "攻击"],
    &["defense", "defence", "def", "防御力", "防御"],
    &[
        "hp",
        "hitpoints",
        "health",
        "maxhp",
        "life",
        "生命值",
        "生命",
        "血量",
    ],
    &["bombard", "bombardment", "炮击力", "炮击"],
    &["rof", "rateoffire", "射速"],
    &["firepower", "fp", "火力"],
    &["cost", "price", "elixir", "费用", "造价", "圣水"],
    &["count", "units", "数量"],
    &["dps", "damagepersecond", "每秒伤害"],
    &["damage", "dmg", "伤害"],
    &["interval", "attackinterval", "reloadtime", "攻击间隔"],
    &["moves", "movement", "移动力"],
    &["offset", "偏移"],
    &["weapon", "武器"],
    &["armor", "armour", "护甲"],
    &["kind", "type", "类型"],
    &["seconds", "cooldown", "秒", "冷却"],
    &["power", "战力"],
    &["tags", "tag", "标签"],
    &["retreat_bonus", "retreat", "撤退加成"],
    &["max_hit", "maxdamage", "最大伤害"],
    &["min_hit", "mindamage", "最小伤害"],
];

/// Letters and digits only, in lower case, and without a unit in brackets: "Hit points (max)" is "hitpoints".
fn bare(header: &str) -> String {
    narrow(header)
        .chars()
        .take_while(|c| !"([".contains(*c))
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// The stat that a header names, if it is one that we know.
pub(crate) fn known(header: &str) -> Option<&'static str> {
    let is_named = |spellings: &&&[&str]| {
        spellings
            .iter()
            .any(|spelling| bare(spelling) == bare(header))
    };
    SPELLINGS
        .iter()
        .find(is_named)
        .map(|spellings| spellings[0])
}

/// The stat that a header names, or else the header itself.
pub(crate) fn named_by(header: &str) -> String {
    known(header).unwrap_or(header).to_owned()
}

/// The index of the header that best names the stat.
pub(crate) fn column_of(stat: &str, headers: &[String]) -> Option<usize> {
    let headers: Vec<String> = headers.iter().map(|header| bare(header)).collect();
    let others = SPELLINGS
        .iter()
        .find(|spellings| spellings[0] == stat)
        .map_or(&[][..], |spellings| &spellings[1..]);
    std::iter::once(&stat)
        .chain(others)
        .map(|spelling| bare(spelling))
        .find_map(|spelling| headers.iter().position(|header| *header == spelling))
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
