//! Goal seek finds the nearest edge of a goal, or says that there is none.

use super::session;
use crate::analysis::{Found, Metric, Study, Variable, metrics_by_row, seek};
use crate::evaluate::Evaluator;
use crate::model::{Inputs, Model};
use crate::progress::Progress;
use crate::session::Goal;

fn seek_goal(mut study: Study, goal: &str) -> Found {
    let goal = Goal::parse(goal).unwrap();
    seek(&mut study, goal, &Progress::default()).unwrap()
}

/// Changes A1, from `start`, until the formula meets the goal.
fn seek_cell(formula: &str, start: f64, goal: &str) -> Found {
    let session = session(&format!(
        r#"sheets: [(name: "S", rows: [[{start}, "{formula}"]])]"#
    ));
    let variables = Variable::parse(&session, "=A1").unwrap();
    let metric = Metric::first(&session, "=B1").unwrap();
    let study = Study::new(&session, &mut Evaluator::of(&session), variables, metric);
    seek_goal(study, goal)
}

#[test]
fn goal_seek_handles_curves_humps_and_steps() {
    let curve = seek_cell("=DUEL.WIN(A1, 2.7, 4, 3)", 3.0, ">=80%");
    assert!((curve.value - 3.8122104656885676).abs() < 1e-9);
    assert_eq!(curve.whole_value(), Some(4.0));

    let hump = seek_cell("=A1*(10-A1)", 9.0, "=21");
    assert!((hump.value - 7.0).abs() < 1e-9);

    let steps = seek_cell("=INT(A1/10)", 5.0, ">=30");
    assert!((steps.value - 300.0).abs() < 1e-9);
}

#[test]
fn an_impossible_goal_gives_the_nearest_miss() {
    let found = seek_cell("=A1*(10-A1)", 4.0, ">=26");
    assert!(!found.is_met);
    assert_eq!(found.value, 5.0);
    assert_eq!(found.whole_value(), None);

    assert_eq!(seek_cell("=A1*(10-A1)", 4.0, ">=1e300").value, 5.0);
}

#[test]
fn an_input_of_whole_numbers_gets_a_whole_number() {
    let kill = Model::named("kill").unwrap();
    let study = Study::of_model(Inputs::defaults(kill), vec![0], &kill.headline().into());
    assert_eq!(seek_goal(study, "≥90%").value, 832.0);
}

#[test]
fn a_goal_is_not_met_by_coming_close() {
    assert!(!seek_cell("=1+0*A1", 3.0, "<1").is_met);
    assert!(!seek_cell("=MIN(A1,1)", 0.5, ">1").is_met);
}

#[test]
fn several_cells_are_solved_only_for_results_in_their_own_rows() {
    let session = session(
        r#"sheets: [(name: "S", rows: [[1, 1, "=A1"], [2, 2, "=A2"], [3, 3, "=A3"], [4, 4, "=A4"]])]"#,
    );
    let evaluator = Evaluator::of(&session);
    let metrics = |text: &str| Metric::parse(&session, evaluator.values(), text);
    let by_row = |changed: &str, watched: &str| {
        metrics_by_row(
            &Variable::parse(&session, changed).unwrap(),
            &metrics(watched),
        )
    };

    for watched in ["=C2", "=C1:C2", "=C:C"] {
        assert_eq!(by_row("=A1:A2", watched), Ok(metrics("=C1:C2")));
    }
    for (changed, watched, said) in [
        ("=A1:A3", "=C1:C2", "Row 3 has a cell"),
        ("=A1:A2", "=C3:C4", "Row 1 has a cell"),
        ("=A1:A2", "=C4", "none of the rows"),
        ("=A1:B2", "=C1:C2", "a column of cells"),
        ("=A1:A2", "=B1:C2", "a column of cells"),
    ] {
        let refusal = by_row(changed, watched).unwrap_err().to_string();
        assert!(refusal.contains(said), "{refusal}");
    }
}
