use proptest::prelude::*;

use super::*;
use crate::formula::{Address, Area, Direction, Splice};
use crate::grid::{Grid, Scalar};
use crate::model::{Model, Value};
use crate::session::{Block, Id, Setting, Sheet};

fn at(text: &str) -> Address {
    Area::parse(text).unwrap().first
}

/// A session with the sheet "Units" and the duel "Fight", evaluated after every edit.
struct Bench {
    session: Session,
    evaluator: Evaluator,
    sheet: Id,
    panel: Id,
}

impl Bench {
    fn new(cells: &[(&str, &str)]) -> Self {
        let mut session = Session::default();
        let sheet = session.add_sheet(Sheet::new("Units", Grid::default()));
        let panel = session.add_panel(Model::named("duel").unwrap(), "Fight");
        cells
            .iter()
            .for_each(|(cell, typed)| session.type_into(sheet, at(cell), typed));
        Self {
            evaluator: Evaluator::of(&session),
            session,
            sheet,
            panel,
        }
    }

    /// Gives the number of formulas that ran.
    fn edit(&mut self, edit: impl FnOnce(&mut Session, Id, Id)) -> usize {
        edit(&mut self.session, self.sheet, self.panel);
        self.evaluator
            .follow(&self.session, &Progress::default())
            .unwrap()
    }

    fn set_attack(&mut self, formula: &str) {
        self.edit(|session, _, panel| {
            session.edit_panel(panel, |panel| {
                panel.settings[0] = Setting::Formula(formula.into())
            })
        });
    }

    fn shows(&self, cell: &str) -> String {
        self.evaluator
            .values()
            .of(&self.session.sheets[0])
            .get(at(cell))
            .plain()
    }

    fn why(&mut self, cell: &str) -> String {
        self.evaluator
            .explain(self.sheet, at(cell))
            .unwrap()
            .to_string()
    }
}

#[test]
fn formulas_agree_with_excel() {
    let mut bench = Bench::new(&[("A1", "1.5"), ("A2", "2.5"), ("A3", "=0.1+0.2")]);
    for (formula, expected) in [
        ("=A3=0.3", "TRUE"),
        ("=A3&\"\"", "0.3"),
        ("=B9=\"\"", "TRUE"),
        ("=INT(45*1.4)", "63"),
        ("=CEILING(1.1*100,1)", "110"),
        ("=ROUND(1.005,2)+ROUND(-25,-1)", "-28.99"),
        ("=SUM(INT(A1:A2))", "3"),
        ("=SUMPRODUCT((A:A>2)*A:A)", "2.5"),
        ("=LET(x,2,x*units!a1)", "3"),
        ("=STDEV(1,3)^2", "2"),
        (
            "=SUMPRODUCT(--ISNUMBER(A1:A5))+SUMPRODUCT(--ISBLANK(A1:A5))*10",
            "23",
        ),
        (
            "=SUMPRODUCT(--ISNUMBER(SEARCH(\"man\",{\"Spearman\",\"Archer\"})))",
            "1",
        ),
        (
            "=SUM(COUNTIF(A1:A3,A1:A2))+SUM(ROW(B2:B4))+SUM(MOD(A1:A2,1))",
            "12",
        ),
        (
            "=SUM(VLOOKUP(A1:A2,A1:A2,1,FALSE))+LARGE(A1:A3,COUNT(A1:A2))",
            "5.5",
        ),
        ("=duel.win(3,2,3,3)", "0.68256"),
        ("=ROUND(216*KILL.CHANCE(10,5,3),0)", "56"),
        ("=DUEL.ROUND_CHANCE(3,2,4,3,\"defense_bonus\",50%)", "0.5"),
        ("=PANEL(\"fight\", \"wi\"&\"n\")", "0.68256"),
    ] {
        assert_eq!(
            bench.evaluator.formula(formula).unwrap()[0][0].plain(),
            expected,
            "{formula}"
        );
    }
}

#[test]
fn an_error_says_why_and_where_it_began() {
    let mut bench = Bench::new(&[
        ("A1", "=DUEL.WIN(3,2,0,3)"),
        ("A2", "=SUM(A1:A1)+1"),
        ("A3", "=A2*2"),
    ]);
    assert!(
        bench.why("A3").contains("Units!A1")
            && bench.why("A3").contains("(attacker_hp): 0 is out of range")
    );
    for (formula, words) in [
        ("=1/0", "divides by zero"),
        ("=SUM(B1:B3)", "Units!B1 → Units!B1"),
        ("=DUEL.WINS(1)", "Did you mean DUEL.WIN?"),
        ("=DUEL.WIN(3,,3,3)", "(defense): it is empty"),
        (
            "=DUEL.WIN(3,2)",
            "attack, defense, attacker_hp, defender_hp",
        ),
        ("=KILL.MEAN_HITS(5,0,3)", "never"),
        ("=Unit!A1", "Did you mean Units?"),
        ("=SUM(1,(2)", "2 opening"),
        ("=1+", "ends too early"),
        ("=RAND()", "same"),
        ("=SEQUENCE(1e9)", "too large"),
        ("=SEQUENCE(100001)", "100,000"),
        ("=ABS(C1:XFD1048576)", "5,000,000"),
    ] {
        bench.edit(|session, sheet, _| session.type_into(sheet, at("B1"), formula));
        assert!(
            bench.why("B1").contains(words),
            "{formula}: {}",
            bench.why("B1")
        );
        assert_eq!(bench.session.sheets[0].cells.get(at("B1")).typed(), formula);
    }
}

#[test]
fn cells_and_panels_share_one_graph_and_a_cycle_through_both_is_named() {
    let mut bench = Bench::new(&[
        ("A1", "2"),
        ("B1", "=PANEL(\"Fight\", \"round_chance\")"),
        ("C1", "=B1*2"),
    ]);
    bench.set_attack("=Units!A1");
    assert_eq!(bench.shows("C1"), "1");
    bench.edit(|session, _, panel| session.set_input(panel, 0, Value::Number(6.0)));
    assert_eq!(
        (bench.shows("A1"), bench.shows("C1")),
        ("6".into(), "1.5".into())
    );
    bench.set_attack("=Units!C1");
    assert!(
        bench
            .why("B1")
            .contains("Units!B1 → Fight · Attack → Units!C1 → Units!B1"),
        "{}",
        bench.why("B1")
    );
    bench.set_attack("=Units!A1");
    bench.edit(|session, _, panel| session.rename_panel(panel, "Brawl").unwrap());
    assert_eq!(bench.shows("C1"), "1.5");
}

#[test]
fn one_edit_runs_only_what_depends_on_it() {
    let mut bench = Bench::new(&[("A1", "1"), ("B1", "=DUEL.WIN(A1,2,3,3)"), ("C1", "=B1*2")]);
    bench.edit(|session, sheet, _| {
        session.edit_sheet(sheet, |sheet| {
            sheet.paste(
                &sheet.clip(&Block {
                    rows: vec![0],
                    columns: 0..=2,
                }),
                &Block {
                    rows: (1..500).collect(),
                    columns: 0..=2,
                },
            )
        });
    });
    assert_eq!(
        bench.edit(|session, sheet, _| session.type_into(sheet, at("A77"), "3")),
        2
    );
    assert_eq!(bench.shows("B77"), "0.68256");
}

#[test]
fn sorting_inserting_and_moving_change_no_result() {
    let cells = [
        ("A1", "name"),
        ("B1", "ATK"),
        ("A2", "Zealot"),
        ("B2", "8"),
        ("A3", "Archer"),
        ("B3", "2"),
        ("C2", "=B2/$B$3"),
        ("C3", "=bow"),
    ];
    let mut bench = Bench::new(&cells);
    bench.edit(|session, sheet, panel| {
        session.define_name("bow", "=Units!$B$3").unwrap();
        session.pick_unit(
            panel,
            Some(crate::model::Side::ATTACKER),
            &session.sheets[0].clone(),
            "Zealot",
        );
        session.sort_rows(sheet, 1, &[Scalar::Number(2.0), Scalar::Number(1.0)], false);
        session.splice(
            sheet,
            Splice {
                direction: Direction::Columns,
                at: 1,
                change: 2,
            },
        );
        session.move_cells((sheet, Area::parse("E2:E3").unwrap()), (sheet, at("G7")));
        session.type_into(sheet, at("A3"), "Fanatic");
        session.rename_sheet(sheet, "My units").unwrap();
    });
    assert_eq!(
        [bench.shows("A2"), bench.shows("G7"), bench.shows("G8")],
        ["Archer", "2", "4"]
    );
    assert_eq!(
        bench
            .evaluator
            .read(&bench.session.panels[0])
            .inputs
            .unwrap()
            .number("attack"),
        Ok(8.0)
    );
}

#[test]
fn a_cancelled_recalculation_is_finished_by_the_next() {
    let mut bench = Bench::new(&[
        ("A1", "3000"),
        ("B1", "=IFERROR(KILL.CHANCE(A1*50,100,A1),7)"),
    ]);
    let cancelled = Progress::default();
    cancelled.cancel();
    bench.session.type_into(bench.sheet, at("A1"), "4000");
    assert!(bench.evaluator.follow(&bench.session, &cancelled).is_err());
    bench.edit(|_, _, _| {});
    assert!(bench.shows("B1").starts_with("0.500"));
}

fn any_cell() -> impl Strategy<Value = Address> {
    (0..5u32, 0..4u32).prop_map(|(row, column)| Address::new(row, column))
}

fn any_formula() -> impl Strategy<Value = String> {
    (0..14usize, any_cell(), any_cell()).prop_map(|(kind, a, b)| match kind {
        0..=2 => format!("={a}+{b}"),
        3 => format!("=SUM({})", Area::between(a, b)),
        4 => format!("=IF({a}>2,{b},\"low\")"),
        5 => format!("=IFERROR(1/{a},9)"),
        6 => format!("=DUEL.WIN({a},2,3,3)"),
        7 => "=PANEL(\"Fight\",\"win\")".to_owned(),
        8 => format!("=Other!{a}*2"),
        9 => format!("=SEQUENCE(MIN(3,{a}))"),
        10 => format!("=COUNT({0}:{0})", crate::formula::column_name(a.column)),
        11 => format!("=Units!{a}"),
        12 => format!("={a}+"),
        _ => "=3".to_owned(),
    })
}

#[derive(Clone, Debug)]
enum Edit {
    Type(Address, String),
    Splice(Splice),
    Move(Address, Address),
    Slide(u8),
    Link(String),
    TogglePanel,
    Undo,
}

fn any_edit() -> impl Strategy<Value = Edit> {
    let constant =
        prop::sample::select(vec!["", "0", "1", "2", "3", "4.5", "text"]).prop_map(str::to_owned);
    let direction = prop::sample::select(vec![Direction::Rows, Direction::Columns]);
    prop_oneof![
        8 => (any_cell(), constant).prop_map(|(at, typed)| Edit::Type(at, typed)),
        6 => (any_cell(), any_formula()).prop_map(|(at, typed)| Edit::Type(at, typed)),
        1 => (direction, 0..4u32, -1..2i64).prop_map(|(direction, at, change)| Edit::Splice(Splice { direction, at, change })),
        1 => (any_cell(), any_cell()).prop_map(|(from, to)| Edit::Move(from, to)),
        1 => (0..6u8).prop_map(Edit::Slide),
        1 => any_formula().prop_map(Edit::Link),
        1 => Just(Edit::TogglePanel),
        1 => Just(Edit::Undo),
    ]
}

/// Every value of the sheets and panels.
fn everything(evaluator: &mut Evaluator, session: &Session) -> Vec<String> {
    let area = Area::parse("A1:J12").unwrap();
    let cells = |sheet: &std::sync::Arc<Sheet>| {
        let values = area
            .cells()
            .map(|at| (at, evaluator.values().of(sheet).get(at).plain()));
        values
            .filter(|(_, value)| !value.is_empty())
            .map(|(at, value)| format!("{}!{at} {value}", sheet.name))
            .collect::<Vec<_>>()
    };
    let mut all: Vec<String> = session.sheets.iter().flat_map(cells).collect();
    all.extend(
        session
            .panels
            .iter()
            .map(|panel| format!("{:?}", evaluator.read(panel).values[0])),
    );
    all
}

proptest! {
    #![proptest_config(crate::seeded(100))]

    #[test]
    fn any_run_of_edits_gives_the_values_of_a_fresh_load(edits in prop::collection::vec((any_edit(), prop::bool::weighted(0.15)), 1..30)) {
        let mut bench = Bench::new(&[]);
        bench.session.add_sheet(Sheet::new("Other", Grid::default()));
        let mut earlier = vec![];
        for (edit, on_other) in edits {
            let before = bench.session.clone();
            bench.edit(|session, _, _| {
                let (sheet, panel) = (session.sheets[usize::from(on_other)].id, session.panels.first().map(|panel| panel.id));
                match (edit, panel) {
                    (Edit::Type(at, typed), _) => session.type_into(sheet, at, &typed),
                    (Edit::Splice(splice), _) => session.splice(sheet, splice),
                    (Edit::Move(from, to), _) => session.move_cells((session.sheets[0].id, from.into()), (sheet, to)),
                    (Edit::Undo, _) => *session = earlier.pop().unwrap_or(session.clone()),
                    (_, None) => _ = session.add_panel(Model::named("duel").unwrap(), "Fight"),
                    (Edit::Slide(value), Some(panel)) => session.set_input(panel, 0, Value::Number(value.into())),
                    (Edit::Link(formula), Some(panel)) => session.edit_panel(panel, |panel| panel.settings[0] = Setting::Formula(formula.into())),
                    (Edit::TogglePanel, Some(panel)) => session.remove_panel(panel),
                }
            });
            earlier.push(before);
            let loaded = Session::from_ron(&bench.session.to_ron()).unwrap();
            prop_assert_eq!(everything(&mut bench.evaluator, &bench.session), everything(&mut Evaluator::of(&loaded), &loaded));
        }
    }
}

#[test]
fn a_running_total_runs_on_after_a_sort() {
    let mut bench = Bench::new(&[
        ("A2", "5"),
        ("A3", "1"),
        ("B2", "=SUM(A$2:A2)"),
        ("B3", "=SUM(A$2:A3)"),
    ]);
    bench.edit(|session, sheet, _| {
        session.sort_rows(sheet, 1, &[Scalar::Number(5.0), Scalar::Number(1.0)], false)
    });
    assert_eq!([bench.shows("B2"), bench.shows("B3")], ["1", "6"]);
}

#[test]
fn a_table_input_grows_with_its_rows_and_cells_read_what_is_computed_from_it() {
    let mut bench = Bench::new(&[("A1", "=PANEL(\"Budget\", \"classes\", \"Bard\", \"dps\")")]);
    bench.edit(|session, _, _| _ = session.add_panel(Model::named("classes").unwrap(), "Budget"));
    assert!(
        bench.why("A1").contains("no row “Bard”"),
        "{}",
        bench.why("A1")
    );
    let type_row = |bench: &mut Bench, offset: &str| {
        bench.edit(|session, _, _| {
            [("A9", "Bard"), ("B9", offset)]
                .iter()
                .for_each(|(cell, typed)| session.type_into(session.sheets[1].id, at(cell), typed))
        });
    };
    type_row(&mut bench, "1.5");
    assert_eq!(bench.shows("A1"), "150");
    type_row(&mut bench, "N/A");
    let why = bench
        .evaluator
        .read(&bench.session.panels[1])
        .inputs
        .unwrap()
        .answer(&Wanted::Data, &Progress::default())
        .unwrap_err();
    assert!(
        why.into_message()
            .to_string()
            .contains("Budget!B9 (Bard, offset): “N/A” is not a number")
    );
}
