//! Finds the function call, and the argument of it, in which the caret stands.

use super::{TokenKind, tokens};

/// A function call that is still open, and which of its arguments is being written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Call<'a> {
    pub function: &'a str,
    /// Counted from 0.
    pub argument: usize,
}

/// The innermost call that is open at the end of `text`.
pub(crate) fn call_at(text: &str) -> Option<Call<'_>> {
    // A bracket that only groups, or that starts an array, has no call.
    let mut open_brackets: Vec<Option<Call<'_>>> = Vec::new();
    let mut next_call = None;
    for token in tokens(text) {
        match token.kind {
            TokenKind::Function => {
                next_call = Some(Call {
                    function: token.text,
                    argument: 0,
                });
            }
            TokenKind::Symbol('(' | '{') => open_brackets.push(next_call.take()),
            TokenKind::Symbol(')' | '}') => {
                open_brackets.pop();
            }
            TokenKind::Symbol(',') => {
                if let Some(Some(call)) = open_brackets.last_mut() {
                    call.argument += 1;
                }
            }
            _ => {}
        }
    }
    open_brackets.into_iter().flatten().next_back()
}
