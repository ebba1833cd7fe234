//! Plays one run from top to bottom, with seeded dice.

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Draw, Halt, Machine};
use crate::rules::program::{Address, Instruction};

pub(crate) struct Player<'a> {
    pub machine: Machine<'a>,
    random: Xoshiro256PlusPlus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Finished,
    /// It was still going when its steps ran out.
    Unfinished,
}

impl<'a> Player<'a> {
    pub(crate) fn new(machine: Machine<'a>) -> Self {
        Self {
            machine,
            random: Xoshiro256PlusPlus::seed_from_u64(0),
        }
    }

    /// Plays the run of this number, whose dice are the same on every machine.
    ///
    /// `watch` is called before each draw and at each `track`, and may halt the run.
    pub(crate) fn play(
        &mut self,
        run: u64,
        mut watch: impl FnMut(&mut Machine<'a>, Address) -> Result<(), Halt>,
    ) -> Result<Ending, Halt> {
        self.machine.reset();
        self.random = Xoshiro256PlusPlus::seed_from_u64(run);
        match self.play_from(self.machine.setup.program.main.start, &mut watch) {
            Ok(_) => Ok(Ending::Finished),
            Err(Halt::Exhausted) => Ok(Ending::Unfinished),
            Err(other) => Err(other),
        }
    }

    /// Plays up to the end of the statements, or of the function.
    fn play_from(
        &mut self,
        start: Address,
        watch: &mut impl FnMut(&mut Machine<'a>, Address) -> Result<(), Halt>,
    ) -> Result<Address, Halt> {
        let mut next = start;
        loop {
            let address = self.machine.run(next)?;
            next = address + 1;
            let code = self.machine.code;
            let (to, draw, arguments) = match &code[address] {
                Instruction::Draw {
                    to,
                    draw,
                    arguments,
                } => (*to, *draw, arguments),
                Instruction::Track { .. } => {
                    watch(&mut self.machine, address)?;
                    continue;
                }
                _ => return Ok(address),
            };
            watch(&mut self.machine, address)?;
            self.machine.check_limits()?;
            if let Draw::Function(function) = draw {
                let start = self.machine.enter(function, arguments);
                let end = self.play_from(start, watch)?;
                if let Some(value) = self.machine.returned_at(end) {
                    self.machine.set(to, value);
                }
            } else {
                let odds = self.machine.odds(address, draw, arguments)?;
                let value = odds.sample(&mut self.random);
                self.machine.steps += odds.steps();
                self.machine.set(to, value);
            }
        }
    }
}
