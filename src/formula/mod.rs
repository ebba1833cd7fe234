//! Cell addresses, and the references in a user's formula text. Evaluates nothing.

mod address;
mod call;
mod lexer;
mod panel;
mod reference;
mod splice;

pub(crate) use address::{Address, Area, MOST_COLUMNS, MOST_ROWS, column_index, column_name};
pub(crate) use call::{Call, call_at};
pub(crate) use lexer::{Token, TokenKind, tokens};
pub(crate) use panel::{PanelCall, with_panel_renamed};
pub(crate) use reference::Reference;
pub(crate) use splice::{Direction, Splice};

use crate::text::parse::narrow_char;

pub(crate) const BROKEN_REFERENCE: &str = "#REF!";

/// The text with each token for which `change` gives a replacement replaced; `None` if that changes nothing.
pub(crate) fn rewrite(
    text: &str,
    mut change: impl FnMut(&Token<'_>) -> Option<String>,
) -> Option<String> {
    let (mut rewritten, mut copied) = (String::new(), 0);
    for token in tokens(text) {
        if let Some(replacement) = change(&token).filter(|replacement| replacement != token.text) {
            rewritten.extend([&text[copied..token.start], &replacement]);
            copied = token.end();
        }
    }
    (copied > 0).then(|| rewritten + &text[copied..])
}

/// Passes each reference through `change`, which gives `None` for one whose cells are gone.
pub(crate) fn map_references(
    text: &str,
    mut change: impl FnMut(Reference) -> Option<Reference>,
) -> Option<String> {
    rewrite(text, |token| match &token.kind {
        TokenKind::Reference(reference) => match change(reference.clone()) {
            Some(changed) => (changed != *reference).then(|| changed.to_string()),
            None => Some(BROKEN_REFERENCE.to_owned()),
        },
        _ => None,
    })
}

/// The formula as it reads when copied from one cell to another.
pub(crate) fn copied(text: &str, from: Address, to: Address) -> Option<String> {
    map_references(text, |reference| reference.copied(from, to))
}

/// The formula with `sheet` named in each reference that names none.
pub(crate) fn qualified(text: &str, sheet: &str) -> String {
    map_references(text, |reference| Some(reference.or_on(sheet)))
        .unwrap_or_else(|| text.to_owned())
}

#[deprecated(note = "use `PanelCall::parse`")]
pub(crate) fn panel_call(text: &str) -> Option<(String, String)> {
    let PanelCall { panel, name } = PanelCall::parse(text)?;
    Some((panel, name))
}

pub(crate) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

/// The one token that a formula consists of, such as the reference of `=Units!C5`.
pub(crate) fn sole_token(text: &str) -> Option<Token<'_>> {
    let mut rest = tokens(text.strip_prefix('=')?).filter(|token| token.kind != TokenKind::Space);
    rest.next().filter(|_| rest.next().is_none())
}

/// Typed text as a formula, if it is one. A Chinese input method's punctuation becomes ASCII, but not inside quotes.
pub(crate) fn from_typed(typed: &str) -> Option<String> {
    let mut open_quote = None;
    let tidy = |c: char| {
        let plain = if matches!(c, '“' | '”') {
            '"'
        } else {
            narrow_char(c)
        };
        match open_quote {
            None if matches!(plain, '"' | '\'') => open_quote = Some(c),
            None => {}
            Some(quote) if c == quote || (quote, c) == ('“', '”') => open_quote = None,
            Some(_) => return c,
        }
        plain
    };
    (typed.starts_with(['=', '＝']) && typed.chars().nth(1).is_some())
        .then(|| typed.chars().map(tidy).collect())
}

/// The formula with the closing brackets that its end lacks, which Excel too adds unasked.
pub(crate) fn closed(text: &str) -> String {
    let depth = |token: &Token<'_>| {
        i32::from(token.kind == TokenKind::Symbol('('))
            - i32::from(token.kind == TokenKind::Symbol(')'))
    };
    let missing = tokens(text).map(|token| depth(&token)).sum::<i32>().max(0) as usize;
    let ends_in_value = tokens(text).last().is_some_and(|token| match token.kind {
        TokenKind::Symbol(symbol) => ")%}".contains(symbol),
        TokenKind::Text(_) => token.text.len() > 1 && token.text.ends_with('"'),
        _ => token.kind != TokenKind::Space,
    });
    text.to_owned() + &")".repeat(if ends_in_value { missing } else { 0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str) -> Address {
        Area::parse(text).unwrap().first
    }

    #[test]
    fn copying_moves_relative_references_only() {
        let text = r#"=LOG10(a1) + $B2*C$3 & "A1" & 'My ''A1'''!D4:$E$5 + SUM(F:F, 2:3) + 1E5 + hp_1 + 单位!A1"#;
        let moved = r#"=LOG10(B3) + $B4*D$3 & "A1" & 'My ''A1'''!E6:$E$5 + SUM(G:G, 4:5) + 1E5 + hp_1 + 单位!B3"#;
        assert_eq!(
            copied(text, at("A1"), at("B3")).unwrap(),
            moved.replace("E6:$E$5", "E$5:$E6")
        );
        assert_eq!(copied("=A1+B2", at("B2"), at("A1")).unwrap(), "=#REF!+A1");
    }

    #[test]
    fn inserting_and_deleting_keep_references_on_their_cells() {
        let splice = |change| Splice {
            direction: Direction::Rows,
            at: 2,
            change,
        };
        let apply = |change| {
            map_references("=A2+$A$3+SUM(A1:A4)+SUM(A3:A9)+SUM(A:A)", |r| {
                r.spliced(splice(change))
            })
            .unwrap()
        };
        assert_eq!(apply(2), "=A2+$A$5+SUM(A1:A6)+SUM(A5:A11)+SUM(A:A)");
        assert_eq!(apply(-2), "=A2+#REF!+SUM(A1:A2)+SUM(A3:A7)+SUM(A:A)");
    }

    #[test]
    fn only_the_panel_argument_is_renamed() {
        assert_eq!(
            with_panel_renamed(r#"=panel( "win", "win")"#, "Win", "A \"b\"").unwrap(),
            r#"=panel( "A ""b""", "win")"#
        );
    }

    #[test]
    fn a_chinese_keyboard_types_formulas() {
        assert_eq!(
            from_typed("＝IF（A1＞３，“强，弱”，\"“好”\"）").unwrap(),
            "=IF(A1>3,\"强，弱\",\"“好”\")"
        );
        assert_eq!(
            (closed("=SUM(A1:A3"), closed("=SUM(A1,")),
            ("=SUM(A1:A3)".into(), "=SUM(A1,".into())
        );
    }

    #[test]
    fn the_call_at_the_caret_is_the_innermost() {
        let call = call_at("=IF(A1, DUEL.WIN(3, (1+2), {1,2}, ").unwrap();
        assert_eq!((call.function, call.argument), ("DUEL.WIN", 3));
    }
}
