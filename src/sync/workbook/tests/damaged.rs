//! A workbook with random damage is refused, or opens and can be saved back into. Nothing panics.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{Game, IncomingWorkbook, samples};
use crate::formula::{Address, Direction, Splice};
use crate::progress::Progress;
use crate::session::Session;
use crate::sync::Winner;

/// What is put in the place of an attribute's value, or of an element's text.
const VALUES: &[&str] = &[
    "",
    "0",
    "-1",
    "7",
    "1e400",
    "NaN",
    "4294967295",
    "1048576",
    "A0",
    "A1",
    "XFD1048576",
    "C9:A1",
    "A:XFD",
    "B2:F2 D1",
    "s",
    "str",
    "e",
    "shared",
    "array",
    "#REF!",
    "Levels[",
    "Units!D8",
    "剑",
    "&amp;",
    "&oops;",
    "_xD800_",
    "../x.xml",
];

fn damaged(part: Index, damages: &[(Index, &str)]) -> Vec<u8> {
    let game = samples::game();
    let mut parts = samples::parts(&game);
    parts.retain(|name, _| name.starts_with("xl/") && !name.contains("theme"));
    let (name, old) = parts.iter().nth(part.index(parts.len())).unwrap();

    let mut text = old.clone();
    for (place, value) in damages {
        let starts = text
            .match_indices("=\"")
            .chain(text.match_indices("v>"))
            .chain(text.match_indices("f>"));
        let starts: Vec<usize> = starts.map(|(start, sign)| start + sign.len()).collect();
        let start = *place.get(&starts);
        let length = text[start..].find(['"', '<']).unwrap_or(0);
        text.replace_range(start..start + length, value);
    }
    samples::edited(&game, name, old, &text)
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn damage_is_refused_or_left_as_it_is(
        part: Index,
        damages in vec((any::<Index>(), select(VALUES)), 1..4),
        change in -1..=1_i64,
    ) {
        let bytes = damaged(part, &damages);
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, &bytes).unwrap();
        let incoming = IncomingWorkbook::read(file.path(), &Progress::default());
        if incoming.and_then(|read| read.merged_into(&Session::default(), Winner::File)).is_err() {
            return Ok(());
        }

        let mut game = Game::open(&bytes);
        if game.prepare().is_ok() {
            game.write_back();
            prop_assert!(game.bytes() == bytes);
        }
        for sheet in game.session.sheets.clone() {
            game.session.splice(sheet.id, Splice { direction: Direction::Rows, at: 2, change });
            game.session.type_into(sheet.id, Address::new(1, 1), "0.25");
        }
        if game.prepare().is_ok() {
            game.write_back();
        }
    }
}
