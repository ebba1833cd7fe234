//! What changed between two sessions, as patch notes. Rows are matched by key and columns by header.

use std::collections::{BTreeMap, HashMap};

use crate::chart::{Datum, Table};
use crate::evaluate::{Evaluator, SheetValues};
use crate::formula::Address;
use crate::grid::{Cell, Scalar};
use crate::model::{Answer, Wanted};
use crate::progress::{Cancelled, Progress};
use crate::session::{Panel, Session, Sheet};
use crate::sync::Keyed;
use crate::text::number::Unit;
use crate::text::{Message, msg};

/// How many cells of a computed table are listed, those that moved most.
const MOST_MOVED: usize = 10;

/// The panel of the baseline that stands for this one: the same panel, or else one of its name.
pub(crate) fn old_panel<'a>(old: &'a Session, panel: &Panel) -> Option<&'a Panel> {
    old.panel(panel.id)
        .or(old.panel_named(&panel.name))
        .filter(|old| old.model.name() == panel.model.name())
        .map(|old| &**old)
}

pub(crate) fn old_sheet<'a>(old: &'a Session, sheet: &Sheet) -> Option<&'a Sheet> {
    old.sheet(sheet.id)
        .or(old.sheet_named(&sheet.name).ok())
        .map(|old| &**old)
}

fn moved(old: f64, new: f64) -> bool {
    (new - old).abs() > 1e-12 * old.abs().max(new.abs())
}

/// Each cell of `new` that holds another value than it did, with its old place if it had one.
pub(crate) fn changed_cells(
    old: SheetValues<'_>,
    new: SheetValues<'_>,
) -> Vec<(Address, Option<Address>)> {
    if old.sheet.cells == new.sheet.cells && old.computed == new.computed {
        return Vec::new();
    }
    let [before, after] = Keyed::versions([&old.sheet.cells, &new.sheet.cells]);
    let column = |column: u32| {
        after
            .headers
            .get(column as usize)
            .filter(|header| !header.is_empty())
            .map_or(Some(column), |header| before.column(header))
    };
    let columns: Vec<_> = (0..new.width()).map(column).collect();
    let cells = after.rows.iter().flat_map(|(key, row)| {
        let old_row = before.row(key);
        (0..).zip(&columns).map(move |(column, old_column)| {
            (
                Address::new(*row, column),
                old_row
                    .zip(*old_column)
                    .map(|(row, column)| Address::new(row, column)),
            )
        })
    });
    let differs = |(at, was): &(Address, Option<Address>)| match (
        was.map_or(&Scalar::Empty, |was| old.get(was)),
        new.get(*at),
    ) {
        (Scalar::Number(old), Scalar::Number(new)) => moved(*old, *new),
        (old, new) => old != new,
    };
    // A row that holds only what a formula spills has no key, and is matched by its place.
    let is_spilled = |row: &u32| {
        [old, new]
            .iter()
            .all(|values| values.sheet.cells.row(*row).is_empty())
    };
    let spilled_rows = (1..old.height().max(new.height())).filter(is_spilled);
    let spilled = spilled_rows.flat_map(|row| {
        (0..old.width().max(new.width())).map(move |column| Address::new(row, column))
    });
    let mut changed: Vec<_> = cells
        .chain(spilled.map(|at| (at, Some(at))))
        .filter(differs)
        .collect();
    changed.sort();
    changed
}

#[derive(Default)]
pub(crate) struct Comparison {
    pub inputs: Vec<Message>,
    pub results: Vec<Message>,
}

fn change(
    owner: &str,
    what: impl Into<Message>,
    old: impl Into<Message>,
    new: impl Into<Message>,
) -> Message {
    msg!(
        "change",
        what = msg!("input-of-panel", panel = owner, input = what),
        old = old,
        new = new
    )
}

impl Comparison {
    fn sheets(&mut self, old: SheetValues<'_>, new: SheetValues<'_>) {
        let (name, [before, after]) = (
            &new.sheet.name,
            Keyed::versions([&old.sheet.cells, &new.sheet.cells]),
        );
        for (id, these, those) in [
            ("change-added", &after, &before),
            ("change-removed", &before, &after),
        ] {
            let rows = these
                .rows
                .iter()
                .filter(|(key, _)| those.row(key).is_none())
                .map(|(key, _)| &key.0);
            let columns = these
                .headers
                .iter()
                .filter(|header| !header.is_empty() && those.column(header).is_none());
            self.inputs.extend(rows.chain(columns).map(|what| {
                msg!(
                    id,
                    what = msg!("input-of-panel", panel = name, input = what)
                )
            }));
        }
        let keys: HashMap<u32, &String> =
            after.rows.iter().map(|(key, row)| (*row, &key.0)).collect();
        for (at, was) in changed_cells(old, new)
            .into_iter()
            .filter_map(|(at, was)| Some((at, was?)))
        {
            let (cell, header) = (
                new.sheet.cells.get(at),
                after
                    .headers
                    .get(at.column as usize)
                    .filter(|header| !header.is_empty()),
            );
            let what = match keys.get(&at.row) {
                Some(key) => format!(
                    "{key} · {}",
                    header.cloned().unwrap_or_else(|| at.to_string())
                ),
                None => at.to_string(),
            };
            let mut words = [old.get(was), new.get(at)].map(|value| {
                if *value == Scalar::Empty {
                    "–".to_owned()
                } else {
                    cell.format.show(value)
                }
            });
            if words[0] == words[1] {
                words = [old.get(was).plain(), new.get(at).plain()];
            }
            let is_typed = |cell: &Cell| !cell.is_empty() && cell.formula().is_none();
            let is_input =
                cell.formula().is_none() && (is_typed(cell) || is_typed(old.sheet.cells.get(was)));
            let list = if is_input {
                &mut self.inputs
            } else {
                &mut self.results
            };
            list.push(change(name, what, &words[0], &words[1]));
        }
    }

    fn tables(&mut self, panel: &str, old: &Table, new: &Table) {
        let label = |table: &Table, row| table.cell(row, 0).precise(Unit::Plain).to_string();
        let rows: HashMap<String, usize> =
            (0..old.rows).map(|row| (label(old, row), row)).collect();
        let columns: Vec<_> = new
            .columns
            .iter()
            .map(|column| {
                old.columns
                    .iter()
                    .position(|other| other.name == column.name)
            })
            .collect();
        let mut cells = Vec::new();
        // A table whose first column does not tell its rows apart cannot be matched.
        for (row, old_row) in (0..new.rows)
            .filter(|_| rows.len() == old.rows)
            .filter_map(|row| Some((row, *rows.get(&label(new, row))?)))
        {
            for (column, old_column) in columns
                .iter()
                .enumerate()
                .filter_map(|(column, old)| Some((column, (*old)?)))
            {
                let numbers = old
                    .cell(old_row, old_column)
                    .number()
                    .zip(new.cell(row, column).number());
                cells.extend(
                    numbers
                        .filter(|(was, is)| moved(*was, *is))
                        .map(|(was, is)| {
                            (
                                (is - was).abs() / was.abs().max(1.0),
                                row,
                                column,
                                old.cell(old_row, old_column),
                            )
                        }),
                );
            }
        }
        cells.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, row, column, was) in cells.into_iter().take(MOST_MOVED) {
            let (what, unit) = (
                msg!(
                    "input-of-panel",
                    panel = label(new, row),
                    input = new.columns[column].title.clone()
                ),
                new.columns[column].unit,
            );
            self.results.push(change(
                panel,
                what,
                was.precise(unit),
                new.cell(row, column).precise(unit),
            ));
        }
    }

    fn answers(&mut self, panel: &Panel, old: &Answer, new: &Answer) {
        for (output, is) in new
            .declared_results()
            .filter(|(output, _)| output.role == crate::model::Role::Card)
        {
            let was = old.datum(&output.name).unwrap_or(&Datum::Blank);
            if was
                .number()
                .zip(is.number())
                .map_or(was != is, |(was, is)| moved(was, is))
            {
                self.results.push(change(
                    &panel.name,
                    new.title(&output.name),
                    was.precise(output.unit),
                    is.precise(output.unit),
                ));
            }
        }
        if let Some((name, table)) = new.tables.first()
            && let Some(old_table) = old.table(name)
        {
            self.tables(&panel.name, old_table, table);
        }
    }

    /// The names and targets, each of which is a line of text under a name.
    fn definitions(&mut self, old: &Session, new: &Session) {
        let [old, new] = [old, new].map(|session| {
            let end = |end: Option<f64>| end.map(crate::text::number::shortest).unwrap_or_default();
            let targets = session.targets.iter().map(|it| {
                (
                    &it.name,
                    format!("{} {}..{}", it.of, end(it.least), end(it.most)),
                )
            });
            session
                .names
                .iter()
                .map(|(name, text)| (name, text.to_string()))
                .chain(targets)
                .collect::<BTreeMap<_, _>>()
        });
        self.inputs.extend(
            old.keys()
                .filter(|name| !new.contains_key(*name))
                .map(|name| msg!("change-removed", what = *name)),
        );
        self.inputs
            .extend(new.iter().filter_map(|(name, is)| match old.get(name) {
                Some(was) => (was != is).then(|| msg!("change", what = *name, old = was, new = is)),
                None => Some(msg!("change-added", what = *name)),
            }));
    }

    pub(crate) fn new(
        old: &Session,
        new: &Session,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let (mut comparison, [mut before, mut after]) = (
            Self::default(),
            [Evaluator::default(), Evaluator::default()],
        );
        before
            .follow(old, progress)
            .and(after.follow(new, progress))?;
        for (id, these, those) in [("change-added", new, old), ("change-removed", old, new)] {
            let sheets = these
                .sheets
                .iter()
                .filter(|sheet| old_sheet(those, sheet).is_none())
                .map(|sheet| &sheet.name);
            let panels = these
                .panels
                .iter()
                .filter(|panel| old_panel(those, panel).is_none())
                .map(|panel| &panel.name);
            comparison
                .inputs
                .extend(sheets.chain(panels).map(|name| msg!(id, what = name)));
        }
        for sheet in &new.sheets {
            if let Some(was) = &old_sheet(old, sheet) {
                comparison.sheets(before.values().of(was), after.values().of(sheet));
            }
        }
        for (was, panel) in new
            .panels
            .iter()
            .filter_map(|panel| Some((old_panel(old, panel)?, panel)))
        {
            let readings = [before.read(was), after.read(panel)];
            for (index, input) in panel.model.inputs().iter().enumerate() {
                // The model itself may have changed, so inputs are matched by name.
                let Ok(old_index) = was.model.input_index(&input.name) else {
                    continue;
                };
                if was.settings[old_index] == panel.settings[index] {
                    continue;
                }
                let word = |value: &crate::model::Value| {
                    value
                        .number()
                        .zip(input.as_number())
                        .map_or(value.typed(), |(value, number)| number.unit.typed(value))
                };
                let old = readings[0].values[old_index]
                    .as_ref()
                    .map(word)
                    .unwrap_or_default();
                let new = readings[1].values[index]
                    .as_ref()
                    .map(word)
                    .unwrap_or_default();
                comparison.inputs.extend(
                    (old != new)
                        .then(|| change(&panel.name, panel.model.input_title(input), old, new)),
                );
            }
            if readings[0].inputs == readings[1].inputs {
                continue;
            }
            match (
                before.answer(was, &Wanted::Data, progress)?,
                after.answer(panel, &Wanted::Data, progress)?,
            ) {
                (Ok(old), Ok(new)) => comparison.answers(panel, &old, &new),
                (_, Err(refusal)) => comparison.results.push(msg!(
                    "labelled",
                    label = &panel.name,
                    text = refusal.message
                )),
                (Err(_), Ok(_)) => {}
            }
        }
        comparison.definitions(old, new);
        Ok(comparison)
    }

    pub(crate) fn text(&self, language: crate::text::Language) -> String {
        let part = |title: Message, lines: &[Message]| {
            lines.first().map(|_| {
                lines
                    .iter()
                    .fold(language.say(&title) + "\n", |text, line| {
                        format!("{text}- {}\n", language.say(line))
                    })
            })
        };
        let parts: Vec<String> = part(msg!("changes-inputs"), &self.inputs)
            .into_iter()
            .chain(part(msg!("changes-results"), &self.results))
            .collect();
        if parts.is_empty() {
            language.text("changes-none") + "\n"
        } else {
            parts.join("\n")
        }
    }
}

/// A session to compare with: a session file, or else `like` with a table file in place of a sheet. That is the
/// sheet of the file's name, or else `sheet`, or else the first.
pub(crate) fn load(
    path: &std::path::Path,
    like: &Session,
    sheet: Option<crate::session::Id>,
    progress: &Progress,
) -> Result<Session, Message> {
    if !crate::files::is_table_file(path) {
        return Session::load(path);
    }
    let table = crate::sync::read_table(path, &Default::default(), progress)?;
    let named = like
        .sheet_named(&path.file_stem().unwrap_or_default().to_string_lossy())
        .ok()
        .map(|sheet| sheet.id);
    let id = named
        .or(sheet)
        .or(like.sheets.first().map(|sheet| sheet.id))
        .ok_or_else(|| msg!("baseline-no-sheet"))?;
    Ok(like.with_table(id, &table.values))
}
