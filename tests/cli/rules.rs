//! Rules on the command line and in sessions.

use serde_json::json;

use crate::shell::{MISSED, Shell, assert_contains, assert_near};

const RISK: &str = include_str!("../../saves/rules/risk.rules");

/// Its inputs have the names of flags.
const CHECK: &str = "\
input bonus = 2
input json = 0
input rates = {50%, 100%}
roll = d20 + bonus + json
lucky = chance(rates[1])
result pass = roll > 12
result lucky
";

/// The cells and the second panel depend on an estimate of an even chance.
const ESTIMATED: &str = r#"(
    version: 2,
    rules: [(name: "coin", lines: ["input p = 50%", "x = chance(p)", "result heads = x"])],
    panels: [
        (name: "Toss", model: "coin", inputs: {"p": "=S!B1", "method": "estimated", "estimate_runs": 400}),
        (name: "Again", model: "coin", inputs: {"p": "=S!B2"}),
    ],
    targets: [
        (name: "Panel", of: "=PANEL(\"Toss\", \"heads\")", least: 0.5),
        (name: "Cell", of: "=S!B3", most: 50),
        (name: "Formula", of: "=1-S!B2", least: 0.5),
        (name: "Linked", of: "=PANEL(\"Again\", \"heads\")", least: 0.5),
        (name: "Wide", of: "=S!B3", least: 10),
    ],
    sheets: [(name: "S", rows: [["p", 0.5], ["heads", "=PANEL(\"Toss\", \"heads\")"], ["of 100", "=100*B2"], ["exact", "=COIN.HEADS(B1)"], ["sure", "=IF(B2>0.1,1,2)"]])],
)"#;

fn shell_with(file: &str, text: &str) -> Shell {
    let shell = Shell::new();
    shell.write(file, text);
    shell
}

#[test]
fn calc_takes_a_rules_file_and_its_inputs_as_flags() {
    let shell = shell_with("check.rules", CHECK);
    shell.assert_prints("calc check.rules", "pass: 50.00%, exact.");

    let answer = shell.json("calc check.rules --bonus 4 --set json=1 --rates {25%,1}");
    assert_eq!(answer["method"], "exact");
    assert_eq!(answer["results"]["never"], 0);
    assert_near(&answer["results"]["pass"], 0.65);
    assert_near(&answer["results"]["lucky"], 0.25);

    shell.assert_refuses("calc check.rules --set bonsu=1", "Did you mean bonus?");
    shell.assert_refuses("calc check.rules --bonus 1 --set bonus=2", "twice");
    shell.assert_refuses("calc check.rules --rates 1,2", "in braces");
    shell.edit("check.rules", "roll > 12", "rol > 12");
    shell.assert_refuses(
        "calc check.rules --bonus 4",
        "check.rules, line 6, column 15",
    );
}

#[test]
fn a_file_from_windows_gives_the_same_answer() {
    let text = "# 检定\r\n点数 = d20\r\nresult 成功 = 点数 > 15\r\n";
    let utf_16: Vec<u8> = format!("\u{FEFF}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let shell = Shell::new();
    for bytes in [
        &utf_16[..],
        &encoding_rs::GBK.encode(text).0,
        format!("\u{FEFF}{text}").as_bytes(),
    ] {
        shell.write("检定.RULES", bytes);
        assert_near(&shell.json("calc 检定.RULES")["results"]["成功"], 0.25);
    }
}

#[test]
fn an_estimate_says_so_in_each_command() {
    let shell = shell_with("risk.rules", RISK);
    let estimated = "--method estimated --estimate-runs 100";
    let answer = shell.json(&format!("calc risk.rules {estimated}"));
    assert_eq!(
        (&answer["method"], &answer["runs"]),
        (&json!("estimated"), &json!(100))
    );
    assert!((0.09..0.11).contains(&answer["margins"]["win"].as_f64().unwrap()));

    shell.assert_prints(
        &format!("sweep risk.rules --vary a_armies=1:2 --result win {estimated}"),
        "a_armies,win,win_margin",
    );
    shell.assert_prints(
        &format!("solve risk.rules --for a_armies --goal win>=50% {estimated}"),
        "≈",
    );
    shell.write("u.csv", "name,armies\nBand,2\nHost,5\n");
    shell.assert_prints(
        &format!("calc matchups --units u.csv --fight risk.rules {estimated}"),
        "4 of the fights are estimates",
    );
}

#[test]
fn sweep_solve_and_matchups_take_rules() {
    let shell = shell_with("check.rules", CHECK);
    shell.assert_prints(
        "sweep check.rules --vary bonus=12:13 --result pass",
        "bonus,pass\n12,1\n13,1\n",
    );
    assert_eq!(
        shell.json("solve check.rules --for bonus --goal pass>=72%")["value"],
        7
    );

    shell.write(
        "p.rules",
        "input c = 10%\nn = 1\nwhile not chance(c * n) do n += 1 end\nresult n",
    );
    assert_near(
        &shell.json("solve p.rules --for c --goal n=4")["value"],
        0.084_744_091_852_317,
    );

    shell.write("risk.rules", RISK);
    shell.write("u.csv", "name,armies\nBand,2\nHost,5\n");
    let matchups = shell.json("calc matchups --units u.csv --fight risk.rules --order table");
    assert_near(
        &matchups["tables"]["matrix"][0]["Host"],
        0.049_134_812_377_798_76,
    );
    shell.assert_refuses(
        "calc matchups --units u.csv --fight check.rules",
        "needs two sides",
    );
}

#[test]
fn rules_go_into_a_session_and_come_out_the_same() {
    let shell = shell_with("check.rules", CHECK);
    shell.run("import check.rules --into s.ron");
    assert_contains(
        &shell.read("s.ron"),
        "                \"input bonus = 2\",\n",
    );
    shell.assert_prints("run s.ron", "pass: 50.00%, exact.");
    shell.assert_prints("calc --session s.ron check --bonus 4", "pass: 60.00%");
    shell.run("report s.ron --to s.html");
    assert_contains(&shell.read("s.html"), "roll &gt; 12");

    shell.run("export s.ron --to out.rules");
    assert_eq!(shell.read("out.rules"), CHECK);

    shell.assert_refuses("import check.rules --into s.ron --name Duel", "taken");
    shell.write("rank.rules", "result avg = 1");
    shell.assert_refuses("import rank.rules --into s.ron", "RANK.AVG");
}

#[test]
fn formulas_call_rules_and_keep_their_meaning_when_the_inputs_move() {
    let sheet = r#"(version: 2, sheets: [(name: "S", rows: [[0.25, "=CHECK.PASS(4, 1)"], [1]])])"#;
    let shell = shell_with("s.ron", sheet);
    shell.write("check.rules", CHECK);
    shell.run("import check.rules --into s.ron");
    for (formula, value) in [
        ("CHECK.PASS()", "0.5"),
        ("B1", "0.65"),
        ("CHECK.PASS(,1)", "0.55"),
        (r#"check.pass(4,"json",2)"#, "0.7"),
        (r#"CHECK.LUCKY("rates",A1:A5)"#, "0.25"),
    ] {
        assert_eq!(
            shell
                .run(&format!("eval --session s.ron {formula}"))
                .stdout
                .trim(),
            value
        );
    }
    shell.assert_refuses(
        r#"eval --session s.ron CHECK.PASS("bonsu",1)"#,
        "Did you mean bonus?",
    );

    shell.write("old.ron", shell.read("s.ron"));
    shell.write("check.rules", format!("input first = 0\n{CHECK}"));
    shell.run("import check.rules --into s.ron");
    shell.assert_prints("eval --session s.ron B1", "0.65");
    shell.assert_prints("diff old.ron s.ron", "check\n- Added: input first = 0");
}

#[test]
fn a_session_with_a_mistake_in_its_rules_opens_and_loses_nothing() {
    let shell = shell_with("s.ron", ESTIMATED);
    shell.edit("s.ron", "chance(p)", "chance(q)");
    shell.assert_refuses("run s.ron", "coin, line 2, column 12");
    shell.assert_refuses(
        "eval --session s.ron COIN.HEADS()",
        "coin, line 2, column 12",
    );

    shell.write("t.csv", "name,hp\nOgre,30\n");
    shell.run("import t.csv --into s.ron");
    shell.edit("s.ron", "chance(q)", "chance(p)");
    assert_eq!(shell.json("run s.ron")["panels"][0]["runs"], 400);
}

#[test]
fn a_target_within_the_margin_of_an_estimate_is_undecided() {
    let shell = shell_with("s.ron", ESTIMATED);
    let verdicts = shell.run_expecting(MISSED, "check s.ron").stdout;
    for name in ["Panel", "Cell", "Formula", "Linked"] {
        assert_contains(&verdicts, &format!("{name}: undecided"));
    }
    assert_contains(&verdicts, "Wide: met. It is ≈ ");

    assert_contains(&shell.run("eval --session s.ron B3").stderr, "± 5");
    assert_eq!(shell.run("eval --session s.ron B4").all().trim(), "0.5");
    shell.assert_prints("run s.ron", "These inputs come from an estimate");
    assert_contains(&shell.run("export s.ron --to s.csv").stderr, "B2, B3, B5.");
    shell.run("report s.ron --to s.html");
    assert_contains(&shell.read("s.html"), "<td>≈ ");
}

#[test]
fn tune_moves_an_estimate_clear_of_its_target() {
    let shell = shell_with("s.ron", ESTIMATED);
    let kept = ESTIMATED
        .lines()
        .filter(|line| !line.contains("\"Cell\"") && !line.contains("\"Formula\""));
    shell.write("s.ron", kept.collect::<Vec<_>>().join("\n"));
    shell.edit(
        "s.ron",
        "sheets:",
        r#"adjustable: [(of: "=S!B1", least: 0, most: 1, step: 0.01)], sheets:"#,
    );
    shell.run("tune s.ron --write");
    shell.run("check s.ron");
}
