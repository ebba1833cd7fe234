//! What goal seek could watch and change when it opens, the likeliest first.

use crate::analysis::{Metric, Variable, board};
use crate::evaluate::{Evaluator, SheetValues};
use crate::formula::Address;
use crate::model::Role;
use crate::session::{Board, Id, Panel, Session, Subject};

/// So many cells of one table or one sheet are tried.
const MOST_CELLS: usize = 12;

/// Where the designer was when goal seek was opened.
#[derive(Clone, Debug, Default)]
pub(crate) struct Whereabouts {
    /// The board in view.
    pub board: Option<Id>,
    /// The panel in view.
    pub panel: Option<Id>,
    /// The index of its input that was last touched, if any has been.
    pub touched: Option<usize>,
    /// The sheet and the first of the selected cells, if the designer was last among those.
    pub cell: Option<(Id, Address)>,
}

/// A result to watch, and what may move it.
pub(super) struct Candidate {
    pub metric: Metric,
    pub variables: Vec<Variable>,
}

/// The evaluator must have followed the session.
pub(super) fn all(
    session: &Session,
    evaluator: &mut Evaluator,
    at: &Whereabouts,
) -> Vec<Candidate> {
    let panel = at.panel.and_then(|id| session.panel(id));
    let mut candidates = Vec::new();
    if let Some((sheet, cell)) = at.cell
        && let Some(sheet) = session.sheet(sheet)
    {
        candidates.extend(around_cell(
            evaluator.values().of(sheet),
            cell,
            panel.map(|panel| &**panel),
        ));
    }
    if let Some(board) = at.board.and_then(|id| session.board(id)) {
        candidates.extend(on_board(session, board));
    }
    if let Some(panel) = panel {
        let variables = variables_of(session, evaluator, panel, at.touched);
        for metric in cards_of(panel) {
            let variables = variables.clone();
            candidates.push(Candidate { metric, variables });
        }
    }
    if candidates.is_empty()
        && let Some(sheet) = at.cell.and_then(|(sheet, _)| session.sheet(sheet))
    {
        return anywhere_on(evaluator.values().of(sheet));
    }
    candidates
}

/// The number that a tile shows is watched, and a pin is changed.
fn on_board(session: &Session, board: &Board) -> Vec<Candidate> {
    let variables = board::pinned_variables(session, board);
    let mut metrics = Vec::new();
    for tile in board.tiles() {
        let metric = match &tile.subject {
            Subject::View { panel, .. } => session.panel(*panel).map(|panel| headline_of(panel)),
            Subject::Headline { of } | Subject::Sweep { of, .. } => Metric::first(session, of),
            Subject::Range { .. } | Subject::Columns(_) | Subject::Targets => None,
        };
        if let Some(metric) = metric
            && !metrics.contains(&metric)
        {
            metrics.push(metric);
        }
    }
    let candidate = |metric| Candidate {
        metric,
        variables: variables.clone(),
    };
    metrics.into_iter().map(candidate).collect()
}

/// The first formulas of a sheet, for when the selection is a heading or is empty.
fn anywhere_on(values: SheetValues<'_>) -> Vec<Candidate> {
    let cells = values.sheet.cells.cells();
    let formulas = cells
        .filter(|(at, cell)| cell.formula().is_some() && values.get(*at).number().is_some())
        .take(MOST_CELLS);
    formulas
        .flat_map(|(at, _)| around_cell(values, at, None))
        .collect()
}

/// A selected formula is what is watched, as in Excel. A selected number is what is changed.
fn around_cell(values: SheetValues<'_>, at: Address, panel: Option<&Panel>) -> Vec<Candidate> {
    let sheet = values.sheet;
    let in_row = (0..sheet.cells.row(at.row).len() as u32).map(|column| Address { column, ..at });
    let elsewhere = sheet.cells.cells().map(|(other, _)| other);
    let row_first = in_row.chain(elsewhere.filter(|other| other.row != at.row));
    let is_formula = |at: &Address| sheet.cells.get(*at).formula().is_some();
    let is_number = |at: &Address| sheet.cells.get(*at).number().is_some();

    let is_computed = !is_number(&at) && values.get(at).number().is_some();
    if is_computed {
        let numbers = row_first.filter(is_number).take(MOST_CELLS);
        return vec![Candidate {
            metric: Metric::Cell(sheet.id, at),
            variables: numbers.map(|at| Variable::Cell(sheet.id, at)).collect(),
        }];
    }
    if !is_number(&at) {
        return Vec::new();
    }
    let headline = panel.map(headline_of);
    let formulas = row_first.filter(is_formula).take(MOST_CELLS);
    let metrics = headline
        .into_iter()
        .chain(formulas.map(|at| Metric::Cell(sheet.id, at)));
    let candidate = |metric| Candidate {
        metric,
        variables: vec![Variable::Cell(sheet.id, at)],
    };
    metrics.map(candidate).collect()
}

fn headline_of(panel: &Panel) -> Metric {
    Metric::Figure(panel.id, panel.model.headline().into())
}

/// The headline, and then the other results that have cards.
fn cards_of(panel: &Panel) -> impl Iterator<Item = Metric> {
    let others = panel.model.results()[1..].iter();
    let cards = others.filter(|result| result.role == Role::Card);
    let results = std::iter::once(panel.model.headline()).chain(cards);
    results.map(|result| Metric::Figure(panel.id, result.into()))
}

/// The input last touched, and then all in their order, with some cells in a table's place.
fn variables_of(
    session: &Session,
    evaluator: &mut Evaluator,
    panel: &Panel,
    touched: Option<usize>,
) -> Vec<Variable> {
    let numbers: Vec<usize> = panel.numbers().collect();
    let touched = touched.filter(|index| numbers.contains(index));
    let others = (0..panel.settings.len()).filter(|index| Some(*index) != touched);

    let mut variables = Vec::new();
    for index in touched.into_iter().chain(others) {
        if numbers.contains(&index) {
            variables.push(Variable::Input(panel.id, index));
        } else {
            variables.extend(cells_of_table(session, evaluator, panel, index).unwrap_or_default());
        }
    }
    variables
}

/// The numbers that the model reads from the last rows of a table. In a force, those are the
/// attackers that finish the fight.
fn cells_of_table(
    session: &Session,
    evaluator: &mut Evaluator,
    panel: &Panel,
    index: usize,
) -> Option<Vec<Variable>> {
    let table = session.input_table(panel, index)?;
    let map = evaluator.read(panel).accepted.column_map(index)?;
    let is_read = |column: &u32| {
        let header = map.header((column - table.area.first.column) as usize);
        !map.unused.iter().any(|unused| unused == header)
    };
    let columns: Vec<u32> = table.area.columns().filter(is_read).collect();

    let rows = (table.area.first.row + 1..=table.area.last.row).rev();
    let cells = rows.flat_map(|row| columns.iter().map(move |column| Address::new(row, *column)));
    let numbers = cells.filter(|at| table.sheet.cells.get(*at).number().is_some());
    let variables = numbers.map(|at| Variable::Cell(table.sheet.id, at));
    Some(variables.take(MOST_CELLS).collect())
}
