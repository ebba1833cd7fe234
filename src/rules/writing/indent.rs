//! How far a line should be indented.

use crate::rules::syntax::{Keyword, Kind, scan};

pub(super) const INDENT: &str = "    ";

/// The spaces at the start of a line.
pub(super) fn indent_of(line: &str) -> &str {
    let rest = line.trim_start_matches([' ', '\t', '\u{3000}']);
    &line[..line.len() - rest.len()]
}

/// The indent for the line that starts here. It goes by the line that opened its block, and so fits
/// in with however that was indented.
pub(super) fn due_at(text: &str, line_start: usize) -> String {
    let (before, rest) = text.split_at(line_start);
    let mut openers = Vec::new();
    for token in scan(before) {
        if closes(&token.kind) {
            openers.pop();
        }
        if opens(&token.kind) {
            openers.push(token.span);
        }
    }
    let Some(opener) = openers.last() else {
        return String::new();
    };

    let outer = indent_of(opener.line_in(text).of(text));
    let line = rest.lines().next().unwrap_or_default();
    let starts_with_closer = scan(line).first().is_some_and(|first| closes(&first.kind))
        || line.trim_start().starts_with([')', ']', '}']);
    if starts_with_closer {
        outer.to_owned()
    } else {
        format!("{outer}{INDENT}")
    }
}

fn opens(kind: &Kind) -> bool {
    use Keyword::{Do, Else, Function, Then};
    matches!(
        kind,
        Kind::Keyword(Then | Else | Do | Function) | Kind::Open(_)
    )
}

fn closes(kind: &Kind) -> bool {
    use Keyword::{Else, ElseIf, End};
    matches!(kind, Kind::Keyword(ElseIf | Else | End) | Kind::Close(_))
}
