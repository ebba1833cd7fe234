//! The parser's place among the tokens, and what it says of one that it did not expect.

use super::token::{Keyword, Kind, Token};
use super::tree::{Name, key_of};
use super::{Mistake, Span};
use crate::rules::limits::MOST_NESTING;
use crate::text::{Message, msg};

pub(super) struct Parser<'a> {
    pub text: &'a str,
    /// The last is the end of the text, and is never passed.
    tokens: &'a [Token],
    at: usize,
    nesting: usize,
    /// The first block that seems to have taken another block's `end`.
    pub unended: Option<Mistake>,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str, tokens: &'a [Token]) -> Self {
        Self {
            text,
            tokens,
            at: 0,
            nesting: 0,
            unended: None,
        }
    }

    /// The tokens from the next one on.
    pub(super) fn rest(&self) -> &'a [Token] {
        &self.tokens[self.at..]
    }

    pub(super) fn next(&self) -> &'a Kind {
        &self.tokens[self.at].kind
    }

    pub(super) fn after_next(&self) -> &'a Kind {
        self.rest()
            .get(1)
            .map_or(&Kind::TextEnd, |token| &token.kind)
    }

    pub(super) fn next_span(&self) -> Span {
        self.tokens[self.at].span
    }

    /// That of the token last taken.
    pub(super) fn last_span(&self) -> Span {
        self.tokens[self.at.saturating_sub(1)].span
    }

    pub(super) fn take(&mut self) -> Span {
        let span = self.next_span();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        span
    }

    pub(super) fn take_if(&mut self, wanted: &Kind) -> bool {
        let is_next = self.next() == wanted;
        if is_next {
            self.take();
        }
        is_next
    }

    pub(super) fn take_keyword(&mut self, wanted: Keyword) -> bool {
        self.take_if(&Kind::Keyword(wanted))
    }

    pub(super) fn take_text(&mut self) -> Option<String> {
        let Kind::Text(text) = self.next() else {
            return None;
        };
        self.take();
        Some(text.clone())
    }

    pub(super) fn is_at_line_end(&self) -> bool {
        matches!(self.next(), Kind::LineEnd | Kind::Semicolon | Kind::TextEnd)
    }

    pub(super) fn skip_line_ends(&mut self) {
        while self.take_if(&Kind::LineEnd) || self.take_if(&Kind::Semicolon) {}
    }

    pub(super) fn expect(&mut self, wanted: &Kind, problem: Message) -> Result<(), Mistake> {
        if self.take_if(wanted) {
            Ok(())
        } else {
            Err(self.unexpected(problem))
        }
    }

    /// The problem, at the next token. A stray one has a problem of its own, which says more.
    pub(super) fn unexpected(&self, problem: Message) -> Mistake {
        let problem = match self.next() {
            Kind::Stray(own) => own.clone(),
            Kind::Dice
                if matches!(
                    self.tokens[self.at.saturating_sub(1)].kind,
                    Kind::Name | Kind::Close(_)
                ) =>
            {
                msg!("rules-dice-count")
            }
            _ => foreign_word(self.next_span().of(self.text)).unwrap_or(problem),
        };
        self.next_span().mistake(problem)
    }

    /// The next token, taken as a name whatever it is.
    pub(super) fn take_as_name(&mut self) -> Name {
        let span = self.take();
        let written = span.of(self.text);
        Name {
            written: written.to_owned(),
            key: key_of(written),
            span,
        }
    }

    /// The name of something that the rules are about to define or set.
    pub(super) fn new_name(&mut self) -> Result<Name, Mistake> {
        let written = self.next_span().of(self.text);
        let problem = match self.next() {
            Kind::Name if key_of(written) == "never" => msg!("rules-name-reserved", name = written),
            Kind::Name => return Ok(self.take_as_name()),
            Kind::Keyword(_) => msg!("rules-name-reserved", name = written),
            Kind::Dice => msg!("rules-name-like-dice", name = written),
            _ => msg!("rules-name-missing"),
        };
        Err(self.unexpected(problem))
    }

    /// Parses something that lies within something else.
    pub(super) fn nested<T>(
        &mut self,
        parse: impl FnOnce(&mut Self) -> Result<T, Mistake>,
    ) -> Result<T, Mistake> {
        if self.nesting == MOST_NESTING {
            let problem = msg!("rules-too-deep", most = MOST_NESTING);
            return Err(self.last_span().mistake(problem));
        }
        self.nesting += 1;
        let parsed = parse(self);
        self.nesting -= 1;
        parsed
    }
}

/// What to write for a keyword of another language, human or not.
pub(super) fn foreign_word(word: &str) -> Option<Message> {
    let right = match key_of(word).as_str() {
        "如果" | "若" => "if",
        "那么" | "则" => "then",
        "否则" => "else",
        "elif" | "elsif" | "否则如果" => "elseif",
        "endif" | "endwhile" | "endfor" | "next" | "wend" | "done" | "结束" => "end",
        "repeat" | "until" | "loop" | "当" | "循环" => "while … do … end",
        "def" | "func" | "fn" | "函数" => "function",
        "返回" => "return",
        "输入" => "input",
        "print" | "output" | "results" | "结果" | "输出" => "result",
        "且" | "并且" | "和" => "and",
        "或" | "或者" => "or",
        _ => return None,
    };
    Some(msg!("rules-write-instead", wrong = word, right = right))
}
