//! The searches of `battle`, against trying everything.

use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use tempfile::TempDir;

use super::played_battle::{
    Attacker, Soldier, Squad, any_gun, any_soldier, attackers_table, defenders_table, played_win,
};
use crate::model::{Inputs, Model, Proposal, ProposedEdit, TableEdit};
use crate::models::tests::ask_with;
use crate::progress::Progress;
use crate::seeded;

/// What the search for the best order says when it has not tried every order.
const CAVEAT: &str = "not everything was tried";
/// The search takes chances within 1e-12 for equal, and rounding adds a little.
const TOLERANCE: f64 = 2e-12;

/// Runs a search, with inputs as they are typed on the command line.
fn propose(action: &str, given: &[(&str, &str)]) -> Proposal {
    try_to_propose(action, given).unwrap()
}

fn try_to_propose(action: &str, given: &[(&str, &str)]) -> Result<Proposal, String> {
    let model = Model::named("battle").unwrap();
    let mut inputs = Inputs::defaults(model);
    for (name, text) in given {
        inputs
            .set_typed(model.input_index(name).unwrap(), text)
            .unwrap();
    }
    let action = model.actions().iter().find(|known| known.name == action);
    let proposal = (action.unwrap().run)(&inputs, &Progress::default());
    proposal.map_err(|error| error.into_message().to_string())
}

/// The default attackers, in other numbers.
#[derive(Clone, Copy)]
struct Force {
    catapults: u32,
    horsemen: u32,
    swordsmen: u32,
}

impl Force {
    fn cost(self) -> u32 {
        20 * self.catapults + 30 * (self.horsemen + self.swordsmen)
    }

    fn meets_default_goal(self) -> bool {
        let table = format!(
            "name,count,attack,hp,moves,bombard,rof,cost\n\
             Catapult,{},0,3,1,4,1,20\n\
             Horseman,{},2,3,2,0,0,30\n\
             Swordsman,{},3,4,1,0,0,30",
            self.catapults, self.horsemen, self.swordsmen
        );
        let answer = ask_with("battle", "", &[("attackers", &table)]).unwrap();
        answer.result("win").unwrap() >= 0.95
    }
}

#[test]
fn how_many_finds_the_least_count_that_meets_the_goal() {
    let is_enough = |&horsemen: &u32| {
        let force = Force {
            catapults: 2,
            horsemen,
            swordsmen: 3,
        };
        force.meets_default_goal()
    };
    let horsemen = (0..20).find(is_enough).unwrap();

    let text = propose("how_many", &[("unit", "Horseman")])
        .text
        .to_string();
    assert!(
        text.starts_with(&format!("{horsemen} × Horseman")),
        "{text}"
    );
}

#[test]
fn cheapest_finds_the_least_cost_that_meets_the_goal() {
    let mut least_cost = u32::MAX;
    for catapults in 0..6 {
        for horsemen in 0..6 {
            for swordsmen in 0..6 {
                let force = Force {
                    catapults,
                    horsemen,
                    swordsmen,
                };
                if force.meets_default_goal() {
                    least_cost = least_cost.min(force.cost());
                }
            }
        }
    }

    let text = propose("cheapest", &[]).text.to_string();
    assert!(text.contains(&format!("costs {least_cost} ")), "{text}");
}

#[test]
fn the_cheapest_force_against_nobody_is_nobody() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("defenders.csv");
    std::fs::write(&path, "name,count,defense\nSpearman,0,2").unwrap();
    let proposal = propose("cheapest", &[("defenders", path.to_str().unwrap())]);
    let text = proposal.text.to_string();
    assert!(text.starts_with("Nobody costs 0 "), "{text}");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn the_runners_up_are_the_next_cheapest_forces_with_no_unit_to_spare(
        battle in Battle::any(2..=3, 1..=1),
        costs in [2..6u32, 2..6, 2..6],
    ) {
        battle.assert_search_lists_the_cheapest(&costs)?;
    }
}

#[test]
fn the_cheapest_force_names_the_units_that_have_no_cost() {
    let folder = tempfile::tempdir().unwrap();
    let table = "name,count,attack,cost\nAxe,1,3,30\nBow,1,2,\nCart,0,0,";
    let path = written(&folder, "attackers.csv", table.to_owned());
    let refusal = try_to_propose("cheapest", &[("attackers", &path)]).unwrap_err();
    assert!(refusal.ends_with("remove them: Bow."), "{refusal}");
}

#[test]
fn best_order_names_the_squads() {
    let text = propose("best_order", &[]).text.to_string();
    assert!(text.contains("2 × Catapult"), "{text}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_order_of_a_few_rows_beats_the_best_order(battle in Battle::any(1..=4, 0..=2)) {
        battle.assert_search_finds_the_best();
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn no_order_of_five_or_six_rows_beats_the_best_order(mut battle in Battle::any(5..=6, 1..=1)) {
        // A row without units does not count towards the six.
        battle.squads.insert(0, Squad { count: 0, ..battle.squads[0] });
        battle.assert_search_finds_the_best();
    }

    #[test]
    fn past_six_rows_no_move_of_one_row_beats_the_order_found(battle in Battle::any(7..=8, 1..=1)) {
        let (text, order) = battle.search();
        assert!(text.contains(CAVEAT), "{text}");

        let win = battle.win(&order);
        assert!(win >= battle.win(&battle.rows_with_units()) - TOLERANCE);
        for from in 0..order.len() {
            for to in 0..order.len() {
                let mut moved = order.clone();
                let row = moved.remove(from);
                moved.insert(to, row);
                assert!(win >= battle.win(&moved) - TOLERANCE, "{moved:?} beats {order:?}");
            }
        }
    }
}

/// An order of attack is a list of places in `squads`.
#[derive(Debug)]
struct Battle {
    squads: Vec<Squad>,
    defenders: Vec<Soldier>,
}

impl Battle {
    fn any(
        rows: RangeInclusive<usize>,
        count: RangeInclusive<usize>,
    ) -> impl Strategy<Value = Self> {
        let attacker = prop_oneof![
            1 => any_gun(),
            3 => any_soldier(6).prop_map(Attacker::Soldier),
        ];
        let squad = (count, attacker).prop_map(|(count, attacker)| Squad { count, attacker });
        let sides = (vec(squad, rows), vec(any_soldier(4), 2..=3));
        sides.prop_map(|(squads, defenders)| Self { squads, defenders })
    }

    fn assert_search_finds_the_best(&self) {
        let (text, order) = self.search();
        assert!(!text.contains(CAVEAT), "{text}");

        let win = self.win(&order);
        for other in permutations(&self.rows_with_units()) {
            assert!(
                win >= self.win(&other) - TOLERANCE,
                "{other:?} beats {order:?}"
            );
        }
    }

    /// What the search says, and the order of the rows with units once its edit is made.
    fn search(&self) -> (String, Vec<usize>) {
        let folder = tempfile::tempdir().unwrap();
        let attackers = written(&folder, "attackers.csv", attackers_table(&self.squads));
        let defenders = written(&folder, "defenders.csv", defenders_table(&self.defenders));
        let proposal = propose(
            "best_order",
            &[("attackers", &attackers), ("defenders", &defenders)],
        );

        let order = match proposal.edit.map(|edit| edit.change) {
            None => self.rows_with_units(),
            Some(TableEdit::Reorder(order)) => order,
            Some(other) => panic!("{other:?} is not an order"),
        };
        let mut rows = order.clone();
        rows.sort_unstable();
        assert_eq!(rows, self.rows_with_units());
        (proposal.text.to_string(), order)
    }

    fn rows_with_units(&self) -> Vec<usize> {
        (0..self.squads.len())
            .filter(|row| self.squads[*row].count > 0)
            .collect()
    }

    fn win(&self, order: &[usize]) -> f64 {
        let squads: Vec<Squad> = order.iter().map(|row| self.squads[*row]).collect();
        played_win(&squads, &self.defenders)
    }
}

/// A number of units for each of a battle's squads.
type Counts = Vec<usize>;

/// The cheapest force and its runners-up.
impl Battle {
    const GOAL: f64 = 0.6;
    /// Every force up to this cost is played.
    const MOST_COST: u32 = 30;

    fn assert_search_lists_the_cheapest(&self, costs: &[u32]) -> Result<(), TestCaseError> {
        let cost = |counts: &Counts| -> u32 {
            let of_squads = counts.iter().zip(costs);
            of_squads.map(|(count, cost)| *count as u32 * cost).sum()
        };
        let mut forces: Vec<Counts> = vec![Vec::new()];
        for _ in &self.squads {
            let longer = |force: &Counts| -> Vec<Counts> {
                let all = (0..).map(|count| [&force[..], &[count]].concat());
                all.take_while(|force| cost(force) <= Self::MOST_COST)
                    .collect()
            };
            forces = forces.iter().flat_map(longer).collect();
        }
        forces.retain(|force| self.win_with(force) >= Self::GOAL - TOLERANCE / 2.0);
        let least_cost = forces.iter().map(cost).min();
        prop_assume!(least_cost.is_some_and(|least| 2 * least <= Self::MOST_COST));

        let holds_another = |force: &Counts| {
            let is_held = |other: &Counts| other.iter().zip(force).all(|(part, all)| part <= all);
            forces.iter().any(|other| other != force && is_held(other))
        };
        let is_near = |force: &Counts| cost(force) <= 2 * least_cost.unwrap();
        let mut expected: Vec<&Counts> = forces.iter().collect();
        expected.retain(|force| is_near(force) && !holds_another(force));
        expected.sort_by(|a, b| {
            let by_chance = self.win_with(b).total_cmp(&self.win_with(a));
            cost(a).cmp(&cost(b)).then(by_chance)
        });

        let listed = self.cheapest_forces(costs);
        assert_eq!(
            listed.len(),
            expected.len().min(5),
            "{listed:?} {expected:?}"
        );
        for (place, force) in listed.iter().enumerate() {
            // Forces that tie in both cost and chance may come in either order.
            assert!(expected.contains(&force) && !listed[..place].contains(force));
            assert_eq!(cost(force), cost(expected[place]));
            assert!((self.win_with(force) - self.win_with(expected[place])).abs() < TOLERANCE);
        }
        Ok(())
    }

    fn win_with(&self, counts: &Counts) -> f64 {
        let with_count = |(squad, &count): (&Squad, &usize)| Squad { count, ..*squad };
        let squads: Vec<Squad> = self.squads.iter().zip(counts).map(with_count).collect();
        played_win(&squads, &self.defenders)
    }

    fn cheapest_forces(&self, costs: &[u32]) -> Vec<Counts> {
        let cost_cells = ["cost".to_owned()]
            .into_iter()
            .chain(costs.iter().map(u32::to_string));
        let mut table = String::new();
        for (line, cost) in attackers_table(&self.squads).lines().zip(cost_cells) {
            table += &format!("{line},{cost}\n");
        }
        let folder = tempfile::tempdir().unwrap();
        let attackers = written(&folder, "attackers.csv", table);
        let defenders = written(&folder, "defenders.csv", defenders_table(&self.defenders));
        let goal = Self::GOAL.to_string();
        let given = [
            ("attackers", &*attackers),
            ("defenders", &defenders),
            ("goal", &goal),
        ];

        let proposal = propose("cheapest", &given);
        let runners_up = proposal
            .runners_up
            .into_iter()
            .map(|runner_up| runner_up.edit);
        proposal
            .edit
            .into_iter()
            .chain(runners_up)
            .map(counts_of)
            .collect()
    }
}

fn counts_of(edit: ProposedEdit) -> Counts {
    let TableEdit::Set { mut numbers, .. } = edit.change else {
        panic!("the edit sets no counts");
    };
    numbers.sort_by_key(|count| count.row);
    numbers.iter().map(|count| count.number as usize).collect()
}

/// Writes a file, and gives its path.
fn written(folder: &TempDir, name: &str, text: String) -> String {
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    path.to_str().unwrap().to_owned()
}

fn permutations(rows: &[usize]) -> Vec<Vec<usize>> {
    let Some((last, others)) = rows.split_last() else {
        return vec![Vec::new()];
    };
    let mut all = Vec::new();
    for shorter in permutations(others) {
        for place in 0..=shorter.len() {
            let mut order = shorter.clone();
            order.insert(place, *last);
            all.push(order);
        }
    }
    all
}
