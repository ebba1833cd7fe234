//! The pages of `docs/`, embedded in each language.
//!
//! Both languages have the same sections in the same order, so a [`Spot`] holds for either.

use std::sync::LazyLock;

use super::blocks::{self, Section};
use crate::text::{Language, has_words};

pub(super) struct Manual {
    pub pages: Vec<Page>,
}

pub(super) struct Page {
    /// Such as `rules.md`.
    pub file: &'static str,
    /// The first is the title's.
    pub sections: Vec<Section>,
}

/// A place in the manual.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Spot {
    pub page: usize,
    pub section: usize,
}

macro_rules! manual {
    ($folder:literal) => {
        manual!(
            $folder: "tour.md", "boards.md", "charts.md", "models.md", "rules.md", "budgets.md",
            "sheets.md", "formulas.md", "workbooks.md", "tables.md", "balance.md",
            "command-line.md", "file-format.md", "install.md"
        )
    };
    ($folder:literal: $($file:literal),*) => {
        LazyLock::new(|| Manual {
            pages: vec![$(Page {
                file: $file,
                sections: blocks::sections(include_str!(concat!("../../../", $folder, $file))),
            }),*],
        })
    };
}

static ENGLISH: LazyLock<Manual> = manual!("docs/");
static CHINESE: LazyLock<Manual> = manual!("docs/zh-CN/");

impl Manual {
    pub(super) fn of(language: Language) -> &'static Self {
        match language {
            Language::English => &ENGLISH,
            Language::Chinese => &CHINESE,
        }
    }

    /// Where a link on this page leads, if that is within the manual.
    pub(super) fn resolve(&self, from_page: usize, link: &str) -> Option<Spot> {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let page = match file {
            "" => from_page,
            _ => self.pages.iter().position(|page| page.file == file)?,
        };
        if anchor.is_empty() {
            return Some(Spot::top_of(page));
        }
        let mut sections = self.pages[page].sections.iter();
        let section = sections.position(|section| anchor_of(&section.heading) == anchor)?;
        Some(Spot { page, section })
    }

    /// The sections that have every word. Those with the words in their heading come first.
    pub(super) fn search(&self, sought: &str) -> Vec<Spot> {
        let mut found: Vec<_> = self.sections().collect();
        found.retain(|(_, section)| has_words(&section.words, sought));
        found.sort_by_key(|(_, section)| !has_words(&section.heading, sought));
        found.into_iter().map(|(spot, _)| spot).collect()
    }

    pub(super) fn sections(&self) -> impl Iterator<Item = (Spot, &Section)> {
        self.pages.iter().enumerate().flat_map(|(page, contents)| {
            let numbered = contents.sections.iter().enumerate();
            numbered.map(move |(section, contents)| (Spot { page, section }, contents))
        })
    }
}

impl Page {
    pub(super) fn title(&self) -> &str {
        self.sections.first().map_or("", |section| &section.heading)
    }
}

impl Spot {
    pub(super) fn top_of(page: usize) -> Self {
        Self { page, section: 0 }
    }
}

/// As a Git host makes it of a heading.
fn anchor_of(heading: &str) -> String {
    let is_kept = |letter: &char| letter.is_alphanumeric() || "-_".contains(*letter);
    heading
        .to_lowercase()
        .replace(' ', "-")
        .chars()
        .filter(is_kept)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::super::blocks::{Block, Span};
    use super::*;

    fn spans_of(section: &Section) -> Vec<&Span> {
        let mut spans = Vec::new();
        for block in &section.blocks {
            match block {
                Block::Paragraph(paragraph) => spans.extend(&paragraph.spans),
                Block::Table(rows) => spans.extend(rows.iter().flatten().flatten()),
                Block::Code(_) => {}
            }
        }
        spans
    }

    #[test]
    fn both_languages_have_the_same_outline() {
        let outline =
            |page: &Page| Vec::from_iter(page.sections.iter().map(|section| section.level));
        for (english, chinese) in ENGLISH.pages.iter().zip(&CHINESE.pages) {
            assert_eq!(outline(english), outline(chinese), "{}", english.file);
        }
    }

    #[test]
    fn every_link_to_a_page_leads_somewhere() {
        const FOR_PROGRAMMERS: [&str; 2] = ["speed.md", "architecture.md"];

        for manual in Language::ALL.map(Manual::of) {
            for (spot, section) in manual.sections() {
                for link in spans_of(section)
                    .iter()
                    .filter_map(|span| span.style.link.as_ref())
                {
                    let is_elsewhere = link.contains('/')
                        || FOR_PROGRAMMERS.iter().any(|file| link.starts_with(file));
                    let leads_somewhere = is_elsewhere || manual.resolve(spot.page, link).is_some();
                    assert!(leads_somewhere, "{link} under {}", section.heading);
                }
            }
        }
    }
}
