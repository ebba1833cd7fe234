//! Opens the fight behind a square of a heat map, as a panel of its own.

use crate::evaluate::SheetValues;
use crate::formula::Address;
use crate::model::{DrilledFight, Input, Value};
use crate::session::{Panel, RosterPick, Setting};
use crate::ui::state::{Command, Cx, PanelCommand};

/// A model whose squares open fights has its roster as its first input.
const ROSTER_INPUT: usize = 0;

pub(super) fn open(cx: &mut Cx<'_>, panel: &Panel, fight: &DrilledFight) {
    // The map may be older than the fight's model, and a panel must have the catalog's.
    if cx.outcomes.detail_of.catalog != cx.session.catalog {
        return;
    }
    let roster = cx.session.table_range(panel, ROSTER_INPUT);
    let roster = roster.map(|(sheet, _)| cx.outcomes.values.of(sheet));
    let settings = settings_of(panel, fight, roster);
    let name = format!("{} – {}", fight.units.first, fight.units.second);

    let opened = cx.try_edit(|session| {
        let id = session.add_panel(&fight.inputs.model, &name);
        session.edit_panel(id, |panel| panel.settings = settings);
        Ok(id)
    });
    if let Some(id) = opened {
        cx.commands.push(Command::Panel(PanelCommand::Show(id)));
    }
}

/// Each input is picked from its unit's row where it can be, so that it follows the roster.
fn settings_of(
    panel: &Panel,
    fight: &DrilledFight,
    roster: Option<SheetValues<'_>>,
) -> Vec<Setting> {
    let mut settings = Vec::new();
    for (input, value) in fight
        .inputs
        .model
        .inputs()
        .iter()
        .zip(fight.inputs.values())
    {
        let pick = roster.and_then(|roster| pick_of(panel, fight, input, value, roster));
        settings.push(match pick {
            Some(pick) => Setting::Roster(pick),
            None => Setting::Value(value.clone()),
        });
    }
    settings
}

/// The unit's cell for this input, if it holds the very value. A modifier may have changed that.
fn pick_of(
    panel: &Panel,
    fight: &DrilledFight,
    input: &Input,
    value: &Value,
    roster: SheetValues<'_>,
) -> Option<RosterPick> {
    let unit = &fight.units[fight.inputs.model.side_of(input)?];
    let headers = roster.sheet.headers();
    let column = panel.column_of(ROSTER_INPUT, &input.stat, &headers)?;
    let row = roster.sheet.row_named(unit)?;

    let cell = roster.get(Address::new(row, column as u32));
    (Value::from(cell) == *value).then(|| RosterPick {
        sheet: roster.sheet.name.clone(),
        row: unit.clone(),
        column: headers[column].clone(),
    })
}
