//! Keeping charts, pictures and the boxes of comments over their cells, as rows and columns come
//! and go.

use crate::files::xlsx::edits::Edits;
use crate::files::xlsx::xml::Element;
use crate::formula::{Address, Relayout, Respacing};

pub(super) fn follow(root: &Element<'_>, relayout: &Relayout, edits: &mut Edits) {
    for element in root.descendants() {
        match element.name() {
            "from" | "to" => {
                follow_number(element.child("row"), &relayout.rows, edits);
                follow_number(element.child("col"), &relayout.columns, edits);
            }
            "shape" => follow_comment_box(element, relayout, edits),
            _ => {}
        }
    }
}

fn number_in(element: &Element<'_>) -> Option<u32> {
    element
        .text
        .trim()
        .parse()
        .ok()
        .filter(|number| *number < 1 << 24)
}

fn follow_number(element: Option<&Element<'_>>, respacing: &Respacing, edits: &mut Edits) {
    if let Some(element) = element
        && let Some(index) = number_in(element)
    {
        edits.set_text(element, &respacing.slot(index).to_string());
    }
}

fn follow_comment_box(shape: &Element<'_>, relayout: &Relayout, edits: &mut Edits) {
    let Some(data) = shape.child("ClientData") else {
        return;
    };
    let index = |name| data.child(name).and_then(number_in);
    let (Some(row), Some(column)) = (index("Row"), index("Column")) else {
        return;
    };
    let old = Address::new(row, column);
    let Some(new) = relayout.address(old) else {
        return edits.remove(shape);
    };
    follow_number(data.child("Row"), &relayout.rows, edits);
    follow_number(data.child("Column"), &relayout.columns, edits);
    if let Some(anchor) = data.child("Anchor").filter(|_| new != old) {
        edits.set_text(anchor, &moved_anchor(&anchor.text, old, new));
    }
}

/// An anchor lists two corners, each as a column, an offset, a row and an offset.
fn moved_anchor(anchor: &str, old: Address, new: Address) -> String {
    let down = i64::from(new.row) - i64::from(old.row);
    let right = i64::from(new.column) - i64::from(old.column);
    let moved = |(text, change): (&str, i64)| match text.trim().parse::<i32>() {
        Ok(number) => (i64::from(number) + change).max(0).to_string(),
        Err(_) => text.to_owned(),
    };
    let changes = [right, 0, down, 0].into_iter().cycle();
    anchor
        .split(',')
        .zip(changes)
        .map(moved)
        .collect::<Vec<_>>()
        .join(", ")
}
