//! A comparison finds what changed, wherever it has moved to.

use super::{are_met, session};
use crate::analysis::compare::Comparison;
use crate::grid::Cell;
use crate::progress::Progress;
use crate::session::{Session, Sheet};
use crate::text::Language;

fn notes(old: &Session, new: &Session) -> String {
    let comparison = Comparison::new(old, new, &Progress::default()).unwrap();
    comparison.text(Language::English)
}

/// A session of one sheet, whose cells are typed between bars.
fn sheet(lines: &str) -> Session {
    let cells = |line: &str| -> Vec<Cell> { line.split('|').map(Cell::from_typed).collect() };
    let mut session = Session::default();
    session.add_sheet(Sheet::new("S", lines.lines().map(cells).collect()));
    session
}

/// The notes of a sheet after these replacements in its text.
fn notes_of_edits(lines: &str, edits: &[[&str; 2]]) -> String {
    let mut edited = lines.to_owned();
    for [old, new] in edits {
        assert!(edited.contains(old), "{old}");
        edited = edited.replace(old, new);
    }
    notes(&sheet(lines), &sheet(&edited))
}

fn matchups(rows: &str, attacker_hp: u32) -> Session {
    let inputs = format!(r#"{{"units": "=S!A:C", "attacker_hp": {attacker_hp}}}"#);
    session(&format!(
        r#"panels: [(name: "All", model: "matchups", inputs: {inputs})],
           sheets: [(name: "S", rows: {rows})]"#
    ))
}

#[test]
fn a_comparison_matches_rows_by_key_and_columns_by_header() {
    let old = r#"[["name", "attack", "defense"], ["Axe", 2, 1], ["Bow", 1, 1], ["Club", 1, 1]]"#;
    let new = r#"[["name", "defense", "attack"], ["Dart", 4, 5], ["Bow", 1, 1], ["Axe", 1, 3]]"#;
    let text = notes(&matchups(old, 3), &matchups(new, 4));

    let start = "## S\n\n\
                 Axe\n- attack: 2 → 3\n\n\
                 Added: Dart\n- defense 4, attack 5\n\n\
                 Removed: Club\n\n\
                 ## All\n- Attacker · Hit points: 3 → 4\n";
    assert!(text.contains(start), "{text}");
    assert!(text.contains("- Bow: 79.0% → 96.2%"), "{text}");
}

#[test]
fn spilled_cells_count_in_targets_and_in_changes() {
    let counting_by = |step: u8| {
        session(&format!(
            r#"targets: [(name: "t", of: "=S!A:A", most: 5)],
               sheets: [(name: "S", rows: [["n"], ["=SEQUENCE(5, 1, 1, {step})"]])]"#
        ))
    };
    assert_eq!(are_met(&counting_by(1)), [true]);
    assert_eq!(are_met(&counting_by(2)), [false]);

    assert_eq!(
        notes(&counting_by(1), &counting_by(2)),
        "## S\n- n (2): 2 → 3\n- n (3): 3 → 5\n- n (4): 4 → 7\n- n (5): 5 → 9\n"
    );
}

#[test]
fn a_name_and_targets_that_are_spelt_alike_are_told_apart() {
    let with = |formula: &str, least: u8| {
        session(&format!(
            r#"names: {{"hp": "{formula}"}},
               targets: [(name: "hp", of: "=1", least: {least}), (name: "hp", of: "=2", most: 9)]"#
        ))
    };
    assert_eq!(
        notes(&with("=3", 0), &with("=2*2", 1)),
        "## Named values\n- hp: 3 → 4\n\n## Targets\n- hp: >=0 → >=1\n"
    );
}

#[test]
fn units_go_by_name_under_a_title_and_after_an_id() {
    let old = "\
怪物数值表

编号|怪物名|攻击力|生命值|战力
1001|哥布林|10|80|=C4*D4/3
1002|食人魔|30|400|=C5*D5/3
1003|巨龙|90|3000|=C6*D6/3";
    let text = notes_of_edits(
        old,
        &[["10|80", "12|90"], ["食人魔", "巨魔"], ["D6/3", "D6/2"]],
    );
    assert_eq!(
        text,
        "## S\n\n\
         哥布林\n- 攻击力: 10 → 12\n- 生命值: 80 → 90\n- 战力: 266.667 → 360\n\n\
         巨魔\n- Renamed from 食人魔\n\n\
         巨龙\n- 战力: 90000 → 135000\n"
    );
}

#[test]
fn a_table_goes_on_past_spacers_and_constants_go_by_their_labels() {
    let old = "\
Scaling|0.1

|Tier|Bonus||Value
Bash|1|=B4*B1||20
Slam|2|=B5*B1||40

Stab|3|=B7*B1||25

Cap|99";
    let text = notes_of_edits(old, &[["0.1", "0.2"], ["||25", "||30"], ["99", "80"]]);
    assert_eq!(
        text,
        "## S\n- Scaling: 0.1 → 0.2\n- Cap: 99 → 80\n\n\
         Bash\n- Bonus: 0.1 → 0.2\n\n\
         Slam\n- Bonus: 0.2 → 0.4\n\n\
         Stab\n- Bonus: 0.3 → 0.6\n- Value: 25 → 30\n"
    );
}

#[test]
fn namesakes_levels_and_tables_with_the_same_headers_are_told_apart() {
    let old = "\
id|name|level|hp
1|Orc|1|10
2|Orc|2|20

id|name|level|hp
7|Imp|1|5

level|xp
1|100
2|250";
    let new_table = "id|name|level|hp\n9|Elf|1|8\n\nid|name|level|hp\n1|Orc";
    let edits = [
        ["|20", "|22"],
        ["|250", "|300"],
        ["id|name|level|hp\n1|Orc", new_table],
    ];
    assert_eq!(
        notes_of_edits(old, &edits),
        "## S\n\n\
         Added: Elf\n- id 9, level 1, hp 8\n\n\
         Orc (level 2)\n- hp: 20 → 22\n\n\
         level 2\n- xp: 250 → 300\n"
    );
}

#[test]
fn a_renamed_stat_keeps_its_changes_and_moving_cells_is_no_change() {
    let old = "name|hp|atk\nOrc|10|2\nImp|5|1\nElf|8|3";
    assert_eq!(
        notes_of_edits(old, &[["atk", "attack"], ["5|1", "5|4"]]),
        "## S\n- atk is now called attack\n\nImp\n- attack: 1 → 4\n"
    );
    let moved = "\n\n|name|atk|hp\n|Imp|1|5\n|Orc|2|=4+6\n|Elf|3|8";
    assert_eq!(notes(&sheet(old), &sheet(moved)), "Nothing has changed.\n");
}

#[test]
fn a_row_that_looks_like_a_header_and_a_header_with_no_rows_are_told_rightly() {
    assert_eq!(
        notes_of_edits("name|size\nOrc|big\nImp|3", &[["big", "huge"]]),
        "## S\n- Orc: big → huge\n"
    );
    assert_eq!(
        notes_of_edits("name|hp\nOrc|3", &[["\nOrc|3", ""]]),
        "## S\n\nRemoved: Orc\n"
    );
}

#[test]
fn a_header_whose_last_row_is_its_widest_heads_one_table() {
    let old = "\
##var|name|hp
##type|string|int
##||
##|who|life|bonus|extra
|Orc|10|2|3";
    assert_eq!(
        notes_of_edits(old, &[["10|2|3", "11|2|4"]]),
        "## S\n\nOrc\n- hp: 10 → 11\n- extra: 3 → 4\n"
    );
}

#[test]
fn no_changed_number_goes_untold() {
    let old = "\
Notes
Rate|11|per level|12

name|hp||cost|||tier|price
Orc|13||14|||15|16
|17||18
Imp|19||20||21

22|23
Cap|24|25|26";
    for number in (11..=26).map(|number: u32| number.to_string()) {
        let text = notes_of_edits(old, &[[&number, "999"]]);
        assert!(
            text.contains(&number) && text.contains("999"),
            "{number}: {text}"
        );
    }
}

#[test]
fn an_old_value_keeps_the_format_that_it_had() {
    let table = "name|crit|gold\nAxe|12.25%|999.5\nBow|25|1";
    let text = notes_of_edits(table, &[["12.25%|999.5", "15%|1,200"], ["|25|", "|30%|"]]);
    for change in ["12.25% → 15%", "999.5 → 1,200", "25 → 30%"] {
        assert!(text.contains(change), "{text}");
    }
}

#[test]
fn a_table_put_above_its_twin_is_new_and_the_twin_unchanged() {
    let hard = "name|hp\nOrc|50\nElf|60";
    let text = notes(
        &sheet(hard),
        &sheet(&format!("name|hp\nOrc|10\nElf|20\n\n{hard}")),
    );
    assert!(
        text.contains("Added: Orc\n- hp 10") && !text.contains('→'),
        "{text}"
    );
}

#[test]
fn a_new_stat_is_told_for_each_unit_that_has_some() {
    let text = notes(
        &sheet("name|hp\nOrc|5\nElf|6"),
        &sheet("name|hp|armor\nOrc|5|2\nElf|6|0"),
    );
    assert!(
        text.contains("Orc\n- armor: – → 2") && !text.contains("Elf"),
        "{text}"
    );
}

#[test]
fn a_target_that_watches_something_else_is_told() {
    let watching = |of: &str| {
        session(&format!(
            r#"panels: [(name: "A", model: "duel"), (name: "B", model: "duel")],
               targets: [(name: "Goal", of: "{of}", least: 0)],
               sheets: [(name: "S", rows: [["name", "hp"], ["Orc", 1], ["Orc", 2]])]"#
        ))
    };
    for [old, new] in [
        [r#"=PANEL(\"A\", \"win\")"#, r#"=PANEL(\"B\", \"win\")"#],
        ["=S!B2:B3", "=S!B2"],
        ["=S!B2", "=S!B3"],
    ] {
        let text = notes(&watching(old), &watching(new));
        assert!(text.contains("Goal"), "{new}: {text}");
    }
}
