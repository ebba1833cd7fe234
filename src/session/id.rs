//! The identity of a panel or a sheet.

use std::sync::atomic::{AtomicU64, Ordering};

/// Tells a part of a session from all others, through renames and moves, while the program runs.
///
/// Files refer to parts by name instead: ids would clash when two branches are merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Id(u64);

impl Id {
    pub(crate) fn new() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(1);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}
