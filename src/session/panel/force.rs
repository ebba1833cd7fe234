//! A force: a table input whose rows are units, which are added from rosters and removed.

use super::{Panel, PlacedTable, Roster};
use crate::formula::{Address, Area, Direction, Splice};
use crate::grid::{Cell, Grid};
use crate::model::{NAME, RowNumber, TableEdit, TableKind, stat};
use crate::session::{Id, Session, Sheet};
use crate::text::{Language, Message, msg};

/// The stat that says how many of a unit a force has.
const COUNT: &str = "count";

/// Finding units.
impl Session {
    /// The rosters from which the force at this index could take units, those that have the stat
    /// that it fights with first. The panel's own forces are none of them.
    pub(crate) fn rosters_for_force(&self, panel: &Panel, index: usize) -> Vec<Roster<'_>> {
        let kind = panel.model.inputs()[index].as_table();
        let Some(fights_with) = kind.and_then(|kind| kind.fights_with) else {
            return Vec::new();
        };
        let has = |roster: &Roster<'_>, stat| stat::column_of(stat, &roster.head.headers).is_some();
        let is_force = |roster: &Roster<'_>, index: usize| {
            self.input_table(panel, index).is_some_and(|table| {
                table.sheet.id == roster.sheet.id && table.head.area.overlaps(roster.head.area)
            })
        };

        let mut rosters = Vec::new();
        for roster in self.sheets.iter().flat_map(|sheet| sheet.rosters()) {
            let is_in_panel = (0..panel.settings.len()).any(|other| is_force(&roster, other));
            let is_own = is_force(&roster, index) || (is_in_panel && roster.has_counts());
            if !is_own && (has(&roster, NAME) || has(&roster, fights_with)) {
                rosters.push(roster);
            }
        }
        rosters.sort_by_key(|roster| !has(roster, fights_with));
        rosters
    }
}

impl Roster<'_> {
    /// Whether it says how many there are of each unit, and so could be a force as it stands.
    pub(crate) fn has_counts(&self) -> bool {
        stat::column_of(COUNT, &self.head.headers).is_some()
    }

    /// The headers of a force of its units. Where no header names the stat that the force fights
    /// with, all are taken, so that the designer can choose one.
    fn headers_for(&self, kind: &TableKind, language: Language) -> Vec<String> {
        let headers = &self.head.headers;
        let names = (self.head.name_column() - self.head.area.first.column) as usize;
        let column_of = |stat: &str| stat::column_of(stat, headers);
        let is_understood = kind.fights_with.and_then(column_of).is_some();
        let stats = kind.columns.iter().map(|stat| column_of(&stat.name));
        let read: Vec<usize> = stats.flatten().collect();

        let mut own = vec![language.text("force-name"), language.text("force-count")];
        for (column, header) in headers.iter().enumerate() {
            let is_given = column == names || Some(column) == column_of(COUNT);
            if !is_given && !header.is_empty() && (!is_understood || read.contains(&column)) {
                own.push(header.clone());
            }
        }
        own
    }

    /// What to type into a force's column, so that it follows the unit in this row. A reference to
    /// a blank cell would give 0, where a blank takes the default.
    fn reference_for(&self, header: &str, row: u32) -> Option<String> {
        let by_stat = || {
            let offset = stat::column_of(&stat::name_or_header(header), &self.head.headers)?;
            Some(self.head.area.first.column + offset as u32)
        };
        let at = Address::new(row, self.head.column_headed(header).or_else(by_stat)?);
        (!self.sheet.cells.get(at).is_empty()).then(|| self.sheet.formula_for(at))
    }
}

/// Adding units.
impl Session {
    /// Gives a force that has no table yet an empty one for a roster's units, on a new sheet.
    pub(crate) fn start_force(
        &mut self,
        id: Id,
        index: usize,
        roster: &Roster<'_>,
        language: Language,
    ) {
        let Some(panel) = self.panel(id) else { return };
        let input = &panel.model.inputs()[index];
        let Some(kind) = input.as_table() else { return };

        let headers = roster.headers_for(kind, language);
        let header_row: Vec<Cell> = headers.iter().map(|header| Cell::text(header)).collect();
        let name = format!("{} {}", panel.name, language.say(&input.label));
        let mut sheet = Sheet::new(&name, Grid::from_iter([header_row]));
        sheet.widen_for_headers();

        let sheet = self.add_sheet(sheet);
        let last = Address::new(0, headers.len() as u32 - 1);
        self.use_as_table(id, index, sheet, Area::between(Address::default(), last));
    }

    /// Adds some of a roster's unit to a force: to the count of the row that refers to it, or else
    /// as a new row that does.
    pub(crate) fn add_unit(
        &mut self,
        id: Id,
        index: usize,
        roster: &Roster<'_>,
        unit_row: u32,
        count: u16,
    ) {
        let before = self.clone();
        let Some(panel) = before.panel(id) else {
            return;
        };
        let Some(table) = before.input_table(panel, index) else {
            return;
        };
        let column_of = |stat| {
            let offset = panel.column_of(index, stat, &table.head.headers)?;
            Some(table.area.first.column + offset as u32)
        };
        let name_column = column_of(NAME).unwrap_or(table.area.first.column);
        let count_column = column_of(COUNT);

        let mut cells = Vec::new();
        for (column, header) in table.area.columns().zip(&table.head.headers) {
            let typed = if column == name_column {
                Some(Cell::text(&roster.name_in(unit_row)).typed())
            } else {
                roster.reference_for(header, unit_row)
            };
            if let Some(typed) = typed.filter(|_| Some(column) != count_column) {
                cells.push(UnitCell { column, typed });
            }
        }

        let sheet = table.sheet;
        if let Some(column) = count_column
            && let Some(row) = table.row_holding(&cells)
            && let Some(had) = sheet.cells.get(Address::new(row, column)).number()
        {
            return self.set_number(sheet.id, Address::new(row, column), had + f64::from(count));
        }
        cells.extend(count_column.map(|column| UnitCell {
            column,
            typed: count.to_string(),
        }));
        self.append_row(&table, &cells);
    }

    fn append_row(&mut self, table: &PlacedTable<'_>, cells: &[UnitCell]) {
        let sheet = table.sheet;
        let row = table.area.last.row + 1;

        // Inserting a row also splits any table beside this one, so it is done only where the new
        // row would otherwise touch what lies under it.
        let is_used_below = |column| !sheet.cells.get(Address::new(row + 1, column)).is_empty();
        let needs_room = table.area.columns().any(is_used_below);
        // The cells go in first, so that their references follow a roster that is pushed down.
        for UnitCell { column, typed } in cells {
            self.type_into(sheet.id, Address::new(row, *column), typed);
        }
        if needs_room {
            self.splice_rows(sheet.id, row + 1, 1);
        }
    }
}

/// One cell of a unit's row in a force.
struct UnitCell {
    column: u32,
    typed: String,
}

impl PlacedTable<'_> {
    fn row_holding(&self, cells: &[UnitCell]) -> Option<u32> {
        let holds = |row: u32, cell: &UnitCell| {
            self.sheet.cells.get(Address::new(row, cell.column)).typed() == cell.typed
        };
        let mut rows = self.area.rows().skip(1);
        rows.find(|row| cells.iter().all(|cell| holds(*row, cell)))
    }
}

/// Removing units.
impl Session {
    /// Whether the force lies on a sheet from a file, whose rows are the game's units and must
    /// stay.
    pub(crate) fn keeps_removed_units(&self, table: &PlacedTable<'_>) -> bool {
        self.file_of(table.sheet.id).is_some()
    }

    /// Takes the unit in this row of its sheet out of a force. Where its row must stay, its count
    /// becomes 0.
    pub(crate) fn remove_unit(&mut self, id: Id, index: usize, row: u32) -> Result<(), Message> {
        let before = self.clone();
        let not_table = || msg!("input-not-table");
        let panel = before.panel(id).ok_or_else(not_table)?;
        let table = before.input_table(panel, index).ok_or_else(not_table)?;
        let PlacedTable { sheet, head, area } = &table;
        let place = (row - area.first.row - 1) as usize;

        if before.keeps_removed_units(&table) {
            let edit = TableEdit::Set {
                column: COUNT,
                numbers: vec![RowNumber {
                    row: place,
                    number: 0.0,
                }],
            };
            return self.edit_table(id, &panel.model.inputs()[index].name, &edit);
        }

        let columns = sheet.columns_around(*area);
        let mut cells = (0..).zip(sheet.cells.row(row));
        if cells.all(|(column, cell)| cell.is_empty() || columns.contains(&column)) {
            self.splice_rows(sheet.id, row, -1);
            return Ok(());
        }

        // What lies beside the force stays, so the unit goes to the end and is cleared there.
        let mut order: Vec<usize> = (0..area.height() as usize - 1).collect();
        order[place..].rotate_left(1);
        self.reorder_table_rows(sheet, *area, &order);
        self.edit_sheet(sheet.id, |sheet| {
            for column in columns {
                let at = Address::new(area.last.row, column);
                sheet.cells.set(at, Cell::default());
            }
        });
        let mut rest = area.union(head.area);
        rest.last.row -= 1;
        self.use_as_table(id, index, sheet.id, rest);
        Ok(())
    }

    fn splice_rows(&mut self, sheet: Id, at: u32, change: i64) {
        let splice = Splice {
            direction: Direction::Rows,
            at,
            change,
        };
        self.splice(sheet, splice);
    }
}
