//! Patching JSON. All other values and the order of keys are kept, but the text is laid out anew.

use serde_json::{Map, Value};

use super::{FileChanges, FileRowChange, NewValues};
use crate::files::Layout;
use crate::files::json::{self, JsonFile};
use crate::text::Message;

pub(super) fn patch(
    mut file: JsonFile,
    layout: &Layout,
    changes: &FileChanges,
) -> Result<Vec<u8>, Message> {
    let records = json::records_in(&mut file.document)?;

    // From the last up, so that removing a record moves none that is still to change.
    for (row, change) in changes.rows.iter().rev() {
        // Row 0 holds the keys.
        let index = row - 1;
        match change {
            FileRowChange::Edited(values) => {
                if let Value::Object(record) = &mut records[index] {
                    set_values(record, values, layout);
                }
            }
            FileRowChange::Removed => {
                records.remove(index);
            }
        }
    }

    for values in &changes.added {
        let mut record = Map::new();
        set_values(&mut record, values, layout);
        records.push(Value::Object(record));
    }
    file.decoded.encode(&format!("{:#}\n", file.document))
}

fn set_values(record: &mut Map<String, Value>, values: &NewValues, layout: &Layout) {
    for (column, value) in values {
        let key = &layout.headers[*column];
        let old = record.entry(key).or_insert(Value::Null);
        *old = in_type_of(old, json::value(value));
    }
}

/// Keeps the type that the game reads: a number replaces a string as a string, and JSON text
/// replaces an array or an object as JSON.
fn in_type_of(old: &Value, new: Value) -> Value {
    match (old, &new) {
        (Value::String(_), Value::Number(number)) => Value::String(number.to_string()),
        (Value::Array(_) | Value::Object(_), Value::String(text)) => {
            serde_json::from_str(text).unwrap_or(new)
        }
        _ => new,
    }
}
