//! The text in an editor with its selection, and the edits that are more than typing.

use std::ops::Range;

use super::indent::{self, INDENT, indent_of};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Draft {
    pub text: String,
    /// In bytes. It is empty where there is only a caret.
    pub selection: Range<usize>,
}

impl Draft {
    /// Leaves the caret after what it puts in.
    pub(crate) fn replace(&mut self, range: Range<usize>, text: &str) {
        let caret = range.start + text.len();
        self.text.replace_range(range, text);
        self.selection = caret..caret;
    }

    /// Takes a text that was changed elsewhere, as by undo, and puts the caret at the change.
    pub(crate) fn take_over(&mut self, text: &str) {
        let same_start = same_len(self.text.chars(), text.chars());
        let ours = self.text[same_start..].chars().rev();
        let theirs = text[same_start..].chars().rev();
        let caret = text.len() - same_len(ours, theirs);
        text.clone_into(&mut self.text);
        self.selection = caret..caret;
    }

    pub(crate) fn new_line(&mut self) {
        self.replace(self.selection.clone(), "\n");
        self.indent_line_at_caret();
    }

    /// Puts in whole lines under the caret's, or in its place if that is blank.
    pub(crate) fn insert_lines(&mut self, lines: &str) {
        let line = self.line_at(self.selection.end);
        self.selection = line.end..line.end;
        let mut needs_new_line = !self.text[line].trim().is_empty();
        for line in lines.lines() {
            if std::mem::replace(&mut needs_new_line, true) {
                self.new_line();
            }
            self.replace(self.selection.clone(), line.trim_start());
            self.indent_line_at_caret();
        }
    }

    /// Moves `end` or `else` out as it is typed, and back in if it grows into a name.
    pub(crate) fn indent_if_closing(&mut self) {
        let line = self.line_at(self.selection.end);
        let word = self.text[line.start..self.selection.end]
            .trim_start()
            .to_lowercase();
        let is_one_word = word
            .chars()
            .all(|sign| sign.is_alphanumeric() || sign == '_');
        if is_one_word && (word.starts_with("end") || word.starts_with("else")) {
            self.indent_line_at_caret();
        }
    }

    /// What Tab does: it indents the selected lines, or else types an indent.
    pub(crate) fn indent(&mut self) {
        if self.selection.is_empty() {
            self.replace(self.selection.clone(), INDENT);
        } else {
            self.change_lines(|line| format!("{INDENT}{line}"));
        }
    }

    pub(crate) fn outdent(&mut self) {
        self.change_lines(|line| {
            let spaces = line
                .chars()
                .take(INDENT.len())
                .take_while(|sign| *sign == ' ');
            let rest = line.strip_prefix(['\t', '\u{3000}']);
            rest.unwrap_or(&line[spaces.count()..]).to_owned()
        });
    }

    /// Makes comments of the selected lines, or code again if all of them are comments.
    pub(crate) fn toggle_comments(&mut self) {
        let mut lines = self.text[self.selected_lines()].lines().map(str::trim);
        let are_comments = lines.all(|line| line.is_empty() || line.starts_with('#'));
        self.change_lines(|line| {
            let (indent, rest) = line.split_at(indent_of(line).len());
            match rest.strip_prefix('#') {
                Some(code) if are_comments => {
                    format!("{indent}{}", code.strip_prefix(' ').unwrap_or(code))
                }
                _ if rest.is_empty() => line.to_owned(),
                _ => format!("{indent}# {rest}"),
            }
        });
    }

    fn change_lines(&mut self, change: impl Fn(&str) -> String) {
        let had_selection = !self.selection.is_empty();
        let lines = self.selected_lines();
        let changed: Vec<String> = self.text[lines.clone()].split('\n').map(change).collect();
        self.replace(lines.clone(), &changed.join("\n"));
        if had_selection {
            self.selection.start = lines.start;
        }
    }

    /// A line counts only if some of it is selected, or it has the caret.
    fn selected_lines(&self) -> Range<usize> {
        let Range { start, mut end } = self.selection;
        if self.text[start..end].ends_with('\n') {
            end -= 1;
        }
        self.line_at(start).start..self.line_at(end).end
    }

    fn line_at(&self, at: usize) -> Range<usize> {
        let start = self.text[..at]
            .rfind('\n')
            .map_or(0, |line_break| line_break + 1);
        let end = self.text[at..]
            .find('\n')
            .map_or(self.text.len(), |distance| at + distance);
        start..end
    }

    fn indent_line_at_caret(&mut self) {
        let caret = self.selection.end;
        let line = self.line_at(caret);
        let indent = line.start..line.start + indent_of(&self.text[line.clone()]).len();
        let past_indent = caret.saturating_sub(indent.end);
        self.replace(indent, &indent::due_at(&self.text, line.start));
        let caret = self.selection.end + past_indent;
        self.selection = caret..caret;
    }
}

/// The bytes of the characters with which both begin.
fn same_len(ours: impl Iterator<Item = char>, theirs: impl Iterator<Item = char>) -> usize {
    let same = ours.zip(theirs).take_while(|(ours, theirs)| ours == theirs);
    same.map(|(same, _)| same.len_utf8()).sum()
}
