use crate::text::{self, Message, msg};

/// Named amounts that add up to an input's value, such as hills and fortified for a bonus.
#[derive(Debug)]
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
    /// It applies only beside one of these, if any are named.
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

    fn group_of(&self, name: &str) -> &'static [Pick] {
        self.groups
            .iter()
            .copied()
            .find(|group| group.iter().any(|pick| pick.name == name))
            .unwrap_or_default()
    }

    pub(crate) fn total(&self, picked: &[String]) -> Result<f64, Message> {
        let mut total = 0.0;
        for (index, name) in picked.iter().enumerate() {
            let Some(pick) = self.picks().find(|pick| pick.name == name) else {
                return Err(msg!(
                    "pick-unknown",
                    name = name,
                    remedy = text::remedy(name, self.picks().map(|p| p.name))
                ));
            };
            if let Some(rival) = picked[..index]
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
        Ok(text::number::round_to_digits(total, 15))
    }

    /// The picks after a click on `clicked`, less those that it rules out, in the picker's order.
    pub(crate) fn toggled(&self, picked: &[String], clicked: &Pick) -> Vec<String> {
        let is_picked = |pick: &Pick| picked.iter().any(|name| name == pick.name);
        let stays = |pick: &&Pick| match pick.name == clicked.name {
            true => !is_picked(pick),
            false => is_picked(pick) && !self.group_of(clicked.name).contains(pick),
        };
        let kept: Vec<String> = self
            .picks()
            .filter(stays)
            .map(|pick| pick.name.to_owned())
            .collect();
        self.picks()
            .filter(stays)
            .filter(|pick| pick.is_allowed_beside(&kept))
            .map(|pick| pick.name.to_owned())
            .collect()
    }
}
