//! The worker cancels and keeps order. The model here waits inside each computation until the test
//! lets it go on, so nothing depends on which thread is quicker.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use super::{BoardFocus, Focus, Outcomes, Question, Worker};
use crate::analysis::board::Picture;
use crate::analysis::{Metric, panel_formula};
use crate::model::{
    Compute, ComputeError, Declaration, DeclaredResult, Input, Inputs, Model, Number, Sink, Value,
};
use crate::progress::{Cancelled, Progress};
use crate::session::{Board, Id, Session, Subject};
use crate::text::msg;
use crate::text::number::Unit;

/// Only so that a broken worker fails a test, and does not hang it.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// A model whose result is its input. It hands each computation to the test, and waits.
struct Echo {
    computations: Sender<Computation>,
}

/// No test has two of them.
impl PartialEq for Echo {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Compute for Echo {
    fn compute(&self, inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
        let input = inputs.number("input")?;
        let (gate, opened) = mpsc::channel();
        let computation = Computation {
            input,
            progress: sink.progress.clone(),
            thread: thread::current().id(),
            gate,
        };
        self.computations.send(computation).map_err(|_| Cancelled)?;

        match opened.recv_timeout(LONGEST_WAIT).map_err(|_| Cancelled)? {
            Then::CheckProgress => sink.progress.check()?,
            Then::AnswerAnyway => {}
        }
        sink.result("echo", || input);
        Ok(())
    }
}

/// A computation that waits at its gate.
struct Computation {
    input: f64,
    progress: Progress,
    thread: ThreadId,
    gate: Sender<Then>,
}

/// How a computation goes on.
enum Then {
    CheckProgress,
    /// As a model does that was cancelled just after its last check.
    AnswerAnyway,
}

impl Computation {
    fn is_cancelled(&self) -> bool {
        self.progress.check().is_err()
    }

    fn go_on(&self, then: Then) {
        self.gate.send(then).unwrap();
    }
}

/// A worker, and a session with one panel of [`Echo`], which is in view.
struct Workbench {
    worker: Worker,
    session: Session,
    model: Model,
    panel: Id,
    computations: Receiver<Computation>,
}

impl Workbench {
    fn new() -> Self {
        let (sender, computations) = mpsc::channel();
        let model = Model::new(Declaration {
            inputs: vec![Input::number("input", Number::decimal(0.0, 0.0, 100.0))],
            results: vec![DeclaredResult::card("echo", Unit::Plain)],
            ..Declaration::new(
                "echo",
                Echo {
                    computations: sender,
                },
            )
        });
        let mut session = Session::default();
        session.define_model(model.clone()).unwrap();
        let panel = session.add_panel(&model, "In view");
        Self {
            worker: Worker::start(|| {}),
            session,
            model,
            panel,
            computations,
        }
    }

    /// Sets the input, asks, and gives the session that was asked about.
    fn ask(&mut self, input: f64) -> Session {
        self.session.set_input(self.panel, 0, Value::Number(input));
        let focus = Focus {
            panel: self.panel,
            tab: String::new(),
            variables: Vec::new(),
            metric: Metric::Figure(self.panel, self.model.headline().into()),
            dragged: None,
            is_sweep_tab: false,
            overlaid: None,
        };
        let question = Question {
            session: self.session.clone(),
            baseline: None,
            focus: Some(focus),
            board: None,
            sheet: None,
            rules: None,
        };
        let is_dragging = false;
        self.worker.ask(question, is_dragging);
        self.session.clone()
    }

    fn next_computation(&self) -> Computation {
        let next = self.computations.recv_timeout(LONGEST_WAIT);
        next.expect("the worker should start a computation")
    }

    fn assert_no_new_computation(&self) {
        let has_started = self.computations.try_recv().is_ok();
        assert!(!has_started, "the worker computed more than it should");
    }

    fn outcomes(&mut self) -> Outcomes {
        Outcomes::clone(&self.worker.outcomes().outcomes)
    }

    /// The outcomes once the worker is idle, which it must get to without another computation.
    fn last_outcomes(&mut self) -> Outcomes {
        self.worker.wait_until_idle();
        self.assert_no_new_computation();
        self.outcomes()
    }
}

/// The result that the panel in view shows.
fn shown(outcomes: &Outcomes) -> Option<f64> {
    let answer = outcomes.detail.as_ref()?.outcome.as_ref().ok()?;
    answer.result("echo")
}

#[test]
fn a_stopped_question_does_no_more_work_and_says_so() {
    let mut bench = Workbench::new();
    bench.session.add_panel(&bench.model, "Never reached");
    bench.ask(1.0);
    let computation = bench.next_computation();
    assert!(!computation.is_cancelled());

    bench.worker.stop();
    assert!(computation.is_cancelled());
    computation.go_on(Then::CheckProgress);

    let outcomes = bench.last_outcomes();
    assert_eq!(outcomes.stopped, Some(msg!("status-stopped")));
    assert!(outcomes.detail.is_none());
    assert!(outcomes.headlines.is_empty());
}

#[test]
fn a_new_question_cancels_the_running_one_but_the_same_question_does_not() {
    let mut bench = Workbench::new();
    bench.ask(1.0);
    let old = bench.next_computation();
    bench.ask(1.0);
    assert!(!old.is_cancelled());

    bench.ask(2.0);
    assert!(old.is_cancelled());
    old.go_on(Then::CheckProgress);

    let new = bench.next_computation();
    assert_eq!(new.input, 2.0);
    assert!(!new.is_cancelled());
    assert_eq!(shown(&bench.outcomes()), None);
    new.go_on(Then::CheckProgress);

    let outcomes = bench.last_outcomes();
    assert_eq!(shown(&outcomes), Some(2.0));
    assert_eq!(outcomes.stopped, None);
}

#[test]
fn a_stale_answer_never_replaces_a_newer_one() {
    let mut bench = Workbench::new();
    let stale_session = bench.ask(1.0);
    let stale = bench.next_computation();
    bench.ask(2.0);
    let newest_session = bench.ask(3.0);

    // A frame goes by, in which nothing overtakes the stale question.
    assert_eq!(shown(&bench.outcomes()), None);
    bench.assert_no_new_computation();
    stale.go_on(Then::AnswerAnyway);

    // The question in between is dropped. The newest waits its turn on the same thread, which is
    // what keeps a slow answer from coming last.
    let newest = bench.next_computation();
    assert_eq!(newest.input, 3.0);
    assert_eq!(newest.thread, stale.thread);

    // So the stale answer is already out, and does not pass for that of the newest session.
    let outcomes = bench.outcomes();
    assert_eq!(shown(&outcomes), Some(1.0));
    assert_eq!(outcomes.detail_of, stale_session);
    assert_eq!(outcomes.values_of, newest_session);

    newest.go_on(Then::CheckProgress);
    let outcomes = bench.last_outcomes();
    assert_eq!(shown(&outcomes), Some(3.0));
    assert_eq!(outcomes.detail_of, newest_session);
    assert_eq!(outcomes.summary_of, newest_session);
}

/// A board with a headline of the model that waits, and after it one of a formula.
struct TwoTiles {
    bench: Workbench,
    board: Id,
    slow: Id,
    quick: Id,
}

impl TwoTiles {
    fn new() -> Self {
        let mut bench = Workbench::new();
        let slow = panel_formula(&bench.session.panels[0], "echo");
        let mut board = Board::new("Board");
        for of in [slow.into(), "=0".into()] {
            board.add_tile(Subject::Headline { of }).unwrap();
        }
        let board = bench.session.add_board(board);
        let tiles = &bench.session.boards[0].rows[0].tiles;
        Self {
            board,
            slow: tiles[0].id,
            quick: tiles[1].id,
            bench,
        }
    }

    /// Has the quick tile show this number, and asks.
    fn ask(&mut self, number: f64) {
        let of = format!("={number}").into();
        self.bench.session.edit_board(self.board, |board| {
            board.edit_tile(self.quick, |tile| tile.subject = Subject::Headline { of });
        });
        let board = BoardFocus {
            board: self.board,
            before: None,
        };
        let question = Question {
            session: self.bench.session.clone(),
            baseline: None,
            focus: None,
            board: Some(board),
            sheet: None,
            rules: None,
        };
        let is_dragging = false;
        self.bench.worker.ask(question, is_dragging);
    }

    fn shown(&mut self, tile: Id) -> Option<f64> {
        let outcome = self.bench.worker.outcomes().tiles.remove(&tile)?.outcome?;
        match &outcome.picture {
            Picture::Headline(headline) => headline.value.number(),
            _ => None,
        }
    }

    fn wait_to_show(&mut self, tile: Id, number: f64) {
        let start = Instant::now();
        while self.shown(tile) != Some(number) {
            assert!(
                start.elapsed() < LONGEST_WAIT,
                "the tile never showed {number}"
            );
            thread::sleep(Duration::from_millis(1));
        }
    }
}

#[test]
fn a_slow_tile_holds_up_no_other_and_is_not_begun_anew_for_them() {
    let mut board = TwoTiles::new();
    board.ask(1.0);
    // One is the tile's, and the other is for the headline in the sidebar.
    let both = [
        board.bench.next_computation(),
        board.bench.next_computation(),
    ];
    board.wait_to_show(board.quick, 1.0);
    assert_eq!(board.shown(board.slow), None);

    board.ask(2.0);
    let (of_sidebar, of_tile): (Vec<_>, Vec<_>) = both.iter().partition(|run| run.is_cancelled());
    of_sidebar[0].go_on(Then::CheckProgress);
    board.wait_to_show(board.quick, 2.0);

    assert!(!of_tile[0].is_cancelled());
    of_tile[0].go_on(Then::CheckProgress);
    board.wait_to_show(board.slow, 0.0);
}
