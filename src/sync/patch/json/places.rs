//! Lists in which a game finds a record by its place, as RPG Maker does with `[null, {"id": 1}]`.

use std::collections::BTreeSet;
use std::mem;

use crate::files::encoding::Replacement;
use crate::files::json::{Column, JsonFile, JsonTable, Record};
use crate::sync::patch::{FileChanges, NewValues};
use crate::text::{Message, msg};

pub(super) struct Places<'a> {
    table: &'a JsonTable<'a>,
    /// The column `id`, if each record's id is its place.
    id_column: Option<usize>,
    pub notes: Vec<Message>,
}

impl<'a> Places<'a> {
    pub(super) fn of(file: &JsonFile, table: &'a JsonTable<'a>) -> Self {
        let is_at_its_id = |record: &Record<'_>| {
            let id = record.object.get_number("id");
            id.is_some_and(|id| id.value.parse() == Ok(record.item))
        };
        let id = Column::Field(vec!["id".to_owned()]);
        let id_column = file.columns.iter().position(|column| *column == id);
        Self {
            table,
            id_column: id_column.filter(|_| table.records.iter().all(is_at_its_id)),
            notes: Vec::new(),
        }
    }

    /// Takes over those of the `removed` and `added` items that leave a gap or fill one, and gives
    /// the replacements for them.
    pub(super) fn keep(
        &mut self,
        changes: &FileChanges,
        removed: &mut BTreeSet<usize>,
        added: &mut Vec<String>,
    ) -> Vec<Replacement> {
        let items = &self.table.items;
        let mut replacements = Vec::new();

        let records = &self.table.records;
        let starts_with_gap = records.first().is_some_and(|first| first.item > 0);
        let mut places = records.iter().map(|record| record.item);
        let last_kept = places.rfind(|item| !removed.contains(item));
        let mut first_free = last_kept.map_or(0, |last| last + 1);
        let new_rows = changes.added.values().flatten();
        let mut new_ids: Vec<Option<usize>> = new_rows.map(|values| self.id_in(values)).collect();

        if starts_with_gap {
            // New records take the gaps at the end that their ids name.
            while let Some(&Some(id)) = new_ids.first()
                && (first_free..items.len()).contains(&id)
            {
                new_ids.remove(0);
                removed.remove(&id);
                replacements.push(Replacement::new(items[id].clone(), added.remove(0)));
                first_free = id + 1;
            }
            for item in mem::take(removed) {
                replacements.push(Replacement::new(items[item].clone(), "null"));
            }
        } else if removed.first().is_some_and(|first| *first < first_free) {
            self.notes.push(msg!("write-back-places-shift"));
        }

        for (row, values) in &changes.edited {
            self.check(self.id_in(values), self.table.records[row - 1].item);
        }
        for (id, place) in new_ids.into_iter().zip(items.len() - removed.len()..) {
            self.check(id, place);
        }
        replacements
    }

    fn id_in(&self, values: &NewValues) -> Option<usize> {
        let id = values.get(&self.id_column?)?.number()?;
        Some(id as usize)
    }

    fn check(&mut self, id: Option<usize>, place: usize) {
        if let Some(id) = id.filter(|id| *id != place) {
            self.notes.push(msg!(
                "write-back-id-out-of-place",
                id = id.to_string(),
                place = place.to_string()
            ));
        }
    }
}
