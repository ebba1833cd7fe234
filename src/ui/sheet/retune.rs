//! Changing all the selected numbers at once, with a preview of the first few.

use egui::{Checkbox, Ui};

use super::page::Page;
use crate::formula::Address;
use crate::grid::{Content, Scalar};
use crate::session::{Block, Retuning};
use crate::text::{Message, msg};
use crate::ui::state::Cx;

/// The numbers that were selected when the dialog opened.
pub(super) struct Selected {
    numbers: Vec<(Address, f64)>,
    /// How many formulas are selected too, and stay as they are.
    formulas: usize,
    rounds_to_whole: bool,
}

impl Selected {
    pub(super) fn new(page: &Page<'_>, blocks: &[Block]) -> Result<Self, Message> {
        let mut numbers = Vec::new();
        let mut formulas = 0;
        for block in blocks {
            block.check_size()?;
            for at in block.cells() {
                let cell = page.sheet.cells.get(at);
                numbers.extend(cell.number().map(|number| (at, number)));
                formulas += usize::from(cell.formula().is_some());
            }
        }
        if numbers.is_empty() {
            return Err(msg!("retune-needs-numbers"));
        }
        Ok(Self {
            rounds_to_whole: numbers.iter().all(|(_, number)| number.fract() == 0.0),
            numbers,
            formulas,
        })
    }

    pub(super) fn title(&self) -> Message {
        msg!("retune-title", count = self.numbers.len())
    }

    /// Tells whether what is typed will do.
    pub(super) fn preview(&mut self, ui: &mut Ui, cx: &Cx<'_>, typed: &str) -> bool {
        const MOST_PREVIEWED: usize = 4;

        ui.weak(cx.text("retune-help"));
        ui.add(Checkbox::new(
            &mut self.rounds_to_whole,
            cx.text("retune-whole"),
        ));
        if self.formulas > 0 {
            ui.weak(cx.say(&msg!("retune-formulas", count = self.formulas)));
        }
        let Some(retuning) = Retuning::parse(typed) else {
            if !typed.trim().is_empty() {
                ui.colored_label(cx.palette.error, cx.text("retune-invalid"));
            }
            return false;
        };
        let changes = self
            .numbers
            .iter()
            .take(MOST_PREVIEWED)
            .filter_map(|(_, old)| {
                let new = retuning.applied_to(*old, self.rounds_to_whole)?;
                let plain = |number| Scalar::Number(number).plain();
                Some(msg!("old-and-new", old = plain(*old), new = plain(new)))
            });
        ui.strong(cx.say(&Message::list(changes)));
        true
    }

    pub(super) fn apply(&self, cx: &mut Cx<'_>, page: &Page<'_>, typed: &str) {
        let Some(retuning) = Retuning::parse(typed) else {
            return;
        };
        let retuned = |(at, old): &(Address, f64)| {
            Some((*at, retuning.applied_to(*old, self.rounds_to_whole)?))
        };
        let Some(numbers) = self.numbers.iter().map(retuned).collect::<Option<Vec<_>>>() else {
            return cx.complain(msg!("retune-too-large"));
        };
        cx.edit_sheet(page.sheet.id, |sheet| {
            for (at, number) in numbers {
                let content = Content::Constant(Scalar::Number(number));
                sheet.cells.edit(at, |cell| cell.content = content);
            }
        });
    }
}
