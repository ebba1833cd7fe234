//! A page of the manual, read from Markdown into what the window draws.

use std::mem;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

/// A heading, and all up to the next.
#[derive(Default)]
pub(super) struct Section {
    pub heading: String,
    /// 1 for the page's title.
    pub level: usize,
    pub blocks: Vec<Block>,
    /// All its text, to search in.
    pub words: String,
}

pub(super) enum Block {
    Paragraph(Paragraph),
    Code(String),
    /// The first row is the header.
    Table(Vec<Vec<Spans>>),
}

pub(super) struct Paragraph {
    /// How many lists it lies in.
    pub depth: usize,
    /// The bullet or number of the item that it begins.
    pub marker: Option<String>,
    pub spans: Spans,
}

pub(super) type Spans = Vec<Span>;

pub(super) struct Span {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Default)]
pub(super) struct Style {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_code: bool,
    pub link: Option<String>,
}

/// Pictures are left out, since the window itself is at hand.
pub(super) fn sections(markdown: &str) -> Vec<Section> {
    let mut reader = Reader::default();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(tag) => reader.start(tag),
            Event::End(tag) => reader.end(tag),
            Event::Text(text) => reader.add(&text, reader.style.clone()),
            Event::Code(text) => reader.add_code(&text),
            Event::SoftBreak | Event::HardBreak => reader.add(" ", reader.style.clone()),
            _ => {}
        }
    }
    reader.sections
}

#[derive(Default)]
struct Reader {
    sections: Vec<Section>,
    spans: Spans,
    style: Style,
    is_in_picture: bool,
    /// For each open list, the number of its next item, if it numbers them.
    lists: Vec<Option<u64>>,
    marker: Option<String>,
    rows: Vec<Vec<Spans>>,
}

impl Reader {
    fn start(&mut self, tag: Tag<'_>) {
        match tag {
            Tag::Heading { level, .. } => self.begin_section(level),
            Tag::List(first_number) => {
                self.end_paragraph();
                self.lists.push(first_number);
            }
            Tag::Item => self.marker = Some(self.next_marker()),
            Tag::CodeBlock(_) => self.end_paragraph(),
            Tag::TableHead | Tag::TableRow => self.rows.push(Vec::new()),
            Tag::Strong => self.style.is_bold = true,
            Tag::Emphasis => self.style.is_italic = true,
            Tag::Link { dest_url, .. } => self.style.link = Some(dest_url.into_string()),
            Tag::Image { .. } => self.is_in_picture = true,
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Heading(_) => {
                let heading = self.take_text();
                if let Some(section) = self.sections.last_mut() {
                    section.heading = heading;
                }
            }
            TagEnd::Paragraph | TagEnd::Item => self.end_paragraph(),
            TagEnd::List(_) => drop(self.lists.pop()),
            TagEnd::CodeBlock => {
                let code = self.take_text().trim_end().to_owned();
                self.push(Block::Code(code));
            }
            TagEnd::TableCell => {
                if let Some(row) = self.rows.last_mut() {
                    row.push(mem::take(&mut self.spans));
                }
            }
            TagEnd::Table => {
                let rows = mem::take(&mut self.rows);
                self.push(Block::Table(rows));
            }
            TagEnd::Strong => self.style.is_bold = false,
            TagEnd::Emphasis => self.style.is_italic = false,
            TagEnd::Link => self.style.link = None,
            TagEnd::Image => self.is_in_picture = false,
            _ => {}
        }
    }

    fn begin_section(&mut self, level: HeadingLevel) {
        self.sections.push(Section {
            level: level as usize,
            ..Section::default()
        });
    }

    fn next_marker(&mut self) -> String {
        let Some(Some(number)) = self.lists.last_mut() else {
            return "•".to_owned();
        };
        let marker = format!("{number}.");
        *number += 1;
        marker
    }

    fn add_code(&mut self, text: &str) {
        let style = Style {
            is_code: true,
            ..self.style.clone()
        };
        self.add(text, style);
    }

    fn add(&mut self, text: &str, style: Style) {
        if self.is_in_picture {
            return;
        }
        if let Some(section) = self.sections.last_mut() {
            section.words += text;
        }
        let text = text.to_owned();
        self.spans.push(Span { text, style });
    }

    fn take_text(&mut self) -> String {
        self.spans.drain(..).map(|span| span.text).collect()
    }

    fn end_paragraph(&mut self) {
        if !self.spans.is_empty() {
            let paragraph = Paragraph {
                depth: self.lists.len(),
                marker: self.marker.take(),
                spans: mem::take(&mut self.spans),
            };
            self.push(Block::Paragraph(paragraph));
        }
    }

    fn push(&mut self, block: Block) {
        if let Some(section) = self.sections.last_mut() {
            section.blocks.push(block);
        }
    }
}
