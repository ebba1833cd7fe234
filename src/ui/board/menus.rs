//! The menus that add boards, tiles and pins.

use egui::Ui;

use crate::analysis::board::{pin_title, pinned_variables};
use crate::analysis::{Variable, panel_formula};
use crate::model::Role;
use crate::session::{Board, Panel, Subject};
use crate::text::{Message, msg};
use crate::ui::kit::popups;
use crate::ui::state::{BoardCommand, Command, Cx, menu};

/// What can be done to the board in view.
pub(in crate::ui) fn board_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    use BoardCommand::{Add, Delete, Duplicate, Rename};

    menu::item(ui, cx, Command::Board(Add));
    let has_board = cx.board_in_view().is_some();
    for command in [Rename, Duplicate, Delete] {
        menu::item_if(ui, cx, has_board, Command::Board(command));
    }
}

/// All that a tile can show.
pub(super) fn tile_items(ui: &mut Ui, cx: &mut Cx<'_>, board: &Board) {
    menu::scrolling(ui, |ui| {
        for panel in &cx.session.panels {
            popups::menu(ui, &panel.name, |ui| panel_tiles(ui, cx, board, panel));
        }
        tile_item(ui, cx, &msg!("sidebar-targets"), Subject::Targets);
        ui.separator();
        selection_items(
            ui,
            cx,
            [BoardCommand::ChartSelection, BoardCommand::ShowSelection],
        );
        if let Some(sheet) = cx.sheet_in_view() {
            let cell = sheet.formula_for(cx.view.place.selection.active);
            popups::menu(ui, cx.text("board-sweep-cell"), |ui| {
                sweep_items(ui, cx, &cell, pinned_variables(cx.session, board));
            });
        }
    });
}

fn panel_tiles(ui: &mut Ui, cx: &mut Cx<'_>, board: &Board, panel: &Panel) {
    let model = &panel.model;
    popups::menu(ui, cx.text("tile-headline"), |ui| {
        let cards = model
            .results()
            .iter()
            .filter(|result| result.role == Role::Card);
        for result in cards {
            let of = panel_formula(panel, &result.name).into();
            tile_item(ui, cx, &result.title, Subject::Headline { of });
        }
    });
    // A view that only explains the model has nothing to draw.
    for view in model.tabs().filter(|view| view.is_in_reports) {
        let subject = Subject::View {
            panel: panel.id,
            view: view.name.clone(),
            part: 0,
        };
        tile_item(ui, cx, &view.title, subject);
    }
    popups::menu(ui, cx.text("tile-sweep-over"), |ui| {
        let mut variables = pinned_variables(cx.session, board);
        for input in panel
            .numbers()
            .map(|index| Variable::Input(panel.id, index))
        {
            if !variables.contains(&input) {
                variables.push(input);
            }
        }
        sweep_items(
            ui,
            cx,
            &panel_formula(panel, &model.headline().name),
            variables,
        );
    });
}

/// What the formula `of` gives, over each of the variables.
pub(super) fn sweep_items(ui: &mut Ui, cx: &mut Cx<'_>, of: &str, variables: Vec<Variable>) {
    let session = cx.session;
    if variables.is_empty() {
        ui.weak(cx.text("board-needs-pins"));
    }
    menu::scrolling(ui, |ui| {
        for variable in variables {
            let subject = Subject::Sweep {
                of: of.into(),
                over: Vec::from_iter(variable.formula(session).map(Into::into)),
            };
            tile_item(ui, cx, &pin_title(session, variable), subject);
        }
    });
}

fn tile_item(ui: &mut Ui, cx: &mut Cx<'_>, title: &Message, subject: Subject) {
    if ui.button(cx.say(title)).clicked() {
        menu::choose(
            ui,
            cx,
            Command::Board(BoardCommand::AddTiles(vec![subject])),
        );
    }
}

/// All that can be pinned: each panel's numbers, the named cells, and the selected ones.
pub(super) fn pin_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    let session = cx.session;
    menu::scrolling(ui, |ui| {
        for panel in &session.panels {
            popups::menu(ui, &panel.name, |ui| {
                menu::scrolling(ui, |ui| input_items(ui, cx, panel));
            });
        }
        if !session.names.is_empty() {
            popups::menu(ui, cx.text("pin-named-cells"), |ui| {
                menu::scrolling(ui, |ui| named_cell_items(ui, cx));
            });
        }
        ui.separator();
        selection_items(ui, cx, [BoardCommand::PinSelection]);
    });
}

fn input_items(ui: &mut Ui, cx: &mut Cx<'_>, panel: &Panel) {
    for index in panel.numbers() {
        let input = &panel.model.inputs()[index];
        let title = cx.say(&panel.model.input_title(input));
        pin_item(ui, cx, &title, panel_formula(panel, &input.name));
    }
}

fn named_cell_items(ui: &mut Ui, cx: &mut Cx<'_>) {
    const MOST_LISTED: usize = 200;

    let session = cx.session;
    let is_number = |formula: &str| match session.locate(formula) {
        Some((sheet, area)) => area.is_single() && sheet.cells.get(area.first).number().is_some(),
        None => false,
    };
    let names = session.names.iter().filter(|name| is_number(&name.formula));
    for defined in names.take(MOST_LISTED) {
        pin_item(ui, cx, &defined.name, format!("={}", defined.name));
    }
}

fn pin_item(ui: &mut Ui, cx: &mut Cx<'_>, title: &str, formula: String) {
    if ui.button(title).clicked() {
        menu::choose(ui, cx, Command::Board(BoardCommand::Pin(formula)));
    }
}

fn selection_items<const N: usize>(ui: &mut Ui, cx: &mut Cx<'_>, commands: [BoardCommand; N]) {
    let selected = cx.selected_cells();
    if let Some(cells) = &selected {
        ui.weak(cx.say(&msg!("choose-selected", cells = cells.to_string())));
    }
    for command in commands {
        menu::item_if(ui, cx, selected.is_some(), Command::Board(command));
    }
}
