//! Parses whole rules: what stands in no block, such as their functions and results.

use super::expressions::expression_of;
use super::lexer::lex;
use super::parser::Parser;
use super::token::{Bracket, Keyword, Kind};
use super::tree::{Form, Function, ResultLine, Rules, Statement};
use super::{Mistake, Span};
use crate::rules::limits::MOST_BYTES;
use crate::text::msg;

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
