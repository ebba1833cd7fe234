//! Editing, renaming and removing rules, with everything that uses them.

use crate::evaluate::Evaluator;
use crate::formula::Address;
use crate::rules::Rules;
use crate::session::Session;

const SESSION: &str = r#"(
    version: 2,
    rules: [(name: "fight", lines: [
        "input a_hp = 3",
        "input b_hp = 4",
        "margin = a_hp * d2 - b_hp",
        "result win = margin > 0",
        "result lead = margin",
    ])],
    panels: [
        (name: "fight", model: "fight", inputs: {"a_hp": "=S!A1", "b_hp": 7}),
        (name: "All", model: "matchups",
            inputs: {"units": "=Units!A1:B3", "fight": "fight", "fight.b_hp": 9}),
    ],
    targets: [(name: "Ahead", of: "=PANEL(\"fight\", \"lead\", \"p90\")", least: 0)],
    adjustable: [(of: "=PANEL(\"fight\", \"b_hp\")", least: 1, most: 9, step: 1)],
    sheets: [
        (name: "S", rows: [[
            5,
            "=FIGHT.LEAD(10, 2)",
            "=PANEL(\"fight\", \"lead\")",
            "=MATCHUPS.SPREAD(Units!A1:B3, \"fight\", \"fight\", \"fight.b_hp\", 9)",
            "=PANEL(\"All\", \"spread\")",
        ]]),
        (name: "Units", rows: [["name", "a_hp"], ["Small", 2], ["Large", 8]]),
    ],
)"#;

fn session() -> Session {
    Session::from_ron(SESSION).unwrap()
}

/// What the formulas of the first sheet come to.
fn figures(session: &Session) -> Vec<String> {
    let evaluator = Evaluator::of(session);
    let values = evaluator.values().of(&session.sheets[0]);
    let cells = session.sheets[0].cells.cells().skip(1);
    cells.map(|(at, _)| values.get(at).plain()).collect()
}

fn edit(session: &mut Session, old: &str, new: &str) {
    let text = session.rules[0].text().replacen(old, new, 1);
    assert_ne!(text, session.rules[0].text());
    let name = session.rules[0].name();
    session.define_rules(Rules::new(name, &text)).unwrap();
}

fn broken_places(session: &Session) -> Vec<String> {
    let mut uses = session.uses_of(&session.rules[0]);
    uses.retain(|found| found.is_broken);
    uses.iter().map(|found| found.place.to_string()).collect()
}

#[test]
fn an_input_typed_in_above_the_others_changes_no_figure() {
    let mut session = session();
    let before = figures(&session);
    assert_eq!(before, ["13", "0.5", "0.5", "0.5"]);

    let rest = session.rules[0].text().to_owned();
    let line = "input luck = 12";
    for typed in 1..=line.len() {
        let text = format!("{}\n{rest}", &line[..typed]);
        session.define_rules(Rules::new("fight", &text)).unwrap();
        assert!(session.panels[0].model.inputs().len() >= 4, "sliders stay");
    }
    assert_eq!(figures(&session), before);
}

#[test]
fn calls_follow_inputs_that_moved_while_the_rules_were_saved_with_a_mistake() {
    let mut session = session();
    let before = figures(&session);
    edit(&mut session, "input a_hp", "input luck =\ninput a_hp");

    let mut reopened = Session::from_ron(&session.to_ron()).unwrap();
    assert_ne!(figures(&reopened), before);
    edit(&mut reopened, "luck =", "luck = 1");
    assert_eq!(figures(&reopened), before);
}

#[test]
fn a_renamed_input_or_result_keeps_its_settings_and_formulas() {
    let mut session = session();
    let before = figures(&session);
    edit(&mut session, "input b_hp", "input b_armor");
    edit(&mut session, "- b_hp", "- b_armor");
    edit(&mut session, "result lead", "result gap");

    assert_eq!(figures(&session)[..2], before[..2]);
    assert_eq!(&*session.targets[0].of, r#"=PANEL("fight", "gap", "p90")"#);
    assert_eq!(&*session.adjustables[0].of, r#"=PANEL("fight", "b_armor")"#);
    assert!(broken_places(&session).is_empty());
}

#[test]
fn another_result_in_the_same_place_is_not_taken_for_the_old_one() {
    let mut session = session();
    edit(&mut session, "margin = a", "lead = 1\nmargin = a");
    edit(&mut session, "result lead = margin", "result margin");
    assert_eq!(
        broken_places(&session),
        ["the target “Ahead”", "S!B1", "S!C1"]
    );
}

#[test]
fn renamed_rules_give_the_same_figures_and_save_under_the_new_name_alone() {
    let mut session = session();
    let before = figures(&session);
    session.rename_rules("FIGHT", "对决").unwrap();
    assert_eq!(figures(&session), before);

    let saved = session.to_ron();
    assert_eq!(figures(&Session::from_ron(&saved).unwrap()), before);
    assert_eq!(saved.to_lowercase().matches("fight").count(), 2, "{saved}");
    for refused in ["duel", "two words", ""] {
        assert!(session.rename_rules("对决", refused).is_err(), "{refused}");
    }
}

#[test]
fn a_copy_has_the_settings_of_its_original_and_a_life_of_its_own() {
    let mut session = session();
    let original = session.panels[0].clone();
    let copy = session.duplicate_rules("fight", Some(original.id)).unwrap();
    assert_eq!(session.panel(copy).unwrap().settings, original.settings);

    session.remove_rules("fight");
    let names: Vec<&str> = session
        .panels
        .iter()
        .map(|panel| panel.name.as_str())
        .collect();
    assert_eq!(names, ["All", "fight_2"]);
    assert!(
        figures(&session)
            .iter()
            .all(|figure| figure.starts_with('#'))
    );
    assert!(Session::from_ron(&session.to_ron()).is_ok());
}

#[test]
fn a_default_that_is_typed_through_a_panels_value_does_not_take_it_along() {
    let mut session = session();
    let before = figures(&session);
    edit(&mut session, "b_hp = 4", "b_hp = 7");
    edit(&mut session, "b_hp = 7", "b_hp = 75");
    assert_eq!(figures(&session), before);
}

#[test]
fn a_call_fails_while_an_input_that_it_gives_is_gone() {
    let mut session = session();
    let before = figures(&session);
    edit(
        &mut session,
        "input b_hp = 4",
        "b_hp = 4\ninput kind = \"fire\"\ninput speed = 1",
    );
    assert_eq!(figures(&session)[0], "#VALUE!");

    edit(&mut session, "b_hp = 4", "input b_hp = 4");
    assert_eq!(figures(&session), before);
}

#[test]
fn a_line_that_differs_in_more_than_its_name_is_no_rename() {
    let mut session = session();
    edit(&mut session, "result lead = margin", "result lag = -margin");
    assert_eq!(
        broken_places(&session),
        ["the target “Ahead”", "S!B1", "S!C1"]
    );
}

#[test]
fn links_that_wait_for_mended_rules_follow_their_cells() {
    let mut session = session();
    let before = figures(&session);
    edit(&mut session, "d2", "d2 +* ");
    let mut reopened = Session::from_ron(&session.to_ron()).unwrap();
    let sheet = reopened.sheets[0].id;
    let why = Evaluator::of(&reopened).explain(sheet, Address::new(0, 2));
    assert!(why.unwrap().to_string().contains("line 3"));

    reopened.rename_sheet(sheet, "Stats").unwrap();
    edit(&mut reopened, "d2 +* ", "d2");
    assert_eq!(figures(&reopened), before);
}

#[test]
fn the_uses_of_rules_include_their_matchups() {
    let session = session();
    let uses = session.uses_of(&session.rules[0]);
    assert_eq!(uses.iter().filter(|found| found.cell.is_some()).count(), 4);
}

#[test]
fn a_name_that_calls_a_missing_result_is_a_broken_use() {
    let mut session = session();
    session
        .define_name("odds", "=LAMBDA(hp, FIGHT.GONE(hp))")
        .unwrap();
    assert_eq!(broken_places(&session), ["the name “odds”"]);
}

#[test]
fn a_renamed_input_keeps_its_column_of_the_roster() {
    let found_by_header = SESSION.to_owned();
    let chosen = SESSION
        .replace(r#"["name", "a_hp"]"#, r#"["name", "bulk"]"#)
        .replace(
            r#""fight.b_hp": 9})"#,
            r#""fight.b_hp": 9}, columns: {"units": {"hp": "bulk"}})"#,
        );
    for text in [found_by_header, chosen] {
        let mut session = Session::from_ron(&text).unwrap();
        let spread = |session: &Session| figures(session).pop().unwrap();
        let before = spread(&session);
        assert!(before.parse::<f64>().unwrap() > 0.0);

        for (old, new) in [("a_hp", "a_plate"), ("b_hp", "b_plate")] {
            edit(&mut session, old, new);
            edit(&mut session, old, new);
        }
        assert_eq!(spread(&session), before);
    }
}

#[test]
fn a_mistake_is_told_before_a_refused_input() {
    let mut session =
        Session::from_ron(&SESSION.replace(r#""b_hp": 7"#, r#""b_hp": "=1/0""#)).unwrap();
    edit(&mut session, "* d2", "* * d2");
    let (_, answer) = crate::evaluate(&session).remove(0);
    assert_eq!(answer.err().as_ref(), session.rules[0].mistake());
}
