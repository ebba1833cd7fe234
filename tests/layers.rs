//! Each folder of `src/` imports only from those before it, and the same holds inside `src/ui/`.
//! Test code may import anything.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The folders and files of one folder, from the lowest layer up.
struct Order {
    /// The folder as a module path.
    module: &'static [&'static str],
    layers: &'static [&'static str],
    /// The layer that is the folder's own module. Names that no other layer has belong to it.
    root: &'static str,
}

const SRC: Order = Order {
    module: &[],
    layers: &[
        "text", "progress", "odds", "chart", "formula", "grid", "files", "model", "rules",
        "models", "session", "evaluate", "sync", "analysis", "report", "ui", "cli", "bench",
        "fuzz", "lib", "main",
    ],
    root: "lib",
};

const UI: Order = Order {
    module: &["ui"],
    layers: &[
        "kit", "state", "charts", "sheet", "panel", "rules", "balance", "board", "start", "help",
        "shell", "app", "mod",
    ],
    root: "mod",
};

#[test]
fn the_folders_of_src_keep_their_order() {
    assert_kept(&SRC);
}

#[test]
fn the_folders_of_ui_keep_their_order() {
    assert_kept(&UI);
}

fn assert_kept(order: &Order) {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut texts = BTreeMap::new();
    read_sources(&src, "", &mut texts);
    assert!(texts.contains_key("lib.rs"), "no sources were found");

    let sources: Vec<_> = texts
        .iter()
        .map(|(file, text)| Source::parse(file, text))
        .collect();
    let breaches = order.breaches(&sources);
    assert!(breaches.is_empty(), "\n{}", breaches.join("\n"));
}

/// Gathers the text of each Rust file under its path from `src/`.
fn read_sources(folder: &Path, prefix: &str, texts: &mut BTreeMap<String, String>) {
    for entry in folder.read_dir().unwrap() {
        let path = entry.unwrap().path();
        let name = format!("{prefix}{}", path.file_name().unwrap().display());
        if path.is_dir() {
            read_sources(&path, &format!("{name}/"), texts);
        } else if name.ends_with(".rs") {
            texts.insert(name, fs::read_to_string(path).unwrap());
        }
    }
}

impl Order {
    /// A sentence for each import from a later layer, and for each file that is in no layer.
    fn breaches(&self, sources: &[Source<'_>]) -> Vec<String> {
        let mut breaches = Vec::new();
        for source in sources {
            let file = source.file;
            let parts = file_parts(file);
            let Some([layer, ..]) = parts.strip_prefix(self.module) else {
                continue;
            };
            if source.is_test_only(sources) {
                continue;
            }
            let Some(rank) = self.rank(layer) else {
                breaches.push(format!("src/{file}: the order does not list `{layer}`"));
                continue;
            };

            for import in &source.imports {
                if let Some(imported) = self.layer_of(&import.path, sources)
                    && self.rank(imported) > Some(rank)
                {
                    let path = import.path.join("::");
                    breaches.push(format!(
                        "src/{file} imports crate::{path}, but `{imported}` comes after `{layer}`"
                    ));
                }
            }
        }
        breaches
    }

    fn rank(&self, layer: &str) -> Option<usize> {
        self.layers.iter().position(|listed| *listed == layer)
    }

    /// The layer that defines what a path names, or `None` if that lies outside this folder.
    fn layer_of<'a>(&self, path: &[&'a str], sources: &[Source<'a>]) -> Option<&'a str> {
        let mut inside = path.strip_prefix(self.module)?;
        if let [name, ..] = inside
            && let Some(origin) = self.re_export(name, sources)
        {
            inside = origin.strip_prefix(self.module)?;
        }
        match inside {
            [name, ..] if self.rank(name).is_some() => Some(name),
            _ => Some(self.root),
        }
    }

    /// Where the folder's own module takes a name from, as `lib.rs` takes `Session` from `session`.
    fn re_export<'s, 'a>(&self, name: &str, sources: &'s [Source<'a>]) -> Option<&'s [&'a str]> {
        let root_file = [self.module, &[self.root]].concat();
        let root = sources
            .iter()
            .find(|source| file_parts(source.file) == root_file)?;
        let import = root.imports.iter().find(|import| import.name == name)?;
        Some(&import.path)
    }
}

/// `ui/kit/mod.rs` gives `ui`, `kit` and `mod`.
fn file_parts(file: &str) -> Vec<&str> {
    file.trim_end_matches(".rs").split('/').collect()
}

/// A module or an item, by its path from the crate's root.
type ItemPath<'a> = Vec<&'a str>;

/// What one file takes from other modules.
struct Source<'a> {
    /// Its path from `src/`.
    file: &'a str,
    module: ItemPath<'a>,
    imports: Vec<Import<'a>>,
    /// The modules that it declares under `#[cfg(test)]`.
    test_modules: Vec<ItemPath<'a>>,
}

/// A leaf of a `use`, or a path in the code that starts with `crate` or `super`.
struct Import<'a> {
    path: ItemPath<'a>,
    /// The path's last word, or the one after `as`.
    name: &'a str,
}

impl<'a> Source<'a> {
    fn parse(file: &'a str, text: &'a str) -> Self {
        let mut module = file_parts(file);
        if matches!(module[..], [.., "mod"] | ["lib" | "main"]) {
            module.pop();
        }
        let mut source = Self {
            file,
            module: module.clone(),
            imports: Vec::new(),
            test_modules: Vec::new(),
        };
        source.read_block(&tokens(text), &module);
        source
    }

    fn is_test_only(&self, sources: &[Self]) -> bool {
        let mut test_modules = sources.iter().flat_map(|source| &source.test_modules);
        self.module.contains(&"tests") || test_modules.any(|module| self.module.starts_with(module))
    }

    /// Reads up to the brace that closes a block of `module`, and gives the tokens after it.
    fn read_block<'t>(&mut self, mut tokens: &'t [&'a str], module: &[&'a str]) -> &'t [&'a str] {
        loop {
            tokens = match tokens {
                [] => return tokens,
                ["}", rest @ ..] => return rest,
                ["{", rest @ ..] => self.read_block(rest, module),
                ["mod", name, "{", rest @ ..] => self.read_block(rest, &[module, &[name]].concat()),
                ["#", "[", "cfg", "(", "test", ")", "]", rest @ ..] => {
                    let (item, rest) = rest.split_at(item_length(rest));
                    if let [.., "mod", name, ";"] = item {
                        self.test_modules.push([module, &[name]].concat());
                    }
                    rest
                }
                // `pub(in crate::ui)` imports nothing.
                ["pub", "(", "in", rest @ ..] => &rest[item_length(rest)..],
                ["use", rest @ ..] => self.read_path(rest, module.to_vec()),
                ["crate" | "super", "::", ..] => self.read_path(tokens, module.to_vec()),
                [_, rest @ ..] => rest,
            };
        }
    }

    /// Reads what follows `path`, with any groups in braces, and gives the tokens after it.
    fn read_path<'t>(&mut self, tokens: &'t [&'a str], mut path: ItemPath<'a>) -> &'t [&'a str] {
        let [word, rest @ ..] = tokens else {
            return tokens;
        };
        match *word {
            "{" => return self.read_group(rest, &path),
            "crate" => path.clear(),
            "super" => path.truncate(path.len().saturating_sub(1)),
            "self" => {}
            _ => path.push(word),
        }
        let name = match rest {
            ["::", "<", ..] => word,
            ["::", rest @ ..] => return self.read_path(rest, path),
            ["as", alias, ..] => alias,
            _ => word,
        };
        self.imports.push(Import { path, name });
        rest
    }

    fn read_group<'t>(&mut self, mut tokens: &'t [&'a str], path: &[&'a str]) -> &'t [&'a str] {
        loop {
            tokens = match tokens {
                [] => return tokens,
                ["}", rest @ ..] => return rest,
                [",", rest @ ..] | ["as", _, rest @ ..] => rest,
                _ => self.read_path(tokens, path.to_vec()),
            };
        }
    }
}

/// How many tokens make up the item, field or statement at the start.
fn item_length(tokens: &[&str]) -> usize {
    let mut depth = 0;
    for (index, token) in tokens.iter().enumerate() {
        match *token {
            ")" | "]" | "}" if depth == 0 => return index,
            ";" | "," if depth == 0 => return index + 1,
            "}" if depth == 1 => return index + 1,
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
    }
    tokens.len()
}

/// The words and punctuation of Rust code, without its comments, strings and characters.
fn tokens(mut text: &str) -> Vec<&str> {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut tokens = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some(rest) = skip_comment(text).or_else(|| skip_literal(text)) {
            text = rest;
            continue;
        }
        let length = if is_in_word(first) {
            text.len() - text.trim_start_matches(is_in_word).len()
        } else if text.starts_with("::") {
            "::".len()
        } else {
            first.len_utf8()
        };
        if !first.is_whitespace() {
            tokens.push(&text[..length]);
        }
        text = &text[length..];
    }
    tokens
}

/// What follows the comment at the start, if there is one.
fn skip_comment(text: &str) -> Option<&str> {
    if text.starts_with("//") {
        return Some(text.trim_start_matches(|letter| letter != '\n'));
    }
    let mut rest = text.strip_prefix("/*")?;
    while !rest.starts_with("*/") {
        let is_nested = rest.starts_with("/*");
        rest = if is_nested {
            skip_comment(rest)?
        } else {
            skip_letter(rest)?
        };
    }
    rest.strip_prefix("*/")
}

/// What follows the string or character at the start, if there is one.
fn skip_literal(text: &str) -> Option<&str> {
    if let Some(rest) = text.strip_prefix('\'') {
        if let Some(escaped) = rest.strip_prefix('\\') {
            return skip_past(skip_letter(escaped)?, "'");
        }
        // A lifetime has no closing quote.
        return skip_letter(rest)?.strip_prefix('\'');
    }
    if let Some(raw) = text.trim_start_matches(['b', 'c']).strip_prefix('r') {
        let (hashes, rest) = raw.split_at(raw.find(|letter| letter != '#')?);
        return skip_past(rest.strip_prefix('"')?, &format!("\"{hashes}"));
    }
    let mut rest = text.strip_prefix('"')?;
    while !rest.starts_with('"') {
        rest = skip_letter(rest.strip_prefix('\\').unwrap_or(rest))?;
    }
    skip_letter(rest)
}

fn skip_letter(text: &str) -> Option<&str> {
    text.strip_prefix(|_| true)
}

fn skip_past<'a>(text: &'a str, end: &str) -> Option<&'a str> {
    text.split_once(end).map(|(_, rest)| rest)
}

/// The check itself, on made-up sources.
mod made_up {
    use super::{Order, SRC, Source, UI};

    /// The breaches of a crate that has one file besides its roots.
    fn breaches(order: &Order, file: &str, text: &str) -> Vec<String> {
        let lib = "pub use session::Session; pub use text::{Language, Message as Said};
                   #[cfg(test)] mod fixtures;";
        order.breaches(&[
            Source::parse("lib.rs", lib),
            Source::parse("ui/mod.rs", "pub use app::App; use crate::text::Message;"),
            Source::parse(file, text),
        ])
    }

    #[test]
    fn a_breach_names_its_file_and_import() {
        assert_eq!(
            breaches(&SRC, "odds/dice.rs", "use crate::{text::msg, Session};"),
            ["src/odds/dice.rs imports crate::Session, but `session` comes after `odds`"]
        );
        assert_eq!(
            breaches(&UI, "ui/kit/theme.rs", "use super::super::App;"),
            ["src/ui/kit/theme.rs imports crate::ui::App, but `app` comes after `kit`"]
        );
    }

    #[test]
    fn a_later_layer_is_found_however_it_is_spelled() {
        for text in [
            "pub(crate) use crate::{text::{self, msg as say}, {grid::{Cell}}};",
            "use super::super::grid::Cell;",
            "use crate::*;",
            "fn f() { crate::evaluate(&session); }",
            "fn f() { for model in crate::models::all() {} }",
            "fn f() { crate::text::parse::<crate::grid::Cell>(); }",
            "fn f() { <crate::text::Message as crate::grid::Trait>::f(); }",
            "mod inner {} use super::super::grid;",
            "#[cfg(test)] mod tests { fn f() {} } use crate::grid;",
            "#[cfg(test)] mod tests; use crate::grid;",
            "#[cfg(not(test))] use crate::grid;",
            "struct S { #[cfg(test)] count: u8, cell: crate::grid::Cell }",
            r#"fn f<'a>(_: &'a str) { ['"', '\'']; r"\"; "\\"; "//"; crate::grid::f(); "" }"#,
        ] {
            assert_eq!(breaches(&SRC, "odds/dice.rs", text).len(), 1, "{text}");
        }
        for text in ["use super::shell;", "use super::*;", "use crate::ui;"] {
            assert_eq!(breaches(&UI, "ui/sheet/mod.rs", text).len(), 1, "{text}");
        }
    }

    #[test]
    fn earlier_layers_comments_strings_and_tests_are_let_through() {
        for text in [
            "use crate::{Language, Said, odds::Chance, progress::*};",
            "use super::grid; mod inner { use super::super::grid; }",
            "// crate::grid\n/* /* nested */ crate::grid */",
            r##"const TEXTS: [&str; 2] = ["\" crate::grid", r#"" crate::grid"#];"##,
            "#[cfg(test)] mod tests { fn f() {} use crate::grid; }",
        ] {
            assert!(breaches(&SRC, "odds/dice.rs", text).is_empty(), "{text}");
        }
        for file in ["odds/tests.rs", "odds/tests/dice.rs", "fixtures.rs"] {
            assert!(
                breaches(&SRC, file, "use crate::grid;").is_empty(),
                "{file}"
            );
        }
        let text = "use super::{Message, kit}; pub(in crate::ui) fn f(_: crate::Session) {}";
        assert!(breaches(&UI, "ui/sheet/mod.rs", text).is_empty());
    }

    #[test]
    fn a_folder_or_file_must_be_listed() {
        assert_eq!(
            breaches(&SRC, "extra/mod.rs", ""),
            ["src/extra/mod.rs: the order does not list `extra`"]
        );
        assert_eq!(breaches(&SRC, "extra.rs", "").len(), 1);
        assert_eq!(breaches(&UI, "ui/extra.rs", "").len(), 1);
    }
}
