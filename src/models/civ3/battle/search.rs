//! How many are needed, which force is cheapest, and which order is best.

use super::field::{Field, Odds};
use super::{Battle, MOST_UNITS, Squad, fight};
use crate::model::{Action, ComputeError, Inputs, Proposal, ProposedEdit, RowNumber, TableEdit};
use crate::progress::Progress;
use crate::text::{Message, msg, same_name};

pub(super) const ACTIONS: &[Action] = &[
    Action {
        name: "how_many",
        run: how_many,
    },
    Action {
        name: "cheapest",
        run: cheapest,
    },
    Action {
        name: "best_order",
        run: best_order,
    },
];

const MOST_KINDS_MIXED: usize = 6;
/// The most attacks worked out in search of the cheapest force.
const MOST_ATTACKS_TRIED: usize = 100_000;
/// Up to this many rows, every order is tried.
const MOST_ROWS_PERMUTED: usize = 6;

pub(super) fn worded(squads: &[Squad]) -> Message {
    let parts: Vec<Message> = squads
        .iter()
        .filter(|squad| squad.count > 0)
        .map(|squad| msg!("battle-squad", count = squad.count, name = &squad.name))
        .collect();
    if parts.is_empty() {
        msg!("battle-nobody")
    } else {
        Message::list(parts)
    }
}

fn meets(field: &Field<'_>, odds: &Odds, goal: f64) -> bool {
    field.win(odds).yes() >= goal - 1e-12
}

fn with_counts(text: Message, squads: &[Squad]) -> Proposal {
    Proposal {
        text,
        edit: Some(ProposedEdit {
            input: "attackers",
            change: TableEdit::Set {
                column: "count",
                numbers: squads
                    .iter()
                    .map(|squad| RowNumber {
                        row: squad.row,
                        number: squad.count as f64,
                    })
                    .collect(),
            },
        }),
    }
}

fn how_many(inputs: &Inputs, progress: &Progress) -> Result<Proposal, ComputeError> {
    let (battle, goal, name) = (
        Battle::read(inputs)?,
        inputs.number("goal")?,
        inputs.optional_text("unit")?.unwrap_or_default(),
    );
    let (mut field, mut squads) = (battle.field(), battle.squads.clone());
    let chosen = squads
        .iter()
        .rposition(|squad| name.is_empty() || same_name(&squad.name, name));
    let chosen =
        chosen.ok_or_else(|| inputs.refuse("unit", msg!("table-no-such-name", name = name)))?;
    if !squads[chosen].fighter.can_attack() {
        return Err(inputs.refuse("unit", msg!("battle-cannot-attack")).into());
    }
    let others: u64 = squads.iter().map(|squad| squad.count).sum::<u64>() - squads[chosen].count;
    let (mut before_the_rest, mut best) = (
        fight(&mut field, &squads[..chosen], progress)?,
        crate::odds::Chance::IMPOSSIBLE,
    );
    for count in 0..=MOST_UNITS - others {
        progress.report(count as usize, 50)?;
        squads[chosen].count = count;
        let odds = super::one_by_one(&squads[chosen + 1..])
            .try_fold(before_the_rest.clone(), |odds, squad| {
                field.attack(&odds, &squad.fighter, progress)
            })?;
        best = field.win(&odds);
        if meets(&field, &odds, goal) {
            return Ok(with_counts(
                msg!(
                    "battle-how-many",
                    count = count,
                    name = &squads[chosen].name,
                    chance = best.word()
                ),
                &squads,
            ));
        }
        before_the_rest = field.attack(&before_the_rest, &squads[chosen].fighter, progress)?;
    }
    Ok(Proposal {
        text: msg!(
            "battle-out-of-reach",
            name = &squads[chosen].name,
            chance = best.word()
        ),
        edit: None,
    })
}

struct Mixer<'a> {
    field: Field<'a>,
    squads: Vec<Squad>,
    goal: f64,
    best: Option<(f64, Vec<Squad>)>,
    tried: usize,
}

impl Mixer<'_> {
    /// Tries each count of this kind before the later kinds, for as long as the force stays cheaper than the best.
    fn extend(
        &mut self,
        kind: usize,
        mut odds: Odds,
        mut cost: f64,
        progress: &Progress,
    ) -> Result<(), ComputeError> {
        let Some(fighter) = self.squads.get(kind).map(|squad| squad.fighter.clone()) else {
            return Ok(());
        };
        loop {
            self.extend(kind + 1, odds.clone(), cost, progress)?;
            cost += fighter.cost;
            let is_full = self.squads.iter().map(|squad| squad.count).sum::<u64>() >= MOST_UNITS;
            if is_full
                || !fighter.can_attack()
                || self.tried >= MOST_ATTACKS_TRIED
                || self.best.as_ref().is_some_and(|(best, _)| cost >= *best)
            {
                break;
            }
            (self.tried, self.squads[kind].count) = (self.tried + 1, self.squads[kind].count + 1);
            progress.report(self.tried, MOST_ATTACKS_TRIED)?;
            odds = self.field.attack(&odds, &fighter, progress)?;
            if meets(&self.field, &odds, self.goal) {
                self.best = Some((cost, self.squads.clone()));
            }
        }
        self.squads[kind].count = 0;
        Ok(())
    }
}

fn cheapest(inputs: &Inputs, progress: &Progress) -> Result<Proposal, ComputeError> {
    let battle = Battle::read(inputs)?;
    if battle.squads.len() > MOST_KINDS_MIXED
        || battle.squads.iter().any(|squad| squad.fighter.cost <= 0.0)
    {
        return Err(inputs
            .refuse(
                "attackers",
                msg!("battle-needs-costs", most = MOST_KINDS_MIXED),
            )
            .into());
    }
    let squads = battle
        .squads
        .iter()
        .map(|squad| Squad {
            count: 0,
            ..squad.clone()
        })
        .collect();
    let mut mixer = Mixer {
        field: battle.field(),
        squads,
        goal: inputs.number("goal")?,
        best: None,
        tried: 0,
    };
    mixer.extend(0, Field::start(false), 0.0, progress)?;
    let Some((cost, squads)) = mixer.best else {
        return Ok(Proposal {
            text: msg!("battle-no-force"),
            edit: None,
        });
    };
    let odds = fight(&mut mixer.field, &squads, progress)?;
    let text = msg!(
        "battle-cheapest",
        force = worded(&squads),
        cost = cost,
        chance = mixer.field.win(&odds).word()
    );
    Ok(with_counts(
        if mixer.tried < MOST_ATTACKS_TRIED {
            text
        } else {
            msg!("best-found", text = text)
        },
        &squads,
    ))
}

/// Calls `visit` with the squads from `from` on in every order.
fn permute(
    squads: &mut [Squad],
    from: usize,
    visit: &mut dyn FnMut(&[Squad]) -> Result<(), ComputeError>,
) -> Result<(), ComputeError> {
    if from + 1 >= squads.len() {
        return visit(squads);
    }
    for index in from..squads.len() {
        squads.swap(from, index);
        permute(squads, from + 1, visit)?;
        squads.swap(from, index);
    }
    Ok(())
}

fn best_order(inputs: &Inputs, progress: &Progress) -> Result<Proposal, ComputeError> {
    let battle = Battle::read(inputs)?;
    let mut squads: Vec<Squad> = battle
        .squads
        .iter()
        .filter(|squad| squad.count > 0)
        .cloned()
        .collect();
    let (mut field, is_exhaustive) = (battle.field(), squads.len() <= MOST_ROWS_PERMUTED);
    let start = fight(&mut field, &squads, progress)?;
    let (before, mut tried) = (field.win(&start), 0);
    let mut best = (before, squads.clone());
    let mut consider = |best: &mut (crate::odds::Chance, Vec<Squad>), order: &[Squad]| {
        tried += 1;
        progress.report(tried, 720)?;
        if order.is_sorted_by_key(|squad| !squad.fighter.is_artillery()) {
            let odds = fight(&mut field, order, progress)?;
            if field.win(&odds).no() < best.0.no() - 1e-12 {
                *best = (field.win(&odds), order.to_vec());
            }
        }
        Ok(())
    };
    if is_exhaustive {
        permute(&mut squads, 0, &mut |order| consider(&mut best, order))?;
    }
    // Otherwise one row at a time is moved, for as long as that helps.
    let mut may_improve = !is_exhaustive;
    while may_improve {
        let chance = best.0;
        for from in 0..squads.len() {
            for to in (0..squads.len()).filter(|to| *to != from) {
                let mut order = best.1.clone();
                let moved = order.remove(from);
                order.insert(to, moved);
                consider(&mut best, &order)?;
            }
        }
        may_improve = best.0 != chance;
    }
    let text = msg!(
        "battle-best-order",
        order = worded(&best.1),
        chance = best.0.precise(),
        before = before.precise()
    );
    let edit = (best.0 != before).then(|| ProposedEdit {
        input: "attackers",
        change: TableEdit::Reorder(best.1.iter().map(|squad| squad.row).collect()),
    });
    Ok(Proposal {
        text: if is_exhaustive {
            text
        } else {
            msg!("best-found", text = text)
        },
        edit,
    })
}
