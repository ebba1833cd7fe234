//! The grammar of dice notation.
//!
//! ```text
//! whole   = number (- | –) number  |  [+ | -] product {(+ | -) product}
//! product = term {(* | /) factor}
//! term    = number [(.. | ~) number]  |  [number] d pool  |  { list }  |  ( whole )
//! pool    = number [r number] [!] [(k | kh | kl) number] [(>= | > | <= | <) number]
//! list    = number [: factor] {, number [: factor]}
//! ```

use super::arithmetic::Factor;
use super::die::Die;
use super::pool::{Keep, Pool, Success};
use super::reader::Reader;
use super::{Dice, Entry, Sign, SignedTerm, Term};
use crate::text::{Message, msg};

/// The most terms, brackets and factors in all. It bounds the work, and the depth of brackets.
const MOST_PARTS: usize = 100;

impl Dice {
    pub(crate) fn parse(text: &str) -> Result<Self, Message> {
        let mut parser = Parser {
            reader: Reader::new(text),
            parts: 0,
            doubt: None,
        };
        let whole = parser.whole()?;
        if parser.reader.peek().is_some() {
            return Err(parser.unexpected(msg!("dice-wants-sign")));
        }
        let doubt = parser.doubt;
        Ok(Self { whole, doubt })
    }
}

struct Parser<'a> {
    reader: Reader<'a>,
    /// How many of [`MOST_PARTS`] have been read.
    parts: usize,
    doubt: Option<Message>,
}

impl Parser<'_> {
    /// All of the text, or all that is in a pair of brackets.
    fn whole(&mut self) -> Result<Term, Message> {
        let start = self.reader.at;
        if let Some(range) = self.dashed_range()? {
            return Ok(range);
        }
        self.reader.at = start;
        self.sum()
    }

    /// `80-120`, if nothing follows it. `12-4` is no range, but a subtraction.
    fn dashed_range(&mut self) -> Result<Option<Term>, Message> {
        let Ok(least) = self.reader.number_from(0) else {
            return Ok(None);
        };
        let is_minus = self.reader.eat("-");
        if !is_minus && !self.reader.eat("–") {
            return Ok(None);
        }
        let Ok(most) = self.reader.number_from(0) else {
            return Ok(None);
        };
        if is_minus && least > most {
            return Ok(None);
        }

        match self.reader.peek() {
            None | Some(')') => {}
            // The second number counts dice.
            Some('d') => return Ok(None),
            Some(_) => {
                self.doubt_subtraction(least, most);
                return Ok(None);
            }
        }
        if is_minus && least == most && most > 0 {
            self.doubt = Some(msg!("dice-read-as-range", number = most.to_string()));
        }
        range(least, most).map(Some)
    }

    /// Notes that what looks like a range is a subtraction, as in `80-120+5`.
    fn doubt_subtraction(&mut self, first: u64, second: u64) {
        if first < second {
            let text = format!("{first}-{second}");
            self.doubt = Some(msg!("dice-read-as-subtraction", text = text));
        }
    }

    fn sum(&mut self) -> Result<Term, Message> {
        let sign = self.sign().unwrap_or(Sign::Plus);
        let term = self.product()?;
        let mut terms = vec![SignedTerm { sign, term }];
        while let Some(sign) = self.sign() {
            let term = self.product()?;
            terms.push(SignedTerm { sign, term });
        }
        Ok(Term::Sum(terms))
    }

    fn sign(&mut self) -> Option<Sign> {
        if self.reader.eat("+") {
            Some(Sign::Plus)
        } else if self.reader.eat("-") {
            Some(Sign::Minus)
        } else {
            None
        }
    }

    fn product(&mut self) -> Result<Term, Message> {
        let mut product = self.term()?;
        loop {
            let factor = if self.reader.eat("*") {
                self.reader.factor()?
            } else if self.reader.eat("/") {
                self.divisor()?
            } else {
                return Ok(product);
            };
            self.count_part()?;
            product = Term::Scaled(Box::new(product), factor);
        }
    }

    /// What follows the `/`, as the factor to multiply by.
    fn divisor(&mut self) -> Result<Factor, Message> {
        let start = self.reader.at;
        let divisor = self.reader.factor()?;
        if divisor.numerator == 0 {
            return Err(self.reader.error_at(start, msg!("dice-wants-divisor")));
        }
        Ok(Factor {
            numerator: divisor.denominator,
            denominator: divisor.numerator,
        })
    }

    fn term(&mut self) -> Result<Term, Message> {
        self.count_part()?;
        if self.reader.eat("(") {
            return self.rest_of_brackets();
        }
        if self.reader.eat("{") {
            return self.rest_of_list();
        }
        if self.reader.eat("d") {
            return self.rest_of_pool(1);
        }
        let number = self.reader.number_from(0)?;
        if self.reader.eat("d") {
            return self.rest_of_pool(number);
        }
        if self.reader.eat("..") || self.reader.eat("~") {
            return range(number, self.reader.number_from(0)?);
        }
        range(number, number)
    }

    /// What follows the `(`.
    fn rest_of_brackets(&mut self) -> Result<Term, Message> {
        let inside = self.whole()?;
        if !self.reader.eat(")") {
            return Err(self.unexpected(msg!("dice-wants-bracket")));
        }
        Ok(inside)
    }

    /// What follows the `{`.
    fn rest_of_list(&mut self) -> Result<Term, Message> {
        let mut entries = vec![self.entry()?];
        while self.reader.eat(",") {
            entries.push(self.entry()?);
        }
        if !self.reader.eat("}") {
            return Err(self.reader.error(msg!("dice-wants-brace")));
        }
        if entries.iter().all(|entry| entry.weight == 0.0) {
            return Err(msg!("dice-no-weight"));
        }
        Ok(Term::List(entries))
    }

    fn entry(&mut self) -> Result<Entry, Message> {
        let value = self.reader.number_from(0)?;
        if !self.reader.eat(":") {
            return Ok(Entry { value, weight: 1.0 });
        }
        let start = self.reader.at;
        let Ok(weight) = self.reader.factor() else {
            return Err(self.reader.error_at(start, msg!("dice-wants-weight")));
        };
        let weight = weight.numerator as f64 / weight.denominator as f64;
        Ok(Entry { value, weight })
    }

    /// What follows the `d`.
    fn rest_of_pool(&mut self, count: u64) -> Result<Term, Message> {
        Ok(Term::Pool(Pool {
            count,
            die: self.die()?,
            keep: self.keep(count)?,
            success: self.success()?,
        }))
    }

    fn die(&mut self) -> Result<Die, Message> {
        let faces = self.reader.number_from(1)?;
        let rerolled = if self.reader.eat("r") {
            self.reader.number_within(1, faces)?
        } else {
            0
        };
        let explodes = self.reader.eat("!");
        if explodes && faces == 1 {
            return Err(msg!("dice-explodes-forever"));
        }
        Ok(Die {
            faces,
            rerolled,
            explodes,
        })
    }

    fn keep(&mut self, count: u64) -> Result<Keep, Message> {
        if !self.reader.eat("k") {
            Ok(Keep::All)
        } else if count == 0 {
            Err(self.reader.error(msg!("dice-none-to-keep")))
        } else if self.reader.eat("l") {
            Ok(Keep::Lowest(self.reader.number_within(1, count)?))
        } else {
            // The `h` may be left out.
            self.reader.eat("h");
            Ok(Keep::Highest(self.reader.number_within(1, count)?))
        }
    }

    fn success(&mut self) -> Result<Option<Success>, Message> {
        let reader = &mut self.reader;
        let success = if reader.eat(">=") || reader.eat("≥") {
            Success::AtLeast(reader.number_from(0)?)
        } else if reader.eat(">") {
            Success::AtLeast(reader.number_from(0)? + 1)
        } else if reader.eat("<=") || reader.eat("≤") {
            Success::AtMost(reader.number_from(0)?)
        } else if reader.eat("<") {
            Success::AtMost(reader.number_from(1)? - 1)
        } else {
            return Ok(None);
        };
        Ok(Some(success))
    }

    fn count_part(&mut self) -> Result<(), Message> {
        self.parts += 1;
        if self.parts > MOST_PARTS {
            return Err(msg!("dice-too-many-terms", most = MOST_PARTS));
        }
        Ok(())
    }

    /// The error for what follows a sum. It is `wanted`, unless the character tells of a likelier
    /// mistake.
    fn unexpected(&mut self, wanted: Message) -> Message {
        let cause = match self.reader.peek() {
            Some('–') => msg!("dice-wants-minus"),
            Some('r' | '!' | 'k' | '<' | '>') => msg!("dice-wants-order"),
            Some(')') => msg!("dice-bracket-not-open"),
            Some(',') if self.reader.is_at_thousands() => msg!("dice-wants-no-comma"),
            _ => wanted,
        };
        self.reader.error(cause)
    }
}

fn range(least: u64, most: u64) -> Result<Term, Message> {
    if least > most {
        return Err(msg!(
            "dice-range-backwards",
            range = format!("{most}..{least}")
        ));
    }
    Ok(Term::Range { least, most })
}
