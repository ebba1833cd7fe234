//! `kill`: a monster under a number of hits.

use std::cell::LazyCell;
use std::sync::Arc;
use std::sync::LazyLock;

use super::bracket;
use super::strike::{self, Strike};
use crate::chart::{Axis, Body, Chart, Datum, Heat, Table, Tone};
use crate::model::{
    ComputeError, Declaration, DeclaredDistribution, DeclaredResult, DeclaredTable, DeclaredView,
    Input, Inputs, Model, Number, Sink, ViewPart,
};
use crate::odds;
use crate::odds::{Distribution, MOST_DAMAGE, MOST_OUTCOMES, Roll, RollsToReach, Totals};
use crate::progress::{Cancelled, Progress};
use crate::text::number::{Unit, group_thousands};
use crate::text::{Message, msg};

const MOST_HITS: u64 = 100_000;
const HITS_RESULTS: [(&str, f64); 3] = [("hits_50", 0.5), ("hits_90", 0.9), ("hits_99", 0.99)];
/// The grid of a blow whose figures are approximate.
const ROUGH_CELLS: u64 = 2000;

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![
            Input::number("hp", strike::HP.slider(1.0, 2000.0)).symbol("N"),
            Input::number(
                "max_hit",
                Number::whole(100, 0, MOST_DAMAGE).slider(0.0, 200.0),
            )
            .symbol("M"),
            Input::number("hits", Number::whole(20, 0, MOST_HITS).slider(0.0, 50.0)).symbol("K"),
            Input::number(
                "min_hit",
                Number::whole(0, 0, MOST_DAMAGE).slider(0.0, 200.0),
            ),
            Input::dice("damage", None),
            Input::number("hit_chance", strike::HIT_CHANCE).rare(),
            Input::number("crit_chance", strike::CRIT_CHANCE).rare(),
            Input::number("crit_multiplier", strike::CRIT_MULTIPLIER).rare(),
            Input::number("armor", strike::ARMOR).rare(),
            Input::number(
                "interval",
                Number::seconds(1.0, 0.001)
                    .slider(0.1, 5.0)
                    .without_default(),
            )
            .rare(),
        ],
        main_inputs: 3,
        results: vec![
            DeclaredResult::card("chance", Unit::Percent),
            DeclaredResult::detail("survive", Unit::Percent),
            DeclaredResult::card("mean_hp_lost", Unit::Hp),
            DeclaredResult::card("mean_hits", Unit::Plain),
            DeclaredResult::detail("hits_50", Unit::Plain),
            DeclaredResult::card("hits_90", Unit::Plain),
            DeclaredResult::detail("hits_99", Unit::Plain),
            DeclaredResult::detail("mean_seconds", Unit::Seconds),
            DeclaredResult::detail("mean_damage", Unit::Hp),
        ],
        distributions: vec![
            DeclaredDistribution::new("hp_lost", Tone::First),
            DeclaredDistribution::new("total_damage", Tone::First),
            DeclaredDistribution::new("hits_to_kill", Tone::First),
            DeclaredDistribution::new("seconds_to_kill", Tone::Second).in_view("hits_to_kill"),
            DeclaredDistribution::new("one_hit", Tone::First),
        ],
        tables: vec![DeclaredTable::new("breakpoints").in_view("one_hit")],
        views: DeclaredView::list(&[
            "hp_lost",
            "total_damage",
            "hits_to_kill",
            "one_hit",
            "map",
            "how",
        ]),
        ..Declaration::of_function("kill", compute)
    }
}

struct Hunt {
    hp: u64,
    hits: u64,
    strike: Strike,
    /// What one hit deals, where that can be listed.
    hit: Option<Roll>,
}

/// At most 200 whole numbers from 1 to about twice `here`, evenly spaced, and the index of the one nearest `here`.
fn map_axis(here: u64) -> (Vec<u64>, usize) {
    const MOST_CELLS: u64 = 200;
    let last = (2 * here).max(10);
    let step = last.div_ceil(MOST_CELLS);
    let first = (here.max(1) - 1) % step + 1;
    (
        (first..=last).step_by(step as usize).collect(),
        (here.saturating_sub(first) / step) as usize,
    )
}

impl Hunt {
    /// The chance to kill over hits × HP: the classic dynamic-programming table.
    fn map(&self, progress: &Progress) -> Result<Chart, Cancelled> {
        let ((hps, column), (counts, row)) = (map_axis(self.hp), map_axis(self.hits));
        let small = self
            .hit
            .clone()
            .filter(|roll| roll.most() <= 10 * ROUGH_CELLS || roll.runs().len() == 1);
        let (roll, point) =
            small.map_or_else(|| self.strike.rough(ROUGH_CELLS / 10), |roll| (roll, 1.0));
        let goals: Vec<u64> = hps
            .iter()
            .map(|hp| (*hp as f64 / point).ceil() as u64)
            .collect();
        let (chances, is_exact) = odds::reach_table(&roll, &counts, &goals, progress)?;
        let [xs, ys] = [&hps, &counts].map(|numbers| {
            numbers
                .iter()
                .map(|number| Datum::Number(*number as f64))
                .collect()
        });
        let heat = Heat::new(
            xs,
            ys,
            (MODEL.column_title("chance"), Unit::Percent),
            |column, row| chances[row * hps.len() + column].into(),
        );
        let title = if is_exact && point == 1.0 {
            msg!("chart-kill-map")
        } else {
            msg!("approximate", text = msg!("chart-kill-map"))
        };
        let body = Body::Heat(Heat {
            here: (self.hits > 0).then_some([column, row]),
            ..heat
        });
        Ok(Chart {
            title,
            x: Axis::whole(msg!("label-hp")),
            y: Axis::whole(msg!("label-hits")),
            body,
        })
    }

    fn one_hit(&self) -> Distribution {
        let (least, most) = self.strike.range();
        let cell = (most - least).div_ceil(100 * ROUGH_CELLS).max(1);
        let roll = self.strike.on_grid(-(least as i64), cell);
        let mut chances = vec![0.0; roll.most() as usize + 1];
        roll.values()
            .for_each(|(index, chance)| chances[index as usize] = chance);
        Distribution::on_grid(least as f64, cell as f64, chances)
    }

    /// For the counts around the usual one: the roll with which that many ordinary hits kill.
    fn breakpoints(&self) -> Table {
        let (hp, armor, roll) = (self.hp, self.strike.armor, &self.strike.roll);
        let usual = (hp as f64 / (roll.mean() - armor as f64).max(1.0)).ceil() as u64;
        let row = |hits: u64| {
            let needed = (hp.div_ceil(hits) + armor) as f64;
            [
                hits as f64,
                needed,
                needed - roll.least() as f64,
                needed - roll.mean(),
            ]
            .map(Datum::Number)
            .into()
        };
        let columns = MODEL.columns(
            &["hits_needed", "damage_needed", "over_lowest", "over_mean"]
                .map(|name| (name, Unit::Plain)),
        );
        Table::of_rows(
            columns,
            (usual.saturating_sub(5).max(1)..=usual + 2)
                .rev()
                .map(row)
                .collect(),
        )
    }

    /// "kills in 56 of 216 sequences", for a plain uniform hit.
    fn sequences(&self) -> Option<Message> {
        let is_plain = self.strike.hit.no() == 0.0
            && self.strike.crit.yes() == 0.0
            && self.strike.armor <= self.strike.roll.least();
        let roll = self.hit.as_ref().filter(|roll| {
            is_plain && roll.runs().len() == 1 && self.strike.roll.count() == roll.count()
        })?;
        let counts = odds::uniform_sum_count(
            roll.most() - roll.least(),
            self.hits,
            self.hp.saturating_sub(roll.least() * self.hits),
        )?;
        let [kills, all] =
            <[u128; 2]>::from(counts).map(|count| group_thousands(&count.to_string()));
        Some(msg!("kill-sequences", kills = kills, all = all))
    }

    fn passage(&self, progress: &Progress) -> Result<RollsToReach, Cancelled> {
        let exact = self
            .hit
            .as_ref()
            .map(|roll| odds::rolls_to_reach(roll, self.hp, self.hits, progress))
            .transpose()?;
        if let Some(passage) =
            exact.filter(|passage| passage.is_exact || self.strike.range().1 <= ROUGH_CELLS)
        {
            return Ok(passage);
        }
        let (roll, point) = self.strike.rough(ROUGH_CELLS);
        let mut passage = odds::rolls_to_reach(
            &roll,
            (self.hp as f64 / point).ceil() as u64,
            self.hits,
            progress,
        )?;
        passage.is_exact = false;
        Ok(passage)
    }

    /// Gives what follows from the total of the hits.
    fn report_totals(&self, damage: Message, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
        let (hp, hits, progress) = (self.hp as f64, self.hits, sink.progress);
        let listed = self
            .hit
            .as_ref()
            .map(|roll| Totals::new(roll, hits))
            .filter(|totals| totals.span() <= MOST_OUTCOMES.into());
        let (totals, chance) = match listed {
            Some(totals) if sink.wants_only("total_damage") => {
                let totals = totals.distribution(progress)?;
                sink.distribution("total_damage", || totals);
                return Ok(());
            }
            Some(totals)
                if !totals.has_exact_tails()
                    && !sink.wants_any(&["mean_hp_lost", "hp_lost", "total_damage"]) =>
            {
                (None, totals.reach(self.hp, progress)?)
            }
            Some(totals) => {
                let distribution = totals.distribution(progress)?;
                let chance = if totals.has_exact_tails() {
                    distribution.at_least(hp)
                } else {
                    totals.reach(self.hp, progress)?
                };
                (Some(distribution), chance)
            }
            None => {
                let bracket = bracket::reach(&self.strike, hits, self.hp, progress)?;
                sink.approximate(
                    bracket.error_bound,
                    &["mean_hp_lost", "hp_lost", "total_damage"],
                );
                (Some(bracket.totals), bracket.chance)
            }
        };
        sink.result("chance", || chance);
        sink.result("survive", || !chance);
        let Some(totals) = totals.map(Arc::new) else {
            return Ok(());
        };
        let hp_lost = LazyCell::new(|| Arc::new(totals.capped(hp)));
        sink.result("mean_hp_lost", || hp_lost.mean());
        sink.caption("chance", || {
            chance.rarity().or_else(|| {
                self.sequences()
                    .filter(|_| (self.strike.roll.count() as f64).powi(hits as i32) < 1e5)
            })
        });
        sink.caption("mean_hp_lost", || Some(msg!("on-average")));
        sink.distribution("hp_lost", || hp_lost.clone());
        sink.distribution("total_damage", || totals.clone());
        sink.sentence(|| {
            msg!(
                "kill-sentence",
                hits = hits,
                damage = damage.clone(),
                hp = self.hp,
                chance = chance.word()
            )
        });
        sink.view("how", || {
            let Strike {
                hit,
                crit,
                multiplier,
                armor,
                ..
            } = self.strike;
            let blow = msg!(
                "how-kill-blow",
                damage = damage,
                miss = (!hit).precise(),
                crit = crit.precise(),
                multiplier = multiplier,
                armor = armor,
                mean = self.strike.mean()
            );
            let steps = [
                ViewPart::step(msg!("how-kill-roll"), blow),
                ViewPart::step(
                    msg!("how-kill-table"),
                    "P(k, n) = Σ P(k − 1, n − d) × P(d)".into(),
                ),
                ViewPart::step(
                    msg!("how-kill-chance"),
                    msg!(
                        "how-equals",
                        left = format!("Σ P({hits}, n),  n ≥ {hp}"),
                        right = chance.precise()
                    ),
                ),
            ];
            Ok(steps.into_iter().chain(
                self.sequences()
                    .map(|count| ViewPart::step(msg!("how-kill-count"), count)),
            ))
        })
    }

    fn report_hits(&self, interval: Option<f64>, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
        let passage = self.passage(sink.progress)?;
        let mean = passage.distribution.summary().mean;
        if !passage.is_exact {
            sink.approximate(
                0.0,
                &[
                    "mean_hits",
                    "hits_50",
                    "hits_90",
                    "hits_99",
                    "mean_seconds",
                    "hits_to_kill",
                    "seconds_to_kill",
                ],
            );
        }
        // The first hit lands at once.
        let seconds = interval.map_or(Datum::Undefined(msg!("kill-no-interval")), |interval| {
            Datum::or_never(mean.map(|hits| (hits - 1.0) * interval))
        });
        sink.result("mean_hits", || Datum::or_never(mean));
        sink.result("mean_seconds", || seconds.clone());
        sink.caption("mean_hits", || match (mean, seconds.number()) {
            (None, _) => Some(msg!("kill-no-damage")),
            (_, seconds) => Some(seconds.map_or(msg!("on-average"), |seconds| {
                msg!("kill-in-seconds", seconds = Unit::Seconds.word(seconds))
            })),
        });
        for (name, share) in HITS_RESULTS {
            sink.result(name, || Datum::or_never(passage.percentile(share)));
        }
        let hits = Arc::new(passage.distribution);
        sink.distribution("hits_to_kill", || hits.clone());
        if let Some(interval) = interval {
            sink.distribution("seconds_to_kill", || hits.scaled(-interval, interval));
        }
        Ok(())
    }
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let [hp, most, hits, least] = [
        inputs.whole("hp")?,
        inputs.whole("max_hit")?,
        inputs.whole("hits")?,
        inputs.whole("min_hit")?,
    ];
    let (roll, damage): (_, Message) = match inputs.optional_text("damage")? {
        Some(dice) => (
            strike::dice(inputs, "damage")?,
            if dice.chars().count() > 24 {
                msg!("kill-listed-damage")
            } else {
                dice.into()
            },
        ),
        _ if least > most => {
            return Err(inputs
                .refuse(
                    "min_hit",
                    msg!("kill-min-above-max", least = least, most = most),
                )
                .into());
        }
        _ => (
            Roll::uniform(least, most),
            msg!("range", least = least, most = most),
        ),
    };
    let strike = Strike::read(
        inputs,
        roll,
        ["hit_chance", "crit_chance", "crit_multiplier", "armor"],
    )?;
    let (hunt, progress) = (
        Hunt {
            hp,
            hits,
            hit: strike.exact(),
            strike,
        },
        sink.progress,
    );
    sink.result("mean_damage", || hunt.strike.mean());
    if sink.wants_any(&[
        "chance",
        "survive",
        "mean_hp_lost",
        "hp_lost",
        "total_damage",
    ]) {
        hunt.report_totals(damage, sink)?;
    }
    if sink.wants_any(&[
        "mean_hits",
        "hits_50",
        "hits_90",
        "hits_99",
        "mean_seconds",
        "hits_to_kill",
        "seconds_to_kill",
    ]) {
        hunt.report_hits(inputs.optional_number("interval")?, sink)?;
    }
    sink.distribution("one_hit", || hunt.one_hit());
    sink.table("breakpoints", || hunt.breakpoints());
    sink.view("map", || Ok([hunt.map(progress)?.into()]))
}
