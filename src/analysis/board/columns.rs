//! The tile that charts a sheet's columns, with the bands of their targets.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::version::{CalculatedSheet, Compared};
use super::{Earlier, TileOutcome, Version};
use crate::analysis::compare::CellMatch;
use crate::chart::{Body, Chart};
use crate::evaluate::SheetValues;
use crate::formula::{Address, Area};
use crate::session::{ColumnsChart, Id, Session, SheetChart, Target};
use crate::text::{Message, msg};

#[derive(PartialEq)]
pub(super) struct ColumnsWork {
    sheet: CalculatedSheet,
    placed: PlacedColumns,
    /// The targets on this sheet, each with its cells.
    targets: Vec<(Target, Area)>,
    compared: Option<Compared<EarlierSheet>>,
}

/// The sheet in the earlier session, and where each cell lay there.
#[derive(PartialEq)]
struct EarlierSheet {
    sheet: CalculatedSheet,
    matched: Arc<CellMatch>,
}

/// Where a chart's columns lie.
#[derive(PartialEq)]
pub(super) struct PlacedColumns {
    pub sheet: Id,
    pub chart: SheetChart,
    pub rows: RangeInclusive<u32>,
}

impl PlacedColumns {
    /// The first series decides the sheet and the rows.
    pub(super) fn find(session: &Session, columns: &ColumnsChart) -> Result<Self, Message> {
        let first = columns.ys.first().map_or("", |formula| formula);
        let gone = |formula: &str| msg!("tile-cells-gone", formula = formula);
        let (sheet, first_area) = session.locate(first).ok_or_else(|| gone(first))?;
        let area_of = |formula: &str| match session.locate(formula) {
            Some((other, area)) if other.id == sheet.id && area.rows() == first_area.rows() => {
                Ok(area)
            }
            Some(_) => Err(msg!("tile-columns-apart", one = first, other = formula)),
            None => Err(gone(formula)),
        };

        let mut ys = Vec::new();
        for formula in &columns.ys {
            let area = area_of(formula)?;
            ys.extend(area.columns().take(SheetChart::MOST_SERIES));
        }
        let x = columns.x.as_deref().map(area_of).transpose()?;
        let chart = SheetChart {
            kind: columns.kind,
            x: x.map(|area| area.first.column),
            ys,
            log_x: columns.log_x,
            log_y: columns.log_y,
        };
        Ok(Self {
            sheet: sheet.id,
            chart,
            rows: first_area.rows(),
        })
    }

    fn rows_with_numbers(&self, values: SheetValues<'_>) -> Vec<u32> {
        let rows = self.rows.clone().take_while(|row| *row < values.height());
        values.rows_to_chart(&self.chart, rows)
    }
}

impl ColumnsWork {
    pub(super) fn prepare(
        columns: &ColumnsChart,
        now: &Version<'_>,
        earlier: Option<&mut Earlier<'_>>,
    ) -> Result<Self, Message> {
        let session = now.session;
        let placed = PlacedColumns::find(session, columns)?;
        let sheet = session.sheet(placed.sheet).ok_or_else(Message::default)?;

        let mut targets = Vec::new();
        for target in &session.targets {
            if let Some((on, area)) = session.locate(&target.of)
                && on.id == sheet.id
            {
                targets.push((target.clone(), area));
            }
        }
        Ok(Self {
            sheet: now.calculated(sheet),
            placed,
            targets,
            compared: earlier.and_then(|earlier| {
                let old = EarlierSheet {
                    sheet: earlier.sheet(sheet)?,
                    matched: earlier.cells_of(sheet)?,
                };
                Some(earlier.named(old))
            }),
        })
    }

    pub(super) fn run(&self) -> TileOutcome {
        let values = self.sheet.values();
        let rows = self.placed.rows_with_numbers(values);
        let mut chart = values.chart_of_rows(&self.placed.chart, &rows);
        if let Some(compared) = &self.compared
            && let Some(old) = self.earlier_chart(&rows)
        {
            compared.overlay(&mut chart, &old);
        }

        let mut warnings = Vec::new();
        for (target, area) in &self.targets {
            let drawn_cells = |column| rows.iter().map(move |row| Address::new(*row, column));
            let ys = || self.placed.chart.ys.iter().copied();
            let covers_a_series = ys().any(|y| drawn_cells(y).all(|at| area.contains(at)));
            if covers_a_series && let Body::Xy(xy) = &mut chart.body {
                xy.bands.push(target.band());
            } else if ys().flat_map(drawn_cells).any(|at| area.contains(at)) {
                warnings.push(msg!("tile-target-in-part", name = &target.name));
            }
        }

        let ys = &self.placed.chart.ys;
        let mut estimated = values
            .margins
            .into_iter()
            .flat_map(|margins| margins.keys());
        if estimated.any(|at| ys.contains(&at.column) && self.placed.rows.contains(&at.row)) {
            warnings.extend(values.estimates_warning());
        }
        TileOutcome {
            caption: msg!("tile-from-sheet", sheet = &values.sheet.name),
            warnings,
            ..chart.into()
        }
    }

    /// Of the same rows and columns, wherever they lay.
    fn earlier_chart(&self, rows: &[u32]) -> Option<Chart> {
        let EarlierSheet { sheet, matched } = &self.compared.as_ref()?.earlier;
        let chart = &self.placed.chart;
        let old_column = |column: &u32| matched.old_column(*column);
        let old_chart = SheetChart {
            x: chart.x.as_ref().and_then(old_column),
            ys: chart.ys.iter().map(old_column).collect::<Option<_>>()?,
            ..chart.clone()
        };
        let values = sheet.values();
        let old_rows = rows.iter().filter_map(|row| matched.old_row(*row));
        let old_rows = values.rows_to_chart(&old_chart, old_rows);
        let has_its_xs = old_chart.x.is_some() == chart.x.is_some();
        has_its_xs.then(|| values.chart_of_rows(&old_chart, &old_rows))
    }
}
