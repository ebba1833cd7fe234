//! Lets a function of single values take ranges, as in Excel. The engine would use only a range's
//! first cell.

use formualizer_common::LiteralValue;
use formualizer_eval::interpreter::Interpreter;
use formualizer_parse::parser::{ASTNode, ASTNodeType, ReferenceType};
use formualizer_workbook::Workbook;

use super::elementwise::elementwise;
use crate::evaluate::literal;
use crate::evaluate::register::{MOST_ARGUMENTS, add_function};
use crate::formula::{is_among, wants_one_value};
use crate::grid::ErrorCode;

/// `EACH("NAME", arguments…)` calls a built-in function once for each element.
const EACH: &str = "ODDSMITH.EACH";

/// The functions that may give many values though each argument is a single one.
const MAKE_MANY_VALUES: &str = "SEQUENCE OFFSET INDIRECT TEXTSPLIT";

/// If the node is a call that may be given many values where it wants one, rewrites it.
pub(super) fn spread(node: &mut ASTNode) {
    let ASTNodeType::Function { name, args } = &node.node_type else {
        return;
    };
    let one = || constant(LiteralValue::Number(1.0));
    *node = match (name.as_str(), &args[..]) {
        // The engine gives only the first row or column of a range, so we count on from there.
        ("ROW", [range]) if is_range(range) => {
            let height = call("ROWS", args.clone());
            call("SEQUENCE", vec![height, one(), node.clone()])
        }
        ("COLUMN", [range]) if is_range(range) => {
            let width = call("COLUMNS", args.clone());
            call("SEQUENCE", vec![one(), width, node.clone()])
        }
        _ if may_get_many_for_one(name, args) => {
            let mut arguments = vec![constant(LiteralValue::Text(name.clone()))];
            arguments.extend_from_slice(args);
            call(EACH, arguments)
        }
        _ => return,
    };
}

fn may_get_many_for_one(name: &str, arguments: &[ASTNode]) -> bool {
    let mut arguments = arguments.iter().enumerate();
    arguments.any(|(index, argument)| wants_one_value(name, index) && may_be_many(argument))
}

fn may_be_many(node: &ASTNode) -> bool {
    match &node.node_type {
        ASTNodeType::Reference { reference, .. } => {
            !matches!(reference, ReferenceType::Cell { .. })
        }
        ASTNodeType::Array(_) => true,
        ASTNodeType::UnaryOp { expr, .. } => may_be_many(expr),
        ASTNodeType::BinaryOp { left, right, .. } => may_be_many(left) || may_be_many(right),
        ASTNodeType::Function { name, args } => {
            is_among(name, MAKE_MANY_VALUES) || args.iter().any(may_be_many)
        }
        _ => false,
    }
}

/// A reference to several cells, as against an array that has no place.
fn is_range(node: &ASTNode) -> bool {
    may_be_many(node)
        && !matches!(&node.node_type, ASTNodeType::Function { name, .. } if name == "SEQUENCE")
}

fn call(name: &str, args: Vec<ASTNode>) -> ASTNode {
    let name = name.to_owned();
    ASTNode::new(ASTNodeType::Function { name, args }, None)
}

fn constant(value: LiteralValue) -> ASTNode {
    ASTNode::new(ASTNodeType::Literal(value), None)
}

pub(super) fn register(workbook: &mut Workbook) {
    add_function(workbook, EACH, 1..=MOST_ARGUMENTS, |arguments| {
        Ok(each(arguments))
    });
}

/// Runs a call of [`EACH`].
fn each(arguments: &[LiteralValue]) -> LiteralValue {
    let [LiteralValue::Text(name), arguments @ ..] = arguments else {
        return literal::error_value(ErrorCode::Value);
    };
    // Only these arguments are taken element by element. The others are passed whole.
    let spread_indices: Vec<usize> = (0..arguments.len())
        .filter(|index| wants_one_value(name, *index))
        .collect();
    let spread_arguments: Vec<&LiteralValue> = spread_indices
        .iter()
        .map(|index| &arguments[*index])
        .collect();

    elementwise(&spread_arguments, |elements| {
        let argument = |index: usize| {
            let value = match spread_indices.iter().position(|spread| *spread == index) {
                Some(position) => elements[position],
                None => &arguments[index],
            };
            constant(value.clone())
        };
        run_alone(&call(name, (0..arguments.len()).map(argument).collect()))
    })
}

/// Runs a formula that reads no cell.
fn run_alone(tree: &ASTNode) -> LiteralValue {
    thread_local!(static EMPTY: Workbook = Workbook::new());
    EMPTY.with(|workbook| {
        Interpreter::new(workbook.engine(), "Sheet1")
            .evaluate_ast(tree)
            .map_or_else(LiteralValue::Error, |value| value.into_literal())
    })
}
