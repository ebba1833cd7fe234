//! Rules as a model like any other.

mod answer;
mod declaration;
mod mistaken;
mod remarks;

use std::path::Path;
use std::sync::Arc;

use super::compile::compile;
use super::program::Program;
use super::syntax::{self, Source};
use crate::files::{disk, encoding};
use crate::model::{Inputs, Model, Value};
use crate::text::{Message, msg};

/// A named text of rules. It may have a mistake, since a session must keep what is half written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rules {
    text: Arc<str>,
    model: Model,
}

impl Rules {
    pub(crate) const EXTENSION: &str = "rules";

    pub(crate) fn new(name: &str, text: &str) -> Self {
        Self::called(name, text, name)
    }

    /// The rules in a file, named after it.
    pub(crate) fn read(path: &Path) -> Result<Self, Message> {
        let decoded = encoding::decode(&disk::read(path)?, "");
        let text = decoded
            .map_err(|cause| msg!("file-not-opened", path = path, cause = cause))?
            .text;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(Self::called(
            &name_like(&stem),
            &text,
            &path.display().to_string(),
        ))
    }

    /// `origin` is what a mistake calls them.
    fn called(name: &str, text: &str, origin: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let source = Source {
            name: origin.to_owned(),
            text: text.trim_end_matches('\n').to_owned(),
        };
        let text = source.text.as_str().into();
        let model = model_of(name, source);
        Self {
            text,
            model: model.unwrap_or_else(|mistake| mistaken::model(name, mistake)),
        }
    }

    pub(crate) fn write(&self, path: &Path) -> Result<(), Message> {
        disk::write(path, format!("{}\n", self.text).as_bytes())
    }

    pub(crate) fn is_file(path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        extension.eq_ignore_ascii_case(Self::EXTENSION)
    }

    /// Fails for a name that a formula could not call.
    pub(crate) fn check_name(name: &str) -> Result<(), Message> {
        if syntax::is_name(name) {
            Ok(())
        } else {
            Err(msg!(
                "rules-bad-name",
                name = name,
                example = name_like(name)
            ))
        }
    }

    /// Sets the method to estimating, if these are the inputs of rules.
    pub(crate) fn ask_for_estimates(inputs: &mut Inputs) {
        let model = &inputs.model;
        if !model.is_built_in()
            && let [_method, _runs] = model.more_inputs()
        {
            inputs.set_accepted(model.main_inputs().len(), &Value::text(answer::ESTIMATED));
        }
    }

    pub(crate) fn name(&self) -> &str {
        self.model.name()
    }

    /// Its lines are separated by `\n`, and the last has none after it.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Where the text has a mistake, the model answers every question with that.
    pub(crate) fn model(&self) -> &Model {
        &self.model
    }

    /// The first mistake in the text.
    pub(crate) fn mistake(&self) -> Option<&Message> {
        self.model.mistake()
    }

    /// The rules, unless they have a mistake.
    pub(crate) fn checked(self) -> Result<Self, Message> {
        self.mistake().cloned().map_or(Ok(self), Err)
    }

    /// The same text under another name.
    pub(crate) fn renamed(&self, name: &str) -> Self {
        Self::new(name, &self.text)
    }
}

fn model_of(name: &str, source: Source) -> Result<Model, Message> {
    let describe = |mistake| source.describe(mistake);
    let tree = syntax::parse(&source.text).map_err(describe)?;
    let program = compile(&tree, &source.text).map_err(describe)?;
    Ok(declaration::model(
        name,
        &tree,
        Compiled { source, program },
    ))
}

/// The nearest thing to the text that can name rules.
fn name_like(text: &str) -> String {
    let words: Vec<&str> = text
        .split(|sign| !unicode_ident::is_xid_continue(sign))
        .collect();
    let name = words.join("_");
    if syntax::is_name(&name) {
        name
    } else {
        format!("_{name}")
    }
}

/// Rules that have no mistake in their text.
struct Compiled {
    source: Source,
    program: Program,
}

impl PartialEq for Compiled {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}
