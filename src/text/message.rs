//! A message: the id of a text in the language files, with its arguments.

use std::borrow::Cow;
use std::error::Error;
use std::fmt;
use std::path::Path;

use super::{Language, number};

/// Something to tell the user, translated when it is shown. It displays in English.
///
/// ```
/// use oddsmith::{Language, Model};
/// let error = Model::named("duels").unwrap_err();
/// assert!(error.to_string().contains("Did you mean duel?"));
/// assert!(Language::Chinese.say(&error).contains("duel"));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Message(pub(super) Body);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Body {
    /// The user's own words, or a number already written out.
    Verbatim(String),
    /// A number that may choose between singular and plural.
    Count(u64),
    /// A text of the language files, with a value for each of its arguments.
    Text {
        id: Cow<'static, str>,
        arguments: Vec<(&'static str, Message)>,
    },
}

/// `msg!("id", name = value)`: the text `id` of the language files, with its arguments.
macro_rules! msg {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Message::new($id)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use msg;

impl Message {
    // This and `with` are called in over a thousand places, and a copy in each slows the build.
    #[inline(never)]
    pub(crate) fn new(id: impl Into<Cow<'static, str>>) -> Self {
        Self(Body::Text {
            id: id.into(),
            arguments: Vec::new(),
        })
    }

    pub(super) fn body(&self) -> &Body {
        let Self(body) = self;
        body
    }

    /// With a value for the text's argument `name`.
    #[inline(never)]
    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        if let Self(Body::Text { arguments, .. }) = &mut self {
            arguments.push((name, value.into()));
        }
        self
    }

    /// The text `{kind}-{owner}-{name}` where the language files have one, or else `{kind}-{name}`.
    pub(crate) fn specific(kind: &str, owner: &str, name: &str) -> Self {
        Self::if_known(format!("{kind}-{owner}-{name}"))
            .unwrap_or_else(|| Self::new(format!("{kind}-{name}")))
    }

    /// The text `id`, where the language files have one.
    pub(crate) fn if_known(id: String) -> Option<Self> {
        Language::English.has(&id).then(|| Self::new(id))
    }

    /// The first few parts, separated as the language separates a list.
    pub(crate) fn list(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::list_of_at_most(12, parts)
    }

    /// As [`Self::list`], for parts of which none should go unseen. It too has an end.
    pub(crate) fn full_list(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::list_of_at_most(100, parts)
    }

    fn list_of_at_most(most: usize, parts: impl IntoIterator<Item = Self>) -> Self {
        let mut parts = parts.into_iter();
        let Some(mut list) = parts.next() else {
            return Self::default();
        };
        for (already_listed, part) in (1..).zip(parts) {
            if already_listed == most {
                return msg!("list", first = list, second = "…");
            }
            list = msg!("list", first = list, second = part);
        }
        list
    }
}

impl Default for Message {
    fn default() -> Self {
        String::new().into()
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(Body::Verbatim(text))
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Message {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<&Path> for Message {
    fn from(path: &Path) -> Self {
        path.display().to_string().into()
    }
}

impl From<u64> for Message {
    fn from(count: u64) -> Self {
        Self(Body::Count(count))
    }
}

impl From<usize> for Message {
    fn from(count: usize) -> Self {
        (count as u64).into()
    }
}

impl From<f64> for Message {
    fn from(number: f64) -> Self {
        number::readable(number).into()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&Language::English.say(self))
    }
}

impl Error for Message {}
