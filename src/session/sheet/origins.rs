//! Which row of a file each row of a sheet is.

use std::sync::Arc;

use crate::formula::Respacing;

/// For each row of a sheet, the row of the base that it is; or the same for columns. The user's own
/// have none.
///
/// This is a row's identity. It moves with the row, and no edit of a cell touches it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Origins(Arc<Vec<Option<u32>>>);

impl Origins {
    pub(crate) fn new(mut by_row: Vec<Option<u32>>) -> Self {
        while by_row.pop_if(|origin| origin.is_none()).is_some() {}
        Self(Arc::new(by_row))
    }

    /// For a sheet that is just as its base, which has so many rows.
    pub(crate) fn unmoved(count: u32) -> Self {
        Self::new((0..count).map(Some).collect())
    }

    pub(crate) fn respaced(&self, respacing: &Respacing) -> Self {
        Self::new(respacing.apply(self.by_row().iter().copied()))
    }

    /// Where each row of a base that has so many is now, unless it is deleted.
    pub(crate) fn places(&self, count: u32) -> Vec<Option<u32>> {
        let mut places = vec![None; count as usize];
        for (row, origin) in (0..).zip(self.by_row()) {
            if let Some(place) = origin.and_then(|origin| places.get_mut(origin as usize)) {
                *place = Some(row);
            }
        }
        places
    }

    /// Whether the rows have the order that the base gives them.
    pub(crate) fn are_in_order(&self) -> bool {
        self.by_row().iter().flatten().is_sorted()
    }

    pub(crate) fn of(&self, row: u32) -> Option<u32> {
        self.by_row().get(row as usize).copied().flatten()
    }

    /// Up to the last row that has one.
    pub(crate) fn by_row(&self) -> &[Option<u32>] {
        let Self(by_row) = self;
        by_row
    }

    /// Follows rows that move all at once, each from the first of a pair to the second.
    pub(in crate::session) fn follow_moves(
        &mut self,
        moves: impl Iterator<Item = (u32, u32)> + Clone,
    ) {
        let mut by_row = self.by_row().to_vec();
        let height = moves
            .clone()
            .map(|(from, to)| from.max(to) as usize + 1)
            .max();
        by_row.resize(by_row.len().max(height.unwrap_or(0)), None);
        for (from, _) in moves.clone() {
            by_row[from as usize] = None;
        }
        for (from, to) in moves {
            by_row[to as usize] = self.of(from);
        }
        *self = Self::new(by_row);
    }
}
