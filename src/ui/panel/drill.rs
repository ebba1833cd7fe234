//! Opening the fight behind a square of a heat map.

use crate::evaluate::SheetValues;
use crate::formula::Address;
use crate::model::{Drill, DrilledFight, Input, Inputs, Sides, Value, stat};
use crate::session::{Panel, RosterPick, Setting};
use crate::ui::state::{Command, Cx, PanelCommand};

pub(super) fn open(cx: &mut Cx<'_>, panel: &Panel, drill: &Drill, place: [f64; 2]) {
    let [column, row] = place.map(|at| at as usize);
    let DrilledFight { units, inputs } = drill.fight_at(column, row);
    let roster = cx
        .session
        .table_range(panel, 0)
        .map(|(sheet, _)| cx.outcomes.values.of(sheet));
    let settings = fight_settings(&inputs, &units, roster);
    let opened = cx.try_edit(|session| {
        let id = session.add_panel(
            &inputs.model,
            &format!("{} – {}", units.first, units.second),
        );
        session.edit_panel(id, |panel| panel.settings = settings);
        Ok(id)
    });
    if let Some(id) = opened {
        cx.commands.push(Command::Panel(PanelCommand::Show(id)));
    }
}

/// A fight's inputs, each picked from its unit's row where that holds the very value, so that it follows the roster.
fn fight_settings(
    inputs: &Inputs,
    units: &Sides<String>,
    roster: Option<SheetValues<'_>>,
) -> Vec<Setting> {
    let pick = |input: &Input, value: &Value| {
        let (roster, unit) = (roster?, &units[inputs.model.side_of(input)?]);
        let headers = roster.sheet.headers();
        let column = stat::column_of(&input.stat, &headers)?;
        let cell = roster.get(Address::new(roster.sheet.row_named(unit)?, column as u32));
        let pick = RosterPick {
            sheet: roster.sheet.name.clone(),
            row: unit.clone(),
            column: headers[column].clone(),
        };
        (Value::from(cell) == *value).then_some(Setting::Roster(pick))
    };
    let given = inputs.model.inputs().iter().zip(inputs.values());
    given
        .map(|(input, value)| pick(input, value).unwrap_or_else(|| Setting::Value(value.clone())))
        .collect()
}
