//! The zip archive that a workbook is, with its parts and the links between them.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::{broken, xml};
use crate::progress::Progress;
use crate::text::{Message, msg};

const MOST_UNPACKED_MEGABYTES: u64 = 512;

pub(super) struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's index, by its name in lower case, since links may spell it otherwise.
    indices: BTreeMap<String, usize>,
    /// How much more may be unpacked. A part that is linked many times counts as often.
    bytes_left: u64,
}

/// A link from one part to another.
pub(super) struct Relationship {
    pub id: String,
    /// The last word of its type, such as `worksheet`.
    pub kind: String,
    pub part: String,
}

pub(super) struct Part {
    pub name: String,
    pub text: String,
}

/// The new text of some parts, by name. `None` removes one.
pub(super) type NewParts = BTreeMap<String, Option<String>>;

impl<'a> Package<'a> {
    /// Refuses a small archive that says it unpacks to more than memory should hold.
    pub(super) fn open(bytes: &'a [u8]) -> Result<Self, Message> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
        let mut indices = BTreeMap::new();
        let mut size: u64 = 0;
        for index in 0..archive.len() {
            let part = archive.by_index_raw(index).map_err(broken)?;
            size = size.saturating_add(part.size());
            indices.insert(key(&part.name().map_err(broken)?), index);
        }

        let bytes_left = MOST_UNPACKED_MEGABYTES << 20;
        if size > bytes_left {
            return Err(too_large());
        }
        Ok(Self {
            archive,
            indices,
            bytes_left,
        })
    }

    /// A part may lie about its size, which only unpacking shows.
    pub(super) fn check_true_sizes(mut self, progress: &Progress) -> Result<(), Message> {
        for index in 0..self.archive.len() {
            progress.report(index, self.archive.len())?;
            self.unpack(index, &mut io::sink())?;
        }
        Ok(())
    }

    fn unpack(&mut self, index: usize, into: &mut impl Write) -> Result<(), Message> {
        let mut part = self.archive.by_index(index).map_err(broken)?;
        let bytes_left = self.bytes_left.checked_sub(part.size());
        self.bytes_left = bytes_left.ok_or_else(too_large)?;
        // This fails as soon as the part outgrows the size that it has declared.
        io::copy(&mut part, into).map_err(broken)?;
        Ok(())
    }

    /// In lower case.
    pub(super) fn part_names(&self) -> impl Iterator<Item = &str> {
        self.indices.keys().map(String::as_str)
    }

    pub(super) fn has(&self, part: &str) -> bool {
        self.indices.contains_key(&key(part))
    }

    pub(super) fn text(&mut self, part: &str) -> Result<String, Message> {
        let index = self.indices.get(&key(part));
        let index = *index.ok_or_else(|| broken(format!("no {part}")))?;
        let mut bytes = Vec::new();
        self.unpack(index, &mut bytes)?;
        let mut text = String::from_utf8(bytes).map_err(broken)?;
        // The parser would skip the mark, and count its places from after it.
        if text.starts_with('\u{FEFF}') {
            text.remove(0);
        }
        Ok(text)
    }

    /// The part that lists the sheets.
    pub(super) fn main_part(&mut self) -> Result<String, Message> {
        let mut links = self.relationships("")?.into_iter();
        let main = links.find(|link| link.kind == "officeDocument");
        main.map(|link| link.part)
            .ok_or_else(|| broken("no workbook part"))
    }

    /// A part's links to parts that exist. The package's own are those of `""`.
    pub(super) fn relationships(&mut self, part: &str) -> Result<Vec<Relationship>, Message> {
        let list = relationships_part(part);
        if !self.has(&list) {
            return Ok(Vec::new());
        }
        let text = self.text(&list)?;
        let link = |element: &xml::Element<'_>| {
            Some(Relationship {
                id: element.attribute("Id")?.into_owned(),
                kind: element.attribute("Type")?.rsplit('/').next()?.to_owned(),
                part: resolved(part, &element.attribute("Target")?),
            })
        };
        let root = xml::parse(&text)?;
        let links = root.children.iter().filter_map(link);
        Ok(links.filter(|link| self.has(&link.part)).collect())
    }

    /// The archive with these parts changed. All others are copied without being unpacked.
    pub(super) fn with_parts(mut self, parts: &NewParts) -> Result<Vec<u8>, Message> {
        let index_of = |(name, text)| Some((*self.indices.get(&key(name))?, text));
        let named = parts.iter().map(|(name, text)| (name.as_str(), text));
        let by_index: BTreeMap<usize, &Option<String>> = named.filter_map(index_of).collect();

        self.repacked(&by_index).map_err(broken)
    }

    /// `changed` goes by the index of the part.
    fn repacked(&mut self, changed: &BTreeMap<usize, &Option<String>>) -> ZipResult<Vec<u8>> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..self.archive.len() {
            let old = self.archive.by_index_raw(index)?;
            match changed.get(&index) {
                None => writer.raw_copy_file(old)?,
                Some(None) => {}
                Some(Some(text)) => {
                    writer.start_file(old.name()?, SimpleFileOptions::default())?;
                    writer.write_all(text.as_bytes())?;
                }
            }
        }
        Ok(writer.finish()?.into_inner())
    }
}

fn too_large() -> Message {
    msg!(
        "table-unpacks-too-large",
        megabytes = MOST_UNPACKED_MEGABYTES
    )
}

fn key(part: &str) -> String {
    part.replace('\\', "/")
        .trim_start_matches('/')
        .to_lowercase()
}

/// `xl/_rels/workbook.xml.rels` for `xl/workbook.xml`.
pub(super) fn relationships_part(part: &str) -> String {
    match part.rsplit_once('/') {
        Some((folder, name)) => format!("{folder}/_rels/{name}.rels"),
        None => format!("_rels/{part}.rels"),
    }
}

/// The part that a link from `part` leads to.
fn resolved(part: &str, target: &str) -> String {
    let mut path: Vec<&str> = part.split('/').collect();
    path.pop();
    if target.starts_with('/') {
        path.clear();
    }
    for step in target.split('/') {
        match step {
            "" | "." => {}
            ".." => drop(path.pop()),
            name => path.push(name),
        }
    }
    path.join("/")
}
