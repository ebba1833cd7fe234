//! Writes out a formula's references, names and functions, and refuses those that mean nothing.

use super::panel_call::take_panel_name;
use super::{Compiler, FormulaError};
use crate::evaluate::functions::{
    DICE_LIST, ENTRIES, ONE_VALUE, PACKED_TABLE, UNREPEATABLE, function_names, is_excel_function,
    model_function,
};
use crate::formula::{self, Reference, Token, TokenKind};
use crate::grid::{ErrorCode, MOST_CELLS};
use crate::model::Model;
use crate::text::{self, Message, msg};

/// These end a name that stands for itself, and names that each double the next.
const MOST_NESTED_NAMES: usize = 16;
const LONGEST_NAME_WRITTEN_OUT: usize = 32_000;

impl Compiler<'_> {
    /// The text with every reference on a known sheet, and with names and panels written out.
    pub(in crate::evaluate) fn expand(&self, text: &str) -> Result<String, FormulaError> {
        self.expand_within(text, 0)
    }

    /// `depth` is how many names the text lies within.
    fn expand_within(&self, text: &str, depth: usize) -> Result<String, FormulaError> {
        let tokens: Vec<Token<'_>> = formula::tokens(text).collect();
        // Such a formula may use names and functions that only the engine can know.
        let has_own_names = tokens.iter().any(defines_names);

        let mut expanded = String::new();
        let mut rest = &tokens[..];
        while let Some(token) = rest.split_off_first() {
            match &token.kind {
                // A name means the same cells in every formula.
                TokenKind::Reference(reference) if depth > 0 => {
                    expanded += &self.reference(&reference.clone().anchored())?
                }
                TokenKind::Reference(reference) => expanded += &self.reference(reference)?,
                TokenKind::Name => expanded += &self.name(token.text, has_own_names, depth)?,
                TokenKind::Table => expanded += &self.table(token.text)?,
                TokenKind::Foreign => {
                    let why = msg!("formula-foreign", text = token.text);
                    return Err(ErrorCode::Reference.because(why));
                }
                TokenKind::Function if token.text.eq_ignore_ascii_case("PANEL") => {
                    let name = take_panel_name(&mut rest)?;
                    expanded += &self.panel_call(name)?;
                }
                TokenKind::Function if !has_own_names => expanded += &self.function(token.text)?,
                _ => expanded += token.text,
            }
            if depth > 0 && expanded.len() > LONGEST_NAME_WRITTEN_OUT {
                return Err(ErrorCode::Name.because(msg!("formula-name-too-deep")));
            }
        }
        Ok(expanded)
    }

    /// The reference with its sheet named as the session spells it.
    pub(super) fn reference(&self, reference: &Reference) -> Result<String, FormulaError> {
        let Some(sheet_name) = reference.sheet.as_deref().or(self.home) else {
            return Err(ErrorCode::Reference.because(msg!("formula-no-sheets")));
        };
        let sheet = self
            .session
            .sheet_named(sheet_name)
            .map_err(|why| ErrorCode::Reference.because(why))?;

        let area = reference.area();
        if reference.is_bounded() && u64::from(area.height()) * u64::from(area.width()) > MOST_CELLS
        {
            return Err(ErrorCode::Number.because(msg!(
                "formula-range-too-large",
                range = reference.to_string(),
                most = MOST_CELLS
            )));
        }

        let mut cells = reference.clone();
        cells.sheet = None;
        Ok(format!("'{}'!{cells}", sheet.name.replace('\'', "''")))
    }

    fn table(&self, text: &str) -> Result<String, FormulaError> {
        let cells = self.session.table_cells(text, self.cell);
        let (sheet, area) = cells.map_err(|why| ErrorCode::Reference.because(why))?;
        // With `$` signs where the cells stay, the engine can tell that a formula is filled down.
        let cells = Reference::new(Some(&sheet.name), area);
        let is_own_row = self
            .cell
            .is_some_and(|cell| area.rows() == (cell.at.row..=cell.at.row));
        self.reference(&if is_own_row && text.contains('[') {
            cells
        } else {
            cells.anchored()
        })
    }

    /// What a name of the session stands for. The engine's own names are left alone.
    fn name(&self, name: &str, has_own_names: bool, depth: usize) -> Result<String, FormulaError> {
        let own_sheet = self.cell.map(|cell| cell.sheet);
        if let Some(definition) = self.session.named_on(name, own_sheet) {
            if !definition.starts_with('=') || definition.contains(formula::BROKEN_REFERENCE) {
                let why = msg!("formula-name-broken", name = name);
                return Err(ErrorCode::Reference.because(why));
            }
            if depth == MOST_NESTED_NAMES {
                return Err(ErrorCode::Name.because(msg!("formula-name-too-deep")));
            }
            return self.expand_within(&formula::as_operand(definition), depth + 1);
        }
        if let Ok(table) = self.table(name) {
            return Ok(table);
        }

        let is_boolean = name.eq_ignore_ascii_case("true") || name.eq_ignore_ascii_case("false");
        if has_own_names || is_boolean {
            return Ok(name.to_owned());
        }

        let known = self.session.names.iter().map(|known| known.name.as_str());
        let remedy = did_you_mean(name, known).unwrap_or_else(|| msg!("formula-name-remedy"));
        let why = msg!("formula-name-unknown", name = name, remedy = remedy);
        Err(ErrorCode::Name.because(why))
    }

    /// The function's name in capitals, if a formula may call it.
    fn function(&self, typed: &str) -> Result<String, FormulaError> {
        let catalog = &self.session.catalog;
        let name = typed.to_uppercase();
        if UNREPEATABLE.contains(&name.as_str()) {
            return Err(ErrorCode::Name.because(msg!("formula-unrepeatable", name = name)));
        }

        let is_known = [ONE_VALUE, DICE_LIST, ENTRIES, PACKED_TABLE].contains(&name.as_str())
            || is_excel_function(&name)
            || model_function(catalog, &name).is_some();
        if is_known {
            return Ok(name);
        }

        let model = name
            .split_once('.')
            .and_then(|(model, _)| catalog.named(model).ok());
        if let Some(mistake) = model.and_then(Model::mistake) {
            return Err(ErrorCode::Name.because(mistake.clone()));
        }

        let known = function_names(catalog);
        // A model is called through one of its results.
        let headline = catalog
            .named(&name)
            .ok()
            .map(|model| format!("{name}.{}", model.headline().name.to_uppercase()));
        let remedy = did_you_mean(
            headline.as_ref().unwrap_or(&name),
            known.iter().map(String::as_str),
        )
        .unwrap_or_else(|| msg!("formula-function-remedy"));
        let why = msg!("formula-function-unknown", name = typed, remedy = remedy);
        Err(ErrorCode::Name.because(why))
    }
}

fn defines_names(token: &Token<'_>) -> bool {
    token.text.eq_ignore_ascii_case("LET") || token.text.eq_ignore_ascii_case("LAMBDA")
}

fn did_you_mean<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> Option<Message> {
    text::nearest(typed, known).map(|name| msg!("did-you-mean", name = name))
}
