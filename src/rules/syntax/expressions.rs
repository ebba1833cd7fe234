//! Parses expressions. Each function reads the operators that bind more tightly than the last's.

use super::parser::Parser;
use super::token::{Bracket, Keyword, Kind, Token};
use super::tree::{Comparison, Expression, Form, Operator, key_of};
use super::{Mistake, Span};
use crate::rules::limits::MOST_CHAINED;
use crate::text::{msg, number};

type Parsed = Result<Expression, Mistake>;

pub(super) fn expression_of(form: Form, span: Span) -> Parsed {
    let deepest = form.parts().iter().map(|part| part.depth).max();
    let depth = deepest.map_or(0, |deepest| deepest + 1);
    if depth > MOST_CHAINED {
        return Err(span.mistake(msg!("rules-too-chained", most = MOST_CHAINED)));
    }
    Ok(Expression { form, span, depth })
}

fn arithmetic(operator: Operator, left: Expression, right: Expression) -> Parsed {
    let span = left.span.to(right.span);
    expression_of(Form::Arithmetic(operator, left.into(), right.into()), span)
}

/// What follows the bracket that is open before these tokens.
fn after_closing_bracket(tokens: &[Token]) -> &[Token] {
    let mut depth = 1;
    for (position, token) in tokens.iter().enumerate() {
        match token.kind {
            Kind::Open(_) => depth += 1,
            Kind::Close(_) => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return &tokens[position + 1..];
        }
    }
    &[]
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed {
        self.joined(Keyword::Or, Form::Any, Self::conjunction)
    }

    fn conjunction(&mut self) -> Parsed {
        self.joined(Keyword::And, Form::All, Self::negation)
    }

    /// One part, or several with the keyword between them.
    fn joined(
        &mut self,
        keyword: Keyword,
        form: fn(Vec<Expression>) -> Form,
        part: fn(&mut Self) -> Parsed,
    ) -> Parsed {
        let first = part(self)?;
        if *self.next() != Kind::Keyword(keyword) {
            return Ok(first);
        }
        let start = first.span;
        let mut parts = vec![first];
        while self.take_keyword(keyword) {
            parts.push(part(self)?);
        }
        expression_of(form(parts), start.to(self.last_span()))
    }

    fn negation(&mut self) -> Parsed {
        let start = self.next_span();
        if self.is_at_function_named_not() || !self.take_keyword(Keyword::Not) {
            return self.comparison();
        }
        let negated = self.nested(Self::negation)?;
        expression_of(Form::Not(negated.into()), start.to(self.last_span()))
    }

    /// In `not(hit) * 10`, `not` is Excel's function.
    fn is_at_function_named_not(&self) -> bool {
        let [word, open, rest @ ..] = self.rest() else {
            return false;
        };
        let is_call = word.kind == Kind::Keyword(Keyword::Not)
            && open.kind == Kind::Open(Bracket::Round)
            && word.span.end == open.span.start;
        if !is_call {
            return false;
        }
        let next = after_closing_bracket(rest).first();
        next.is_some_and(|next| matches!(next.kind, Kind::Operator(_)))
    }

    fn comparison(&mut self) -> Parsed {
        let left = self.sum()?;
        let Some(comparison) = self.take_comparison() else {
            return Ok(left);
        };
        let right = self.sum()?;
        let span = left.span.to(right.span);
        if self.take_comparison().is_some() {
            let third = self.sum()?;
            return Err(span.to(third.span).mistake(msg!(
                "rules-chained-comparison",
                first = span.of(self.text),
                second = right.span.to(third.span).of(self.text)
            )));
        }
        expression_of(Form::Compare(comparison, left.into(), right.into()), span)
    }

    fn take_comparison(&mut self) -> Option<Comparison> {
        let comparison = match self.next() {
            Kind::Equals => Comparison::Equal,
            Kind::Comparison(comparison) => *comparison,
            _ => return None,
        };
        self.take();
        Some(comparison)
    }

    fn sum(&mut self) -> Parsed {
        self.chain(&[Operator::Add, Operator::Subtract], Self::product)
    }

    fn product(&mut self) -> Parsed {
        self.chain(&[Operator::Multiply, Operator::Divide], Self::power)
    }

    /// As in Excel, `2^3^2` is 64 and `-2^2` is 4.
    fn power(&mut self) -> Parsed {
        self.chain(&[Operator::Power], Self::signed)
    }

    /// Operands with any of these operators between them, worked out from the left.
    fn chain(&mut self, operators: &[Operator], operand: fn(&mut Self) -> Parsed) -> Parsed {
        let mut left = operand(self)?;
        while let Kind::Operator(operator) = self.next()
            && operators.contains(operator)
        {
            self.take();
            left = arithmetic(*operator, left, operand(self)?)?;
        }
        Ok(left)
    }

    pub(super) fn signed(&mut self) -> Parsed {
        let Kind::Operator(sign @ (Operator::Add | Operator::Subtract)) = *self.next() else {
            return self.suffixed();
        };
        let start = self.take();
        let operand = self.nested(Self::signed)?;
        match operand.form {
            // Taking from 0 never gives -0.
            Form::Number(number) if sign == Operator::Subtract => {
                expression_of(Form::Number(0.0 - number), start.to(operand.span))
            }
            _ => arithmetic(sign, expression_of(Form::Number(0.0), start)?, operand),
        }
    }

    /// A value with any `[index]` and `%` after it.
    fn suffixed(&mut self) -> Parsed {
        let mut value = self.value()?;
        loop {
            value = match self.next() {
                Kind::Open(Bracket::Square) => {
                    let index = self.index()?.into();
                    let span = value.span.to(self.last_span());
                    let list = value.into();
                    expression_of(Form::Entry { list, index }, span)?
                }
                Kind::Percent => self.percent_of(value)?,
                Kind::Dots => return Err(self.unexpected(msg!("rules-range-in-statement"))),
                _ => return Ok(value),
            };
        }
    }

    fn percent_of(&mut self, value: Expression) -> Parsed {
        let sign = self.take();
        let is_operand_next = matches!(
            self.next(),
            Kind::Number(_) | Kind::Name | Kind::Dice | Kind::Open(Bracket::Round)
        );
        if is_operand_next {
            return Err(sign.mistake(msg!("rules-percent-as-remainder")));
        }
        match value.form {
            Form::Number(number) => {
                let form = Form::Number(number::shifted(number, -2));
                expression_of(form, value.span.to(sign))
            }
            _ => {
                let hundred = expression_of(Form::Number(100.0), sign)?;
                arithmetic(Operator::Divide, value, hundred)
            }
        }
    }

    /// `[index]`.
    pub(super) fn index(&mut self) -> Parsed {
        self.take();
        let index = self.nested(Self::expression)?;
        let problem = match self.next() {
            Kind::Comma => msg!("rules-two-indices"),
            _ => msg!("rules-operator-missing"),
        };
        self.expect(&Kind::Close(Bracket::Square), problem)?;
        if matches!(index.form, Form::Number(number) if number < 1.0) {
            return Err(index.span.mistake(msg!("rules-index-below-one")));
        }
        Ok(index)
    }

    fn value(&mut self) -> Parsed {
        let start = self.next_span();
        let is_called = *self.after_next() == Kind::Open(Bracket::Round);
        let form = match self.next() {
            Kind::Name | Kind::Keyword(Keyword::If) if is_called => {
                Form::Call(self.take_as_name(), self.items(Bracket::Round)?)
            }
            Kind::Name => Form::Name(self.take_as_name()),
            Kind::Keyword(keyword @ (Keyword::And | Keyword::Or | Keyword::Not)) if is_called => {
                self.take();
                self.logical_function(*keyword)?
            }
            Kind::Open(Bracket::Curly) => self.list()?,
            Kind::Open(Bracket::Round) => self.bracketed()?.form,
            _ => self.literal()?,
        };
        expression_of(form, start.to(self.last_span()))
    }

    /// Excel's `AND(…)`, `OR(…)` or `NOT(…)`.
    fn logical_function(&mut self, keyword: Keyword) -> Result<Form, Mistake> {
        Ok(match keyword {
            Keyword::And => Form::All(self.items(Bracket::Round)?),
            Keyword::Or => Form::Any(self.items(Bracket::Round)?),
            _ => Form::Not(self.bracketed()?.into()),
        })
    }

    fn bracketed(&mut self) -> Parsed {
        let follows_if = key_of(self.last_span().of(self.text)) == "if";
        self.take();
        let inner = self.nested(Self::expression)?;
        let problem = match self.next() {
            Kind::Comma if follows_if => msg!("rules-if-as-statement"),
            Kind::Comma => msg!("rules-list-brackets"),
            _ => msg!("rules-operator-missing"),
        };
        self.expect(&Kind::Close(Bracket::Round), problem)?;
        Ok(inner)
    }

    fn list(&mut self) -> Result<Form, Mistake> {
        let start = self.next_span();
        let entries = self.items(Bracket::Curly)?;
        if entries.is_empty() {
            return Err(start.to(self.last_span()).mistake(msg!("rules-list-empty")));
        }
        Ok(Form::List(entries))
    }

    /// Expressions in brackets, with commas between them.
    pub(super) fn items(&mut self, bracket: Bracket) -> Result<Vec<Expression>, Mistake> {
        self.take();
        let close = Kind::Close(bracket);
        let mut items = Vec::new();
        while !self.take_if(&close) {
            items.push(self.nested(Self::expression)?);
            if *self.next() != close {
                self.expect(&Kind::Comma, msg!("rules-comma-missing"))?;
            }
        }
        Ok(items)
    }

    fn literal(&mut self) -> Result<Form, Mistake> {
        let form = match self.next() {
            Kind::Number(number) => Form::Number(*number),
            Kind::Text(text) => Form::Text(text.clone()),
            Kind::Dice => Form::Dice,
            Kind::Keyword(Keyword::True) => Form::Truth(true),
            Kind::Keyword(Keyword::False) => Form::Truth(false),
            _ => return Err(self.value_missing()),
        };
        self.take();
        Ok(form)
    }

    fn value_missing(&self) -> Mistake {
        let last = self.last_span();
        match self.next() {
            Kind::LineEnd | Kind::TextEnd => {
                last.mistake(msg!("rules-line-unfinished", last = last.of(self.text)))
            }
            Kind::Open(Bracket::Square) => self.unexpected(msg!("rules-list-brackets")),
            Kind::Keyword(Keyword::If) => self.unexpected(msg!("rules-if-as-value")),
            _ => self.unexpected(msg!("rules-value-missing")),
        }
    }
}
