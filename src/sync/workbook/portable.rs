//! Turning a session's formula into one that means the same in a workbook, where that can be done.

use crate::evaluate::{self, Evaluator};
use crate::files::export::ExportedFormula;
use crate::formula::{self, Address, Area, Reference, Token, TokenKind};
use crate::session::{Home, Session, Sheet};
use crate::text::{Message, msg, same_name};

/// How far names within names, and spills of spills, are followed.
const MOST_DEPTH: usize = 16;

/// Excel's limit, in characters.
const LONGEST_FORMULA: usize = 8_192;

/// The formula that is typed at `home` as a file must store it, or why no file can.
pub(crate) fn stored_formula(
    typed: &str,
    home: Home<'_>,
    session: &Session,
    evaluator: &Evaluator,
) -> Result<ExportedFormula, Message> {
    let Home { sheet, at } = home;
    let runs_over_ranges =
        || formula::runs_over_ranges(typed, |token| session.is_range(token, sheet));
    let spill = evaluator.spill_of(sheet.id, at);
    let array = spill.or_else(|| runs_over_ranges().then(|| at.into()));
    let text = formula::to_stored(typed, array.is_some());

    if text.chars().count() > LONGEST_FORMULA {
        return Err(msg!("flaw-long-formula", most = LONGEST_FORMULA));
    }
    let misplaced = || spill.and_then(|spill| flaw_of_spill(sheet, spill));
    match formula::flaw_for_excel(&text).or_else(misplaced) {
        Some(flaw) => Err(flaw),
        None => Ok(ExportedFormula { text, array }),
    }
}

pub(super) fn flaw_of_spill(sheet: &Sheet, spill: Area) -> Option<Message> {
    let mut obstacles = sheet.merges_and_tables();
    let obstacle = obstacles.find(|obstacle| obstacle.overlaps(spill))?;
    Some(msg!("flaw-spills-over", cells = obstacle.to_string()))
}

pub(crate) struct Porter<'a> {
    pub session: &'a Session,
    /// It has followed the session.
    pub evaluator: &'a Evaluator,
    /// The sheets, names and tables that the workbook has.
    pub workbook: &'a Session,
}

impl Porter<'_> {
    /// The formula at `at`, with the names and tables that the workbook lacks written out. `None`
    /// if it calls one of our own functions, or reads a sheet that the workbook lacks.
    pub(crate) fn formula(&self, sheet: &Sheet, at: Address) -> Option<String> {
        self.ported(sheet.cells.get(at).formula()?, Home { sheet, at }, 0)
    }

    fn ported(&self, text: &str, home: Home<'_>, depth: usize) -> Option<String> {
        if depth > MOST_DEPTH || evaluate::calls_model(&self.session.catalog, text) {
            return None;
        }
        let tokens: Vec<Token<'_>> = formula::tokens(text).collect();
        let variables = formula::variables(text);
        let is_variable = |name: &str| variables.iter().any(|variable| same_name(variable, name));
        let is_lambda = |name: &str| {
            let definition = self.session.named_on(name, Some(home.sheet));
            definition.and_then(formula::parameters_of_lambda).is_some()
        };
        let mut ported = String::new();
        let mut rest = &tokens[..];
        while let Some(token) = rest.split_off_first() {
            ported += &match (&token.kind, rest) {
                (TokenKind::Reference(anchor), [sign, after @ ..]) if sign.text == "#" => {
                    rest = after;
                    self.spill(anchor, home, depth)?
                }
                (TokenKind::Reference(cells), _) => {
                    self.has_sheet_of(cells).then(|| token.text.to_owned())?
                }
                // Where it is a name too, only the compiler can tell which is meant.
                (TokenKind::Name | TokenKind::Function, _) if is_variable(token.text) => self
                    .name(token.text, home, depth)
                    .filter(|same| same == token.text)?,
                (TokenKind::Function, _) if is_lambda(token.text) => {
                    self.name(token.text, home, depth)?
                }
                (TokenKind::Name | TokenKind::Table, _) => self.name(token.text, home, depth)?,
                _ => token.text.to_owned(),
            };
        }
        Some(ported)
    }

    fn has_sheet_of(&self, cells: &Reference) -> bool {
        let name = cells.sheet.as_ref();
        name.is_none_or(|name| self.workbook.sheet_named(name).is_ok())
    }

    /// What `A2#` becomes. If A2 goes as a value, nothing will spill from it.
    fn spill(&self, anchor: &Reference, home: Home<'_>, depth: usize) -> Option<String> {
        let sheet = match &anchor.sheet {
            Some(name) => self.session.sheet_named(name).ok()?,
            None => home.sheet,
        };
        let at = anchor.area().first;
        let area = self.evaluator.spill_of(sheet.id, at)?;
        let text = sheet.cells.get(at).formula()?;
        let spelt = match self.ported(text, Home { sheet, at }, depth + 1) {
            Some(_) => format!("{anchor}#"),
            None => anchor.clone().over(area).to_string(),
        };
        self.has_sheet_of(anchor).then_some(spelt)
    }

    fn name(&self, text: &str, home: Home<'_>, depth: usize) -> Option<String> {
        let their_sheet = self
            .workbook
            .sheet_named(&home.sheet.name)
            .ok()
            .map(|sheet| &**sheet);
        if let Some(definition) = self.session.named_on(text, Some(home.sheet)) {
            if self.workbook.named_on(text, their_sheet) == Some(definition) {
                return Some(text.to_owned());
            }
            return Some(formula::as_operand(&self.ported(
                definition,
                home,
                depth + 1,
            )?));
        }

        // What is neither a name nor a table is TRUE, say, or a variable.
        let Ok((sheet, area)) = self.session.table_cells(text, Some(home)) else {
            return Some(text.to_owned());
        };
        // A file spells `[@hp]` otherwise, and always names the table.
        let is_as_stored = !text.contains('@') && !text.starts_with('[');
        let theirs = self.workbook.table_cells(text, Some(home));
        if is_as_stored
            && theirs
                .is_ok_and(|(theirs, cells)| same_name(&theirs.name, &sheet.name) && cells == area)
        {
            return Some(text.to_owned());
        }
        let cells = sheet.reference(area);
        self.has_sheet_of(&cells).then(|| cells.to_string())
    }
}
