//! Reads a formula's operators and brackets.

use super::{Compiler, FormulaError, syntax};
use crate::evaluate::excel::{Expression, Formula, Operator, Place, Value, with_stack};
use crate::formula::{self, Token, TokenKind};
use crate::grid::ErrorCode;
use crate::text::{Comparison, msg};

/// How deep brackets, calls, signs and names may lie within each other.
const MOST_DEPTH: usize = 256;

pub(super) type Parsed<T = Expression> = Result<T, FormulaError>;

/// How tightly an operator binds, from the loosest on.
#[derive(Clone, Copy, PartialEq)]
enum Rank {
    Comparison,
    Join,
    Sum,
    Product,
    Power,
    Intersection,
    Span,
}

/// The text that is being read: the formula's own, or what a name in it stands for.
#[derive(Default)]
pub(super) struct Source<'a> {
    text: &'a str,
    /// Without the spaces.
    tokens: Vec<Token<'a>>,
    next: usize,
    /// Those of the `LET`s and `LAMBDA`s around the next token, the innermost last.
    pub variables: Vec<&'a str>,
    pub is_definition: bool,
}

impl<'a> Source<'a> {
    fn of_formula(text: &'a str) -> Self {
        let tokens = formula::tokens(text).filter(|token| token.kind != TokenKind::Space);
        Self {
            text,
            tokens: tokens.collect(),
            ..Self::default()
        }
    }

    pub(super) fn of_definition(text: &'a str) -> Self {
        Self {
            is_definition: true,
            ..Self::of_formula(text)
        }
    }
}

/// What one of the names in a formula stands for.
pub(super) struct Definition<'a> {
    pub text: &'a str,
    /// `None` while the text is being read.
    pub expression: Option<Expression>,
}

pub(super) struct Parser<'a> {
    pub compiler: &'a Compiler<'a>,
    pub place: Place,
    pub source: Source<'a>,
    /// Those of the names met so far.
    pub definitions: Vec<Definition<'a>>,
    pub calls_model: bool,
    pub reads_hidden_rows: bool,
    /// How many calls of `ISOMITTED` it has read.
    pub omission_tests: usize,
    /// Whether a copy in another cell would have to be compiled again.
    pub depends_on_place: bool,
    depth: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn new(compiler: &'a Compiler<'a>, place: Place) -> Self {
        Self {
            compiler,
            place,
            source: Source::default(),
            definitions: Vec::new(),
            calls_model: false,
            reads_hidden_rows: false,
            omission_tests: 0,
            depends_on_place: false,
            depth: 0,
        }
    }

    pub(super) fn formula(&mut self, text: &'a str) -> Parsed<Formula> {
        let mut body = self.whole(Source::of_formula(text))?;
        if let Expression::Chain(_, rest) = &mut body
            && let Some((last, _)) = rest.last_mut()
        {
            *last = match *last {
                Operator::Add => Operator::AddLast,
                Operator::Subtract => Operator::SubtractLast,
                other => other,
            };
        }
        let definitions = self.definitions.drain(..);
        let names = definitions.filter_map(|known| known.expression).collect();
        Ok(Formula {
            body,
            names,
            origin: self.place.at,
            sheet: self.own_sheet(),
            calls_model: self.calls_model,
            reads_hidden_rows: self.reads_hidden_rows,
        })
    }

    /// Reads all of a text, and then goes back to the one that was being read.
    pub(super) fn whole(&mut self, source: Source<'a>) -> Parsed {
        let outer = std::mem::replace(&mut self.source, source);
        self.take_symbol('=');
        let expression = self.expression()?;
        if self.peek(0).is_some() {
            return Err(self.unreadable());
        }
        self.source = outer;
        Ok(expression)
    }

    pub(super) fn expression(&mut self) -> Parsed {
        self.nested(|parser| parser.chain(Rank::Comparison))
    }

    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        // The whole formula is a level too.
        if self.depth > MOST_DEPTH {
            return Err(ErrorCode::Other.because(msg!("formula-too-nested", most = MOST_DEPTH)));
        }
        self.depth += 1;
        let parsed = with_stack(|| read(self));
        self.depth -= 1;
        parsed
    }

    fn chain(&mut self, rank: Rank) -> Parsed {
        let operand = |parser: &mut Self| match rank {
            Rank::Comparison => parser.chain(Rank::Join),
            Rank::Join => parser.chain(Rank::Sum),
            Rank::Sum => parser.chain(Rank::Product),
            Rank::Product => parser.chain(Rank::Power),
            Rank::Power => parser.signed(),
            Rank::Intersection => parser.chain(Rank::Span),
            Rank::Span => parser
                .operand()
                .and_then(|operand| parser.with_suffixes(operand)),
        };
        let first = operand(self)?;
        let mut rest = Vec::new();
        while let Some(operator) = self.take_operator(rank) {
            rest.push((operator, operand(self)?));
        }
        Ok(if rest.is_empty() {
            first
        } else {
            Expression::Chain(first.into(), rest)
        })
    }

    fn take_operator(&mut self, rank: Rank) -> Option<Operator> {
        let token = self.peek(0)?;
        if rank == Rank::Intersection {
            let follows_space = self.source.text[..token.start].ends_with(char::is_whitespace);
            let is_cells = matches!(
                token.kind,
                TokenKind::Reference(_)
                    | TokenKind::Name
                    | TokenKind::Table
                    | TokenKind::Function
                    | TokenKind::Symbol('(')
            );
            return (follows_space && is_cells).then_some(Operator::Intersect);
        }
        if rank == Rank::Comparison {
            let (comparison, _) = Comparison::split_from(&self.source.text[token.start..])?;
            self.source.next += comparison.sign().len();
            return Some(Operator::Compare(comparison));
        }
        let operator = match (rank, token.text) {
            (Rank::Join, "&") => Operator::Join,
            (Rank::Sum, "+") => Operator::Add,
            (Rank::Sum, "-") => Operator::Subtract,
            (Rank::Product, "*") => Operator::Multiply,
            (Rank::Product, "/") => Operator::Divide,
            (Rank::Power, "^") => Operator::Power,
            (Rank::Span, ":") => Operator::Span,
            _ => return None,
        };
        self.source.next += 1;
        Some(operator)
    }

    /// A sign binds more tightly than `^`, so `-2^2` is 4, as in Excel.
    fn signed(&mut self) -> Parsed {
        if self.take_symbol('-') {
            return Ok(Expression::Negation(self.nested(Self::signed)?.into()));
        }
        if self.take_symbol('+') {
            return self.nested(Self::signed);
        }
        let operand = if self.take_symbol('@') {
            Expression::Single(self.nested(Self::signed)?.into())
        } else {
            self.chain(Rank::Intersection)?
        };
        self.with_percent_signs(operand)
    }

    fn with_percent_signs(&mut self, operand: Expression) -> Parsed {
        if !self.take_symbol('%') {
            return Ok(operand);
        }
        self.nested(|parser| parser.with_percent_signs(Expression::Percent(operand.into())))
    }

    /// With any `#` after it, and the arguments of any call of it.
    fn with_suffixes(&mut self, operand: Expression) -> Parsed {
        let can_be_called = !matches!(
            operand,
            Expression::Constant(_) | Expression::Reference { .. } | Expression::Chain(..)
        );
        let longer = if self.take_symbol('#') {
            Expression::Spill(operand.into())
        } else if can_be_called && self.take_symbol('(') {
            Expression::Apply(operand.into(), self.arguments()?)
        } else {
            return Ok(operand);
        };
        self.nested(|parser| parser.with_suffixes(longer))
    }

    fn operand(&mut self) -> Parsed {
        let Some(token) = self.peek(0).cloned() else {
            return Err(self.unreadable());
        };
        match token.kind {
            TokenKind::Literal | TokenKind::Text(_) => {
                return Ok(Expression::Constant(self.constant()?.into()));
            }
            TokenKind::Symbol(symbol) if !"({".contains(symbol) => return Err(self.unreadable()),
            _ => self.source.next += 1,
        }
        match token.kind {
            TokenKind::Reference(reference) => self.reference(reference),
            TokenKind::Table => self.table(token.text),
            TokenKind::Name => self.name(token.text),
            TokenKind::Function => self.call(token.text),
            TokenKind::Symbol('(') => self.bracketed(),
            TokenKind::Symbol('{') => Ok(Expression::Constant(Value::from(self.array()?))),
            _ => Err(ErrorCode::Reference.because(msg!("formula-foreign", text = token.text))),
        }
    }

    fn bracketed(&mut self) -> Parsed {
        let first = self.expression()?;
        let mut rest = Vec::new();
        while self.take_symbol(',') {
            rest.push((Operator::Unite, self.expression()?));
        }
        self.expect_symbol(')')?;
        // A sum in brackets is never a formula's last step, so it stays within a chain of its own.
        if rest.is_empty() && !matches!(first, Expression::Chain(..)) {
            return Ok(first);
        }
        Ok(Expression::Chain(first.into(), rest))
    }
}

/// Moving through the tokens.
impl<'a> Parser<'a> {
    pub(super) fn peek(&self, ahead: usize) -> Option<&Token<'a>> {
        self.source.tokens.get(self.source.next + ahead)
    }

    pub(super) fn skip(&mut self, tokens: usize) {
        self.source.next += tokens;
    }

    pub(super) fn is_at(&self, ahead: usize, symbols: &str) -> bool {
        let kind = self.peek(ahead).map(|token| &token.kind);
        matches!(kind, Some(TokenKind::Symbol(found)) if symbols.contains(*found))
    }

    pub(super) fn take_symbol(&mut self, symbol: char) -> bool {
        let is_next = self
            .peek(0)
            .is_some_and(|token| token.kind == TokenKind::Symbol(symbol));
        self.skip(is_next.into());
        is_next
    }

    pub(super) fn expect_symbol(&mut self, symbol: char) -> Parsed<()> {
        if self.take_symbol(symbol) {
            Ok(())
        } else {
            Err(self.unreadable())
        }
    }

    /// For a text that makes no sense from the next token on.
    pub(super) fn unreadable(&self) -> FormulaError {
        let text = self.source.text;
        let offset = self.peek(0).map_or(text.len(), |token| token.start);
        ErrorCode::Other.because(syntax::describe_error(text, offset))
    }
}
