//! Splits the text of rules into tokens.

use unicode_ident::{is_xid_continue, is_xid_start};

use super::token::{Bracket, Keyword, Kind, Token};
use super::tree::{Comparison, Operator, key_of};
use super::{Mistake, Span};
use crate::text::parse::{self, narrow_char};
use crate::text::{Message, msg};

pub(super) struct Lexed {
    /// The last is the end of the text.
    pub tokens: Vec<Token>,
    pub first_comment: Option<String>,
}

pub(super) fn lex(text: &str) -> Result<Lexed, Mistake> {
    let mut lexer = Lexer::new(text);
    let mut tokens = Vec::new();
    while let Some(first) = lexer.begin_token() {
        match lexer.token(first)? {
            None | Some(Kind::Comment) => {}
            Some(kind) => tokens.push(Token {
                kind,
                span: lexer.span(),
            }),
        }
    }
    if let Some(unclosed) = lexer.open_brackets.last() {
        return Err(unclosed.mistake());
    }

    let end = tokens.last().map_or(0, |last| last.span.start);
    let end = Span { start: end, end }.line_in(text).end;
    tokens.push(Token {
        kind: Kind::TextEnd,
        span: Span { start: end, end },
    });
    Ok(Lexed {
        tokens,
        first_comment: lexer.first_comment,
    })
}

/// The tokens and comments of any text, however half written. Each line ends, even in a bracket.
pub(crate) fn scan(text: &str) -> Vec<Token> {
    let mut lexer = Lexer::new(text);
    let mut tokens = Vec::new();
    while let Some(first) = lexer.begin_token() {
        let kind = match lexer.token(first) {
            Ok(None) if first == '\n' => Kind::LineEnd,
            Ok(None) => continue,
            Ok(Some(kind)) => kind,
            Err(_) if first == '"' => Kind::Text(String::new()),
            Err(mistake) => Kind::Stray(mistake.problem),
        };
        let span = lexer.span();
        tokens.push(Token { kind, span });
    }
    tokens
}

/// Whether the text is one word, made as a name is.
pub(crate) fn is_name(text: &str) -> bool {
    text.starts_with(starts_name) && text.chars().all(is_xid_continue)
}

fn starts_name(character: char) -> bool {
    is_xid_start(character) || character == '_'
}

struct Lexer<'a> {
    text: &'a str,
    /// Where the present token starts.
    start: usize,
    at: usize,
    open_brackets: Vec<OpenBracket>,
    first_comment: Option<String>,
}

struct OpenBracket {
    bracket: Bracket,
    span: Span,
}

impl OpenBracket {
    fn mistake(&self) -> Mistake {
        let closer = self.bracket.closer();
        self.span
            .mistake(msg!("rules-bracket-unclosed", closer = closer))
    }
}

/// Reading characters.
impl<'a> Lexer<'a> {
    fn new(text: &'a str) -> Self {
        Self {
            text,
            start: 0,
            at: 0,
            open_brackets: Vec::new(),
            first_comment: None,
        }
    }

    fn peek(&self, ahead: usize) -> Option<char> {
        self.text[self.at..].chars().nth(ahead).map(plain_form)
    }

    fn take(&mut self) -> Option<char> {
        let character = self.text[self.at..].chars().next()?;
        self.at += character.len_utf8();
        Some(plain_form(character))
    }

    fn take_if(&mut self, wanted: char) -> bool {
        self.peek(0) == Some(wanted) && self.take().is_some()
    }

    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) {
        while self.peek(0).is_some_and(&is_wanted) {
            self.take();
        }
    }

    fn is_digit_at(&self, ahead: usize) -> bool {
        self.peek(ahead).is_some_and(|next| next.is_ascii_digit())
    }

    fn begin_token(&mut self) -> Option<char> {
        self.start = self.at;
        self.take()
    }

    fn span(&self) -> Span {
        Span {
            start: self.start,
            end: self.at,
        }
    }

    fn written(&self) -> &str {
        self.span().of(self.text)
    }
}

/// What a character of an input method, or of a word processor, stands for.
fn plain_form(character: char) -> char {
    match character {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '【' => '[',
        '】' => ']',
        '《' => '<',
        '》' => '>',
        '、' => ',',
        '×' => '*',
        '÷' => '/',
        '–' | '—' => '-',
        // These take no room, and come along with pasted text.
        '\u{200B}' | '\u{FEFF}' => ' ',
        _ => narrow_char(character),
    }
}

/// Reading tokens.
impl Lexer<'_> {
    /// The token that starts with this character; `None` for a space.
    fn token(&mut self, first: char) -> Result<Option<Kind>, Mistake> {
        let kind = match first {
            '\n' if self.open_brackets.is_empty() => Kind::LineEnd,
            _ if first.is_whitespace() => return Ok(None),
            '#' => self.comment(),
            '"' => self.quoted()?,
            '(' => self.open(Bracket::Round),
            '[' => self.open(Bracket::Square),
            '{' => self.open(Bracket::Curly),
            ')' => self.close(Bracket::Round)?,
            ']' => self.close(Bracket::Square)?,
            '}' => self.close(Bracket::Curly)?,
            '0'..='9' => self.number(),
            '.' if self.is_digit_at(0) => self.number(),
            _ if starts_name(first) => self.word(),
            _ => self.sign(first)?,
        };
        Ok(Some(kind))
    }

    fn comment(&mut self) -> Kind {
        let start = self.at;
        self.take_while(|character| character != '\n');
        let comment = self.text[start..self.at].trim_start_matches('#').trim();
        if self.first_comment.is_none() && !comment.is_empty() {
            self.first_comment = Some(comment.to_owned());
        }
        Kind::Comment
    }

    /// Text in quotes, where two quotes in a row stand for one, as in a cell.
    fn quoted(&mut self) -> Result<Kind, Mistake> {
        let mut pieces = Vec::new();
        loop {
            let start = self.at;
            self.take_while(|character| !matches!(character, '"' | '\n'));
            pieces.push(&self.text[start..self.at]);
            if !self.take_if('"') {
                return Err(self.span().mistake(msg!("rules-quote-unclosed")));
            }
            if !self.take_if('"') {
                return Ok(Kind::Text(pieces.join("\"")));
            }
        }
    }

    fn open(&mut self, bracket: Bracket) -> Kind {
        let span = self.span();
        self.open_brackets.push(OpenBracket { bracket, span });
        Kind::Open(bracket)
    }

    fn close(&mut self, bracket: Bracket) -> Result<Kind, Mistake> {
        match self.open_brackets.pop() {
            Some(open) if open.bracket == bracket => Ok(Kind::Close(bracket)),
            Some(open) => Err(open.mistake()),
            None => Err(self.span().mistake(msg!("rules-bracket-unopened"))),
        }
    }

    /// A number or dice, with any letters that are stuck to it.
    fn number(&mut self) -> Kind {
        self.take_while(|character| character.is_ascii_digit());
        if self.peek(0) == Some('.') && self.peek(1) != Some('.') {
            self.take();
            self.take_while(|character| character.is_ascii_digit());
        }
        let has_signed_exponent = matches!(self.peek(0), Some('e' | 'E'))
            && matches!(self.peek(1), Some('+' | '-'))
            && self.is_digit_at(2);
        if has_signed_exponent {
            self.take();
            self.take();
        }
        self.take_while(is_xid_continue);

        let written = self.written();
        if is_dice(&key_of(written)) {
            return Kind::Dice;
        }
        // The `000` of `1,000` would pass for the next entry of a list.
        let is_thousands = written.len() == 3
            && written.starts_with('0')
            && !written.contains('.')
            && self.text[..self.start].ends_with([',', '，']);
        match parse::number(written) {
            Some(_) if is_thousands => Kind::Stray(msg!("rules-comma-in-number")),
            None if starts_like_dice(&key_of(written)) => Kind::Stray(msg!("rules-other-dice")),
            Some(number) => Kind::Number(number),
            None => Kind::Stray(msg!("rules-not-a-number", text = written)),
        }
    }

    fn word(&mut self) -> Kind {
        self.take_while(is_xid_continue);
        let key = key_of(self.written());
        match Keyword::of(&key) {
            Some(keyword) => Kind::Keyword(keyword),
            None if is_dice(&key) => Kind::Dice,
            None => Kind::Name,
        }
    }

    fn sign(&mut self, first: char) -> Result<Kind, Mistake> {
        Ok(match first {
            // What follows these is no rules, and its brackets and quotes would only mislead.
            '/' if self.take_if('/') || self.take_if('*') => {
                return Err(self.span().mistake(msg!("rules-comment-sign")));
            }
            '+' if self.take_if('+') => Kind::Stray(self.write_instead("+= 1")),
            '*' if self.take_if('*') => Kind::Stray(self.write_instead("^")),
            '+' => self.operator(Operator::Add),
            '-' => self.operator(Operator::Subtract),
            '*' => self.operator(Operator::Multiply),
            '/' => self.operator(Operator::Divide),
            '^' => Kind::Operator(Operator::Power),
            '%' => Kind::Percent,
            ',' => Kind::Comma,
            ';' => Kind::Semicolon,
            '.' if self.take_if('.') => Kind::Dots,
            '=' if self.take_if('=') => Kind::Comparison(Comparison::Equal),
            '=' if self.take_if('>') => Kind::Stray(self.write_instead(">=")),
            '=' if self.take_if('<') => Kind::Stray(self.write_instead("<=")),
            '=' if self.is_reversed_update() => {
                let sign = self.take().unwrap_or_default();
                Kind::Stray(self.write_instead(&format!("{sign}=")))
            }
            '=' => Kind::Equals,
            '<' if self.take_if('=') => Kind::Comparison(Comparison::AtMost),
            '<' if self.take_if('>') => Kind::Comparison(Comparison::Unequal),
            '<' => Kind::Comparison(Comparison::Less),
            '>' if self.take_if('=') => Kind::Comparison(Comparison::AtLeast),
            '>' => Kind::Comparison(Comparison::Greater),
            '!' if self.take_if('=') => Kind::Comparison(Comparison::Unequal),
            '≤' => Kind::Comparison(Comparison::AtMost),
            '≥' => Kind::Comparison(Comparison::AtLeast),
            '≠' => Kind::Comparison(Comparison::Unequal),
            _ => Kind::Stray(self.stray_sign(first)),
        })
    }

    /// Whether the `=` just taken starts the `=-` of `hp =- 5`.
    fn is_reversed_update(&self) -> bool {
        matches!(self.peek(0), Some('+' | '-')) && self.peek(1) == Some(' ')
    }

    fn operator(&mut self, operator: Operator) -> Kind {
        if self.take_if('=') {
            Kind::Update(operator)
        } else {
            Kind::Operator(operator)
        }
    }

    /// What to say of a sign from another language.
    fn stray_sign(&mut self, sign: char) -> Message {
        self.take_while(|next| next == sign);
        match sign {
            '&' => self.write_instead("and"),
            '|' => self.write_instead("or"),
            '!' if self.text[..self.start].ends_with(|last: char| last.is_ascii_digit()) => {
                msg!("rules-other-dice")
            }
            '!' => self.write_instead("not"),
            '~' if self.take_if('=') => self.write_instead("<>"),
            '~' => self.write_instead(".."),
            ':' if self.take_if('=') => self.write_instead("="),
            '\'' => msg!("rules-single-quotes"),
            '$' => msg!("rules-cell-address"),
            _ => msg!("rules-stray-sign", sign = sign.escape_debug().to_string()),
        }
    }

    fn write_instead(&self, right: &str) -> Message {
        msg!("rules-write-instead", wrong = self.written(), right = right)
    }
}

/// Whether a word in small letters is `d6`, `2d6`, `4d6kh3` or `2d20kl1`.
fn is_dice(word: &str) -> bool {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let Some((count, rest)) = word.split_once('d') else {
        return false;
    };
    let split = rest.split_once("kh").or_else(|| rest.split_once("kl"));
    let (sides, kept) = split.unwrap_or((rest, ""));
    is_digits(count) && !sides.is_empty() && is_digits(sides) && is_digits(kept)
}

pub(super) fn starts_like_dice(word: &str) -> bool {
    let rest = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
    rest.strip_prefix('d')
        .is_some_and(|sides| sides.starts_with(|sign: char| sign.is_ascii_digit()))
}
