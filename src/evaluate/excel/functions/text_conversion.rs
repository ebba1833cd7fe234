//! Between text and numbers: formats, character codes and other bases.

use encoding_rs::WINDOWS_1252;

use super::prelude::*;
use crate::formula;
use crate::grid::CustomFormat;

pub(super) const FUNCTIONS: &[Function] = &[
    function("TEXT", 2, &[One; 2], formatted),
    function("VALUE", 1, &[One], |call| match call.value(0) {
        Scalar::Bool(_) => Err(ErrorCode::Value),
        other => Ok(convert::number(other)?.into()),
    }),
    function("T", 1, &[One], |call| match call.checked(0)? {
        text @ Scalar::Text(_) => Ok(text.clone().into()),
        _ => Ok("".into()),
    }),
    function("VALUETOTEXT", 1, &[One; 2], |call| {
        Ok(written(call.value(0), is_strict(call)?).into())
    }),
    function("ARRAYTOTEXT", 1, &[All, One], array_as_text),
    function("CHAR", 1, &[One], |call| {
        let code = u8::try_from(call.at_least(0, 1)?).map_err(|_| ErrorCode::Value)?;
        Ok((*WINDOWS_1252.decode_without_bom_handling(&[code]).0).into())
    }),
    function("CODE", 1, &[One], |call| {
        let sign = first_character(call)?.to_string();
        let (bytes, _, is_missing) = WINDOWS_1252.encode(&sign);
        // The code of any other character depends on the language of the user's Windows.
        require_or(!is_missing, ErrorCode::Value)?;
        Ok(f64::from(bytes[0]).into())
    }),
    function("UNICHAR", 1, &[One], |call| {
        let code = u32::try_from(call.at_least(0, 1)?)
            .ok()
            .and_then(char::from_u32);
        Ok(code.ok_or(ErrorCode::Value)?.to_string().into())
    }),
    function("UNICODE", 1, &[One], |call| {
        Ok(f64::from(u32::from(first_character(call)?)).into())
    }),
    function("BASE", 2, &[One; 3], in_base),
];

fn formatted(call: &Call<'_>) -> Outcome {
    let value = call.checked(0)?;
    let code = call.text(1)?;
    let number = match value {
        Scalar::Bool(_) => return Ok(value.plain().into()),
        other => convert::number(other),
    };
    if code.is_empty() && number.is_ok() {
        return Ok("".into());
    }
    let format = CustomFormat::for_text(&code);
    let text = match number {
        Ok(number) => format.and_then(|format| format.text_of_number(number)),
        Err(_) => Some(format.map_or_else(
            || value.plain(),
            |format| format.text_of_words(&value.plain()),
        )),
    };
    Ok(text.ok_or(ErrorCode::Value)?.into())
}

fn is_strict(call: &Call<'_>) -> Outcome<bool> {
    require_or(matches!(call.whole(1)?, 0 | 1), ErrorCode::Value)?;
    call.truth(1)
}

/// In the strict form, it is as a formula would have it.
fn written(value: &Scalar, is_strict: bool) -> String {
    match (value, convert::text(value)) {
        (Scalar::Text(text), _) if is_strict => formula::quoted(text),
        (_, Ok(text)) => text.to_string(),
        (_, Err(error)) => error.code().to_owned(),
    }
}

fn array_as_text(call: &Call<'_>) -> Outcome {
    let view = call.view_even_of_error(0)?;
    let is_strict = is_strict(call)?;
    let (between_cells, between_rows) = if is_strict { (",", ";") } else { (", ", ", ") };
    require_or(
        view.shape.cells() <= convert::LONGEST_TEXT,
        ErrorCode::Value,
    )?;

    let mut rows = Vec::new();
    for row in view.rows() {
        let cells: Vec<String> = row.map(|value| written(value, is_strict)).collect();
        rows.push(cells.join(between_cells));
    }
    let text = rows.join(between_rows);
    if is_strict {
        Ok(format!("{{{text}}}").into())
    } else {
        Ok(text.into())
    }
}

fn first_character(call: &Call<'_>) -> Outcome<char> {
    call.text(0)?.chars().next().ok_or(ErrorCode::Value)
}

fn in_base(call: &Call<'_>) -> Outcome {
    let number = call.whole(0)?;
    let base = call.whole(1)?;
    let length = call.whole(2)?;
    require(
        (0..=1 << 53).contains(&number) && (2..=36).contains(&base) && (0..=255).contains(&length),
    )?;
    let quotients =
        std::iter::successors(Some(number), |rest| (*rest >= base).then(|| rest / base));
    let digits: Vec<char> = quotients
        .filter_map(|rest| char::from_digit((rest % base) as u32, 36))
        .collect();
    let text: String = digits.iter().rev().map(char::to_ascii_uppercase).collect();
    Ok(format!("{text:0>length$}", length = length as usize).into())
}
