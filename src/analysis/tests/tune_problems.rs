//! Tune solves problems that are generated from a known solution.

use std::time::Instant;

use super::{are_met, session};
use crate::analysis::tune::{Effort, tune};
use crate::evaluate::Evaluator;
use crate::formula::Address;
use crate::progress::Progress;
use crate::session::Session;

/// The same numbers for the same seed.
struct Random(u64);

impl Random {
    fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 31)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        (mixed >> 33) as usize % end
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

/// The adjustables lie in column A, from 1 to `most`, and what the targets watch in column B.
struct Problem {
    session: Session,
    most: f64,
    start: Vec<f64>,
    solution: Vec<f64>,
}

/// A formula over the adjustables. It has the one in `row`, and most kinds have others too.
fn formula(kind: usize, row: usize, count: usize, random: &mut Random) -> String {
    let own = format!("A{}", row % count + 1);
    let next = format!("A{}", (row + 1) % count + 1);
    let other = format!("A{}", random.below(count) + 1);
    let small = 2 + random.below(4);
    match kind {
        0 => format!("{small}*{own}+{next}-{}*{other}+200", random.below(3)),
        1 => format!("{own}*{next}/({other}+{small})"),
        2 => format!("DUEL.WIN({own},{next},3,3)"),
        3 => format!("DUEL.WIN({own}+{other},2*{next},{small},3)"),
        4 => format!("INT({own}*1.{small})+{small}*ROUND({next}/{small},0)"),
        5 => format!("ROUNDUP(10*{own}/MAX(1,{next}-{other}/{small}),0)"),
        6 => format!("KILL.CHANCE(INT({own})+5,INT({next}),{small})"),
        7 => format!("({own}-{next})^2+{small}*{other}"),
        _ => formula(random.below(8), row, count, random),
    }
}

fn sheet(values: &[f64], formulas: &[String]) -> String {
    let mut rows = String::new();
    for row in 0..values.len().max(formulas.len()) {
        let value = values.get(row).unwrap_or(&0.0);
        match formulas.get(row) {
            Some(formula) => rows += &format!(r#"[{value}, "={formula}"],"#),
            None => rows += &format!("[{value}],"),
        }
    }
    format!(r#"sheets: [(name: "S", rows: [{rows}])]"#)
}

fn column(session: &Session, column: u32, count: usize) -> Vec<f64> {
    let evaluator = Evaluator::of(session);
    let values = evaluator.values().of(&session.sheets[0]);
    let number = |row: usize| {
        values
            .get(Address::new(row as u32, column))
            .number()
            .unwrap()
    };
    (0..count).map(number).collect()
}

impl Problem {
    fn generate(seed: u64, counts: &[usize]) -> Self {
        let mut random = Random(seed.wrapping_mul(0x2545_F491_4F6C_DD1D));
        let count = random.pick(counts);
        let most = random.pick(&[12, 20, 40, 100]);
        let steps_per_unit = random.pick(&[1, 1, 1, 2, 10, 20]);
        let mut any_value = || {
            let steps = steps_per_unit + random.below((most - 1) * steps_per_unit + 1);
            steps as f64 / steps_per_unit as f64
        };
        let solution: Vec<f64> = (0..count).map(|_| any_value()).collect();
        let start: Vec<f64> = (0..count).map(|_| any_value()).collect();

        let kind = random.below(10);
        let target_count = random.pick(&[1, count.div_ceil(2), count, count, count + 2]);
        let mut formulas: Vec<String> = (0..target_count)
            .map(|row| formula(kind, row, count, &mut random))
            .collect();
        let results = column(&session(&sheet(&solution, &formulas)), 1, target_count);

        let width = random.pick(&[0.002, 0.01, 0.05, 0.2]);
        let is_one_range = random.below(4) == 0;
        let mut targets = String::new();
        for (row, result) in results.iter().enumerate() {
            let room = width * result.abs().max(0.1);
            let least = result - room * random.below(11) as f64 / 10.0;
            if is_one_range {
                formulas[row] = format!("1+({}-({least}))/{room}*{width}", formulas[row]);
                continue;
            }
            let ends = match random.below(8) {
                0 => format!("least: {least}"),
                1 => format!("most: {}", least + room),
                _ => format!("least: {least}, most: {}", least + room),
            };
            targets += &format!(r#"(name: "t", of: "=S!B{}", {ends}),"#, row + 1);
        }
        if is_one_range {
            let most = 1.0 + width;
            targets = format!(r#"(name: "t", of: "=S!B:B", least: 1, most: {most})"#);
        }

        let step = 1.0 / steps_per_unit as f64;
        let with = |values: &[f64]| {
            session(&format!(
                r#"targets: [{targets}],
                   adjustable: [(of: "=S!A1:A{count}", least: 1, most: {most}, step: {step})], {}"#,
                sheet(values, &formulas)
            ))
        };
        assert!(!are_met(&with(&solution)).contains(&false), "{seed}");
        Self {
            session: with(&start),
            most: most as f64,
            start,
            solution,
        }
    }

    /// The sum of the moves from the start, each as a share of the range.
    fn size(&self, values: &[f64]) -> f64 {
        let moves = values
            .iter()
            .zip(&self.start)
            .map(|(new, old)| (new - old).abs());
        moves.sum::<f64>() / (self.most - 1.0)
    }

    /// The size of the change with which Tune meets every target, if it does.
    fn tuned_size(&self, effort: Effort) -> Option<f64> {
        let tuned = tune(&self.session, effort, &Progress::default())
            .unwrap()
            .session;
        let is_solved = !are_met(&tuned).contains(&false);
        is_solved.then(|| self.size(&column(&tuned, 0, self.start.len())))
    }
}

#[test]
fn tune_solves_generated_problems_with_small_changes() {
    let mut tuned_sizes = 0.0;
    let mut known_sizes = 0.0;
    for seed in 0..24 {
        let problem = Problem::generate(seed, &[4, 5, 6, 8]);
        let Some(size) = problem.tuned_size(Effort::USUAL) else {
            panic!("Tune gave up on seed {seed}");
        };
        tuned_sizes += size;
        known_sizes += problem.size(&problem.solution);
    }
    assert!(
        tuned_sizes < 0.8 * known_sizes,
        "{tuned_sizes} {known_sizes}"
    );
}

/// Prints a line for each seed in `TUNE_SEEDS`, which is written like `0..500`.
#[test]
#[ignore = "a measurement, which takes minutes"]
fn measure_tune() {
    let seeds = std::env::var("TUNE_SEEDS").unwrap_or_else(|_| "0..100".into());
    let (first, end) = seeds.split_once("..").unwrap();
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let problem = Problem::generate(seed, &[1, 2, 3, 3, 4, 5, 6, 8, 12, 20]);
        let started = Instant::now();
        let mut efforts = std::iter::successors(Some(Effort::USUAL), |effort| effort.greater());
        let solved = efforts.find_map(|effort| Some((effort, problem.tuned_size(effort)?)));
        let Some((effort, size)) = solved else {
            println!("seed {seed} is not solved");
            continue;
        };
        println!(
            "seed {seed} {effort:?} adjustables {} size {size:.4} known {:.4} milliseconds {}",
            problem.start.len(),
            problem.size(&problem.solution),
            started.elapsed().as_millis()
        );
    }
}
