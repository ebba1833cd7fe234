//! Finding a workbook's number for a style, and adding the styles that it lacks.

use std::collections::HashMap;

use crate::files::xlsx::broken;
use crate::files::xlsx::edits::{self, Edits, NewAttribute};
use crate::files::xlsx::package::{NewParts, Package, Part};
use crate::files::xlsx::whole::Contents;
use crate::files::xlsx::whole::styles::Styles;
use crate::files::xlsx::xml::{self, Element};
use crate::grid::{
    Alignment, Border, Borders, Font, Format, Horizontal, Orientation, Rgb, SharedStyle, Style,
    Vertical,
};
use crate::text::Message;

/// The numbers below this are kept for Excel's own formats.
const FIRST_OWN_FORMAT: usize = 164;

pub(super) struct NewStyles {
    /// The workbook's styles, if it has any.
    part: Option<Part>,
    old: Styles,
    /// Each with the number of the old style that it is made from.
    added: Vec<(SharedStyle, usize)>,
    indices: HashMap<(SharedStyle, usize), usize>,
}

impl NewStyles {
    pub(super) fn new(contents: &Contents, package: &mut Package<'_>) -> Result<Self, Message> {
        let old = Styles::read(contents, package)?;
        Ok(Self {
            part: contents.read_part("styles", package)?,
            indices: HashMap::new(),
            old,
            added: Vec::new(),
        })
    }

    /// Styles that look alike here may differ in what we do not read, such as the typeface. So the
    /// `likely` ones are tried first, and a new one takes all that from the first of them.
    pub(super) fn index_of(&mut self, style: &SharedStyle, likely: &[usize]) -> usize {
        if let Some(index) = likely.iter().find(|index| self.old.get(**index) == *style) {
            return *index;
        }
        let old_count = self.old.count();
        if old_count == 0 {
            return 0;
        }
        let mut known = likely.iter().copied().filter(|index| *index < old_count);
        let wanted = (style.clone(), known.next().unwrap_or(0));
        let next = old_count + self.added.len();
        let index = *self.indices.entry(wanted.clone()).or_insert(next);
        if index == next {
            self.added.push(wanted);
        }
        index
    }

    /// Leaves the part alone unless it has new styles.
    pub(super) fn add_to(self, parts: &mut NewParts) -> Result<(), Message> {
        let Some(Part { name, text }) = self.part.filter(|_| !self.added.is_empty()) else {
            return Ok(());
        };
        let root = xml::parse(&text)?;
        let mut sheet = Stylesheet {
            text: &text,
            root: &root,
            added: HashMap::new(),
        };
        for (style, model) in &self.added {
            sheet.add_style(style, &self.old.get(*model), &root.list("cellXfs")[*model]);
        }
        parts.insert(name, sheet.into_edits()?.applied_to(&text));
        Ok(())
    }
}

struct Stylesheet<'a> {
    text: &'a str,
    root: &'a Element<'a>,
    /// The XML of the new entries, by the name of their list.
    added: HashMap<&'static str, Vec<String>>,
}

/// A style's link to a new entry in one of the lists, such as that of the fonts.
struct NewLink {
    /// The attribute that holds the entry's number.
    attribute: &'static str,
    /// The attribute that tells Excel to apply the entry.
    switch: &'static str,
    number: String,
}

impl Stylesheet<'_> {
    /// Adds a copy of `xf`, whose style is `old`, with what differs from that made anew.
    fn add_style(&mut self, new: &Style, old: &Style, xf: &Element<'_>) {
        let links = self.add_entries(new, old, xf);
        let mut attributes: Vec<NewAttribute<'_>> = Vec::new();
        for link in &links {
            attributes.push((link.attribute, Some(&link.number)));
            attributes.push((link.switch, Some("1")));
        }
        let mut alignment = self.kept(Some(xf), "alignment").to_owned();
        if new.alignment != old.alignment {
            alignment = self.alignment(new.alignment, old.alignment, xf.child("alignment"));
            attributes.push(("applyAlignment", Some("1")));
        }
        let inside = alignment + self.kept(Some(xf), "protection");
        self.add("cellXfs", edits::rebuilt(xf, &attributes, &inside));
    }

    /// Adds an entry for each part of the style that differs from `old`.
    fn add_entries(&mut self, new: &Style, old: &Style, xf: &Element<'_>) -> Vec<NewLink> {
        let mut links = Vec::new();
        if new.format != old.format {
            links.push(NewLink {
                attribute: "numFmtId",
                switch: "applyNumberFormat",
                number: self.add_format(&new.format),
            });
        }
        if new.font != old.font {
            let old_number: usize = xf.number("fontId").unwrap_or(0);
            let model = self.root.list("fonts").get(old_number);
            let font = self.font(new.font, old.font, model);
            links.push(NewLink {
                attribute: "fontId",
                switch: "applyFont",
                number: self.add("fonts", font),
            });
        }
        if new.fill != old.fill {
            links.push(NewLink {
                attribute: "fillId",
                switch: "applyFill",
                number: self.add("fills", self.fill(new.fill)),
            });
        }
        if new.borders != old.borders {
            links.push(NewLink {
                attribute: "borderId",
                switch: "applyBorder",
                number: self.add("borders", self.borders(new.borders)),
            });
        }
        links
    }

    /// Gives the entry's number, as text.
    fn add(&mut self, list: &'static str, xml: String) -> String {
        let added = self.added.entry(list).or_default();
        added.push(xml);
        (self.root.list(list).len() + added.len() - 1).to_string()
    }

    fn add_format(&mut self, format: &Format) -> String {
        if *format == Format::General {
            return "0".to_owned();
        }
        let taken = self
            .root
            .descendants()
            .filter_map(|entry| entry.number::<u16>("numFmtId"));
        let first_free = taken.max().map_or(0, usize::from).max(FIRST_OWN_FORMAT - 1) + 1;
        let id = (first_free + self.added.get("numFmts").map_or(0, Vec::len)).to_string();
        let code = format.code();
        let attributes = [
            ("numFmtId", Some(id.as_str())),
            ("formatCode", Some(code.as_str())),
        ];
        self.add("numFmts", self.element("numFmt", &attributes, ""));
        id
    }

    fn element(&self, name: &str, attributes: &[NewAttribute<'_>], inside: &str) -> String {
        edits::element(&format!("{}{name}", self.root.prefix()), attributes, inside)
    }

    /// The text of a child of an old entry.
    fn kept(&self, entry: Option<&Element<'_>>, name: &str) -> &str {
        let child = entry.and_then(|entry| entry.child(name));
        child.map_or("", |child| &self.text[child.span.clone()])
    }

    fn colour(&self, name: &str, colour: Option<Rgb>) -> String {
        let element = |colour| self.element(name, &[("rgb", Some(&format!("FF{colour}")))], "");
        colour.map(element).unwrap_or_default()
    }

    fn font(&self, new: Font, old: Font, model: Option<&Element<'_>>) -> String {
        let mut inside = String::new();
        let switches = [
            ("b", new.is_bold),
            ("i", new.is_italic),
            ("strike", new.is_struck_out),
            ("u", new.is_underlined),
        ];
        for (name, _) in switches.into_iter().filter(|(_, is_on)| *is_on) {
            // An underline may be a double one.
            let kept = self.kept(model, name);
            if name == "u" && old.is_underlined {
                inside += kept;
            } else {
                inside += &self.element(name, &[], "");
            }
        }
        inside += self.kept(model, "vertAlign");
        if new.size == old.size {
            inside += self.kept(model, "sz");
        } else {
            let size = new.size.unwrap_or(Font::USUAL_SIZE).to_string();
            inside += &self.element("sz", &[("val", Some(&size))], "");
        }
        if new.colour == old.colour {
            inside += self.kept(model, "color");
        } else {
            inside += &self.colour("color", new.colour);
        }
        for name in ["name", "family", "charset", "scheme"] {
            inside += self.kept(model, name);
        }
        self.element("font", &[], &inside)
    }

    fn fill(&self, colour: Option<Rgb>) -> String {
        let pattern = if colour.is_some() { "solid" } else { "none" };
        let colour = self.colour("fgColor", colour);
        let pattern = self.element("patternFill", &[("patternType", Some(pattern))], &colour);
        self.element("fill", &[], &pattern)
    }

    fn borders(&self, borders: Borders) -> String {
        let side = |(name, border): (&str, Option<Border>)| {
            let line = border.map(|border| if border.is_thick { "medium" } else { "thin" });
            let colour = self.colour("color", border.and_then(|border| border.colour));
            self.element(name, &[("style", line)], &colour)
        };
        let sides = [
            ("left", borders.left),
            ("right", borders.right),
            ("top", borders.top),
            ("bottom", borders.bottom),
            ("diagonal", None),
        ];
        self.element("border", &[], &sides.map(side).concat())
    }

    fn alignment(&self, new: Alignment, old: Alignment, model: Option<&Element<'_>>) -> String {
        let horizontal = new.horizontal.map(|horizontal| match horizontal {
            Horizontal::Left => "left",
            Horizontal::Center => "center",
            Horizontal::Right => "right",
        });
        let vertical = new.vertical.map(|vertical| match vertical {
            Vertical::Top => "top",
            Vertical::Center => "center",
        });
        let rotation = new.orientation.map(|orientation| match orientation {
            Orientation::Stacked => "255",
            Orientation::Up => "90",
            Orientation::Down => "180",
        });
        let mut attributes = vec![("wrapText", new.wraps.then_some("1"))];
        // The file's own may be finer than ours, such as justified text or a slant.
        if new.horizontal != old.horizontal {
            attributes.push(("horizontal", horizontal));
        }
        if new.vertical != old.vertical {
            attributes.push(("vertical", vertical));
        }
        if new.orientation != old.orientation {
            attributes.push(("textRotation", rotation));
        }
        match model {
            Some(model) => edits::rebuilt(model, &attributes, ""),
            None => self.element("alignment", &attributes, ""),
        }
    }

    fn into_edits(self) -> Result<Edits, Message> {
        let mut edits = Edits::default();
        for (name, added) in &self.added {
            let count = (self.root.list(name).len() + added.len()).to_string();
            let count = [("count", Some(count.as_str()))];
            match (self.root.child(name), self.root.children.first()) {
                (Some(list), _) => edits.extend(list, &count, &added.concat()),
                // Only this list is ever left out, and it goes first.
                (None, Some(first)) if *name == "numFmts" => {
                    edits.insert_before(first, self.element(name, &count, &added.concat()));
                }
                _ => return Err(broken(format!("no {name}"))),
            }
        }
        Ok(edits)
    }
}
