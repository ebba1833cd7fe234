//! Shows a designer what runs of their rules do: how often each line runs, and one run step by
//! step.

mod line_counts;
mod one_run;

pub(crate) use line_counts::LineCounts;
pub(crate) use one_run::{OneRun, RunEnd, Step, Verdict};

use super::Rules;
use super::compile::compile_traced;
use super::program::Program;
use super::run::{Journal, Machine, Player, Setup};
use super::syntax::{self, Span};
use crate::progress::Progress;

/// `None` where the rules have a mistake.
fn traced_program(rules: &Rules) -> Option<Program> {
    if rules.mistake().is_some() {
        return None;
    }
    let tree = syntax::parse(rules.text()).ok()?;
    compile_traced(&tree, rules.text()).ok()
}

fn player<'a>(
    setup: &'a Setup<'a>,
    most_steps: u64,
    journal_room: usize,
    progress: &'a Progress,
) -> Player<'a> {
    let program = setup.program;
    let mut machine = Machine::new(setup, &program.code, most_steps, progress);
    machine.journal = Some(Journal::new(program.checkpoints.len(), journal_room).into());
    Player::new(machine)
}

/// Finds the line of a span, counted from 0.
struct Lines {
    breaks: Vec<usize>,
}

impl Lines {
    fn of(text: &str) -> Self {
        let breaks = text.match_indices('\n').map(|(at, _)| at).collect();
        Self { breaks }
    }

    fn line_of(&self, span: Span) -> usize {
        self.breaks.partition_point(|at| *at < span.start)
    }
}
