//! Answering one question, in the order in which the user needs its parts.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use super::curve::Curve;
use super::detail::{Backdrop, Overlaid};
use super::lanes::{Assignment, Lanes};
use super::pace::{self, FRAME_WAIT};
use super::{Detail, Focus, Outcomes, Question, RulesOutcome, SheetOutcome};
use crate::analysis::board::{self, Earlier, Version, Work};
use crate::analysis::{Sweep, compare, targets};
use crate::chart::Datum;
use crate::evaluate::Evaluator;
use crate::model::{Answer, Inputs, Wanted};
use crate::progress::{Cancelled, Progress};
use crate::session::{Directory, Panel, Session, Subject, Tile};
use crate::text::{Message, msg};

/// Hands outcomes to the window, from any thread.
pub(super) type Publish<'a> = &'a (dyn Fn(&Outcomes, Stage) + Sync);

/// How far the answer to a question has come.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// The sheets are calculated.
    Sheets,
    /// The panel in view has a preview of its answer.
    Preview,
    /// The panel in view is answered too. Headlines, verdicts and the sweep may be still to come.
    Panel,
}

/// What the worker keeps from one question to the next.
#[derive(Default)]
pub(super) struct Job {
    pub evaluator: Evaluator,
    baseline_evaluator: Evaluator,
    sweep: Option<Sweep>,
    outcomes: Outcomes,
    /// Whether the headlines and verdicts took longer than a frame waits, the last time.
    is_summary_slow: bool,
}

impl Job {
    /// Publishes what the user is looking at first, and the rest as it comes.
    pub(super) fn answer(
        &mut self,
        question: &Question,
        progress: &Progress,
        lanes: &Arc<Lanes>,
        publish: Publish<'_>,
    ) -> Result<(), Cancelled> {
        let session = &question.session;
        self.calculate_sheets(question, progress)?;
        self.trace_rules(question, progress)?;
        publish(&self.outcomes, Stage::Sheets);
        self.assign_tiles(question, progress, lanes)?;

        let in_view = panel_in_view(question);
        if let Some((focus, panel)) = in_view {
            self.outcomes.detail = Some(self.detail(question, focus, panel, progress, publish)?);
            self.outcomes.detail_of = session.clone();
            // The headline of an estimate is worked out anew, which the answer need not wait for.
            if self.is_detail_estimated() {
                publish(&self.outcomes, Stage::Panel);
            }
            self.update_headline(panel, progress)?;
        } else {
            self.outcomes.detail = None;
            self.outcomes.detail_of = session.clone();
        }
        publish(&self.outcomes, Stage::Panel);

        // A slow model takes a while to stop, and a board's tiles would wait for that at each move.
        if question.board.is_some() && self.is_summary_slow {
            pace::wait_for_a_pause(progress)?;
        }
        let start = Instant::now();
        let summarised = self.summarise(session, progress);
        self.is_summary_slow = start.elapsed() > FRAME_WAIT;
        summarised?;
        publish(&self.outcomes, Stage::Panel);

        if question.rules.is_some()
            && let Some(rules) = &mut self.outcomes.rules
        {
            rules.count_fully(progress)?;
            publish(&self.outcomes, Stage::Panel);
        }
        self.sweep(question, progress, publish)
    }

    /// What the sidebar shows: every headline and verdict.
    fn summarise(&mut self, session: &Session, progress: &Progress) -> Result<(), Cancelled> {
        for panel in &session.panels {
            self.update_headline(panel, progress)?;
        }
        self.outcomes.verdicts = targets::check(session, &mut self.evaluator, progress)?;
        self.outcomes.summary_of = session.clone();
        Ok(())
    }

    /// Sets each tile of the board in view going in its lane.
    fn assign_tiles(
        &mut self,
        question: &Question,
        progress: &Progress,
        lanes: &Arc<Lanes>,
    ) -> Result<(), Cancelled> {
        let session = &question.session;
        let focus = question.board.as_ref();
        let Some(board) = focus.and_then(|focus| session.board(focus.board)) else {
            lanes.keep_only(&[]);
            return Ok(());
        };
        lanes.keep_only(&Vec::from_iter(board.tiles().map(|tile| tile.id)));

        let evaluator = &mut self.evaluator;
        let mut now = Version { session, evaluator };
        let mut earlier = question.earlier().map(|(session, name)| {
            let evaluator = &mut self.baseline_evaluator;
            Earlier::new(name, Version { session, evaluator })
        });
        // Judging the targets on long columns is the one part of preparing that takes a while.
        let mut tiles: Vec<&Tile> = board.tiles().collect();
        tiles.sort_by_key(|tile| tile.subject == Subject::Targets);
        for tile in tiles {
            lanes.assign(Assignment {
                tile: tile.id,
                title: board::title(session, now.evaluator.values(), tile),
                work: Work::prepare(&tile.subject, board, &mut now, earlier.as_mut(), progress)?,
            });
        }
        Ok(())
    }

    fn is_detail_estimated(&self) -> bool {
        let outcome = self.outcomes.detail.as_ref().map(|detail| &detail.outcome);
        matches!(outcome, Some(Ok(answer)) if answer.is_estimated())
    }

    /// The rules in the editor run on the inputs of their panel, or else on their defaults.
    fn trace_rules(&mut self, question: &Question, progress: &Progress) -> Result<(), Cancelled> {
        let session = &question.session;
        let open = question
            .rules
            .and_then(|focus| Some((focus, session.rules_named(focus.name).ok()?)));
        let Some((focus, rules)) = open else {
            self.outcomes.rules = None;
            return Ok(());
        };
        self.outcomes
            .rules
            .take_if(|earlier| earlier.rules.name() != rules.name());
        if rules.mistake().is_some() {
            return Ok(());
        }

        let inputs = match panel_in_view(question) {
            Some((_, panel)) if panel.model == *rules.model() => {
                self.evaluator.read(panel).inputs.ok()
            }
            _ => Some(Inputs::defaults(rules.model())),
        };
        let earlier = self.outcomes.rules.clone();
        let traced =
            inputs.map(|inputs| RulesOutcome::new(rules, inputs, focus, earlier, progress));
        self.outcomes.rules = traced.transpose()?;
        if let Some(outcome) = &mut self.outcomes.rules {
            outcome.find_broken_uses(session, self.evaluator.values());
        }
        Ok(())
    }

    fn calculate_sheets(
        &mut self,
        question: &Question,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let session = &question.session;
        self.evaluator.follow(session, progress)?;
        if let Some((earlier, _)) = question.earlier() {
            self.baseline_evaluator.follow(earlier, progress)?;
        }
        self.outcomes.values = self.evaluator.values().clone();
        self.outcomes.values_of = session.clone();

        let panels = session.panels.iter();
        let readings = panels.map(|panel| (panel.id, Arc::new(self.evaluator.read(panel))));
        self.outcomes.readings = readings.collect();

        let earlier = self.outcomes.sheet.take();
        self.outcomes.sheet = self
            .sheet_outcome(question, earlier.as_deref())
            .map(Arc::new);
        Ok(())
    }

    fn sheet_outcome(
        &mut self,
        question: &Question,
        earlier: Option<&SheetOutcome>,
    ) -> Option<SheetOutcome> {
        let focus = question.sheet.as_ref()?;
        let sheet = question.session.sheet(focus.sheet)?;
        let baseline = question.baseline.as_ref();
        let old_sheet =
            baseline.and_then(|baseline| compare::matching_sheet(&Directory::new(baseline), sheet));
        let old_values = old_sheet.map(|old| self.baseline_evaluator.values().of(old));
        Some(SheetOutcome::new(
            &mut self.evaluator,
            sheet,
            focus,
            earlier,
            old_values,
        ))
    }

    fn detail(
        &mut self,
        question: &Question,
        focus: &Focus,
        panel: &Panel,
        progress: &Progress,
        publish: Publish<'_>,
    ) -> Result<Detail, Cancelled> {
        let wanted = Wanted::view(&focus.tab);
        let overlaid = self.answer_to_overlay(question, focus, panel, &wanted, progress)?;
        let earlier = self.outcomes.detail.as_ref();
        let backdrop = Backdrop::new(&question.session, panel, &focus.tab, earlier, overlaid);

        let outcomes = Mutex::new(&mut self.outcomes);
        let show_preview = |answer: Answer| {
            let mut outcomes = outcomes.lock().unwrap_or_else(PoisonError::into_inner);
            outcomes.detail = Some(backdrop.preview(answer));
            outcomes.detail_of = question.session.clone();
            publish(&outcomes, Stage::Preview);
        };
        let evaluator = &mut self.evaluator;
        let outcome =
            evaluator.answer_with_previews(panel, &wanted, progress, Some(&show_preview))?;
        Ok(backdrop.detail(outcome))
    }

    /// The answer of the overlaid panel, or else of the baseline.
    fn answer_to_overlay(
        &mut self,
        question: &Question,
        focus: &Focus,
        panel: &Panel,
        wanted: &Wanted,
        progress: &Progress,
    ) -> Result<Option<Overlaid>, Cancelled> {
        if let Some(id) = focus.overlaid
            && let Some(other) = question.session.panel(id)
        {
            let outcome = self.evaluator.answer(other, wanted, progress)?;
            let name = Message::from(&other.name);
            return Ok(outcome.ok().map(|answer| Overlaid { name, answer }));
        }
        if let Some(baseline) = &question.baseline
            && let Some(old) = compare::matching_panel(&Directory::new(baseline), panel)
        {
            let outcome = self.baseline_evaluator.answer(old, wanted, progress)?;
            let name = msg!("baseline");
            return Ok(outcome.ok().map(|answer| Overlaid { name, answer }));
        }
        Ok(None)
    }

    fn update_headline(&mut self, panel: &Panel, progress: &Progress) -> Result<(), Cancelled> {
        let name = &panel.model.headline().name;
        let headline = match self.evaluator.answer(panel, &Wanted::one(name), progress)? {
            Ok(answer) => Ok(answer.datum(name).cloned().unwrap_or(Datum::Blank)),
            Err(error) => Err(error.message),
        };
        self.outcomes.headlines.insert(panel.id, headline);
        Ok(())
    }

    /// Only a sweep that will be drawn is measured. The editor leaves no room for the curve.
    fn sweep(
        &mut self,
        question: &Question,
        progress: &Progress,
        publish: Publish<'_>,
    ) -> Result<(), Cancelled> {
        let detail = self.outcomes.detail.as_ref();
        let has_room = question.rules.is_none() && detail.is_some_and(Detail::has_room_for_curve);
        let is_drawn = |(focus, _): &(&Focus, &Panel)| {
            !focus.variables.is_empty() && (focus.is_sweep_tab || has_room)
        };
        let Some((focus, panel)) = panel_in_view(question).filter(is_drawn) else {
            self.outcomes.swept = None;
            publish(&self.outcomes, Stage::Panel);
            return Ok(());
        };

        let curve = Curve {
            session: &question.session,
            focus,
            panel,
            evaluator: &mut self.evaluator,
            kept: &mut self.sweep,
        };
        curve.measure(progress, |swept| {
            self.outcomes.swept = Some(Arc::new(swept));
            publish(&self.outcomes, Stage::Panel);
        })
    }
}

fn panel_in_view(question: &Question) -> Option<(&Focus, &Panel)> {
    let focus = question.focus.as_ref()?;
    let panel = question.session.panel(focus.panel)?;
    Some((focus, panel))
}
