//! Random edits of random files, which must change those values and not one byte besides.
//!
//! A file is made from a table whose every column has a known style. So the file to expect is the
//! same table with the edits made, written out by the same plain code.

use encoding_rs::{Encoding, GBK, SHIFT_JIS, UTF_8};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::Game;
use crate::formula::Address;
use crate::text::number::group_thousands;

/// What a column holds, and how it is spelt.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Name,
    QuotedName,
    Whole,
    Grouped,
    SixDecimals,
    Percent,
    LongId,
    NumberInString,
}

const STYLES: &[Style] = &[
    Style::Name,
    Style::QuotedName,
    Style::Whole,
    Style::Grouped,
    Style::SixDecimals,
    Style::Percent,
    Style::LongId,
    Style::NumberInString,
];

/// Few, so that they repeat.
const NAMES: [&str; 4] = ["Orc", "orc", "大魔王", "a b"];

/// Two differ only in case.
const KEYS: [&str; 5] = ["name", "HP", "hp", "id", "生命"];

impl Style {
    /// What the user types for the value that `seed` stands for.
    fn typed(self, seed: u32) -> String {
        match self {
            Self::Name | Self::QuotedName => NAMES[seed as usize % NAMES.len()].to_owned(),
            Self::Whole | Self::NumberInString => (seed % 5).to_string(),
            Self::Grouped => (1000 + seed).to_string(),
            Self::SixDecimals => (f64::from(seed) / 8.0).to_string(),
            Self::Percent => format!("{}%", seed % 100),
            Self::LongId => format!("1234567890123456789{seed}"),
        }
    }

    fn field(self, seed: u32) -> String {
        let typed = self.typed(seed);
        match self {
            Self::QuotedName | Self::NumberInString => format!("\"{typed}\""),
            Self::Grouped => format!("\"{}\"", group_thousands(&typed)),
            Self::SixDecimals => format!("{:.6}", f64::from(seed) / 8.0),
            _ => typed,
        }
    }

    fn json(self, seed: u32) -> String {
        match self {
            Self::Name | Self::Percent => format!("\"{}\"", self.typed(seed)),
            _ => self.field(seed),
        }
    }
}

#[derive(Clone, Debug)]
struct Table {
    styles: Vec<Style>,
    rows: Vec<Vec<u32>>,
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Delimited {
        separator: &'static str,
        above: &'static str,
    },
    Vertical,
    List,
    CommentedList,
    Nested,
    Named,
    Lines,
}

const SHAPES: &[Shape] = &[
    Shape::Delimited {
        separator: ",",
        above: "",
    },
    Shape::Delimited {
        separator: ", ",
        above: "Units\n\n",
    },
    Shape::Delimited {
        separator: "\t",
        above: "",
    },
    Shape::Delimited {
        separator: "|",
        above: "",
    },
    Shape::Vertical,
    Shape::List,
    Shape::CommentedList,
    Shape::Nested,
    Shape::Named,
    Shape::Lines,
];

impl Shape {
    fn extension(self) -> &'static str {
        match self {
            Self::Delimited { .. } | Self::Vertical => "csv",
            Self::Lines => "jsonl",
            _ => "json",
        }
    }

    fn text(self, table: &Table) -> String {
        let fields = |row: &Vec<u32>| -> Vec<String> {
            let cells = table.styles.iter().zip(row);
            cells.map(|(style, seed)| style.field(*seed)).collect()
        };
        let records = |opening: &str, gap: &str, closing: &str| -> Vec<String> {
            let record = |row: &Vec<u32>| {
                let cells = KEYS.iter().zip(&table.styles).zip(row);
                let members =
                    cells.map(|((key, style), seed)| format!("\"{key}\": {}", style.json(*seed)));
                format!(
                    "{{{opening}{}{closing}}}",
                    members.collect::<Vec<_>>().join(gap)
                )
            };
            table.rows.iter().map(record).collect()
        };
        let headers = ["name", "hp", "atk", "id", "生命"];
        let headers = &headers[..table.styles.len()];

        match self {
            Self::Delimited { separator, above } => {
                let mut lines = vec![headers.join(separator)];
                lines.extend(table.rows.iter().map(|row| fields(row).join(separator)));
                above.to_owned() + &lines.join("\n")
            }
            Self::Vertical => {
                let mut lines = vec![format!("##column#var{}", ",".repeat(table.rows.len()))];
                for (column, header) in headers.iter().enumerate() {
                    let fields: Vec<_> = table
                        .rows
                        .iter()
                        .map(|row| fields(row).remove(column))
                        .collect();
                    lines.push(format!("{header},{}", fields.join(",")));
                }
                lines.join("\n")
            }
            Self::List => format!("[{}]", records("", ", ", "").join(", ")),
            Self::CommentedList => {
                let records = records(" ", ", ", " ").join(",\n  ");
                format!("/* units */ [ // all of them\n  {records},\n  // no more\n]")
            }
            Self::Nested => format!("[\n{}\n]", records("\"stats\": {", ", ", "}").join(",\n")),
            Self::Named => {
                let records = records("\n\t\t", ",\n\t\t", "\n\t").join(",\n\t");
                format!("{{\"version\": 1.50, \"units\": [\n\t{records}\n]}}")
            }
            Self::Lines => records("", ", ", "").join("\n"),
        }
    }
}

#[derive(Clone, Debug)]
enum Edit {
    Type {
        row: Index,
        column: Index,
        seed: u32,
    },
    Delete {
        row: Index,
    },
    Append {
        seeds: Vec<u32>,
    },
}

impl Edit {
    fn make(&self, table: &mut Table, game: &mut Game) {
        let mut type_into = |table: &Table, row: usize, column: usize| {
            let at = Address::new(row as u32 + 1, column as u32);
            game.set(
                &at.to_string(),
                &table.styles[column].typed(table.rows[row][column]),
            );
        };
        match self {
            Self::Type { row, column, seed } => {
                let row = row.index(table.rows.len());
                let column = column.index(table.styles.len());
                table.rows[row][column] = *seed;
                type_into(table, row, column);
            }
            Self::Append { seeds } => {
                table.rows.push(seeds.clone());
                for column in 0..table.styles.len() {
                    type_into(table, table.rows.len() - 1, column);
                }
            }
            Self::Delete { row } if table.rows.len() > 1 => {
                let row = row.index(table.rows.len());
                table.rows.remove(row);
                game.splice(row as u32 + 2, -1);
            }
            Self::Delete { .. } => {}
        }
    }
}

fn seeds() -> impl Strategy<Value = Vec<u32>> {
    vec(0..3000u32, KEYS.len())
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        4 => any::<(Index, Index)>().prop_flat_map(|(row, column)| {
            (0..3000u32).prop_map(move |seed| Edit::Type { row, column, seed })
        }),
        1 => any::<Index>().prop_map(|row| Edit::Delete { row }),
        1 => seeds().prop_map(|seeds| Edit::Append { seeds }),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(400))]

    #[test]
    fn only_the_edited_values_differ(
        shape in select(SHAPES),
        styles in vec(select(STYLES), 3..=KEYS.len()),
        rows in vec(seeds(), 2..6),
        newline in select(&["\n", "\r\n"][..]),
        has_last_newline: bool,
        encoding in select(vec![UTF_8, GBK, SHIFT_JIS]),
        edits in vec(edit(), 1..6),
    ) {
        let bytes = |table: &Table, encoding: &'static Encoding| {
            let text = shape.text(table) + if has_last_newline { "\n" } else { "" };
            encoding.encode(&text.replace('\n', newline)).0.into_owned()
        };
        // A number in the first row of data shows where the headers end.
        let mut table = Table { styles, rows };
        table.styles[1] = Style::Whole;

        let mut game = Game::in_encoding(shape.extension(), bytes(&table, encoding), encoding.name());
        for edit in &edits {
            edit.make(&mut table, &mut game);
        }
        let written = game.write_back_bytes();
        let expected = bytes(&table, encoding);
        prop_assert_eq!(encoding.decode(&written).0, encoding.decode(&expected).0);
    }
}
