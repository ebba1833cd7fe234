//! What duels with and without retreat have in common: the outputs that follow from their endings.

use super::{Endings, views};
use crate::chart::Tone;
use crate::model::{ComputeError, DeclaredDistribution, DeclaredView, Sink, ViewPart};
use crate::models::civ3::contest::Contest;
use crate::odds::Distribution;
use crate::text::{Message, msg};

/// Two units, and every way in which their fight can end.
pub(in crate::models::civ3) struct Fight {
    pub attacker: Fighter,
    pub defender: Fighter,
    pub losses: EndingGroup,
    /// `None` in a model that knows no retreat.
    pub retreats: Option<EndingGroup>,
    pub wins: EndingGroup,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::models::civ3) struct Fighter {
    pub hp: u64,
    pub firepower: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::models::civ3) enum Role {
    Attacker,
    Defender,
}

/// The endings in which the same unit holds the field, and the other has died or retreated.
pub(in crate::models::civ3) struct EndingGroup {
    pub title: Message,
    pub tone: Tone,
    /// The unit that holds the field.
    pub holder: Role,
    /// The rounds that the other unit has lost, which are the same in all these endings.
    pub other_lost: u64,
    /// The chance that the holder has lost 0, 1, 2… rounds.
    pub chances: Vec<f64>,
}

/// One way for a fight to end, by the rounds that each unit has lost.
#[derive(Clone, Copy)]
pub(super) struct Ending {
    pub attacker_lost: u64,
    pub defender_lost: u64,
    pub chance: f64,
}

impl Fight {
    /// The distributions that [`Self::report`] gives.
    pub(in crate::models::civ3) fn distributions() -> Vec<DeclaredDistribution> {
        vec![
            DeclaredDistribution::new("attacker_hp_lost", Tone::First).in_view("hp_lost"),
            DeclaredDistribution::new("defender_hp_lost", Tone::Second).in_view("hp_lost"),
            DeclaredDistribution::new("rounds", Tone::First),
        ]
    }

    /// The views that [`Self::report`] fills.
    pub(in crate::models::civ3) fn views() -> Vec<DeclaredView> {
        DeclaredView::list(&["outcomes", "hp_lost", "rounds", "table", "how"])
    }

    /// A fight to the death.
    pub(in crate::models::civ3) fn new(
        attacker: Fighter,
        defender: Fighter,
        endings: Endings,
    ) -> Self {
        // A winner has lost anything short of the rounds that would kill it, so each length is the
        // number of lost rounds that kills that unit.
        let rounds_to_kill_attacker = endings.wins.len() as u64;
        let rounds_to_kill_defender = endings.losses.len() as u64;
        Self {
            attacker,
            defender,
            losses: EndingGroup {
                title: msg!("ending-loss"),
                tone: Tone::Second,
                holder: Role::Defender,
                other_lost: rounds_to_kill_attacker,
                chances: endings.losses,
            },
            retreats: None,
            wins: EndingGroup {
                title: msg!("ending-win"),
                tone: Tone::First,
                holder: Role::Attacker,
                other_lost: rounds_to_kill_defender,
                chances: endings.wins,
            },
        }
    }

    /// Gives the outputs that both models have.
    pub(in crate::models::civ3) fn report(
        &self,
        contest: Contest,
        sink: &mut Sink<'_>,
    ) -> Result<(), ComputeError> {
        sink.result("mean_attacker_hp_lost", || self.attacker_hp_lost().mean());
        sink.result("mean_defender_hp_lost", || self.defender_hp_lost().mean());
        sink.result("mean_rounds", || self.rounds().mean());

        sink.caption("round_chance", || Some(contest.fraction()));
        sink.caption("mean_attacker_hp_lost", || Some(msg!("on-average")));
        sink.caption("mean_defender_hp_lost", || Some(msg!("on-average")));

        sink.damage("attacker_hp_lost", self.attacker.hp, || {
            self.attacker_hp_lost()
        });
        sink.damage("defender_hp_lost", self.defender.hp, || {
            self.defender_hp_lost()
        });
        sink.distribution("rounds", || self.rounds());

        sink.view("outcomes", || Ok([views::endings_chart(self).into()]))?;
        sink.view("table", || {
            Ok([ViewPart::Table {
                title: msg!("chart-endings"),
                table: views::endings_table(self),
            }])
        })?;
        sink.view("how", || Ok(contest.steps("A", msg!("how-round"))))
    }

    /// From the attacker's worst endings to its best.
    pub(super) fn groups(&self) -> impl DoubleEndedIterator<Item = &EndingGroup> {
        [Some(&self.losses), self.retreats.as_ref(), Some(&self.wins)]
            .into_iter()
            .flatten()
    }

    fn attacker_hp_lost(&self) -> Distribution {
        self.distribution(self.defender.firepower, |ending| ending.attacker_lost)
            .capped(self.attacker.hp as f64)
    }

    fn defender_hp_lost(&self) -> Distribution {
        self.distribution(self.attacker.firepower, |ending| ending.defender_lost)
            .capped(self.defender.hp as f64)
    }

    fn rounds(&self) -> Distribution {
        self.distribution(1, Ending::rounds)
    }

    /// The distribution of `step` times a count that each ending has.
    fn distribution(&self, step: u64, count: impl Fn(Ending) -> u64) -> Distribution {
        let mut least = u64::MAX;
        let mut most = 0;
        for group in self.groups() {
            for ending in group.endings() {
                least = least.min(count(ending));
                most = most.max(count(ending));
            }
        }

        let mut chances = vec![0.0; (most - least + 1) as usize];
        for group in self.groups() {
            for ending in group.endings() {
                chances[(count(ending) - least) as usize] += ending.chance;
            }
        }
        Distribution::on_grid((least * step) as f64, step as f64, chances)
    }
}

impl Fighter {
    /// The number of lost rounds that kills it.
    #[inline]
    pub(super) fn lives_against(self, foe: Self) -> usize {
        // Both are at most a million, and a 32-bit division is the quicker.
        (self.hp as u32).div_ceil(foe.firepower as u32) as usize
    }

    pub(super) fn hp_left(self, rounds_lost: u64, foe: Self) -> f64 {
        self.hp.saturating_sub(rounds_lost * foe.firepower) as f64
    }
}

impl EndingGroup {
    pub(super) fn endings(&self) -> impl Iterator<Item = Ending> + '_ {
        let ending = |(&chance, holder_lost)| match self.holder {
            Role::Attacker => Ending {
                attacker_lost: holder_lost,
                defender_lost: self.other_lost,
                chance,
            },
            Role::Defender => Ending {
                attacker_lost: self.other_lost,
                defender_lost: holder_lost,
                chance,
            },
        };
        self.chances.iter().zip(0..).map(ending)
    }
}

impl Ending {
    pub(super) fn rounds(self) -> u64 {
        self.attacker_lost + self.defender_lost
    }
}
