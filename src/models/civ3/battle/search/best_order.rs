//! The order of the attackers' rows that wins most often. A row's units stay together.

use super::TOLERANCE;
use crate::model::{ComputeError, Inputs, Proposal, ProposedEdit, TableEdit};
use crate::models::civ3::battle::field::Field;
use crate::models::civ3::battle::forces::{Battle, Squad, worded};
use crate::odds::Chance;
use crate::progress::Progress;
use crate::text::msg;

/// Up to this many rows, every order is tried.
const MOST_ROWS_PERMUTED: usize = 6;
/// The number of orders of that many rows.
const MOST_PERMUTATIONS: usize = 720;

pub(super) fn search(inputs: &Inputs, progress: &Progress) -> Result<Proposal, ComputeError> {
    let battle = Battle::read(inputs)?;
    let mut squads = battle.squads.clone();
    squads.retain(|squad| squad.count > 0);

    let mut field = Field::new(&battle);
    let win_before = field.win_with(&squads, progress)?;
    let mut search = Search {
        field,
        progress,
        best_order: squads.clone(),
        best_win: win_before,
        orders_tried: 0,
    };
    let is_exhaustive = squads.len() <= MOST_ROWS_PERMUTED;
    if is_exhaustive {
        search.try_every_order(&mut squads, 0)?;
    } else {
        search.move_rows_while_it_helps()?;
    }

    let mut text = msg!(
        "battle-best-order",
        order = worded(&search.best_order),
        chance = search.best_win.precise(),
        before = win_before.precise()
    );
    if !is_exhaustive {
        text = msg!("best-found", text = text);
    }
    let edit = (search.best_win != win_before).then(|| reorder(&search.best_order));
    Ok(Proposal::new(text, edit))
}

fn reorder(order: &[Squad]) -> ProposedEdit {
    ProposedEdit {
        input: "attackers",
        change: TableEdit::Reorder(order.iter().map(|squad| squad.row).collect()),
    }
}

struct Search<'a> {
    field: Field<'a>,
    progress: &'a Progress,
    best_order: Vec<Squad>,
    best_win: Chance,
    orders_tried: usize,
}

impl Search<'_> {
    /// Tries every order that leaves the first `fixed` squads where they are.
    fn try_every_order(&mut self, squads: &mut [Squad], fixed: usize) -> Result<(), ComputeError> {
        if fixed + 1 >= squads.len() {
            return self.try_order(squads);
        }
        for next in fixed..squads.len() {
            squads.swap(fixed, next);
            self.try_every_order(squads, fixed + 1)?;
            squads.swap(fixed, next);
        }
        Ok(())
    }

    /// Ends on an order that no move of a single row improves, which need not be the best of all.
    fn move_rows_while_it_helps(&mut self) -> Result<(), ComputeError> {
        loop {
            let win_before = self.best_win;
            self.try_every_move()?;
            if self.best_win == win_before {
                return Ok(());
            }
        }
    }

    fn try_every_move(&mut self) -> Result<(), ComputeError> {
        let rows = self.best_order.len();
        for from in 0..rows {
            for to in (0..rows).filter(|to| *to != from) {
                let mut order = self.best_order.clone();
                let moved = order.remove(from);
                order.insert(to, moved);
                self.try_order(&order)?;
            }
        }
        Ok(())
    }

    /// Keeps this order if it is the best so far.
    fn try_order(&mut self, order: &[Squad]) -> Result<(), ComputeError> {
        self.orders_tried += 1;
        self.progress.report(self.orders_tried, MOST_PERMUTATIONS)?;
        // Artillery fires first wherever its row stands, so no other order can be fought.
        if !order.is_sorted_by_key(Squad::phase) {
            return Ok(());
        }

        let win = self.field.win_with(order, self.progress)?;
        if win.no() < self.best_win.no() - TOLERANCE {
            self.best_win = win;
            self.best_order = order.to_vec();
        }
        Ok(())
    }
}
