//! The state of the rules editor.

use crate::analysis::live::RulesFocus;
use crate::rules::writing::Draft;
use crate::text::Message;

/// There is one editor, whichever rules it holds.
pub(in crate::ui) fn editor_id() -> egui::Id {
    egui::Id::unique("rules editor")
}

#[derive(Default)]
pub(in crate::ui) struct RulesView {
    /// The rules that the rest is about.
    name: Option<&'static str>,
    /// The text in the box, which may have more blank lines at its end than the session keeps.
    pub draft: Draft,
    /// The text that the session was last known to hold.
    pub handed_in: String,
    /// A text that the session has refused, and why. It stays in the box to be mended.
    pub refused: Option<(String, Message)>,
    /// The selection was changed outside the text box, which has yet to take it over.
    pub has_moved_caret: bool,
    pub wants_focus: bool,
    pub is_composing: bool,
    /// When the text was last changed, by egui's clock.
    pub last_typed: f64,
    /// The offer that Tab would take, while completions are listed.
    pub completing: Option<Completing>,
    pub beside: Beside,
    pub run: u64,
    pub step: usize,
    /// The step has changed, so its line and its row are to be scrolled into view.
    pub has_stepped: bool,
}

#[derive(Clone, Copy, Default)]
pub(in crate::ui) struct Completing {
    pub highlighted: usize,
    /// Only then does Enter take the offer, and not start a new line.
    pub was_chosen_by_arrows: bool,
}

/// What stands beside the text.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::ui) enum Beside {
    #[default]
    Answer,
    Run,
    Reference,
}

impl RulesView {
    /// Starts afresh if it was about other rules.
    pub(in crate::ui) fn turn_to(&mut self, name: &'static str, text: &str) {
        if self.name != Some(name) {
            let text = text.to_owned();
            *self = Self {
                name: Some(name),
                handed_in: text.clone(),
                draft: Draft {
                    text,
                    selection: 0..0,
                },
                has_moved_caret: true,
                wants_focus: self.wants_focus,
                ..Self::default()
            };
        }
    }

    pub(in crate::ui) fn edit_draft(&mut self, edit: impl FnOnce(&mut Draft)) {
        edit(&mut self.draft);
        self.has_moved_caret = true;
    }

    pub(super) fn focus(&self, name: &'static str) -> RulesFocus {
        let run = (self.beside == Beside::Run).then_some(self.run);
        RulesFocus { name, run }
    }
}
