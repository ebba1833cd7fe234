//! The XML of one patched cell.

use quick_xml::escape::partial_escape;

use super::strings::{NewStrings, text_xml};
use super::styles::NewStyles;
use super::{CellPatch, FormulaPatch};
use crate::files::xlsx::edits::{self, NewAttribute};
use crate::files::xlsx::whole::strings::escaped;
use crate::files::xlsx::xml::{self, Element};
use crate::formula::Address;
use crate::grid::Scalar;
use crate::text::{Message, number};

pub(super) struct CellWriter<'a> {
    /// The sheet's old text.
    pub xml: &'a str,
    pub strings: &'a mut NewStrings,
    pub styles: &'a mut NewStyles,
}

pub(super) struct OldCell<'a, 'b> {
    pub element: &'a Element<'b>,
    /// Its `<f>` as it must be after rows have moved, if that differs.
    pub followed: Option<String>,
}

/// A value as a cell holds it.
struct StoredValue {
    /// The cell's attribute `t`. A number has none.
    kind: Option<&'static str>,
    xml: String,
}

impl CellWriter<'_> {
    pub(super) fn changed(
        &mut self,
        old: OldCell<'_, '_>,
        at: Address,
        patch: &CellPatch,
        style_above: Option<usize>,
    ) -> Result<String, Message> {
        let OldCell { element, followed } = old;
        let prefix = element.prefix();
        let kept = |name: &str| {
            element
                .child(name)
                .map_or("", |child| &self.xml[child.span.clone()])
        };
        let own_formula = followed.unwrap_or_else(|| kept("f").to_owned());
        let own_value = [kept("v"), kept("is")].concat();
        let extensions = kept("extLst");

        let address = at.to_string();
        let mut attributes: Vec<NewAttribute<'_>> = vec![("r", Some(&address))];
        let formula = match &patch.formula {
            None => own_formula,
            Some(FormulaPatch::Resize(area)) => resized(&own_formula, &area.to_string())?,
            Some(new) => {
                // This marks an array formula as one that spills.
                if !matches!(new, FormulaPatch::Array { .. }) {
                    attributes.push(("cm", None));
                }
                formula_xml(prefix, new)
            }
        };

        let value = match &patch.value {
            Some(value) => {
                let stored = self.stored(prefix, value, !formula.is_empty());
                // `vm` would tie the cell to a picture or a newer kind of error.
                attributes.extend([("t", stored.kind), ("vm", None)]);
                stored.xml
            }
            None => own_value,
        };

        let own_style = element.number("s").unwrap_or(0);
        let was_blank = element.children.is_empty() && patch.value.is_some();
        let style = self.style(patch, &[Some(own_style), style_above.filter(|_| was_blank)]);
        if let Some(style) = &style {
            attributes.push(("s", Some(style)));
        }
        Ok(edits::rebuilt(
            element,
            &attributes,
            &[&formula, &value, extensions].concat(),
        ))
    }

    pub(super) fn added(
        &mut self,
        prefix: &str,
        at: Address,
        patch: &CellPatch,
        style_above: Option<usize>,
    ) -> String {
        let formula = patch.formula.as_ref().map(|new| formula_xml(prefix, new));
        let formula = formula.unwrap_or_default();
        let value = patch.value.as_ref().unwrap_or(&Scalar::Empty);
        let stored = self.stored(prefix, value, !formula.is_empty());
        let style = self
            .style(patch, &[style_above])
            .filter(|style| style != "0");

        let address = at.to_string();
        let attributes = [
            ("r", Some(address.as_str())),
            ("s", style.as_deref()),
            ("t", stored.kind),
        ];
        edits::element(&format!("{prefix}c"), &attributes, &(formula + &stored.xml))
    }

    /// The number of the style that the patch asks for, as text. The `likely` ones are tried first.
    fn style(&mut self, patch: &CellPatch, likely: &[Option<usize>]) -> Option<String> {
        let style = patch.style.as_ref()?;
        let likely: Vec<usize> = likely.iter().flatten().copied().collect();
        Some(self.styles.index_of(style, &likely).to_string())
    }

    fn stored(&mut self, prefix: &str, value: &Scalar, is_result: bool) -> StoredValue {
        let (kind, text) = match value {
            Scalar::Empty => {
                return StoredValue {
                    kind: None,
                    xml: String::new(),
                };
            }
            Scalar::Number(number) => (None, number::shortest(*number)),
            Scalar::Bool(is_true) => (Some("b"), u8::from(*is_true).to_string()),
            Scalar::Error(error) => (Some("e"), error.code().to_owned()),
            Scalar::Text(text) if is_result => (Some("str"), escaped(text)),
            Scalar::Text(text) => match self.strings.index_of(text) {
                Some(index) => (Some("s"), index.to_string()),
                None => {
                    let text = text_xml(prefix, text);
                    return StoredValue {
                        kind: Some("inlineStr"),
                        xml: edits::element(&format!("{prefix}is"), &[], &text),
                    };
                }
            },
        };
        let spaces = (text.trim() != text).then_some("preserve");
        let name = format!("{prefix}v");
        let xml = edits::element(&name, &[("xml:space", spaces)], &partial_escape(&text));
        StoredValue { kind, xml }
    }
}

fn formula_xml(prefix: &str, formula: &FormulaPatch) -> String {
    let name = format!("{prefix}f");
    match formula {
        FormulaPatch::Remove | FormulaPatch::Resize(_) => String::new(),
        FormulaPatch::Plain(text) => edits::element(&name, &[], &partial_escape(text)),
        FormulaPatch::Array { text, area } => {
            let area = area.to_string();
            let attributes = [("t", Some("array")), ("ref", Some(area.as_str()))];
            edits::element(&name, &attributes, &partial_escape(text))
        }
    }
}

fn resized(formula: &str, area: &str) -> Result<String, Message> {
    let element = xml::parse(formula)?;
    let attributes = [("t", Some("array")), ("ref", Some(area))];
    Ok(edits::rebuilt(
        &element,
        &attributes,
        &partial_escape(&*element.text),
    ))
}
