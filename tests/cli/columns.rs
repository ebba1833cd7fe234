//! Which column is which stat, on the command line and in a session.

use serde_json::Value;

use crate::shell::{Shell, assert_contains, assert_near};

/// The chance that attack 2 beats defense 3, at 3 HP each.
const IMP_BEATS_OGRE: f64 = 0.31744;

const MATCHUPS: &str = "calc matchups --order table --units u.csv";

fn shell_with(table: &str) -> Shell {
    let shell = Shell::new();
    shell.write("u.csv", table);
    shell
}

fn first_against<'a>(answer: &'a Value, opponent: &str) -> &'a Value {
    &answer["tables"]["matrix"][0][opponent]
}

#[test]
fn odd_headers_are_not_guessed_but_named_and_can_be_chosen() {
    let shell = shell_with("who,str,tou,lore\nImp,2,1,small\nOgre,4,3,big\n");
    let warnings = shell.json(MATCHUPS)["warnings"].to_string();
    assert_contains(&warnings, "Attack (attack) = 3, Defense (defense) = 2");
    assert_contains(&warnings, "Columns not used: str, tou, lore");

    let answer = shell.json(&format!(
        "{MATCHUPS} --column attack=STR --column 防御力=tou --column hp="
    ));
    assert_near(first_against(&answer, "Ogre"), IMP_BEATS_OGRE);
    assert_eq!(
        answer["warnings"],
        serde_json::json!(["Columns not used: lore"])
    );

    shell.assert_refuses(
        &format!("{MATCHUPS} --column atack=str"),
        "Did you mean attack?",
    );
    shell.assert_refuses(
        &format!("{MATCHUPS} --column attack=strr"),
        "Did you mean str?",
    );
    shell.assert_refuses(&format!("{MATCHUPS} --column attack"), "attack=str");
}

#[test]
fn any_model_takes_chosen_columns() {
    let shell = shell_with("n,gold,might\na,1,2\nb,2,8\n");
    shell.assert_refuses("calc cost_curve --units u.csv", "--column cost=HEADER");
    let answer =
        shell.json("calc cost_curve --units u.csv --column cost=gold --column power=might");
    assert_near(&answer["results"]["exponent"], 2.0);
}

#[test]
fn a_row_of_totals_is_no_unit_and_percentages_may_lack_their_sign() {
    let exchange = format!("{MATCHUPS} --fight exchange");
    let plain = shell_with("name,hp,damage,interval,hit chance\nA,9,4,1,0.5\nB,9,4,1,0.8\n")
        .json(&exchange);
    let odd = shell_with("名称,生命,伤害,间隔,命中率（%）\nA,9,4,1,50\nB,9,4,1,80\n合计,18,,,\n")
        .json(&exchange);

    assert_eq!(odd["tables"]["matrix"], plain["tables"]["matrix"]);
    assert_contains(&odd["warnings"].to_string(), "read as percentages");
    assert_contains(&odd["warnings"].to_string(), "other rows: 合计");
}

#[test]
fn a_modifier_multiplies_each_roll_of_dice() {
    let shell = shell_with("name,hp,damage,tags\nPike,40,3-5,pike\nHorse,40,2d6,horse\n");
    shell.write(
        "m.csv",
        "attacker,defender,stat,add,multiply\npike,horse,伤害,1,1.5\n",
    );
    let answer = shell.json(&format!("{MATCHUPS} --fight exchange --modifiers m.csv"));
    let fight = shell.json("calc exchange --a-hp 40 --b-hp 40 --a-damage {5,7,8} --b-damage 2d6");
    assert_near(
        first_against(&answer, "Horse"),
        fight["results"]["win"].as_f64().unwrap(),
    );
}

#[test]
fn an_input_takes_a_fraction_but_a_cell_does_not() {
    let shell = shell_with("name,attack,defense\nImp,2/2,1\nOgre,4,3\n");
    let kill = shell.json("calc kill --hp 1 --hits 1 --damage 1 --hit-chance 4/9");
    assert_near(&kill["results"]["chance"], 4.0 / 9.0);
    assert_contains(
        &shell.json(MATCHUPS)["tables"]["skipped"].to_string(),
        "“2/2” is not a number",
    );
}

/// A panel over this table, with `attack` and `defense` chosen.
fn session(units: &str) -> String {
    format!(
        r#"(version: 2,
        panels: [(name: "M", model: "matchups", inputs: {{"units": "{units}"}},
            columns: {{"units": {{"attack": "str", "defense": "tou"}}}})],
        sheets: [(name: "U", rows: [["name", "str", "tou", "hp"],
            ["Rat", 1, 1], ["Imp", 2, 1], ["Ogre", 4, 3]])])"#
    )
}

#[test]
fn a_panel_and_its_formulas_read_the_chosen_columns_of_a_range_or_of_any_array() {
    for (units, count) in [
        ("=U!A1:D4", 3),
        ("=FILTER(U!A2:D4, U!B2:B4>1)", 2),
        ("=SORT(U!A1:D4, 2)", 3),
        ("=VSTACK(U!A1:D1, U!A3:D4)", 2),
    ] {
        let shell = Shell::new();
        shell.write("s.ron", session(units));
        shell.run(r#"set s.ron U!G1 =PANEL("M","matrix","Imp","Ogre")"#);
        shell.assert_prints("eval U!G1 --session s.ron", "0.31744");
        assert_eq!(
            shell.json("run s.ron")["panels"][0]["results"]["units_fighting"],
            count,
            "{units}"
        );

        // A choice follows its header when that is typed over.
        shell.run("set s.ron U!B1 might");
        shell.assert_prints("eval U!G1 --session s.ron", "0.31744");
    }
}

#[test]
fn a_chosen_column_that_is_gone_is_an_error_and_no_default() {
    let shell = Shell::new();
    shell.write("s.ron", session("=U!A1:B4"));
    shell.assert_refuses(
        r#"eval PANEL("M","spread") --session s.ron"#,
        "“tou” was chosen for defense",
    );
}

#[test]
fn what_may_be_another_stat_or_is_left_unused_is_said() {
    let shell = shell_with(
        "name,hp,damage,Interval (msec),accuracy,暴击伤害\nA,45,8,1000,120,150%\n,20,,500,90,200%\n",
    );
    let printed = shell
        .run(&format!("{MATCHUPS} --fight exchange --a-hp 5 --attack 9"))
        .all();
    for words in [
        "“Interval (msec)” was taken for interval",
        "“暴击伤害” was taken for crit_multiplier",
        "Columns not used: accuracy",
        "in the time allowed: A.",
        "#3 (Damage)",
        "--a-hp has no effect, since the column “hp”",
        "--attack has no effect while --fight is exchange",
    ] {
        assert_contains(&printed, words);
    }
}

#[test]
fn subtotals_and_rows_of_notes_do_not_fight() {
    let shell = shell_with(
        "name,attack,defense,note\nA,3,2,x\n,,,y\nB,1,2,\n小计,4,4,\nC,5,2,\n小计,5,2,\n\
         合计,9,6,\n平均,3,2,\n",
    );
    let printed = shell.run(MATCHUPS).all();
    assert_contains(&printed, "Of 3 units");
    assert_contains(&printed, "other rows: 小计, 小计, 合计, 平均");
    assert_contains(&printed, "neither a name nor a stat");
}

#[test]
fn a_one_under_a_header_of_percent_is_not_read_in_silence() {
    let shell = shell_with("name,hp,damage,interval,暴击率(%)\nA,100,10,1,1\nB,100,12,1,0.5\n");
    let printed = shell.run(&format!("{MATCHUPS} --fight exchange")).all();
    assert_contains(&printed, "1 is 100%");
}

#[test]
fn a_total_does_not_turn_a_column_of_fractions_into_percentages() {
    let units = "name,hp,damage,interval,crit chance (%)\nA,100,10,1,0.6\nB,100,12,1,0.7\n";
    let matrix = |table: &str| {
        let answer = shell_with(table).json(&format!("{MATCHUPS} --fight exchange"));
        answer["tables"]["matrix"].clone()
    };
    assert!(!matrix(units).is_null());
    assert_eq!(
        matrix(&format!("{units}Total,200,22,2,1.3\n")),
        matrix(units)
    );
}

#[test]
fn a_last_row_of_sums_with_no_name_is_no_unit() {
    let shell = Shell::new();
    shell.write("u.csv", "name,attack,defense\nOrc,3,2\nImp,1,4\n,4,\n");
    let printed = shell.run("calc matchups --units u.csv").all();
    assert!(
        printed.contains("2 units") && printed.contains("the last row"),
        "{printed}"
    );
}
