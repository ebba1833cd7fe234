//! From the user's formula text to what the engine runs.

mod expand;
mod panel_call;
mod syntax;

use formualizer_common::LiteralValue;
use formualizer_parse::parser::{self, ASTNode, ASTNodeType};

use super::excel;
use super::functions::model_function;
use crate::formula::{self, TokenKind};
use crate::grid::ErrorCode;
use crate::models::Catalog;
use crate::session::{Home, Session};
use crate::text::{Message, msg};

pub(super) use panel_call::HIDDEN_SHEET;

/// Compiles the formulas of one sheet, or those that stand on none.
pub(super) struct Compiler<'a> {
    pub session: &'a Session,
    /// The sheet that a reference means when it names none.
    pub home: Option<&'a str>,
    /// The cell that holds the formula, if one does.
    pub cell: Option<Home<'a>>,
}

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

impl<'a> Compiler<'a> {
    /// For formulas that stand on no sheet. There, a bare address means the first sheet.
    pub(super) fn outside_sheets(session: &'a Session) -> Self {
        Self {
            session,
            home: session.sheets.first().map(|sheet| sheet.name.as_str()),
            cell: None,
        }
    }

    pub(super) fn compile(&self, text: &str) -> Result<ASTNode, FormulaError> {
        let expanded = self.expand(text)?;
        let Ok(mut tree) = parser::parse(&expanded) else {
            return Err(ErrorCode::Other.because(syntax::describe_error(text)));
        };
        rewrite(&mut tree, &self.session.catalog);
        excel::keep_apart(&mut tree, self.cell);
        Ok(tree)
    }

    /// Checks a formula that stands on no sheet. It runs on the hidden one, where `INDIRECT` would
    /// look for a bare address, so `INDIRECT` must name a sheet.
    pub(super) fn check_outside(&self, text: &str) -> Result<(), FormulaError> {
        let is_indirect =
            formula::tokens(text).any(|token| token.text.eq_ignore_ascii_case("INDIRECT"));
        let names_sheet = formula::tokens(text)
            .any(|token| matches!(token.kind, TokenKind::Text(text) if text.contains('!')));
        if is_indirect && !names_sheet {
            return Err(ErrorCode::Reference.because(msg!("formula-indirect")));
        }
        self.compile(text)?;
        Ok(())
    }
}

/// Marks omitted arguments of models and applies Excel's corrections, from the leaves up.
fn rewrite(node: &mut ASTNode, catalog: &Catalog) {
    match &mut node.node_type {
        // Only in its own spelling does the engine see that a formula is a copy of another.
        ASTNodeType::Reference {
            original,
            reference,
        } => *original = reference.to_string(),
        ASTNodeType::UnaryOp { expr, .. } => rewrite(expr, catalog),
        ASTNodeType::BinaryOp { left, right, .. } => {
            rewrite(left, catalog);
            rewrite(right, catalog);
        }
        ASTNodeType::Function { name, args } => {
            for argument in args {
                // Empty text reaches the model as an input that was left blank.
                let is_omitted = argument.node_type == ASTNodeType::Omitted;
                if is_omitted && model_function(catalog, name).is_some() {
                    argument.node_type = ASTNodeType::Literal(LiteralValue::Text(String::new()));
                }
                rewrite(argument, catalog);
            }
        }
        _ => {}
    }
    excel::correct(node);
}
