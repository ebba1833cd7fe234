use super::{TokenKind, tokens};

/// A function call that is still open, and which of its arguments is being written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Call<'a> {
    pub function: &'a str,
    pub argument: usize,
}

/// The innermost call that is open at the end of `text`.
pub(crate) fn call_at(text: &str) -> Option<Call<'_>> {
    let (mut open, mut function) = (Vec::new(), None);
    for token in tokens(text) {
        match token.kind {
            TokenKind::Function => function = Some(token.text),
            TokenKind::Symbol('(' | '{') => open.push(function.take().map(|function| Call {
                function,
                argument: 0,
            })),
            TokenKind::Symbol(')' | '}') => _ = open.pop(),
            TokenKind::Symbol(',') => open
                .last_mut()
                .into_iter()
                .flatten()
                .for_each(|call| call.argument += 1),
            _ => {}
        }
    }
    open.into_iter().flatten().last()
}
