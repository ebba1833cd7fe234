//! `exchange`: two fighters, each with its own damage and pace. Their times to kill are independent.

use super::strike::{self, Strike};
use super::{Block, Input, Inputs, Kind, Model, Number, Output, Refusal, Side, Sink, Stop, crowd};
use crate::chart::{Datum, Series, Stroke, Tone};
use crate::odds::{self, Cancelled, Chance, Distribution, Race, Roll, TRACE, Watch, sum};
use crate::text::number::Unit::{Percent, Plain, Seconds};
use crate::text::{Message, msg};

const MOST_STRIKES: u64 = 1_000_000;
/// Up to this many additions a side's blows are added one by one, which keeps rare outcomes accurate.
const MOST_RACE: f64 = 1e9;
const HP: Number = Number { default: Some(40.0), ..strike::HP.slider(1.0, 200.0) };
const DELAY: Number = Number::seconds(0.0, 0.0).slider(0.0, 5.0);

const fn interval(default: f64) -> Number {
    Number::seconds(default, 0.001).slider(0.1, 5.0)
}

pub(super) static MODEL: Model = Model {
    name: "exchange",
    inputs: &[
        Input::number("a_hp", HP).label("hp").side(Side::A).twin("b_hp"),
        Input::new("a_damage", Kind::Dice(Some("1d8+2"))).label("damage").side(Side::A).twin("b_damage"),
        Input::number("a_interval", interval(1.2)).label("interval").side(Side::A).twin("b_interval"),
        Input::number("b_hp", HP).label("hp").side(Side::B),
        Input::new("b_damage", Kind::Dice(Some("2d6+3"))).label("damage").side(Side::B),
        Input::number("b_interval", interval(2.0)).label("interval").side(Side::B),
        Input::number("a_hit_chance", strike::HIT_CHANCE).label("hit_chance").side(Side::A).twin("b_hit_chance"),
        Input::number("b_hit_chance", strike::HIT_CHANCE).label("hit_chance").side(Side::B),
        Input::number("a_crit_chance", strike::CRIT_CHANCE)
            .label("crit_chance")
            .side(Side::A)
            .twin("b_crit_chance")
            .rare(),
        Input::number("b_crit_chance", strike::CRIT_CHANCE).label("crit_chance").side(Side::B).rare(),
        Input::number("a_crit_multiplier", strike::CRIT_MULTIPLIER)
            .label("crit_multiplier")
            .side(Side::A)
            .twin("b_crit_multiplier")
            .rare(),
        Input::number("b_crit_multiplier", strike::CRIT_MULTIPLIER).label("crit_multiplier").side(Side::B).rare(),
        Input::number("a_armor", strike::ARMOR).label("armor").side(Side::A).twin("b_armor").rare(),
        Input::number("b_armor", strike::ARMOR).label("armor").side(Side::B).rare(),
        Input::number("a_delay", DELAY).label("delay").side(Side::A).twin("b_delay").rare(),
        Input::number("b_delay", DELAY).label("delay").side(Side::B).rare(),
        Input::number("duration", Number::seconds(600.0, 0.0).slider(1.0, 600.0).step(1.0)).rare(),
    ],
    main_inputs: 6,
    results: &[
        Output::card("win", Percent),
        Output::card("loss", Percent),
        Output::card("draw", Percent),
        Output::detail("timeout", Percent),
        Output::card("mean_seconds", Seconds),
        Output::detail("dps_seconds", Seconds),
    ],
    views: &["seconds", "hp_over_time", "hp_lost", "how"],
    compute,
    ..Model::PLAIN
};

/// One side's blows at the other. Times are in milliseconds.
struct Assault {
    strike: Strike,
    target_hp: u64,
    delay: u64,
    interval: u64,
    /// How many blows fall within the duration.
    blows: u64,
}

/// The chance that each blow is the one that kills, and last that none of those listed is.
#[derive(Clone)]
struct Kills(Vec<f64>);

impl Kills {
    /// Before each blow, and after the last, the chance that the target still lives.
    fn alive(&self) -> Vec<f64> {
        let mut alive: Vec<f64> =
            self.0.iter().rev().scan(0.0, |later, chance| Some((*later += chance, *later).1)).collect();
        alive.reverse();
        alive
    }
}

impl Assault {
    fn time_of(&self, blow: usize) -> u64 {
        self.delay + blow as u64 * self.interval
    }

    /// How many blows have fallen at this time or before.
    fn blows_by(&self, time: u64) -> usize {
        time.checked_sub(self.delay).map_or(0, |since| (since / self.interval + 1).min(self.blows)) as usize
    }

    fn race_cost(&self, roll: &Roll, goal: u64) -> f64 {
        let steps = if roll.least() > 0 {
            goal.div_ceil(roll.least())
        } else {
            (goal as f64 / roll.mean() * 8.0 + 700.0) as u64
        }
        .min(self.blows);
        if Race::width(roll, goal, steps) > 1e7 { f64::MAX } else { Race::cost(roll, goal, steps) }
    }

    fn by_race(&self, roll: &Roll, goal: u64, watch: &Watch) -> Result<Kills, Cancelled> {
        let (mut race, mut kills) = (Race::new(roll, goal), Vec::new());
        while (kills.len() as u64) < self.blows && roll.most() > 0 && race.still_short() > 100.0 * TRACE {
            watch.report(kills.len(), self.blows as usize)?;
            kills.push(race.step());
        }
        kills.push(race.still_short());
        Ok(Kills(kills))
    }

    /// Also tells whether small chances are accurate in proportion; `None` where the roll is too large.
    fn kills_with(&self, roll: &Roll, goal: u64, watch: &Watch) -> Result<Option<(Kills, bool)>, Cancelled> {
        let (divisor, roll) = roll.reduced();
        if self.race_cost(&roll, goal.div_ceil(divisor)) <= MOST_RACE || roll.most() == 0 {
            return Ok(Some((self.by_race(&roll, goal.div_ceil(divisor), watch)?, true)));
        }
        let passage = odds::rolls_to_reach(&roll, goal.div_ceil(divisor), self.blows, watch)?;
        let (counts, mut kills) = (&passage.distribution, vec![0.0; self.blows as usize + 1]);
        counts
            .chances()
            .iter()
            .enumerate()
            .for_each(|(index, chance)| kills[(counts.value(index) as usize - 1).min(self.blows as usize)] += chance);
        kills[self.blows as usize] += counts.beyond();
        Ok(passage.is_exact.then_some((Kills(kills), false)))
    }

    /// Counts only the blows that land, and then spreads those over all blows.
    fn kills_apart_from_misses(&self, watch: &Watch) -> Result<Option<(Kills, bool)>, Cancelled> {
        let sure = Strike { hit: Chance::CERTAIN, ..self.strike.clone() }
            .exact()
            .filter(|_| self.strike.hit.no() > 0.0 && self.blows <= 20_000);
        let Some((Kills(mut needed), is_relative)) =
            sure.map(|roll| self.kills_with(&roll, self.target_hp, watch)).transpose()?.flatten()
        else {
            return Ok(None);
        };
        let (never, hit, mut kills) = (needed.pop().unwrap_or(0.0), self.strike.hit, Vec::new());
        let times =
            |chance: f64, factor: f64| if chance > 0.0 && factor > 0.0 { (chance * factor).max(TRACE) } else { 0.0 };
        for _ in 0..self.blows {
            kills.push(times(needed.first().copied().unwrap_or(0.0), hit.yes()));
            for index in 0..needed.len() {
                needed[index] =
                    times(needed[index], hit.no()) + times(needed.get(index + 1).copied().unwrap_or(0.0), hit.yes());
            }
        }
        kills.push(never + sum(&needed));
        Ok(Some((Kills(kills), is_relative)))
    }

    /// With damage rounded down and with it rounded up, which are the same where nothing had to be rounded; and
    /// how far the arithmetic itself may be off.
    fn kills(&self, watch: &Watch) -> Result<([Kills; 2], f64), Stop> {
        let exact =
            self.strike.exact().map(|roll| self.kills_with(&roll, self.target_hp, watch)).transpose()?.flatten();
        if let Some((kills, is_relative)) = if exact.is_some() { exact } else { self.kills_apart_from_misses(watch)? } {
            return Ok(([kills.clone(), kills], if is_relative { 0.0 } else { 1e-10 }));
        }
        for cells in [40_000, 4000, 400] {
            let cell = self.strike.range().1.div_ceil(cells).max(1);
            let rounded = |shift: u64| {
                self.kills_with(&self.strike.on_grid(shift as i64, cell), self.target_hp.div_ceil(cell), watch)
            };
            if let (Some((slow, _)), Some((fast, _))) = (rounded(0)?, rounded(cell - 1)?) {
                return Ok(([slow, fast], 1e-10));
            }
        }
        Err(msg!("exchange-too-large").into())
    }

    /// A roll and a goal small enough to step through, and the HP that a point of them stands for.
    fn steppable(&self) -> (Roll, u64, f64) {
        if let Some(roll) = self
            .strike
            .exact()
            .filter(|roll| self.race_cost(roll, self.target_hp) <= MOST_RACE && self.target_hp <= odds::MOST_OUTCOMES)
        {
            return (roll, self.target_hp, 1.0);
        }
        // Each blow is split between the two points beside it, which keeps its mean however small it is.
        let (goal, (fine, fine_point)) = (self.target_hp.min(2000), self.strike.rough(200));
        let point = self.target_hp as f64 / goal as f64;
        let split = |(value, chance): (u64, f64)| {
            let points = (value as f64 * fine_point / point).min(goal as f64);
            [(points as u64, chance * (1.0 - points.fract())), (points as u64 + 1, chance * points.fract())]
        };
        (Roll::from_values(fine.values().flat_map(split)), goal, point)
    }

    /// `stops` is the chance that the fight is ended, otherwise than by these blows, after each number of them.
    fn hp_lost(&self, stops: &[f64], dies: f64, watch: &Watch) -> Result<Distribution, Cancelled> {
        let (roll, goal, point) = self.steppable();
        let (mut race, mut chances) = (Race::new(&roll, goal), vec![0.0; goal as usize + 1]);
        for (blows, stop) in stops.iter().enumerate() {
            watch.report(blows, stops.len())?;
            let (first, totals) = race.totals();
            let possible =
                chances.iter_mut().skip(first as usize).zip(totals).filter(|(_, total)| **total > 0.0 && *stop > 0.0);
            possible.for_each(|(chance, total)| *chance += (total.max(1e-150) * stop.max(1e-150)).max(TRACE));
            if race.still_short() <= 100.0 * TRACE {
                break;
            }
            race.step();
        }
        chances[goal as usize] = dies;
        Ok(Distribution::on_grid(0.0, point, chances))
    }

    fn dps_seconds(&self) -> Option<f64> {
        Some((self.delay as f64 + self.target_hp as f64 / self.strike.mean() * self.interval as f64) / 1000.0)
            .filter(|seconds| seconds.is_finite())
    }

    /// The target's HP if nothing stopped these blows: its 5–95% band, its median, and the constant-DPS line.
    fn hp_series(&self, target: &Side, end: u64, watch: &Watch) -> Result<[Series; 3], Cancelled> {
        let ((roll, goal, point), blows, hp) = (self.steppable(), self.blows_by(end), self.target_hp as f64);
        let (mut race, mut steps) = (Race::new(&roll, goal), vec![(0.0, [hp; 3])]);
        for blow in 0..blows {
            watch.report(blow, blows)?;
            race.step();
            if blow % blows.div_ceil(200) == 0 || blow + 1 == blows {
                let lost = Distribution::counting_from(race.totals().0, race.totals().1.to_vec());
                let (time, before) = (self.time_of(blow) as f64 / 1000.0, steps[steps.len() - 1].1);
                steps.extend([
                    (time, before),
                    (time, [0.95, 0.5, 0.05].map(|share| lost.percentile(share).map_or(0.0, |lost| hp - lost * point))),
                ]);
            }
        }
        steps.push((end as f64 / 1000.0, steps[steps.len() - 1].1));
        let edge = |index: usize| steps.iter().map(move |(time, hps)| (*time, hps[index]));
        let (start, stop) = (self.delay as f64 / 1000.0, self.dps_seconds().unwrap_or(f64::MAX));
        let last = stop.min(end as f64 / 1000.0).max(start);
        Ok([
            Series::of_numbers(target.title(), target.tone, Stroke::Band, edge(0).chain(edge(2).rev())),
            Series::of_numbers(target.title(), target.tone, Stroke::Line, edge(1)),
            Series::of_numbers(
                target.title(),
                target.tone,
                Stroke::Dashed,
                [(start, hp), (last, hp * (1.0 - (last - start) / (stop - start)))],
            ),
        ])
    }
}

/// How the fight ends: a wins, b wins, both die, or time runs out.
struct Ends {
    chances: [f64; 4],
    /// Each time at which it may end, with its chance.
    times: Vec<(u64, f64)>,
}

impl Ends {
    fn new(sides: &[Assault; 2], kills: [&Kills; 2], duration: u64) -> Self {
        let times = |a: f64, b: f64| if a > 0.0 && b > 0.0 { (a * b).max(TRACE) } else { 0.0 };
        let (mut ends, alive, mut next) =
            (Self { chances: [0.0; 4], times: Vec::new() }, kills.map(Kills::alive), [0, 0]);
        loop {
            let due =
                [0, 1].map(|side| (next[side] + 1 < kills[side].0.len()).then(|| sides[side].time_of(next[side])));
            let Some(now) = due.into_iter().flatten().min() else { break };
            let deadly = [0, 1].map(|side| if due[side] == Some(now) { kills[side].0[next[side]] } else { 0.0 });
            next = [0, 1].map(|side| next[side] + usize::from(due[side] == Some(now)));
            let ways =
                [times(deadly[0], alive[1][next[1]]), times(deadly[1], alive[0][next[0]]), times(deadly[0], deadly[1])];
            ends.chances.iter_mut().zip(ways).for_each(|(total, chance)| *total += chance);
            ends.times.extend(Some((now, sum(&ways))).filter(|(_, chance)| *chance > 0.0));
        }
        ends.chances[3] = times(alive[0][next[0]], alive[1][next[1]]);
        match ends.times.last_mut() {
            Some((time, chance)) if *time == duration => *chance += ends.chances[3],
            _ => ends.times.extend((ends.chances[3] > 0.0).then_some((duration, ends.chances[3]))),
        }
        ends
    }

    fn chance(&self, which: usize) -> Chance {
        Chance::from_weights(
            self.chances[which],
            (0..4).filter(|other| *other != which).map(|other| self.chances[other]).sum(),
        )
    }
}

fn read(inputs: &Inputs, duration: u64, names: [&'static str; 8]) -> Result<Assault, Refusal> {
    let [damage, interval, delay, target_hp, strike @ ..] = names;
    let [delay, period] = [delay, interval].map(|name| (inputs.number(name) * 1000.0).round() as u64);
    let blows = duration.checked_sub(delay).map_or(0, |time| time / period + 1);
    if blows > MOST_STRIKES {
        return Err(inputs.refuse(interval, msg!("exchange-too-many-blows", blows = blows, most = MOST_STRIKES)));
    }
    Ok(Assault {
        strike: Strike::read(inputs, strike::dice(inputs, damage)?, strike)?,
        target_hp: inputs.whole(target_hp),
        delay,
        interval: period,
        blows,
    })
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), Stop> {
    let (duration, watch) = ((inputs.number("duration") * 1000.0).round() as u64, sink.watch);
    let sides = [
        read(
            inputs,
            duration,
            [
                "a_damage",
                "a_interval",
                "a_delay",
                "b_hp",
                "a_hit_chance",
                "a_crit_chance",
                "a_crit_multiplier",
                "b_armor",
            ],
        )?,
        read(
            inputs,
            duration,
            [
                "b_damage",
                "b_interval",
                "b_delay",
                "a_hp",
                "b_hit_chance",
                "b_crit_chance",
                "b_crit_multiplier",
                "a_armor",
            ],
        )?,
    ];
    let ((a, a_noise), (b, b_noise)) = (sides[0].kills(watch)?, sides[1].kills(watch)?);
    let [a_mean, b_mean] = [&a, &b].map(|[slow, fast]| {
        Kills(
            (0..slow.0.len().max(fast.0.len()))
                .map(|index| f64::midpoint(slow.at(index, fast), fast.at(index, slow)))
                .collect(),
        )
    });
    let (kills, ends) = ([&a_mean, &b_mean], Ends::new(&sides, [&a_mean, &b_mean], duration));
    if a_noise + b_noise > 0.0 {
        // Win, loss and timeout each move one way with each side's damage, so the corners bound them; draw is the rest.
        let corners =
            [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(i, j)| Ends::new(&sides, [&a[i], &b[j]], duration).chances);
        let strays = [0, 1, 3]
            .map(|which| corners.iter().map(|corner| (corner[which] - ends.chances[which]).abs()).fold(0.0, f64::max));
        sink.approximate((sum(&strays) + a_noise + b_noise).min(1.0), &["mean_seconds", "seconds"]);
    }
    for (which, name) in ["win", "loss", "draw", "timeout"].into_iter().enumerate() {
        sink.figure(name, || ends.chance(which));
        sink.caption(name, || ends.chance(which).rarity());
    }
    let seconds = std::sync::Arc::new(Distribution::listed(
        ends.times.iter().map(|(time, chance)| (*time as f64 / 1000.0, *chance)),
    ));
    let estimates = [0, 1].map(|side| sides[side].dps_seconds());
    let estimate = Datum::or_never(estimates.into_iter().flatten().reduce(f64::min));
    sink.figure("mean_seconds", || seconds.mean());
    sink.figure("dps_seconds", || estimate.clone());
    sink.caption("mean_seconds", || Some(msg!("exchange-by-dps", seconds = estimate.short(Seconds))));
    sink.sentence(|| {
        let fighter = |hp: &str, damage: &str, side: usize| {
            let damage = if inputs.text(damage).chars().count() > 24 {
                msg!("kill-listed-damage")
            } else {
                inputs.text(damage).into()
            };
            msg!(
                "exchange-fighter",
                hp = inputs.number(hp),
                damage = damage,
                seconds = sides[side].interval as f64 / 1000.0
            )
        };
        msg!(
            "exchange-sentence",
            a = fighter("a_hp", "a_damage", 0),
            b = fighter("b_hp", "b_damage", 1),
            chance = ends.chance(0).word()
        )
    });
    let favoured = usize::from(estimates[1].unwrap_or(f64::MAX) < estimates[0].unwrap_or(f64::MAX));
    if ends.chances[1 - favoured] > ends.chances[favoured] && estimates[0] != estimates[1] {
        sink.warn(msg!("exchange-dps-is-wrong", side = [Side::A, Side::B][favoured].title()));
    }
    if ends.chances[3] > 1e-4 {
        sink.warn(if estimate == Datum::Never {
            msg!("exchange-never-ends")
        } else {
            msg!("exchange-times-out", chance = ends.chance(3).word())
        });
    }

    sink.distribution("seconds", ("seconds", Tone::First), || seconds.clone());
    for (name, attacker, tone) in [("a_hp_lost", 1, Tone::First), ("b_hp_lost", 0, Tone::Second)] {
        if sink.wants_output(name, "hp_lost") {
            let (assault, foe) = (&sides[attacker], &kills[1 - attacker].0);
            let mut stops = Vec::new();
            for (blow, chance) in foe.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
                let blows = if blow + 1 == foe.len() {
                    assault.blows as usize
                } else {
                    assault.blows_by(sides[1 - attacker].time_of(blow))
                };
                stops.resize(stops.len().max(blows + 1), 0.0);
                stops[blows] += chance;
            }
            let lost = assault.hp_lost(&stops, ends.chances[attacker] + ends.chances[2], watch)?;
            if lost.spacing() != 1.0 {
                sink.approximate(0.0, &[name]);
            }
            sink.distribution(name, ("hp_lost", tone), || lost);
        }
    }
    sink.view("hp_over_time", || {
        let end = (seconds.percentile(0.995).unwrap_or(0.0) * 1150.0).max(1000.0) as u64;
        let series =
            sides[1].hp_series(Side::A, end, watch)?.into_iter().chain(sides[0].hp_series(Side::B, end, watch)?);
        Ok([crate::chart::Chart { title: msg!("chart-exchange-hp"), ..crowd::hp_chart(series.collect()) }.into()])
    })?;
    sink.view("how", || {
        let pace = |side: usize| {
            format!(
                "{} × {} / {}",
                Message::from(sides[side].target_hp),
                Plain.bare(sides[side].interval as f64 / 1000.0),
                Plain.bare(sides[side].strike.mean())
            )
        };
        Ok([
            Block::Step(
                msg!("how-exchange"),
                msg!("how-equals", left = "Σ P(T₁ = t) × P(T₂ > t)", right = ends.chance(0).precise()),
            ),
            Block::Step(
                msg!("how-exchange-dps"),
                msg!(
                    "how-exchange-beside",
                    left = format!("min({}, {})", pace(0), pace(1)),
                    estimate = estimate.short(Seconds),
                    truth = Seconds.word(seconds.mean())
                ),
            ),
        ])
    })
}

impl Kills {
    /// Its entry at `index` when it is drawn out to the length of the longer of the two.
    fn at(&self, index: usize, other: &Self) -> f64 {
        let last = self.0.len() - 1;
        if index + 1 == self.0.len().max(other.0.len()) {
            self.0[last]
        } else if index < last {
            self.0[index]
        } else {
            0.0
        }
    }
}
