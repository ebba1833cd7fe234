//! egui's menus, with their items boxed. It would otherwise compile all of a menu's workings again
//! for each of our fifty menus.

use egui::{InnerResponse, Popup, Response, Ui};

type Items<'a> = Box<dyn FnOnce(&mut Ui) + 'a>;

/// A menu of the menu bar, or one within another.
pub(in crate::ui) fn menu(
    ui: &mut Ui,
    title: impl AsRef<str>,
    items: impl FnOnce(&mut Ui),
) -> InnerResponse<Option<()>> {
    ui.menu_button(title.as_ref(), Box::new(items) as Items<'_>)
}

/// The menu that a click on this button opens.
pub(in crate::ui) fn menu_under(button: &Response, items: impl FnOnce(&mut Ui)) {
    Popup::menu(button).show(Box::new(items) as Items<'_>);
}

pub(in crate::ui) fn context_menu(widget: &Response, items: impl FnOnce(&mut Ui)) {
    widget.context_menu(Box::new(items) as Items<'_>);
}
