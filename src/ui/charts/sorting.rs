//! The order in which a computed table is shown. A click on a heading changes it.

use egui::{Id, Ui};

use crate::chart::Table;
use crate::ui::state::Cx;

/// A table is sorted while the frame waits, so a longer one keeps its own order.
const MOST_SORTED_ROWS: usize = 200_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Order {
    pub column: usize,
    pub is_descending: bool,
}

/// The last table that was sorted, kept so that it is not sorted again in every frame.
#[derive(Clone)]
struct Sorted {
    original: Table,
    order: Order,
    sorted: Table,
}

/// It goes by the table's headings, so that the order outlasts a change of the numbers.
#[derive(Clone, Copy)]
pub(super) struct Sorting(Option<Id>);

impl Sorting {
    /// `owner` tells apart the panels or tiles that have tables with the same headings.
    pub(super) fn of(cx: &Cx<'_>, table: &Table, owner: Id) -> Self {
        /// Enough to tell one table from another.
        const HEADINGS_COMPARED: usize = 8;

        let first_columns = table.columns.iter().take(HEADINGS_COMPARED);
        let headings: Vec<String> = first_columns.map(|column| cx.say(&column.title)).collect();
        let id = Id::unique(("sorting", owner, headings, table.columns.len()));
        Self((2..=MOST_SORTED_ROWS).contains(&table.rows).then_some(id))
    }

    pub(super) fn is_offered(self) -> bool {
        self.0.is_some()
    }

    pub(super) fn order(self, ui: &Ui) -> Option<Order> {
        ui.data(|data| data.get_temp(self.0?))
    }

    /// Ascending, then descending, and then the table's own order again.
    pub(super) fn click(self, ui: &Ui, column: usize) {
        let Some(id) = self.0 else {
            return;
        };
        let order = self.order(ui).filter(|order| order.column == column);
        ui.data_mut(|data| match order {
            Some(order) if order.is_descending => data.remove::<Order>(id),
            _ => {
                let next = Order {
                    column,
                    is_descending: order.is_some(),
                };
                data.insert_temp(id, next);
            }
        });
        ui.ctx().request_repaint();
    }

    pub(super) fn applied_to(self, ui: &Ui, cx: &Cx<'_>, table: &Table) -> Table {
        let (Some(id), Some(order)) = (self.0, self.order(ui)) else {
            return table.clone();
        };
        let last = ui.data(|data| data.get_temp::<Sorted>(id));
        if let Some(last) = last.filter(|last| last.original.is(table) && last.order == order) {
            return last.sorted;
        }
        let sorted = table.sorted(order.column, order.is_descending, cx.language);
        let kept = Sorted {
            original: table.clone(),
            order,
            sorted: sorted.clone(),
        };
        ui.data_mut(|data| data.insert_temp(id, kept));
        sorted
    }
}
