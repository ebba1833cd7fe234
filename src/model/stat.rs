//! Finding a stat among the headers of a table.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::NAME;
use super::synonyms::{DOUBTFUL, HARMLESS_ASIDES, HOLDERS_OF_STATS, OTHER_UNITS, STATS};
use crate::text::parse::narrow;
use crate::text::{Language, Message};

/// The headers of a table, ready to be searched.
pub(crate) struct Headers(Vec<Header>);

struct Header {
    bare: String,
    /// Whether it has only letters, digits and what joins words. `HP` is likelier than `HP%`.
    is_plain: bool,
    /// What it has in brackets, bare.
    aside: String,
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
    /// Its header may mean something else, as `bonus.attack` and `Attack (ranged)` may.
    pub is_doubtful: bool,
}

impl Headers {
    pub(crate) fn new(headers: &[String]) -> Self {
        Self(headers.iter().map(|header| Header::new(header)).collect())
    }

    /// The column that best names the stat, or else one of the other `titles` that it is shown
    /// with.
    pub(crate) fn find(&self, stat: &str, titles: &[Message]) -> Option<Found> {
        let Self(headers) = self;
        let spellings = || {
            let of_titles = titles.iter().cloned().flat_map(in_each_language);
            let of_known_stat = known_stat_called(stat).into_iter().flat_map(spellings);
            spellings(stat).chain(of_titles).chain(of_known_stat)
        };

        for spelling in spellings() {
            let is_named = |header: &Header| header.bare == spelling;
            let plain = headers
                .iter()
                .position(|header| is_named(header) && header.is_plain);
            if let Some(column) = plain.or_else(|| headers.iter().position(is_named)) {
                let aside = &headers[column].aside;
                let is_harmless = HARMLESS_ASIDES.contains(&aside.as_str())
                    || spellings().any(|known| known == *aside);
                return Some(Found {
                    column,
                    is_doubtful: !is_harmless,
                });
            }
        }
        let has_nested = headers.iter().any(|header| header.nested.is_some());
        if has_nested
            && let Some(found) = spellings().find_map(|spelling| self.find_nested(&spelling))
        {
            return Some(found);
        }

        let doubtful = DOUBTFUL.iter().find(|known| known.name == stat)?;
        let column_of = |synonym| headers.iter().position(|header| header.bare == synonym);
        let column = doubtful.synonyms.split_whitespace().find_map(column_of)?;
        Some(Found {
            column,
            is_doubtful: true,
        })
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
        let aside = header
            .split_once(['(', '['])
            .map_or_else(String::new, |(_, aside)| bare(aside));
        if OTHER_UNITS.contains(&aside.as_str()) {
            return Self {
                bare: String::new(),
                is_plain: false,
                aside,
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
            aside,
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

/// The stat that a designer's own word for one means, as `生命` and `health` mean `hp`.
fn known_stat_called(word: &str) -> Option<&'static str> {
    static BY_SPELLING: LazyLock<HashMap<String, &'static str>> = LazyLock::new(|| {
        // An input called `skill` or `key` is no unit's name or id.
        let names = STATS.iter().map(|stat| stat.name);
        let stats = names.filter(|name| ![NAME, "id"].contains(name));
        let pairs = stats.flat_map(|name| spellings(name).map(move |spelling| (spelling, name)));
        pairs.collect()
    });

    let is_built_in = Message::if_known(format!("label-{word}")).is_some();
    let known = *BY_SPELLING.get(&bare(word))?;
    (known != word && !is_built_in).then_some(known)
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
    fn a_stat_in_the_designers_own_word_has_the_same_synonyms() {
        let headers = ["名称", "HP", "基础攻击", "攻击力", "Defense", "def"].map(String::from);
        let columns = ["生命", "health", "攻击", "atk", "防御", "def", "skill"]
            .map(|stat| column_of(stat, &headers));
        assert_eq!(
            columns,
            [Some(1), Some(1), Some(3), Some(3), Some(4), Some(5), None]
        );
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
        for name in STATS.iter().map(|stat| stat.name) {
            for spelling in spellings(name) {
                assert_eq!(name_or_header(&spelling), name);
            }
        }
    }
}
