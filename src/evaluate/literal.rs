//! Between our values and the engine's.

use formualizer_common::{ExcelError, ExcelErrorKind, LiteralValue};

use crate::grid::{ErrorCode, Scalar};

pub(super) fn to_engine(value: &Scalar) -> LiteralValue {
    match value {
        Scalar::Empty => LiteralValue::Empty,
        Scalar::Number(number) => LiteralValue::Number(*number),
        Scalar::Text(text) => LiteralValue::Text(text.to_string()),
        Scalar::Bool(is_true) => LiteralValue::Boolean(*is_true),
        Scalar::Error(code) => error_value(*code),
    }
}

pub(super) fn from_engine(value: &LiteralValue) -> Scalar {
    match value {
        LiteralValue::Empty | LiteralValue::Pending => Scalar::Empty,
        LiteralValue::Text(text) => Scalar::Text(text.as_str().into()),
        LiteralValue::Boolean(is_true) => Scalar::Bool(*is_true),
        LiteralValue::Error(error) => Scalar::Error(code(error)),
        LiteralValue::Array(_) => Scalar::Error(ErrorCode::Value),
        _ => match value.as_serial_number() {
            // Adding 0 turns -0 into 0.
            Some(number) if number.is_finite() => Scalar::Number(number + 0.0),
            _ => Scalar::Error(ErrorCode::Number),
        },
    }
}

pub(super) fn error_value(code: ErrorCode) -> LiteralValue {
    LiteralValue::Error(error(code))
}

pub(super) fn error(code: ErrorCode) -> ExcelError {
    ExcelError::new(match code {
        ErrorCode::DivideByZero => ExcelErrorKind::Div,
        ErrorCode::Value => ExcelErrorKind::Value,
        ErrorCode::Reference => ExcelErrorKind::Ref,
        ErrorCode::Name => ExcelErrorKind::Name,
        ErrorCode::Number => ExcelErrorKind::Num,
        ErrorCode::NotAvailable => ExcelErrorKind::Na,
        ErrorCode::Spill => ExcelErrorKind::Spill,
        ErrorCode::Cycle => ExcelErrorKind::Circ,
        ErrorCode::Other => ExcelErrorKind::Error,
    })
}

pub(super) fn code(error: &ExcelError) -> ErrorCode {
    match error.kind {
        ExcelErrorKind::Div => ErrorCode::DivideByZero,
        ExcelErrorKind::Value => ErrorCode::Value,
        ExcelErrorKind::Ref => ErrorCode::Reference,
        ExcelErrorKind::Name => ErrorCode::Name,
        ExcelErrorKind::Num => ErrorCode::Number,
        ExcelErrorKind::Na => ErrorCode::NotAvailable,
        ExcelErrorKind::Spill => ErrorCode::Spill,
        ExcelErrorKind::Circ => ErrorCode::Cycle,
        _ => ErrorCode::Other,
    }
}
