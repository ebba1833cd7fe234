//! One table of skills for several classes, against a table for each.

use super::*;
use crate::chart::Body;
use crate::grid::Scalar;
use crate::model::{InputTable, Inputs, StandIn, Value, ViewPart, Wanted};
use crate::progress::Progress;
use crate::text::Language;

/// The rows of a class need not adjoin, and its DPS need be on only one of them.
const GAME: &str = "\
class,skill,kind,seconds,targets,class_dps,weapon_dps
Rogue,Main,weapon,2.6,1,130,50
Priest,Smite,cast,2.5,1,90,
Rogue,Off,weapon,1.8,2,130,
rogue,Strike,instant,5,1,,
Priest,Strike,instant,8,3,90,10
Rogue,Cut,dot,12,1,130,
Priest,Pain,dot,18,1,,
Priest,Nova,instant,30,5,,";

const ROGUE: &str = "\
name,kind,seconds,targets
Main,weapon,2.6,1
Off,weapon,1.8,2
Strike,instant,5,1
Cut,dot,12,1";

const PRIEST: &str = "\
name,kind,seconds,targets
Smite,cast,2.5,1
Strike,instant,8,3
Pain,dot,18,1
Nova,instant,30,5";

const RESULTS_OF_A_CLASS: [&str; 3] = ["gcd_factor", "share_dps", "largest_hit"];

fn budget(inputs: &str, table: &str) -> Result<Answer, String> {
    ask_with("skills", inputs, &[("skills", table)])
}

fn warnings(answer: &Answer) -> String {
    let warnings = answer.warnings.iter().map(ToString::to_string);
    warnings.collect::<Vec<_>>().join("\n")
}

#[test]
fn each_class_is_budgeted_as_if_it_were_alone() {
    let all = budget("", GAME).unwrap();
    for (class, inputs, table) in [
        ("Rogue", "class_dps=130 weapon_dps=50", ROGUE),
        ("Priest", "class_dps=90 weapon_dps=10", PRIEST),
    ] {
        let alone = budget(inputs, table).unwrap();
        let chosen = budget(&format!("shown_class={class}"), GAME).unwrap();
        for result in RESULTS_OF_A_CLASS {
            assert_eq!(all.result(result), None);
            assert_eq!(
                Some(cell(&all, "classes", class, result)),
                alone.result(result)
            );
            assert_eq!(chosen.result(result), alone.result(result));
        }
        assert_eq!(all.result("peak_seconds"), alone.result("peak_seconds"));
        assert_eq!(chosen.table("skills").unwrap().rows, 4);

        for line in table.lines().skip(1) {
            let (skill, _) = line.split_once(',').unwrap();
            let in_all = skill.replace("Strike", &format!("Strike ({class})"));
            for column in &alone.table("skills").unwrap().columns[1..] {
                let expected = cell(&alone, "skills", skill, &column.name);
                assert_eq!(cell(&all, "skills", &in_all, &column.name), expected);
            }
        }
    }
}

#[test]
fn every_kind_of_skill_may_have_several_targets() {
    for kind in ["weapon", "instant", "dot", "next_swing", "cast", "channel"] {
        let answer = budget("", &format!("name,kind,seconds,targets\nA,{kind},3,4")).unwrap();
        let figure = |column| cell(&answer, "skills", "A", column);
        assert!(figure("damage_after_gcd") > 0.0);
        assert_eq!(figure("total_on_targets"), 4.0 * figure("damage_after_gcd"));
    }
}

#[test]
fn chinese_headers_and_merged_classes_are_understood_and_what_is_assumed_is_said() {
    let table = "\
编号,职业,技能名称,类型,冷却时间,职业DPS
1,盗贼,刺击,瞬发,5,130
2,,割裂,持续伤害,12,
3,法师,火球,施法,3,
4,,暴风雪,引导,8,";
    let answer = budget("", table).unwrap();
    assert_eq!(cell(&answer, "skills", "割裂", "dps"), 45.0);
    assert_eq!(cell(&answer, "skills", "暴风雪", "dps"), 100.0);

    let said = warnings(&answer);
    assert!(said.contains("the class above it: 割裂, 暴风雪"), "{said}");
    assert!(said.contains("they take the input's 100: 法师"), "{said}");
    assert!(said.contains("法师: No skill takes the 60 DPS"), "{said}");
}

#[test]
fn a_table_of_one_class_needs_no_new_column() {
    assert_eq!(warnings(&budget("", ROGUE).unwrap()), "");

    // With nothing else to name the rows, this header does.
    let by_class = budget("", &ROGUE.replace("name,", "class,")).unwrap();
    assert_eq!(by_class.result("share_dps"), Some(30.0));
}

#[test]
fn bad_classes_of_skills_are_named_with_their_rows() {
    let assert_refused = |inputs, table: &str, words| {
        let refusal = budget(inputs, table).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    };
    let conflict = "row 7 (Cut, class_dps): it is 140 here, but 130 in row 2 (Main)";
    assert_refused("", &GAME.replace("12,1,130", "12,1,140"), conflict);
    assert_refused(
        "",
        &GAME.replace("Cut", "strike"),
        "row 7 (strike, skill): another row",
    );
    assert_refused(
        "",
        &GAME.replace("Rogue,Main", ",Main"),
        "row 2 (Main, class): it is empty",
    );
    assert_refused(
        "",
        &GAME.replace("90,10", "90,95"),
        "row 6 (Strike, weapon_dps): 95 is more",
    );
    assert_refused("gcd=13", GAME, "Priest: 3 instants and dots");
    assert_refused("shown_class=Roge", GAME, "Did you mean Rogue?");
}

#[test]
fn the_charts_compare_the_classes_or_say_which_they_draw() {
    let model = Model::named("skills").unwrap();
    let rows = GAME.lines().map(|line| {
        line.split(',')
            .map(|text| Scalar::Text(text.into()))
            .collect()
    });
    let mut inputs = Inputs::defaults(model);
    inputs
        .set(0, Value::Table(InputTable::new(rows, None).into()))
        .unwrap();
    inputs
        .set_typed(model.input_index("shown_class").unwrap(), "Priest")
        .unwrap();
    let first_chart = |view| {
        let answer = inputs
            .answer(&Wanted::view(view), &Progress::default())
            .unwrap();
        let chart = answer.view.into_iter().find_map(|part| match part {
            ViewPart::Chart(chart) => Some(chart),
            _ => None,
        });
        chart.unwrap()
    };

    let Body::Xy(compared) = first_chart("classes").body else {
        panic!("the classes are not compared by bars");
    };
    assert_eq!(compared.categories, ["Rogue", "Priest"]);
    for view in ["damage", "correction", "bursts"] {
        let title = Language::Chinese.say(&first_chart(view).title);
        assert!(title.starts_with("Priest："), "{title}");
    }
}

#[test]
fn an_input_is_overridden_once_each_class_has_its_own_on_some_row() {
    let stand_in = |table: &str| {
        let model = Model::named("skills").unwrap();
        let cells = |line: &str| {
            line.split(',')
                .map(|text| Scalar::Text(text.into()))
                .collect()
        };
        let mut inputs = Inputs::defaults(model);
        let table = InputTable::new(table.lines().map(cells), None);
        inputs.set(0, Value::Table(table.into())).unwrap();
        let input = &model.inputs()[model.input_index("class_dps").unwrap()];
        StandIn::of(&inputs.column_map(0), input)
    };
    assert!(stand_in(GAME) == Some(StandIn::Overridden("class_dps".into())));
    assert!(stand_in(&GAME.replace(",90,", ",,")) == Some(StandIn::ForBlanks("class_dps".into())));
}
