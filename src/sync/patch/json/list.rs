//! Removing items from a list of JSON's, and adding some at its end, with the commas kept right.

use std::collections::BTreeSet;
use std::ops::Range;

use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use crate::files::encoding::Replacement;

/// The elements of an array, the members of an object, or the lines of JSON Lines.
pub(super) struct List<'a> {
    pub text: &'a str,
    pub items: &'a [Range<usize>],
    pub has_commas: bool,
}

impl List<'_> {
    /// The list must have an item already, to show where and how to write more.
    pub(super) fn edit(&self, removed: &BTreeSet<usize>, added: &[String]) -> Vec<Replacement> {
        let is_changed = !removed.is_empty() || !added.is_empty();
        let Some(last) = self.items.len().checked_sub(1).filter(|_| is_changed) else {
            return Vec::new();
        };
        let ends_with_comma = self.comma_after(last).is_some();
        let comma = if self.has_commas { "," } else { "" };
        let mut new_items = added.join(&format!("{comma}{}", self.gap()));
        if ends_with_comma && !added.is_empty() {
            new_items += comma;
        }

        let Some(last_kept) = (0..=last).rev().find(|item| !removed.contains(item)) else {
            let all = self.items[0].start..self.end_of_line(last);
            return vec![Replacement::new(all, new_items)];
        };

        let mut replacements = Vec::new();
        let needs_comma = ends_with_comma || !added.is_empty();
        let end = self.items[last_kept].end;
        match self.comma_after(last_kept) {
            None if needs_comma => replacements.push(Replacement::new(end..end, comma)),
            Some(at) if !needs_comma => replacements.push(Replacement::new(at..at + 1, "")),
            _ => {}
        }
        if !added.is_empty() {
            let end = self.end_of_line(last_kept);
            replacements.push(Replacement::new(end..end, self.gap() + &new_items));
        }

        let removed: Vec<usize> = removed.iter().copied().collect();
        for run in removed.chunk_by(|item, next| item + 1 == *next) {
            replacements.extend(self.removals(run));
        }
        replacements
    }

    /// Each item goes with the white space on one side of it. Comments between items stay.
    fn removals(&self, run: &[usize]) -> Vec<Replacement> {
        let mut replacements = Vec::new();
        // A comment before the run must keep the line break that ends it.
        let mut follows_comment = run[0] > 0 && self.ends_in_comment(run[0] - 1);
        for &item in run {
            let mut start = self.items[item].start;
            let mut end = self.end_of_line(item);
            let rest = &self.text[end..];
            if run[0] == 0 {
                end += rest.len() - rest.trim_start().len();
            } else {
                let space = self.space_before(item);
                let between = &self.text[self.end_of_line(item - 1)..start - space.len()];
                follows_comment |= between.contains("//");
                if !follows_comment || rest.starts_with(['\r', '\n']) {
                    start -= space.len();
                }
            }
            replacements.push(Replacement::new(start..end, ""));
        }
        replacements
    }

    fn comma_after(&self, item: usize) -> Option<usize> {
        let end = self.items[item].end;
        let mut scanner = Scanner::new(&self.text[end..], &ScannerOptions::default());
        loop {
            match scanner.scan().ok()?? {
                Token::Comma => return Some(end + scanner.token_start()),
                Token::CommentLine(_) | Token::CommentBlock(_) => {}
                _ => return None,
            }
        }
    }

    fn end_with_comma(&self, item: usize) -> usize {
        self.comma_after(item)
            .map_or(self.items[item].end, |comma| comma + 1)
    }

    /// The end of an item, of its comma, and of any comment that ends its line.
    fn end_of_line(&self, item: usize) -> usize {
        let end = self.end_with_comma(item);
        let rest = &self.text[end..];
        if rest.trim_start_matches([' ', '\t']).starts_with("//") {
            end + rest.find(['\r', '\n']).unwrap_or(rest.len())
        } else {
            end
        }
    }

    fn ends_in_comment(&self, item: usize) -> bool {
        self.end_of_line(item) > self.end_with_comma(item)
    }

    fn space_before(&self, item: usize) -> &str {
        space_before(self.text, self.items[item].start)
    }

    /// The white space to write before a new item.
    fn gap(&self) -> String {
        let last = self.items.len() - 1;
        let space = self.space_before(last);
        if space.contains(['\r', '\n']) {
            space.to_owned()
        } else if !self.has_commas || (0..=last).any(|item| self.ends_in_comment(item)) {
            let newline = if self.text.contains("\r\n") {
                "\r\n"
            } else {
                "\n"
            };
            newline.to_owned()
        } else if last > 0 || !self.text[self.items[0].clone()].contains(": ") {
            space.to_owned()
        } else {
            " ".to_owned()
        }
    }
}

/// The white space that ends at `at`, from its last line break on.
pub(super) fn space_before(text: &str, at: usize) -> &str {
    let before = &text[..at];
    let space = &before[before.trim_end().len()..];
    let line_break = space.rfind("\r\n").or_else(|| space.rfind(['\r', '\n']));
    &space[line_break.unwrap_or(0)..]
}
