//! Looks up the references, tables and names of a formula.

use super::FormulaError;
use super::parser::{Definition, Parsed, Parser, Source};
use crate::evaluate::excel::{Expression, Range, truth_in};
use crate::formula::{self, Reference};
use crate::grid::ErrorCode;
use crate::text::{self, Message, msg, same_name};

impl<'a> Parser<'a> {
    /// The sheet that an address means when it names none.
    pub(super) fn own_sheet(&self) -> Option<u32> {
        match self.compiler.home(self.place) {
            Some(_) => Some(self.place.sheet),
            None => self.compiler.session.sheets.first().map(|_| 0),
        }
    }

    pub(super) fn reference(&self, mut cells: Reference) -> Parsed {
        let sheet = match cells.sheet.take() {
            Some(name) => self.sheet_named(&name),
            None => self.own_sheet().ok_or_else(|| msg!("formula-no-sheets")),
        };
        let sheet = sheet.map_err(|why| ErrorCode::Reference.because(why))?;
        // A name means the same cells in every formula.
        if self.source.is_definition {
            let area = cells.area();
            return Ok(Range { sheet, area }.into());
        }
        Ok(Expression::Reference { sheet, cells })
    }

    pub(super) fn sheet_named(&self, name: &str) -> Result<u32, Message> {
        if let Some(position) = self.compiler.directory.sheet_position(name) {
            return Ok(position as u32);
        }
        let sheets = self.compiler.session.sheets.iter();
        let remedy = text::remedy(name, sheets.map(|sheet| sheet.name.as_str()));
        Err(msg!("sheet-unknown", name = name, remedy = remedy))
    }

    pub(super) fn table(&mut self, text: &str) -> Parsed {
        self.depends_on_place |= text.starts_with('[') || text.contains(['@', '#']);
        let home = self.compiler.home(self.place);
        let broken = |why| ErrorCode::Reference.because(why);
        let cells = self.compiler.session.table_cells(text, home);
        let (sheet, area) = cells.map_err(broken)?;
        let sheet = self.sheet_named(&sheet.name).map_err(broken)?;
        Ok(Range { sheet, area }.into())
    }

    pub(super) fn name(&mut self, name: &'a str) -> Parsed {
        // Excel leaves `Units!#REF!` of a reference whose cells were deleted.
        if self.is_at(0, "!")
            && self
                .peek(1)
                .is_some_and(|token| token.text == formula::BROKEN_REFERENCE)
        {
            self.skip(2);
            return Ok(Expression::Constant(ErrorCode::Reference.into()));
        }
        if let Some(known) = self.known_name(name)? {
            return Ok(known);
        }
        let defined = self.compiler.session.names.iter();
        let known = defined.map(|defined| defined.name.as_str());
        let known = known.chain(self.source.variables.iter().copied());
        let remedy = did_you_mean(name, known).unwrap_or_else(|| msg!("formula-name-remedy"));
        Err(ErrorCode::Name.because(msg!("formula-name-unknown", name = name, remedy = remedy)))
    }

    pub(super) fn known_name(&mut self, name: &str) -> Parsed<Option<Expression>> {
        if let Some(is_true) = truth_in(name) {
            return Ok(Some(Expression::Constant(is_true.into())));
        }
        if let Some(variable) = self.variable(name) {
            return Ok(Some(variable));
        }
        Ok(self.defined_name(name)?.or_else(|| self.table(name).ok()))
    }

    pub(super) fn variable(&self, name: &str) -> Option<Expression> {
        let mut innermost_first = self.source.variables.iter().rev();
        innermost_first
            .position(|known| same_name(known, name))
            .map(Expression::Variable)
    }

    pub(super) fn defined_name(&mut self, name: &str) -> Parsed<Option<Expression>> {
        let Some(definition) = self.definition_of(name) else {
            return Ok(None);
        };
        let is_broken =
            formula::tokens(definition).any(|token| token.text == formula::BROKEN_REFERENCE);
        if is_broken || !definition.starts_with('=') {
            return Err(ErrorCode::Reference.because(msg!("formula-name-broken", name = name)));
        }
        let mut known = self.definitions.iter();
        if let Some(index) = known.position(|known| known.text == definition) {
            return Ok(Some(Expression::Name(index)));
        }

        let index = self.definitions.len();
        self.definitions.push(Definition {
            text: definition,
            expression: None,
        });
        let is_outermost = !self.source.is_definition;
        let in_name = |mut error: FormulaError| {
            if is_outermost {
                error.message = msg!("formula-in-name", name = name, cause = error.message);
            }
            error
        };
        let expression = self.whole(Source::of_definition(definition));
        self.definitions[index].expression = Some(expression.map_err(in_name)?);
        Ok(Some(Expression::Name(index)))
    }

    /// The sheet's own names go before the session's.
    fn definition_of(&self, name: &str) -> Option<&'a str> {
        let home = self.compiler.home(self.place);
        let mut own = home.into_iter().flat_map(|home| &home.sheet.names);
        match own.find(|known| same_name(&known.name, name)) {
            Some(defined) => Some(&defined.formula),
            None => self.compiler.directory.named(name),
        }
    }
}

pub(super) fn did_you_mean<'a>(
    typed: &str,
    known: impl Iterator<Item = &'a str>,
) -> Option<Message> {
    text::nearest(typed, known).map(|name| msg!("did-you-mean", name = name))
}
