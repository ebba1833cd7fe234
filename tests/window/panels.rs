//! Panels: their inputs, their answers, and the list of them.

use egui::{Key, Modifiers, Pos2, vec2};

use crate::driver::{CTRL, DUEL, Window};

#[test]
fn an_example_answers_in_a_sentence() {
    let window = Window::with_example();
    window.assert_shows("Attack 3 with 4 HP beats defense 2.7 with 3 HP 70.4% of the time.");
}

#[test]
fn a_drag_moves_the_answer_and_is_one_undo_step() {
    let mut window = Window::with_session(DUEL);
    window.drag_slider_to_end("Attack slider");
    window.assert_shows("Attack 20 with 3 HP beats defense 2 with 3 HP 99.35%");

    window.press(CTRL, Key::Z);
    window.assert_shows("68.3%");

    window.press(CTRL, Key::Y);
    assert_eq!(window.value("Attack"), "20");
}

#[test]
fn a_box_takes_exact_values_past_the_slider_and_steps_by_arrows() {
    let mut window = Window::with_session(DUEL);
    window.enter("Defender · Bonus", "35");
    window.assert_shows("defense 2.7 with");

    // A Chinese keyboard may give full-width digits.
    window.enter("Attack", "１２５.５");
    window.assert_shows("Attack 125.5 with");

    window.type_into("Attacker · Hit points", "7");
    window.key(Key::ArrowUp);
    window.press(Modifiers::SHIFT, Key::ArrowUp);
    window.assert_shows("with 18 HP");

    window.type_into("Defense", "9");
    window.key(Key::Escape);
    assert_eq!(window.value("Defense"), "2");
}

#[test]
fn a_bad_value_is_kept_and_explained() {
    let mut window = Window::with_session(DUEL);
    window.enter("Attack", "lots");
    window.assert_shows("Attack (attack): “lots” is not a number");
    assert_eq!(window.value("Attack"), "lots");
}

#[test]
fn picked_bonuses_add_up_and_are_kept_by_name() {
    let mut window = Window::with_session(DUEL);
    window.click("Defender · Bonus: Pick bonuses");
    window.click("Marsh 20%");
    // A second terrain takes the place of the first.
    window.click("Hills 50%");
    window.click("Fortified 25%");

    window.assert_shows("Hills 50% + Fortified 25%");
    window.assert_shows("defense 3.5 with");
    let saved = window.ron();
    assert!(saved.contains(r#""defense_bonus": ["hills", "fortified"],"#));
}

#[test]
fn experience_sets_hp_and_retreat_and_swaps_with_its_side() {
    let session = r#"(version: 1, panels: [(name: "Raid", model: "retreat")])"#;
    let mut window = Window::with_session(session);
    window.menu(&["Attacker · Hit points: Pick experience", "Elite 5"]);
    window.click("Swap sides");

    assert_eq!(window.value("Defender · Retreat"), "66");
    window.assert_shows("Attack 2 with 3 HP against defense 3 with 5 HP");
    assert!(window.ron().contains(r#""fast": "defender""#));
}

/// The lines of a saved session that give a name or a note.
fn names_and_notes(saved: &str) -> Vec<&str> {
    let lines = saved.lines().map(str::trim);
    lines.filter(|line| line.starts_with('n')).collect()
}

#[test]
fn panels_are_added_renamed_duplicated_moved_and_deleted_and_all_of_it_undone() {
    const EDITS: usize = 6;

    let mut window = Window::with_session(DUEL);
    let start = window.ron();

    window.menu(&["+ Add panel…", "Kill"]);

    window.menu(&["Edit", "Rename panel…"]);
    window.enter("Panel name", "Boss");

    window.menu(&["Edit", "Duplicate panel"]);

    // Typed letter by letter, a note is still one edit.
    window.click("Note");
    for letter in "two words".chars() {
        window.type_text(&letter.to_string());
    }

    let up_the_list = ["Boss 2", "Boss", "Fight"].map(|panel| window.center_of(panel));
    window.drag(&up_the_list);

    window.click("Fight");
    window.menu(&["Edit", "Delete panel"]);

    assert_eq!(
        names_and_notes(&window.ron()),
        [
            r#"name: "Boss 2","#,
            r#"note: "two words","#,
            r#"name: "Boss","#
        ]
    );

    for _ in 0..EDITS {
        window.press(CTRL, Key::Z);
    }
    assert_eq!(window.ron(), start);
}

#[test]
fn typing_is_not_lost_by_clicking_another_panel() {
    let mut window = Window::with_session(DUEL);
    window.press(CTRL | Modifiers::SHIFT, Key::D);
    window.type_into("Attack", "8");

    window.click("Fight");
    window.click("Fight 2");
    assert_eq!(window.value("Attack"), "8");
}

#[test]
fn the_numbers_behind_a_plot_copy_as_a_table() {
    let mut window = Window::with_session(DUEL);
    window.click("Rounds");
    window.menu(&["Numbers behind “Rounds fought”", "Copy the numbers"]);
    assert_eq!(
        window.clipboard,
        "Rounds\tExactly\tAt least\tAt most\n\
         3\t0.28\t1\t0.28\n\
         4\t0.3744\t0.72\t0.6544\n\
         5\t0.3456\t0.3456\t1\n"
    );

    window.click("How it works");
    window.assert_shows("p = 3 / (3 + 2) = 0.6");
    window.assert_shows("The forum's figure: 22.38%. The true value: 68.256%.");
}

#[test]
fn speaks_chinese() {
    let mut window = Window::with_session(DUEL);
    window.menu(&["View", "Language", "简体中文 (Chinese)"]);
    window.assert_shows("攻击力 3、生命值 3 的单位战胜防御力 2、生命值 3 的单位，概率为 68.3%。");
}

#[test]
fn a_button_acts_on_what_was_typed_before_it() {
    let mut window = Window::with_session(DUEL);
    window.type_into("Attack", "9");
    window.click("Swap sides");
    window.assert_shows("Attack 2 with 3 HP beats defense 9");
}

#[test]
fn enter_goes_on_to_the_next_box() {
    let mut window = Window::with_session(DUEL);
    window.enter("Attack", "4");
    window.type_text("5");
    window.key(Key::Enter);
    window.assert_shows("Attack 4 with 5 HP");
}

#[test]
fn a_new_class_panel_brings_its_table_and_its_sliders_tune_the_rows() {
    let mut window = Window::with_session(DUEL);
    window.menu(&["+ Add panel…", "Classes"]);
    assert_eq!(window.cells(["A2", "B2"]), ["Rogue", "1.35"]);

    window.drag_slider_to_end("Rogue · offset slider");
    assert_eq!(window.value("B2"), "2");
    window.assert_shows("fight from 3 s");

    window.type_in_cell("B3", "0");
    window.assert_shows("Classes!B3 (Hunter, offset): 0 is out of range");

    window.click("Fight");
    window.assert_shows("68.3%");
}

/// A point on a unit's name in a battle's inputs, which stands over its slider.
fn name_of_unit(window: &Window, unit: &str) -> Pos2 {
    let slider = window.find(&format!("{unit} · count slider")).rect();
    slider.left_top() + vec2(25.0, -11.0)
}

#[test]
fn a_battle_is_reordered_by_dragging_and_takes_what_a_search_proposes() {
    let mut window = Window::with_session(DUEL);
    window.menu(&["+ Add panel…", "Battle"]);
    window.click("How many do I need?");
    window.wait_for("4 × Swordsman");
    window.click("Apply");
    assert_eq!(window.cells(["A4", "B4"]), ["Swordsman", "4"]);

    let swordsman = name_of_unit(&window, "Swordsman");
    let horseman = name_of_unit(&window, "Horseman");
    window.drag(&[swordsman, horseman + vec2(0.0, 5.0), horseman]);
    assert_eq!(window.cells(["A3", "A4"]), ["Swordsman", "Horseman"]);
}

#[test]
fn a_range_of_cells_is_a_list_of_damage_rolls() {
    let session = r#"(
        version: 1,
        panels: [(name: "K", model: "kill", inputs: {"hp": 63, "hits": 1})],
        sheets: [(name: "S", rows: [[44], [45]])],
    )"#;
    let mut window = Window::with_session(session);
    window.enter("Damage", "=INT(A1:A2*1.4)");
    window.assert_shows("1 hit of {61,63} will kill a monster with 63 HP 50.0%");

    window.enter("Damage", "2d6y");
    window.assert_shows("2d6▸y");
}

#[test]
fn long_numbers_are_whole_in_a_small_window() {
    let mut window = Window::with_session(
        r#"(version: 1, panels: [(name: "Boss", model: "kill",
            inputs: {"hp": 4840466618, "hits": 2, "damage": "2000000000"})])"#,
    );
    window.resize(800.0, 500.0);
    assert!(window.shows_whole("4840466618"), "the box");
    assert!(window.shows_whole("4,000,000,000 HP"), "the card");
}
