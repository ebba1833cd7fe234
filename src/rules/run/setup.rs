//! A program with values for its inputs: all that a run starts from.

use super::{DiceTable, Store, Texts, Value};
use crate::grid::Scalar;
use crate::model::{self, Input, InputError, InputKind, Inputs, List};
use crate::odds::Dice;
use crate::rules::program::{Program, Role};
use crate::text::Message;

pub(crate) struct Setup<'a> {
    pub program: &'a Program,
    /// The constants and inputs. Every other slot is unset.
    pub(super) slots: Vec<Value>,
    pub(super) store: Store,
    /// The dice inputs.
    pub(super) dice: Vec<DiceTable>,
    /// How dice inputs were read that may have been meant otherwise.
    pub doubts: Vec<Message>,
}

impl<'a> Setup<'a> {
    /// The first of the model's inputs are the program's.
    pub(crate) fn new(program: &'a Program, inputs: &Inputs) -> Result<Self, InputError> {
        let constants = program.slots.iter().map(|slot| match slot.role {
            Role::Constant(value) => value,
            _ => Value::UNSET,
        });
        let mut setup = Self {
            program,
            slots: constants.collect(),
            store: Store::default(),
            dice: Vec::new(),
            doubts: Vec::new(),
        };

        let mut texts = program.texts.clone();
        let given = inputs.model.inputs().iter().zip(inputs.values());
        for (slot, (input, value)) in program.inputs.iter().zip(given) {
            let value = setup.value_of(input, value, &mut texts);
            setup.slots[slot.index()] = value.map_err(|cause| inputs.refuse(&input.name, cause))?;
        }
        setup.store.texts = texts.into();
        setup.store.drop_passing();
        Ok(setup)
    }

    fn value_of(
        &mut self,
        input: &Input,
        value: &model::Value,
        texts: &mut Texts,
    ) -> Result<Value, Message> {
        match input.kind {
            InputKind::Dice { .. } => {
                let dice = Dice::parse(&value.typed())?;
                self.dice.push(DiceTable::new(&dice)?);
                self.doubts.extend(dice.doubt);
                Ok(Value::dice(self.dice.len() - 1))
            }
            InputKind::List(_) => {
                let list = match List::parse(&value.typed())? {
                    List::Flat(entries) => self.list_of(&entries, texts),
                    List::Nested(rows) => {
                        let rows: Vec<Value> =
                            rows.iter().map(|row| self.list_of(row, texts)).collect();
                        self.store.list_of(rows)
                    }
                };
                Ok(self.store.keep(list))
            }
            _ => Ok(single(&value.into(), texts)),
        }
    }

    fn list_of(&mut self, entries: &[Scalar], texts: &mut Texts) -> Value {
        self.store
            .list_of(entries.iter().map(|entry| single(entry, texts)))
    }
}

fn single(value: &Scalar, texts: &mut Texts) -> Value {
    match value {
        Scalar::Number(number) => Value::number(*number),
        Scalar::Bool(is_true) => Value::truth(*is_true),
        Scalar::Text(text) => texts.value_of(text),
        Scalar::Empty | Scalar::Error(_) => texts.value_of(""),
    }
}
