//! Opens the fight behind a square of a heat map, as a panel of its own.

use crate::model::{DrilledFight, Input, Value};
use crate::session::{Panel, PlacedTable, RosterPick, Setting};
use crate::ui::state::{Command, Cx, PanelCommand};

/// A model whose squares open fights has its roster as its first input.
const ROSTER_INPUT: usize = 0;

pub(super) fn open(cx: &mut Cx<'_>, panel: &Panel, fight: &DrilledFight) {
    // The map may be older than the fight's model, and a panel must have the catalog's.
    if cx.outcomes.detail_of.catalog != cx.session.catalog {
        return;
    }
    let roster = cx.session.input_table(panel, ROSTER_INPUT);
    let settings = settings_of(cx, panel, fight, roster.as_ref());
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
    cx: &Cx<'_>,
    panel: &Panel,
    fight: &DrilledFight,
    roster: Option<&PlacedTable<'_>>,
) -> Vec<Setting> {
    let inputs = fight.inputs.model.inputs();
    let mut settings = Vec::new();
    for (input, value) in inputs.iter().zip(fight.inputs.values()) {
        let pick = roster.and_then(|roster| pick_of(cx, panel, fight, input, value, roster));
        settings.push(match pick {
            Some(pick) => Setting::Roster(pick),
            None => Setting::Value(value.clone()),
        });
    }
    settings
}

/// The unit's cell for this input, if it holds the very value. A modifier may have changed that.
fn pick_of(
    cx: &Cx<'_>,
    panel: &Panel,
    fight: &DrilledFight,
    input: &Input,
    value: &Value,
    roster: &PlacedTable<'_>,
) -> Option<RosterPick> {
    let unit = &fight.units[fight.inputs.model.side_of(input)?];
    let headers = &roster.head.headers;
    let column = panel.column_of(ROSTER_INPUT, &input.stat, headers)?;
    let pick = RosterPick {
        sheet: roster.sheet.name.clone(),
        row: unit.clone(),
        column: headers[column].clone(),
    };

    let (sheet, at) = cx.session.locate_pick(&pick).ok()?;
    let cell = cx.outcomes.values.of(sheet).get(at);
    (roster.area.contains(at) && Value::from(cell) == *value).then_some(pick)
}
