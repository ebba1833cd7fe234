//! Compares and joins numbers by the 15 digits that Excel shows, so that 0.1 + 0.2 equals 0.3.

use formualizer_common::LiteralValue;
use formualizer_parse::parser::{ASTNode, ASTNodeType, ReferenceType};
use formualizer_workbook::Workbook;

use super::elementwise::elementwise;
use crate::evaluate::register::add_function;
use crate::text::number;

/// `AS_SHOWN(value)` rounds each number in the value to 15 digits.
const AS_SHOWN: &str = "ODDSMITH.SHOWN";

/// The 15 digits that Excel shows and compares.
pub(super) fn as_shown(x: f64) -> f64 {
    if x.fract() == 0.0 {
        x
    } else {
        number::round_to_digits(x, 15)
    }
}

/// If the node is a comparison or `&`, wraps its computed operands in [`AS_SHOWN`].
pub(super) fn round_operands(node: &mut ASTNode) {
    let ASTNodeType::BinaryOp { op, left, right } = &mut node.node_type else {
        return;
    };
    let goes_by_digits = matches!(
        op.to_string().as_str(),
        "=" | "<>" | "<" | "<=" | ">" | ">=" | "&"
    );
    if !goes_by_digits {
        return;
    }
    for operand in [left, right] {
        if needs_rounding(operand) {
            let placeholder = ASTNode::new(ASTNodeType::Omitted, None);
            let unrounded = std::mem::replace(&mut **operand, placeholder);
            operand.node_type = ASTNodeType::Function {
                name: AS_SHOWN.to_owned(),
                args: vec![unrounded],
            };
        }
    }
}

/// A single cell or a computed value. Constants and ranges are left as they are.
fn needs_rounding(operand: &ASTNode) -> bool {
    match &operand.node_type {
        ASTNodeType::Reference { reference, .. } => matches!(reference, ReferenceType::Cell { .. }),
        ASTNodeType::Literal(_) => false,
        _ => true,
    }
}

pub(super) fn register(workbook: &mut Workbook) {
    add_function(workbook, AS_SHOWN, 1..=1, |arguments| {
        Ok(elementwise(&[&arguments[0]], |elements| {
            match elements[0] {
                LiteralValue::Number(number) => LiteralValue::Number(as_shown(*number)),
                other => other.clone(),
            }
        }))
    });
}
