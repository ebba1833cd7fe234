//! AutoSum: a total of the numbers beside the selection, or in it.

use super::editor;
use super::page::{Page, Step};
use crate::formula::{Address, Area};
use crate::ui::state::Cx;

/// In a single cell it begins a formula, which Enter accepts. Several get their totals at once.
pub(super) fn run(cx: &mut Cx<'_>, page: &Page<'_>) {
    let selected = page.block(cx.view.place.selection.area()).area();
    if selected.is_single() {
        let at = selected.first;
        let numbers =
            numbers_before(page, at, Step::UP).or_else(|| numbers_before(page, at, Step::LEFT));
        let text = numbers.map_or("=SUM(".to_owned(), sum_of);
        return editor::open_with(cx, page, at, text);
    }

    let totals = totals_for(page, selected);
    cx.edit(|session| {
        for (at, numbers) in totals {
            session.type_into(page.sheet.id, at, &sum_of(numbers));
        }
    });
}

fn sum_of(numbers: Area) -> String {
    format!("=SUM({numbers})")
}

/// The nearest run of numbers that way, with any blanks before it. An earlier total ends it.
fn numbers_before(page: &Page<'_>, at: Address, step: Step) -> Option<Area> {
    let next = |at: &Address| Some(page.stepped(*at, step)).filter(|next| next != at);
    let nearest = next(&at)?;
    let is_summed = |at: &Address| {
        let formula = page.sheet.cells.get(*at).formula();
        let is_total = formula.is_some_and(|text| text.to_uppercase().starts_with("=SUM("));
        page.values.get(*at).number().is_some() && !is_total
    };
    let cells = std::iter::successors(Some(nearest), next).skip_while(|at| !page.is_filled(*at));
    Some(Area::between(nearest, cells.take_while(is_summed).last()?))
}

/// Each cell that gets a total, with what it sums. A single row is summed across, and any other
/// selection down its columns. Empty cells that are selected get the sum of those before them.
fn totals_for(page: &Page<'_>, selected: Area) -> Vec<(Address, Area)> {
    if !selected.cells().any(|at| page.is_filled(at)) {
        let step = if selected.height() == 1 {
            Step::UP
        } else {
            Step::LEFT
        };
        return selected
            .cells()
            .filter_map(|at| Some((at, numbers_before(page, at, step)?)))
            .collect();
    }

    let column = |column| {
        Area::between(
            Address::new(selected.first.row, column),
            Address::new(selected.last.row, column),
        )
    };
    let (lines, step, back): (Vec<Area>, _, _) = if selected.height() == 1 {
        (vec![selected], Step::RIGHT, Step::LEFT)
    } else {
        (
            selected.columns().map(column).collect(),
            Step::DOWN,
            Step::UP,
        )
    };
    let ends_in_blanks = lines.iter().all(|line| !page.is_filled(line.last));

    let mut totals = Vec::new();
    for mut line in lines {
        let at = if ends_in_blanks {
            line.last
        } else {
            page.stepped(line.last, step)
        };
        line.last = page.stepped(at, back);
        // A total never takes the place of anything.
        if !page.is_filled(at)
            && line
                .cells()
                .any(|at| page.values.get(at).number().is_some())
        {
            totals.push((at, line));
        }
    }
    totals
}
