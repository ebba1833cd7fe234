//! The two sides of a trade as they enter the fight.

use crate::model::{InputError, Inputs, Side, Sides};
use crate::models::budgets::crowd::Crowd;

/// All the units of one side.
#[derive(Clone, Copy, Debug)]
pub(super) struct Army {
    pub side: &'static Side,
    pub elixir: f64,
    pub count: f64,
    /// Of one unit.
    pub hp: f64,
    /// What one unit deals to this foe.
    pub dps: f64,
}

impl Army {
    pub(super) fn read_both(inputs: &Inputs) -> Result<Sides<Self>, InputError> {
        let a = Card::read_a(inputs)?;
        let b = Card::read_b(inputs)?;
        let swarm_factor = inputs.number("swarm_factor")?;
        let counter = inputs.number("counter")?;
        let b_cards = if inputs.switch("equal_elixir")? {
            a.cost / b.cost
        } else {
            1.0
        };
        Ok(Sides {
            first: Self {
                side: Side::A,
                elixir: a.cost,
                count: a.count,
                hp: a.hp,
                dps: a.dps_against(&b, swarm_factor) * counter,
            },
            second: Self {
                side: Side::B,
                elixir: b.cost * b_cards,
                count: b.count * b_cards,
                hp: b.hp,
                dps: b.dps_against(&a, swarm_factor),
            },
        })
    }

    pub(super) fn power(self, crowd: Crowd) -> f64 {
        self.hp * self.dps * crowd.worth(self.count)
    }
}

/// One card as the user gives it.
struct Card {
    cost: f64,
    count: f64,
    hp: f64,
    dps: f64,
    physical_share: f64,
    physical_reduction: f64,
    is_building: bool,
}

impl Card {
    fn read_a(inputs: &Inputs) -> Result<Self, InputError> {
        Ok(Self {
            cost: inputs.number("a_cost")?,
            count: inputs.number("a_count")?,
            hp: inputs.number("a_hp")?,
            dps: inputs.number("a_dps")?,
            physical_share: inputs.number("a_physical_share")?,
            physical_reduction: inputs.number("a_physical_reduction")?,
            is_building: inputs.switch("a_building")?,
        })
    }

    fn read_b(inputs: &Inputs) -> Result<Self, InputError> {
        Ok(Self {
            cost: inputs.number("b_cost")?,
            count: inputs.number("b_count")?,
            hp: inputs.number("b_hp")?,
            dps: inputs.number("b_dps")?,
            physical_share: inputs.number("b_physical_share")?,
            physical_reduction: inputs.number("b_physical_reduction")?,
            is_building: inputs.switch("b_building")?,
        })
    }

    /// What one of its units deals, after the foe's armor and a swarm's weakness against buildings.
    fn dps_against(&self, foe: &Self, swarm_factor: f64) -> f64 {
        let through_armor = self.dps * (1.0 - self.physical_share * foe.physical_reduction);
        if self.count > 1.0 && foe.is_building {
            through_armor * swarm_factor
        } else {
            through_armor
        }
    }
}
