//! The fights on offer, and how their inputs become inputs of `matchups`.
//!
//! A fight's input stands in for a column that the roster lacks. A panel holds the inputs of every
//! fight, so that choosing another fight loses nothing, and shows those of the chosen one.

use crate::model::{Choice, Condition, Input, InputError, InputKind, Inputs, Model};
use crate::text::{Message, msg};

/// The name of the input that chooses the fight.
pub(crate) const FIGHT_INPUT: &str = "fight";

/// A two-sided model that `matchups` offers.
#[derive(PartialEq)]
pub(super) struct Fight {
    pub model: Model,
    /// For each input of the fight, the index of the `matchups` input that gives its value.
    pub stand_ins: Vec<usize>,
}

impl Fight {
    /// Adds the model to the choice of fights among `inputs`, and adds its inputs after them.
    pub(super) fn add_to(inputs: &mut Vec<Input>, model: &Model) -> Self {
        for input in inputs.iter_mut() {
            if let InputKind::Choice(choices) = &mut input.kind
                && input.name == FIGHT_INPUT
            {
                choices.push(choice_of(model));
            }
        }
        let stand_ins = model
            .inputs()
            .iter()
            .map(|input| add_stand_in(inputs, model, input));
        Self {
            stand_ins: stand_ins.collect(),
            model: model.clone(),
        }
    }
}

fn choice_of(fight: &Model) -> Choice {
    // The list has room only for a short title, which a built-in model may have beside its full
    // one.
    let short_title =
        Message::if_known(format!("choice-{}", fight.name())).filter(|_| fight.is_built_in());
    Choice {
        name: fight.name().to_owned(),
        title: short_title.unwrap_or_else(|| fight.title()),
    }
}

/// Gives the index of the input that stands in for this one of the fight's, adding it if it is new.
fn add_stand_in(inputs: &mut Vec<Input>, fight: &Model, input: &Input) -> usize {
    let name = stand_in_name(fight, input);
    let index = inputs
        .iter()
        .position(|known| known.name == name)
        .unwrap_or_else(|| {
            inputs.push(Input {
                name,
                // A roster has no sides to swap.
                twin: None,
                is_rare: input.is_rare || is_usually_a_column(input),
                only_when: None,
                ..input.clone()
            });
            inputs.len() - 1
        });
    let shown_when = inputs[index].only_when.get_or_insert_with(|| Condition {
        input: FIGHT_INPUT.to_owned(),
        choices: Vec::new(),
    });
    shown_when.choices.push(fight.name().to_owned());
    index
}

/// Built-in fights share inputs of one name, as `exchange` and `trade` share `a_hp`, with the
/// default and the limits of the first. A session's own fight could mean anything by `a_hp`, so its
/// inputs are kept apart under names such as `skirmish.a_hp`.
fn stand_in_name(fight: &Model, input: &Input) -> String {
    if fight.is_built_in() {
        input.name.clone()
    } else {
        format!("{}.{}", fight.name(), input.name)
    }
}

/// A roster nearly always has its own `attack` and `defense`, so the panel folds those away.
fn is_usually_a_column(input: &Input) -> bool {
    super::units_table()
        .columns
        .iter()
        .any(|column| column.name == input.name)
}

pub(super) fn chosen<'a>(fights: &'a [Fight], inputs: &Inputs) -> Result<&'a Fight, InputError> {
    let chosen = inputs.text(FIGHT_INPUT)?;
    let fight = fights.iter().find(|fight| fight.model.name() == chosen);
    fight.ok_or_else(|| inputs.refuse(FIGHT_INPUT, msg!("input-empty")))
}

/// The inputs of the chosen fight as the panel gives them, before any unit is put in.
pub(super) fn chosen_inputs(fights: &[Fight], inputs: &Inputs) -> Result<Inputs, InputError> {
    let fight = chosen(fights, inputs)?;
    let mut base = Inputs::defaults(&fight.model);
    for (index, &stand_in) in fight.stand_ins.iter().enumerate() {
        base.set_accepted(index, &inputs.values()[stand_in]);
    }
    Ok(base)
}
