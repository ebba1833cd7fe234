use crate::{Shell, assert_near};

const GUARDED: &str = r#"(
    version: 1,
    panels: [(name: "<b>Duel</b>", model: "duel", inputs: {"attack": "=S!B2"})],
    targets: [(name: "Wins", of: "=PANEL(\"<b>Duel</b>\", \"win\")", least: 0.75)],
    adjustable: [(of: "=S!B2", least: 1, most: 9, step: 1)],
    sheets: [(name: "S", rows: [["name", "attack"], ["<script>", 3]])],
)"#;

#[test]
fn sweep_prints_csv_and_solve_says_how_near_it_got() {
    let shell = Shell::new();
    let csv =
        shell.text("sweep duel --vary attack=2:6:4 --vary defense=2:3:1 --result round_chance");
    assert!(
        csv.starts_with("attack,defense,round_chance\n2,2,0.5\n2,3,0.4\n6,2,0.75\n"),
        "{csv}"
    );
    assert_near(
        &shell.json("solve kill --for hits --goal chance>=90%")["whole"],
        24.0,
    );
    assert!(
        shell
            .exits("solve duel --for attack-bonus --goal win>=99.99%", 1)
            .0
            .contains("999%")
    );
    shell.assert_refuses(
        "sweep duel --vary attacker_hp=0:3 --result win",
        "attacker_hp",
    );
    assert!(
        shell
            .text("solve battle --for defense_bonus --goal win>=50%")
            .contains("50%")
    );
}

#[test]
fn check_fails_until_tune_is_told_to_write_and_diff_lists_the_change() {
    let shell = Shell::new()
        .with("s.ron", GUARDED)
        .with("old.ron", GUARDED)
        .with("S.csv", "name,attack\n<script>,1\n");
    assert!(
        shell
            .text("tune s.ron")
            .contains("<script> · attack: 3 → 4")
    );
    assert!(shell.exits("check s.ron", 1).0.contains("missed"));
    shell.text("tune s.ron --write");
    shell.text("check s.ron");
    assert!(
        shell
            .text("diff old.ron s.ron")
            .contains("Attacker wins: 68.256% → 79.0123%")
    );
    assert!(shell.text("diff S.csv s.ron").contains("attack: 1 → 4"));
}

#[test]
fn a_report_is_one_page_in_which_text_stays_text() {
    let shell = Shell::new().with("s.ron", GUARDED);
    shell.text("report s.ron --to r.html");
    let page = std::fs::read_to_string(shell.path("r.html")).unwrap();
    assert!(
        page.contains("<svg")
            && page.contains("68.3%")
            && page.contains("&lt;script&gt;")
            && !page.contains("<script>")
            && !page.contains("<b>Duel")
    );
}

#[test]
fn slips_are_refused_or_pointed_out() {
    let session = r#"(version: 1, targets: [(name: "Even", of: "=1", least: 0.5)])"#;
    let shell = Shell::new()
        .with("a.ron", session)
        .with("b.ron", session.replace("0.5", "0.9"));
    let shell = shell.with("a.csv", "name,attack,defense\nW,1,\nT,1,2\n");
    let shell = shell.with("b.csv", "name,attack,defense,hit_pts\nW,1,,1\nT,1,2,20\n");
    shell.assert_refuses("report a.ron --to a.ron", ".html");
    shell.assert_refuses(
        "sweep duel --vary attack=1:2 --vary attack=5:6 --result win",
        "twice",
    );
    shell.exits("solve duel --for attack --goal win>=100%", 1);
    assert!(shell.text("diff a.ron b.ron").contains("Even"));
    assert!(
        shell
            .text("diff a.csv b.csv")
            .contains("Added: b · hit_pts")
    );
    let (out, warnings) = shell.exits("calc matchups --units b.csv", 0);
    let shown = out + &warnings;
    assert!(
        shown.contains("not used: hit_pts") && shown.contains("blank stat: W"),
        "{shown}"
    );
}
