//! Named amounts that add up to an input's value, such as hills and fortified for a bonus.

use crate::text::{self, Message, msg, number};

/// The amounts on offer beside an input's slider.
#[derive(Debug, PartialEq)]
pub(crate) struct Picker {
    /// Inputs of one side whose pickers share a name are picked together.
    pub name: &'static str,
    /// At most one pick of each group applies.
    pub groups: &'static [&'static [Pick]],
}

#[derive(Debug, PartialEq)]
pub(crate) struct Pick {
    pub name: &'static str,
    pub amount: f64,
    /// It applies only beside one of these picks, if any are named.
    pub needs: &'static [&'static str],
}

impl Pick {
    pub(crate) const fn new(name: &'static str, amount: f64) -> Self {
        Self {
            name,
            amount,
            needs: &[],
        }
    }

    pub(crate) fn title(&self) -> Message {
        Message::new(format!("pick-{}", self.name))
    }

    pub(crate) fn is_allowed_beside(&self, picked: &[String]) -> bool {
        self.needs.is_empty()
            || picked
                .iter()
                .any(|name| self.needs.contains(&name.as_str()))
    }
}

impl Picker {
    pub(crate) fn title(&self) -> Message {
        Message::new(format!("picker-{}", self.name))
    }

    pub(crate) fn picks(&self) -> impl Iterator<Item = &'static Pick> + use<> {
        self.groups.iter().copied().flatten()
    }

    /// The sum of these picks, or why they do not go together.
    pub(crate) fn total(&self, picked: &[String]) -> Result<f64, Message> {
        let mut total = 0.0;
        for (index, name) in picked.iter().enumerate() {
            let pick = self.pick_named(name)?;
            let earlier = &picked[..index];
            if let Some(rival) = earlier
                .iter()
                .find(|other| self.group_of(other).contains(pick))
            {
                return Err(msg!("pick-clash", first = rival, second = name));
            }
            if !pick.is_allowed_beside(picked) {
                return Err(msg!(
                    "pick-needs",
                    name = name,
                    needs = pick.needs.join(", ")
                ));
            }
            total += pick.amount;
        }
        // 0.1 + 0.2 is to be the 0.3 that the user would have typed.
        Ok(number::round_to_digits(total, 15))
    }

    /// The picks after a click on `clicked`, less those that it rules out, in the picker's order.
    pub(crate) fn toggled(&self, picked: &[String], clicked: &Pick) -> Vec<String> {
        let rivals = self.group_of(clicked.name);
        let stays = |pick: &&Pick| {
            let was_picked = picked.iter().any(|name| name == pick.name);
            if pick.name == clicked.name {
                !was_picked
            } else {
                was_picked && !rivals.contains(pick)
            }
        };
        let staying: Vec<&Pick> = self.picks().filter(stays).collect();
        let names: Vec<String> = staying.iter().map(|pick| pick.name.to_owned()).collect();

        // Walls go when the town that they need has gone.
        let allowed = staying.iter().filter(|pick| pick.is_allowed_beside(&names));
        allowed.map(|pick| pick.name.to_owned()).collect()
    }

    fn pick_named(&self, name: &str) -> Result<&'static Pick, Message> {
        self.picks().find(|pick| pick.name == name).ok_or_else(|| {
            let remedy = text::remedy(name, self.picks().map(|pick| pick.name));
            msg!("pick-unknown", name = name, remedy = remedy)
        })
    }

    fn group_of(&self, name: &str) -> &'static [Pick] {
        let has_it = |group: &&[Pick]| group.iter().any(|pick| pick.name == name);
        self.groups.iter().copied().find(has_it).unwrap_or_default()
    }
}
