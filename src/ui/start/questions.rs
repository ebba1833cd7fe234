//! The questions that the start page offers, and what answers each.

use super::sketch::Sketch::{self, Bars, Curve, Matrix, Points, Tail};

pub(super) struct Group {
    pub title: &'static str,
    pub questions: &'static [Question],
}

/// Its words are `question-NAME` and `keywords-NAME` in the language files.
pub(super) struct Question {
    /// That of a built-in model, or of rules to start from.
    pub name: &'static str,
    pub sketch: Sketch,
}

const fn ask(name: &'static str, sketch: Sketch) -> Question {
    Question { name, sketch }
}

pub(super) static GROUPS: [Group; 4] = [
    Group {
        title: "start-fights",
        questions: &[
            ask("kill", Bars),
            ask("exchange", Bars),
            ask("duel", Bars),
            ask("battle", Curve),
            ask("retreat", Bars),
            ask("bombard", Tail),
            ask("antiair", Tail),
        ],
    },
    Group {
        title: "start-roster",
        questions: &[
            ask("matchups", Matrix),
            ask("equilibrium", Tail),
            ask("cost_curve", Points),
        ],
    },
    Group {
        title: "start-budgets",
        questions: &[
            ask("classes", Matrix),
            ask("skills", Tail),
            ask("elixir", Curve),
            ask("trade", Curve),
        ],
    },
    Group {
        title: "start-rules",
        questions: &[
            ask("rpg_fight", Bars),
            ask("status_effects", Bars),
            ask("rotation", Curve),
            ask("type_chart", Matrix),
            ask("party", Bars),
            ask("armies", Curve),
            ask("volley", Bars),
            ask("pity", Tail),
            ask("upgrade", Tail),
            ask("drop_table", Tail),
            ask("deck", Bars),
            ask("progression", Curve),
            ask("blank", Points),
        ],
    },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Model;
    use crate::rules::{BLANK, STARTERS};
    use crate::text::Message;

    #[test]
    fn every_model_and_starter_has_one_question_with_its_words() {
        let questions = GROUPS.iter().flat_map(|group| group.questions);
        let mut asked: Vec<&str> = questions.map(|question| question.name).collect();
        let mut offered: Vec<&str> = Model::all().map(Model::name).collect();
        offered.extend(STARTERS.iter().chain([&BLANK]).map(|starter| starter.id));
        asked.sort_unstable();
        offered.sort_unstable();
        assert_eq!(asked, offered);

        for name in asked {
            for id in [format!("question-{name}"), format!("keywords-{name}")] {
                assert!(Message::if_known(id).is_some(), "{name}");
            }
        }
    }
}
