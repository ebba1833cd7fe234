//! Rules as a model like any other.

mod answer;
mod declaration;
mod mistaken;
mod remarks;

use std::path::Path;
use std::sync::Arc;

use super::compile::compile;
use super::program::Program;
use super::syntax::tree::key_of;
use super::syntax::{self, Keyword, Kind, Source, Token};
use crate::files::{disk, encoding};
use crate::model::{InputError, Inputs, Mark, Model, Value};
use crate::text::{Message, msg};

/// A named text of rules. It may have a mistake, since a session must keep what is half written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rules {
    text: Arc<str>,
    model: Model,
    mistake: Option<Arc<InputError>>,
    /// The inputs that a formula fills in order. Where the text has a mistake, they are those that
    /// it had before, since calls are still written for them.
    parameters: Arc<[String]>,
    /// The last text that had no mistake. It is empty for rules that were opened with one.
    last_good_text: Arc<str>,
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
        let source = Source {
            name: origin.to_owned(),
            text: Self::tidied(text),
        };
        let text: Arc<str> = source.text.as_str().into();
        let (model, mistake) = match model_of(name, source) {
            Ok(model) => (model, None),
            Err(mistake) => (
                mistaken::model(name, mistake.clone(), None),
                Some(mistake.into()),
            ),
        };
        let inputs = model.main_inputs().iter();
        Self {
            last_good_text: if mistake.is_none() {
                text.clone()
            } else {
                Arc::default()
            },
            text,
            parameters: inputs.map(|input| input.name.clone()).collect(),
            model,
            mistake,
        }
    }

    /// The text as rules keep it.
    pub(crate) fn tidied(text: &str) -> String {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        text.trim_end_matches('\n').to_owned()
    }

    /// These rules as the next version of `earlier`, whose inputs and results stand until any
    /// mistake is mended.
    pub(crate) fn succeeding(self, earlier: &Self) -> Self {
        let Some(mistake) = &self.mistake else {
            return self;
        };
        Self {
            model: mistaken::model(
                self.name(),
                InputError::clone(mistake),
                Some(&earlier.model),
            ),
            parameters: earlier.parameters.clone(),
            last_good_text: earlier.last_good_text.clone(),
            ..self
        }
    }

    /// For rules that were saved with a mistake.
    pub(crate) fn with_parameters(self, parameters: &[String]) -> Self {
        if self.mistake.is_none() {
            return self;
        }
        Self {
            parameters: parameters.into(),
            ..self
        }
    }

    pub(crate) fn parameters(&self) -> &[String] {
        &self.parameters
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

    pub(crate) fn name(&self) -> &'static str {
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

    /// Whether the text uses this name for anything.
    pub(crate) fn has_name(&self, name: &str) -> bool {
        let is_it = |token: &Token| key_of(token.span.of(&self.text)) == key_of(name);
        syntax::scan(&self.text).iter().any(is_it)
    }

    /// What follows the name of an input or a result on its line, without spaces and comments.
    pub(crate) fn definition_of(&self, name: &str) -> Option<String> {
        let text = &self.last_good_text;
        let mut tokens = syntax::scan(text);
        tokens.retain(|token| token.kind != Kind::Comment);
        let declares_it = |[keyword, declared]: &[Token; 2]| {
            matches!(
                keyword.kind,
                Kind::Keyword(Keyword::Input | Keyword::Result)
            ) && declared.span.of(text) == name
        };
        let start = tokens.array_windows().position(declares_it)? + 2;
        let rest = tokens[start..].iter();
        let line = rest.take_while(|token| !matches!(token.kind, Kind::LineEnd | Kind::Semicolon));
        Some(line.map(|token| token.span.of(text)).collect())
    }

    /// The first mistake in the text.
    pub(crate) fn mistake(&self) -> Option<&Message> {
        self.model.mistake()
    }

    /// Where that mistake stands.
    pub(crate) fn mark(&self) -> Option<&Mark> {
        self.mistake.as_ref()?.mark.as_deref()
    }

    /// The rules, unless they have a mistake.
    pub(crate) fn checked(self) -> Result<Self, Message> {
        self.mistake().cloned().map_or(Ok(self), Err)
    }

    /// The same text under another name.
    pub(crate) fn renamed(&self, name: &str) -> Self {
        Self::new(name, &self.text).succeeding(self)
    }
}

fn model_of(name: &str, source: Source) -> Result<Model, InputError> {
    let to_error = |mistake| source.error(mistake);
    let tree = syntax::parse(&source.text).map_err(to_error)?;
    let program = compile(&tree, &source.text).map_err(to_error)?;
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
