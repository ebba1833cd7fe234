//! Rewrites the calls of a model whose inputs have changed, so that they mean what they meant.

use super::lexer::tokens_without_spaces;
use super::{Token, TokenKind, quoted, rewrite};
use crate::text::same_name;

/// The inputs that a call fills in order, before and after an edit.
pub(crate) struct Parameters {
    pub before: Vec<String>,
    pub after: Vec<String>,
    /// The earlier and the later name of each that was renamed.
    pub renamed: Vec<(String, String)>,
    /// Those that a call can only name.
    pub only_named: Vec<String>,
    /// A pair that any call can be given to no effect, such as `"method", "auto"`.
    pub idle_pair: String,
}

impl Parameters {
    /// The present name of the input that stood at this position.
    fn later_name(&self, position: usize) -> &str {
        self.later_name_of(&self.before[position])
    }

    fn later_name_of<'a>(&'a self, name: &'a str) -> &'a str {
        let renamed = self
            .renamed
            .iter()
            .find(|(earlier, _)| same_name(earlier, name));
        renamed.map_or(name, |(_, later)| later)
    }

    /// The name in quotes. Only a known name starts the pairs, and that of an input which is gone
    /// could pass for the value of another. So an idle pair goes first, and the call fails.
    fn first_pair_start(&self, name: &str) -> String {
        if !has(&self.after, name) && !has(&self.only_named, name) {
            format!("{}, {}", self.idle_pair, quoted(name))
        } else {
            quoted(name)
        }
    }

    fn keeps_its_place(&self, position: usize) -> bool {
        let now_there = self.after.get(position);
        now_there.is_some_and(|name| same_name(name, self.later_name(position)))
    }
}

fn has(names: &[String], name: &str) -> bool {
    names.iter().any(|known| same_name(known, name))
}

/// A bracket that is open, and how far its arguments have got if it is a call of the model.
#[derive(Clone, Copy)]
enum Open {
    Other,
    /// At the argument of this position. Once one is given its name, all later ones must be.
    InOrder {
        position: usize,
        is_naming: bool,
    },
    Pairs {
        is_at_name: bool,
    },
}

/// The formula with the arguments of each `MODEL.RESULT(…)` named where their inputs have moved;
/// `None` if it is unchanged.
pub(crate) fn with_arguments_moved(
    text: &str,
    model: &str,
    parameters: &Parameters,
) -> Option<String> {
    let mut open: Vec<Open> = Vec::new();
    let mut follows_model = false;
    let mut starts_argument = false;
    rewrite(text, |token| {
        if token.kind == TokenKind::Space {
            return None;
        }
        let is_first_token = std::mem::take(&mut starts_argument);
        let is_blank = matches!(token.kind, TokenKind::Symbol(')'));
        let rewritten = match open.last_mut() {
            Some(call) if is_first_token && !is_blank => {
                call.begin_argument(token, text, parameters)
            }
            _ => None,
        };

        match token.kind {
            TokenKind::Symbol('(') if follows_model => {
                open.push(Open::InOrder {
                    position: 0,
                    is_naming: false,
                });
                starts_argument = true;
            }
            TokenKind::Symbol('(' | '{') => open.push(Open::Other),
            TokenKind::Symbol(')' | '}') => drop(open.pop()),
            TokenKind::Symbol(',') => starts_argument = true,
            _ => {}
        }
        let called_model = token
            .text
            .split_once('.')
            .filter(|_| token.kind == TokenKind::Function);
        follows_model = called_model.is_some_and(|(name, _)| same_name(name, model));
        rewritten
    })
}

impl Open {
    /// Moves on to the argument that starts with this token. Gives what must stand for the token.
    fn begin_argument(
        &mut self,
        token: &Token<'_>,
        text: &str,
        parameters: &Parameters,
    ) -> Option<String> {
        let lone_text = lone_text(token, text);
        let is_input =
            |name: &str| has(&parameters.before, name) || has(&parameters.only_named, name);
        if matches!(self, Self::InOrder { .. }) && lone_text.is_some_and(is_input) {
            *self = Self::Pairs { is_at_name: false };
            return Some(parameters.first_pair_start(parameters.later_name_of(lone_text?)));
        }

        match self {
            Self::Other => None,
            Self::InOrder {
                position,
                is_naming,
            } => {
                let here = std::mem::replace(position, *position + 1);
                parameters.before.get(here)?;
                let name = parameters.later_name(here);
                // A text that has become the name of an input would now start the pairs.
                let needs_name = lone_text.is_some_and(|text| has(&parameters.after, text))
                    || !parameters.keeps_its_place(here);
                if !*is_naming && !needs_name {
                    return None;
                }
                let start = if *is_naming {
                    quoted(name)
                } else {
                    parameters.first_pair_start(name)
                };
                *is_naming = true;
                Some(start + ", " + token.text)
            }
            Self::Pairs { is_at_name } => {
                let is_name = std::mem::replace(is_at_name, !*is_at_name);
                let name = lone_text.filter(|_| is_name)?;
                Some(quoted(parameters.later_name_of(name)))
            }
        }
    }
}

/// What stands between the quotes, if the token is a text that makes up a whole argument.
fn lone_text<'a>(token: &'a Token<'_>, formula: &str) -> Option<&'a str> {
    let TokenKind::Text(text) = &token.kind else {
        return None;
    };
    let next = tokens_without_spaces(&formula[token.end()..]).next()?;
    matches!(next.kind, TokenKind::Symbol(',' | ')')).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn moved(text: &str, after: &[&str]) -> String {
        let owned = |names: &[&str]| names.iter().map(|name| name.to_string()).collect();
        let parameters = Parameters {
            before: owned(&["hp", "kind", "armor"]),
            after: owned(after),
            renamed: Vec::from_iter((after[0] == "life").then(|| ("hp".into(), "life".into()))),
            only_named: owned(&["method"]),
            idle_pair: r#""method", "auto""#.to_owned(),
        };
        with_arguments_moved(text, "boss", &parameters).unwrap_or_else(|| text.to_owned())
    }

    #[test]
    fn arguments_get_their_names_from_the_first_input_that_has_moved() {
        let after = ["hp", "speed", "kind", "armor"];
        assert_eq!(
            moved("=BOSS.WIN(100)+BOSS.WIN()", &after),
            "=BOSS.WIN(100)+BOSS.WIN()"
        );
        assert_eq!(
            moved(
                r#"=boss.win(MAX(1, 2), "fire", {1,2}, "method", "exact")"#,
                &after
            ),
            r#"=boss.win(MAX(1, 2), "kind", "fire", "armor", {1,2}, "method", "exact")"#
        );
        assert_eq!(
            moved("=KILL.CHANCE(1, BOSS.WIN(BOSS.WIN(1, A1), 2))", &after),
            r#"=KILL.CHANCE(1, BOSS.WIN(BOSS.WIN(1, "kind", A1), "kind", 2))"#
        );
    }

    #[test]
    fn a_text_that_has_become_the_name_of_an_input_stays_a_value() {
        let after = ["hp", "kind", "armor", "fire"];
        assert_eq!(
            moved(r#"=BOSS.WIN(1, "fire")"#, &after),
            r#"=BOSS.WIN(1, "kind", "fire")"#
        );
    }

    #[test]
    fn a_renamed_input_keeps_its_place_and_a_removed_one_its_name() {
        assert_eq!(
            moved(
                r#"=BOSS.WIN(1)+BOSS.WIN("kind", "hp", "hp", 5)"#,
                &["life", "kind", "armor"]
            ),
            r#"=BOSS.WIN(1)+BOSS.WIN("kind", "hp", "life", 5)"#
        );
        assert_eq!(
            moved("=BOSS.WIN(1, A1, 3)", &["hp", "armor"]),
            r#"=BOSS.WIN(1, "method", "auto", "kind", A1, "armor", 3)"#
        );
    }
}
