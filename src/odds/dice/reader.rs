//! Reads the characters and numbers of dice notation, and points at where it goes wrong.

use super::MOST_DAMAGE;
use super::arithmetic::Factor;
use crate::text::parse::narrow_char;
use crate::text::{Message, msg};

pub(super) struct Reader<'a> {
    /// The text as it was typed, for an error to quote.
    text: &'a str,
    /// Its characters, each in its [`usual_form`].
    chars: Vec<char>,
    /// The index of the next of `chars` to read.
    pub at: usize,
}

/// One character for all that people type for it.
fn usual_form(typed: char) -> char {
    match narrow_char(typed).to_ascii_lowercase() {
        'x' | '×' => '*',
        '÷' => '/',
        '〜' => '~',
        '—' => '–',
        ';' | '、' => ',',
        other => other,
    }
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let chars = text.chars().map(usual_form).collect();
        Self { text, chars, at: 0 }
    }

    /// Skips spaces, and gives the character after them.
    pub(super) fn peek(&mut self) -> Option<char> {
        while self.rest().first().is_some_and(|next| next.is_whitespace()) {
            self.at += 1;
        }
        self.rest().first().copied()
    }

    /// Reads `wanted` if it comes next, and says whether it did.
    pub(super) fn eat(&mut self, wanted: &str) -> bool {
        self.peek();
        let wanted: Vec<char> = wanted.chars().collect();
        let is_next = self.rest().starts_with(&wanted);
        if is_next {
            self.at += wanted.len();
        }
        is_next
    }

    /// A whole number of at least `least`.
    pub(super) fn number_from(&mut self, least: u64) -> Result<u64, Message> {
        self.number_within(least, MOST_DAMAGE)
    }

    pub(super) fn number_within(&mut self, least: u64, most: u64) -> Result<u64, Message> {
        self.peek();
        let start = self.at;
        let digits = self.digits();
        if self.is_at_decimals() {
            return Err(self.error(msg!("dice-wants-whole")));
        }
        match digits.parse() {
            Ok(number) if (least..=most).contains(&number) => Ok(number),
            _ => Err(self.error_at(start, msg!("dice-wants-number", least = least, most = most))),
        }
    }

    /// A number such as `2`, `1.5` or `150%`.
    pub(super) fn factor(&mut self) -> Result<Factor, Message> {
        /// Any roll times this many digits fits an `i128`.
        const MOST_DIGITS: usize = 22;

        self.peek();
        let start = self.at;
        let mut digits = self.digits();
        let mut decimals = 0;
        if self.is_at_decimals() {
            self.at += 1;
            let after_point = self.digits();
            decimals = after_point.len() as u32;
            digits += &after_point;
        }
        if digits.len() > MOST_DIGITS {
            return Err(self.error_at(start, msg!("dice-wants-fewer-digits", most = MOST_DIGITS)));
        }
        if self.eat("%") {
            decimals += 2;
        }

        match digits.parse() {
            Ok(numerator) if self.peek() != Some('d') => Ok(Factor {
                numerator,
                denominator: 10i128.pow(decimals),
            }),
            _ => Err(self.error_at(start, msg!("dice-wants-factor"))),
        }
    }

    fn digits(&mut self) -> String {
        let digits = self.rest().iter().take_while(|next| next.is_ascii_digit());
        let digits: String = digits.collect();
        self.at += digits.len();
        digits
    }

    fn is_at_decimals(&self) -> bool {
        matches!(self.rest(), ['.', digit, ..] if digit.is_ascii_digit())
    }

    /// Whether a comma comes next that seems to part thousands, as in `1,200`.
    pub(super) fn is_at_thousands(&self) -> bool {
        match self.rest() {
            [',', rest @ ..] => rest.iter().take_while(|next| next.is_ascii_digit()).count() == 3,
            _ => false,
        }
    }

    fn rest(&self) -> &[char] {
        &self.chars[self.at..]
    }

    /// An error at the next character.
    pub(super) fn error(&self, wanted: Message) -> Message {
        self.error_at(self.at, wanted)
    }

    /// Quotes the text around a character, with a mark before that character.
    pub(super) fn error_at(&self, index: usize, wanted: Message) -> Message {
        const MOST_QUOTED: usize = 60;

        let before = self.text.chars().take(index);
        let after = self.text.chars().skip(index);
        let whole = before.chain(['▸']).chain(after);
        let first_quoted = index.saturating_sub(MOST_QUOTED / 2);
        let marked: String = whole.skip(first_quoted).take(MOST_QUOTED).collect();
        msg!(
            "dice-fault",
            marked = marked,
            position = index + 1,
            wanted = wanted
        )
    }
}
