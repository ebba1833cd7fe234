//! The solver against plain enumeration of every roll, which shares no code with it.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::answer;
use super::random::{self, LIST_LEN, Number, Statement, Test, VARIABLES};

/// A loop is followed until less than this goes on.
const NEGLIGIBLE: f64 = 1e-13;

/// The values of all the variables.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct World {
    variables: [i64; VARIABLES],
    bag: [i64; LIST_LEN as usize],
    total: i64,
    has_broken: bool,
}

type Chances<T> = BTreeMap<T, f64>;

fn sure<T: Ord>(value: T) -> Chances<T> {
    Chances::from([(value, 1.0)])
}

/// Goes on from each outcome in turn.
fn then<T, U: Ord>(first: Chances<T>, next: impl Fn(T) -> Chances<U>) -> Chances<U> {
    let mut all = Chances::new();
    for (value, chance) in first.into_iter().filter(|(_, chance)| *chance > 0.0) {
        for (later, later_chance) in next(value) {
            *all.entry(later).or_default() += chance * later_chance;
        }
    }
    all
}

fn even(low: i64, high: i64) -> Chances<i64> {
    (low..=high)
        .map(|value| (value, 1.0 / (high - low + 1) as f64))
        .collect()
}

fn coin(chance: f64) -> Chances<bool> {
    Chances::from([(true, chance), (false, 1.0 - chance)])
}

impl World {
    fn number(self, number: &Number) -> Chances<i64> {
        match number {
            Number::Constant(value) => sure(*value),
            Number::Variable(variable) => sure(self.variables[*variable]),
            Number::Entry(index) => then(self.number(index), |index| {
                sure(self.bag[index.rem_euclid(LIST_LEN) as usize])
            }),
            Number::Die(sides) => even(1, *sides),
            Number::Between(low, high) => even(*low, *high),
            Number::Binomial(trials) => (0..*trials).fold(sure(0), |so_far, _| {
                then(so_far, |count| even(count, count + 1))
            }),
            Number::Pick => Chances::from([(1, 0.25), (3, 0.75)]),
            Number::RollBag => then(even(0, LIST_LEN - 1), |position| {
                sure(self.bag[position as usize])
            }),
            Number::Swing(argument) => then(self.number(argument), |a| {
                then(coin(0.5), |misses| {
                    if misses {
                        sure(0)
                    } else {
                        even(a.min(2) + 1, a.min(2) + 2)
                    }
                })
            }),
            Number::Add(left, right) => self.both(left, right, |left, right| left + right),
            Number::Max(left, right) => self.both(left, right, i64::max),
            Number::If(test, yes, no) => then(self.test(test), |holds| {
                self.number(if holds { yes } else { no })
            }),
        }
    }

    fn both<T: Ord>(
        self,
        left: &Number,
        right: &Number,
        join: impl Fn(i64, i64) -> T,
    ) -> Chances<T> {
        then(self.number(left), |left| {
            then(self.number(right), |right| sure(join(left, right)))
        })
    }

    fn test(self, test: &Test) -> Chances<bool> {
        match test {
            Test::Chance(quarters) => coin(*quarters as f64 / 4.0),
            Test::Less(left, right) => self.both(left, right, |left, right| left < right),
            Test::Equal(left, right) => self.both(left, right, |left, right| left == right),
            Test::Not(test) => then(self.test(test), |holds| sure(!holds)),
            Test::And(left, right) => then(self.test(left), |holds| {
                if holds { self.test(right) } else { sure(false) }
            }),
            Test::Or(left, right) => then(self.test(left), |holds| {
                if holds { sure(true) } else { self.test(right) }
            }),
        }
    }

    fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    fn after(self, statement: &Statement, is_in_loop: bool) -> Chances<Self> {
        match statement {
            _ if self.has_broken => sure(self),
            Statement::Set(variable, value) => then(self.number(value), |value| {
                sure(self.with(|world| world.variables[*variable] = value.rem_euclid(4)))
            }),
            Statement::SetEntry(index, value) => self.both(index, value, |index, value| {
                self.with(|world| {
                    world.bag[index.rem_euclid(LIST_LEN) as usize] = value.rem_euclid(3)
                })
            }),
            Statement::Hit(variable) => then(even(1, 4), |damage| {
                sure(self.with(|world| {
                    world.variables[*variable] = (self.variables[*variable] - damage).max(0)
                }))
            }),
            Statement::Tally(gain) => then(self.number(gain), |gain| {
                sure(self.with(|world| world.total += gain))
            }),
            Statement::If(test, yes, no) => then(self.test(test), |holds| {
                run(sure(self), if holds { yes } else { no }, is_in_loop)
            }),
            Statement::For(turns, body) => {
                left_loop((0..*turns).fold(sure(self), |worlds, _| run(worlds, body, true)))
            }
            Statement::While(test, body) => self.after_while(test, body),
            Statement::BreakIf(test) => then(self.test(test), |holds| {
                sure(self.with(|world| world.has_broken = holds && is_in_loop))
            }),
        }
    }

    /// A run whose condition fails is marked as if it had broken out.
    fn after_while(self, test: &Test, body: &[Statement]) -> Chances<Self> {
        let check = [Statement::BreakIf(Test::Not(
            Test::And(test.clone().into(), Test::Chance(1).into()).into(),
        ))];
        let mut ended = Chances::new();
        let mut going = sure(self);
        while going.values().sum::<f64>() > NEGLIGIBLE {
            going = run(run(going, &check, true), body, true);
            for (world, chance) in
                going.extract_if(.., |world, chance| world.has_broken || *chance < 1e-18)
            {
                *ended.entry(world).or_default() += chance;
            }
        }
        left_loop(ended)
    }
}

fn left_loop(worlds: Chances<World>) -> Chances<World> {
    then(worlds, |world| {
        sure(world.with(|world| world.has_broken = false))
    })
}

fn run(worlds: Chances<World>, statements: &[Statement], is_in_loop: bool) -> Chances<World> {
    statements
        .iter()
        .fold(worlds, |worlds, statement| match statement {
            // The total decides nothing, so a loop is followed once for all its values.
            Statement::While(..) => {
                let starts = worlds
                    .keys()
                    .map(|world| world.with(|world| world.total = 0));
                let starts: std::collections::BTreeSet<World> = starts.collect();
                let ends: BTreeMap<World, _> = starts
                    .into_iter()
                    .map(|start| (start, start.after(statement, is_in_loop)))
                    .collect();
                then(worlds, |world| {
                    let ends = ends[&world.with(|world| world.total = 0)].clone();
                    then(ends, |end| sure(end.with(|end| end.total += world.total)))
                })
            }
            _ => then(worlds, |world| world.after(statement, is_in_loop)),
        })
}

/// The chances of each result's values. A `when` leaves them short of 1.
fn enumerate(statements: &[Statement]) -> [(&'static str, Chances<i64>); 5] {
    let start = World {
        variables: [3, 2, 1],
        bag: [1, 2],
        total: 5,
        has_broken: false,
    };
    let ends = run(sure(start), statements, false);
    let result = |value: fn(World) -> Option<i64>| {
        then(ends.clone(), |end| value(end).map_or(Chances::new(), sure))
    };
    [
        (
            "ahead",
            result(|end| Some(i64::from(end.variables[0] > end.variables[1]))),
        ),
        (
            "weighted",
            result(|end| Some(end.variables[2] + 2 * end.bag[0])),
        ),
        ("total", result(|end| Some(end.total))),
        (
            "scaled",
            result(|end| {
                (end.variables[0] > end.variables[1]).then_some(3 * end.total - end.variables[0])
            }),
        ),
        ("is_odd", result(|end| Some(end.total.rem_euclid(2)))),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn the_solver_gives_what_every_roll_in_turn_gives(statements in random::statements()) {
        let text = random::text_of(&statements);
        let solved = answer(&text);
        prop_assert!(!solved.is_estimated(), "{text}");

        for (name, chances) in enumerate(&statements) {
            let counted: f64 = chances.values().sum();
            if counted == 0.0 {
                prop_assert_eq!(solved.result(name), None, "{}", text);
                continue;
            }
            let is_near = |found: f64, expected: f64| (found - expected).abs() * counted < 1e-9;
            let mean = chances.iter().map(|(value, chance)| *value as f64 * chance).sum::<f64>() / counted;
            prop_assert!(is_near(solved.result(name).unwrap(), mean), "{name} is not {mean} in {text}");

            let listed = solved.distribution(name).into_iter().flat_map(|listed| listed.outcomes());
            for (value, chance) in listed {
                let expected = chances.get(&(value as i64)).unwrap_or(&0.0) / counted;
                prop_assert!(is_near(chance, expected), "{name} = {value} in {text}");
            }
            prop_assert_eq!(solved.distribution(name).is_some(), !matches!(name, "ahead" | "is_odd"));
        }
    }
}
