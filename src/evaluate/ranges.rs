//! Lets a function of single values take ranges, as in Excel. The engine would use only a range's first cell.

use formualizer_common::LiteralValue;
use formualizer_eval::interpreter::Interpreter;
use formualizer_parse::parser::{ASTNode, ASTNodeType, ReferenceType};
use formualizer_workbook::Workbook;

use super::{arithmetic, literal};
use crate::grid::ErrorCode;

/// `EACH("NAME", arguments…)` calls a built-in function once for each element.
pub(super) const EACH: &str = "ODDSMITH.EACH";

const OF_SINGLE_VALUES: &str = "ISNUMBER ISTEXT ISNONTEXT ISBLANK ISERROR ISERR ISNA ISLOGICAL ISEVEN ISODD NOT N T LEN LEFT RIGHT MID UPPER \
    LOWER PROPER TRIM CLEAN FIND SEARCH SUBSTITUTE REPLACE EXACT VALUE NUMBERVALUE TEXT REPT CONCATENATE CODE CHAR UNICODE UNICHAR MOD \
    QUOTIENT SIGN LOG LOG10 FACT COMBIN PERMUT MROUND EVEN ODD CEILING.MATH FLOOR.MATH SIN COS TAN ASIN ACOS ATAN ATAN2 SINH COSH TANH SECH \
    RADIANS DEGREES BINOM.DIST NEGBINOM.DIST HYPGEOM.DIST POISSON.DIST NORM.DIST NORM.INV NORM.S.DIST NORM.S.INV YEAR MONTH DAY";
const OF_RANGES_TO_ARRAYS: &str = "SEQUENCE OFFSET INDIRECT TEXTSPLIT";

fn is_among(name: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == name)
}

/// Whether the function wants a single value at this argument.
fn wants_one(name: &str, argument: usize) -> bool {
    match name {
        "VLOOKUP" | "HLOOKUP" | "MATCH" | "XMATCH" | "RANK" | "RANK.EQ" | "RANK.AVG" => {
            argument == 0
        }
        "COUNTIF" | "SUMIF" | "AVERAGEIF" | "LARGE" | "SMALL" => argument == 1,
        "COUNTIFS" => argument % 2 == 1,
        "SUMIFS" | "AVERAGEIFS" | "MAXIFS" | "MINIFS" => argument > 0 && argument.is_multiple_of(2),
        _ => is_among(name, OF_SINGLE_VALUES),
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
            is_among(name, OF_RANGES_TO_ARRAYS) || args.iter().any(may_be_many)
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
    ASTNode::new(
        ASTNodeType::Function {
            name: name.to_owned(),
            args,
        },
        None,
    )
}

fn constant(value: LiteralValue) -> ASTNode {
    ASTNode::new(ASTNodeType::Literal(value), None)
}

/// Rewrites a call that may be given many values where it wants one.
pub(super) fn spread(node: &mut ASTNode) {
    let ASTNodeType::Function { name, args } = &node.node_type else {
        return;
    };
    let one = || constant(LiteralValue::Number(1.0));
    *node = match (name.as_str(), &args[..]) {
        ("ROW", [range]) if is_range(range) => call(
            "SEQUENCE",
            vec![call("ROWS", args.clone()), one(), node.clone()],
        ),
        ("COLUMN", [range]) if is_range(range) => call(
            "SEQUENCE",
            vec![one(), call("COLUMNS", args.clone()), node.clone()],
        ),
        _ if args
            .iter()
            .enumerate()
            .any(|(index, argument)| wants_one(name, index) && may_be_many(argument)) =>
        {
            call(
                EACH,
                std::iter::once(constant(LiteralValue::Text(name.clone())))
                    .chain(args.iter().cloned())
                    .collect(),
            )
        }
        _ => return,
    };
}

pub(super) fn each(arguments: &[LiteralValue]) -> LiteralValue {
    thread_local!(static EMPTY: Workbook = Workbook::new());
    let [LiteralValue::Text(name), arguments @ ..] = arguments else {
        return LiteralValue::Error(literal::error(ErrorCode::Value));
    };
    let singles: Vec<usize> = (0..arguments.len())
        .filter(|index| wants_one(name, *index))
        .collect();
    arithmetic::elementwise(
        &singles
            .iter()
            .map(|index| &arguments[*index])
            .collect::<Vec<_>>(),
        |elements| {
            let argument = |index: usize| {
                singles
                    .iter()
                    .position(|single| *single == index)
                    .map_or(&arguments[index], |at| elements[at])
                    .clone()
            };
            let tree = call(
                name,
                (0..arguments.len()).map(argument).map(constant).collect(),
            );
            EMPTY.with(|book| {
                Interpreter::new(book.engine(), "Sheet1")
                    .evaluate_ast(&tree)
                    .map_or_else(LiteralValue::Error, |value| value.into_literal())
            })
        },
    )
}
