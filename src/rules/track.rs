//! The chart of what `track` follows: its median and its 5–95% band, from seeded runs.

use super::limits::MOST_STEPS_IN_A_RUN;
use super::program::Instruction;
use super::run::{Halt, Machine, Player, Setup};
use crate::chart::{Axis, Chart, Series, Stroke, Tone, Xy};
use crate::progress::Progress;
use crate::text::msg;
use crate::text::number::Unit;

const MOST_RUNS: u64 = 2_000;
const MOST_STEPS: u64 = 100_000_000;
/// The times that one run passes a `track` line, after which no more are drawn.
const MOST_PASSES: usize = 1_000;

/// The values of one series in one run.
type Course = Vec<f64>;

pub(super) fn chart(setup: &Setup<'_>, progress: &Progress) -> Result<Chart, Halt> {
    let titles = &setup.program.tracked;
    let machine = Machine::new(setup, &setup.program.code, MOST_STEPS_IN_A_RUN, progress);
    let mut player = Player::new(machine);

    let mut courses: Vec<Vec<Course>> = vec![Vec::new(); titles.len()];
    let mut runs = 0;
    let mut steps = 0;
    while runs < MOST_RUNS && steps < MOST_STEPS {
        for (all, course) in courses.iter_mut().zip(play(&mut player, runs)?) {
            all.extend(Some(course).filter(|course| !course.is_empty()));
        }
        runs += 1;
        steps += player.machine.steps;
    }

    let mut series = Vec::new();
    for (position, (title, courses)) in titles.iter().zip(&courses).enumerate() {
        series.extend(band_and_median(title, Tone::nth(position), courses));
    }
    Ok(Chart::of_xy(
        msg!("rules-track-title", runs = runs),
        Axis::whole(msg!("rules-track-passes")),
        Axis::new(titles.join(", ").into(), Unit::Plain),
        Xy::new(series),
    ))
}

/// The course of each series in one run.
fn play(player: &mut Player<'_>, run: u64) -> Result<Vec<Course>, Halt> {
    let mut courses = vec![Course::new(); player.machine.setup.program.tracked.len()];
    player.play(run, |machine, address| {
        if let Instruction::Track { series, value } = machine.code[address] {
            let is_full = |course: &Course| course.len() == MOST_PASSES;
            if !is_full(&courses[series]) {
                courses[series].push(machine.number_at(address, machine.get(value))?);
            } else if courses.iter().all(is_full) {
                return Err(Halt::Exhausted);
            }
        }
        Ok(())
    })?;
    Ok(courses)
}

/// They go on until 99 in 100 runs have ended. A run that has ended keeps its last value.
fn band_and_median(title: &str, tone: Tone, courses: &[Course]) -> [Series; 2] {
    let mut lengths: Vec<f64> = courses.iter().map(|course| course.len() as f64).collect();
    let passes = percentile(&mut lengths, 99) as usize;

    let mut low = Vec::new();
    let mut median = Vec::new();
    let mut high = Vec::new();
    for pass in 1..=passes {
        let value_then = |course: &Course| course[pass.min(course.len()) - 1];
        let mut values: Vec<f64> = courses.iter().map(value_then).collect();
        low.push((pass as f64, percentile(&mut values, 5)));
        median.push((pass as f64, percentile(&mut values, 50)));
        high.push((pass as f64, percentile(&mut values, 95)));
    }
    let edges = low.into_iter().chain(high.into_iter().rev());
    [
        Series::of_numbers(
            msg!("rules-track-band", name = title),
            tone,
            Stroke::Band,
            edges,
        ),
        Series::of_numbers(title, tone, Stroke::Line, median),
    ]
}

/// The least value with at least this share of the values at or below it; 0 if there are none.
fn percentile(values: &mut [f64], percent: usize) -> f64 {
    let Some(position) = (values.len() * percent).div_ceil(100).checked_sub(1) else {
        return 0.0;
    };
    let (_, value, _) = values.select_nth_unstable_by(position, f64::total_cmp);
    *value
}
