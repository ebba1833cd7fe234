use serde::Deserialize;

use super::error::ReadError;
use super::literal::Entries;
use crate::formula::{Area, column_index};
use crate::grid::{Cell, Content, Format};
use crate::session::{Block, ChartKind, Filter, Sheet, SheetChart};
use crate::text::msg;

#[derive(Deserialize)]
#[serde(rename = "Sheet", deny_unknown_fields)]
pub(super) struct SheetEntry {
    pub name: String,
    #[serde(default = "yes")]
    freeze_row: bool,
    #[serde(default)]
    freeze_column: bool,
    #[serde(default)]
    widths: Entries<u16>,
    #[serde(default)]
    formats: Entries<String>,
    #[serde(default)]
    color_scales: Vec<String>,
    #[serde(default)]
    filters: Entries<Filter>,
    #[serde(default)]
    charts: Vec<ChartEntry>,
    #[serde(default)]
    rows: Vec<Vec<Content>>,
    source: Option<SourceEntry>,
}

#[derive(Deserialize)]
#[serde(rename = "Source", deny_unknown_fields)]
struct SourceEntry {
    path: String,
    #[serde(default)]
    sheet: String,
    #[serde(default)]
    encoding: String,
    separator: Option<char>,
    decimal: Option<crate::text::parse::DecimalMark>,
    header_row: Option<usize>,
    #[serde(default)]
    imported: Vec<Vec<Content>>,
}

fn yes() -> bool {
    true
}

#[derive(Deserialize)]
#[serde(rename = "Chart", deny_unknown_fields)]
struct ChartEntry {
    kind: ChartKind,
    #[serde(default)]
    x: String,
    y: Vec<String>,
    #[serde(default)]
    log_x: bool,
    #[serde(default)]
    log_y: bool,
}

impl SheetEntry {
    pub(super) fn into_sheet(self) -> Result<Sheet, ReadError> {
        let name = self.name.as_str();
        let fault =
            |id: &'static str, text: &str| ReadError::at(msg!(id, text = text), &[name, text]);
        let column =
            |text: &String| column_index(text).ok_or_else(|| fault("session-not-column", text));
        let area =
            |text: &String| Area::parse(text).ok_or_else(|| fault("session-not-range", text));
        let fits = |rows: u64, columns: u64| {
            crate::grid::check_size(rows, columns).map_err(|cause| ReadError::at(cause, &[name]))
        };
        fits(
            self.rows.len() as u64,
            self.rows.iter().map(Vec::len).max().unwrap_or(0) as u64,
        )?;

        let cells = |row: Vec<Content>| {
            row.into_iter()
                .map(|content| Cell {
                    content,
                    format: Format::default(),
                })
                .collect::<Vec<_>>()
        };
        let mut sheet = Sheet::new(name, self.rows.into_iter().map(cells).collect());
        (sheet.freezes_row, sheet.freezes_column) = (self.freeze_row, self.freeze_column);
        if let Some(SourceEntry {
            path,
            sheet: of_file,
            encoding,
            separator,
            decimal,
            header_row,
            imported,
        }) = self.source
        {
            let options = crate::files::ReadOptions {
                encoding,
                separator,
                decimal,
                header_row,
                sheet: of_file,
            };
            sheet.source = Some(crate::session::Source {
                path: path.into(),
                options,
                base: imported.into_iter().map(cells).collect(),
            });
        }
        for (letters, width) in self.widths.0 {
            sheet.set_width(column(&letters)?, width);
        }
        for (range, code) in self.formats.0 {
            let (area, format) = (
                area(&range)?,
                Format::from_code(&code).ok_or_else(|| fault("session-not-format", &code))?,
            );
            fits((area.last.row + 1).into(), (area.last.column + 1).into())?;
            sheet.edit_block(
                &Block {
                    rows: area.rows().collect(),
                    columns: area.columns(),
                },
                |_, cell| cell.format = format,
            );
        }
        sheet.color_scales = self
            .color_scales
            .iter()
            .map(area)
            .collect::<Result<_, _>>()?;
        for (letters, filter) in self.filters.0 {
            sheet.filters.insert(column(&letters)?, filter);
        }
        for ChartEntry {
            kind,
            x,
            y,
            log_x,
            log_y,
        } in self.charts
        {
            let x = if x.is_empty() {
                None
            } else {
                Some(column(&x)?)
            };
            sheet.charts.push(SheetChart {
                kind,
                x,
                ys: y.iter().map(column).collect::<Result<_, _>>()?,
                log_x,
                log_y,
            });
        }
        Ok(sheet)
    }
}
