//! `skills`: how much each skill may deal, given its class's damage per second.

mod views;

use std::sync::LazyLock;

use crate::chart::Datum;
use crate::model::{
    ComputeError, Declaration, DeclaredResult, DeclaredTable, DeclaredView, Input, InputError,
    Inputs, Model, Number, Row, Sink, TableKind, ViewPart,
};
use crate::text::number::Unit::{Percent, Plain, Seconds};
use crate::text::{Message, msg};

/// Where x·sech(x) peaks, which is where x·tanh(x) = 1.
const PEAK: f64 = 1.199_678_640_257_734;
const KINDS: [&str; 6] = ["weapon", "instant", "dot", "next_swing", "cast", "channel"];

fn skills_table() -> TableKind {
    TableKind::new(
        vec![
            Input::number(
                "seconds",
                Number::seconds(1.0, 0.001)
                    .slider(0.5, 30.0)
                    .without_default(),
            ),
            Input::choice("kind", &KINDS),
            Input::number("targets", Number::whole(1, 1, 10_000).slider(1.0, 10.0)),
        ],
        "name,kind,seconds,targets\nAxe,weapon,3\nStrike,instant,6\nExecute,instant,20\nRend,dot,12,3\nCleave,next_swing,4.5\nFireball,cast,2.5",
    )
}

pub(in crate::models) static MODEL: LazyLock<Model> =
    LazyLock::new(|| Model::built_in(declaration()));

fn declaration() -> Declaration {
    Declaration {
        inputs: vec![
            Input::table("skills", skills_table()),
            Input::number(
                "class_dps",
                Number::positive(100.0).slider(10.0, 500.0).step(1.0),
            ),
            Input::number(
                "weapon_dps",
                Number::decimal(40.0, 0.0, 1e15)
                    .slider(0.0, 200.0)
                    .step(1.0),
            ),
            Input::number("gcd", Number::seconds(1.5, 0.0).slider(0.0, 3.0)),
            Input::number(
                "fight_seconds",
                Number::seconds(25.0, 0.001).slider(5.0, 120.0).step(1.0),
            ),
            Input::choice("gamma_from", &["gamma", "point", "fight"]),
            Input::number(
                "gamma",
                Number::decimal(0.045, 0.0, 1000.0)
                    .slider(0.0, 0.2)
                    .step(0.001),
            ),
            Input::number("point_correction", Number::percent(0.59, 0.56, 1.0)).rare(),
            Input::number(
                "point_seconds",
                Number::seconds(25.0, 0.001).slider(1.0, 60.0).step(1.0),
            )
            .rare(),
        ],
        main_inputs: 3,
        results: vec![
            DeclaredResult::card("gcd_factor", Percent),
            DeclaredResult::card("share_dps", Plain),
            DeclaredResult::card("largest_hit", Percent),
            DeclaredResult::card("peak_seconds", Seconds),
            DeclaredResult::detail("gamma_used", Plain),
        ],
        tables: vec![DeclaredTable::new("skills")],
        views: DeclaredView::list(&["skills", "damage", "correction", "bursts", "how"]),
        ..Declaration::of_function("skills", compute)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Use {
    Weapon,
    Instant,
    Dot,
    NextSwing,
    Cast,
    Channel,
}

impl Use {
    /// In the order of `KINDS`.
    const ALL: [Self; 6] = [
        Self::Weapon,
        Self::Instant,
        Self::Dot,
        Self::NextSwing,
        Self::Cast,
        Self::Channel,
    ];

    fn takes_gcd(self) -> bool {
        matches!(self, Self::Instant | Self::Dot)
    }

    fn takes_share(self) -> bool {
        self.takes_gcd() || self == Self::NextSwing
    }

    fn blocks_everything(self) -> bool {
        matches!(self, Self::Cast | Self::Channel)
    }
}

struct Skill {
    name: String,
    kind: Use,
    seconds: f64,
    targets: f64,
}

struct Budget {
    skills: Vec<Skill>,
    class_dps: f64,
    weapon_dps: f64,
    share_dps: f64,
    gcd_factor: f64,
    gamma: f64,
    fight_seconds: f64,
}

impl Budget {
    fn health_bar(&self) -> f64 {
        self.class_dps * self.fight_seconds
    }

    fn dps(&self, skill: &Skill) -> f64 {
        match skill.kind {
            Use::Weapon => self.weapon_dps,
            Use::Instant | Use::Dot => self.share_dps,
            Use::NextSwing => self.share_dps + self.weapon_dps,
            Use::Cast | Use::Channel => self.class_dps,
        }
    }

    /// Damage that comes first and is waited for afterwards is worth more, so it is cut; damage waited for first is raised.
    fn correction(&self, seconds: f64, is_waited_for_first: bool) -> f64 {
        let raised = (self.gamma * seconds).min(PEAK).cosh();
        if is_waited_for_first {
            raised
        } else {
            raised.recip()
        }
    }

    fn correction_of(&self, skill: &Skill) -> f64 {
        self.correction(skill.seconds, skill.kind.blocks_everything())
    }

    fn after_gcd(&self, skill: &Skill) -> f64 {
        if skill.kind.takes_gcd() {
            self.gcd_factor
        } else {
            1.0
        }
    }

    fn shipped(&self, skill: &Skill) -> f64 {
        self.dps(skill) * skill.seconds * self.correction_of(skill) * self.after_gcd(skill)
    }
}

fn read(inputs: &Inputs) -> Result<Budget, InputError> {
    let rows = inputs.rows("skills")?;
    let skill = |row: Row<'_>| {
        let kind = row.given("kind")?.typed();
        let kind = Use::ALL[KINDS.iter().position(|known| *known == kind).unwrap_or(0)];
        Ok(Skill {
            kind,
            seconds: row.number("seconds")?,
            targets: row.number("targets")?,
            name: row.name,
        })
    };
    let skills: Vec<Skill> = rows
        .named()?
        .into_iter()
        .map(skill)
        .collect::<Result<_, InputError>>()?;
    let [class_dps, weapon_dps, gcd, fight_seconds] = [
        inputs.number("class_dps")?,
        inputs.number("weapon_dps")?,
        inputs.number("gcd")?,
        inputs.number("fight_seconds")?,
    ];
    if weapon_dps > class_dps {
        return Err(inputs.refuse(
            "weapon_dps",
            msg!(
                "skills-weapon-too-strong",
                weapon = weapon_dps,
                class = class_dps
            ),
        ));
    }
    let count = |of: fn(Use) -> bool| skills.iter().filter(|skill| of(skill.kind)).count();
    let waiting = count(Use::takes_gcd).saturating_sub(1) as f64 * gcd;
    let gcd_factor = 1.0 - waiting / fight_seconds;
    if gcd_factor <= 1e-12 {
        return Err(inputs.refuse(
            "gcd",
            msg!(
                "skills-too-much-gcd",
                count = count(Use::takes_gcd),
                waiting = waiting,
                fight = fight_seconds
            ),
        ));
    }
    let gamma = match inputs.text("gamma_from")? {
        "point" => {
            inputs.number("point_correction")?.recip().acosh() / inputs.number("point_seconds")?
        }
        "fight" => 1.125 / fight_seconds,
        _ => inputs.number("gamma")?,
    };
    let share_dps = Some(count(Use::takes_share))
        .filter(|count| *count > 0)
        .map_or(0.0, |count| (class_dps - weapon_dps) / count as f64);
    Ok(Budget {
        skills,
        class_dps,
        weapon_dps,
        share_dps,
        gcd_factor,
        gamma,
        fight_seconds,
    })
}

fn compute(inputs: &Inputs, sink: &mut Sink<'_>) -> Result<(), ComputeError> {
    let budget = read(inputs)?;
    let Budget {
        class_dps,
        weapon_dps,
        share_dps,
        gcd_factor,
        gamma,
        fight_seconds,
        ..
    } = budget;
    let Some(largest) = budget
        .skills
        .iter()
        .max_by(|a, b| budget.shipped(a).total_cmp(&budget.shipped(b)))
    else {
        return Ok(());
    };
    sink.result("gcd_factor", || gcd_factor);
    sink.result("share_dps", || share_dps);
    sink.result("largest_hit", || {
        budget.shipped(largest) / budget.health_bar()
    });
    sink.result("peak_seconds", || {
        Datum::or_never((gamma > 0.0).then(|| PEAK / gamma))
    });
    sink.result("gamma_used", || gamma);
    sink.caption("largest_hit", || {
        Some(msg!("skills-of-health-bar", name = &largest.name))
    });
    sink.sentence(|| {
        msg!(
            "skills-sentence",
            class = class_dps,
            weapon = weapon_dps,
            share = Plain.word(share_dps),
            factor = Percent.word(gcd_factor),
            fight = Seconds.word(fight_seconds)
        )
    });
    if class_dps > weapon_dps && share_dps == 0.0 {
        sink.warn(msg!(
            "skills-surplus-unused",
            surplus = class_dps - weapon_dps
        ));
    }
    let held: Vec<Message> = budget
        .skills
        .iter()
        .filter(|skill| gamma * skill.seconds > PEAK)
        .map(|skill| skill.name.as_str().into())
        .collect();
    if !held.is_empty() {
        sink.warn(msg!(
            "skills-held",
            names = Message::list(held),
            seconds = Seconds.word(PEAK / gamma)
        ));
    }
    sink.table("skills", || budget.table());
    sink.view("damage", || Ok([budget.damage_chart().into()]))?;
    sink.view("correction", || Ok([budget.correction_chart().into()]))?;
    sink.view("bursts", || Ok([budget.bursts_chart().into()]))?;
    sink.view("how", || {
        let count =
            |of: fn(Use) -> bool| budget.skills.iter().filter(|skill| of(skill.kind)).count();
        let [class, weapon, share, gcd, fight, factor, gamma] = [
            class_dps,
            weapon_dps,
            share_dps,
            inputs.number("gcd")?,
            fight_seconds,
            gcd_factor,
            gamma,
        ]
        .map(Message::from);
        let from_fight = (inputs.text("gamma_from")? == "fight").then(|| {
            ViewPart::step(
                msg!("reconstructed", text = msg!("how-skills-gamma")),
                format!("γ = 1.125 / {fight} = {gamma}").into(),
            )
        });
        let steps = [
            ViewPart::step(
                msg!("how-skills-share"),
                format!(
                    "({class} − {weapon}) / {} = {share}",
                    count(Use::takes_share).max(1)
                )
                .into(),
            ),
            ViewPart::step(
                msg!("how-skills-cut"),
                format!("DPS × t × sech({gamma} × t)").into(),
            ),
            ViewPart::step(
                msg!("reconstructed", text = msg!("how-skills-raised")),
                format!("{class} × t × cosh({gamma} × t)").into(),
            ),
            ViewPart::step(
                msg!("reconstructed", text = msg!("how-skills-gcd")),
                format!(
                    "1 − {} × {gcd} / {fight} = {factor}",
                    count(Use::takes_gcd).saturating_sub(1)
                )
                .into(),
            ),
        ];
        Ok(steps.into_iter().chain(from_fight))
    })
}
