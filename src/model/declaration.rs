use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::{Answer, ComputeError, Input, InputError, Inputs, Sink, Value, Wanted};
use crate::chart::Column;
use crate::progress::Progress;
use crate::text::number::Unit;
use crate::text::{self, Message, msg};

/// A question about a game that has an exact answer, such as who wins a duel.
///
/// ```
/// let kill = oddsmith::Model::named("kill")?;
/// let answer = kill.calculate([("hp", "10"), ("max_hit", "5"), ("hits", "3")])?;
/// assert_eq!((answer.result("chance").unwrap() * 216.0).round(), 56.0);
/// # Ok::<(), oddsmith::Message>(())
/// ```
pub struct Model {
    pub(crate) name: &'static str,
    /// The main inputs come first, in formula order.
    pub(crate) inputs: &'static [Input],
    pub(crate) main_inputs: usize,
    /// The first is the headline.
    pub(crate) results: &'static [Output],
    pub(crate) tables: &'static [&'static str],
    /// The tabs of its panel.
    pub(crate) views: &'static [&'static str],
    pub(crate) actions: &'static [super::Action],
    /// Pure: the same inputs give the same outputs.
    pub(crate) compute: fn(&Inputs, &mut Sink<'_>) -> Result<(), ComputeError>,
}

/// One result of a model.
#[derive(Debug, PartialEq)]
pub(crate) struct Output {
    pub name: &'static str,
    pub unit: Unit,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// One of the main figures of the panel.
    Card,
    Detail,
}

impl Output {
    pub(crate) const fn card(name: &'static str, unit: Unit) -> Self {
        Self {
            name,
            unit,
            role: Role::Card,
        }
    }

    pub(crate) const fn detail(name: &'static str, unit: Unit) -> Self {
        Self {
            name,
            unit,
            role: Role::Detail,
        }
    }
}

impl Model {
    /// What a declaration need not spell out.
    pub(crate) const PLAIN: Self = Self {
        name: "",
        inputs: &[],
        main_inputs: 0,
        results: &[],
        tables: &[],
        views: &[],
        actions: &[],
        compute: |_, _| Ok(()),
    };

    /// Its name on the command line, in formulas and in saved files.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Every result and distribution, for inputs given by name and written as a user would type them.
    /// Those left out keep their defaults, and a table is the path of its file.
    pub fn calculate<'a>(
        &'static self,
        given: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Answer, Message> {
        let mut inputs = Inputs::defaults(self);
        for (name, text) in given {
            inputs.set_typed(self.input_index(name)?, text)?;
        }
        inputs
            .answer(Wanted::Data, &Progress::default())
            .map_err(ComputeError::into_message)
    }

    pub(crate) fn input_index(&self, name: &str) -> Result<usize, Message> {
        let names = self.inputs.iter().map(|input| input.name);
        let unknown = || {
            msg!(
                "input-unknown",
                model = self.name,
                name = name,
                remedy = text::remedy(name, names.clone())
            )
        };
        names
            .clone()
            .position(|known| known.eq_ignore_ascii_case(name))
            .ok_or_else(unknown)
    }

    pub(crate) fn result_named(&self, name: &str) -> Result<&'static Output, Message> {
        let remedy = || text::remedy(name, self.results.iter().map(|output| output.name));
        let found = self
            .results
            .iter()
            .find(|output| text::same_name(output.name, name));
        found.ok_or_else(|| {
            msg!(
                "result-unknown",
                model = self.name,
                name = name,
                remedy = remedy()
            )
        })
    }

    pub(crate) fn table_named(&self, name: &str) -> Result<&'static str, Message> {
        let unknown = || {
            msg!(
                "table-unknown",
                model = self.name,
                name = name,
                remedy = text::remedy(name, self.tables.iter().copied())
            )
        };
        self.tables
            .iter()
            .copied()
            .find(|table| text::same_name(table, name))
            .ok_or_else(unknown)
    }

    /// The columns of a computed table, titled from the language files.
    pub(crate) fn columns(&self, columns: &[(&'static str, Unit)]) -> Vec<Column> {
        columns
            .iter()
            .map(|&(name, unit)| Column {
                name: name.into(),
                ..Column::new(self.output_title(name), unit)
            })
            .collect()
    }

    /// Each function of the form `MODEL.RESULT`.
    pub(crate) fn functions() -> impl Iterator<Item = (String, &'static Self, &'static Output)> {
        let function = |model: &'static Self, output: &'static Output| {
            (
                format!("{}.{}", model.name, output.name).to_uppercase(),
                model,
                output,
            )
        };
        Self::all().flat_map(move |model| {
            model
                .results
                .iter()
                .map(move |output| function(model, output))
        })
    }

    pub(crate) fn function_named(name: &str) -> Option<(&'static Self, &'static Output)> {
        let (model, result) = name.split_once('.')?;
        let model = Self::all().find(|known| known.name.eq_ignore_ascii_case(model))?;
        Some((
            model,
            model
                .results
                .iter()
                .find(|output| output.name.eq_ignore_ascii_case(result))?,
        ))
    }

    /// 0 for an input of the first side, and 1 for one of the second.
    pub(crate) fn side_of(&self, input: &Input) -> Option<usize> {
        input
            .side
            .map(|side| usize::from(self.inputs[0].side != Some(side)))
    }

    pub(crate) fn headline(&self) -> &'static Output {
        &self.results[0]
    }

    pub(crate) fn title(&self) -> Message {
        Message::new(format!("model-{}", self.name))
    }

    pub(crate) fn about(&self) -> Message {
        Message::new(format!("model-{}-about", self.name))
    }

    /// The input's name under the heading of its side.
    pub(crate) fn input_label(&self, input: &Input) -> Message {
        Message::specific("label", self.name, input.label)
    }

    /// The input's name where it stands alone.
    pub(crate) fn input_title(&self, input: &Input) -> Message {
        let is_shared = self
            .inputs
            .iter()
            .any(|other| other.label == input.label && other.name != input.name);
        match input.side.filter(|_| is_shared) {
            Some(side) => msg!(
                "input-of-side",
                side = side.title(),
                label = self.input_label(input)
            ),
            None => self.input_label(input),
        }
    }

    pub(crate) fn input_help(&self, input: &Input) -> Message {
        Message::specific("help", self.name, input.label)
    }

    /// The name of a result, distribution, table or column.
    pub(crate) fn output_title(&self, name: &str) -> Message {
        Message::specific("output", self.name, name)
    }

    pub(crate) fn view_title(&self, view: &str) -> Message {
        Message::specific("view", self.name, view)
    }
}

impl Inputs {
    /// Sets an input as the command line gives it, and passes on any warnings about a table's file.
    pub(crate) fn set_typed(&mut self, index: usize, text: &str) -> Result<Vec<Message>, Message> {
        let (value, warnings) = match self.model.inputs[index].as_table() {
            Some(_) => {
                let file =
                    crate::files::import(text.as_ref(), &Default::default(), &Progress::default())?;
                (
                    Value::Table(super::InputTable::new(file.rows(), None).into()),
                    file.warnings,
                )
            }
            None => (Value::Text(text.into()), Vec::new()),
        };
        self.set(index, value)
            .map(|()| warnings)
            .map_err(|refusal| refusal.why)
    }
    /// Runs the model. A panic in it is refused like bad input, so that the other panels live on.
    pub(crate) fn answer(
        &self,
        wanted: Wanted,
        progress: &Progress,
    ) -> Result<Answer, ComputeError> {
        let mut sink = Sink::new(self, wanted, progress);
        catch_unwind(AssertUnwindSafe(|| (self.model.compute)(self, &mut sink)))
            .map_err(|_| InputError::from(msg!("model-panicked", model = self.model.name)))??;
        Ok(sink.finish())
    }
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}
