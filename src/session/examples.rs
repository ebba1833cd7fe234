//! The example sessions that come with the program.

use super::Session;
use crate::text::Message;

/// A session of `saves/`, embedded so that an installed program has it.
#[derive(Debug, PartialEq)]
pub(crate) struct Example {
    pub name: &'static str,
    text: &'static str,
}

macro_rules! examples {
    ($($name:literal),*) => {
        &[$(Example {
            name: $name,
            text: include_str!(concat!("../../saves/", $name, ".ron")),
        }),*]
    };
}

/// The first is what a new user sees.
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

    pub(crate) fn session(&self) -> Session {
        Session::from_ron(self.text).expect("the examples are tested to open")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_is_as_a_save_would_write_it() {
        for example in EXAMPLES {
            let saved = example.session().to_ron();
            assert_eq!(
                saved,
                example.text.replace("\r\n", "\n"),
                "{}",
                example.title()
            );
        }
    }
}
