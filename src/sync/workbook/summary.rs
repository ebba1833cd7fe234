//! What came in from a workbook, what is only kept, and where we differ from it.

use super::open::OpenedWorkbook;
use super::{CellTitles, cell_name};
use crate::grid::{Cell, Scalar};
use crate::sync::listing::{listed, shown};
use crate::text::{Message, msg};

const MOST_DIFFERENCES_LISTED: usize = 10;

pub(crate) struct Summary {
    pub news: Vec<Message>,
    pub warnings: Vec<Message>,
}

impl Summary {
    pub(super) fn of(opened: &OpenedWorkbook) -> Self {
        let mut summary = Self {
            news: vec![counts(opened)],
            warnings: Vec::new(),
        };
        if !opened.features.is_empty() {
            let features = opened.features.iter().map(|feature| feature.title());
            summary
                .news
                .push(msg!("workbook-kept", list = Message::full_list(features)));
        }
        if !opened.names_left_out.is_empty() {
            let names = Message::list(opened.names_left_out.iter().map(Message::from));
            summary
                .warnings
                .push(msg!("workbook-names-left-out", list = names));
        }
        summary.add_formulas_not_compared(opened);
        summary.add_differences(opened);

        let has_formulas = opened
            .stored
            .iter()
            .any(|stored| !stored.results.is_empty());
        if has_formulas && summary.warnings.is_empty() {
            summary.news.push(msg!("workbook-all-agree"));
        }
        summary
    }

    fn add_formulas_not_compared(&mut self, opened: &OpenedWorkbook) {
        let mut uncomputed = Vec::new();
        let mut failing = Vec::new();
        let mut unstored: usize = 0;
        for (sheet, stored) in opened.session.sheets.iter().zip(&opened.stored) {
            let values = opened.evaluator.values().of(sheet);
            for (at, result) in &stored.results {
                if sheet.cells.get(*at).stored_value().is_some() {
                    uncomputed.push(cell_name(sheet, *at));
                } else if *result == Scalar::Empty {
                    unstored += 1;
                    if matches!(values.get(*at), Scalar::Error(_)) {
                        failing.push(cell_name(sheet, *at));
                    }
                }
            }
        }

        if !uncomputed.is_empty() {
            let count = uncomputed.len();
            let list = Message::list(uncomputed);
            self.warnings
                .push(msg!("workbook-uncomputed", count = count, list = list));
        }
        if unstored > 0 {
            self.warnings
                .push(msg!("workbook-unstored", count = unstored));
        }
        self.warnings
            .extend(listed(msg!("workbook-failing"), failing));
    }

    fn add_differences(&mut self, opened: &OpenedWorkbook) {
        let count = opened.differences().count();
        if count == 0 {
            return;
        }
        self.warnings
            .push(msg!("workbook-differences", count = count));
        for difference in opened.differences().take(MOST_DIFFERENCES_LISTED) {
            self.warnings.push(msg!(
                "clash-cell-whole",
                cell = CellTitles::new(&opened.session.sheets[difference.sheet]).of(difference.at),
                mine = shown(difference.ours),
                theirs = shown(difference.stored)
            ));
        }
        if count > MOST_DIFFERENCES_LISTED {
            self.warnings
                .push(msg!("and-more", count = count - MOST_DIFFERENCES_LISTED));
        }
    }
}

fn counts(opened: &OpenedWorkbook) -> Message {
    let sheets = &opened.session.sheets;
    let cells_where = |counts: fn(&Cell) -> bool| {
        let cells = sheets.iter().flat_map(|sheet| sheet.cells.cells());
        cells.filter(|(_, cell)| counts(cell)).count()
    };
    let filled = cells_where(|cell| !cell.is_empty());
    let formulas = cells_where(|cell| cell.formula().is_some());
    let comments = cells_where(|cell| cell.comment.is_some());
    let own_names: usize = sheets.iter().map(|sheet| sheet.names.len()).sum();
    let tables: usize = sheets.iter().map(|sheet| sheet.named_tables.len()).sum();
    let counts = [
        ("count-sheets", sheets.len()),
        ("count-cells", filled),
        ("count-formulas", formulas),
        ("count-names", opened.session.names.len() + own_names),
        ("count-tables", tables),
        ("count-comments", comments),
    ];
    let present = counts.into_iter().filter(|(_, count)| *count > 0);
    let list = Message::full_list(present.map(|(id, count)| msg!(id, count = count)));
    msg!("workbook-counts", list = list)
}
