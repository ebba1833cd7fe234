//! Parses an `input` line, whose default gives its kind.

use super::lexer::starts_like_dice;
use super::parser::Parser;
use super::token::{Bracket, Keyword, Kind, Token};
use super::tree::{Form, InputDefault, InputLine, NumberForm, Operator, Slider, key_of};
use super::{Mistake, Span};
use crate::model::{Entries, List, ListShape};
use crate::odds::Dice;
use crate::text::parse::{self, DecimalMark};
use crate::text::{Message, msg};

impl<'a> Parser<'a> {
    pub(super) fn input_line(&mut self) -> Result<InputLine, Mistake> {
        self.take();
        let name = self.new_name()?;
        let problem = || msg!("rules-input-form", name = &name.written);
        self.expect(&Kind::Equals, problem())?;

        let tokens = self.default_tokens();
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else {
            return Err(self.unexpected(problem()));
        };
        let span = first.span.to(last.span);
        let mut default = default_of(tokens, self.text).map_err(|cause| span.mistake(cause))?;
        if self.take_keyword(Keyword::In) {
            default = self.limited(default, span)?;
        }

        let label = self.take_text();
        if !self.is_at_line_end() {
            return Err(self.unexpected(problem()));
        }
        Ok(InputLine {
            name,
            default,
            label,
        })
    }

    /// Takes the tokens up to `in`, the label or the end of the line.
    fn default_tokens(&mut self) -> &'a [Token] {
        let rest = self.rest();
        let mut count = 0;
        let mut open_brackets = 0;
        loop {
            match self.next() {
                Kind::TextEnd | Kind::LineEnd | Kind::Keyword(Keyword::In) => break,
                Kind::Semicolon | Kind::Text(_) if open_brackets == 0 && count > 0 => break,
                Kind::Open(_) => open_brackets += 1,
                Kind::Close(_) => open_brackets -= 1,
                _ => {}
            }
            self.take();
            count += 1;
        }
        &rest[..count]
    }

    /// The default with what follows its `in`: a slider's range, or the choices.
    fn limited(&mut self, default: InputDefault, span: Span) -> Result<InputDefault, Mistake> {
        match default {
            InputDefault::Number { value, form, .. } => Ok(InputDefault::Number {
                value,
                form,
                slider: Some(self.slider(form)?),
            }),
            InputDefault::Text(text) => {
                let choices = self.choices()?;
                let is_chosen = |choice: &&String| key_of(choice) == key_of(&text);
                let Some(chosen) = choices.iter().find(is_chosen).cloned() else {
                    let names = choices.join(", ");
                    let problem = msg!("input-not-choice", text = text, choices = names);
                    return Err(span.mistake(problem));
                };
                Ok(InputDefault::Choice { chosen, choices })
            }
            _ => Err(self.last_span().mistake(msg!("rules-in-misplaced"))),
        }
    }

    fn slider(&mut self, form: NumberForm) -> Result<Slider, Mistake> {
        let start = self.next_span();
        let from = self.slider_end()?;
        self.expect(&Kind::Dots, msg!("rules-slider-form"))?;
        let to = self.slider_end()?;

        let span = start.to(self.last_span());
        let has_percent_sign = parse::narrow(span.of(self.text)).ends_with('%');
        if from >= to {
            Err(span.mistake(msg!("rules-slider-form")))
        } else if form == NumberForm::Percent && !has_percent_sign && to >= 2.0 {
            Err(span.mistake(msg!("rules-slider-percent", from = from, to = to)))
        } else {
            Ok(Slider { from, to })
        }
    }

    fn slider_end(&mut self) -> Result<f64, Mistake> {
        let start = self.next_span();
        self.take_if(&Kind::Operator(Operator::Subtract));
        if !matches!(self.next(), Kind::Number(_)) {
            return Err(self.unexpected(msg!("rules-slider-form")));
        }
        self.take();
        self.take_if(&Kind::Percent);
        let span = start.to(self.last_span());
        parse::number(span.of(self.text)).ok_or_else(|| span.mistake(msg!("rules-slider-form")))
    }

    fn choices(&mut self) -> Result<Vec<String>, Mistake> {
        if *self.next() != Kind::Open(Bracket::Curly) {
            return Err(self.unexpected(msg!("rules-choices-form")));
        }
        let mut choices = Vec::new();
        for item in self.items(Bracket::Curly)? {
            match item.form {
                Form::Text(text) if !text.trim().is_empty() => choices.push(text.trim().to_owned()),
                _ => return Err(item.span.mistake(msg!("rules-choices-form"))),
            }
        }
        Ok(choices)
    }
}

fn default_of(tokens: &[Token], text: &str) -> Result<InputDefault, Message> {
    let pieces: Vec<&str> = tokens.iter().map(|token| token.span.of(text)).collect();
    let kinds: Vec<&Kind> = tokens.iter().map(|token| &token.kind).collect();
    let is_dice = |kind: &&Kind| matches!(kind, Kind::Dice | Kind::Dots | Kind::Stray(_));
    match kinds[..] {
        [Kind::Keyword(Keyword::True)] => Ok(InputDefault::Switch(true)),
        [Kind::Keyword(Keyword::False)] => Ok(InputDefault::Switch(false)),
        [Kind::Text(text)] => Ok(InputDefault::Text(text.trim().to_owned())),
        [Kind::Open(Bracket::Curly), .., Kind::Close(Bracket::Curly)]
            if lists_dice(tokens, text) =>
        {
            dice_list_default(&kinds, &pieces)
        }
        // The lexer takes `d6r2` for a name, and `{5:3, 9:1}` for a list.
        _ if is_dice_in_disguise(&pieces) => dice_default(&pieces),
        [Kind::Name] => Err(msg!("rules-default-name", name = pieces[0])),
        [Kind::Stray(problem), ..] if !pieces[0].contains(['d', 'D']) => Err(problem.clone()),
        [Kind::Open(Bracket::Square), ..] => Err(msg!("rules-list-brackets")),
        [Kind::Open(Bracket::Curly), .., Kind::Close(Bracket::Curly)] => list_default(tokens, text),
        [Kind::Number(_), Kind::Comma, ..] => Err(msg!("rules-comma-in-number")),
        [
            Kind::Number(_),
            Kind::Operator(Operator::Subtract) | Kind::Stray(_),
            Kind::Number(_),
        ] => Err(msg!(
            "rules-default-range",
            low = pieces[0],
            high = pieces[2]
        )),
        _ if kinds.iter().any(is_dice) => dice_default(&pieces),
        _ if kinds.array_windows().any(is_two_numbers) => Err(msg!("rules-comma-in-number")),
        _ => number_default(&pieces.concat()).ok_or_else(|| msg!("rules-default-computed")),
    }
}

fn is_dice_in_disguise(pieces: &[&str]) -> bool {
    let is_telling = |piece: &&str| {
        let plain = key_of(piece);
        plain == ":" || (starts_like_dice(&plain) && plain.contains('r'))
    };
    pieces.iter().any(is_telling)
}

fn dice_default(pieces: &[&str]) -> Result<InputDefault, Message> {
    let written = parse::narrow(&pieces.concat());
    Dice::parse(&written)?;
    Ok(InputDefault::Dice(written))
}

/// Whether what stands in these braces are dice, and not the weights of one die.
fn lists_dice(tokens: &[Token], text: &str) -> bool {
    let plain = |token: &Token| key_of(token.span.of(text));
    let is_dice = |token: &Token| match token.kind {
        Kind::Dice | Kind::Dots => true,
        Kind::Name | Kind::Stray(_) => starts_like_dice(&plain(token)),
        _ => false,
    };
    tokens.iter().any(is_dice) && !tokens.iter().any(|token| plain(token) == ":")
}

fn dice_list_default(kinds: &[&Kind], pieces: &[&str]) -> Result<InputDefault, Message> {
    let is_value = |kind: &&Kind| matches!(kind, Kind::Dice | Kind::Number(_) | Kind::Name);
    let lacks_comma = |pair: &[&Kind; 2]| pair.iter().all(is_value);
    if kinds.array_windows().any(lacks_comma) {
        return Err(msg!("rules-list-comma-missing"));
    }
    let list = List::parse(&parse::narrow(&pieces.concat()))?;
    let shape = ListShape {
        entries: Entries::Dice,
        ..list.shape()
    };
    Ok(InputDefault::List(list.fitted_to(shape)?, shape))
}

fn is_two_numbers(kinds: &[&Kind; 2]) -> bool {
    matches!(kinds, [Kind::Number(_), Kind::Number(_)])
}

fn number_default(written: &str) -> Option<InputDefault> {
    let value = parse::number_or_fraction(written)?;
    let form = match parse::written(written, DecimalMark::Point) {
        Some(number) if number.percent => NumberForm::Percent,
        Some(number) if number.decimals > 0 && number.magnitude.is_none() => NumberForm::Decimal,
        Some(_) if value.fract() == 0.0 => NumberForm::Whole,
        _ => NumberForm::Decimal,
    };
    Some(InputDefault::Number {
        value,
        form,
        slider: None,
    })
}

/// A list is read as it is on the command line, once its comments and line breaks are gone.
fn list_default(tokens: &[Token], text: &str) -> Result<InputDefault, Message> {
    let mut written = String::new();
    for token in tokens {
        let piece = token.span.of(text);
        match &token.kind {
            Kind::Name => return Err(msg!("rules-default-name", name = piece)),
            Kind::Stray(problem) => return Err(problem.clone()),
            Kind::Number(_) if written.ends_with(char::is_numeric) => {
                return Err(msg!("rules-list-comma-missing"));
            }
            Kind::Comma => written.push(','),
            _ => written.push_str(piece),
        }
    }
    let list = List::parse(&written)?;
    let is_quoted = |token: &&Token| matches!(token.kind, Kind::Text(_));
    if list.text_count() > tokens.iter().filter(is_quoted).count() {
        return Err(msg!("rules-default-computed"));
    }
    let mut shape = list.shape();
    let percent_signs = tokens.iter().filter(|token| token.kind == Kind::Percent);
    let nonzero = list.numbers().filter(|number| *number != 0.0).count();
    if shape.entries == Entries::Numbers && percent_signs.count() >= nonzero.max(1) {
        shape.entries = Entries::Percentages;
    }
    Ok(InputDefault::List(list, shape))
}
