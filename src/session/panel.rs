use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Id, RosterPick};
use crate::model::{Input, InputKind, Model, Side, Value};

/// A named use of a model.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Panel {
    pub id: Id,
    pub name: String,
    /// The model of this name in the session's catalog.
    pub model: Model,
    pub note: String,
    /// One for each input of the model.
    pub settings: Vec<Setting>,
    /// Settings for inputs that the model had and has no longer, by input name. They come back with
    /// the input, so that a slip while editing a model loses nothing. They are not saved.
    pub orphaned_settings: BTreeMap<String, Setting>,
}

/// What the user chose for an input.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Setting {
    Value(Value),
    /// Names from the input's picker, which add up to its value.
    Picked(Vec<String>),
    Formula(Arc<str>),
    Roster(RosterPick),
}

impl Panel {
    pub(crate) fn new(model: &Model, name: &str) -> Self {
        let settings = model
            .inputs()
            .iter()
            .map(|input| Setting::Value(input.default()))
            .collect();
        Self {
            id: Id::new(),
            name: name.to_owned(),
            model: model.clone(),
            note: String::new(),
            settings,
            orphaned_settings: BTreeMap::new(),
        }
    }

    /// Goes on with another version of its model. Each setting stays with the input of its name, and an
    /// input that was left at its default takes its new default.
    pub(super) fn change_model(&mut self, model: &Model) {
        let mut by_name = std::mem::take(&mut self.orphaned_settings);
        for (input, setting) in self.model.inputs().iter().zip(self.settings.drain(..)) {
            if setting != Setting::Value(input.default()) {
                by_name.insert(input.name.clone(), setting);
            }
        }
        for input in model.inputs() {
            let setting = by_name.remove(&input.name);
            self.settings
                .push(setting.unwrap_or_else(|| Setting::Value(input.default())));
        }
        self.orphaned_settings = by_name;
        self.model = model.clone();
    }

    /// Picks for an input, and for the others of its side that share the picker, as HP and retreat share experience.
    pub(crate) fn pick(&mut self, index: usize, picked: &[String]) {
        let key = |input: &Input| (input.side, input.picker.map(|picker| picker.name));
        for (input, setting) in self.model.inputs().iter().zip(&mut self.settings) {
            if key(input) == key(&self.model.inputs()[index]) {
                *setting = if picked.is_empty() {
                    Setting::Value(input.default())
                } else {
                    Setting::Picked(picked.to_vec())
                };
            }
        }
    }

    /// Whether the panel's choices make use of the input.
    pub(crate) fn uses(&self, input: &Input) -> bool {
        input.only_when.as_ref().is_none_or(|condition| {
            match self
                .model
                .input_index(&condition.input)
                .map(|index| &self.settings[index])
            {
                Ok(Setting::Value(chosen)) => condition.choices.contains(&chosen.typed()),
                _ => true,
            }
        })
    }

    /// The indices of the inputs that are numbers and in use.
    pub(crate) fn numbers(&self) -> impl Iterator<Item = usize> + '_ {
        self.model
            .inputs()
            .iter()
            .enumerate()
            .filter(|(_, input)| input.as_number().is_some() && self.uses(input))
            .map(|(index, _)| index)
    }

    /// The unit that a side was picked as, if it was.
    pub(crate) fn unit(&self, side: Option<&Side>) -> Option<&RosterPick> {
        self.model
            .inputs()
            .iter()
            .zip(&self.settings)
            .find_map(|(input, setting)| match setting {
                Setting::Roster(pick) if input.side == side => Some(pick),
                _ => None,
            })
    }

    pub(crate) fn can_swap_sides(&self) -> bool {
        self.model.is_two_sided()
    }

    pub(crate) fn swap_sides(&mut self) {
        let (inputs, before) = (self.model.inputs(), self.settings.clone());
        let twin_of = |(index, input): (usize, &Input)| {
            Some((index, self.model.input_index(input.twin.as_ref()?).ok()?))
        };
        let pairs: Vec<_> = inputs
            .iter()
            .enumerate()
            .filter_map(twin_of)
            .flat_map(|(a, b)| [(a, b), (b, a)])
            .collect();
        for &(from, to) in &pairs {
            self.settings[to] = match (&before[from], &before[to]) {
                // The units trade places, and each then fights with its other stat.
                (Setting::Roster(unit), Setting::Roster(other)) if unit.sheet == other.sheet => {
                    Setting::Roster(RosterPick {
                        row: unit.row.clone(),
                        ..other.clone()
                    })
                }
                (setting, _) => setting.clone(),
            };
        }
        // A choice of one side, such as which is fast, follows that side.
        let sides: Vec<_> = pairs
            .iter()
            .filter_map(|&(a, b)| Some((inputs[a].side?.name, inputs[b].side?.name)))
            .collect();
        for (input, setting) in inputs.iter().zip(&mut self.settings) {
            if let (InputKind::Choice(_), Setting::Value(Value::Text(choice))) =
                (&input.kind, setting)
                && let Some((_, other)) = sides.iter().find(|(side, _)| **side == **choice)
            {
                *choice = (*other).into();
            }
        }
    }
}
