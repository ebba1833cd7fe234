//! Counter cycles: a beats b, b beats c, and c beats a.

use crate::chart::{Column, Datum, Table};
use crate::text::Message;
use crate::text::number::Unit;

const MOST_CYCLES: usize = 20;

/// The first few cycles of three among `count` choices. In each, a member beats the next.
/// Any longer cycle among choices that all decide their fights contains one of three.
pub(super) fn cycles(count: usize, beats: impl Fn(usize, usize) -> bool) -> Vec<[usize; 3]> {
    let beaten_by: Vec<Choices> = (0..count)
        .map(|winner| Choices::those_that(count, |loser| beats(winner, loser)))
        .collect();

    let mut found = Vec::new();
    for a in 0..count {
        // Starting from its least member lists each cycle once.
        let beating_a = Choices::those_that(count, |c| c > a && beats(c, a));
        for b in (a + 1..count).filter(|b| beats(a, *b)) {
            if let Some(c) = beaten_by[b].first_shared_with(&beating_a) {
                found.push([a, b, c]);
            }
            if found.len() == MOST_CYCLES {
                return found;
            }
        }
    }
    found
}

/// A row for each cycle, with its members' names.
pub(super) fn cycles_table(cycles: &[[usize; 3]], name: impl Fn(usize) -> String) -> Table {
    let column = |id: &'static str| Column {
        name: id.into(),
        ..Column::new(Message::new(format!("output-{id}")), Unit::Plain)
    };
    let columns = vec![column("name"), column("beats"), column("which_beats")];

    let cell = |member: usize| Datum::from(name(member).as_str());
    let rows = cycles.iter().map(|cycle| cycle.map(cell).into()).collect();
    Table::of_rows(columns, rows)
}

/// A set of choices with a bit for each, so that a large roster is searched 64 at a time.
struct Choices {
    words: Vec<u64>,
}

impl Choices {
    fn those_that(count: usize, belongs: impl Fn(usize) -> bool) -> Self {
        let mut words = vec![0; count.div_ceil(64)];
        for choice in 0..count {
            if belongs(choice) {
                words[choice / 64] |= 1 << (choice % 64);
            }
        }
        Self { words }
    }

    fn first_shared_with(&self, other: &Self) -> Option<usize> {
        for (index, (ours, theirs)) in self.words.iter().zip(&other.words).enumerate() {
            let shared = ours & theirs;
            if shared != 0 {
                return Some(index * 64 + shared.trailing_zeros() as usize);
            }
        }
        None
    }
}
