//! A formula as a workbook's file stores it, which is not quite as Excel shows it.

use super::call::OpenCalls;
use super::function_lists::{TAKE_FUNCTIONS, is_among};
use super::variables::{variable, variables};
use super::{Call, Token, TokenKind, rewrite, tokens};
use crate::text::same_name;

/// What a file puts before the names of newer functions and their parameters.
const PREFIXES: [&str; 4] = ["_xlfn.", "_xlws.", "_xlpm.", "_xleta."];

/// The functions that came after Excel 2007, and are stored after `_xlfn.`.
const NEWER_FUNCTIONS: &str = "\
    ACOT ACOTH AGGREGATE ARABIC ARRAYTOTEXT BASE BITAND BITLSHIFT BITOR BITRSHIFT BITXOR BYCOL \
    BYROW CHOOSECOLS CHOOSEROWS COMBINA CONCAT COT COTH CSC CSCH DAYS DECIMAL DROP ENCODEURL \
    EXPAND FORMULATEXT GAMMA GAUSS GROUPBY HSTACK IFNA IFS IMCOSH IMCOT IMCSC IMCSCH IMSEC IMSECH \
    IMSINH IMTAN ISFORMULA ISOMITTED ISOWEEKNUM LAMBDA LET MAKEARRAY MAP MAXIFS MINIFS MUNIT \
    NUMBERVALUE PDURATION PERCENTOF PERMUTATIONA PHI PIVOTBY RANDARRAY REDUCE REGEXEXTRACT \
    REGEXREPLACE REGEXTEST RRI SCAN SEC SECH SEQUENCE SHEET SHEETS SINGLE SORTBY SWITCH TAKE \
    TEXTAFTER TEXTBEFORE TEXTJOIN TEXTSPLIT TOCOL TOROW TRIMRANGE UNICHAR UNICODE UNIQUE \
    VALUETOTEXT VSTACK WRAPCOLS WRAPROWS XLOOKUP XMATCH XOR";

/// So did all whose names have a full stop, but for these.
const OLDER_WITH_FULL_STOP: &str = "ERROR.TYPE ISO.CEILING NETWORKDAYS.INTL WORKDAY.INTL";

/// The functions that are commonly given in the place of a `LAMBDA`.
const PASSED_BY_NAME: &str = "\
    SUM PRODUCT AVERAGE MEDIAN MIN MAX COUNT COUNTA AND OR CONCAT ARRAYTOTEXT ABS SQRT INT GEOMEAN \
    STDEV STDEV.S STDEV.P VAR VAR.S VAR.P MODE.SNGL SUMSQ";

/// Here these may leave out the number of digits, which Excel insists on.
const ROUNDING: &str = "ROUND ROUNDUP ROUNDDOWN";

/// A file's formula, which has no `=`, as a user would type it.
pub(crate) fn from_stored(stored: &str) -> String {
    let text = format!("={stored}");
    if !stored.contains("_xl") {
        return text;
    }
    let text = rewrite(&text, without_prefixes).unwrap_or(text);

    let tokens: Vec<Token<'_>> = tokens(&text).collect();
    let mut typed = String::new();
    let mut rest = &tokens[..];
    while let Some(token) = rest.split_off_first() {
        match (token.text, rest) {
            ("ANCHORARRAY", [_, cell, end, after @ ..]) if end.text == ")" => {
                typed.extend([cell.text, "#"]);
                rest = after;
            }
            ("SINGLE", [_, cells, end, after @ ..]) if end.text == ")" => {
                typed.extend(["@", cells.text]);
                rest = after;
            }
            ("SINGLE", _) if token.kind == TokenKind::Function => typed.push('@'),
            _ => typed += token.text,
        }
    }
    typed
}

fn without_prefixes(token: &Token<'_>) -> Option<String> {
    if !matches!(token.kind, TokenKind::Function | TokenKind::Name) {
        return None;
    }
    if let Some(optional) = token.text.strip_prefix("_xlop.") {
        return Some(format!("[{optional}]"));
    }
    let mut name = token.text;
    for prefix in PREFIXES {
        name = name.strip_prefix(prefix).unwrap_or(name);
    }
    Some(name.to_owned())
}

/// A typed formula as a file must have it, without its `=`.
///
/// Only an array formula needs to say where a range means one cell, since a plain one assumes so.
pub(crate) fn to_stored(typed: &str, is_array: bool) -> String {
    let tokens: Vec<Token<'_>> = tokens(typed.strip_prefix('=').unwrap_or(typed)).collect();
    let parameters = variables(typed);
    let is_parameter = |name: &str| parameters.iter().any(|known| same_name(known, name));

    let mut stored = String::new();
    let mut open = OpenCalls::default();
    let mut rest = &tokens[..];
    while let Some(token) = rest.split_off_first() {
        match (&token.kind, rest) {
            (TokenKind::Name | TokenKind::Function, _) if is_parameter(token.text) => {
                stored.extend(["_xlpm.", token.text]);
            }
            (TokenKind::Table, _)
                if let Some(name) = variable(token).filter(|name| is_parameter(name)) =>
            {
                stored.extend(["_xlop.", name]);
            }
            (TokenKind::Name, _) if is_function_as_argument(token, &open) => {
                stored.extend(["_xleta.", &token.text.to_uppercase()]);
            }
            (TokenKind::Function, _) => stored += &stored_function(token.text),
            (TokenKind::Reference(cell), [sign, after @ ..]) if sign.text == "#" => {
                stored += &format!("_xlfn.ANCHORARRAY({cell})");
                rest = after;
            }
            (TokenKind::Reference(cells), _) => stored += &cells.to_string(),
            (TokenKind::Symbol('@'), _) if !is_array => {}
            (TokenKind::Symbol('@'), [next, ..]) if next.text == "(" => stored += "_xlfn.SINGLE",
            (TokenKind::Symbol('@'), [cells, after @ ..]) if cells.kind != TokenKind::Function => {
                stored += &format!("_xlfn.SINGLE({})", cells.text);
                rest = after;
            }
            (TokenKind::Symbol('@'), _) => {}
            (TokenKind::Symbol(')'), _) if open.innermost_bracket().is_some_and(lacks_digits) => {
                stored += ",0)";
            }
            _ => stored += token.text,
        }
        open.read(token);
    }
    stored
}

/// Whether two typed formulas differ only in how they are spelt.
pub(crate) fn is_same_formula(one: &str, other: &str) -> bool {
    let is_array = false;
    one == other || to_stored(one, is_array) == to_stored(other, is_array)
}

/// As `SUM` is in `BYROW(A1:C9,SUM)`.
fn is_function_as_argument(name: &Token<'_>, open: &OpenCalls<'_>) -> bool {
    let takes_one = |call: Call<'_>| {
        call.argument > 0 && is_among(&call.function.to_uppercase(), TAKE_FUNCTIONS)
    };
    open.innermost_bracket().is_some_and(takes_one)
        && is_among(&name.text.to_uppercase(), PASSED_BY_NAME)
}

fn lacks_digits(call: Call<'_>) -> bool {
    call.argument == 0 && is_among(&call.function.to_uppercase(), ROUNDING)
}

fn stored_function(typed: &str) -> String {
    let name = typed.to_uppercase();
    let has_new_full_stop = name.contains('.') && !is_among(&name, OLDER_WITH_FULL_STOP);
    if is_among(&name, "FILTER SORT") {
        format!("_xlfn._xlws.{name}")
    } else if has_new_full_stop || is_among(&name, NEWER_FUNCTIONS) {
        format!("_xlfn.{name}")
    } else {
        name
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_formula_goes_into_a_file_and_comes_back() {
        for (typed, stored) in [
            ("=SUM(A2#)", "SUM(_xlfn.ANCHORARRAY(A2))"),
            ("=SORT(UNIQUE(B:B))", "_xlfn._xlws.SORT(_xlfn.UNIQUE(B:B))"),
            ("=LET(x,hp,x*2)", "_xlfn.LET(_xlpm.x,hp,_xlpm.x*2)"),
            (
                "=STDEV.S(A1:A3)&\"_xlfn.\"",
                "_xlfn.STDEV.S(A1:A3)&\"_xlfn.\"",
            ),
            ("=BYROW(A1:B2,SUM)", "_xlfn.BYROW(A1:B2,_xleta.SUM)"),
            (
                "=LAMBDA(x,[y],x+y)",
                "_xlfn.LAMBDA(_xlpm.x,_xlop.y,_xlpm.x+_xlpm.y)",
            ),
            ("=@hp*A1:A3", "_xlfn.SINGLE(hp)*A1:A3"),
            ("=Units[[#This Row],[hp]]", "Units[[#This Row],[hp]]"),
        ] {
            let is_array = true;
            assert_eq!(to_stored(typed, is_array), stored);
            assert_eq!(from_stored(stored), typed);
        }
    }

    #[test]
    fn what_excel_would_refuse_is_spelt_out() {
        for (typed, stored) in [
            ("=round(a1)", "ROUND(A1,0)"),
            (
                "=ROUND((A1+1)/ROUNDUP(B1),2)",
                "ROUND((A1+1)/ROUNDUP(B1,0),2)",
            ),
            ("=r!A1+@hp", "'r'!A1+hp"),
        ] {
            let is_array = false;
            assert_eq!(to_stored(typed, is_array), stored);
        }
    }
}
