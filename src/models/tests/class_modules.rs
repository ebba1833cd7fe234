//! The modules of `classes`, against medians that are worked out by hand.

use super::*;

const CLASSES: &str = "\
name,offset,weapon,armor,trinket
Rogue,2,dagger,leather,ring
Hunter,1.25,bow,leather,charm
Druid,0.5,staff,leather,ring
Mage,1,staff,cloth,ring";

fn budget(inputs: &str, modules: &str) -> Result<Answer, String> {
    ask_with(
        "classes",
        inputs,
        &[("classes", CLASSES), ("modules", modules)],
    )
}

#[track_caller]
fn assert_near(actual: f64, expected: f64) {
    assert!(
        (actual - expected).abs() < 1e-12,
        "{actual} is not {expected}"
    );
}

#[test]
fn damage_and_hp_have_weights_of_their_own_over_any_gear() {
    let modules = "name,damage_weight,hp_weight\nlevel,2,1\nweapon,1,0\narmor,0,2\ntrinket,1,2";
    let answer = budget("", modules).unwrap();
    let druid = |column| cell(&answer, "classes", "Druid", column);
    // Staves give 0.75 and rings 1. For HP, leather gives 0.8 and rings 1.
    assert_near(druid("damage_offset"), (2.0 * 0.5 + 0.75 + 1.0) / 4.0);
    assert_near(druid("hp_offset"), (2.0 + 2.0 * 0.8 + 2.0 * 1.0) / 5.0);
    assert_near(
        (druid("level_hp_offset") + 2.0 * 0.8 + 2.0 * 1.0) / 5.0,
        2.0,
    );
    assert_near(cell(&answer, "other_gear", "ring", "hp"), 0.4 * 1200.0);

    assert_result(&answer, "largest_drift", 0.375);
    let rogue_hp = (0.5 + 2.0 * 0.8 + 2.0 * 1.0) / 5.0;
    assert_result(&answer, "largest_hp_drift", rogue_hp / 0.5 - 1.0);
    let mut warnings = answer.warnings.iter();
    assert!(!warnings.any(|warning| warning.to_string().contains("not used")));
}

#[test]
fn modules_stand_in_for_the_three_weights_in_either_language() {
    let weights = "level_weight=5 weapon_weight=2 armor_weight=3";
    let by_inputs = ask_with("classes", weights, &[("classes", CLASSES)]).unwrap();
    let by_table = budget("", "模块,伤害权重,生命权重\n等级,5,5\n武器,2,2\n护甲,3,3").unwrap();
    assert_eq!(by_table.results, by_inputs.results);
    assert_eq!(
        by_table.warnings[0].to_string(),
        "Classes: Columns not used: trinket"
    );
}

#[test]
fn bad_modules_are_named_with_their_cause() {
    for (rows, words) in [
        (
            "trinkt,1,1",
            "row 2 (trinkt, name): it is neither the level nor a column",
        ),
        ("trinkt,1,1", "Did you mean trinket?"),
        ("level,1,0\nweapon,1,0", "sum to 0"),
        ("level,1,1\n等级,1,1", "another row has this name"),
        ("level,1,", "(level, hp_weight): it is empty"),
    ] {
        let refusal = budget("", &format!("name,damage_weight,hp_weight\n{rows}")).unwrap_err();
        assert!(refusal.contains(words), "{refusal}");
    }
}
