//! Asking a model: setting its inputs from typed text, and running it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use super::sink::Given;
use super::{Answer, ComputeError, InputTable, Inputs, Model, Sink, Value, Wanted};
use crate::chart::Datum;
use crate::files::{Imported, ReadOptions, TableFile};
use crate::progress::Progress;
use crate::text::{Message, msg};

impl Model {
    /// Every result and distribution, for inputs given by name and written as a user would type
    /// them. Those left out keep their defaults, and a table is the path of its file.
    pub fn calculate<'a>(
        &self,
        given: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Answer, Message> {
        let mut inputs = Inputs::defaults(self);
        for (name, text) in given {
            inputs.set_typed(self.input_index(name)?, text)?;
        }
        let answer = inputs.answer(&Wanted::Data, &Progress::default());
        answer.map_err(ComputeError::into_message)
    }
}

impl Inputs {
    /// Sets an input as the command line gives it, where a table is the path of its file.
    /// Gives any warnings from reading that file.
    pub(crate) fn set_typed(&mut self, index: usize, text: &str) -> Result<Vec<Message>, Message> {
        let mut warnings = Vec::new();
        let value = if self.model.inputs()[index].as_table().is_some() {
            let file = TableFile::open(Path::new(text))?;
            let file = Imported::read(&file, &ReadOptions::flattened(), &Progress::default())?;
            let table = InputTable::new(file.rows(), None);
            warnings = file.warnings;
            Value::Table(table.into())
        } else {
            Value::Text(text.into())
        };
        self.set(index, value).map_err(|error| error.message)?;
        Ok(warnings)
    }

    pub(crate) fn answer(
        &self,
        wanted: &Wanted,
        progress: &Progress,
    ) -> Result<Answer, ComputeError> {
        Ok(self.run(wanted, progress)?.into_answer(self.clone()))
    }

    /// One result, with no [`Answer`] around it.
    ///
    /// An answer holds a copy of its inputs, which for a quick model takes longer than the work.
    pub(crate) fn result(&self, name: &str, progress: &Progress) -> Result<Datum, ComputeError> {
        Ok(self.run(&Wanted::one(name), progress)?.into_only_result())
    }

    /// Runs the model. A panic in it becomes an error, so that the other panels live on.
    fn run(&self, wanted: &Wanted, progress: &Progress) -> Result<Given, ComputeError> {
        let mut sink = Sink::new(self, wanted, progress);
        let run = || self.model.compute().compute(self, &mut sink);
        match catch_unwind(AssertUnwindSafe(run)) {
            Ok(Ok(())) => sink.finish(),
            Ok(Err(error)) => Err(error),
            Err(_) => Err(msg!("model-panicked", model = self.model.name()).into()),
        }
    }
}
