//! Goal seek finds the nearest edge of a goal, or says that there is none.

use super::session;
use crate::analysis::seek::{Opening, TypedGoal, Whereabouts, confine, seek_typed};
use crate::analysis::{Found, Metric, Study, Variable, metrics_by_row, seek};
use crate::evaluate::Evaluator;
use crate::formula::Address;
use crate::model::{Inputs, Model};
use crate::progress::Progress;
use crate::rules::STARTERS;
use crate::session::{Board, Goal, Pin, Session, Subject};
use crate::text::Language;
use crate::text::number::Unit;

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

fn opening_of_first_panel(session: &Session, touched: Option<&str>) -> Opening {
    let panel = &session.panels[0];
    let at = Whereabouts {
        panel: Some(panel.id),
        touched: touched.map(|name| panel.model.input_index(name).unwrap()),
        ..Whereabouts::default()
    };
    let opening = Opening::find(session, &at, &Progress::default()).unwrap();
    opening.unwrap_or_else(|| panic!("nothing moves {}", panel.name))
}

/// Such as "Attack: Attacker wins >=80%".
fn worded(session: &Session, opening: &Opening) -> String {
    let variable = opening.variable.title(session);
    let metric = opening.metric.axis(session).title;
    format!("{variable}: {metric} {}", opening.goal)
}

#[track_caller]
fn assert_opens_with_a_goal_to_reach(session: &Session) {
    let opening = opening_of_first_panel(session, None);
    let words = worded(session, &opening);
    println!("{} {words}", session.panels[0].name);
    let headline = session.panels[0].model.headline();
    assert_eq!(
        opening.metric.axis(session).title,
        headline.title,
        "{words}"
    );

    let mut evaluator = Evaluator::of(session);
    let present = opening
        .metric
        .read(session, &mut evaluator, &Progress::default())
        .unwrap();
    let goal = Goal::parse(&opening.goal).unwrap();
    assert_ne!(goal.miss(&present), Some(0.0), "{words} is met already");

    let study = Study::new(
        session,
        &mut evaluator,
        vec![opening.variable],
        opening.metric,
    );
    assert!(seek_goal(study, &opening.goal).is_met, "{words}");
}

#[test]
fn every_built_in_model_opens_with_a_goal_that_can_be_met() {
    for model in Model::all() {
        let mut session = Session::default();
        session.add_panel(model, model.name());
        assert_opens_with_a_goal_to_reach(&session);
    }
}

#[test]
fn every_starter_opens_with_a_goal_that_can_be_met() {
    for starter in &STARTERS {
        let mut session = Session::default();
        session
            .add_rules(&starter.rules(Language::English))
            .unwrap();
        assert_opens_with_a_goal_to_reach(&session);
    }
}

#[test]
fn the_input_last_touched_is_taken_if_it_can_be_set_and_moves_the_result() {
    let opened = |model: &str, inputs: &str, touched| {
        let session = session(&format!(
            r#"panels: [(name: "P", model: "{model}", inputs: {{{inputs}}})]"#
        ));
        worded(&session, &opening_of_first_panel(&session, touched))
    };
    assert_eq!(opened("duel", "", None), "Attack: Attacker wins >=80%");
    assert_eq!(
        opened("duel", "", Some("defense")),
        "Defense: Attacker wins >=80%"
    );
    assert_eq!(
        opened("duel", r#""attack": "=1+2""#, Some("attack")),
        "Defense: Attacker wins >=80%"
    );
    assert!(opened("elixir", "", Some("base_hp")).starts_with("Highest cost:"));
}

#[test]
fn a_selected_formula_is_watched_and_a_selected_number_is_changed() {
    let session = session(r#"sheets: [(name: "S", rows: [[7, 40, "=A1", "=B1*3"]])]"#);
    for selected in [1, 3] {
        let at = Whereabouts {
            cell: Some((session.sheets[0].id, Address::new(0, selected))),
            ..Whereabouts::default()
        };
        let opening = Opening::find(&session, &at, &Progress::default())
            .unwrap()
            .unwrap();
        assert_eq!(worded(&session, &opening), "S!B1: S!D1 >=200");
    }
}

#[test]
fn from_a_heading_the_first_formula_that_a_number_moves_is_watched() {
    let session = session(
        r#"sheets: [(name: "S", rows: [["Level", "HP", "Rate", "Worth"], [7, 40, "=1/4", "=B2*3"]])]"#,
    );
    let at = Whereabouts {
        cell: Some((session.sheets[0].id, Address::new(0, 0))),
        ..Whereabouts::default()
    };
    let opening = Opening::find(&session, &at, &Progress::default()).unwrap();
    let opening = opening.unwrap();
    let sheet = session.sheets[0].id;
    assert_eq!(opening.variable, Variable::Cell(sheet, Address::new(1, 1)));
    assert_eq!(opening.metric, Metric::Cell(sheet, Address::new(1, 3)));
}

#[test]
fn on_a_board_a_tile_is_watched_and_a_pin_that_moves_it_is_changed() {
    let mut session = session(
        r#"panels: [(name: "P", model: "duel")], sheets: [(name: "S", rows: [[7, 40, "=B1*3"]])]"#,
    );
    let mut board = Board::new("B");
    board.pins = vec![Pin::new("=S!A1"), Pin::new("=S!B1")];
    let headline = Subject::Headline { of: "=S!C1".into() };
    board.add_tile(headline).unwrap();
    let at = Whereabouts {
        board: Some(board.id),
        panel: Some(session.panels[0].id),
        ..Whereabouts::default()
    };
    session.boards.push(board.into());

    let opening = Opening::find(&session, &at, &Progress::default()).unwrap();
    assert_eq!(worded(&session, &opening.unwrap()), "S!B1: S!C1 >=200");
}

#[test]
fn an_edge_at_a_whole_value_is_given_as_that_value() {
    let session = session(r#"sheets: [(name: "S", rows: [[137, "=A1/33"]])]"#);
    for typed in ["6", ">=6", "6..7"] {
        let variables = Variable::parse(&session, "=A1").unwrap();
        let metric = Metric::first(&session, "=B1").unwrap();
        let mut study = Study::new(&session, &mut Evaluator::of(&session), variables, metric);
        let goal = TypedGoal::parse(typed, Unit::Plain).unwrap();
        let found = seek_typed(&mut study, goal, &Progress::default()).unwrap();
        assert_eq!(found.value, 198.0, "{typed}");
    }
}

fn study_of_first_input(model: &str) -> Study {
    let model = Model::named(model).unwrap();
    Study::of_model(Inputs::defaults(model), vec![0], &model.headline().into())
}

fn seek_chance(mut study: Study, typed: &str) -> Found {
    let goal = TypedGoal::parse(typed, Unit::Percent).unwrap();
    seek_typed(&mut study, goal, &Progress::default()).unwrap()
}

#[test]
fn a_bare_number_is_a_percentage_to_reach_from_either_side() {
    let expected = seek_goal(study_of_first_input("duel"), ">=80%").value;
    for typed in ["80", "８０", "0.8", "80%", ">=80", "80..90"] {
        let found = seek_chance(study_of_first_input("duel"), typed);
        assert!((found.value - expected).abs() < 1e-9, "{typed}");
        assert_eq!(found.whole_value(), Some(5.0), "{typed}");
    }
    assert_eq!(seek_chance(study_of_first_input("duel"), "50").value, 2.0);
    assert_eq!(seek_chance(study_of_first_input("kill"), "90").value, 832.0);
    assert!(!seek_chance(study_of_first_input("kill"), "=90").is_met);
}

#[test]
fn a_search_keeps_within_its_range() {
    let within = |range: &str| {
        let mut study = study_of_first_input("duel");
        confine(&mut study, Goal::parse(range).unwrap()).map(|()| seek_chance(study, "80"))
    };
    let short = within("1..4").unwrap();
    assert!(!short.is_met);
    assert_eq!(short.value, 4.0);

    let past = within(">=6").unwrap();
    assert!(!past.is_met);
    assert_eq!(past.value, 6.0);

    let fractional = within("4..4.5").unwrap();
    assert!(fractional.is_met);
    assert_eq!(fractional.whole_value(), None);
    assert!(within("<0").is_err());
}

#[test]
fn an_input_that_was_declared_whole_and_holds_a_fraction_takes_fractions() {
    let steps_by_one = |factor: f64| {
        let session = Session::from_ron(&format!(
            r#"(version: 2,
                rules: [(name: "own", lines: ["input factor = 2", "result x = factor"])],
                panels: [(name: "P", model: "own", inputs: {{"factor": {factor}}})])"#
        ))
        .unwrap();
        let variables = vec![Variable::Input(session.panels[0].id, 0)];
        let metric = Metric::first(&session, r#"=PANEL("P", "x")"#).unwrap();
        let study = Study::new(&session, &mut Evaluator::of(&session), variables, metric);
        study.dimensions[0].axis().is_whole
    };
    assert!(steps_by_one(3.0));
    assert!(!steps_by_one(1.5));
}
