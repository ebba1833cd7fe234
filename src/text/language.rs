//! The languages, and how a message is put into one. The texts are Fluent files in `assets/texts`.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use super::message::{Body, Message};
use super::number;

/// A language that Oddsmith speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Language {
    /// English.
    English,
    /// Simplified Chinese.
    Chinese,
}

/// All the files of one language's folder, as one string.
macro_rules! language_files {
    ($folder:literal) => {
        language_files!(
            $folder: "common", "models", "rules", "columns", "files", "formulas", "balance",
            "sheet", "editor", "window", "charts", "board", "start", "cli"
        )
    };
    ($folder:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../../assets/texts/", $folder, "/", $file, ".ftl"))),*)
    };
}

type Bundle = FluentBundle<FluentResource>;

impl Language {
    pub(crate) const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The language of the operating system, or English where we lack it.
    pub(crate) fn of_system() -> Self {
        sys_locale::get_locale()
            .and_then(|tag| Self::from_tag(&tag))
            .unwrap_or(Self::English)
    }

    /// The language of a tag such as `zh_TW` or `en-GB`. Only its first two letters count.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.to_lowercase();
        Self::ALL
            .into_iter()
            .find(|language| tag.starts_with(&language.tag()[..2]))
    }

    /// Its standard (BCP 47) tag.
    pub(crate) fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::English => language_files!("en"),
            Self::Chinese => language_files!("zh-CN"),
        }
    }

    fn bundle(self) -> &'static Bundle {
        static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| Language::English.load());
        static CHINESE: LazyLock<Bundle> = LazyLock::new(|| Language::Chinese.load());
        match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        }
    }

    fn load(self) -> Bundle {
        let resource = FluentResource::try_new(self.source().to_owned())
            .expect("the language files are valid");
        let locales = self.tag().parse().into_iter().collect();

        let mut bundle = Bundle::new_concurrent(locales);
        // Direction marks would end up in the clipboard and in terminals.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(count) => Some(number::readable(count.value)),
            _ => None,
        }));
        bundle
            .add_resource(resource)
            .expect("no text is defined twice");
        bundle
    }

    /// Whether it has a text of this id.
    pub(super) fn has(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// The message in this language.
    pub fn say(self, message: &Message) -> String {
        match message.body() {
            Body::Verbatim(text) => text.clone(),
            Body::Count(count) => number::readable(*count as f64),
            Body::Text { id, arguments } => self.fill_in(id, arguments),
        }
    }

    /// The text `id`, which takes no arguments.
    pub(crate) fn text(self, id: &'static str) -> String {
        self.say(&Message::new(id))
    }

    /// The text `id` with its arguments. A missing text or argument panics in a debug build.
    fn fill_in(self, id: &str, arguments: &[(&'static str, Message)]) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|text| text.value()) else {
            debug_assert!(false, "no text for {id}");
            return id.to_owned();
        };

        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument.body() {
                // A count stays a number, so that the text can choose singular or plural.
                Body::Count(count) => values.set(*name, *count),
                _ => values.set(*name, self.say(argument)),
            }
        }

        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::fs;
    use std::path::Path;

    use super::*;

    /// Each text's id, with the arguments that it uses.
    fn texts(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut texts = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in language.source().lines() {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            // Any other line continues the text above it.
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
            }
            let arguments = texts.entry(id).or_default();
            arguments.extend(pieces_between(line, "{ $", ' '));
        }
        texts
    }

    /// What follows each `opening` in the text, up to the next `closing`.
    fn pieces_between<'a>(text: &'a str, opening: &str, closing: char) -> Vec<&'a str> {
        text.split(opening)
            .skip(1)
            .filter_map(|rest| rest.split(closing).next())
            .collect()
    }

    /// The text of every file in the folder and under it.
    fn read_all(folder: &Path) -> String {
        let mut text = String::new();
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            if path.is_dir() {
                text += &read_all(&path);
            } else {
                text += &fs::read_to_string(&path).unwrap();
            }
        }
        text
    }

    #[test]
    fn both_languages_have_the_same_texts_and_arguments() {
        let english = texts(Language::English);
        let chinese = texts(Language::Chinese);
        for id in english.keys().chain(chinese.keys()) {
            // Large counts come scaled both ways, and each language takes its own.
            let may_differ = id.starts_with("count-");
            assert!(may_differ || english.get(id) == chinese.get(id), "{id}");
            assert!(Language::Chinese.has(id), "{id}");
        }
    }

    #[test]
    fn every_text_named_in_the_source_exists() {
        let source = read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        // Without white space, a call is found however it is broken over lines.
        let source: String = source.split_whitespace().collect();

        let mut missing = BTreeSet::new();
        for call in ["msg!(\"", ".text(\""] {
            for id in pieces_between(&source, call, '"') {
                // Other methods are called `text` too, so only a string with a hyphen counts.
                if id.contains('-') && !Language::English.has(id) {
                    missing.insert(id);
                }
            }
        }
        assert!(missing.is_empty(), "{missing:?}");
    }
}
