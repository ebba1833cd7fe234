//! Writing rules in the editor, and using them as any other model.

use egui::{Event, ImeEvent, Key, Modifiers};

use crate::driver::{CTRL, Window};

const TEXT: &str = "Text of the rules";

const COIN: &[&str] = &[
    "input bias = 25%",
    "heads = chance(bias)",
    "result win = heads",
];

/// `more` holds further fields of the session.
fn window_on(lines: &[&str], inputs: &str, more: &str) -> Window {
    Window::with_session(&format!(
        r#"(version: 2,
            rules: [(name: "own", lines: {lines:?})],
            panels: [(name: "Own", model: "own", inputs: {{{inputs}}})],
            {more})"#
    ))
}

fn editor_on(lines: &[&str]) -> Window {
    let mut window = window_on(lines, "", "");
    window.click("Edit rules");
    window
}

impl Window {
    fn type_lines(&mut self, lines: &[&str]) {
        for line in lines {
            self.type_text(line);
            self.key(Key::Enter);
        }
    }

    /// Puts the caret at the end of this line, counted from 1.
    fn go_to_line(&mut self, line: usize) {
        self.press(CTRL, Key::Home);
        for _ in 1..line {
            self.key(Key::ArrowDown);
        }
        self.key(Key::End);
    }
}

#[test]
fn rules_typed_from_nothing_are_indented_and_answered() {
    let mut window = Window::with_session("(version: 2)");
    window.click("Something else?");
    window.press(CTRL, Key::A);
    window.type_lines(&["input tries = 2", "sixes = 0", "for i = 1, tries do"]);
    window.type_lines(&[
        "if d6 = 6 then sixes += 1 end",
        "end",
        "result any = sixes > 0",
    ]);

    assert!(
        window
            .value(TEXT)
            .contains("do\n    if d6 = 6 then sixes += 1 end\nend\n")
    );
    window.assert_shows("any: 30.56%, exact.");
    window.enter("tries", "1");
    window.assert_shows("any: 16.67%, exact.");
}

#[test]
fn a_mistake_has_its_remedy_and_the_last_answer_stays_until_it_is_undone() {
    let mut window = editor_on(COIN);
    window.go_to_line(3);
    window.type_text("s");
    window.assert_shows("Line 3: ");
    window.assert_shows("Did you mean heads?");
    window.assert_shows("win: 25.00%");
    window.assert_shows("The dimmed answer is from before the mistake");
    assert_eq!(window.value("bias"), "25%");

    window.press(CTRL, Key::Z);
    assert!(!window.shows("Line 3: "));
    // The caret is back where the change was, and typing goes on.
    window.type_text(" = false");
    window.assert_shows("win: 75.00%");
}

#[test]
fn a_mistake_that_only_a_run_meets_is_shown_on_its_line() {
    let window = editor_on(&["n = d6 - 1", "x = 1 / n", "result x"]);
    window.assert_shows("Line 2: ");
    window.assert_shows("n = 0");
}

#[test]
fn outside_the_editor_a_mistake_shows_its_marked_line() {
    let window = window_on(&["input hp = 3", "x = hpp + d6", "result x"], "", "");
    window.assert_shows("Did you mean hp?");
    window.assert_shows("2 | x = hpp + d6\n  |     ^^^");
}

#[test]
fn links_and_calls_survive_an_input_typed_in_above_them() {
    let sheet = r#"sheets: [(name: "S", rows: [[0.4, "=OWN.WIN(0.7)"]])]"#;
    let mut window = window_on(COIN, r#""bias": "=S!A1""#, sheet);
    window.click("Edit rules");
    window.key(Key::Enter);
    window.key(Key::ArrowUp);
    for key in "input luck = 3".chars() {
        window.type_text(&key.to_string());
    }
    assert_eq!(window.value("luck"), "3");
    window.assert_shows("win: 40.00%");

    window.click("Done");
    assert_eq!(window.formula("B1"), r#"=OWN.WIN("bias", 0.7)"#);
    assert_eq!(window.value("B1"), "0.7");
}

#[test]
fn what_an_edit_breaks_is_named_under_the_text() {
    let uses = r#"sheets: [(name: "S", rows: [["=OWN.TOSSES()"]])]"#;
    let mut window = window_on(&[COIN, &["result tosses = 1"]].concat(), "", uses);
    window.click("Edit rules");
    window.go_to_line(4);
    window.press(CTRL, Key::Slash);
    window.assert_shows("These use the rules, and now fail: S!A1.");
}

#[test]
fn a_list_of_percentages_is_shown_so_and_a_missing_sign_is_pointed_out() {
    let mut window = window_on(
        &["input odds = {0, 12.5%}", "x = chance(odds[2])", "result x"],
        "",
        "",
    );
    assert_eq!(window.value("odds"), "{0%, 12.5%}");
    window.enter("odds", "{0, 40}");
    window.assert_shows("If you meant 40%, write it with its % sign.");
}

#[test]
fn a_text_that_the_session_refuses_stays_to_be_typed_on() {
    let mut window =
        Window::with_session(r#"(version: 2, rules: [(name: "rank", lines: ["result x = 1"])])"#);
    window.click("rank");
    window.go_to_line(1);
    window.type_text("; result avg = 2");
    window.assert_shows("RANK.AVG");
    window.type_text(" + 1");
    assert_eq!(window.value(TEXT), "result x = 1; result avg = 2 + 1");
}

#[test]
fn a_target_says_that_its_figure_leaves_out_endless_runs() {
    let target =
        r#"targets: [(name: "Quick", of: "=PANEL(\"Own\", \"x\", \"<=10\")", least: 0.99)]"#;
    let mut window = window_on(
        &["x = d4", "while x = 1 do x = d1 end", "result x"],
        "",
        target,
    );
    window.click("Quick");
    window.assert_shows("the target is >=99%. The chance that a run never ends is 25.0%");
}

#[test]
fn tab_completes_a_word_and_enter_does_so_only_after_the_arrows() {
    let mut window = editor_on(COIN);
    window.go_to_line(2);
    window.type_text(" and cha");
    window.assert_shows("True with chance p");
    window.key(Key::Tab);
    window.type_text("bi");
    window.key(Key::ArrowDown);
    window.key(Key::ArrowUp);
    window.key(Key::Enter);
    window.type_text(")");
    window.assert_shows("win: 6.25%");

    window.type_text("; h");
    window.key(Key::Enter);
    assert!(window.value(TEXT).contains("; h\n\nresult"));
}

#[test]
fn an_input_method_changes_the_rules_only_once_it_has_composed() {
    let mut window = editor_on(COIN);
    window.go_to_line(1);
    window.key(Key::Enter);
    window.type_text("input ");
    let before = window.ron();
    window.send(Event::Ime(ImeEvent::Preedit {
        text: "sheng'ming".to_owned(),
        active_range_chars: None,
    }));
    assert!(window.value(TEXT).contains("sheng'ming"));
    assert_eq!(window.ron(), before);

    window.send(Event::Ime(ImeEvent::Commit("生命".to_owned())));
    window.type_text("＝１２");
    assert_eq!(window.value("生命"), "12");
}

#[test]
fn the_margin_shows_a_dead_branch() {
    let window = editor_on(&[
        "x = 0",
        "for i = 1, 3 do",
        "x += d6",
        "if x < 0 then",
        "x = 0",
        "end end",
        "result x",
    ]);
    window.assert_shows("Line 3 runs 3× on average");
    window.assert_shows("Line 5 runs 0×. What shows 0× never ran in 20,000 runs");
}

#[test]
fn one_run_is_stepped_through_with_its_rolls_and_variables() {
    let mut window = editor_on(&[
        "hp = 10",
        "while hp > 0 do",
        "hp -= 3d1 + 3",
        "end",
        "result hp",
    ]);
    window.click("Play one run");
    window.assert_shows("It ends with hp = -2.");
    window.assert_shows("Step 1 of 6.");

    window.click("Next step");
    window.press(Modifiers::NONE, Key::ArrowDown);
    window.assert_shows("Step 3 of 6.");
    window.assert_shows("Line 3: 3d1 rolls 3, hp = 4");
    window.assert_shows("\nhp\n4\n");

    window.click("Another run");
    window.assert_shows("Run 2");
    window.assert_shows("Step 1 of 6.");
}

#[test]
fn an_example_of_the_reference_goes_into_the_text() {
    let mut window = editor_on(COIN);
    window.click("Reference");
    window.click_at(window.place_of("input accuracy = 80%"));
    window.click("Reference");
    assert_eq!(window.value("accuracy"), "80%");
}

#[test]
fn rules_are_renamed_copied_exported_deleted_and_imported() {
    let uses = r#"sheets: [(name: "S", rows: [["=OWN.WIN(0.5)"]])]"#;
    let mut window = window_on(COIN, "", uses);
    window.right_click("own");
    window.click("Rename rules…");
    window.enter("Name of the rules", "coin");
    assert_eq!(window.formula("A1"), "=COIN.WIN(0.5)");

    window.menu(&["Edit", "This panel's rules", "Export rules…"]);
    let file = window.path("coin.rules");
    window.choose_path(&file);
    assert_eq!(window.read_file("coin.rules"), COIN.join("\n") + "\n");

    window.menu(&["Edit", "This panel's rules", "Delete rules…"]);
    window.assert_shows(
        "These panels go with them: coin. These use them, and will show errors: S!A1.",
    );
    window.click("Delete");
    assert_eq!(window.value("A1"), "#NAME?");

    for _ in 0..2 {
        window.menu(&["File", "Import rules…"]);
        window.choose_path(&file);
    }
    window.click("Keep both");
    window.menu(&["Edit", "This panel's rules", "Duplicate rules"]);
    window.click("Done");
    assert_eq!(window.value("A1"), "0.5");
    assert!(window.has("coin_2") && window.has("coin_2_2"));
}

#[test]
fn a_target_and_goal_seek_take_a_percentile() {
    let mut window = window_on(
        &["input price = 10", "cost = price * d10", "result cost"],
        "",
        "",
    );
    window.click("+ Add target…");
    window.menu(&["What to take", "percentile 90"]);
    window.enter("Goal", "<=45");
    assert!(
        window
            .ron()
            .contains(r#"PANEL(\"Own\", \"cost\", \"p90\")"#)
    );
    window.assert_shows("cost, percentile 90 <=45");

    window.menu(&["Balance", "Goal seek…", "What to take"]);
    window.enter("Any percentile or tail, as p75 or >=10", ">45");
    window.enter("Goal", "<=10%");
    window.wait_for("price 5 gives 10%");
}

#[test]
fn the_rules_of_a_matchup_are_edited_beside_its_matrix() {
    let mut window = Window::with_session(
        r#"(version: 2,
            rules: [(name: "own", lines: [
                "input a_size = 1", "input b_size = 1", "result win = a_size > b_size",
            ])],
            panels: [(name: "All", model: "matchups",
                inputs: {"units": "=S!A1:B3", "fight": "own"})],
            sheets: [(name: "S", rows: [["name", "size"], ["Ant", 1], ["Ox", 9]])])"#,
    );
    window.click("Edit rules");
    let before = window.text();
    window.go_to_line(3);
    window.type_text(" and false");
    assert!(before.contains("Ox") && window.text() != before);
    window.assert_shows("with the default inputs");
}

const BLOWS: &[&str] = &[
    "input weapons = {1d8+4, 2d6}",
    "total = 0",
    "for i = 1, count(weapons) do total += roll(weapons[i]) end",
    "result total",
];

#[test]
fn an_equals_sign_and_a_drag_link_a_list_to_the_whole_range() {
    let sheet = r#"sheets: [(name: "S", rows: [["d4"], ["2d4"], [3]])]"#;
    let mut window = window_on(BLOWS, "", sheet);
    assert_eq!(window.value("weapons"), "{1d8+4, 2d6}");
    window.type_into("weapons", "=");
    window.drag(&["A1", "A2", "A3"].map(|cell| window.center_of(cell)));
    window.assert_shows("=S!A1:A3");
    window.assert_shows("total: 10.5 on average");

    window.press(CTRL, Key::Z);
    window.assert_shows("total: 15.5 on average");
}

#[test]
fn the_editor_says_where_the_panel_overrides_the_text() {
    let mut window = editor_on(COIN);
    assert!(!window.shows("panel's own value"));
    window.enter("bias", "60%");
    window.assert_shows("The answer uses the panel's own value, not the text's, for: bias.");
    window.click("Use the text's");
    window.assert_shows("win: 25.00%");
    assert!(!window.shows("panel's own value"));
}

#[test]
fn tune_offers_the_cells_of_a_linked_list_and_keeps_chances_below_certainty() {
    let lines = ["input odds = {50%}", "x = chance(odds[2])", "result x"];
    let sheet = r#"sheets: [(name: "S", formats: {"A1:A2": "0%"}, rows: [[0.9], [0.6]])]"#;
    let mut window = window_on(&lines, r#""odds": "=S!A1:A2""#, sheet);
    window.press(CTRL, Key::T);
    window.click("+ Add what may change…");
    assert!(!window.has("Runs to play"));
    window.click("odds");
    assert!(
        window
            .ron()
            .contains(r#"of: "=S!A1:A2", least: 0, most: 1,"#),
        "{}",
        window.ron()
    );
}

/// Two rosters, of which only the second has a header that is known to mean HP.
fn window_on_two_rosters() -> Window {
    let lines = [
        "input a_health = 100",
        "input a_armor = 1",
        "input b_health = 100",
        "input b_armor = 1",
        "result win = a_health > b_health",
    ];
    let sheets = r#"sheets: [
        (name: "Heroes", rows: [["name", "armor", "bulk"], ["Monk", 1, 30], ["Bard", 3, 20]]),
        (name: "Beasts", rows: [["name", "armor", "HP"], ["Crab", 9, 225]]),
    ]"#;
    let picks = r#""a_health": (sheet: "Heroes", row: "Monk", column: "bulk")"#;
    window_on(&lines, picks, sheets)
}

#[test]
fn a_picked_unit_takes_known_headers_and_the_columns_of_the_other_side() {
    let mut window = window_on_two_rosters();
    window.menu(&["Side B: Pick a unit…", "Crab"]);
    assert!(window.ron().contains(r#"row: "Crab", column: "HP""#));
    window.menu(&["Side B: Pick a unit…", "Bard"]);
    assert!(window.ron().contains(r#"row: "Bard", column: "bulk""#));
}

#[test]
fn a_stat_that_no_column_gives_is_named_beside_the_answer() {
    let mut window = window_on_two_rosters();
    window.assert_shows("stats of Monk, so they keep their defaults: armor.");

    // The monk's armor is the default, so the answer itself stays the same.
    window.right_click("Side A · armor");
    window.menu(&["Column of Monk", "armor"]);
    assert!(!window.shows("No column gives"));
}

#[test]
fn tune_says_why_it_cannot_take_a_formula() {
    let lines = ["input hp = 3", "result x = hp"];
    let sheet = r#"sheets: [(name: "S", rows: [[2, "=A1*2"]])]"#;
    let mut window = window_on(&lines, r#""hp": "=S!B1""#, sheet);
    window.press(CTRL, Key::T);
    window.menu(&["+ Add what may change…", "hp"]);
    window.assert_shows("Change a number that the formula reads");
    assert!(!window.ron().contains("adjustable"));
}
