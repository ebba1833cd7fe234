//! Parses whole rules: their statements, functions and results.

use super::expressions::expression_of;
use super::lexer::lex;
use super::parser::{Parser, foreign_word};
use super::token::{Bracket, Keyword, Kind};
use super::tree::{
    Assignment, Branch, Expression, ForLoop, Form, Function, Name, ResultLine, Rules, Statement,
};
use super::{Mistake, Span};
use crate::rules::limits::MOST_BYTES;
use crate::text::{Message, msg};

pub(crate) fn parse(text: &str) -> Result<Rules, Mistake> {
    if text.len() > MOST_BYTES {
        return Err(Span::default().mistake(msg!("rules-too-long", most = MOST_BYTES)));
    }
    let lexed = lex(text)?;
    let rules = Parser::new(text, &lexed.tokens).rules()?;
    Ok(Rules {
        about: lexed.first_comment.unwrap_or_default(),
        ..rules
    })
}

/// What stands in no block.
impl Parser<'_> {
    fn rules(&mut self) -> Result<Rules, Mistake> {
        let mut rules = Rules::default();
        loop {
            self.skip_line_ends();
            self.refuse_keyword_as_variable()?;
            let start = self.next_span();
            match self.next() {
                Kind::TextEnd if rules.results.is_empty() => {
                    return Err(start.mistake(msg!("rules-no-result")));
                }
                Kind::TextEnd => return Ok(rules),
                Kind::Keyword(Keyword::Input) => rules.inputs.push(self.input_line()?),
                Kind::Keyword(Keyword::Function) => rules.functions.push(self.function()?),
                Kind::Keyword(Keyword::Result) => rules.results.push(self.result_line()?),
                _ => rules.body.push(self.statement_before(&rules.results)?),
            }
        }
    }

    fn statement_before(&mut self, results: &[ResultLine]) -> Result<Statement, Mistake> {
        let start = self.next_span();
        let statement = self.statement()?;
        if results.is_empty() {
            Ok(statement)
        } else {
            let statement = start.to(self.last_span());
            Err(statement.mistake(msg!("rules-after-results")))
        }
    }

    fn function(&mut self) -> Result<Function, Mistake> {
        let opener = self.take();
        let name = self.new_name()?;
        let problem = || msg!("rules-function-form", name = &name.written);
        self.expect(&Kind::Open(Bracket::Round), problem())?;
        let mut parameters = Vec::new();
        while !self.take_if(&Kind::Close(Bracket::Round)) {
            if !parameters.is_empty() {
                self.expect(&Kind::Comma, problem())?;
            }
            parameters.push(self.new_name()?);
        }
        let body = self.block()?;
        self.end_of(opener)?;
        Ok(Function {
            name,
            parameters,
            body,
            end: self.last_span(),
        })
    }

    fn result_line(&mut self) -> Result<ResultLine, Mistake> {
        self.take();
        let name = self.new_name()?;
        let value = if self.take_if(&Kind::Equals) {
            self.expression()?
        } else {
            expression_of(Form::Name(name.clone()), name.span)?
        };
        let when = if self.take_keyword(Keyword::When) {
            Some(self.expression()?)
        } else {
            None
        };
        let label = self.take_text();
        if !self.is_at_line_end() {
            return Err(self.unexpected(msg!("rules-result-form")));
        }
        Ok(ResultLine {
            name,
            value,
            when,
            label,
        })
    }
}

/// Blocks.
impl Parser<'_> {
    /// The statements up to whatever cannot be one.
    fn block(&mut self) -> Result<Vec<Statement>, Mistake> {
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
    fn end_of(&mut self, opener: Span) -> Result<(), Mistake> {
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
    fn branch(&mut self, word: Keyword, written: &str) -> Result<Branch, Mistake> {
        let opener = self.take();
        let condition = self.expression()?;
        self.word_after_heading(word, written, opener)?;
        let body = self.block()?;
        Ok(Branch { condition, body })
    }

    fn word_after_heading(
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

/// Statements.
impl Parser<'_> {
    fn statement(&mut self) -> Result<Statement, Mistake> {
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
            Kind::Keyword(Keyword::End | Keyword::Else | Keyword::ElseIf) => {
                let word = start.of(self.text);
                Err(start.mistake(msg!("rules-no-block-open", word = word)))
            }
            Kind::Name => self.assignment().map(Statement::Assign),
            Kind::Equals => Err(start.mistake(msg!("rules-starts-with-equals"))),
            _ => Err(self.unexpected(msg!("rules-statement-form"))),
        }
    }

    /// Catches `end = 5` and `d1 = 5`, which would otherwise be blamed on something else.
    fn refuse_keyword_as_variable(&mut self) -> Result<(), Mistake> {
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
            return Err(first
                .span
                .to(last.span)
                .mistake(msg!("rules-for-backwards")));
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
