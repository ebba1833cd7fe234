//! Types of gear, each of which gives the median offsets of the classes that share it.

use std::collections::HashMap;

use super::class::{Class, Offsets};

/// All the types of weapon, or all the types of armor.
pub(super) struct Gear {
    /// The share of a class's stats that comes from this gear.
    pub weight: f64,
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
        classes: &[Class],
        type_of: fn(&Class) -> &str,
        weight: f64,
        from_gear: &mut [Offsets],
    ) -> Self {
        let mut types = Vec::new();
        for users in users_of_each_type(classes, type_of) {
            let intended = users.iter().map(|&user| classes[user].intended);
            let offsets = Offsets {
                damage: median(intended.clone().collect()),
                hp: median(intended.map(f64::recip).collect()),
            };
            for &user in &users {
                from_gear[user].damage += weight * offsets.damage;
                from_gear[user].hp += weight * offsets.hp;
            }

            let name = type_of(&classes[users[0]]);
            if !name.is_empty() {
                types.push(GearType {
                    name: name.to_owned(),
                    offsets,
                    shared_by: users.len(),
                });
            }
        }
        Self { weight, types }
    }
}

/// The places of the classes that use each type, in any letter case. A blank type has one user.
fn users_of_each_type(classes: &[Class], type_of: fn(&Class) -> &str) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut group_by_name = HashMap::new();
    for (index, class) in classes.iter().enumerate() {
        let name = type_of(class);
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
