//! From the user's formula text to what the engine runs.
//!
//! The engine's functions see only values, so panels live in a hidden sheet, one row each, and `PANEL("Boss", …)`
//! becomes a model call over that row. Cells and panels thus share one dependency graph.

use formualizer_common::LiteralValue;
use formualizer_parse::parser::{ASTNode, ASTNodeType, ReferenceType};

use super::function_names::{UNREPEATABLE, function_names, is_excel_function, model_function};
use super::functions::{AS_SHOWN, DICE_LIST, ONE_VALUE, PANEL_CALL};
use crate::formula::{self, Address, Area, Reference, Token, TokenKind};
use crate::grid::{Content, ErrorCode, MOST_CELLS, Scalar};
use crate::model::Value;
use crate::models::Catalog;
use crate::session::{Panel, Session, Setting};
use crate::text::{self, Message, msg};

/// The question mark is not allowed in a user's sheet name.
pub(super) const HIDDEN_SHEET: &str = "Panels?";

/// Why a formula cannot run at all.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct FormulaError {
    pub code: ErrorCode,
    pub message: Message,
}

impl ErrorCode {
    pub(super) fn because(self, message: Message) -> FormulaError {
        FormulaError {
            code: self,
            message,
        }
    }
}

/// What the hidden sheet holds for an input.
pub(super) fn hidden_cell(
    session: &Session,
    panel: &Panel,
    index: usize,
) -> Result<Content, FormulaError> {
    let wrapper = if panel.model.inputs()[index].is_dice() {
        DICE_LIST
    } else {
        ONE_VALUE
    };
    let one_value =
        |expression: &str| Ok(Content::Formula(format!("={wrapper}({expression})").into()));
    match &panel.settings[index] {
        // A table is no one value; calls name its range themselves.
        Setting::Formula(text) if panel.model.inputs()[index].as_table().is_some() => {
            Compiler::outside_sheets(session).compile(text)?;
            session
                .locate(text)
                .map(|_| Content::default())
                .ok_or_else(|| ErrorCode::Value.because(msg!("input-not-table")))
        }
        Setting::Value(value) => Ok(Content::Constant(value.into())),
        Setting::Picked(names) => {
            let total = panel.model.inputs()[index]
                .picker
                .ok_or_else(|| msg!("pick-none"))
                .and_then(|picker| picker.total(names));
            total
                .map(|total| Content::Constant(Scalar::from(&Value::Number(total))))
                .map_err(|why| ErrorCode::Value.because(why))
        }
        Setting::Formula(text) => {
            // Checked alone, so that a fault is described in the user's own text.
            Compiler::outside_sheets(session).compile_outside(text)?;
            one_value(&text[1..])
        }
        Setting::Roster(pick) => {
            let (sheet, at) = session
                .locate_pick(pick)
                .map_err(|why| ErrorCode::Reference.because(why))?;
            one_value(&Reference::new(Some(&sheet.name), at.into()).to_string())
        }
    }
}

pub(super) struct Compiler<'a> {
    pub session: &'a Session,
    /// The sheet that a reference means when it names none.
    pub home: Option<&'a str>,
}

impl<'a> Compiler<'a> {
    pub(super) fn outside_sheets(session: &'a Session) -> Self {
        Self {
            session,
            home: session.sheets.first().map(|sheet| sheet.name.as_str()),
        }
    }

    pub(super) fn compile(&self, text: &str) -> Result<ASTNode, FormulaError> {
        let expanded = self.expand(text)?;
        let mut tree = formualizer_parse::parser::parse(&expanded)
            .map_err(|_| ErrorCode::Other.because(syntax_fault(text)))?;
        adjust(&mut tree, &self.session.catalog);
        Ok(tree)
    }

    /// For a formula that stands on no sheet, where the engine would take a bare address in text for the hidden one.
    pub(super) fn compile_outside(&self, text: &str) -> Result<ASTNode, FormulaError> {
        let is_indirect =
            formula::tokens(text).any(|token| token.text.eq_ignore_ascii_case("INDIRECT"));
        let names_sheet = formula::tokens(text)
            .any(|token| matches!(token.kind, TokenKind::Text(text) if text.contains('!')));
        if is_indirect && !names_sheet {
            Err(ErrorCode::Reference.because(msg!("formula-indirect")))
        } else {
            self.compile(text)
        }
    }

    /// The text with every reference on a known sheet, and with names and panels written out.
    pub(super) fn expand(&self, text: &str) -> Result<String, FormulaError> {
        let tokens: Vec<Token<'_>> = formula::tokens(text).collect();
        let calls = |names: [&str; 2]| {
            tokens.iter().any(|token| {
                names
                    .iter()
                    .any(|name| token.text.eq_ignore_ascii_case(name))
            })
        };
        let (has_own_names, mut expanded, mut rest) =
            (calls(["LET", "LAMBDA"]), String::new(), &tokens[..]);
        while let Some((token, after)) = rest.split_first() {
            rest = after;
            match &token.kind {
                TokenKind::Reference(reference) => expanded += &self.reference(reference)?,
                TokenKind::Name => expanded += &self.name(token.text, has_own_names)?,
                TokenKind::Function if token.text.eq_ignore_ascii_case("PANEL") => {
                    let (call, used) = self.panel_call(after)?;
                    expanded += &call;
                    rest = &after[used..];
                }
                TokenKind::Function if !has_own_names => {
                    expanded += &known_function(&self.session.catalog, token.text)?
                }

                _ => expanded += token.text,
            }
        }
        Ok(expanded)
    }

    fn reference(&self, reference: &Reference) -> Result<String, FormulaError> {
        let name = reference
            .sheet
            .as_deref()
            .or(self.home)
            .ok_or_else(|| ErrorCode::Reference.because(msg!("formula-no-sheets")))?;
        let sheet = self
            .session
            .sheet_named(name)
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

    fn name(&self, name: &str, has_own_names: bool) -> Result<String, FormulaError> {
        match self
            .session
            .named(name)
            .map(|formula| formula::sole_token(formula).map(|token| token.kind))
        {
            Some(Some(TokenKind::Reference(reference))) => self.reference(&reference),
            Some(_) => Err(ErrorCode::Reference.because(msg!("formula-name-broken", name = name))),
            None if has_own_names
                || ["true", "false"]
                    .iter()
                    .any(|word| name.eq_ignore_ascii_case(word)) =>
            {
                Ok(name.to_owned())
            }
            None => {
                let near = text::nearest(
                    name,
                    self.session.names.iter().map(|(name, _)| name.as_str()),
                );
                let remedy = near.map_or(msg!("formula-name-remedy"), |name| {
                    msg!("did-you-mean", name = name)
                });
                Err(ErrorCode::Name.because(msg!(
                    "formula-name-unknown",
                    name = name,
                    remedy = remedy
                )))
            }
        }
    }

    /// The start of the call that stands for `PANEL("name"`, and how many of the tokens after `PANEL` it replaces.
    fn panel_call(&self, after: &[Token<'_>]) -> Result<(String, usize), FormulaError> {
        let mut solid = after
            .iter()
            .enumerate()
            .filter(|(_, token)| token.kind != TokenKind::Space)
            .skip(1);
        let (
            Some((
                _,
                Token {
                    kind: TokenKind::Text(name),
                    ..
                },
            )),
            Some((
                comma,
                Token {
                    kind: TokenKind::Symbol(','),
                    ..
                },
            )),
        ) = (solid.next(), solid.next())
        else {
            return Err(ErrorCode::Value.because(msg!("formula-panel-arguments")));
        };
        let panels = &self.session.panels;
        let Some(row) = self
            .session
            .panel_named(name)
            .and_then(|panel| self.session.panel_position(panel.id))
        else {
            let remedy = text::remedy(name, panels.iter().map(|panel| panel.name.as_str()));
            return Err(ErrorCode::Reference.because(msg!(
                "panel-unknown",
                name = name,
                remedy = remedy
            )));
        };
        let cells = |index: usize| match self.session.table_range(&panels[row], index) {
            Some((sheet, area)) => self.reference(&Reference::new(Some(&sheet.name), area)),
            None => Ok(Reference::new(
                Some(HIDDEN_SHEET),
                Area::from(Address::new(row as u32, index as u32)),
            )
            .to_string()),
        };
        let inputs = (0..panels[row].settings.len())
            .map(cells)
            .collect::<Result<Vec<_>, _>>()?;
        Ok((
            format!(
                "{PANEL_CALL}(\"{}\",{}",
                panels[row].model.name(),
                inputs.join(",")
            ),
            comma,
        ))
    }
}

fn known_function(catalog: &Catalog, typed: &str) -> Result<String, FormulaError> {
    let name = typed.to_uppercase();
    if UNREPEATABLE.contains(&name.as_str()) {
        return Err(ErrorCode::Name.because(msg!("formula-unrepeatable", name = name)));
    }

    if [ONE_VALUE, DICE_LIST].contains(&name.as_str())
        || is_excel_function(&name)
        || model_function(catalog, &name).is_some()
    {
        return Ok(name);
    }
    let known = function_names(catalog);
    let near = text::nearest(&name, known.iter().map(String::as_str));
    let remedy = near.map_or(msg!("formula-function-remedy"), |name| {
        msg!("did-you-mean", name = name)
    });
    Err(ErrorCode::Name.because(msg!(
        "formula-function-unknown",
        name = typed,
        remedy = remedy
    )))
}

fn syntax_fault(text: &str) -> Message {
    let count = |symbol| {
        formula::tokens(text)
            .filter(|token| token.kind == TokenKind::Symbol(symbol))
            .count()
    };
    let position = formualizer_parse::parser::parse(text)
        .err()
        .and_then(|error| error.position);
    match position
        .and_then(|position| text.get(position..))
        .map(str::trim)
    {
        _ if text.matches('"').count() % 2 == 1 => msg!("formula-open-quote"),
        _ if count('(') != count(')') => {
            msg!("formula-brackets", opened = count('('), closed = count(')'))
        }
        _ if count(';') > 0 && count('{') == 0 => msg!("formula-semicolon"),
        _ if text
            .trim_end()
            .ends_with(['=', '+', '-', '*', '/', '^', '&', '<', '>', ',', ':']) =>
        {
            msg!("formula-ends-early")
        }
        Some(rest) => msg!(
            "formula-syntax-at",
            text = rest.chars().take(24).collect::<String>()
        ),
        None => msg!("formula-syntax"),
    }
}

/// Brings the engine in line with Excel where it compares or joins numbers, and marks omitted model arguments.
fn adjust(node: &mut ASTNode, catalog: &Catalog) {
    match &mut node.node_type {
        ASTNodeType::UnaryOp { expr, .. } => adjust(expr, catalog),
        ASTNodeType::BinaryOp { op, left, right } => {
            let goes_by_digits = matches!(
                op.to_string().as_str(),
                "=" | "<>" | "<" | "<=" | ">" | ">=" | "&"
            );
            for operand in [left, right] {
                adjust(operand, catalog);
                let is_computed = match &operand.node_type {
                    ASTNodeType::Reference { reference, .. } => {
                        matches!(reference, ReferenceType::Cell { .. })
                    }
                    other => !matches!(other, ASTNodeType::Literal(_)),
                };
                if goes_by_digits && is_computed {
                    let inner =
                        std::mem::replace(&mut **operand, ASTNode::new(ASTNodeType::Omitted, None));
                    operand.node_type = ASTNodeType::Function {
                        name: AS_SHOWN.to_owned(),
                        args: vec![inner],
                    };
                }
            }
        }
        ASTNodeType::Function { name, args } => {
            for argument in args {
                if argument.node_type == ASTNodeType::Omitted
                    && model_function(catalog, name).is_some()
                {
                    argument.node_type = ASTNodeType::Literal(LiteralValue::Text(String::new()));
                }
                adjust(argument, catalog);
            }
            super::ranges::spread(node);
        }
        _ => {}
    }
}
