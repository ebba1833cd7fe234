//! A mistake in rules: where it stands, and how it is shown.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::model::{InputError, Mark};
use crate::text::{Message, msg};

/// A stretch of the text, in bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub start: usize,
    pub end: usize,
}

impl Span {
    /// From its start to the end of `last`.
    pub(crate) fn to(self, last: Self) -> Self {
        Self {
            start: self.start,
            end: last.end,
        }
    }

    pub(crate) fn of(self, text: &str) -> &str {
        &text[self.start..self.end]
    }

    /// The whole line on which it starts.
    pub(crate) fn line_in(self, text: &str) -> Self {
        let before = text[..self.start].rfind('\n');
        let after = text[self.start..].find('\n');
        Self {
            start: before.map_or(0, |line_break| line_break + 1),
            end: after.map_or(text.len(), |distance| self.start + distance),
        }
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub(crate) fn mistake(self, problem: Message) -> Mistake {
        Mistake {
            span: self,
            problem,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    pub span: Span,
    /// The cause, and then the remedy.
    pub problem: Message,
}

/// The text of rules, and what a message calls them.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Source {
    pub name: String,
    /// Its lines end in `\n` alone.
    pub text: String,
}

impl Source {
    pub(crate) fn error(&self, mistake: Mistake) -> InputError {
        let mark = Mark {
            span: mistake.span.start..mistake.span.end,
            problem: mistake.problem.clone(),
        };
        InputError {
            mark: Some(mark.into()),
            ..self.describe(mistake).into()
        }
    }

    /// The problem, after its line and column and above the marked span.
    fn describe(&self, mistake: Mistake) -> Message {
        let line = mistake.span.line_in(&self.text);
        let line_number = self.text[..line.start].matches('\n').count() + 1;
        let column = self.text[line.start..mistake.span.start].chars().count() + 1;

        let marked = mistake.span.start - line.start..mistake.span.end.min(line.end) - line.start;
        let snippet = Snippet::source(line.of(&self.text))
            .line_start(line_number)
            .annotation(AnnotationKind::Primary.span(marked));
        let excerpt = Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)]);
        let lines: Vec<&str> = excerpt.lines().skip(1).collect();

        msg!(
            "rules-mistake",
            name = &self.name,
            line = line_number.to_string(),
            column = column.to_string(),
            problem = mistake.problem,
            excerpt = lines.join("\n")
        )
    }
}
