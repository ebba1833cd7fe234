//! The example sessions that come with the program.

use super::Session;
use crate::text::{Language, Message};

/// A session of `saves/`, embedded so that an installed program has it. It is the same game in each
/// language.
#[derive(Debug, PartialEq)]
pub(crate) struct Example {
    pub name: &'static str,
    english: &'static str,
    chinese: &'static str,
}

macro_rules! examples {
    ($($name:literal),*) => {
        &[$(Example {
            name: $name,
            english: include_str!(concat!("../../saves/", $name, ".ron")),
            chinese: include_str!(concat!("../../saves/zh-CN/", $name, ".ron")),
        }),*]
    };
}

pub(crate) static EXAMPLES: &[Example] = examples!(
    "civilization3",
    "boss_fight",
    "siege",
    "tabletop",
    "classes_and_skills",
    "cards",
    "dungeon"
);

impl Example {
    pub(crate) fn title(&self) -> Message {
        Message::new(format!("example-{}", self.name))
    }

    pub(crate) fn session(&self, language: Language) -> Session {
        Session::from_ron(self.text(language)).expect("the examples are tested to open")
    }

    fn text(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_is_as_a_save_would_write_it() {
        for example in EXAMPLES {
            for language in Language::ALL {
                let saved = example.session(language).to_ron();
                let text = example.text(language).replace("\r\n", "\n");
                assert_eq!(saved, text, "{}", example.title());
            }
        }
    }

    #[test]
    fn each_example_has_the_same_answers_in_both_languages() {
        let headlines = |session: &Session| -> Vec<Option<f64>> {
            let answers = crate::evaluate(session).into_iter();
            let headline = |(_, answer): (_, Result<crate::Answer, Message>)| {
                let answer = answer.unwrap();
                answer.result(&answer.inputs.model.headline().name)
            };
            answers.map(headline).collect()
        };
        for example in EXAMPLES {
            let [english, chinese] = Language::ALL.map(|language| example.session(language));
            assert_eq!(
                headlines(&english),
                headlines(&chinese),
                "{}",
                example.title()
            );
        }
    }
}
