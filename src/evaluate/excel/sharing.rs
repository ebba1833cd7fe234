//! Keeps the engine from giving one formula's result to the next.
//!
//! It takes neighbours in a column that differ only in their constants for one formula. If that has
//! a lookup, it runs once for each value of the cells that it reads. So `=VLOOKUP(A3,…)*3` would
//! get the result of `=VLOOKUP(A2,…)*2` wherever A3 equals A2. A formula that calls a function of
//! ours is never shared.

use formualizer_parse::parser::{ASTNode, ASTNodeType};
use formualizer_workbook::Workbook;

use crate::evaluate::register::add_function;
use crate::formula::{self, Address, Token, TokenKind, is_among};
use crate::session::Home;

/// Gives its argument.
const SAME: &str = "ODDSMITH.SAME";

/// The functions for whose sake the engine shares results.
const LOOKUPS: &str = "\
    INDEX MATCH VLOOKUP HLOOKUP XLOOKUP XMATCH SUMPRODUCT \
    SUMIF SUMIFS COUNTIF COUNTIFS AVERAGEIF AVERAGEIFS";

pub(super) fn register(workbook: &mut Workbook) {
    add_function(workbook, SAME, 1..=1, |arguments| Ok(arguments[0].clone()));
}

/// Sharing is right, and much quicker, for a formula that is filled down. So that is left alone.
pub(in crate::evaluate) fn keep_apart(tree: &mut ASTNode, home: Option<Home<'_>>) {
    if has_lookup(tree) && home.is_none_or(differs_from_a_neighbour) {
        wrap_first_constant(tree);
    }
}

fn has_lookup(node: &ASTNode) -> bool {
    match &node.node_type {
        ASTNodeType::UnaryOp { expr, .. } => has_lookup(expr),
        ASTNodeType::BinaryOp { left, right, .. } => has_lookup(left) || has_lookup(right),
        ASTNodeType::Function { name, args } => {
            is_among(name, LOOKUPS) || args.iter().any(has_lookup)
        }
        _ => false,
    }
}

fn differs_from_a_neighbour(Home { sheet, at }: Home<'_>) -> bool {
    fn without_references(text: &str) -> impl Iterator<Item = &str> {
        let is_reference = |token: &Token<'_>| matches!(token.kind, TokenKind::Reference(_));
        let others = formula::tokens(text).filter(move |token| !is_reference(token));
        others.map(|token| token.text)
    }

    let formula_in = |row| sheet.cells.get(Address { row, ..at }).formula();
    let own = formula_in(at.row).unwrap_or_default();
    let rows = at.row.checked_sub(1).into_iter().chain([at.row + 1]);
    let mut neighbours = rows.filter_map(formula_in);
    neighbours.any(|other| !without_references(own).eq(without_references(other)))
}

/// Tells whether it has one.
fn wrap_first_constant(node: &mut ASTNode) -> bool {
    match &mut node.node_type {
        ASTNodeType::Literal(_) => {
            let (name, args) = (SAME.to_owned(), vec![node.clone()]);
            *node = ASTNode::new(ASTNodeType::Function { name, args }, None);
            true
        }
        ASTNodeType::UnaryOp { expr, .. } => wrap_first_constant(expr),
        ASTNodeType::BinaryOp { left, right, .. } => {
            wrap_first_constant(left) || wrap_first_constant(right)
        }
        ASTNodeType::Function { args, .. } => args.iter_mut().any(wrap_first_constant),
        _ => false,
    }
}
