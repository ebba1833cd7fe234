//! The rules that come with the program, for a designer to start from.

use super::Rules;
use crate::text::{Language, Message};

/// The same game in each language.
#[derive(Debug, PartialEq)]
pub(crate) struct Starter {
    pub id: &'static str,
    english: &'static str,
    chinese: &'static str,
}

macro_rules! starter {
    ($id:literal) => {
        Starter {
            id: $id,
            english: include_str!(concat!("../../assets/starters/en/", $id, ".rules")),
            chinese: include_str!(concat!("../../assets/starters/zh-CN/", $id, ".rules")),
        }
    };
}

/// The least that has an answer.
pub(crate) static BLANK: Starter = starter!("blank");

pub(crate) static STARTERS: [Starter; 12] = [
    starter!("rpg_fight"),
    starter!("status_effects"),
    starter!("rotation"),
    starter!("type_chart"),
    starter!("party"),
    starter!("armies"),
    starter!("volley"),
    starter!("pity"),
    starter!("upgrade"),
    starter!("drop_table"),
    starter!("deck"),
    starter!("progression"),
];

impl Starter {
    pub(crate) fn title(&self) -> Message {
        Message::new(format!("starter-{}", self.id))
    }

    /// Its first comment.
    pub(crate) fn about(&self, language: Language) -> &'static str {
        let first_line = self.text(language).lines().next().unwrap_or_default();
        first_line.trim_start_matches(['#', ' '])
    }

    pub(crate) fn rules(&self, language: Language) -> Rules {
        let name = language.say(&Message::new(format!("starter-name-{}", self.id)));
        Rules::new(&name, self.text(language))
    }

    fn text(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.english,
            Language::Chinese => self.chinese,
        }
    }
}
