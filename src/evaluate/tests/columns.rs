//! The engine runs a column of like formulas together. Each must still give what it gives alone.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::{Fixture, link_attack};
use crate::model::{Model, Value};

const ROWS: usize = 8;

/// `{r}` stands for the row, and `{n}` and `{m}` for constants that may differ from row to row.
const FORMULAS: &[&str] = &[
    "=VLOOKUP(A{r},$A$1:$B$8,2,0)*{n}",
    "=VLOOKUP(A{r},$A$1:$B$8,{n},0)",
    "=IFERROR(vlookup(A{r}+{m},$A$1:$B$8,2,0),{n})",
    "=INDEX($B$1:$B$8,MATCH(A{r},$A$1:$A$8,0))+{n}/{m}",
    "=INDEX($A$1:$B$8,A{r},{n})",
    "=XLOOKUP(A{r},$A$1:$A$8,$B$1:$B$8)&\"{n}\"",
    "=SUMIF($A$1:$A$8,A{r},$B$1:$B$8)-{n}",
    "=COUNTIF($B$1:$B$8,\">{n}\")",
    "=SUMIFS($B$1:$B$8,$A$1:$A$8,A{r},$B$1:$B$8,\">\"&{n})",
    "=SUMPRODUCT($A$1:$A$8,$B$1:$B$8)*A{r}*{n}",
    "=SUM($B$1:B{r},{n})",
    "=MAX(A{r}:B{r},{n}*2)+SUM($B$1:$B$8)*{m}",
    "=IF(A{r}>{n},B{r}*{m},-{n})",
    "=C{above}*{n}+A{r}",
];

fn typed(formula: &str, row: usize, [n, m]: [u8; 2]) -> String {
    let formula = formula.replace("{r}", &row.to_string());
    let above = if row == 1 {
        "99".to_owned()
    } else {
        (row - 1).to_string()
    };
    let formula = formula.replace("{above}", &above);
    formula
        .replace("{n}", &n.to_string())
        .replace("{m}", &m.to_string())
}

fn assert_each_as_alone(fixture: &mut Fixture) {
    fixture.evaluate();
    for row in 1..=ROWS {
        let cell = format!("C{row}");
        let text = fixture.session.sheets[0]
            .cells
            .get(super::at(&cell))
            .typed();
        let alone = fixture.evaluator.formula(&text).unwrap();
        assert_eq!(fixture.shows(&cell), alone[0][0].plain(), "{cell} {text}");
    }
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn a_formula_gives_the_same_in_a_column_as_alone(
        formula in select(FORMULAS),
        rows in vec((1..3_u8, [1..3_u8, 1..3_u8]), ROWS),
        edits in vec((1..=ROWS, [1..3_u8, 1..3_u8]), 3),
    ) {
        let mut cells = Vec::new();
        for (row, (key, constants)) in (1_usize..).zip(rows) {
            cells.push((format!("A{row}"), format!("{key}")));
            cells.push((format!("B{row}"), row.to_string()));
            cells.push((format!("C{row}"), typed(formula, row, constants)));
        }
        let cells: Vec<(&str, &str)> = cells.iter().map(|(at, text)| (&**at, &**text)).collect();
        let mut fixture = Fixture::new(&cells);
        assert_each_as_alone(&mut fixture);

        for (row, constants) in edits {
            fixture.type_into(&format!("C{row}"), &typed(formula, row, constants));
            fixture.type_into("B1", &(row * 10).to_string());
            assert_each_as_alone(&mut fixture);
        }
    }
}

#[test]
fn the_inputs_of_neighbouring_panels_stay_apart_too() {
    let mut fixture = Fixture::new(&[("A1", "1"), ("A2", "1"), ("B1", "5")]);
    let second = fixture
        .session
        .add_panel(Model::named("duel").unwrap(), "Second");
    link_attack(
        &mut fixture.session,
        fixture.panel,
        "=VLOOKUP(A1,$A$1:$B$2,2,0)*2",
    );
    link_attack(&mut fixture.session, second, "=VLOOKUP(A2,$A$1:$B$2,2,0)*3");
    fixture.evaluate();

    let reading = fixture.evaluator.read(&fixture.session.panels[1]);
    assert_eq!(reading.values[super::ATTACK], Some(Value::Number(15.0)));
}
