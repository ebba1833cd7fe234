//! Which column of the roster gives each input of the fight.

use super::fights::Fight;
use crate::grid::Scalar;
use crate::model::{ColumnFinder, Fallback, Input, Inputs, Model, PlacedStat, Placement, Stat};

/// A column for one side, such as `attacker_hp`, goes before one for both, such as `hp`. What the
/// designer has chosen goes before either.
pub(super) fn place(finder: &ColumnFinder, fight: &Model, input: &Input) -> Placement {
    let chosen = finder
        .chosen(&input.name)
        .or_else(|| finder.chosen(&input.stat));
    if let Some(chosen) = chosen {
        return chosen;
    }
    match finder.place(&input.name, &[fight.input_title(input)]) {
        Placement::NotFound | Placement::Doubtful(_) => place_for_both_sides(finder, input),
        found => found,
    }
}

fn place_for_both_sides(finder: &ColumnFinder, input: &Input) -> Placement {
    let placement = finder.place(&input.stat, std::slice::from_ref(&input.label));
    let Placement::Doubtful(column) = placement else {
        return placement;
    };
    // An accuracy of 120 is a rating, and no chance.
    let is_refused = |cell: &Scalar| cell.number().is_some() && input.accept(cell.into()).is_err();
    let is_other_stat = finder.table.cells_of(column).any(is_refused)
        && !finder.holds_percent_points(column, input.as_number());
    if is_other_stat {
        Placement::NotFound
    } else {
        placement
    }
}

/// All that is read from the roster for this fight, but the names.
pub(super) fn stats(inputs: &Inputs, fight: &Fight, finder: &ColumnFinder) -> Vec<PlacedStat> {
    let mut stats: Vec<PlacedStat> = Vec::new();
    for (index, input) in fight.model.inputs().iter().enumerate() {
        if fight.model.side_of(input).is_none() {
            continue;
        }
        let placed = fight_stat(inputs, fight, finder, index);
        let same = stats
            .iter_mut()
            .find(|known| known.stat.name == placed.stat.name);
        // A stat that both sides share falls back on an input of each.
        if let Some(same) = same
            && let Fallback::Inputs(known) = &mut same.stat.fallback
            && let Fallback::Inputs(more) = &placed.stat.fallback
        {
            known.extend_from_slice(more);
        } else {
            stats.push(placed);
        }
    }

    for column in &super::units_table().columns {
        let is_read = match column.name.as_str() {
            "cost" => inputs.switch("use_costs").unwrap_or(false),
            name => name == "hp_bonus" || name == "tags",
        };
        if is_read && !stats.iter().any(|known| known.stat.name == column.name) {
            stats.push(inputs.declared_stat(column, finder));
        }
    }
    stats
}

/// The stat for one input of the fight. Both sides share it, unless one has a column of its own.
fn fight_stat(inputs: &Inputs, fight: &Fight, finder: &ColumnFinder, index: usize) -> PlacedStat {
    let model = &fight.model;
    let input = &model.inputs()[index];
    let for_both = place_for_both_sides(finder, input);
    let is_apart = |other: &Input| {
        let is_chosen = other.name != other.stat && finder.chosen(&other.name).is_some();
        other.stat == input.stat && (is_chosen || place(finder, model, other) != for_both)
    };

    let (name, label) = if model.inputs().iter().any(is_apart) {
        (&input.name, model.input_title(input))
    } else {
        (&input.stat, input.label.clone())
    };
    let stand_in = &inputs.model.inputs()[fight.stand_ins[index]];
    PlacedStat {
        placement: place(finder, model, input),
        stat: Stat {
            name: name.clone(),
            label,
            number: input.as_number().copied(),
            fallback: Fallback::Inputs(vec![stand_in.name.clone()]),
            is_main: index < model.main_inputs().len(),
        },
    }
}
