//! Counter cycles: a beats b, b beats c, and c beats a.

use crate::chart::{Column, Datum, Table};
use crate::text::Message;
use crate::text::number::Unit;

const MOST_CYCLES: usize = 20;

/// The first few cycles of three. Any longer cycle among choices that all decide their fights contains one.
pub(super) fn cycles(count: usize, beats: impl Fn(usize, usize) -> bool) -> Vec<[usize; 3]> {
    let bits = |of: &dyn Fn(usize) -> bool| -> Vec<u64> {
        (0..count.div_ceil(64))
            .map(|word| {
                (word * 64..count.min(word * 64 + 64))
                    .filter(|other| of(*other))
                    .map(|other| 1 << (other % 64))
                    .sum()
            })
            .collect()
    };
    let beaten: Vec<_> = (0..count)
        .map(|winner| bits(&|loser| beats(winner, loser)))
        .collect();
    let mut found = Vec::new();
    for a in 0..count {
        // Starting from its least member lists each cycle once.
        let beaters = bits(&|c| c > a && beats(c, a));
        for b in (a + 1..count).filter(|b| beats(a, *b)) {
            let both = beaten[b]
                .iter()
                .zip(&beaters)
                .map(|(x, y)| x & y)
                .enumerate()
                .find(|(_, both)| *both != 0);
            found.extend(
                both.map(|(word, both)| [a, b, word * 64 + both.trailing_zeros() as usize]),
            );
            if found.len() == MOST_CYCLES {
                return found;
            }
        }
    }
    found
}

pub(super) fn cycles_table(cycles: &[[usize; 3]], name: impl Fn(usize) -> String) -> Table {
    let column = |id: &'static str| Column {
        name: id.into(),
        ..Column::new(Message::new(format!("output-{id}")), Unit::Plain)
    };
    let rows = cycles.iter().map(|cycle| {
        cycle
            .iter()
            .map(|member| Datum::from(name(*member).as_str()))
            .collect()
    });
    Table::of_rows(
        ["name", "beats", "which_beats"].map(column).into(),
        rows.collect(),
    )
}
