//! Finds the function call, and the argument of it, in which a token or the caret stands.

use super::{Token, TokenKind, tokens};

/// A function call that is still open, and which of its arguments is being written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Call<'a> {
    pub function: &'a str,
    /// Counted from 0.
    pub argument: usize,
}

/// The innermost call that is open at the end of `text`.
pub(crate) fn call_at(text: &str) -> Option<Call<'_>> {
    let mut open = OpenCalls::default();
    for token in tokens(text) {
        open.read(&token);
    }
    open.inside_out().next()
}

/// The calls that are open at a point of a formula that is read token by token.
#[derive(Default)]
pub(super) struct OpenCalls<'a> {
    /// A bracket that only groups, or that starts an array, has no call.
    brackets: Vec<Option<Call<'a>>>,
    /// Its name has been read, and its bracket comes next.
    next: Option<Call<'a>>,
}

impl<'a> OpenCalls<'a> {
    pub(super) fn read(&mut self, token: &Token<'a>) {
        match token.kind {
            TokenKind::Function => {
                self.next = Some(Call {
                    function: token.text,
                    argument: 0,
                });
            }
            TokenKind::Symbol('(' | '{') => self.brackets.push(self.next.take()),
            TokenKind::Symbol(')' | '}') => {
                self.brackets.pop();
            }
            TokenKind::Symbol(',') => {
                if let Some(Some(call)) = self.brackets.last_mut() {
                    call.argument += 1;
                }
            }
            _ => {}
        }
    }

    /// The call that the innermost bracket belongs to, unless that bracket only groups.
    pub(super) fn innermost_bracket(&self) -> Option<Call<'a>> {
        *self.brackets.last()?
    }

    pub(super) fn inside_out(&self) -> impl Iterator<Item = Call<'a>> {
        self.brackets.iter().rev().flatten().copied()
    }
}
