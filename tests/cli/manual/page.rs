//! Finds the examples on a page of the manual.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TextMergeStream};

/// The words between a formula and its answer.
const GIVES: [&str; 2] = ["gives", "得到"];

pub enum Example {
    /// A listing that the reader saves under this name.
    File {
        name: String,
        text: String,
    },
    Command {
        line: String,
        answer: Vec<String>,
    },
    /// The session in which the formulas that follow are typed.
    Session(String),
    Formula {
        text: String,
        answer: Option<String>,
    },
}

pub fn examples(markdown: &str) -> Vec<Example> {
    let parser = Parser::new_ext(markdown, Options::ENABLE_TABLES);
    let events = Vec::from_iter(TextMergeStream::new(parser.map(without_line_break)));

    let mut examples = Vec::new();
    for start in 0..events.len() {
        match &events[start..] {
            [
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))),
                Event::Text(text),
                ..,
            ] => {
                examples.extend(in_block(info, text));
            }
            [Event::Html(comment), ..] => examples.extend(session_named_in(comment)),
            [Event::Code(code), following @ ..] if is_formula(code) => {
                examples.push(Example::Formula {
                    text: code.to_string(),
                    answer: answer_in(following),
                });
            }
            _ => {}
        }
    }
    examples
}

fn without_line_break(event: Event<'_>) -> Event<'_> {
    match event {
        Event::SoftBreak => Event::Text(" ".into()),
        other => other,
    }
}

fn in_block(info: &str, text: &str) -> Vec<Example> {
    if let Some((_language, name)) = info.split_once(' ') {
        let name = name.to_owned();
        let text = text.to_owned();
        return vec![Example::File { name, text }];
    }
    if info == "console" {
        return commands(text);
    }
    let has_command = text.lines().any(|line| line.starts_with("oddsmith "));
    assert!(!has_command, "only a `console` block is run:\n{text}");
    Vec::new()
}

fn commands(text: &str) -> Vec<Example> {
    let mut commands = Vec::new();
    for line in text.lines() {
        if let Some(line) = line.strip_prefix("$ ") {
            let line = line.to_owned();
            let answer = Vec::new();
            commands.push(Example::Command { line, answer });
        } else if let Some(Example::Command { answer, .. }) = commands.last_mut() {
            answer.push(line.to_owned());
        }
    }
    commands
}

fn session_named_in(comment: &str) -> Option<Example> {
    let path = comment.trim().strip_prefix("<!-- session: ")?;
    Some(Example::Session(path.strip_suffix(" -->")?.to_owned()))
}

/// A goal such as `=3` is none.
fn is_formula(code: &str) -> bool {
    let expression = code.strip_prefix('=');
    expression.is_some_and(|expression| expression.starts_with(char::is_alphabetic))
}

fn answer_in(following: &[Event<'_>]) -> Option<String> {
    match following {
        [Event::Text(words), Event::Code(answer), ..] if GIVES.contains(&words.trim()) => {
            Some(answer.to_string())
        }
        [
            Event::End(_),
            Event::Start(Tag::TableCell),
            Event::Code(answer),
            Event::End(_),
            ..,
        ] if !is_formula(answer) => Some(answer.to_string()),
        _ => None,
    }
}
