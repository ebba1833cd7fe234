//! The names that people give to a row of totals.

/// Between spaces.
const WORDS: &str = "total totals subtotal sum average avg mean summe gesamt итого всего 합계 \
                     合计 合計 总计 總計 小计 总和 汇总 平均 平均值 均值";

/// Whether a row of this name is likely to sum up the rows above it.
pub(crate) fn is_named_total(name: &str) -> bool {
    let name = name.trim().trim_end_matches([':', '：']).to_lowercase();
    let name = name.strip_prefix("grand ").unwrap_or(&name);
    WORDS.split_whitespace().any(|word| word == name)
}

/// Whether the name may be that of totals, as `Total attack` and `总攻击` are. So may a unit's.
pub(crate) fn mentions_total(name: &str) -> bool {
    let name = name.to_lowercase();
    let has_word = |word: &str| {
        if word.is_ascii() {
            name.split(|sign: char| !sign.is_alphabetic())
                .any(|own| own == word)
        } else {
            name.contains(word)
        }
    };
    name.starts_with('总') || WORDS.split_whitespace().any(has_word)
}
