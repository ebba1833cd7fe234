//! Each way to solve a chain, against moving its mass one step at a time.

use std::collections::BTreeMap;

use proptest::collection::vec;
use proptest::prelude::*;

use super::{Arrival, Chain, Flow, State, Tally, Unsolved};
use crate::progress::Progress;

const SINKS: usize = 2;

/// A move's target among all the states, its weight and its gain.
type Move = (usize, u32, u32);

/// The first states are sinks, and each of the others has some way to one.
fn chain_of(rows: &[Vec<Move>]) -> (Chain, Vec<f64>) {
    let mut chain = Chain::default();
    let mut gains = Vec::new();
    let count = SINKS + rows.len();
    for _ in 0..count {
        chain.add_state();
    }
    for (state, row) in (SINKS..).zip(rows) {
        let moves = [row, &[(state % SINKS, 2, 0)][..]].concat();
        let total: u32 = moves.iter().map(|(_, weight, _)| weight).sum();
        let chances = chain.share(
            moves
                .iter()
                .map(|(_, weight, _)| f64::from(*weight) / f64::from(total)),
        );
        let targets: Vec<State> = moves
            .iter()
            .map(|(target, ..)| (target % count) as State)
            .collect();
        chain.set_moves(state as State, chances, &targets);
        gains.extend(moves.iter().map(|(.., gain)| f64::from(*gain)));
    }
    (chain, gains)
}

fn rows(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Vec<Move>>> {
    vec(vec((0..10_000_usize, 1..4_u32, 0..3_u32), 1..5), count)
}

fn start(chain: &Chain) -> Vec<f64> {
    let mut mass = vec![0.0; chain.state_count()];
    mass[SINKS] = 1.0;
    mass
}

fn visits_step_by_step(chain: &Chain) -> Vec<f64> {
    let mut visits = vec![0.0; chain.state_count()];
    let mut mass = start(chain);
    while mass.iter().sum::<f64>() > 1e-15 {
        let mut next = vec![0.0; mass.len()];
        for (state, amount) in mass.into_iter().enumerate() {
            visits[state] += amount;
            chain.pass_on(state as State, amount, &mut next);
        }
        mass = next;
    }
    visits
}

fn assert_spreads_as_step_by_step(chain: &Chain) -> f64 {
    let mut visits = start(chain);
    let lost = Flow::new(chain, 1 << 30, &Progress::default())
        .unwrap()
        .spread(&mut visits)
        .unwrap();
    let expected = visits_step_by_step(chain);
    for (state, (found, expected)) in visits.iter().zip(expected).enumerate() {
        let bound = if state < SINKS { lost + 1e-14 } else { 1e-11 };
        assert!((found - expected).abs() <= bound, "state {state}");
    }
    lost
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn small_components_are_eliminated(rows in rows(1..12)) {
        prop_assert_eq!(assert_spreads_as_step_by_step(&chain_of(&rows).0), 0.0);
    }

    #[test]
    fn a_tally_has_the_values_of_its_runs(rows in rows(1..5)) {
        let (chain, gains) = chain_of(&rows);
        let tally = Tally { chain: &chain, gains: &gains, start: SINKS as State };

        let mut expected: BTreeMap<(State, u64), f64> = BTreeMap::new();
        let mut going = BTreeMap::from([((tally.start, 0), 1.0)]);
        while !going.is_empty() {
            for ((state, total), mass) in std::mem::take(&mut going) {
                for ((target, chance), position) in chain.moves(state).zip(chain.rows[state as usize].moves()) {
                    let reached = if (target as usize) < SINKS { &mut expected } else { &mut going };
                    *reached.entry((target, total + gains[position] as u64)).or_default() += mass * chance;
                }
            }
            going.retain(|_, mass| *mass > 1e-16);
        }
        let mean: f64 = expected.iter().map(|((_, total), mass)| *total as f64 * mass).sum();

        let progress = Progress::default();
        let totals = tally.totals(&mut Flow::new(&chain, 1 << 30, &progress).unwrap(), &visits_step_by_step(&chain)).unwrap();
        prop_assert!((totals[..SINKS].iter().sum::<f64>() - mean).abs() < 1e-9);

        let arrive = |arrival: Arrival| {
            let value = (arrival.first_value + arrival.distance) as u64;
            *expected.entry((arrival.sink, value)).or_default() -= arrival.mass;
            Ok::<(), Unsolved>(())
        };
        tally.distribute(tally.exact_grid().unwrap(), mean, &[], &progress, arrive).unwrap();
        prop_assert!(expected.values().all(|gap| gap.abs() < 1e-12));
    }
}

proptest! {
    #![proptest_config(crate::seeded(5))]

    #[test]
    fn large_components_are_swept_within_their_bound(rows in rows(800..801)) {
        let mut rows = rows;
        rows[0] = (1..20).map(|target| (10 * target, 1, 0)).collect();
        let lost = assert_spreads_as_step_by_step(&chain_of(&rows).0);
        prop_assert!(lost > 0.0 && lost <= 1e-12);
    }
}

#[test]
fn bins_keep_the_mean_of_a_tally() {
    let (chain, _) = chain_of(&[vec![(SINKS, 1, 0)]]);
    let gains = [std::f64::consts::PI, 0.0];
    let tally = Tally {
        chain: &chain,
        gains: &gains,
        start: SINKS as State,
    };
    assert!(tally.exact_grid().is_none());

    let mean = gains[0] / 2.0;
    let mut found = 0.0;
    let arrive = |arrival: Arrival| {
        found += (arrival.first_value + arrival.distance) * arrival.mass;
        Ok::<(), Unsolved>(())
    };
    tally
        .distribute(
            tally.binned_grid(mean).unwrap(),
            mean,
            &[],
            &Progress::default(),
            arrive,
        )
        .unwrap();
    assert!((found - mean).abs() < 1e-9);
}
