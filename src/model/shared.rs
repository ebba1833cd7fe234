//! A model as a value: cheap to clone, and equal to another with the same content.

use std::fmt;
use std::sync::Arc;

use super::{
    Action, Compute, Declaration, DeclaredDistribution, DeclaredResult, DeclaredTable,
    DeclaredView, Input, Side, Sides, WhichSide,
};
use crate::text::{self, Message, msg};

/// A question about a game that has an exact answer, such as who wins a duel.
///
/// A clone is cheap, and two models are equal when they declare and compute the same.
///
/// ```
/// let kill = oddsmith::Model::named("kill")?;
/// let answer = kill.calculate([("hp", "10"), ("max_hit", "5"), ("hits", "3")])?;
/// assert_eq!((answer.result("chance").unwrap() * 216.0).round(), 56.0);
/// # Ok::<(), oddsmith::Message>(())
/// ```
#[derive(Clone)]
pub struct Model {
    declaration: Arc<Declaration>,
}

/// What it declares.
impl Model {
    pub(crate) fn new(declaration: Declaration) -> Self {
        assert!(
            !declaration.results.is_empty(),
            "a model declares a result to be its headline"
        );
        Self {
            declaration: Arc::new(declaration),
        }
    }

    /// Its name on the command line, in formulas and in saved files.
    pub fn name(&self) -> &'static str {
        self.declaration.name
    }

    pub(crate) fn title(&self) -> Message {
        self.declaration.title.clone()
    }

    pub(crate) fn about(&self) -> Message {
        self.declaration.about.clone()
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.declaration.is_built_in
    }

    pub(crate) fn mistake(&self) -> Option<&Message> {
        self.declaration.mistake.as_ref()
    }

    /// Every input, the main ones first.
    pub(crate) fn inputs(&self) -> &[Input] {
        &self.declaration.inputs
    }

    /// The inputs that a formula gives in order.
    pub(crate) fn main_inputs(&self) -> &[Input] {
        &self.inputs()[..self.declaration.main_inputs]
    }

    /// The inputs that a formula gives by name.
    pub(crate) fn more_inputs(&self) -> &[Input] {
        &self.inputs()[self.declaration.main_inputs..]
    }

    pub(crate) fn results(&self) -> &[DeclaredResult] {
        &self.declaration.results
    }

    /// The result that stands for the whole answer.
    pub(crate) fn headline(&self) -> &DeclaredResult {
        &self.results()[0]
    }

    pub(crate) fn distributions(&self) -> &[DeclaredDistribution] {
        &self.declaration.distributions
    }

    pub(crate) fn tables(&self) -> &[DeclaredTable] {
        &self.declaration.tables
    }

    pub(crate) fn views(&self) -> &[DeclaredView] {
        &self.declaration.views
    }

    /// The views that are tabs of its panel.
    pub(crate) fn tabs(&self) -> impl Iterator<Item = &DeclaredView> {
        self.views().iter().filter(|view| view.is_in_window)
    }

    pub(crate) fn actions(&self) -> &'static [Action] {
        self.declaration.actions
    }

    pub(super) fn compute(&self) -> &dyn Compute {
        self.declaration.compute.get()
    }
}

/// Finding its parts by the names that a user typed, in any letter case.
impl Model {
    pub(crate) fn input_index(&self, name: &str) -> Result<usize, Message> {
        let names = || self.inputs().iter().map(|input| input.name.as_str());
        let index = names().position(|known| text::same_name(known, name));
        index.ok_or_else(|| self.unknown(msg!("input-unknown"), name, names()))
    }

    pub(crate) fn result_named(&self, name: &str) -> Result<&DeclaredResult, Message> {
        let results = || self.results().iter();
        let names = self.figure_outputs().into_iter();
        let result = results().find(|result| text::same_name(&result.name, name));
        result.ok_or_else(|| self.unknown(msg!("result-unknown"), name, names))
    }

    pub(crate) fn distribution_named(&self, name: &str) -> Result<&DeclaredDistribution, Message> {
        let distributions = || self.distributions().iter();
        let names = distributions().map(|distribution| distribution.name.as_str());
        let found = distributions().find(|distribution| text::same_name(&distribution.name, name));
        match found {
            Some(distribution) => Ok(distribution),
            None if self.distributions().is_empty() && self.mistake().is_none() => {
                Err(msg!("distributions-none", model = self.name()))
            }
            None => Err(self.unknown(msg!("distribution-unknown"), name, names)),
        }
    }

    /// The names of its results, and then of the distributions that have no result of their name.
    pub(crate) fn figure_outputs(&self) -> Vec<&str> {
        let results = self.results().iter();
        let mut names: Vec<&str> = results.map(|result| result.name.as_str()).collect();
        for distribution in self.distributions() {
            if !names.contains(&distribution.name.as_str()) {
                names.push(&distribution.name);
            }
        }
        names
    }

    pub(crate) fn table_named(&self, name: &str) -> Result<&DeclaredTable, Message> {
        let tables = || self.tables().iter();
        let names = tables().map(|table| table.name.as_str());
        let table = tables().find(|table| text::same_name(&table.name, name));
        table.ok_or_else(|| self.unknown(msg!("table-unknown"), name, names))
    }

    /// Fills in a message about a name that is none of the `known` ones.
    fn unknown<'a>(
        &self,
        message: Message,
        name: &str,
        known: impl Iterator<Item = &'a str>,
    ) -> Message {
        if let Some(mistake) = self.mistake() {
            return mistake.clone();
        }
        message
            .with("model", self.name())
            .with("name", name)
            .with("remedy", text::remedy(name, known))
    }
}

/// The titles of its parts.
impl Model {
    /// The input's title where it stands alone. It names the side if both sides have such an input.
    pub(crate) fn input_title(&self, input: &Input) -> Message {
        let is_namesake = |other: &Input| other.stat == input.stat && other.name != input.name;
        match input.side {
            Some(side) if self.inputs().iter().any(is_namesake) => {
                msg!(
                    "input-of-side",
                    side = side.title(),
                    label = input.label.clone()
                )
            }
            _ => input.label.clone(),
        }
    }

    /// The title of a result or a distribution.
    pub(crate) fn output_title(&self, name: &str) -> Message {
        if let Some(result) = self.results().iter().find(|result| result.name == name) {
            return result.title.clone();
        }
        let mut distributions = self.distributions().iter();
        match distributions.find(|distribution| distribution.name == name) {
            Some(distribution) => distribution.title.clone(),
            None => name.into(),
        }
    }
}

/// Its sides.
impl Model {
    /// Whether its two sides are alike enough to trade places.
    pub(crate) fn is_two_sided(&self) -> bool {
        self.inputs().iter().any(|input| input.twin.is_some())
    }

    /// Whether `matchups` offers it as a fight.
    pub(crate) fn is_matchups_fight(&self) -> bool {
        self.is_two_sided() && !self.declaration.stays_out_of_matchups
    }

    /// Its sides, in the order in which its inputs first name them.
    pub(crate) fn sides(&self) -> Option<Sides<&'static Side>> {
        let mut sides = self.inputs().iter().filter_map(|input| input.side);
        let first = sides.next()?;
        let second = sides.find(|side| *side != first)?;
        Some(Sides { first, second })
    }

    /// The side to which an input belongs, if it belongs to one.
    pub(crate) fn side_of(&self, input: &Input) -> Option<WhichSide> {
        let side = input.side?;
        let first = self.inputs().iter().find_map(|input| input.side)?;
        Some(if side == first {
            WhichSide::First
        } else {
            WhichSide::Second
        })
    }
}

impl PartialEq for Model {
    fn eq(&self, other: &Self) -> bool {
        // Sessions are compared on every frame, and nearly always share their models.
        Arc::ptr_eq(&self.declaration, &other.declaration) || self.declaration == other.declaration
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
