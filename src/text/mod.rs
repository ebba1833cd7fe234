//! Messages and their translation; how numbers are read and worded.

mod language;
mod message;
pub(crate) mod number;
pub(crate) mod parse;

pub use language::Language;
pub use message::Message;
pub(crate) use message::msg;

/// The candidate nearest in spelling to `typed`, if any is near enough to be a typo.
pub(crate) fn nearest<'a>(
    typed: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let scored = candidates
        .into_iter()
        .map(|name| (strsim::jaro(&typed, &name.to_lowercase()), name));
    scored
        .filter(|(score, _)| *score > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// What to type in place of an unknown name: the likely one, or else all of them.
pub(crate) fn remedy<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Message {
    const MOST_LISTED: usize = 30;
    let candidates: Vec<&str> = candidates.into_iter().collect();
    match nearest(typed, candidates.iter().copied()) {
        Some(name) => msg!("did-you-mean", name = name),
        None if candidates.is_empty() => msg!("there-are-none"),
        None => msg!(
            "choose-from",
            names = candidates[..candidates.len().min(MOST_LISTED)].join(", ")
        ),
    }
}

/// Whether two names that a user typed are the same but for letter case and surrounding spaces.
pub(crate) fn same_name(a: &str, b: &str) -> bool {
    a.trim()
        .chars()
        .flat_map(char::to_lowercase)
        .eq(b.trim().chars().flat_map(char::to_lowercase))
}

/// `wanted`, or else `wanted 2`, `wanted 3`… whichever is first to be free.
pub(crate) fn unused_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let numbered = (2u32..).map(|number| format!("{wanted} {number}"));
    std::iter::once(wanted.to_owned())
        .chain(numbered)
        .find(|name| !is_taken(name))
        .unwrap_or_default()
}
