//! Boards in a session file, with a line for each pin and each tile.

use std::sync::Arc;

use serde::Deserialize;

use super::error::{ReadError, Word};
use super::writer::{Writer, inline_list, quoted};
use crate::model::SliderRange;
use crate::session::{Board, ChartKind, ColumnsChart, Pin, Session, Subject, Tile, TileRow};
use crate::text::{Message, msg, number};

#[derive(Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
pub(super) struct BoardEntry {
    pub name: Word,
    #[serde(default)]
    pins: Vec<PinEntry>,
    #[serde(default)]
    rows: Vec<RowEntry>,
}

#[derive(Deserialize)]
#[serde(rename = "Pin", deny_unknown_fields)]
struct PinEntry {
    of: Word,
    from: Option<f64>,
    to: Option<f64>,
    step: Option<f64>,
}

#[derive(Deserialize)]
#[serde(rename = "Row", deny_unknown_fields)]
struct RowEntry {
    height: Option<f64>,
    #[serde(default)]
    tiles: Vec<TileEntry>,
}

#[derive(Deserialize)]
#[serde(rename = "Tile", deny_unknown_fields)]
struct TileEntry {
    show: SubjectEntry,
    #[serde(default)]
    title: String,
    width: Option<f64>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
enum SubjectEntry {
    View {
        panel: Word,
        view: String,
        #[serde(default)]
        part: usize,
    },
    Headline {
        of: Arc<str>,
    },
    Sweep {
        of: Word,
        over: Vec<Arc<str>>,
    },
    Range {
        of: Arc<str>,
    },
    Columns {
        kind: ChartKind,
        x: Option<Arc<str>>,
        y: Vec<Arc<str>>,
        #[serde(default)]
        log_x: bool,
        #[serde(default)]
        log_y: bool,
    },
    Targets,
}

impl BoardEntry {
    /// The session must have its panels.
    pub(super) fn into_board(self, session: &Session) -> Result<Board, ReadError> {
        let name = &self.name;
        if name.trim().is_empty() {
            return Err(name.error(msg!("name-empty")));
        }
        let share_of = |written: Option<f64>| share(written).map_err(|cause| name.error(cause));

        let mut board = Board::new(name);
        for pin in self.pins {
            board.pins.push(pin.into_pin()?);
        }
        for row in self.rows.into_iter().filter(|row| !row.tiles.is_empty()) {
            let mut tiles = Vec::new();
            for tile in row.tiles {
                tiles.push(Tile {
                    title: tile.title,
                    width: share_of(tile.width)?,
                    ..Tile::new(tile.show.into_subject(session)?)
                });
            }
            let height = share_of(row.height)?;
            board.rows.push(TileRow { height, tiles });
        }
        if board.tiles().count() > Board::MOST_TILES {
            let full = msg!("board-full", name = &name.text, most = Board::MOST_TILES);
            return Err(name.error(full));
        }
        Ok(board)
    }
}

/// A width or a height, which is 1 unless it is written.
fn share(written: Option<f64>) -> Result<f64, Message> {
    let least = Board::LEAST_SHARE;
    let most = Board::MOST_SHARE;
    let share = written.unwrap_or(1.0);
    if !(least..=most).contains(&share) {
        return Err(msg!("session-tile-size", least = least, most = most));
    }
    Ok(share)
}

impl PinEntry {
    fn into_pin(self) -> Result<Pin, ReadError> {
        let range = match (self.from, self.to) {
            (None, None) => None,
            (Some(from), Some(to)) => Some(SliderRange { from, to }),
            _ => return Err(self.of.error(msg!("pin-range-wrong"))),
        };
        let pin = Pin {
            range,
            step: self.step,
            ..Pin::new(&self.of)
        };
        pin.check().map_err(|cause| self.of.error(cause))?;
        Ok(pin)
    }
}

impl SubjectEntry {
    fn into_subject(self, session: &Session) -> Result<Subject, ReadError> {
        let subject = match self {
            Self::View { panel, view, part } => {
                let Some(found) = session.panel_named(&panel) else {
                    return Err(panel.error(msg!("session-tile-panel", name = &panel.text)));
                };
                let panel = found.id;
                Subject::View { panel, view, part }
            }
            Self::Headline { of } => Subject::Headline { of },
            Self::Sweep { of, over } => {
                if !(1..=2).contains(&over.len()) {
                    return Err(of.error(msg!("session-tile-sweep")));
                }
                let of = of.text.into();
                Subject::Sweep { of, over }
            }
            Self::Range { of } => Subject::Range { of },
            Self::Columns {
                kind,
                x,
                y: ys,
                log_x,
                log_y,
            } => Subject::Columns(ColumnsChart {
                kind,
                x,
                ys,
                log_x,
                log_y,
            }),
            Self::Targets => Subject::Targets,
        };
        Ok(subject)
    }
}

pub(super) fn write_board(writer: &mut Writer, board: &Board, session: &Session) {
    writer.block("(", "),", |writer| {
        writer.field("name", &quoted(&board.name));
        writer.list("pins", &board.pins, write_pin);
        writer.list("rows", &board.rows, |writer, row| {
            writer.block("(", "),", |writer| {
                writer.field("height", &number::shortest(row.height));
                writer.list("tiles", &row.tiles, |writer, tile| {
                    write_tile(writer, tile, session);
                });
            });
        });
    });
}

fn write_pin(writer: &mut Writer, pin: &Pin) {
    let mut fields = format!("of: {}", quoted(&pin.of));
    if let Some(range) = pin.range {
        let from = number::shortest(range.from);
        let to = number::shortest(range.to);
        fields += &format!(", from: {from}, to: {to}");
    }
    if let Some(step) = pin.step {
        fields += &format!(", step: {}", number::shortest(step));
    }
    writer.line(&format!("({fields}),"));
}

fn write_tile(writer: &mut Writer, tile: &Tile, session: &Session) {
    let mut fields = format!("show: {}", subject_text(&tile.subject, session));
    if !tile.title.is_empty() {
        fields += &format!(", title: {}", quoted(&tile.title));
    }
    if tile.width != 1.0 {
        fields += &format!(", width: {}", number::shortest(tile.width));
    }
    writer.line(&format!("({fields}),"));
}

fn subject_text(subject: &Subject, session: &Session) -> String {
    let list = |formulas: &[Arc<str>]| inline_list(formulas.iter().map(|text| quoted(text)));
    match subject {
        Subject::View { panel, view, part } => {
            let panel = quoted(session.panel(*panel).map_or("", |panel| &panel.name));
            let mut fields = format!("panel: {panel}, view: {}", quoted(view));
            if *part > 0 {
                fields += &format!(", part: {part}");
            }
            format!("View({fields})")
        }
        Subject::Headline { of } => format!("Headline(of: {})", quoted(of)),
        Subject::Sweep { of, over } => format!("Sweep(of: {}, over: {})", quoted(of), list(over)),
        Subject::Range { of } => format!("Range(of: {})", quoted(of)),
        Subject::Columns(chart) => {
            let mut fields = format!("kind: {:?}", chart.kind);
            if let Some(x) = &chart.x {
                fields += &format!(", x: {}", quoted(x));
            }
            fields += &format!(", y: {}", list(&chart.ys));
            if chart.log_x {
                fields += ", log_x: true";
            }
            if chart.log_y {
                fields += ", log_y: true";
            }
            format!("Columns({fields})")
        }
        Subject::Targets => "Targets".to_owned(),
    }
}
