//! `duel`: Civilization III combat, round after round until one unit is dead.

use std::sync::LazyLock;

use super::Contest;
use crate::chart::{Axis, Chart, Column, Datum, Section, Table, Tone};
use crate::model::{
    ComputeError, Declaration, DeclaredDistribution, DeclaredResult, DeclaredView, Input,
    InputError, Inputs, Model, Number, Side, Sink, ViewPart,
};
use crate::models::civ3;
use crate::odds::{Chance, Distribution, TRACE, choose, sum};
use crate::text::number::{Unit, group_thousands};
use crate::text::{Message, msg};

const FIREPOWER: Number = Number::whole(1, 1, civ3::MOST_HP).slider(1.0, 10.0);

/// The binomial coefficients of a short duel.
static PASCAL: [[f64; 40]; 40] = {
    let mut rows = [[1.0; 40]; 40];
    let mut n = 2;
    while n < rows.len() {
        let mut k = 1;
        while k < n {
            rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    rows
};

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![
            civ3::attack(),
            civ3::defense(),
            civ3::attacker_hp(),
            civ3::defender_hp(),
            civ3::attack_bonus(),
            civ3::defense_bonus(),
            Input::number("attacker_firepower", FIREPOWER)
                .stat("firepower")
                .side(Side::ATTACKER)
                .twin("defender_firepower")
                .rare(),
            Input::number("defender_firepower", FIREPOWER)
                .stat("firepower")
                .side(Side::DEFENDER)
                .rare(),
            civ3::die(),
        ],
        main_inputs: 4,
        results: vec![
            DeclaredResult::card("win", Unit::Percent),
            DeclaredResult::detail("loss", Unit::Percent),
            DeclaredResult::card("round_chance", Unit::Percent),
            DeclaredResult::card("mean_attacker_hp_lost", Unit::Hp),
            DeclaredResult::card("mean_defender_hp_lost", Unit::Hp),
            DeclaredResult::detail("mean_rounds", Unit::Plain),
            DeclaredResult::detail("forum_mean", Unit::Percent),
        ],
        distributions: distributions(),
        views: DeclaredView::list(&["outcomes", "hp_lost", "rounds", "table", "how"]),
        ..Declaration::of_function("duel", compute)
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::models) struct Fighter {
    pub hp: u64,
    pub firepower: u64,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::models) struct Duel {
    contest: Contest,
    attacker: Fighter,
    defender: Fighter,
}

impl Duel {
    /// The duel that these inputs describe, if they are this model's and are not refused.
    pub(in crate::models) fn of(inputs: &Inputs) -> Option<Self> {
        if inputs.model == *MODEL {
            Self::read(inputs).ok()
        } else {
            None
        }
    }

    fn read(inputs: &Inputs) -> Result<Self, InputError> {
        Ok(Self {
            contest: Contest::read(inputs)?,
            attacker: Fighter {
                hp: inputs.whole("attacker_hp")?,
                firepower: inputs.whole("attacker_firepower")?,
            },
            defender: Fighter {
                hp: inputs.whole("defender_hp")?,
                firepower: inputs.whole("defender_firepower")?,
            },
        })
    }

    /// This one's attacker against the other's defender, unless neither has any strength.
    pub(in crate::models) fn against(&self, other: &Self) -> Option<Self> {
        let contest = Contest {
            defense: other.contest.defense,
            ..self.contest
        };
        contest.has_strength().then_some(Self {
            contest,
            attacker: self.attacker,
            defender: other.defender,
        })
    }

    /// The lost rounds that kill the attacker, and those that kill the defender.
    fn lives(&self) -> (usize, usize) {
        // Both are at most a million, and a 32-bit division is the quicker.
        let lives = |hp: u64, firepower: u64| (hp as u32).div_ceil(firepower as u32) as usize;
        (
            lives(self.attacker.hp, self.defender.firepower),
            lives(self.defender.hp, self.attacker.firepower),
        )
    }

    /// The chance to win without listing the endings, where the duel is too short for its terms to underflow.
    #[inline]
    pub(in crate::models) fn quick_win(&self) -> Option<Chance> {
        let ((x, y), (attack, defense)) = (self.lives(), self.contest.weights());
        let (odds, mut power) = (attack / defense, 1.0);
        // Were all x + y - 1 rounds fought, the attacker would win by taking at least y of them.
        let ways = PASCAL
            .get(x + y - 1)
            .filter(|_| (1e-6..1e6).contains(&odds))?;
        let mut weight = |ways: &[f64]| {
            let mut total = 0.0;
            for count in ways {
                total += count * power;
                power *= odds;
            }
            total
        };
        let (loses, wins) = (weight(&ways[..y]), weight(&ways[y..x + y]));
        Some(Chance::from_weights(wins, loses))
    }
}

/// The chance of every way in which a duel can end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Endings {
    /// The attacker wins, having lost 0, 1, 2… rounds.
    pub wins: Vec<f64>,
    /// The defender wins, having lost 0, 1, 2… rounds.
    pub losses: Vec<f64>,
}

impl Endings {
    /// For an attacker that dies of `x` lost rounds and a defender that dies of `y`.
    ///
    /// wins[z] = C(y+z-1, z)·p^y·q^z, and losses[v] = C(x+v-1, v)·q^x·p^v. The last of each have the same coefficient,
    /// so wins[x-1] : losses[y-1] = p : q. The wins followed by the losses in reverse are thus one series of simple
    /// ratios with a single peak. It is run outwards from the peak and scaled to sum to 1, so nothing underflows.
    pub(crate) fn new(x: usize, y: usize, round: Chance) -> Self {
        let (p, q) = (round.yes(), round.no());
        if x as f64 * p < y as f64 * q {
            let Self { wins, losses } = Self::new(y, x, !round);
            return Self {
                wins: losses,
                losses: wins,
            };
        }
        let (mut wins, mut losses) = (vec![0.0; x], vec![0.0; y]);
        if q == 0.0 {
            wins[0] = 1.0;
            return Self { wins, losses };
        }
        let peak = (((y - 1) as f64 * q / p) as usize).min(x - 1);
        wins[peak] = 1.0;
        fall_towards_start(&mut wins[..=peak], y, q);
        for z in peak..x - 1 {
            wins[z + 1] = wins[z] * (q * (y + z) as f64 / (z + 1) as f64);
            if wins[z + 1] < TRACE {
                break;
            }
        }
        losses[y - 1] = wins[x - 1] * q / p;
        fall_towards_start(&mut losses, x, p);
        let to_chance = 1.0 / (sum(&wins) + sum(&losses));
        wins.iter_mut()
            .chain(&mut losses)
            .for_each(|weight| *weight = (*weight * to_chance).max(TRACE));
        Self { wins, losses }
    }

    pub(in crate::models) fn win(&self) -> Chance {
        Chance::from_weights(sum(&self.wins), sum(&self.losses))
    }
}

/// Fills a series of C(needed+i-1, i)·lose^i backwards from its last entry.
fn fall_towards_start(series: &mut [f64], needed: usize, lose: f64) {
    for i in (1..series.len()).rev() {
        if series[i] < TRACE {
            break;
        }
        series[i - 1] = series[i] * (i as f64 / (lose * (needed + i - 1) as f64));
    }
}

/// A fight seen as stretches of endings, from which its figures, distributions and charts follow.
pub(in crate::models) struct Fight {
    pub attacker: Fighter,
    pub defender: Fighter,
    /// From the attacker's worst ending to its best.
    pub stretches: Vec<Stretch>,
}

/// Endings in which one unit has lost a fixed number of rounds, and the other 0, 1, 2…
pub(in crate::models) struct Stretch {
    pub title: Message,
    pub tone: Tone,
    /// Whether the attacker is the unit whose losses vary.
    pub attacker_varies: bool,
    pub fixed_losses: u64,
    pub chances: Vec<f64>,
}

impl Stretch {
    /// The rounds lost by the attacker and by the defender in each ending, with its chance.
    fn endings(&self) -> impl Iterator<Item = (u64, u64, f64)> + '_ {
        self.chances
            .iter()
            .zip(0..)
            .map(|(chance, lost)| match self.attacker_varies {
                true => (lost, self.fixed_losses, *chance),
                false => (self.fixed_losses, lost, *chance),
            })
    }
}

impl Fight {
    pub(in crate::models) fn new(
        attacker: Fighter,
        defender: Fighter,
        Endings { wins, losses }: Endings,
    ) -> Self {
        let (x, y) = (wins.len() as u64, losses.len() as u64);
        let stretches = vec![
            Stretch {
                title: msg!("ending-loss"),
                tone: Tone::Second,
                attacker_varies: false,
                fixed_losses: x,
                chances: losses,
            },
            Stretch {
                title: msg!("ending-win"),
                tone: Tone::First,
                attacker_varies: true,
                fixed_losses: y,
                chances: wins,
            },
        ];
        Self {
            attacker,
            defender,
            stretches,
        }
    }

    /// The distribution of a count that `of` takes from the rounds lost by each side, in steps of `step`.
    fn distribution(&self, step: u64, of: impl Fn(u64, u64) -> u64) -> Distribution {
        let endings = || self.stretches.iter().flat_map(Stretch::endings);
        let span = |(least, most): (u64, u64), (a, d, _)| (least.min(of(a, d)), most.max(of(a, d)));
        let (least, most) = endings().fold((u64::MAX, 0), span);
        let mut chances = vec![0.0; (most - least + 1) as usize];
        endings().for_each(|(a, d, chance)| chances[(of(a, d) - least) as usize] += chance);
        Distribution::on_grid((least * step) as f64, step as f64, chances)
    }

    fn attacker_hp_lost(&self) -> Distribution {
        self.distribution(self.defender.firepower, |lost, _| lost)
            .capped(self.attacker.hp as f64)
    }

    fn defender_hp_lost(&self) -> Distribution {
        self.distribution(self.attacker.firepower, |_, lost| lost)
            .capped(self.defender.hp as f64)
    }

    fn rounds(&self) -> Distribution {
        self.distribution(1, |attacker, defender| attacker + defender)
    }

    /// All endings on one axis, by the HP left to the unit that holds the field.
    fn chart(&self) -> Chart {
        let (mut chances, mut sections) = (Vec::new(), Vec::new());
        for stretch in self
            .stretches
            .iter()
            .filter(|stretch| !stretch.chances.is_empty())
        {
            let bars = chances.len()..chances.len() + stretch.chances.len();
            let (first, step) = if stretch.attacker_varies {
                chances.extend(stretch.chances.iter().rev());
                let step = self.defender.firepower;
                (
                    (self.attacker.hp - step * (bars.len() as u64 - 1)) as f64,
                    step as f64,
                )
            } else {
                chances.extend(&stretch.chances);
                (self.defender.hp as f64, -(self.attacker.firepower as f64))
            };
            sections.push(Section {
                title: stretch.title.clone(),
                tone: stretch.tone,
                bars,
                first,
                step,
            });
        }
        Chart::of_sections(
            msg!("chart-endings"),
            Axis::whole(msg!("axis-hp-left")),
            sections,
            chances,
        )
    }

    /// Each ending, the attacker's wins first. The last round is given, and the others come in any order.
    fn table(&self, with_orderings: bool) -> Table {
        let titles: Vec<Message> = self
            .stretches
            .iter()
            .map(|stretch| stretch.title.clone())
            .collect();
        let of_stretch = |(index, stretch): (usize, &Stretch)| -> Vec<_> {
            let varied = |(a, d, chance)| {
                (
                    index,
                    a,
                    d,
                    if stretch.attacker_varies { a } else { d },
                    chance,
                )
            };
            stretch.endings().map(varied).collect()
        };
        let endings: Vec<_> = self
            .stretches
            .iter()
            .enumerate()
            .rev()
            .flat_map(of_stretch)
            .collect();
        let mut columns = vec![
            msg!("column-ending"),
            msg!("column-attacker-hp"),
            msg!("column-defender-hp"),
            msg!("axis-chance"),
        ];
        columns.extend(with_orderings.then(|| msg!("column-orderings")));
        let columns = columns
            .into_iter()
            .map(|title| Column::new(title, Unit::Plain))
            .collect();
        let (attacker, defender) = (self.attacker, self.defender);
        let possible = endings.iter().filter(|ending| ending.4 > 0.0).count();
        Table::new(columns, endings.len(), move |row, column| {
            let (stretch, a, d, varied, chance) = endings[row];
            match column {
                0 => titles[stretch].clone().into(),
                1 => (attacker.hp.saturating_sub(a * defender.firepower) as f64).into(),
                2 => (defender.hp.saturating_sub(d * attacker.firepower) as f64).into(),
                3 if chance == 0.0 => Chance::IMPOSSIBLE.into(),
                3 => if possible == 1 {
                    Chance::CERTAIN
                } else {
                    Chance::uncertain(chance)
                }
                .into(),
                _ => choose(a + d - 1, varied).map_or(Datum::Blank, exact_count),
            }
        })
    }

    /// Gives what duels with and without retreat have in common.
    pub(in crate::models) fn report(
        &self,
        contest: Contest,
        with_orderings: bool,
        sink: &mut Sink<'_>,
    ) -> Result<(), ComputeError> {
        sink.result("round_chance", || contest.chance());
        sink.caption("round_chance", || Some(contest.fraction()));
        sink.result("mean_attacker_hp_lost", || self.attacker_hp_lost().mean());
        sink.result("mean_defender_hp_lost", || self.defender_hp_lost().mean());
        sink.result("mean_rounds", || self.rounds().mean());
        sink.caption("mean_attacker_hp_lost", || Some(msg!("on-average")));
        sink.caption("mean_defender_hp_lost", || Some(msg!("on-average")));
        sink.distribution("attacker_hp_lost", || self.attacker_hp_lost());
        sink.distribution("defender_hp_lost", || self.defender_hp_lost());
        sink.distribution("rounds", || self.rounds());
        sink.view("outcomes", || Ok([self.chart().into()]))?;
        sink.view("table", || {
            Ok([ViewPart::Table {
                title: msg!("chart-endings"),
                table: self.table(with_orderings),
            }])
        })?;
        sink.view("how", || Ok(contest.steps("A", msg!("how-round"))))
    }
}

/// A count as a number while f64 holds every digit, and as text after that.
fn exact_count(count: u128) -> Datum {
    if count < 1 << 53 {
        (count as f64).into()
    } else {
        Message::from(group_thousands(&count.to_string())).into()
    }
}

/// The forum's "mean": the winning endings' chances, averaged with their orderings as weights.
fn forum_mean(attacker: Fighter, defender: Fighter, wins: &[f64]) -> Datum {
    if attacker.hp.max(defender.hp) > 10 || attacker.firepower.max(defender.firepower) > 1 {
        return Datum::Undefined(msg!("duel-forum-range"));
    }
    let orderings = || (0..attacker.hp).map(|z| choose(defender.hp + z - 1, z).unwrap_or(0) as f64);
    let weighted: f64 = orderings()
        .zip(wins)
        .map(|(weight, chance)| weight * chance)
        .sum();
    (weighted / orderings().sum::<f64>()).into()
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let duel @ Duel {
        contest,
        attacker,
        defender,
    } = Duel::read(inputs)?;
    let (x, y) = duel.lives();
    let mut endings = None;
    let list = || Endings::new(x, y, contest.chance());
    let win = duel
        .quick_win()
        .unwrap_or_else(|| endings.insert(list()).win());
    sink.result("win", || win);
    sink.result("loss", || !win);
    sink.caption("win", || win.rarity());
    sink.sentence(|| {
        let (attack, defense) = (contest.attack.total(), contest.defense.total());
        msg!(
            "duel-sentence",
            attack = attack,
            attacker_hp = attacker.hp,
            defense = defense,
            defender_hp = defender.hp
        )
        .with("chance", win.word())
    });
    if sink.wants_only("win") {
        return Ok(());
    }
    let fight = Fight::new(attacker, defender, endings.unwrap_or_else(list));
    let forum = || forum_mean(attacker, defender, &fight.stretches[1].chances);
    sink.result("forum_mean", forum);
    fight.report(contest, true, sink)?;
    sink.view("how", || {
        let (p, q) = (
            Message::from(contest.chance().yes()),
            Message::from(contest.chance().no()),
        );
        let series = format!("Σ C({} + z, z) × {p}^{y} × {q}^z,  z = 0…{}", y - 1, x - 1);
        Ok([
            ViewPart::step(
                msg!("how-duel", wins = y, losses = x),
                msg!("how-equals", left = series, right = win.precise()),
            ),
            civ3::forum_step(
                msg!("how-duel-forum"),
                &forum(),
                Unit::Percent,
                win.precise(),
            ),
        ])
    })
}

/// The distributions that duels with and without retreat both give.
pub(super) fn distributions() -> Vec<DeclaredDistribution> {
    vec![
        DeclaredDistribution::new("attacker_hp_lost", Tone::First).in_view("hp_lost"),
        DeclaredDistribution::new("defender_hp_lost", Tone::Second).in_view("hp_lost"),
        DeclaredDistribution::new("rounds", Tone::First),
    ]
}
