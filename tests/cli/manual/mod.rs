//! The manual says what the program does. `docs/architecture.md` says how a page shows that.

mod json;
mod page;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::shell::{PROGRAM, Shell};
use page::Example;

/// In a command's answer, this line stands for any number of lines.
const GAP: &str = "…";

#[test]
fn the_english_pages_show_true_answers() {
    check_pages("en", "README.md", "docs");
}

#[test]
fn the_chinese_pages_show_true_answers() {
    check_pages("zh-CN", "README.zh-CN.md", "docs/zh-CN");
}

fn check_pages(language: &'static str, readme: &str, folder: &str) {
    let listing = in_checkout(folder).read_dir().unwrap();
    let mut pages = Vec::from_iter(listing.map(|entry| entry.unwrap().path()));
    pages.retain(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.push(in_checkout(readme));

    let mut count = 0;
    let mut untruths = Vec::new();
    for path in pages {
        let mut reader = Reader::new(language);
        for example in page::examples(&fs::read_to_string(&path).unwrap()) {
            count += 1;
            if let Err(why) = reader.follow(example) {
                untruths.push(format!("{}: {why}", path.display()));
            }
        }
    }
    assert!(count > 50, "only {count} examples were found");
    assert!(untruths.is_empty(), "{}", untruths.join("\n\n"));
}

/// Someone who has the download, and follows one page from its top.
struct Reader {
    shell: Shell,
    language: &'static str,
    session: Option<String>,
}

impl Reader {
    fn new(language: &'static str) -> Self {
        Self {
            shell: with_examples(),
            language,
            session: None,
        }
    }

    fn follow(&mut self, example: Example) -> Result<(), String> {
        match example {
            Example::File { name, text } => self.shell.write(&name, text),
            Example::Session(path) => self.session = Some(path),
            Example::Command { line, answer } => self.check_command(&line, &answer)?,
            Example::Formula { text, answer: None } => self.check_form(&text)?,
            Example::Formula {
                text,
                answer: Some(answer),
            } => self.check_value(&text, &answer)?,
        }
        Ok(())
    }

    fn check_command(&self, line: &str, answer: &[String]) -> Result<(), String> {
        let words = shlex::split(line).unwrap();
        assert_eq!(words[0], "oddsmith", "{line}");
        let printed = both_streams(&self.run(self.language, &words[1..]));

        let printed_lines = folded(printed.lines());
        let answer = folded(answer.iter().map(String::as_str));
        if answer != [GAP] && lines_match(&answer, &printed_lines) {
            return Ok(());
        }
        Err(format!("{line} prints:\n{printed}"))
    }

    fn check_value(&self, formula: &str, answer: &str) -> Result<(), String> {
        let output = self.evaluate(formula);
        let value = String::from_utf8_lossy(&output.stdout);
        let printed = both_streams(&output);
        let is_that_error = answer.starts_with('#') && printed.contains(answer);
        if is_that_error || is_shown_as(value.trim(), answer) {
            return Ok(());
        }
        Err(format!("{formula} gives {printed}, and not {answer}"))
    }

    /// A formula with no answer speaks of the reader's own cells, so it may miss those, but no more.
    fn check_form(&self, formula: &str) -> Result<(), String> {
        const SLIPS: [&str; 3] = ["brackets do not match", "many arguments", "#ERROR!"];

        let printed = both_streams(&self.evaluate(formula));
        // The reader's own functions are written in small letters.
        let lacks_function = printed
            .split_once("There is no function ")
            .is_some_and(|(_, name)| name.starts_with(|first: char| first.is_ascii_uppercase()));
        if lacks_function || SLIPS.iter().any(|slip| printed.contains(slip)) {
            return Err(format!("{formula}: {printed}"));
        }
        Ok(())
    }

    fn evaluate(&self, formula: &str) -> Output {
        let mut words = vec!["eval".to_owned(), formula.to_owned()];
        words.extend(self.session.iter().map(|path| format!("--session={path}")));
        self.run("en", &words)
    }

    fn run(&self, language: &str, words: &[String]) -> Output {
        let mut command = Command::new(PROGRAM);
        command.current_dir(self.shell.folder());
        command.args(["--lang", language]).args(words);
        command.output().unwrap()
    }
}

fn in_checkout(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn with_examples() -> Shell {
    let shell = Shell::new();
    copy_folder(&in_checkout("saves"), &shell.path("saves"));
    shell
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for entry in from.read_dir().unwrap() {
        let entry = entry.unwrap();
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

/// With the `/` that the pages write in paths.
fn both_streams(output: &Output) -> String {
    let bytes = [&output.stdout[..], &output.stderr[..]].concat();
    let text = String::from_utf8(bytes).unwrap();
    text.replace(std::path::MAIN_SEPARATOR, "/")
}

/// The lines that are not blank, with one space between their words.
fn folded<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    let lines = lines.map(|line| Vec::from_iter(line.split_whitespace()).join(" "));
    lines.filter(|line| !line.is_empty()).collect()
}

fn lines_match(shown: &[String], printed: &[String]) -> bool {
    match shown {
        [] => printed.is_empty(),
        [first, rest @ ..] if first == GAP => {
            (0..=printed.len()).any(|skipped| lines_match(rest, &printed[skipped..]))
        }
        [first, rest @ ..] => printed.first() == Some(first) && lines_match(rest, &printed[1..]),
    }
}

/// A number is shown rounded, and perhaps as a percentage.
fn is_shown_as(value: &str, shown: &str) -> bool {
    let Ok(number) = value.parse::<f64>() else {
        return value == shown;
    };
    let shown = shown.replace(',', "");
    let (digits, number) = match shown.strip_suffix('%') {
        Some(digits) => (digits, number * 100.0),
        None => (shown.as_str(), number),
    };
    let decimals = digits.split_once('.').map_or(0, |(_, after)| after.len());
    format!("{number:.decimals$}") == digits
}

#[test]
fn a_wrong_answer_is_noticed() {
    let page = "```console\n$ oddsmith eval 1+1\n3\n```\n\n\
        `=SUM(1, 2)` gives `4`, and `=SUMM(A1)` is misspelt.\n\n\
        | Formula | Gives |\n|---|---|\n| `=ABS(0.2549)` | `25.4%` |\n";
    let mut reader = Reader::new("en");
    let examples = page::examples(page).into_iter();
    let verdicts = Vec::from_iter(examples.map(|example| reader.follow(example).is_ok()));
    assert_eq!(verdicts, [false; 4]);
}
