//! Parses blocks, and finds the one to blame for a missing `end`.

use super::parser::Parser;
use super::token::{Keyword, Kind, Token};
use super::tree::{Branch, Statement};
use super::{Mistake, Span};
use crate::text::msg;

impl Parser<'_> {
    /// The statements up to whatever cannot be one.
    pub(super) fn block(&mut self) -> Result<Vec<Statement>, Mistake> {
        let mut statements = Vec::new();
        loop {
            self.skip_line_ends();
            self.refuse_keyword_as_variable()?;
            let next = self.next();
            if *next == Kind::TextEnd || next.closes_block() || next.starts_declaration() {
                return Ok(statements);
            }
            statements.push(self.nested(Self::statement)?);
        }
    }

    /// Takes the `end` of the block that `opener` began.
    ///
    /// A block that lacks its own takes that of the block around it, so the lack shows only at
    /// the outermost. The indenting then tells which one is to blame.
    pub(super) fn end_of(&mut self, opener: Span) -> Result<(), Mistake> {
        let unended = self.end_missing(opener);
        let next = self.next_span();
        if self.take_keyword(Keyword::End) {
            let is_alone = matches!(self.after_next(), Kind::LineEnd | Kind::TextEnd);
            if is_alone
                && matches!(
                    self.next(),
                    Kind::Keyword(Keyword::If | Keyword::While | Keyword::For | Keyword::Function)
                )
            {
                let both_words = next.to(self.next_span());
                return Err(both_words.mistake(msg!(
                    "rules-write-instead",
                    wrong = both_words.of(self.text),
                    right = "end"
                )));
            }
            if self.unended.is_none() && self.indent_at(next) < self.indent_at(opener) {
                self.unended = Some(unended);
            }
            return Ok(());
        }

        let is_misplaced =
            self.next().starts_declaration() && self.indent_at(next) > self.indent_at(opener);
        if is_misplaced && self.unended.is_none() {
            return Err(next.mistake(msg!(
                "rules-inside-block",
                word = next.of(self.text),
                opener = opener.of(self.text)
            )));
        }
        Err(self.unended.take().unwrap_or(unended))
    }

    fn end_missing(&self, opener: Span) -> Mistake {
        opener.mistake(msg!("rules-end-missing", opener = opener.of(self.text)))
    }

    /// Whether a block starts on this line, and neither this line nor the next closes it.
    fn is_one_line_left_open(&self) -> bool {
        let mut lines = self.rest().split(|token| token.kind == Kind::LineEnd);
        let line = lines.next().unwrap_or_default();
        let following = lines.flatten().take(1);
        let closes = |token: &Token| token.kind.closes_block();
        !line.is_empty() && !line.iter().chain(following).any(closes)
    }

    fn indent_at(&self, span: Span) -> usize {
        let line = span.line_in(self.text).of(self.text);
        line.chars().take_while(|next| next.is_whitespace()).count()
    }

    /// `if` or `while`, its condition, `then` or `do`, and its block.
    pub(super) fn branch(&mut self, word: Keyword, written: &str) -> Result<Branch, Mistake> {
        let opener = self.take();
        let condition = self.expression()?;
        self.word_after_heading(word, written, opener)?;
        // The editor indents what follows such a line, so the indenting would not give it away.
        if self.unended.is_none() && self.is_one_line_left_open() {
            self.unended = Some(self.end_missing(opener));
        }
        let body = self.block()?;
        Ok(Branch { condition, body })
    }

    pub(super) fn word_after_heading(
        &mut self,
        word: Keyword,
        written: &str,
        opener: Span,
    ) -> Result<(), Mistake> {
        let opener = opener.of(self.text);
        let problem = msg!("rules-word-missing", word = written, opener = opener);
        let next = self.next_span();
        if *self.after_next() == Kind::Keyword(word) {
            self.take_if(&Kind::LineEnd);
        }
        if self.take_keyword(word) {
            Ok(())
        } else if matches!(next.of(self.text), ":" | "：") {
            Err(next.mistake(problem))
        } else {
            Err(self.unexpected(problem))
        }
    }
}
