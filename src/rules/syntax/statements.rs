//! Parses statements.

use super::Mistake;
use super::parser::{Parser, foreign_word};
use super::token::{Bracket, Keyword, Kind};
use super::tree::{Assignment, Expression, ForLoop, Form, Name, Statement};
use crate::text::{Message, msg};

impl Parser<'_> {
    pub(super) fn statement(&mut self) -> Result<Statement, Mistake> {
        let start = self.next_span();
        match self.next() {
            Kind::Keyword(Keyword::If) => self.if_statement(),
            Kind::Keyword(Keyword::While) => {
                let branch = self.branch(Keyword::Do, "do")?;
                self.end_of(start)?;
                Ok(Statement::While(branch))
            }
            Kind::Keyword(Keyword::For) => self.for_loop().map(Statement::For),
            Kind::Keyword(Keyword::Break) => Ok(Statement::Break(self.take())),
            Kind::Keyword(Keyword::Return) => {
                Ok(Statement::Return(self.take(), self.expression()?))
            }
            Kind::Keyword(Keyword::Track) => self.track(),
            kind if kind.closes_block() => {
                let word = start.of(self.text);
                Err(start.mistake(msg!("rules-no-block-open", word = word)))
            }
            Kind::Name => self.assignment().map(Statement::Assign),
            Kind::Equals => Err(start.mistake(msg!("rules-starts-with-equals"))),
            _ => Err(self.unexpected(msg!("rules-statement-form"))),
        }
    }

    /// Catches `end = 5` and `d1 = 5`, which would otherwise be blamed on something else.
    pub(super) fn refuse_keyword_as_variable(&mut self) -> Result<(), Mistake> {
        let is_set = matches!(self.after_next(), Kind::Equals | Kind::Update(_));
        if is_set && matches!(self.next(), Kind::Keyword(_) | Kind::Dice) {
            self.new_name()?;
        }
        Ok(())
    }

    fn if_statement(&mut self) -> Result<Statement, Mistake> {
        let opener = self.next_span();
        let mut branches = vec![self.branch(Keyword::Then, "then")?];
        while *self.next() == Kind::Keyword(Keyword::ElseIf) {
            branches.push(self.branch(Keyword::Then, "then")?);
        }

        let mut otherwise = Vec::new();
        if self.take_keyword(Keyword::Else) {
            if self.unended.is_none() && *self.next() == Kind::Keyword(Keyword::If) {
                let both_words = self.last_span().to(self.next_span());
                self.unended = Some(both_words.mistake(msg!("rules-else-if")));
            }
            otherwise = self.block()?;
        }
        self.end_of(opener)?;
        Ok(Statement::If {
            branches,
            otherwise,
        })
    }

    fn for_loop(&mut self) -> Result<ForLoop, Mistake> {
        let opener = self.take();
        let counter = self.new_name()?;
        let problem = || msg!("rules-for-form", name = &counter.written);
        self.expect(&Kind::Equals, problem())?;
        if *self.after_next() == Kind::Dots {
            self.take();
            return Err(self.unexpected(problem()));
        }
        let first = self.expression()?;
        self.expect(&Kind::Comma, problem())?;
        let last = self.expression()?;
        let step = if self.take_if(&Kind::Comma) {
            step_of(&self.expression()?)?
        } else {
            1.0
        };
        if let (Form::Number(from), Form::Number(to)) = (&first.form, &last.form)
            && (to - from) * step < 0.0
        {
            let range = first.span.to(last.span);
            return Err(range.mistake(msg!("rules-for-backwards")));
        }

        self.word_after_heading(Keyword::Do, "do", opener)?;
        let body = self.block()?;
        self.end_of(opener)?;
        Ok(ForLoop {
            counter,
            first,
            last,
            step,
            body,
        })
    }

    fn track(&mut self) -> Result<Statement, Mistake> {
        self.take();
        let mut tracked = vec![self.expression()?];
        while self.take_if(&Kind::Comma) {
            tracked.push(self.expression()?);
        }
        Ok(Statement::Track(tracked))
    }

    fn assignment(&mut self) -> Result<Assignment, Mistake> {
        let variable = self.new_name()?;
        let mut indices = Vec::new();
        while *self.next() == Kind::Open(Bracket::Square) {
            indices.push(self.index()?);
        }
        let update = match self.next() {
            Kind::Equals => None,
            Kind::Update(operator) => Some(*operator),
            Kind::Stray(problem) => return Err(self.next_span().mistake(problem.clone())),
            _ => return Err(variable.span.mistake(self.not_an_assignment(&variable))),
        };
        self.take();
        let value = self.expression()?;
        self.refuse_more_after(&value)?;
        Ok(Assignment {
            variable,
            indices,
            update,
            value,
        })
    }

    /// What to say of a statement that starts with a name, and goes on with no `=`.
    fn not_an_assignment(&self, name: &Name) -> Message {
        if let Some(problem) = foreign_word(&name.written) {
            return problem;
        }
        match (name.key.as_str(), self.next()) {
            ("let" | "var" | "local" | "dim" | "set" | "int", Kind::Name) => {
                msg!("rules-no-declaration", word = &name.written)
            }
            (_, Kind::Name) => {
                let second = self.next_span().of(self.text);
                msg!("rules-two-words", first = &name.written, second = second)
            }
            (_, Kind::Open(Bracket::Round)) => msg!("rules-call-alone", name = &name.written),
            _ => msg!("rules-equals-missing", name = &name.written),
        }
    }

    /// Another statement may follow on the same line, but no more of a value.
    fn refuse_more_after(&self, value: &Expression) -> Result<(), Mistake> {
        let starts_assignment = matches!(
            self.after_next(),
            Kind::Equals | Kind::Update(_) | Kind::Open(Bracket::Square)
        );
        let problem = match self.next() {
            _ if self.is_at_line_end() => return Ok(()),
            Kind::Keyword(_) => return Ok(()),
            Kind::Name if starts_assignment => return Ok(()),
            Kind::Comma if matches!(self.after_next(), Kind::Number(_) | Kind::Stray(_)) => {
                msg!("rules-comma-in-number")
            }
            Kind::Comma => msg!("rules-one-statement-a-line"),
            _ if matches!(value.form, Form::Name(_)) && *self.next() == Kind::Name => {
                let second = self.next_span().of(self.text);
                msg!(
                    "rules-two-words",
                    first = value.span.of(self.text),
                    second = second
                )
            }
            _ => msg!("rules-operator-missing"),
        };
        Err(self.unexpected(problem))
    }
}

fn step_of(step: &Expression) -> Result<f64, Mistake> {
    match step.form {
        Form::Number(number) if number != 0.0 => Ok(number),
        _ => Err(step.span.mistake(msg!("rules-for-step"))),
    }
}
