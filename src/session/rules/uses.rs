//! Where a session uses its rules, so that the designer can be told what an edit has broken.

use super::takes_a_fight;
use crate::formula::{self, Address, Mention, Owner, Token, TokenKind};
use crate::rules::Rules;
use crate::session::{Id, Session, Setting};
use crate::text::{Message, msg, same_name};

/// A formula that calls the rules, or reads a panel that they answer.
pub(crate) struct Use {
    /// Where the formula stands, in words.
    pub place: Message,
    /// Its sheet and cell, if it has any.
    pub cell: Option<(Id, Address)>,
    /// Whether it names a result or an input that the rules lack.
    pub is_broken: bool,
}

impl Session {
    pub(crate) fn uses_of(&self, rules: &Rules) -> Vec<Use> {
        let mut uses = Vec::new();
        let mut add = |text: &str, cell: Option<(Id, Address)>, place: &dyn Fn() -> Message| {
            let mentions = formula::mentions(text);
            let mut direct = mentions
                .iter()
                .filter(|mention| self.is_of(mention, rules))
                .peekable();
            let is_of_matchups = |mention: &Mention| self.is_of_matchups(mention, text, rules);
            if direct.peek().is_some() || mentions.iter().any(is_of_matchups) {
                uses.push(Use {
                    place: place(),
                    cell,
                    is_broken: direct.any(|mention| !has(rules, &mention.name)),
                });
            }
        };

        for target in &self.targets {
            add(&target.of, None, &|| {
                msg!("use-target", name = &target.name)
            });
        }
        for adjustable in &self.adjustables {
            add(&adjustable.of, None, &|| msg!("use-adjustable"));
        }
        for board in &self.boards {
            let of_tiles = board.tiles().flat_map(|tile| tile.subject.shown_formulas());
            for text in board.pins.iter().map(|pin| &*pin.of).chain(of_tiles) {
                add(text, None, &|| msg!("use-board", name = &board.name));
            }
        }
        for panel in &self.panels {
            for setting in &panel.settings {
                if let Setting::Formula(text) = setting {
                    add(text, None, &|| msg!("use-panel", name = &panel.name));
                }
            }
        }
        let names_of_sheets = self.sheets.iter().flat_map(|sheet| &sheet.names);
        for defined in self.names.iter().chain(names_of_sheets) {
            add(&defined.formula, None, &|| {
                msg!("use-name", name = &defined.name)
            });
        }
        for sheet in &self.sheets {
            for (at, cell) in sheet.cells.cells() {
                if let Some(text) = cell.formula() {
                    let place = || sheet.reference(at).to_string().into();
                    add(text, Some((sheet.id, at)), &place);
                }
            }
        }
        uses
    }

    /// Whether the mention, in this formula, is of matchups whose fight is these rules.
    fn is_of_matchups(&self, mention: &Mention, text: &str, rules: &Rules) -> bool {
        match &mention.owner {
            Owner::Model(model) => {
                let names_rules = |token: Token<'_>| match token.kind {
                    TokenKind::Text(name) => same_name(&name, rules.name()),
                    _ => false,
                };
                formula::tokens(text).any(names_rules) && takes_a_fight(&self.catalog, model)
            }
            Owner::Panel(name) => {
                let panel = self.panel_named(name);
                panel.and_then(|panel| self.rules_of(panel)) == Some(rules)
            }
        }
    }

    fn is_of(&self, mention: &Mention, rules: &Rules) -> bool {
        match &mention.owner {
            Owner::Model(model) => same_name(model, rules.name()),
            Owner::Panel(name) => {
                let panel = self.panel_named(name);
                panel.is_some_and(|panel| panel.model.name() == rules.name())
            }
        }
    }
}

fn has(rules: &Rules, name: &str) -> bool {
    let model = rules.model();
    model.result_named(name).is_ok() || model.input_index(name).is_ok()
}
