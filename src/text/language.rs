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

macro_rules! language_files {
    ($folder:literal) => {
        language_files!($folder: "common", "models", "files", "formulas", "balance", "sheet", "window", "cli")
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

    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|language| tag.to_lowercase().starts_with(&language.tag()[..2]))
    }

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
        let mut bundle = Bundle::new_concurrent(self.tag().parse().into_iter().collect());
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

    pub(super) fn has(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    /// The message in this language.
    pub fn say(self, message: &Message) -> String {
        let (id, arguments) = match &message.0 {
            Body::Verbatim(text) => return text.clone(),
            Body::Count(count) => return number::readable(*count as f64),
            Body::Text { id, arguments } => (id, arguments),
        };
        let Some(pattern) = self.bundle().get_message(id).and_then(|text| text.value()) else {
            debug_assert!(false, "no text for {id}");
            return id.to_string();
        };
        let mut values = FluentArgs::new();
        for (name, argument) in arguments {
            match argument.0 {
                Body::Count(count) => values.set(*name, count),
                _ => values.set(*name, self.say(argument)),
            }
        }
        let mut faults = Vec::new();
        let text = self
            .bundle()
            .format_pattern(pattern, Some(&values), &mut faults)
            .into_owned();
        debug_assert!(faults.is_empty(), "{id}: {faults:?}");
        text
    }

    /// The text `id`, which takes no arguments.
    pub(crate) fn text(self, id: &'static str) -> String {
        self.say(&Message::new(id))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    /// Each text's id, with the arguments that it uses.
    fn texts(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut texts = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in language
            .source()
            .lines()
            .filter(|line| !line.starts_with('#') && !line.is_empty())
        {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
            }
            let arguments = line
                .split("{ $")
                .skip(1)
                .filter_map(|rest| rest.split(' ').next());
            texts.entry(id).or_default().extend(arguments);
        }
        texts
    }

    fn sources(folder: &Path) -> String {
        let read = |path: &Path| {
            if path.is_dir() {
                sources(path)
            } else {
                std::fs::read_to_string(path).unwrap()
            }
        };
        std::fs::read_dir(folder)
            .unwrap()
            .map(|entry| read(&entry.unwrap().path()))
            .collect()
    }

    #[test]
    fn both_languages_have_the_same_texts_and_arguments() {
        let (english, chinese) = (texts(Language::English), texts(Language::Chinese));
        for id in english.keys().chain(chinese.keys()) {
            // Large counts come scaled both ways, and each language takes its own.
            assert!(
                english.get(id) == chinese.get(id) || id.starts_with("count-"),
                "{id}"
            );
            assert!(Language::Chinese.has(id), "{id}");
        }
    }

    #[test]
    fn every_text_named_in_the_source_exists() {
        let source: String = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
            .split_whitespace()
            .collect();
        let named = ["msg!(\"", ".text(\""]
            .into_iter()
            .flat_map(|call| source.split(call).skip(1));
        let ids = named
            .filter_map(|rest| rest.split('"').next())
            .filter(|id| id.contains('-'));
        let missing: BTreeSet<_> = ids.filter(|id| !Language::English.has(id)).collect();
        assert!(missing.is_empty(), "{missing:?}");
    }
}
