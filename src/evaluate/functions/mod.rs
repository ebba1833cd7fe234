//! The functions that we add to the engine, through which formulas run models and feed panels.

mod arguments;
mod channel;
mod memory;
mod model_calls;
mod names;
mod packed_table;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use formualizer_common::LiteralValue;
use formualizer_workbook::Workbook;

use super::literal;
use super::register::{MOST_ARGUMENTS, add_function};
use crate::grid::Scalar;
use crate::models::Catalog;
use crate::progress::Progress;
use channel::CallError;
use model_calls::Caller;

pub(super) use arguments::PanelTables;
pub(crate) use arguments::TABLE;
pub(super) use channel::Channel;
pub(super) use memory::Nudge;
pub(super) use names::{UNREPEATABLE, is_excel_function};
pub(crate) use names::{calls_model, function_names, model_function};
pub(super) use packed_table::unpack as unpack_table;

/// `PANEL_CALL(model, chosen columns, inputs…, what is asked…)`: what `PANEL(…)` compiles to.
pub(super) const PANEL_CALL: &str = "ODDSMITH.PANEL";
/// Holds a panel's input formula to one cell, and tells a blank from 0.
pub(super) const ONE_VALUE: &str = "ODDSMITH.ONE";
/// The same for dice, where a range is a list.
pub(super) const DICE_LIST: &str = "ODDSMITH.LIST";
/// The same for a list input.
pub(super) const ENTRIES: &str = "ODDSMITH.ENTRIES";
/// The same for a table, which becomes a text. A second argument gives its headers.
pub(super) const PACKED_TABLE: &str = "ODDSMITH.TABLE";

pub(super) fn register(workbook: &mut Workbook, channel: &Channel, catalog: &Catalog) {
    let mut registry = Registry { workbook, channel };

    // Only a session's own models make results estimates, or slow enough to be worth remembering.
    let remembers_results = catalog.has_own();

    // Where two of a model's results differ only in letter case, the first gets the name.
    let mut taken = HashSet::new();
    for function in names::model_functions(catalog) {
        let name = function.name();
        if !taken.insert(name.clone()) {
            continue;
        }
        let model = function.model.clone();
        let output = function.output.to_owned();
        let channel = channel.clone();
        registry.add(&name, 0..=MOST_ARGUMENTS, move |arguments, progress| {
            let caller = Caller {
                channel: &channel,
                remembers_results,
                progress,
            };
            caller.call_model(&model, &output, arguments)
        });
    }

    let catalog = catalog.clone();
    let channel = channel.clone();
    registry.add(
        PANEL_CALL,
        0..=MOST_ARGUMENTS,
        move |arguments, progress| {
            let caller = Caller {
                channel: &channel,
                remembers_results,
                progress,
            };
            caller.call_panel(&catalog, arguments)
        },
    );
    registry.add(ONE_VALUE, 1..=1, |arguments, _| {
        arguments::scalar(&arguments[0]).map(keep_blank)
    });
    registry.add(DICE_LIST, 1..=1, |arguments, _| {
        arguments::dice_list(&arguments[0]).map(keep_blank)
    });
    registry.add(ENTRIES, 1..=1, |arguments, _| {
        arguments::list(&arguments[0]).map(keep_blank)
    });
    registry.add(PACKED_TABLE, 1..=2, |arguments, _| {
        packed_table::pack(&arguments[0], arguments.get(1)).map(keep_blank)
    });
}

/// The engine would turn a blank result into 0, so it is passed on as empty text.
fn keep_blank(value: Scalar) -> LiteralValue {
    match value {
        Scalar::Empty => LiteralValue::Text(String::new()),
        value => literal::to_engine(&value),
    }
}

/// Adds functions that can be cancelled, and that say through the channel why they failed.
struct Registry<'a> {
    workbook: &'a mut Workbook,
    channel: &'a Channel,
}

impl Registry<'_> {
    fn add<F>(&mut self, name: &str, argument_count: RangeInclusive<usize>, function: F)
    where
        F: Fn(&[LiteralValue], &Progress) -> Result<LiteralValue, CallError>
            + Send
            + Sync
            + 'static,
    {
        let channel = self.channel.clone();
        add_function(self.workbook, name, argument_count, move |arguments| {
            let called = channel.call(|progress| function(arguments, progress));
            called.map_err(literal::error)
        });
    }
}
