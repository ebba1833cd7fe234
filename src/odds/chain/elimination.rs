//! Solves a component by taking its states out one by one.
//!
//! This is Gaussian elimination in the form of Grassmann, Taksar and Heyman. The chance to leave a
//! state is added up from its moves, and never taken from 1. With no subtraction, a component that
//! takes a billion tries to leave keeps all its digits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::Unsolved;
use super::flow::Component;
use crate::odds::TRACE;
use crate::progress::Progress;

/// The most links that may be kept, for all components together.
const MOST_LINKS: usize = 30_000_000;

/// To follow a link here takes several times as long as a step of a sweep.
const WORK_PER_LINK: usize = 3;

/// The components that have been eliminated. They share lists, since most have only a few states.
#[derive(Default)]
pub(super) struct Eliminations {
    rows: Vec<Row>,
    links: Vec<Link>,
    /// While a row is made, its chance to reach each member. It is all 0 in between.
    reach: Vec<f64>,
    /// The members with a chance in `reach`, first to last.
    reached: BinaryHeap<Reverse<u32>>,
}

/// One member of a component, once all the members before it are out.
struct Row {
    /// The visits that it pays to earlier members, before it comes to itself or a later one.
    earlier: Range<u32>,
    /// Its chance to come next to each later member.
    later: Range<u32>,
    /// Its chance to leave the component instead.
    exit: f64,
    /// Its chance to come to anything but itself.
    departure: f64,
}

#[derive(Clone, Copy)]
struct Link {
    member: u32,
    weight: f64,
}

/// Where the rows of one component start.
#[derive(Clone, Copy)]
pub(super) struct Eliminated(usize);

impl Eliminations {
    /// Fails once it has added `most_work` to `work`, as it does where the rows fill in.
    pub(super) fn eliminate(
        &mut self,
        component: Component<'_>,
        most_work: usize,
        work: &mut usize,
        progress: &Progress,
    ) -> Result<Eliminated, Unsolved> {
        let first_row = self.rows.len();
        let first_link = self.links.len();
        if self.reach.len() < component.len() {
            self.reach.resize(component.len(), 0.0);
        }

        let last_work = *work + most_work;
        for member in 0..component.len() {
            progress.check()?;
            *work += WORK_PER_LINK * self.add_row(component, member, first_row);
            if *work > last_work || self.links.len() > MOST_LINKS {
                self.rows.truncate(first_row);
                self.links.truncate(first_link);
                return Err(Unsolved::TooMuchWork);
            }
        }
        Ok(Eliminated(first_row))
    }

    /// Returns how many links it has followed.
    fn add_row(&mut self, component: Component<'_>, member: usize, first_row: usize) -> usize {
        let mut exit = 0.0;
        for (target, chance) in component.moves(member) {
            match target {
                Some(target) => self.add_reach(target as u32, chance),
                None => exit += chance,
            }
        }

        let mut work = 0;
        let start = self.links.len() as u32;
        let mut middle = start;
        let mut onward = 0.0;
        while let Some(Reverse(next)) = self.reached.pop() {
            let chance = std::mem::take(&mut self.reach[next as usize]);
            if (next as usize) < member {
                let passed = &self.rows[first_row + next as usize];
                let visits = chance / passed.departure;
                exit += visits * passed.exit;
                work += passed.later.len();
                for position in passed.later.clone() {
                    let link = self.links[position as usize];
                    self.add_reach(link.member, visits * link.weight);
                }
                self.links.push(Link {
                    member: next,
                    weight: visits,
                });
                middle += 1;
            } else if next as usize > member {
                self.links.push(Link {
                    member: next,
                    weight: chance,
                });
                onward += chance;
            }
        }

        self.rows.push(Row {
            earlier: start..middle,
            later: middle..self.links.len() as u32,
            exit,
            departure: (exit + onward).max(TRACE),
        });
        work
    }

    fn add_reach(&mut self, member: u32, chance: f64) {
        let reach = &mut self.reach[member as usize];
        if *reach == 0.0 && chance > 0.0 {
            self.reached.push(Reverse(member));
        }
        *reach += chance;
    }

    /// Turns the mass that enters each member from outside into its visits. Returns the work.
    pub(super) fn solve(&self, Eliminated(first_row): Eliminated, mass: &mut [f64]) -> usize {
        let rows = &self.rows[first_row..first_row + mass.len()];
        let mut work = 0;
        let mut pass_on = |amount: f64, links: &Range<u32>, mass: &mut [f64]| {
            work += links.len();
            for link in &self.links[links.start as usize..links.end as usize] {
                mass[link.member as usize] += amount * link.weight;
            }
        };
        for (member, row) in rows.iter().enumerate() {
            mass[member] /= row.departure;
            pass_on(mass[member], &row.later, mass);
        }
        for (member, row) in rows.iter().enumerate().rev() {
            pass_on(mass[member], &row.earlier, mass);
        }
        work
    }
}
