use proptest::prelude::*;

use super::*;
use crate::models::roster::equilibrium::Game;

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_reply_does_better_against_the_mix_than_its_value(payoffs in (1..9usize).prop_flat_map(|columns| prop::collection::vec(prop::collection::vec((-5..6i8).prop_map(f64::from), columns), 1..9))) {
        let solve = |payoffs: Vec<Vec<f64>>| Game { names: Vec::new(), payoffs }.solve(&crate::progress::Progress::default()).unwrap();
        let (value, shares) = solve(payoffs.clone());
        let against = |column: usize| payoffs.iter().zip(&shares).map(|(row, share)| row[column] * share).sum::<f64>();
        assert!((0..payoffs[0].len()).all(|column| against(column) >= value - 1e-7));
        let (theirs, _) = solve((0..payoffs[0].len()).map(|column| payoffs.iter().map(|row| -row[column]).collect()).collect());
        assert!((value + theirs).abs() < 1e-7);
    }
}

#[test]
fn matchups_are_the_fights_one_by_one_and_bad_rows_spoil_nothing() {
    let units = "Name,ATK,Defence,hp_bonus,tags\nPike,1,2,,spear\nWorker,0,0\nKnight,4,3,1,mounted\nGhost,N/A,1";
    let answer = ask_with(
        "matchups",
        "defense_bonus=10%",
        &[
            ("units", units),
            (
                "modifiers",
                "attacker,defender,stat,multiply\nmounted,spear,defense,2",
            ),
        ],
    )
    .unwrap();
    let duel = |inputs: &str| {
        ask("duel", &format!("defense_bonus=10% {inputs}"))
            .result("win")
            .unwrap()
    };
    assert_eq!(
        cell(&answer, "matrix", "Pike", "Knight"),
        duel("attack=1 defense=3 defender_hp=4")
    );
    assert_eq!(
        cell(&answer, "matrix", "Knight", "Pike"),
        duel("attack=4 defense=4 attacker_hp=4")
    );
    assert_eq!(
        (
            answer.table("skipped").unwrap().rows,
            cell(&answer, "mix", "Knight", "share")
        ),
        (2, 1.0)
    );
    assert_eq!(
        answer
            .table("mix")
            .unwrap()
            .look_up("Pike", "dominated_by")
            .unwrap(),
        "Knight".into()
    );
    let cards = ask_with(
        "matchups",
        "fight=trade",
        &[("units", "name,cost,hp,dps\nA,4,1400,100\nB,4,1000,100")],
    )
    .unwrap();
    assert_eq!(
        cell(&cards, "matrix", "A", "B"),
        ask("trade", "").result("elixir_gain").unwrap()
    );
}

#[test]
fn a_cost_curve_is_fitted_to_the_rows_that_have_numbers() {
    let answer = ask_with(
        "cost_curve",
        "",
        &[("units", "name,cost,power\nA,1,2\nB,4,16\nC,9,54\nFree,0,3")],
    )
    .unwrap();
    assert_result(&answer, "exponent", 1.5);
    assert!(
        (cell(&answer, "units", "B", "fair_cost") - 4.0).abs() < 1e-9
            && answer.warnings[0].to_string().contains("Free")
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn each_cell_of_a_matrix_is_the_sum_of_that_duels_winning_endings(
        stats in prop::collection::vec((0..9u8, 1..9u8, 1..30u8, 1..4u8), 1..5),
        die in prop::sample::select(&["exact", "civ3"][..]),
    ) {
        let rows = stats.iter().enumerate().map(|(unit, (a, d, hp, power))| format!("\nU{unit},{a},{d},{hp},{power}"));
        let units = format!("name,attack,defense,hp,firepower{}", rows.collect::<String>());
        let answer = ask_with("matchups", &format!("die={die} attack_bonus=25%"), &[("units", &units)]).unwrap();
        for (row, (attack, _, hp, power)) in stats.iter().enumerate() {
            for (column, (_, defense, other_hp, other_power)) in stats.iter().enumerate() {
                let attacker = format!("attack={attack} attacker_hp={hp} attacker_firepower={power} attack_bonus=25%");
                let defender = format!("defense={defense} defender_hp={other_hp} defender_firepower={other_power}");
                let duel = ask("duel", &format!("{attacker} {defender} die={die}"));
                let dead = duel.distribution("defender_hp_lost").unwrap().at_least(f64::from(*other_hp)).yes();
                let listed = cell(&answer, "matrix", &format!("U{row}"), &format!("U{column}"));
                assert!((listed - dead).abs() <= 1e-12 * dead, "{listed} {dead}");
            }
        }
    }
}
