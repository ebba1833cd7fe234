//! All that it takes to work out one tile.

use super::columns::ColumnsWork;
use super::headline::HeadlineWork;
use super::range::RangeWork;
use super::sweep::{SweepSubject, SweepWork};
use super::target_list::TargetsWork;
use super::view::ViewWork;
use super::{Earlier, Memory, Picture, TileOutcome, Version};
use crate::analysis::Metric;
use crate::progress::{Cancelled, Progress};
use crate::session::{Board, Subject};
use crate::text::{Message, msg};

/// Takes an outcome that stands in while the real one is worked out.
pub(super) type Show<'a> = &'a (dyn Fn(TileOutcome) + Sync);

/// Equal work has the same outcome, so a tile that an edit has not touched need not run again.
#[derive(PartialEq)]
pub(crate) struct Work {
    task: Result<Task, Message>,
    /// Names the cells behind the tile that only hold a workbook's stored value.
    stored_values: Option<Message>,
}

#[derive(PartialEq)]
enum Task {
    View(ViewWork),
    Headline(Box<HeadlineWork>),
    Sweep(Box<SweepWork>),
    Range(RangeWork),
    Columns(ColumnsWork),
    Targets(TargetsWork),
}

impl Work {
    pub(crate) fn prepare(
        subject: &Subject,
        board: &Board,
        now: &mut Version<'_>,
        earlier: Option<&mut Earlier<'_>>,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let task = Task::prepare(subject, board, now, earlier, progress);
        // Being cancelled is no refusal to show.
        progress.check()?;
        let stored_values = now
            .evaluator
            .stored_values_behind(&subject.shown_formulas());
        Ok(Self {
            task,
            stored_values,
        })
    }

    pub(crate) fn run(
        &self,
        memory: &mut Memory,
        progress: &Progress,
        show: Show<'_>,
    ) -> Result<TileOutcome, Cancelled> {
        let mut outcome = match &self.task {
            Ok(Task::View(work)) => work.run(memory, progress, show)?,
            Ok(Task::Headline(work)) => work.run(memory, progress)?,
            Ok(Task::Sweep(work)) => work.run(memory, progress, show)?,
            Ok(Task::Range(work)) => work.run(),
            Ok(Task::Columns(work)) => work.run(),
            Ok(Task::Targets(work)) => work.run(memory, progress)?,
            Err(why) => Picture::Refusal(why.clone()).into(),
        };
        outcome.warnings.extend(self.stored_values.clone());
        Ok(outcome)
    }
}

impl Task {
    fn prepare(
        subject: &Subject,
        board: &Board,
        now: &mut Version<'_>,
        earlier: Option<&mut Earlier<'_>>,
        progress: &Progress,
    ) -> Result<Self, Message> {
        let session = now.session;
        let task = match subject {
            Subject::View { panel, view, part } => {
                let panel = session.panel(*panel).ok_or_else(Message::default)?;
                Self::View(ViewWork::prepare(panel, view, *part, now, earlier)?)
            }
            Subject::Headline { of } => {
                let gone = || msg!("tile-cells-gone", formula = &**of);
                let metric = Metric::first(session, of).ok_or_else(gone)?;
                Self::Headline(HeadlineWork::prepare(&metric, now, earlier, progress)?.into())
            }
            Subject::Sweep { of, over } => {
                let swept = SweepSubject::find(session, of, over)?;
                Self::Sweep(SweepWork::prepare(&swept, board, now, earlier, progress)?.into())
            }
            Subject::Range { of } => Self::Range(RangeWork::prepare(of, now, earlier.as_deref())?),
            Subject::Columns(columns) => {
                Self::Columns(ColumnsWork::prepare(columns, now, earlier)?)
            }
            Subject::Targets => Self::Targets(TargetsWork::prepare(now, earlier, progress)?),
        };
        Ok(task)
    }
}
