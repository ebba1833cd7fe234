//! Parses blocks, and finds the one to blame for a missing `end`.

use super::parser::Parser;
use super::token::{Keyword, Kind};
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
            match self.next() {
                Kind::TextEnd
                | Kind::Keyword(Keyword::End | Keyword::Else | Keyword::ElseIf)
                | Kind::Keyword(Keyword::Input | Keyword::Function | Keyword::Result) => {
                    return Ok(statements);
                }
                _ => statements.push(self.nested(Self::statement)?),
            }
        }
    }

    /// Takes the `end` of the block that `opener` began.
    ///
    /// A block that lacks its own takes that of the block around it, so the lack shows only at
    /// the outermost. The indenting then tells which one is to blame.
    pub(super) fn end_of(&mut self, opener: Span) -> Result<(), Mistake> {
        let unended = opener.mistake(msg!("rules-end-missing", opener = opener.of(self.text)));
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

        let is_misplaced = matches!(
            self.next(),
            Kind::Keyword(Keyword::Input | Keyword::Function | Keyword::Result)
        ) && self.indent_at(next) > self.indent_at(opener);
        if is_misplaced {
            return Err(next.mistake(msg!("rules-inside-block", word = next.of(self.text))));
        }
        Err(self.unended.take().unwrap_or(unended))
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
