//! Tests of the analyses, each on a small session written out in full.

mod compare;
mod own_models;
mod seek;
mod targets;
mod tune;
mod tune_problems;

use super::targets::{Verdict, check};
use super::{Metric, Study, Variable};
use crate::evaluate::Evaluator;
use crate::progress::Progress;
use crate::session::Session;

fn session(fields: &str) -> Session {
    Session::from_ron(&format!("(version: 1, {fields})")).unwrap()
}

fn verdicts(session: &Session) -> Vec<Verdict> {
    check(session, &mut Evaluator::of(session), &Progress::default()).unwrap()
}

fn are_met(session: &Session) -> Vec<bool> {
    verdicts(session).iter().map(Verdict::is_met).collect()
}

#[test]
fn a_sweep_follows_every_input_that_shares_its_cell() {
    let session = session(
        r#"panels: [(name: "Mirror", model: "duel", inputs: {"attack": "=A1", "defense": "=A1"})],
           sheets: [(name: "S", rows: [[2]])]"#,
    );
    let panel = &session.panels[0];
    let attack = Variable::Input(panel.id, 0);
    let win = Metric::Figure(panel.id, panel.model.headline().into());

    let mut study = Study::new(&session, &mut Evaluator::of(&session), vec![attack], win);
    let result = study.measure(&[9.0], &Progress::default()).unwrap();
    assert_eq!(result.number(), Some(0.5));
}
