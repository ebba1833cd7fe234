//! What we compute, or show as an error in one cell, but Excel does not let anyone enter. A file
//! with such a formula is one that Excel must repair.

use std::ops::RangeInclusive;

use super::call::OpenCalls;
use super::function_lists::is_among;
use super::lexer::tokens_without_spaces;
use super::{Call, Token, TokenKind};
use crate::text::{Message, msg};

const LONGEST_QUOTED_TEXT: usize = 255;
const ANY: usize = 255;

/// How many arguments Excel's functions take. The rare ones are not listed, and so not checked.
const ARGUMENT_COUNTS: [(RangeInclusive<usize>, &str); 19] = [
    (0..=0, "PI TRUE FALSE NA"),
    (0..=1, "ROW COLUMN"),
    (
        1..=1,
        "ABS INT SQRT EXP LN LOG10 SIGN FACT EVEN ODD SIN COS TAN ASIN ACOS ATAN SINH COSH TANH \
         RADIANS DEGREES GAMMA GAMMALN NOT N T LEN UPPER LOWER PROPER TRIM CLEAN VALUE CODE CHAR \
         UNICODE UNICHAR ISNUMBER ISTEXT ISNONTEXT ISBLANK ISERROR ISERR ISNA ISLOGICAL ISEVEN \
         ISODD ROWS COLUMNS COUNTBLANK TRANSPOSE MINVERSE MDETERM NORM.S.INV YEAR MONTH DAY",
    ),
    (1..=2, "LOG TRUNC LEFT RIGHT INDIRECT"),
    (
        1..=3,
        "CEILING.MATH FLOOR.MATH NUMBERVALUE UNIQUE TOCOL TOROW",
    ),
    (1..=4, "SEQUENCE SORT"),
    (
        1..=ANY,
        "SUM PRODUCT SUMSQ SUMPRODUCT MIN MAX AVERAGE MEDIAN MODE GEOMEAN HARMEAN COUNT COUNTA \
         STDEV STDEV.S STDEV.P STDEVP VAR VAR.S VAR.P VARP AND OR XOR GCD LCM CONCAT CONCATENATE \
         HSTACK VSTACK",
    ),
    (
        2..=2,
        "ROUND ROUNDUP ROUNDDOWN MROUND FLOOR CEILING MOD QUOTIENT POWER COMBIN PERMUT ATAN2 \
         IFERROR IFNA TEXT REPT EXACT COUNTIF LARGE SMALL PERCENTILE PERCENTILE.INC \
         PERCENTILE.EXC QUARTILE QUARTILE.INC CORREL SLOPE INTERCEPT RSQ FREQUENCY MMULT \
         NORM.S.DIST",
    ),
    (
        2..=3,
        "IF MATCH LOOKUP SUMIF AVERAGEIF RANK RANK.EQ RANK.AVG FIND SEARCH FILTER TAKE DROP",
    ),
    (2..=4, "INDEX XMATCH"),
    (2..=5, "ADDRESS"),
    (
        2..=ANY,
        "CHOOSE IFS COUNTIFS SUBTOTAL SORTBY CHOOSECOLS CHOOSEROWS",
    ),
    (3..=3, "MID DATE FORECAST NORM.INV POISSON.DIST BINOM.INV"),
    (3..=4, "VLOOKUP HLOOKUP SUBSTITUTE"),
    (3..=5, "OFFSET"),
    (3..=6, "XLOOKUP"),
    (
        3..=ANY,
        "SUMIFS AVERAGEIFS MAXIFS MINIFS SWITCH TEXTJOIN LET AGGREGATE",
    ),
    (
        4..=4,
        "REPLACE NORM.DIST BINOM.DIST BINOMDIST NEGBINOM.DIST",
    ),
    (5..=5, "HYPGEOM.DIST"),
];

/// The functions whose result may be cells, and not just their values.
const GIVE_CELLS: &str =
    "INDEX OFFSET INDIRECT XLOOKUP IF IFS CHOOSE SWITCH LET TAKE DROP ANCHORARRAY SINGLE";

/// Why Excel would refuse a formula that is spelt as a file stores it, if it would.
pub(crate) fn flaw_for_excel(stored: &str) -> Option<Message> {
    let mut open = OpenCalls::default();
    let mut is_bracket_empty = false;
    for token in tokens_without_spaces(stored) {
        let call = open.innermost_bracket();
        let flaw = match (&token.kind, call) {
            (TokenKind::Text(text), _) if text.chars().count() > LONGEST_QUOTED_TEXT => {
                Some(msg!("flaw-long-text", most = LONGEST_QUOTED_TEXT))
            }
            (TokenKind::Symbol(')'), Some(call)) if is_bracket_empty => wrong_count(call, 0),
            (TokenKind::Symbol(')'), Some(call)) => wrong_count(call, call.argument + 1),
            (_, Some(call)) if wants_cells(call) && is_no_cells(&token) => Some(msg!(
                "flaw-needs-cells",
                function = bare(call.function),
                argument = call.argument + 1
            )),
            _ => None,
        };
        if flaw.is_some() {
            return flaw;
        }
        is_bracket_empty = token.kind == TokenKind::Symbol('(');
        open.read(&token);
    }
    None
}

fn bare(function: &str) -> &str {
    function
        .trim_start_matches("_xlfn.")
        .trim_start_matches("_xlws.")
}

fn wrong_count(call: Call<'_>, count: usize) -> Option<Message> {
    let function = bare(call.function);
    let mut lists = ARGUMENT_COUNTS.iter();
    let (allowed, _) = lists.find(|(_, list)| is_among(function, list))?;
    (!allowed.contains(&count)).then(|| msg!("flaw-arguments", function = function, count = count))
}

/// Whether the argument must be cells of a sheet, and cannot be computed values.
fn wants_cells(Call { function, argument }: Call<'_>) -> bool {
    match bare(function) {
        "COUNTIF" | "COUNTBLANK" | "OFFSET" | "ROW" | "COLUMN" => argument == 0,
        "SUMIF" | "AVERAGEIF" | "COUNTIFS" => argument.is_multiple_of(2),
        "SUMIFS" | "AVERAGEIFS" | "MAXIFS" | "MINIFS" => argument == 0 || argument % 2 == 1,
        "RANK" | "RANK.EQ" | "RANK.AVG" => argument == 1,
        "SUBTOTAL" => argument > 0,
        _ => false,
    }
}

fn is_no_cells(token: &Token<'_>) -> bool {
    match token.kind {
        TokenKind::Text(_) => true,
        TokenKind::Literal => token.text != "#REF!",
        TokenKind::Symbol(symbol) => "+-*/^&=<>%{".contains(symbol),
        TokenKind::Function => !is_among(bare(token.text), GIVE_CELLS),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formula::to_stored;

    fn has_flaw(typed: &str) -> bool {
        let is_array = false;
        flaw_for_excel(&to_stored(typed, is_array)).is_some()
    }

    #[test]
    fn what_excel_would_not_load_is_found() {
        let long_text = format!(r#"="{}""#, "x".repeat(256));
        for typed in [
            "=SUM()",
            "=1+floor(2.5)",
            "=IF(A1)",
            "=ROUND(A1,1,2)",
            "=PI(1)",
            "=XLOOKUP(1,A:A)",
            "=COUNTIF({1,2},1)",
            "=SUMIF(B1:B2*1,1)",
            "=MAXIFS(A:A,UNIQUE(B:B),1)",
            &long_text,
        ] {
            assert!(has_flaw(typed), "{typed}");
        }
    }

    #[test]
    fn what_excel_takes_passes() {
        for typed in [
            "=ROUND(A1)+PI()*ROW()",
            "=IF(A1,,)+SUM({1,2;3,4},(1+2))",
            r#"=COUNTIF(A2#,">"&1+2)+SUMIFS(hp,OFFSET(A1,1+1,0,3),1,Units[hp],"a")"#,
            "=SUMIF(A1:INDEX(A:A,5),1,#REF!)",
        ] {
            assert!(!has_flaw(typed), "{typed}");
        }
    }
}
