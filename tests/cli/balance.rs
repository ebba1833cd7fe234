//! The commands that balance a game: `sweep`, `solve`, `check`, `tune`, `diff` and `report`.

use rust_xlsxwriter::{Workbook, XlsxError};

use crate::shell::{MISSED, Shell, assert_contains, assert_near};

/// A duel that misses its target until its attack is 4. Its names look like HTML.
const MISSES_ITS_TARGET: &str = r#"(
    version: 1,
    panels: [(name: "<b>Duel</b>", model: "duel", inputs: {"attack": "=S!B2"})],
    targets: [(name: "Wins", of: "=PANEL(\"<b>Duel</b>\", \"win\")", least: 0.75)],
    adjustable: [(of: "=S!B2", least: 1, most: 9, step: 1)],
    sheets: [(name: "S", rows: [["name", "attack"], ["<script>", 3]])],
)"#;

const ONE_TARGET: &str = r#"(version: 1, targets: [(name: "Even", of: "=1", least: 0.5)])"#;

/// One stat is blank, and no model knows the last column.
const SLOPPY_ROSTER: &str = "name,attack,defense,hit_pts\nW,1,,1\nT,1,2,20\n";

#[test]
fn sweep_prints_csv() {
    let line = "sweep duel --vary attack=2:6:4 --vary defense=2:3:1 --result round_chance";
    let csv = Shell::new().run(line).stdout;
    let start = "attack,defense,round_chance\n2,2,0.5\n2,3,0.4\n6,2,0.75\n";
    assert!(csv.starts_with(start), "{csv}");
}

#[test]
fn sweep_refuses_a_variable_that_is_out_of_range_or_given_twice() {
    let shell = Shell::new();
    shell.assert_refuses(
        "sweep duel --vary attacker_hp=0:3 --result win",
        "attacker_hp",
    );
    shell.assert_refuses(
        "sweep duel --vary attack=1:2 --vary attack=5:6 --result win",
        "twice",
    );
}

#[test]
fn sweep_takes_each_step_of_any_range() {
    let shell = Shell::new();
    for (range, expected) in [
        ("attack=3:3", "3"),
        ("attack=3:3:0", "3"),
        ("attack＝１：３：１", "1 2 3"),
        ("attack=1:2:1e300", "1"),
        ("attack=1000:1000.3:0.1", "1000 1000.1 1000.2 1000.3"),
        ("attack_bonus=-0.3:0.1:0.1", "-0.3 -0.2 -0.1 0 0.1"),
    ] {
        let printed = shell.run(&format!("sweep duel --vary {range} --result win"));
        let lines = printed.stdout.lines().skip(1);
        let values: Vec<&str> = lines.filter_map(|line| line.split(',').next()).collect();
        assert_eq!(values.join(" "), expected);
    }
}

#[test]
fn sweep_says_what_is_wrong_with_a_range() {
    let shell = Shell::new();
    for (range, said) in [
        ("attack=3", "like attack=1:10"),
        (
            "attack=5:1",
            "(attack): the range falls. Write its smaller end first: 1:5",
        ),
        ("attack=1:5:0", "not above 0"),
        ("attack=1:5:-1", "not above 0"),
        ("attack=1:inf", "“inf” is not a number"),
        ("attack=1:1e300", "out of range"),
        ("attack=1:5:1e-9", "more than 1,000,000 points"),
        ("attack=1:5:1e-300", "too small"),
        ("attacker_hp=1:5:0.5", "a whole step, such as 1"),
        (
            "attack=1:2000:1 --vary defense=1:2000:1",
            "4,000,000 points",
        ),
    ] {
        shell.assert_refuses(&format!("sweep duel --vary {range} --result win"), said);
    }
}

#[test]
fn sweep_says_why_a_result_is_blank() {
    let printed = Shell::new().run("sweep duel --defense 0 --vary attack=0:1:1 --result win");
    assert_eq!(printed.stdout, "attack,win\n0,\n1,1\n");
    assert_contains(&printed.all(), "Some points have no result");
}

#[test]
fn solve_says_what_is_wrong_with_a_goal() {
    let shell = Shell::new();
    for (goal, said) in [
        (">=5", "Write a result and a comparison"),
        ("win=60%..40%", "smaller end comes first"),
        ("win>1.7976931348623157e308", "Use a smaller one"),
    ] {
        shell.assert_refuses(&format!("solve duel --for attack --goal {goal}"), said);
    }
}

#[test]
fn solve_finds_the_value_that_meets_a_goal() {
    let shell = Shell::new();
    let solution = shell.json("solve kill --for hits --goal chance>=90%");
    assert_near(&solution["whole"], 24.0);
    shell.assert_prints("solve battle --for defense_bonus --goal win>=50%", "50%");
}

#[test]
fn solve_says_how_near_it_got_to_a_goal_out_of_reach() {
    let shell = Shell::new();
    let printed = shell.run_expecting(MISSED, "solve duel --for attack-bonus --goal win>=99.99%");
    assert_contains(&printed.stdout, "999%");
    shell.run_expecting(MISSED, "solve duel --for attack --goal win>=100%");
}

#[test]
fn check_fails_until_tune_is_told_to_write_and_diff_lists_the_change() {
    let shell = Shell::new();
    shell.write("s.ron", MISSES_ITS_TARGET);
    shell.write("old.ron", MISSES_ITS_TARGET);
    shell.write("S.csv", "name,attack\n<script>,1\n");

    shell.assert_prints("tune s.ron", "<script> · attack: 3 → 4");
    let printed = shell.run_expecting(MISSED, "check s.ron");
    assert_contains(&printed.stdout, "missed");

    shell.run("tune s.ron --write");
    shell.run("check s.ron");

    shell.assert_prints("diff old.ron s.ron", "Attacker wins: 68.3% → 79.0%");
    shell.assert_prints("diff S.csv s.ron", "attack: 1 → 4");
}

#[test]
fn diff_lists_a_changed_target_and_an_added_column() {
    let shell = Shell::new();
    shell.write("a.ron", ONE_TARGET);
    shell.write("b.ron", ONE_TARGET.replace("0.5", "0.9"));
    shell.assert_prints("diff a.ron b.ron", "Even");

    shell.write("a.csv", "name,attack,defense\nW,1,\nT,1,2\n");
    shell.write("b.csv", SLOPPY_ROSTER);
    shell.assert_prints("diff a.csv b.csv", "New stat: hit_pts");
}

/// A constant over a table whose formulas read it, and a second sheet.
fn workbook(growth: f64, price: u32) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let units = workbook.add_worksheet().set_name("Units")?;
    units.write(0, 0, "Growth")?.write(0, 1, growth)?;
    units.write_row(2, 0, ["id", "name", "hp"])?;
    units.write(3, 0, 7)?.write(3, 1, "Ogre")?;
    units.write_formula(3, 2, "100*B1")?;

    let items = workbook.add_worksheet().set_name("Items")?;
    items.write_row(0, 0, ["名称", "价格"])?;
    items.write(1, 0, "药水")?.write(1, 1, price)?;
    workbook.save_to_buffer()
}

#[test]
fn diff_tells_of_a_whole_workbook_whether_or_not_it_is_in_a_session() {
    let shell = Shell::new();
    shell.write("old.xlsx", workbook(1.5, 10).unwrap());
    shell.write("new.xlsx", workbook(2.0, 12).unwrap());
    shell.run("import new.xlsx --whole --into s.ron");
    for new in ["new.xlsx", "s.ron"] {
        assert_eq!(
            shell.run(&format!("diff old.xlsx {new}")).stdout,
            "## Units\n- Growth: 1.5 → 2\n\nOgre\n- hp: 150 → 200\n\n\
             ## Items\n\n药水\n- 价格: 10 → 12\n"
        );
    }
}

#[test]
fn the_cheapest_force_is_printed_with_its_runners_up() {
    let printed = Shell::new().run("calc battle --action cheapest").stdout;
    let lines: Vec<&str> = printed.lines().collect();
    assert_eq!(lines[1], "Runners-up");
    assert_eq!(lines.len(), 6, "{printed}");
    assert!(lines[2..].iter().all(|line| line.contains(" costs ")));
}

#[test]
fn a_report_is_one_page_in_which_text_stays_text() {
    let shell = Shell::new();
    shell.write("s.ron", MISSES_ITS_TARGET);
    shell.run("report s.ron --to r.html");

    let page = shell.read("r.html");
    assert_contains(&page, "<svg");
    assert_contains(&page, "68.3%");
    assert_contains(&page, "&lt;script&gt;");
    assert!(!page.contains("<script>"));
    assert!(!page.contains("<b>Duel"));
}

#[test]
fn a_report_is_not_written_over_a_session() {
    let shell = Shell::new();
    shell.write("a.ron", ONE_TARGET);
    shell.assert_refuses("report a.ron --to a.ron", ".html");
}

#[test]
fn an_unused_column_and_a_blank_stat_are_pointed_out() {
    let shell = Shell::new();
    shell.write("b.csv", SLOPPY_ROSTER);

    let shown = shell.run("calc matchups --units b.csv").all();
    assert_contains(&shown, "not used: hit_pts");
    assert_contains(&shown, "the inputs stand in: W (Defense)");
}
