//! What the sheet's menus and shortcuts do.

#![deny(clippy::wildcard_enum_match_arm)]

use super::page::Page;
use super::prompt::{Prompt, Subject};
use super::retune::Selected;
use super::text_box::TextBox;
use super::{auto_sum, clipboard, fill, find, formats, lines, sort};
use crate::formula::Address;
use crate::grid::{Content, Grid, Scalar, Style};
use crate::session::{Block, ChartKind, Id, Sheet, SheetChart};
use crate::text::{Message, msg};
use crate::ui::state::{Cx, SheetCommand};

/// Gives what the command must first ask, if anything.
pub(super) fn run(egui: &egui::Context, cx: &mut Cx<'_>, command: SheetCommand) -> Option<Prompt> {
    // What was typed in this very frame is in the document, but not in the frame's snapshot.
    let session = cx.document.session().clone();
    if let Some(page) = Page::in_view(&session, cx.outcomes, cx.view) {
        return run_on(egui, cx, &page, command);
    }
    if command == SheetCommand::AddSheet {
        add_empty_sheet(cx);
    }
    None
}

fn run_on(
    egui: &egui::Context,
    cx: &mut Cx<'_>,
    page: &Page<'_>,
    command: SheetCommand,
) -> Option<Prompt> {
    let id = page.sheet.id;
    let active = cx.view.place.selection.active;
    match command {
        SheetCommand::Cut | SheetCommand::Copy => {
            let is_cut = command == SheetCommand::Cut;
            clipboard::copy(egui, cx, page, is_cut);
        }
        SheetCommand::Paste => clipboard::ask_for_text(egui, cx, page, None),
        SheetCommand::PasteSpecial(pasting) => {
            clipboard::ask_for_text(egui, cx, page, Some(pasting))
        }
        SheetCommand::Clear => clear(cx, page),
        SheetCommand::KeepValues => keep_values(cx, page),
        SheetCommand::Fill(direction) => fill::selection(cx, page, direction),
        SheetCommand::AutoSum => auto_sum::run(cx, page),
        SheetCommand::Retune => match Selected::new(page, &used_blocks(cx, page)) {
            Ok(selected) => return Some(Prompt::new(cx, page, Subject::Retune(selected))),
            Err(why) => cx.complain(why),
        },
        SheetCommand::AddSlider => add_sliders(cx),
        SheetCommand::EditComment => return Some(Prompt::new(cx, page, Subject::Comment)),
        SheetCommand::DeleteComment => {
            let blocks = used_blocks(cx, page);
            formats::edit_blocks(cx, page, &blocks, |cell| cell.comment = None);
        }

        SheetCommand::Insert(direction) => lines::insert(cx, page, direction),
        SheetCommand::Delete(direction) => lines::delete(cx, page, direction),
        SheetCommand::Hide(direction) => lines::hide(cx, page, direction),
        SheetCommand::Unhide(direction) => lines::unhide(cx, page, direction),
        SheetCommand::Freeze(direction) => lines::toggle_frozen(cx, page, direction),
        SheetCommand::FreezeHere => lines::freeze_before(cx, page, cx.view.place.selection.active),
        SheetCommand::Unfreeze => lines::freeze_before(cx, page, Address::default()),
        SheetCommand::FitColumns => lines::fit_selected_columns(egui, cx, page),

        SheetCommand::Sort(order) => sort::by(cx, page, active, order),
        SheetCommand::Filter => {
            cx.view.sheet.filter_open = Some(active.column);
            cx.view.sheet.reveal = Some(Address::new(0, active.column));
        }
        SheetCommand::ClearFilters => cx.edit_sheet(id, |sheet| sheet.filters.clear()),
        SheetCommand::Find | SheetCommand::Replace => {
            find::open(egui, cx, command == SheetCommand::Replace)
        }

        SheetCommand::Bold => formats::toggle(cx, page, |style| &mut style.font.is_bold),
        SheetCommand::Italic => formats::toggle(cx, page, |style| &mut style.font.is_italic),
        SheetCommand::Align(horizontal) => formats::align(cx, page, horizontal),
        SheetCommand::SetTextColour(colour) => {
            formats::restyle(cx, page, |style| style.font.colour = colour)
        }
        SheetCommand::SetFill(colour) => formats::restyle(cx, page, |style| style.fill = colour),
        SheetCommand::SetFormat(preset) => formats::set_format(cx, page, &preset.format()),
        SheetCommand::TypeFormat => return Some(Prompt::new(cx, page, Subject::Format)),
        SheetCommand::ClearFormats => formats::restyle(cx, page, |style| *style = Style::default()),
        SheetCommand::MoreDecimals => formats::add_decimals(cx, page, 1),
        SheetCommand::FewerDecimals => formats::add_decimals(cx, page, -1),
        SheetCommand::ColorScale => formats::toggle_color_scale(cx, page),
        SheetCommand::AddChart(kind) => add_chart(cx, page, kind),

        SheetCommand::AddSheet => add_empty_sheet(cx),
        SheetCommand::RenameSheet => cx.view.sheet.renaming = Some(id),
        SheetCommand::DuplicateSheet => {
            let mut copy = Sheet::clone(page.sheet);
            copy.source = None;
            add_sheet(cx, copy);
        }
        SheetCommand::DeleteSheet => cx.edit(|session| session.remove_sheet(id)),
        SheetCommand::HideSheet => hide_sheet(cx, id),
        SheetCommand::UnhideSheets => cx.edit(|session| {
            for sheet in session
                .sheets
                .clone()
                .iter()
                .filter(|sheet| sheet.is_hidden)
            {
                session.edit_sheet(sheet.id, |sheet| sheet.is_hidden = false);
            }
        }),
        SheetCommand::NextSheet => show_neighbour(cx, id, 1),
        SheetCommand::PreviousSheet => show_neighbour(cx, id, -1),
        SheetCommand::SwitchFocus => switch_focus(egui, cx),
    }
    None
}

/// What is selected, less the empty rows and columns past all data.
fn used_blocks(cx: &Cx<'_>, page: &Page<'_>) -> Vec<Block> {
    let areas = cx.view.selected_areas().into_iter();
    areas
        .map(|area| page.block(page.values.used(area)))
        .collect()
}

/// Empties the selected cells, and leaves their formats.
fn clear(cx: &mut Cx<'_>, page: &Page<'_>) {
    let blocks = used_blocks(cx, page);
    formats::edit_blocks(cx, page, &blocks, |cell| cell.content = Content::default());
}

/// Replaces the selected formulas by what they show, unless that is an error.
fn keep_values(cx: &mut Cx<'_>, page: &Page<'_>) {
    let blocks = used_blocks(cx, page);
    if let Err(why) = page.check_calculated(blocks.iter().flat_map(Block::cells)) {
        return cx.complain(why);
    }
    cx.edit_sheet(page.sheet.id, |sheet| {
        for block in &blocks {
            sheet.edit_block(block, |at, cell| {
                let value = page.values.get(at);
                if !matches!(value, Scalar::Error(_)) {
                    cell.content = Content::Constant(value.clone());
                }
            });
        }
    });
}

/// A formula for each selected cell that holds a plain number, to put a slider on.
pub(in crate::ui) fn selected_numbers(cx: &Cx<'_>) -> Result<Vec<String>, Message> {
    const MOST_AT_ONCE: usize = 12;

    let refusal = || msg!("slider-needs-numbers", most = MOST_AT_ONCE);
    let page = Page::in_view(cx.session, cx.outcomes, cx.view).ok_or_else(refusal)?;
    let sheet = page.sheet;
    let blocks = used_blocks(cx, &page);
    let cells = blocks.iter().flat_map(Block::cells);
    let numbers = cells.filter(|at| sheet.cells.get(*at).number().is_some());
    let formula = |at: Address| sheet.formula_for(at);
    let formulas: Vec<String> = numbers.take(MOST_AT_ONCE + 1).map(formula).collect();
    if formulas.is_empty() || formulas.len() > MOST_AT_ONCE {
        return Err(refusal());
    }
    Ok(formulas)
}

fn add_sliders(cx: &mut Cx<'_>) {
    let formulas = match selected_numbers(cx) {
        Ok(formulas) => formulas,
        Err(why) => return cx.complain(why),
    };
    cx.edit(|session| {
        for formula in formulas {
            if !session.sliders.iter().any(|known| **known == formula) {
                session.sliders.push(formula.into());
            }
        }
    });
}

/// Charts the selected columns against the first of them, or a single one against the names.
fn add_chart(cx: &mut Cx<'_>, page: &Page<'_>, kind: ChartKind) {
    let columns = used_blocks(cx, page)
        .into_iter()
        .flat_map(|block| block.columns);
    let chart = SheetChart::of_columns(kind, columns, page.sheet.name_column());
    cx.edit_sheet(page.sheet.id, |sheet| sheet.charts.push(chart));
}

fn add_empty_sheet(cx: &mut Cx<'_>) {
    let number = cx.document.session().sheets.len() + 1;
    let name = cx.say(&msg!("sheet-default-name", number = number.to_string()));
    add_sheet(cx, Sheet::new(&name, Grid::default()));
}

fn add_sheet(cx: &mut Cx<'_>, sheet: Sheet) {
    if let Some(id) = cx.try_edit(|session| Ok(session.add_sheet(sheet))) {
        cx.view.show_sheet(id, None);
        cx.view.sheet.has_keyboard = true;
    }
}

/// The last sheet that shows stays.
fn hide_sheet(cx: &mut Cx<'_>, id: Id) {
    if let Some(other) = neighbour(cx, id, 1).or_else(|| neighbour(cx, id, -1)) {
        cx.edit_sheet(id, |sheet| sheet.is_hidden = true);
        cx.view.show_sheet(other, None);
    }
}

fn show_neighbour(cx: &mut Cx<'_>, id: Id, step: isize) {
    if let Some(other) = neighbour(cx, id, step) {
        cx.view.show_sheet(other, None);
    }
}

/// The next sheet that has a tab, to the right with a `step` of 1 and to the left with -1.
fn neighbour(cx: &Cx<'_>, id: Id, step: isize) -> Option<Id> {
    let mut position = cx.session.sheet_position(id)?;
    loop {
        position = position.checked_add_signed(step)?;
        let sheet = cx.session.sheets.get(position)?;
        if !sheet.is_hidden {
            return Some(sheet.id);
        }
    }
}

/// Hands the keyboard from the grid to the panel, or back.
fn switch_focus(egui: &egui::Context, cx: &mut Cx<'_>) {
    let had_keyboard = cx.view.sheet.has_keyboard;
    cx.view.sheet.has_keyboard = !had_keyboard;
    cx.view.focuses_next_box = had_keyboard;
    egui.memory_mut(|memory| memory.surrender_focus(TextBox::InCell.id()));
}
