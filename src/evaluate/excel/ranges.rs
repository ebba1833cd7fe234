//! Lets a function of single values take ranges, as in Excel. The engine would use only a range's
//! first cell.

use formualizer_common::LiteralValue;
use formualizer_eval::interpreter::Interpreter;
use formualizer_parse::parser::{ASTNode, ASTNodeType, ReferenceType};
use formualizer_workbook::Workbook;

use super::elementwise::elementwise;
use crate::evaluate::literal;
use crate::evaluate::register::{MOST_ARGUMENTS, add_function};
use crate::grid::ErrorCode;

/// `EACH("NAME", arguments…)` calls a built-in function once for each element.
const EACH: &str = "ODDSMITH.EACH";

/// The functions that want a single value at every argument.
const TAKE_SINGLE_VALUES: &str = "\
    ISNUMBER ISTEXT ISNONTEXT ISBLANK ISERROR ISERR ISNA ISLOGICAL ISEVEN ISODD NOT N T \
    LEN LEFT RIGHT MID UPPER LOWER PROPER TRIM CLEAN FIND SEARCH SUBSTITUTE REPLACE EXACT \
    VALUE NUMBERVALUE TEXT REPT CONCATENATE CODE CHAR UNICODE UNICHAR \
    MOD QUOTIENT SIGN LOG LOG10 FACT COMBIN PERMUT MROUND EVEN ODD CEILING.MATH FLOOR.MATH \
    SIN COS TAN ASIN ACOS ATAN ATAN2 SINH COSH TANH SECH RADIANS DEGREES \
    BINOM.DIST NEGBINOM.DIST HYPGEOM.DIST POISSON.DIST NORM.DIST NORM.INV NORM.S.DIST NORM.S.INV \
    YEAR MONTH DAY";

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
    arguments.any(|(index, argument)| wants_one(name, index) && may_be_many(argument))
}

/// Whether the function wants a single value at the argument of this index.
fn wants_one(name: &str, index: usize) -> bool {
    match name {
        "VLOOKUP" | "HLOOKUP" | "MATCH" | "XMATCH" | "RANK" | "RANK.EQ" | "RANK.AVG" => index == 0,
        "COUNTIF" | "SUMIF" | "AVERAGEIF" | "LARGE" | "SMALL" => index == 1,
        "COUNTIFS" => index % 2 == 1,
        "SUMIFS" | "AVERAGEIFS" | "MAXIFS" | "MINIFS" => index > 0 && index.is_multiple_of(2),
        _ => is_among(name, TAKE_SINGLE_VALUES),
    }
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

fn is_among(name: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == name)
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
        .filter(|index| wants_one(name, *index))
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
