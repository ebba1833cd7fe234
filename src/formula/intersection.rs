//! Ranges that stand where a formula wants one value.
//!
//! Here, as in today's Excel, such a formula runs once for each cell of the range. But in a
//! workbook's file it does so only if it is marked as an array formula. Otherwise the range means
//! its cell in the formula's own row or column, which Excel shows as `@`.

use super::call::OpenCalls;
use super::function_lists::is_among;
use super::lexer::tokens_without_spaces;
use super::{Call, Token, TokenKind, tokens};

/// The functions that want a single value at every argument.
const TAKE_SINGLE_VALUES: &str = "\
    ISNUMBER ISTEXT ISNONTEXT ISBLANK ISERROR ISERR ISNA ISLOGICAL ISEVEN ISODD NOT N T \
    LEN LEFT RIGHT MID UPPER LOWER PROPER TRIM CLEAN FIND SEARCH SUBSTITUTE REPLACE EXACT \
    VALUE NUMBERVALUE TEXT REPT CONCATENATE CODE CHAR UNICODE UNICHAR \
    MOD QUOTIENT SIGN LOG LOG10 FACT COMBIN PERMUT MROUND EVEN ODD CEILING.MATH FLOOR.MATH \
    SIN COS TAN ASIN ACOS ATAN ATAN2 SINH COSH TANH SECH RADIANS DEGREES \
    BINOM.DIST NEGBINOM.DIST HYPGEOM.DIST POISSON.DIST NORM.DIST NORM.INV NORM.S.DIST NORM.S.INV \
    YEAR MONTH DAY ABS INT TRUNC ROUND ROUNDUP ROUNDDOWN FLOOR CEILING SQRT POWER EXP LN";

/// The functions that take a range whole, but do not make what they are given an array formula.
const TAKE_PLAIN_RANGES: &str = "\
    IF IFERROR CHOOSE SUM PRODUCT MIN MAX AVERAGE COUNT COUNTA AND OR VLOOKUP HLOOKUP MATCH \
    COUNTIF SUMIF AVERAGEIF COUNTIFS SUMIFS AVERAGEIFS";

/// The functions that hand on a range which they are given, or something of its shape.
const HAND_RANGES_ON: &str = "IF IFERROR IFNA IFS CHOOSE SWITCH LET ROW COLUMN";

/// The functions that may give several values, whatever they are given.
const GIVE_ARRAYS: &str = "\
    OFFSET INDIRECT SEQUENCE FILTER SORT SORTBY UNIQUE TRANSPOSE MMULT FREQUENCY HSTACK VSTACK \
    TAKE DROP CHOOSECOLS CHOOSEROWS TOCOL TOROW TEXTSPLIT WRAPROWS WRAPCOLS EXPAND MINVERSE MUNIT \
    MAP REDUCE SCAN BYROW BYCOL MAKEARRAY LINEST LOGEST TREND GROWTH MODE.MULT";

/// Whether the function, named in capitals, wants a single value at the argument of this index.
fn wants_one_value(function: &str, argument: usize) -> bool {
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

/// Whether a file may have to mark the formula as an array formula, for it to mean what it does
/// here. A needless mark changes no value, so the answer is yes where in doubt.
pub(crate) fn runs_over_ranges(text: &str, is_range: impl Fn(&Token<'_>) -> bool) -> bool {
    let ranges = ranges_for_one_value(text, &is_range);
    ranges.iter().any(|range| !range.is_in_sumproduct) || has_unseen_range(text, is_range)
}

/// Whether a range may come out of a call or a bracket, beside which it does not stand itself.
fn has_unseen_range(text: &str, is_range: impl Fn(&Token<'_>) -> bool) -> bool {
    let mut open = OpenCalls::default();
    let mut before = "";
    tokens(text).any(|token| {
        open.read(&token);
        let is_intersected = std::mem::replace(&mut before, token.text) == "@";
        let hands_on = |call: Call<'_>| is_among(&call.function.to_uppercase(), HAND_RANGES_ON);
        let is_unseen = match token.kind {
            TokenKind::Function => is_among(&token.text.to_uppercase(), GIVE_ARRAYS),
            TokenKind::Symbol(':' | '#') => true,
            _ => is_range(&token) && open.innermost_bracket().is_none_or(hands_on),
        };
        let mut calls = open.inside_out().peekable();
        let is_in_sumproduct = calls.peek().is_some() && calls.all(is_sumproduct);
        is_unseen && !is_intersected && !is_in_sumproduct
    })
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
    let tokens: Vec<Token<'_>> = tokens_without_spaces(text).collect();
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
    is_condition || wants_one_value(&function, call.argument)
}

fn is_plain(call: Call<'_>) -> bool {
    let function = call.function.to_uppercase();
    let lists = [TAKE_SINGLE_VALUES, TAKE_PLAIN_RANGES];
    lists.iter().any(|list| is_among(&function, list))
}

fn is_sumproduct(call: Call<'_>) -> bool {
    call.function.eq_ignore_ascii_case("SUMPRODUCT")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_range(token: &Token<'_>) -> bool {
        matches!(&token.kind, TokenKind::Reference(cells) if !cells.area().is_single())
    }

    #[test]
    fn a_formula_is_an_array_formula_wherever_a_plain_one_might_mean_something_else() {
        for text in [
            "=SUM(A1:A3*2)",
            "=SUM((A1:A3)*2)",
            "=MAX(IFERROR(A1:A3,0))",
            "=SUM(ROW(A1:A3)*2)",
            "=SUM(OFFSET(A1,0,0,3)*2)",
            "=SUM(A1:INDEX(A:A,3)*2)",
            "=SUM(A1#*2)",
        ] {
            assert!(runs_over_ranges(text, is_range), "{text}");
        }
        for text in [
            "=IF(A1,SUM(A1:A3),(VLOOKUP(1,A:B,2)))",
            "=SUMPRODUCT((A1:A3>1)*(B1:B3))",
            "=@A1:A3*2",
        ] {
            assert!(!runs_over_ranges(text, is_range), "{text}");
        }
    }
}
