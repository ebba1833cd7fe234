//! What `matchups` gives from its matrix: scores, a ranking, the best mix and the heat map.

use std::sync::Arc;

use super::fixtures::Fixtures;
use super::matrix::Matrix;
use super::roster::Roster;
use crate::chart::{Axis, Body, Chart, Column, Datum, Heat, Table};
use crate::model::{
    ComputeError, Drill, DrilledFight, Inputs, Model, Previewing, Sides, Sink, ViewPart,
};
use crate::models::roster::equilibrium::Game;
use crate::models::roster::skipped;
use crate::odds::Bounded;
use crate::text::msg;
use crate::text::number::Unit::{Percent, Plain};

/// Scores that are closer than this differ only by rounding.
const LEAST_SPREAD: f64 = 1e-12;

/// A roster in which every unit has fought every other. Units go by their places in the roster.
pub(super) struct Tournament<'a> {
    /// Those of the `matchups` panel.
    inputs: &'a Inputs,
    // Shared with the table and the drill, which outlive the computation.
    roster: Arc<Roster>,
    matrix: Arc<Matrix>,
    uses_costs: bool,
}

/// Each unit's mean payoff against the whole roster.
struct Ranking {
    scores: Vec<f64>,
    /// The units from the best to the worst.
    order: Vec<usize>,
}

/// How far the headline of any one fight may be off.
#[derive(Clone, Copy)]
struct Doubt {
    /// The widest margin of those that are estimates.
    margin: Option<f64>,
    /// The widest bound of those that have one.
    bound: f64,
}

impl Doubt {
    /// A number that may be off by as much as so many fights together.
    fn around(self, value: f64, fights: f64) -> Datum {
        let error = fights * self.bound;
        // A score is a mean of differences between chances, and so is exact only beside 1.
        let datum = if error <= Bounded::EXACT_TO {
            Datum::from(value)
        } else {
            Datum::from(Bounded { value, error })
        };
        datum.with_margin(self.margin.map(|margin| fights * margin))
    }

    /// A payoff is made from two fights.
    fn around_score(self, score: f64) -> Datum {
        self.around(score, 2.0)
    }

    /// A spread lies between two scores.
    fn around_spread(self, spread: f64) -> Datum {
        self.around(spread, 4.0)
    }
}

impl<'a> Tournament<'a> {
    pub(super) fn hold(
        roster: Roster,
        inputs: &'a Inputs,
        sink: &Sink<'_>,
    ) -> Result<Self, ComputeError> {
        /// With more, drawing the unfinished matrix would take longer than its fights.
        const MOST_UNITS_PREVIEWED: usize = 300;

        let roster = Arc::new(roster);
        let uses_costs = inputs.switch("use_costs")?;
        let with_matrix = |matrix: Matrix| Self {
            inputs,
            roster: roster.clone(),
            matrix: Arc::new(matrix),
            uses_costs,
        };

        let previews = sink.previews();
        let is_watched = previews.are_wanted() && roster.units.len() <= MOST_UNITS_PREVIEWED;
        let fixtures = Fixtures::new(&roster, is_watched);
        let play = || fixtures.play(sink.progress);
        let matrix = if is_watched {
            previews.during(play, |sink| with_matrix(fixtures.so_far()).preview(sink))
        } else {
            play()
        };
        Ok(with_matrix(matrix?))
    }

    /// Gives the squares that are known. The units stand as in their table, since there is no
    /// ranking yet.
    fn preview(&self, sink: &mut Sink<'_>) -> Result<Previewing, ComputeError> {
        let count = self.count();
        let inexact = self.matrix.inexact();
        let to_come = inexact.iter().filter(|(_, datum)| **datum == Datum::Blank);
        let done = count * count - to_come.count();
        sink.sentence(|| msg!("matchups-under-way", done = done, count = count * count));
        for result in self.model().results() {
            sink.result(&result.name, || Datum::Blank);
        }

        let layout = Layout {
            order: (0..count).collect(),
        };
        sink.view("matrix", || Ok([self.heat_map(&layout).into()]))?;
        sink.drill(self.drill(layout));
        Ok(Previewing::Again)
    }

    pub(super) fn report(&self, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
        sink.table("matrix", || self.matrix_table());
        if sink.wants_only("matrix") {
            return Ok(());
        }

        let ranking = self.ranking();
        let doubt = self.report_inexact(sink);
        self.report_scores(&ranking, doubt, sink);
        sink.table("ranking", || self.ranking_table(&ranking, doubt));
        skipped::report(&self.roster.skipped, self.model(), sink);
        if sink.wants_table("mix") || sink.wants_table("cycles") {
            self.report_mix(sink)?;
        }

        let layout = self.layout(ranking)?;
        sink.view("matrix", || Ok([self.heat_map(&layout).into()]))?;
        sink.drill(self.drill(layout));
        sink.view("how", || Ok([self.explanation()]))
    }

    fn model(&self) -> &Model {
        &self.inputs.model
    }

    fn count(&self) -> usize {
        self.roster.units.len()
    }

    fn name(&self, unit: usize) -> &str {
        &self.roster.units[unit].name
    }

    /// What a unit gains against each unit in turn.
    fn payoffs(&self, own: usize) -> impl Iterator<Item = f64> {
        (0..self.count()).map(move |other| self.matrix.payoff(own, other, self.costs(own, other)))
    }

    fn costs(&self, own: usize, other: usize) -> Option<Sides<f64>> {
        if !self.uses_costs {
            return None;
        }
        Some(Sides {
            first: self.roster.units[own].cost?,
            second: self.roster.units[other].cost?,
        })
    }

    fn ranking(&self) -> Ranking {
        let score = |unit| self.payoffs(unit).sum::<f64>() / self.count() as f64;
        let scores: Vec<f64> = (0..self.count()).map(score).collect();
        let mut order: Vec<usize> = (0..self.count()).collect();
        order.sort_by(|&a, &b| scores[b].total_cmp(&scores[a]));
        Ranking { scores, order }
    }

    /// Warns of fights that are estimates or have no answer, and gives the bound of any others.
    fn report_inexact(&self, sink: &mut Sink<'_>) -> Doubt {
        let inexact = self.matrix.inexact();
        let undefined = inexact.iter().filter_map(|(pair, datum)| match datum {
            Datum::Undefined(why) => Some((pair, why)),
            _ => None,
        });
        if let Some((pair, why)) = undefined.clone().next() {
            sink.warn(msg!(
                "matchups-undefined",
                count = undefined.count(),
                first = self.name(pair.first),
                second = self.name(pair.second),
                why = why.clone()
            ));
        }

        let bounds = inexact.iter().filter_map(|(_, datum)| datum.bound());
        let margins = inexact.iter().filter_map(|(_, datum)| datum.margin());
        let doubt = Doubt {
            margin: margins.clone().reduce(f64::max),
            bound: bounds.map(|within| within.error).fold(0.0, f64::max),
        };
        sink.add_error_bound(doubt.bound);
        if let Some(widest) = doubt.margin {
            sink.warn(msg!(
                "matchups-estimated",
                count = margins.count(),
                margin = self.roster.fight().headline().unit.word(widest)
            ));
        }
        if doubt.margin.is_some() || doubt.bound > Bounded::EXACT_TO {
            sink.mark_estimates(&["mix", "cycles"]);
        }
        doubt
    }

    fn report_scores(&self, ranking: &Ranking, doubt: Doubt, sink: &mut Sink<'_>) {
        let count = self.count();
        let best = ranking.order[0];
        let worst = ranking.order[count - 1];
        let spread = ranking.scores[best] - ranking.scores[worst];

        let score = |unit: usize| doubt.around_score(ranking.scores[unit]);
        sink.result("spread", || doubt.around_spread(spread));
        sink.result("best_score", || score(best));
        sink.result("worst_score", || score(worst));
        sink.caption("best_score", || Some(self.name(best).into()));
        sink.caption("worst_score", || Some(self.name(worst).into()));
        sink.sentence(|| {
            let sentence = if spread > LEAST_SPREAD {
                msg!(
                    "matchups-sentence",
                    best = self.name(best),
                    worst = self.name(worst)
                )
            } else {
                msg!("matchups-level")
            };
            sentence
                .with("count", count)
                .with("fight", self.roster.fight().title())
        });
    }

    fn report_mix(&self, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
        let names = self.roster.units.iter().map(|unit| unit.name.clone());
        // Chances may be off by this much, and the best mix must not turn on their noise.
        let is_of_chances = self.roster.fight().headline().unit == Percent;
        let noise = if is_of_chances { LEAST_SPREAD } else { 0.0 };
        let beyond_noise = |payoff: f64| if payoff.abs() > noise { payoff } else { 0.0 };
        let payoffs_of = |unit| self.payoffs(unit).map(beyond_noise).collect();
        let payoffs: Vec<Vec<f64>> = (0..self.count()).map(payoffs_of).collect();
        let game = Game::new(names.collect(), &payoffs);
        if sink.wants_only("cycles") {
            game.report_cycles(Some, sink);
            return Ok(());
        }
        let shares = game.best_mix(sink.progress)?.shares;
        // Each unit has the same place among the columns as among the rows.
        game.report(&shares, Some, sink)
    }

    fn matrix_table(&self) -> Table {
        let headline = self.roster.fight().headline();
        let mut columns = self.model().columns(&[("name", Plain)]);
        for opponent in &self.roster.units {
            columns.push(Column::named(&opponent.name, headline.unit));
        }
        let roster = self.roster.clone();
        let matrix = self.matrix.clone();
        Table::new(columns, self.count(), move |row, column| {
            match column.checked_sub(1) {
                Some(opponent) => matrix.get(row, opponent),
                None => roster.units[row].name.as_str().into(),
            }
        })
    }

    fn ranking_table(&self, ranking: &Ranking, doubt: Doubt) -> Table {
        let columns = self
            .model()
            .columns(&[("name", Plain), ("rank", Plain), ("score", Plain)]);
        let mut rows = Vec::new();
        for (place, &unit) in ranking.order.iter().enumerate() {
            let rank = (place + 1) as f64;
            rows.push(vec![
                self.name(unit).into(),
                rank.into(),
                doubt.around_score(ranking.scores[unit]),
            ]);
        }
        Table::of_rows(columns, rows)
    }

    fn layout(&self, ranking: Ranking) -> Result<Layout, ComputeError> {
        let mut order: Vec<usize> = (0..self.count()).collect();
        match self.inputs.text("order")? {
            "ranking" => order = ranking.order,
            "name" => order.sort_by_key(|&unit| self.name(unit).to_lowercase()),
            _ => {}
        }
        Ok(Layout { order })
    }

    fn heat_map(&self, layout: &Layout) -> Chart {
        let fight = self.roster.fight();
        let headline = fight.headline();
        let columns: Vec<Datum> = layout
            .order
            .iter()
            .map(|&unit| self.name(unit).into())
            .collect();
        let rows = columns.iter().rev().cloned().collect();
        let value_at = |column, row| {
            let pair = layout.pair_at(column, row);
            self.matrix.get(pair.first, pair.second)
        };
        let heat = Heat::from_fn(
            headline.title.clone(),
            headline.unit,
            columns,
            rows,
            value_at,
        )
        .of_gains();
        let titles = fight
            .sides()
            .map(|sides| sides.map(|side| side.title()))
            .unwrap_or_default();
        Chart {
            title: msg!("chart-matchups"),
            x: Axis::whole(titles.second),
            y: Axis::whole(titles.first),
            body: Body::Heat(heat),
        }
    }

    fn drill(&self, layout: Layout) -> Drill {
        let roster = self.roster.clone();
        Drill::new(move |column, row| {
            let pair = layout.pair_at(column, row).map(|unit| &roster.units[unit]);
            DrilledFight {
                units: pair.map(|unit| unit.name.clone()),
                inputs: roster.inputs(pair).unwrap_or_else(|_| roster.base.clone()),
            }
        })
    }

    fn explanation(&self) -> ViewPart {
        let formula = if self.uses_costs {
            msg!("how-matchups-costs")
        } else {
            msg!("how-matchups-plain")
        };
        ViewPart::step(msg!("how-matchups"), formula)
    }
}

/// Where the units lie in the heat map.
struct Layout {
    /// The units from left to right, and from top to bottom.
    order: Vec<usize>,
}

impl Layout {
    /// The two units of a square. A heat map counts its rows from the bottom.
    fn pair_at(&self, column: usize, row: usize) -> Sides<usize> {
        let rows_from_top = self.order.len() - 1 - row;
        Sides {
            first: self.order[rows_from_top],
            second: self.order[column],
        }
    }
}
