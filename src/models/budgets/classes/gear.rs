//! Types of gear, each of which gives the median offsets of the classes that share it.

use std::collections::HashMap;

use super::class::{Class, Offsets};
use super::modules::GearModule;
use crate::model::Row;

/// All the types of one kind of gear, such as weapons.
pub(super) struct Gear {
    /// Its module's name.
    pub stat: String,
    /// The shares of a class's damage and HP that come from this gear.
    pub weights: Offsets,
    /// Those that have a name, in the order in which the classes first use them.
    pub types: Vec<GearType>,
}

pub(super) struct GearType {
    pub name: String,
    pub offsets: Offsets,
    /// How many classes use it.
    pub shared_by: usize,
}

impl Gear {
    /// Finds the types, and adds what each class gets from its type to its place in `from_gear`.
    pub(super) fn share_out(
        module: GearModule,
        classes: &[Class],
        rows: &[Row<'_>],
        from_gear: &mut [Offsets],
    ) -> Self {
        let GearModule {
            stat,
            weights,
            column,
        } = module;
        let type_in = |row: &Row<'_>| match column {
            Some(column) => row.cell(column).typed().trim().to_owned(),
            None => String::new(),
        };
        let type_names: Vec<String> = rows.iter().map(type_in).collect();

        let mut types = Vec::new();
        for users in users_of_each_type(&type_names) {
            let intended = users.iter().map(|&user| classes[user].intended);
            let offsets = Offsets {
                damage: median(intended.clone().collect()),
                hp: median(intended.map(f64::recip).collect()),
            };
            for &user in &users {
                from_gear[user].damage += weights.damage * offsets.damage;
                from_gear[user].hp += weights.hp * offsets.hp;
            }

            let name = &type_names[users[0]];
            if !name.is_empty() {
                types.push(GearType {
                    name: name.clone(),
                    offsets,
                    shared_by: users.len(),
                });
            }
        }
        Self {
            stat,
            weights,
            types,
        }
    }
}

/// The places of the classes that use each type, in any letter case. A blank type has one user.
fn users_of_each_type(type_names: &[String]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut group_by_name = HashMap::new();
    for (index, name) in type_names.iter().enumerate() {
        let group = if name.is_empty() {
            groups.len()
        } else {
            *group_by_name
                .entry(name.to_lowercase())
                .or_insert(groups.len())
        };
        match groups.get_mut(group) {
            Some(users) => users.push(index),
            None => groups.push(vec![index]),
        }
    }
    groups
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
