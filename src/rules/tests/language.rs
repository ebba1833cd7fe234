//! What each part of the language means.

use super::{answer, ask, assert_near, warnings, x_of};
use crate::model::{InputKind, Value};
use crate::rules::Rules;

#[test]
fn formulas_give_what_excel_gives() {
    for (formula, expected) in [
        ("-2^2", 4.0),
        ("2^3^2", 64.0),
        ("2 ^ -1", 0.5),
        ("1 + 2 * 3 - 8 / 4", 5.0),
        ("(40 + 10)% * 7%", 0.035),
        ("1.5万 + 1e3 + .5", 16_000.5),
        ("int(45 * 1.4) + int(-0.5)", 62.0),
        ("100.1 - 100 = 0.1", 1.0),
        ("round(2.5) + round(-2.5) + round(1.005, 2)", 1.01),
        ("roundup(-1.1) + rounddown(19, -1)", 8.0),
        ("mod(-7, 3) + mod(7, -3) + mod(5.5, 2)", 1.5),
        ("max({1, 9}, 4) + min(3, {{2}, {5}}) + sum({1, 2}, 3)", 17.0),
        ("large({4, 9, 7}, 2) * 10 + small({4, 9, 7}, 1)", 74.0),
        (
            r#"match("ICE", {"fire", "ice"}, 0) + count(list(5, 0))"#,
            7.0,
        ),
        (
            "sqrt(2) ^ 2 + ln(exp(3)) + log(1000) + log(8, 2) + abs(-1)",
            12.0,
        ),
        ("true + true + (1 <> 2) + (1 != 1) + (2 == 2)", 4.0),
        ("not 1 > 2", 1.0),
        ("not(false) * 10", 10.0),
        ("AND(1, OR(false, 2 >= 2), NOT(0)) + IF(false, 1)", 1.0),
        (
            "if(true, 1, 1 / 0) + (false and 1 / 0) + (true or 1 / 0)",
            2.0,
        ),
        (
            r#"("a" = 0) + ({1, 2} = {1, 2}) + ("说""话" = "说""话")"#,
            2.0,
        ),
    ] {
        assert_eq!(
            x_of(&format!("result x = {formula}")),
            expected,
            "{formula}"
        );
    }
}

#[test]
fn statements_take_effect_in_order() {
    for (statements, expected) in [
        ("x = 8; x -= 2; x *= 5; x /= 3", 10.0),
        ("x = 0\nn = 3\nfor i = 1, n do n = 10 x += i end", 6.0),
        ("x = 0\nfor i = 1, 0, -0.25 do x += i end", 2.5),
        ("x = 0\nn = 0\nfor i = 1, n do x = 1 end", 0.0),
        (
            "x = 0\nwhile true do\n for i = 1, 9 do if i > 2 then break end x += 1 end\n if x > 3 then break end\nend",
            4.0,
        ),
        ("a = {1, 2}; b = a; b[1] = 9; x = a[1] * 10 + b[1]", 19.0),
        (
            "a = list(2, {0, 0}); a[2][1] += 5; x = a[1][1] + a[2][1]",
            5.0,
        ),
        (
            "x = 5\nif x < 3 then x = 1 elseif x < 6 then x = 2 else x = 3 end",
            2.0,
        ),
        ("exp = 2; round = 1.6; x = round(round) + exp", 4.0),
        ("x = max(1, # a comment\n 2)", 2.0),
        ("x = twice(3)\nfunction twice(x) x += x; return x end", 6.0),
        ("function max(a) return 7 end\nx = max(1)", 7.0),
        (
            "生命　＝　ＭＡＸ（１，２）；IF 生命 ≥ 2 Then X ＝ ｛５，６｝【2】 END",
            6.0,
        ),
    ] {
        assert_eq!(
            x_of(&format!("{statements}\nresult x")),
            expected,
            "{statements}"
        );
    }
}

#[test]
fn each_draw_has_its_odds() {
    for (draw, expected) in [
        ("2d6 = 7", 1.0 / 6.0),
        ("roll(2d6 + 1) = 8", 1.0 / 6.0),
        ("4d6kh3 = 18", 21.0 / 1296.0),
        ("2D20KL1 = 20", 1.0 / 400.0),
        ("dice(2, 3 + 3) = 12 + dice(0, 6)", 1.0 / 36.0),
        ("d6 = d6", 1.0 / 6.0),
        ("roll({1, 1, 5}) = 1", 2.0 / 3.0),
        ("randbetween(-3 / 2, 5 / 2) = -1", 0.25),
        ("chance(1 - 3) or not chance(1 + 2)", 0.0),
        ("binomial(3, 10%) = 3", 0.001),
        ("pick({1, 0, 3}) = 3", 0.75),
        ("roll(if(chance(50%), sword, axe)) = 2", 0.125),
        ("twice(sword) = 8", 1.0 / 16.0),
    ] {
        let text = format!(
            "input sword = d4\ninput axe = 10..20\nfunction twice(weapon) return roll(weapon) + roll(weapon) end\nx = {draw}\nresult x"
        );
        assert_near(x_of(&text), expected);
    }
}

#[test]
fn a_default_gives_an_input_its_kind() {
    let rules = Rules::new(
        "test",
        r#"# About.
        input whole = 120 in 1..500 "Label"
        input decimal = 4 / 9
        input percent = 80%
        input switch = true
        input text = "fire"
        input choice = "Wary" in {"bold", "wary"}
        input dice = (2d6 + 3) * 1.5
        input list = {70%, # a comment
                      -1}
        result x = whole"#,
    );
    let model = rules.model();
    assert_eq!(model.about().to_string(), "About.");
    let defaults: Vec<String> = model
        .main_inputs()
        .iter()
        .map(|input| input.default().typed())
        .collect();
    assert_eq!(
        defaults,
        [
            "120",
            "0.444444444444444",
            "0.8",
            "true",
            "fire",
            "wary",
            "(2d6+3)*1.5",
            "{0.7, -1}"
        ]
    );

    let [whole, decimal, percent, .., list] = model.main_inputs() else {
        panic!("{:?}", rules.mistake());
    };
    assert_eq!(whole.label.to_string(), "Label");
    assert!(whole.as_number().unwrap().steps_by_one && !decimal.as_number().unwrap().steps_by_one);
    assert_eq!(whole.accept(Value::Number(600.5)), Ok(Value::Number(600.5)));
    assert!(
        percent
            .accept(Value::Number(80.0))
            .unwrap_err()
            .to_string()
            .contains("Did you mean 80%?")
    );
    assert!(matches!(list.kind, InputKind::List(_)) && list.accept(Value::text("{a}")).is_err());
}

#[test]
fn a_chance_that_may_lack_its_percent_sign_is_warned_of() {
    let text = "input crit = 25\ninput dodge = 10%\nx = chance(crit) + dodge\nresult x";
    let warned = warnings(&ask(text, &[("dodge", "5")]).unwrap());
    assert!(
        warned.contains("crit is 2500%") && warned.contains("If you meant 5%"),
        "{warned}"
    );
    assert_eq!(warnings(&ask(text, &[("crit", "25%")]).unwrap()), "");
}

#[test]
fn a_result_hides_a_variable_and_when_counts_only_some_runs() {
    let solved = answer(
        "x = d6\nresult x = 2 * x\nresult high = x > 6\nresult top = x when high\nresult six = x = 12 when high\nresult none = x when false",
    );
    assert_near(solved.result("high").unwrap(), 0.5);
    assert_near(solved.result("top").unwrap(), 10.0);
    assert_near(solved.result("six").unwrap(), 1.0 / 3.0);
    assert_eq!(solved.result("none"), None);
    assert!(solved.distribution("top").is_some() && solved.distribution("high").is_none());
}

#[test]
fn an_input_may_be_called_method() {
    let solved = ask(
        "input method = 3\nresult x = method",
        &[("method", "4"), ("_method", "estimated")],
    )
    .unwrap();
    assert!(solved.is_estimated());
    assert_eq!(solved.result("x"), Some(4.0));
}

#[test]
fn a_list_of_dice_is_rolled_anew_entry_by_entry() {
    let blows = "x = 0\nfor i = 1, 4 do x += roll(weapons[i]) end\nresult x";
    let listed = format!("input weapons = {{1d8+4, d6r1, 10..20, 3}}\n{blows}");
    let gathered = format!(
        "input a = 1d8+4\ninput b = d6r1\ninput c = 10..20\ninput e = 3..3\n\
         weapons = {{a, b, c, e}}\n{blows}"
    );
    let rerolled = 3.5 + 2.5 / 6.0;
    for text in [listed, gathered] {
        assert_near(x_of(&text), 8.5 + rerolled + 15.0 + 3.0);
    }
    let twice = "input w = {{d2}, {d4}}\nalike = roll(w[2][1]) = roll(w[2][1])\nresult x = alike";
    assert_near(x_of(twice), 0.25);
}
