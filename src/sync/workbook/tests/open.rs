//! What comes in from a workbook, and what is refused.

use super::samples::{self, FIRST_SHEET};
use super::{Game, OpenedWorkbook, assert_contains};
use crate::files::TableFile;
use crate::formula::Area;
use crate::grid::{Horizontal, Orientation, Rgb, Scalar};
use crate::progress::Progress;

fn refusal(bytes: &[u8]) -> String {
    let opened = OpenedWorkbook::read(&TableFile::new("game.xlsx", bytes), &Progress::default());
    opened.err().unwrap().to_string()
}

#[test]
fn every_formula_comes_in_and_follows_a_constant_on_another_sheet() {
    let mut game = Game::open(&samples::game());
    assert_contains(&game.summary, "3 sheets");
    assert_contains(&game.summary, "8 formulas, 1 name, 1 table, 1 comment");
    assert_contains(&game.summary, "not shown here: charts, data validation");
    assert_contains(&game.summary, "Every formula gives the value");

    game.set("常量!B1", &["100%"]);
    assert_eq!(game.shown("Units!D4:D8"), "32 8 16  56");
    assert_eq!(game.shown("Curve!E1"), "56");
}

#[test]
fn a_sheet_keeps_its_looks_through_a_saved_session() {
    let game = Game::open(&samples::game());
    let heading = &game.cell("Units!D2").style;
    assert!(heading.font.is_bold && heading.borders.top.is_some());
    assert_eq!(heading.font.colour, Some(Rgb(0xFFFFFF)));
    assert_eq!(heading.fill, Some(Rgb(0x305496)));
    assert_eq!(heading.alignment.horizontal, Some(Horizontal::Center));

    let gold = game.cell("常量!B3").format();
    assert_eq!(gold.show(&Scalar::Number(1_234_567.0)), "123.5万");
    assert_eq!(
        game.cell("Units!E6").comment.as_deref().unwrap(),
        "Too tanky"
    );

    let layout = &game.session.sheets[2].layout;
    assert_eq!((layout.frozen_rows, layout.frozen_columns), (3, 2));
    assert!(layout.merges.contains(&Area::parse("D2:F2").unwrap()));
    assert!(layout.hidden_rows.contains(6));
    assert!(layout.width_of(1) > 3 * layout.width_of(0));
}

#[test]
fn vertical_headers_stay_vertical() {
    use Orientation::{Down, Stacked, Up};

    let game = Game::open(&samples::turned_headers());
    let orientation = |cell| game.cell(cell).style.alignment.orientation;
    assert_eq!(
        ["S!A1", "S!B1", "S!C1", "S!D1"].map(orientation),
        [Some(Stacked), Some(Up), Some(Down), None]
    );
}

#[test]
fn a_roster_is_found_under_its_merged_headers() {
    let game = Game::open(&samples::game());
    let heads: Vec<_> = game.session.sheets[2].tables().collect();
    assert_eq!(heads.len(), 1);
    assert_eq!(heads[0].area.to_string(), "B2:F3");
    assert_eq!(
        heads[0].headers,
        ["name", "level", "attack", "defense", "hp"]
    );
}

#[test]
fn rows_of_types_and_lubans_marks_belong_to_the_header() {
    let typed = ["name | hp", "string | int", "名字 | 生命", "Ogre | 5"];
    let marked = [
        "##var | name | hp",
        "##type | string | int",
        "## | 名字 | 生命",
        "| Ogre | 5",
    ];
    for (rows, area) in [(typed, "A1:B3"), (marked, "B1:C3")] {
        let game = Game::open(&samples::plain(&rows));
        let head = game.session.sheets[0].tables().next().unwrap();
        assert_eq!(head.area.to_string(), area);
        assert_eq!(head.headers, ["name", "hp"]);
    }
}

#[test]
fn shared_and_array_formulas_are_computed() {
    let mut game = Game::open(&samples::of_xml(
        r#"<row r="1"><c r="A1"><v>1</v></c>
             <c r="B1"><f t="shared" ref="B1:B2" si="0">A1*2+$A$1</f><v>3</v></c>
             <c r="C1"><f t="array" ref="C1:C2">A1:A2*10</f><v>10</v></c></row>
           <row r="2"><c r="A2"><v>2</v></c><c r="B2"><f t="shared" si="0"/><v>5</v></c>
             <c r="C2"><v>20</v></c><c r="D2"><f>A1:A2*100</f><v>200</v></c></row>"#,
    ));
    assert_contains(&game.summary, "Every formula gives the value");
    assert_eq!(game.cell("S!B2").typed(), "=A2*2+$A$1");

    game.set("S!A2", &["7"]);
    assert_eq!(game.shown("S!B2:D2"), "15,70,700");
}

#[test]
fn only_the_formula_that_cannot_be_computed_keeps_its_stored_value() {
    let rows = ["2 | =MYMACRO(A1) → 40 | =B1+A1 → 42 | =[1]Other!A1 → 7"];
    let mut game = Game::open(&samples::plain(&rows));
    assert_contains(&game.summary, "2 formulas cannot be computed");
    assert_contains(&game.summary, "S!B1, S!D1");

    game.set("S!A1", &["3"]);
    assert_eq!(game.shown("S!B1:D1"), "40,43,7");
    assert_eq!(game.cell("S!B1").typed(), "=MYMACRO(A1)");
}

#[test]
fn a_value_that_differs_from_the_stored_one_is_listed() {
    let game = Game::open(&samples::plain(&["hp | 2 | =B1*3 → 5 | =0.1+0.2 → 0.3"]));
    assert_contains(&game.summary, "1 value differs");
    assert_contains(&game.summary, "S!C1 (hp): 6 here, 5 in the file");
}

#[test]
fn what_is_no_workbook_or_is_cut_short_is_refused() {
    assert_contains(&refusal(b"name,hp\nOgre,5\n"), "not an xlsx workbook");
    let game = samples::game();
    assert_contains(&refusal(&game[..game.len() / 2]), "workbook");
    let unclosed = samples::edited(&game, FIRST_SHEET, "</sheetData>", "");
    assert_contains(&refusal(&unclosed), "workbook");
}

#[test]
fn a_far_cell_past_the_limit_is_refused() {
    let far = samples::of_xml(r#"<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>"#);
    assert_contains(&refusal(&far), "5,000,000 cells");
}

#[test]
fn one_long_text_in_many_cells_counts_each_time() {
    let workbook = samples::plain(&[&"x".repeat(30_000)]);
    let rows = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(4000) + "</sheetData>";
    let crowded = samples::edited(&workbook, FIRST_SHEET, "</sheetData>", &rows);
    assert_contains(&refusal(&crowded), "over 100 MB of text");
}

#[test]
fn an_archive_is_refused_if_it_claims_gigabytes_or_holds_more_than_it_claims() {
    /// How far into an entry of a zip's directory its unpacked size stands, and its name.
    const SIZE: usize = 24;
    const NAME: usize = 46;

    for (claimed, cause) in [
        (3_000_000_000_u32, "512 MB"),
        (100, "larger than its declared"),
    ] {
        let mut bytes = samples::game();
        let mut windows = bytes.windows(FIRST_SHEET.len());
        let entry = windows
            .rposition(|name| name == FIRST_SHEET.as_bytes())
            .unwrap()
            - NAME;
        bytes[entry + SIZE..][..4].copy_from_slice(&claimed.to_le_bytes());
        assert_contains(&refusal(&bytes), cause);
    }
}

#[test]
fn opening_stops_when_it_is_cancelled() {
    let progress = Progress::default();
    progress.cancel();
    let file = TableFile::new("game.xlsx", samples::game());
    assert!(OpenedWorkbook::read(&file, &progress).is_err());
}
