//! What the sheet in view needs beyond its values. All of it may take a pass over a million cells.

use std::sync::Arc;

use crate::analysis::compare;
use crate::chart::Chart;
use crate::evaluate::{Evaluator, SheetValues};
use crate::formula::{Address, Area};
use crate::grid::{Grid, Scalar};
use crate::session::{Id, Session, Sheet};
use crate::text::{Message, msg};

#[derive(Clone, PartialEq)]
pub(crate) struct SheetFocus {
    pub sheet: Id,
    /// The selection, if it has several cells to total.
    pub totalled: Option<Area>,
    pub typed_row: Option<u32>,
    /// Cells whose errors need explaining.
    pub errors: Vec<Address>,
}

#[derive(Clone)]
pub(crate) struct SheetOutcome {
    /// The sheet and values that this was made from.
    pub sheet: Arc<Sheet>,
    computed: Grid<Scalar>,
    pub charts: Arc<[Chart]>,
    /// Each colour scale, with its least and greatest number.
    pub scales: Vec<(Area, (f64, f64))>,
    /// The rows of data that the filters let through, if there are filters.
    pub shown_rows: Option<Arc<[u32]>>,
    /// The cells that differ from the baseline, in order.
    pub changed: Vec<Address>,
    pub totals: Option<Message>,
    pub explanations: Vec<(Address, Message)>,
}

/// A filter covers the table under the header, down to its first empty row.
fn shown_rows(values: SheetValues<'_>, typed_row: Option<u32>) -> Option<Arc<[u32]>> {
    if values.sheet.filters.is_empty() {
        return None;
    }
    let table = 1..=values.sheet.end_of_rows(Area::between(
        Address::default(),
        Address::new(0, values.width()),
    ));
    let tests: Vec<_> = values
        .sheet
        .filters
        .iter()
        .map(|(column, filter)| (*column, filter.test()))
        .collect();
    let passes = |row: &u32| {
        !table.contains(row)
            || Some(*row) == typed_row
            || tests
                .iter()
                .all(|(column, test)| test(values.get(Address::new(*row, *column))))
    };
    Some((0..values.height().max(1)).filter(passes).collect())
}

fn totals(values: SheetValues<'_>, area: Area, shown_rows: Option<&[u32]>) -> Option<Message> {
    let is_shown = |at: &Address| shown_rows.is_none_or(|rows| rows.binary_search(&at.row).is_ok());
    let numbers = || {
        values
            .used(area)
            .cells()
            .filter(is_shown)
            .filter_map(|at| Some((at, values.get(at).number()?)))
    };
    let format = values.sheet.cells.get(numbers().next()?.0).format;
    let (count, sum) = numbers().fold((0u64, 0.0), |(count, sum), (_, number)| {
        (count + 1, sum + number)
    });
    let [sum, average] =
        [sum, sum / count as f64].map(|number| format.show(&Scalar::Number(number)));
    Some(msg!(
        "selection-totals",
        average = average,
        count = count,
        sum = sum
    ))
}

impl SheetOutcome {
    pub(super) fn new(
        evaluator: &mut Evaluator,
        session: &Session,
        focus: &SheetFocus,
        earlier: Option<&Self>,
        baseline: Option<(&Session, &crate::evaluate::Values)>,
    ) -> Option<Self> {
        let sheet = session.sheet(focus.sheet)?;
        let explanations = focus
            .errors
            .iter()
            .filter_map(|at| Some((*at, evaluator.explain(sheet.id, *at)?)))
            .collect();
        let values = evaluator.values().of(sheet);
        let unchanged = earlier
            .filter(|earlier| earlier.sheet == *sheet && earlier.computed == *values.computed)
            .cloned();
        let outcome = unchanged.unwrap_or_else(|| Self {
            sheet: sheet.clone(),
            computed: values.computed.clone(),
            charts: sheet
                .charts
                .iter()
                .map(|chart| values.chart(chart))
                .collect(),
            scales: sheet
                .color_scales
                .iter()
                .filter_map(|area| Some((*area, values.range(*area)?)))
                .collect(),
            shown_rows: shown_rows(values, focus.typed_row),
            changed: Vec::new(),
            totals: None,
            explanations: Vec::new(),
        });
        let totals = focus
            .totalled
            .and_then(|area| totals(values, area, outcome.shown_rows.as_deref()));
        let old =
            baseline.and_then(|(old, values)| Some(values.of(compare::old_sheet(old, sheet)?)));
        let changed = old
            .into_iter()
            .flat_map(|old| compare::changed_cells(old, values))
            .map(|(at, _)| at)
            .collect();
        Some(Self {
            changed,
            totals,
            explanations,
            ..outcome
        })
    }

    pub(crate) fn explanation(&self, at: Address) -> Option<&Message> {
        self.explanations
            .iter()
            .find(|(known, _)| *known == at)
            .map(|(_, why)| why)
    }
}
