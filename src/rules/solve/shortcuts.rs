//! Remembers where a move has led, for the other moves that must lead there too.
//!
//! Most draws only *shift* one variable, as `hp -= d12 + 6` does. A roll of 3 at 50 HP and a roll
//! of 4 at 51 then go on alike. The targets are kept in pages of neighbouring values, so one search
//! serves a whole roll, and the machine runs once for each value that the variable lands on.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use super::states::{Batch, States};
use crate::odds::chain::State;
use crate::rules::program::Address;
use crate::rules::run::Value;

const PAGE_LEN: i64 = 32;
/// With more pages than this it starts afresh, which costs only time.
const MOST_PAGES: usize = 200_000;

pub(super) struct Shortcuts {
    /// A page is known by its draw, the values of the other variables, and its number.
    pages: States,
    earlier_moves: Vec<Option<EarlierMove>>,
    /// Room for a search.
    batch: Batch,
    found: Vec<State>,
}

#[derive(Clone, Copy)]
pub(super) struct EarlierMove {
    pub target: NonZeroU32,
    /// Its place among all the moves.
    pub position: u32,
}

/// The pages that one state's moves land on.
pub(super) struct Landing {
    /// The value at which the first of them starts.
    first_value: i64,
}

impl Shortcuts {
    pub(super) fn new() -> Self {
        Self {
            pages: States::new(0),
            earlier_moves: Vec::new(),
            batch: Batch::default(),
            found: Vec::new(),
        }
    }

    /// Finds the pages for these values of the variable, where the rest of the state is `others`.
    pub(super) fn open(
        &mut self,
        address: Address,
        others: impl Iterator<Item = Value> + Clone,
        values: RangeInclusive<i64>,
    ) -> Landing {
        if self.pages.len() > MOST_PAGES {
            *self = Self::new();
        }
        let first_page = values.start().div_euclid(PAGE_LEN);
        let pages = first_page..=values.end().div_euclid(PAGE_LEN);
        for (position, page) in pages.enumerate() {
            let key = others.clone().chain([Value::number(page as f64)]);
            self.batch.push(position, address, key);
        }
        self.found.resize(self.batch.len(), 0);
        self.pages.look_up(&mut self.batch, &mut self.found);
        self.earlier_moves
            .resize(self.pages.len() * PAGE_LEN as usize, None);
        Landing {
            first_value: first_page * PAGE_LEN,
        }
    }

    /// The move that has landed on this value, on the pages last opened.
    #[inline]
    pub(super) fn at(&mut self, landing: &Landing, value: i64) -> &mut Option<EarlierMove> {
        let offset = (value - landing.first_value) as usize;
        let page = self.found[offset / PAGE_LEN as usize] as usize;
        &mut self.earlier_moves[page * PAGE_LEN as usize + offset % PAGE_LEN as usize]
    }
}
