//! Compares the names that a user types, and suggests others.

use super::{Message, msg};

/// Whether two names that a user typed are the same but for letter case and surrounding spaces.
pub(crate) fn same_name(one: &str, other: &str) -> bool {
    if one.is_ascii() && other.is_ascii() {
        return one.trim().eq_ignore_ascii_case(other.trim());
    }
    lowercase_letters(one).eq(lowercase_letters(other))
}

/// A key that two names share just if they are the same name.
pub(crate) fn name_key(name: &str) -> String {
    lowercase_letters(name).collect()
}

/// Whether the text has each of the words that are sought, in any letter case.
pub(crate) fn has_words(text: &str, sought: &str) -> bool {
    let text = text.to_lowercase();
    sought
        .to_lowercase()
        .split_whitespace()
        .all(|word| text.contains(word))
}

fn lowercase_letters(name: &str) -> impl Iterator<Item = char> {
    name.trim().chars().flat_map(char::to_lowercase)
}

/// The candidate nearest in spelling to `typed`, if any is near enough to be a typo.
///
/// Of several that are equally near, it is the last.
pub(crate) fn nearest<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    /// A typo scores above this on Jaro's scale, which runs from 0 to 1 for the same word.
    const TYPO_SIMILARITY: f64 = 0.8;

    let typed = typed.to_lowercase();
    let mut nearest = None;
    let mut best_similarity = 0.0;
    for candidate in candidates {
        let similarity = strsim::jaro(&typed, &candidate.to_lowercase());
        if similarity > TYPO_SIMILARITY && similarity >= best_similarity {
            nearest = Some(candidate);
            best_similarity = similarity;
        }
    }
    nearest
}

/// What to type in place of an unknown name: the likely one, or else a list to choose from.
pub(crate) fn remedy<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Message {
    const MOST_LISTED: usize = 30;

    let mut candidates: Vec<&str> = candidates.into_iter().collect();
    if candidates.is_empty() {
        return msg!("there-are-none");
    }
    if let Some(name) = nearest(typed, candidates.iter().copied()) {
        return msg!("did-you-mean", name = name);
    }
    candidates.truncate(MOST_LISTED);
    msg!("choose-from", names = candidates.join(", "))
}

/// `wanted`, or else `wanted 2`, `wanted 3`… whichever is first to be free.
pub(crate) fn unused_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut name = wanted.to_owned();
    let mut number: u32 = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{wanted} {number}");
    }
    name
}
