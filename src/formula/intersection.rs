//! Ranges that stand where a formula wants one value.
//!
//! Here, as in today's Excel, such a formula runs once for each cell of the range. But in a
//! workbook's file it does so only if it is marked as an array formula. Otherwise the range means
//! its cell in the formula's own row or column, which Excel shows as `@`.

use super::call::OpenCalls;
use super::{Call, Token, TokenKind, tokens};

/// The functions that want a single value at every argument.
const TAKE_SINGLE_VALUES: &str = "\
    ISNUMBER ISTEXT ISNONTEXT ISBLANK ISERROR ISERR ISNA ISLOGICAL ISEVEN ISODD NOT N T \
    LEN LEFT RIGHT MID UPPER LOWER PROPER TRIM CLEAN FIND SEARCH SUBSTITUTE REPLACE EXACT \
    VALUE NUMBERVALUE TEXT REPT CONCATENATE CODE CHAR UNICODE UNICHAR \
    MOD QUOTIENT SIGN LOG LOG10 FACT COMBIN PERMUT MROUND EVEN ODD CEILING.MATH FLOOR.MATH \
    SIN COS TAN ASIN ACOS ATAN ATAN2 SINH COSH TANH SECH RADIANS DEGREES \
    BINOM.DIST NEGBINOM.DIST HYPGEOM.DIST POISSON.DIST NORM.DIST NORM.INV NORM.S.DIST NORM.S.INV \
    YEAR MONTH DAY";

/// More of those, which the engine runs for each cell of a range without our help.
const ARITHMETIC: &str = "ABS INT TRUNC ROUND ROUNDUP ROUNDDOWN FLOOR CEILING SQRT POWER EXP LN";

/// The functions that take a range whole, but do not make what they are given an array formula.
const TAKE_PLAIN_RANGES: &str = "\
    IF IFERROR CHOOSE SUM PRODUCT MIN MAX AVERAGE COUNT COUNTA AND OR VLOOKUP HLOOKUP MATCH \
    COUNTIF SUMIF AVERAGEIF COUNTIFS SUMIFS AVERAGEIFS";

/// Whether the function, named in capitals, wants a single value at the argument of this index.
pub(crate) fn wants_one_value(function: &str, argument: usize) -> bool {
    match function {
        "VLOOKUP" | "HLOOKUP" | "MATCH" | "XMATCH" | "RANK" | "RANK.EQ" | "RANK.AVG" => {
            argument == 0
        }
        "COUNTIF" | "SUMIF" | "AVERAGEIF" | "LARGE" | "SMALL" => argument == 1,
        "COUNTIFS" => argument % 2 == 1,
        "SUMIFS" | "AVERAGEIFS" | "MAXIFS" | "MINIFS" => argument > 0 && argument.is_multiple_of(2),
        _ => is_among(function, TAKE_SINGLE_VALUES),
    }
}

pub(crate) fn is_among(function: &str, list: &str) -> bool {
    // The search is much the quicker, and mostly says no.
    list.contains(function) && list.split_whitespace().any(|listed| listed == function)
}

/// The formula with an `@` before each range that surely means one cell in a file's plain formula;
/// `None` if there is no such range.
pub(crate) fn with_intersections_marked(
    text: &str,
    is_range: impl Fn(&Token<'_>) -> bool,
) -> Option<String> {
    let mut marked: Option<String> = None;
    for range in ranges_for_one_value(text, is_range).iter().rev() {
        if range.is_in_plain_calls {
            let marked = marked.get_or_insert_with(|| text.to_owned());
            marked.insert(range.start, '@');
        }
    }
    marked
}

/// Whether a file must mark the formula as an array formula, for it to mean what it does here.
pub(crate) fn runs_over_ranges(text: &str, is_range: impl Fn(&Token<'_>) -> bool) -> bool {
    let ranges = ranges_for_one_value(text, is_range);
    ranges.iter().any(|range| !range.is_in_sumproduct)
}

/// A range that stands for one value, and has no `@`.
struct RangeForOneValue {
    /// Its byte offset.
    start: usize,
    /// No function around it may take arrays of its own accord.
    is_in_plain_calls: bool,
    /// It is right inside the one function that is known for taking arrays.
    is_in_sumproduct: bool,
}

fn ranges_for_one_value(
    text: &str,
    is_range: impl Fn(&Token<'_>) -> bool,
) -> Vec<RangeForOneValue> {
    let tokens: Vec<Token<'_>> = tokens(text)
        .filter(|token| token.kind != TokenKind::Space)
        .collect();
    let symbol_at = |index: usize| match tokens.get(index)?.kind {
        TokenKind::Symbol(symbol) => Some(symbol),
        _ => None,
    };

    let mut open = OpenCalls::default();
    let mut ranges = Vec::new();
    for (index, token) in tokens.iter().enumerate().skip(1) {
        open.read(token);
        let neighbours = [symbol_at(index - 1), symbol_at(index + 1)];
        let is_beside = |symbols: &str| neighbours.iter().flatten().any(|c| symbols.contains(*c));
        if !is_range(token) || is_beside("@:") {
            continue;
        }
        let call = open.inside_out().next();
        if is_beside("+-*/^&=<>%") || call.is_none_or(wants_one) {
            ranges.push(RangeForOneValue {
                start: token.start,
                is_in_plain_calls: open.inside_out().all(is_plain),
                is_in_sumproduct: open.inside_out().all(is_sumproduct) && call.is_some(),
            });
        }
    }
    ranges
}

fn wants_one(call: Call<'_>) -> bool {
    let function = call.function.to_uppercase();
    let is_condition = function == "IF" && call.argument == 0;
    is_condition || wants_one_value(&function, call.argument) || is_among(&function, ARITHMETIC)
}

fn is_plain(call: Call<'_>) -> bool {
    let function = call.function.to_uppercase();
    let lists = [TAKE_SINGLE_VALUES, ARITHMETIC, TAKE_PLAIN_RANGES];
    lists.iter().any(|list| is_among(&function, list))
}

fn is_sumproduct(call: Call<'_>) -> bool {
    call.function.eq_ignore_ascii_case("SUMPRODUCT")
}
