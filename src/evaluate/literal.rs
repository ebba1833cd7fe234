//! Between our values and the engine's.

use formualizer_common::{ExcelError, ExcelErrorKind, LiteralValue};

use crate::grid::{ErrorCode, Scalar};

const ERRORS: [(ErrorCode, ExcelErrorKind); 8] = [
    (ErrorCode::DivideByZero, ExcelErrorKind::Div),
    (ErrorCode::Value, ExcelErrorKind::Value),
    (ErrorCode::Reference, ExcelErrorKind::Ref),
    (ErrorCode::Name, ExcelErrorKind::Name),
    (ErrorCode::Number, ExcelErrorKind::Num),
    (ErrorCode::NotAvailable, ExcelErrorKind::Na),
    (ErrorCode::Spill, ExcelErrorKind::Spill),
    (ErrorCode::Cycle, ExcelErrorKind::Circ),
];

pub(super) fn error(code: ErrorCode) -> ExcelError {
    ExcelError::new(
        ERRORS
            .iter()
            .find(|(ours, _)| *ours == code)
            .map_or(ExcelErrorKind::Error, |(_, kind)| *kind),
    )
}

pub(super) fn code(error: &ExcelError) -> ErrorCode {
    ERRORS
        .iter()
        .find(|(_, kind)| *kind == error.kind)
        .map_or(ErrorCode::Other, |(code, _)| *code)
}

pub(super) fn to_engine(value: &Scalar) -> LiteralValue {
    match value {
        Scalar::Empty => LiteralValue::Empty,
        Scalar::Number(number) => LiteralValue::Number(*number),
        Scalar::Text(text) => LiteralValue::Text(text.to_string()),
        Scalar::Bool(is_true) => LiteralValue::Boolean(*is_true),
        Scalar::Error(code) => LiteralValue::Error(error(*code)),
    }
}

pub(super) fn from_engine(value: &LiteralValue) -> Scalar {
    match value {
        LiteralValue::Empty | LiteralValue::Pending => Scalar::Empty,
        LiteralValue::Text(text) => Scalar::Text(text.as_str().into()),
        LiteralValue::Boolean(is_true) => Scalar::Bool(*is_true),
        LiteralValue::Error(error) => Scalar::Error(code(error)),
        LiteralValue::Array(_) => Scalar::Error(ErrorCode::Value),
        _ => value
            .as_serial_number()
            .filter(|number| number.is_finite())
            .map_or(Scalar::Error(ErrorCode::Number), |number| {
                Scalar::Number(number + 0.0)
            }),
    }
}
