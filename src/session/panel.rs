use super::Id;
use crate::models::{Input, Kind, Model, Value};

/// A named use of a model.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Panel {
    pub id: Id,
    pub name: String,
    pub model: &'static Model,
    pub note: String,
    /// One for each input of the model.
    pub settings: Vec<Setting>,
}

/// What the user chose for an input.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Setting {
    Value(Value),
    /// Names from the input's picker, which add up to its value.
    Picked(Vec<String>),
}

impl Panel {
    pub(crate) fn new(model: &'static Model, name: &str) -> Self {
        let settings = model.inputs.iter().map(|input| Setting::Value(input.default())).collect();
        Self { id: Id::new(), name: name.to_owned(), model, note: String::new(), settings }
    }

    /// Picks for an input, and for the others of its side that share the picker, as HP and retreat share experience.
    pub(crate) fn pick(&mut self, index: usize, picked: &[String]) {
        let key = |input: &Input| (input.side, input.picker.map(|picker| picker.name));
        for (input, setting) in self.model.inputs.iter().zip(&mut self.settings) {
            if key(input) == key(&self.model.inputs[index]) {
                *setting =
                    if picked.is_empty() { Setting::Value(input.default()) } else { Setting::Picked(picked.to_vec()) };
            }
        }
    }

    pub(crate) fn can_swap_sides(&self) -> bool {
        self.model.inputs.iter().any(|input| input.twin.is_some())
    }

    pub(crate) fn swap_sides(&mut self) {
        let (inputs, before) = (self.model.inputs, self.settings.clone());
        let twin_of = |(index, input): (usize, &Input)| Some((index, self.model.input_index(input.twin?).ok()?));
        let pairs: Vec<_> = inputs.iter().enumerate().filter_map(twin_of).flat_map(|(a, b)| [(a, b), (b, a)]).collect();
        for &(from, to) in &pairs {
            self.settings[to] = before[from].moved(&inputs[from], &inputs[to]);
        }
        // A choice of one side, such as which is fast, follows that side.
        let sides: Vec<_> =
            pairs.iter().filter_map(|&(a, b)| Some((inputs[a].side?.name, inputs[b].side?.name))).collect();
        for (input, setting) in inputs.iter().zip(&mut self.settings) {
            if let (Kind::Choice(_), Setting::Value(Value::Text(choice))) = (&input.kind, setting)
                && let Some((_, other)) = sides.iter().find(|(side, _)| **side == **choice)
            {
                *choice = (*other).into();
            }
        }
    }
}

impl Setting {
    /// This setting of `from` as one of `to`. Picks that `to` does not offer become their sum.
    fn moved(&self, from: &Input, to: &Input) -> Self {
        let total = |input: &Input, picked| input.picker?.total(picked).ok();
        match self {
            Self::Picked(picked) if total(from, picked) != total(to, picked) => {
                total(from, picked).map_or(self.clone(), |total| Self::Value(Value::Number(total)))
            }
            _ => self.clone(),
        }
    }
}
