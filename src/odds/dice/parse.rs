//! Reads dice notation, and points at the character where it goes wrong.

use super::{Dice, Keep, MOST_DAMAGE, Pool, Sign, SignedTerm, Term, too_large};
use crate::text::parse::narrow_char;
use crate::text::{Message, msg};

impl Dice {
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        const MOST_TERMS: usize = 100;

        let mut parser = Parser::new(text);
        let sign = parser.sign().unwrap_or(Sign::Plus);
        let term = parser.term()?;
        let mut terms = vec![SignedTerm { sign, term }];

        while parser.peek().is_some() {
            let Some(sign) = parser.sign() else {
                return Err(parser.error(msg!("dice-wants-sign")));
            };
            let term = parser.term()?;
            terms.push(SignedTerm { sign, term });
            if terms.len() > MOST_TERMS {
                return Err(too_large());
            }
        }
        Ok(Self { terms })
    }
}

struct Parser<'a> {
    /// The text as it was typed, for an error to quote.
    text: &'a str,
    /// Its characters in lower case, with full-width forms as ASCII.
    chars: Vec<char>,
    /// The index of the next of `chars` to read.
    at: usize,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str) -> Self {
        let chars = text
            .chars()
            .map(|typed| narrow_char(typed).to_ascii_lowercase())
            .collect();
        Self { text, chars, at: 0 }
    }

    fn sign(&mut self) -> Option<Sign> {
        if self.eat('+') {
            Some(Sign::Plus)
        } else if self.eat('-') {
            Some(Sign::Minus)
        } else {
            None
        }
    }

    fn term(&mut self) -> Result<Term, Message> {
        if self.eat('{') {
            return self.rest_of_list();
        }
        if self.eat('d') {
            return self.rest_of_pool(1);
        }
        let number = self.number_from(0)?;
        if self.eat('d') {
            return self.rest_of_pool(number);
        }

        let least = number;
        let is_range = self.eat('.') && self.eat('.');
        let most = if is_range {
            self.number_from(least)?
        } else {
            least
        };
        Ok(Term::Range { least, most })
    }

    /// What follows the `{`.
    fn rest_of_list(&mut self) -> Result<Term, Message> {
        let mut entries = vec![self.number_from(0)?];
        while self.eat(',') || self.eat(';') || self.eat('、') {
            entries.push(self.number_from(0)?);
        }
        if !self.eat('}') {
            return Err(self.error(msg!("dice-wants-brace")));
        }
        Ok(Term::List(entries))
    }

    /// What follows the `d`.
    fn rest_of_pool(&mut self, count: u64) -> Result<Term, Message> {
        let faces = self.number_from(1)?;
        let keep = if !self.eat('k') {
            Keep::All
        } else if self.eat('l') {
            Keep::Lowest(self.number_kept(count)?)
        } else {
            // The `h` may be left out.
            self.eat('h');
            Keep::Highest(self.number_kept(count)?)
        };
        Ok(Term::Pool(Pool { count, faces, keep }))
    }

    /// How many of `count` dice are kept.
    fn number_kept(&mut self, count: u64) -> Result<u64, Message> {
        let start = self.at;
        let kept = self.number_from(1)?;
        if kept > count {
            self.at = start;
            return Err(self.wants_number(1, count));
        }
        Ok(kept)
    }

    /// A whole number that is at least `least`.
    fn number_from(&mut self, least: u64) -> Result<u64, Message> {
        self.skip_spaces();
        let digits: String = self
            .rest()
            .iter()
            .take_while(|next| next.is_ascii_digit())
            .collect();
        let number = match digits.parse() {
            Ok(number) if (least..=MOST_DAMAGE).contains(&number) => number,
            _ => return Err(self.wants_number(least, MOST_DAMAGE)),
        };
        self.at += digits.len();

        let has_decimals = self.rest().starts_with(&['.']) && !self.rest().starts_with(&['.', '.']);
        if has_decimals {
            return Err(self.error(msg!("dice-wants-whole")));
        }
        Ok(number)
    }

    fn rest(&self) -> &[char] {
        &self.chars[self.at..]
    }

    fn skip_spaces(&mut self) {
        while self.rest().first().is_some_and(|next| next.is_whitespace()) {
            self.at += 1;
        }
    }

    /// Skips spaces, and gives the character after them.
    fn peek(&mut self) -> Option<char> {
        self.skip_spaces();
        self.rest().first().copied()
    }

    /// Reads `wanted` if it comes next, and says whether it did.
    fn eat(&mut self, wanted: char) -> bool {
        let is_next = self.peek() == Some(wanted);
        if is_next {
            self.at += 1;
        }
        is_next
    }

    fn wants_number(&self, least: u64, most: u64) -> Message {
        self.error(msg!("dice-wants-number", least = least, most = most))
    }

    /// Quotes the text around the next character, with a mark before that character.
    fn error(&self, wanted: Message) -> Message {
        const MOST_QUOTED: usize = 60;

        let before = self.text.chars().take(self.at);
        let after = self.text.chars().skip(self.at);
        let whole = before.chain(['▸']).chain(after);
        let first_quoted = self.at.saturating_sub(MOST_QUOTED / 2);
        let marked: String = whole.skip(first_quoted).take(MOST_QUOTED).collect();
        msg!(
            "dice-fault",
            marked = marked,
            position = self.at + 1,
            wanted = wanted
        )
    }
}
