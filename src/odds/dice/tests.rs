//! Dice notation against throwing the dice in every way.

use super::*;

/// The faces shown in one numbered way to throw dice of these sizes.
fn throw(mut way: i64, sizes: &[i64]) -> Vec<i64> {
    let mut faces = Vec::new();
    for size in sizes {
        faces.push(way % size + 1);
        way /= size;
    }
    faces
}

/// Throws dice of these sizes in every way, and compares `text` with what `total` makes of them.
fn assert_rolls(text: &str, sizes: &[i64], total: impl Fn(&[i64]) -> i64) {
    let ways: i64 = sizes.iter().product();
    let totals = (0..ways).map(|way| total(&throw(way, sizes)).max(0) as u64);
    let expected = Roll::from_values(totals.map(|total| (total, 1.0 / ways as f64)));

    let roll = Dice::parse(text).unwrap().roll().unwrap();
    assert_eq!(roll.count(), expected.count(), "{text}");
    for ((value, chance), (expected_value, expected_chance)) in roll.values().zip(expected.values())
    {
        assert_eq!(value, expected_value, "{text}");
        assert!((chance - expected_chance).abs() < 1e-14, "{text}");
    }
}

fn lowest(dice: &[i64]) -> i64 {
    *dice.iter().min().unwrap()
}

#[test]
fn agrees_with_rolling_every_way() {
    assert_rolls("4d6kh3 - 2", &[6; 4], |dice| {
        dice.iter().sum::<i64>() - lowest(dice) - 2
    });
    assert_rolls("３Ｄ２０ｋｌ１", &[20; 3], lowest);
    assert_rolls("2d4 - d8 + 10..12", &[4, 4, 8, 3], |dice| {
        dice[0] + dice[1] - dice[2] + 9 + dice[3]
    });
    assert_rolls("{5, 90, 90} - 2d6", &[3, 6, 6], |dice| {
        let entry = if dice[0] == 1 { 5 } else { 90 };
        entry - dice[1] - dice[2]
    });
}

#[test]
fn an_error_points_at_the_character() {
    for (text, marked) in [
        ("2d", "2d▸"),
        ("2d6 x", "2d6 ▸x"),
        ("4d6kh5", "4d6kh▸5"),
        ("9..3", "9..▸3"),
        ("1.5", "1▸.5"),
        ("{1,2", "{1,2▸"),
        ("d0", "d▸0"),
    ] {
        let error = Dice::parse(text).unwrap_err();
        assert!(error.to_string().contains(marked), "{text}");
    }
}

#[test]
fn too_many_values_are_refused() {
    assert!(Dice::parse("9999d9999").unwrap().roll().is_err());
}

/// Up to nine pieces of dice notation, in any order.
const JUMBLE: &str = r"([0-9]{1,2}|d|k|h|l|\.\.|[-+{},. ３]|9999999999999){0,9}";

proptest::proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn any_text_is_rolled_or_refused(text in JUMBLE) {
        if let Ok(roll) = Dice::parse(&text).and_then(|dice| dice.roll()) {
            let mass: f64 = roll.runs().iter().map(|run| run.mass()).sum();
            assert!((mass - 1.0).abs() < 1e-9);
        }
    }
}
