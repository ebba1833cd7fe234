//! `equilibrium`: the mix of choices that no opponent can exploit, in a zero-sum game.

use std::sync::LazyLock;

use microlp::{ComparisonOp, OptimizationDirection, Problem};

use crate::chart::{Axis, Chart, Datum, Series, Stroke, Table, Tone, Xy};
use crate::model::{
    ComputeError, Declaration, DeclaredResult, DeclaredTable, DeclaredView, Input, Inputs, Model,
    Number, Sink, TableKind, ViewPart,
};
use crate::models::counters;
use crate::progress::Progress;
use crate::text::msg;
use crate::text::number::Unit::{Percent, Plain};

fn payoffs_table() -> TableKind {
    TableKind::new(
        vec![],
        "name,Spears,Horse,Bows,Levy\nSpears,0,2,-1,1\nHorse,-2,0,1,2\nBows,1,-1,0,1\nLevy,-1,-2,-1,0",
    )
}

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![Input::table("payoffs", payoffs_table())],
        main_inputs: 1,
        results: vec![
            DeclaredResult::card("value", Plain),
            DeclaredResult::card("choices_used", Plain),
            DeclaredResult::card("choices_dominated", Plain),
        ],
        tables: vec![
            DeclaredTable::new("mix"),
            DeclaredTable::new("cycles").in_view("mix"),
        ],
        views: DeclaredView::list(&["mix", "how"]),
        ..Declaration::of_function("equilibrium", compute)
    }
}

/// The row's gain against each column.
pub(in crate::models) struct Game {
    pub names: Vec<String>,
    pub payoffs: Vec<Vec<f64>>,
}

/// The best mix of `ours` when the opponent may use only `theirs`.
fn maximin(
    ours: &[usize],
    theirs: &[usize],
    payoff: impl Fn(usize, usize) -> f64,
) -> Option<Vec<f64>> {
    let mut problem = Problem::new(OptimizationDirection::Maximize);
    let shares: Vec<_> = ours
        .iter()
        .map(|_| problem.add_var(0.0, (0.0, 1.0)))
        .collect();
    let value = problem.add_var(1.0, (-2.0, 2.0));
    for &reply in theirs {
        let gains = shares
            .iter()
            .zip(ours)
            .map(|(share, choice)| (*share, payoff(*choice, reply)));
        problem.add_constraint(
            gains.chain([(value, -1.0)]).collect::<Vec<_>>(),
            ComparisonOp::Ge,
            0.0,
        );
    }
    problem.add_constraint(
        shares.iter().map(|share| (*share, 1.0)).collect::<Vec<_>>(),
        ComparisonOp::Eq,
        1.0,
    );
    let solution = problem.solve().ok()?.into_solution().ok()?;
    Some(
        shares
            .iter()
            .map(|share| solution.var_value(*share))
            .map(|share| if share > 1e-11 { share } else { 0.0 })
            .collect(),
    )
}

impl Game {
    /// The value and the rows' shares.
    ///
    /// Few choices are ever used, so a small game is solved and grown by each side's best replies. It stops when
    /// no reply gains anything, which checks the solver's answer against the whole table.
    pub(in crate::models) fn solve(
        &self,
        progress: &Progress,
    ) -> Result<(f64, Vec<f64>), ComputeError> {
        const TOLERANCE: f64 = 1e-8;
        let scale = self
            .payoffs
            .iter()
            .flatten()
            .fold(f64::MIN_POSITIVE, |most, payoff| most.max(payoff.abs()));
        let (counts, mut used) = (
            [self.payoffs.len(), self.payoffs[0].len()],
            [vec![0], vec![0]],
        );
        let gain = |side: usize, own: usize, other: usize| if side == 0 { self.payoffs[own][other] } else { -self.payoffs[other][own] } / scale;
        loop {
            progress.report(used[0].len(), counts[0])?;
            let [Some(rows), Some(columns)] = [0, 1].map(|side| {
                maximin(&used[side], &used[1 - side], |own, other| {
                    gain(side, own, other)
                })
            }) else {
                break;
            };
            let mixes = [rows, columns];
            let replies = [0, 1].map(|side| {
                let against = |own| {
                    used[1 - side]
                        .iter()
                        .zip(&mixes[1 - side])
                        .map(|(other, share)| share * gain(side, own, *other))
                        .sum::<f64>()
                };
                let mut replies: Vec<(f64, usize)> =
                    (0..counts[side]).map(|own| (against(own), own)).collect();
                replies.sort_by(|a, b| b.0.total_cmp(&a.0));
                replies
            });
            if replies[0][0].0 + replies[1][0].0 <= TOLERANCE {
                let mut shares = vec![0.0; counts[0]];
                used[0]
                    .iter()
                    .zip(&mixes[0])
                    .for_each(|(row, share)| shares[*row] = *share);
                let value = (replies[0][0].0 - replies[1][0].0) / 2.0;
                return Ok((
                    if value.abs() < 1e-12 {
                        0.0
                    } else {
                        value * scale
                    },
                    shares,
                ));
            }
            let known = used[0].len() + used[1].len();
            for (used, replies) in used.iter_mut().zip(replies) {
                let fresh: Vec<usize> = replies
                    .iter()
                    .map(|(_, choice)| *choice)
                    .filter(|choice| !used.contains(choice))
                    .take(1 + used.len() / 3)
                    .collect();
                used.extend(fresh);
            }
            if used[0].len() + used[1].len() == known {
                break;
            }
        }
        Err(msg!("equilibrium-unsolved").into())
    }

    /// A row that is never worse than this one, and somewhere better.
    fn dominator(&self, row: usize) -> Option<usize> {
        let pairs = |other: usize| self.payoffs[other].iter().zip(&self.payoffs[row]);
        (0..self.payoffs.len()).find(|other| {
            pairs(*other).all(|(theirs, ours)| *theirs >= ours - 1e-12)
                && pairs(*other).any(|(theirs, ours)| *theirs > ours + 1e-12)
        })
    }

    /// Gives the tables `mix` and `cycles`, and the chart of the mix. `column_of` finds a row's own choice among the columns.
    pub(in crate::models) fn report(
        &self,
        shares: &[f64],
        column_of: impl Fn(usize) -> Option<usize>,
        sink: &mut Sink<'_>,
    ) -> Result<(), ComputeError> {
        let name = |row: usize| Datum::from(self.names[row].as_str());
        sink.table("mix", || {
            let mut rows: Vec<usize> = (0..shares.len()).collect();
            rows.sort_by(|a, b| shares[*b].total_cmp(&shares[*a]));
            let rows = rows.into_iter().map(|row| {
                vec![
                    name(row),
                    shares[row].into(),
                    self.dominator(row).map_or(Datum::Blank, name),
                ]
            });
            Table::of_rows(
                MODEL.columns(&[("name", Plain), ("share", Percent), ("dominated_by", Plain)]),
                rows.collect(),
            )
        });
        sink.table("cycles", || {
            let columns: Vec<_> = (0..shares.len()).map(column_of).collect();
            let beats = |a: usize, b: usize| {
                columns[a]
                    .zip(columns[b])
                    .is_some_and(|(i, j)| self.payoffs[a][j] > self.payoffs[b][i] + 1e-9)
            };
            counters::cycles_table(&counters::cycles(shares.len(), beats), |row| {
                self.names[row].clone()
            })
        });
        sink.view("mix", || {
            let used = || {
                self.names
                    .iter()
                    .zip(shares)
                    .filter(|(_, share)| **share > 0.0)
            };
            let mut xy = Xy::new(vec![Series::of_numbers(
                msg!("output-share"),
                Tone::First,
                Stroke::Bars,
                (1..).map(f64::from).zip(used().map(|(_, share)| *share)),
            )]);
            xy.categories = used().map(|(name, _)| name.clone()).collect();
            Ok([Chart::of_xy(
                msg!("chart-mix"),
                Axis::whole(msg!("output-name")),
                Axis::new(msg!("output-share"), Percent),
                xy,
            )
            .into()])
        })
    }
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let payoff_input = Input::number("payoff", Number::decimal(0.0, -1e15, 1e15));
    let rows = inputs.rows("payoffs")?;
    let columns: Vec<usize> = (0..rows.table.headers.len())
        .filter(|column| *column != rows.name_column)
        .collect();
    if columns.is_empty() {
        return Err(inputs
            .refuse("payoffs", msg!("equilibrium-no-columns"))
            .into());
    }
    let mut game = Game {
        names: Vec::new(),
        payoffs: Vec::new(),
    };
    for row in rows.named()? {
        let payoff = |column: &usize| {
            payoff_input
                .accept(row.cell(*column))
                .map(|value| value.number().unwrap_or(0.0))
                .map_err(|cause| row.refuse_at(*column, cause))
        };
        game.payoffs
            .push(columns.iter().map(payoff).collect::<Result<_, _>>()?);
        game.names.push(row.name);
    }
    let (value, shares) = game.solve(sink.progress)?;
    let used = shares.iter().filter(|share| **share > 0.0).count();
    sink.result("value", || value);
    sink.result("choices_used", || used as f64);
    sink.result("choices_dominated", || {
        (0..shares.len())
            .filter_map(|row| game.dominator(row))
            .count() as f64
    });
    sink.sentence(|| {
        msg!(
            "equilibrium-sentence",
            used = used,
            count = shares.len(),
            value = Plain.word(value)
        )
    });
    game.report(
        &shares,
        |row| {
            columns.iter().position(|column| {
                crate::text::same_name(&rows.table.headers[*column], &game.names[row])
            })
        },
        sink,
    )?;
    sink.view("how", || {
        Ok([ViewPart::step(
            msg!("how-equilibrium"),
            msg!(
                "how-equals",
                left = "max min Σ share × payoff",
                right = value
            ),
        )])
    })
}
