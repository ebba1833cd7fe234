//! The commands that read and write a game's tables: `table`, `import` and `export`.

use std::fs;

use rust_xlsxwriter::{Format, Formula, Workbook, XlsxError};
use serde_json::json;

use crate::shell::{Shell, assert_contains};

const IMPORT: &str = "import u.csv --into s.ron";
const WRITE_BACK: &str = "export s.ron --write-back";

/// A folder in which this table is `u.csv`, and has been imported into `s.ron`.
fn shell_with_imported(table: impl AsRef<[u8]>) -> Shell {
    let shell = Shell::new();
    shell.write("u.csv", table);
    shell.run(IMPORT);
    shell
}

fn gbk(text: &str) -> Vec<u8> {
    let (bytes, ..) = encoding_rs::GBK.encode(text);
    bytes.into_owned()
}

#[test]
fn a_table_goes_back_in_its_own_layout_with_only_the_edits_changed() {
    let original =
        "武器表\r\n\r\n名称;攻击力;暴击\r\n剑士; 3,50 ;\"5%\"\r\n弓手;02;10%\r\n骑士;4,0;0%";
    let shell = shell_with_imported(gbk(original));
    shell.run(WRITE_BACK);
    assert_eq!(shell.bytes("u.csv"), gbk(original));

    shell.edit(
        "s.ron",
        r#"["剑士", 3.5, 0.05]"#,
        r#"["剑士", "=2.25*2", 0.075, "my own"]"#,
    );
    shell.edit("s.ron", r#"["弓手", "02", 0.1]"#, r#"["'=cmd", 1, 0]"#);
    shell.assert_refuses("export s.ron --to u.csv", "--write-back");
    shell.run(WRITE_BACK);

    let edited =
        "武器表\r\n\r\n名称;攻击力;暴击\r\n剑士; 4,5 ;\"7,5%\"\r\n骑士;4,0;0%\r\n'=cmd;1;0%";
    assert_eq!(shell.bytes("u.csv"), gbk(edited));
}

#[test]
fn a_refresh_matches_rows_keeps_own_columns_and_lists_clashes_first() {
    let shell = shell_with_imported("name,hp,cost\nImp,1,1\nOgre,5,5\nRat,1,1\n");
    shell.edit("s.ron", r#""cost"]"#, r#""cost", "twice"]"#);
    shell.edit("s.ron", r#"["Imp", 1, 1]"#, r#"["Imp", 2, 9, "=B2*2"]"#);
    shell.edit("s.ron", r#"["Rat", 1, 1]"#, r#"["Rat", 1, 1, "=B4*2"]"#);
    shell.write("u.csv", "cost,name,hp\n1,Rat,7\n1,Imp,3\n4,Troll,8\n");

    shell.assert_refuses(WRITE_BACK, "Refresh");
    shell.assert_refuses(IMPORT, "Imp, hp: 2 here, 3 in the file");

    shell.run("import u.csv --into s.ron --clashes file");
    assert_eq!(
        shell.run("eval u!A1:D4 --session s.ron").stdout,
        "name\thp\tcost\ttwice\nImp\t3\t9\t6\nRat\t7\t1\t14\nTroll\t8\t4\t16\n"
    );
}

#[test]
fn every_export_reads_back_the_same_and_text_stays_text() {
    let session = r#"(version: 1, sheets: [(name: "Units", rows: [
        ["名称", "n", "win"],
        ["'=cmd", 3, "=DUEL.WIN(B2,3,1,1)"],
        ["+3 spearmen", "007", "=B2*2"],
        ["a,\"b\"", "12", true],
    ])])"#;
    let expected = json!({
        "columns": ["名称", "n", "win"],
        "rows": [
            ["=cmd", 3, 0.5],
            ["+3 spearmen", "007", 6],
            ["a,\"b\"", "12", true],
        ],
        "warnings": [],
    });
    let shell = Shell::new();
    shell.write("s.ron", session);

    for file in ["out.csv", "out.json", "out.xlsx"] {
        shell.run(&format!("export s.ron --to {file}"));
        assert_eq!(shell.json(&format!("table {file}")), expected, "{file}");
    }
    let csv = shell.read("out.csv");
    assert!(csv.starts_with("\u{FEFF}名称,n,win\r\n'=cmd,"), "{csv}");
}

/// Two header rows, one with merged cells, over two levels. One formula calls a macro.
fn workbook_of_levels() -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Levels")?;

    sheet.write_row(0, 0, ["##", "level"])?;
    sheet.merge_range(0, 2, 0, 3, "stats", &Format::new())?;
    sheet.write_row(1, 0, ["##", "等级", "攻击力", "血量"])?;

    sheet.write_row(2, 1, [1, 10])?;
    sheet.write_formula(2, 3, Formula::new("=MYMACRO(C3)").set_result("100"))?;

    sheet.write(3, 1, 2)?;
    sheet.write_formula(3, 2, Formula::new("=C3+5").set_result("15"))?;
    sheet.write_formula(3, 3, Formula::new("=D3*2").set_result("200"))?;

    workbook.save_to_buffer()
}

#[test]
fn a_workbook_keeps_the_formulas_that_we_can_compute_and_is_never_overwritten() {
    let original = workbook_of_levels().unwrap();
    let shell = Shell::new();
    shell.write("l.xlsx", &original);

    let warnings = shell.run("import l.xlsx --into s.ron").stderr;
    assert_contains(&warnings, "stored");
    assert_contains(&warnings, "C2");

    shell.edit(
        "s.ron",
        "[\"level\", \"攻击力\", \"血量\"],\n                [1, 10, 100],",
        "[\"level\", \"攻击力\", \"血量\"], [1, 20, 100],",
    );
    shell.assert_prints(WRITE_BACK, "formatting");
    assert_eq!(shell.bytes("l.xlsx"), original);

    // The shell cannot pass a name that holds a space.
    fs::rename(shell.path("l copy.xlsx"), shell.path("copy.xlsx")).unwrap();
    let copy = shell.json("table copy.xlsx");
    assert_eq!(copy["rows"], json!([[1, 20, 100], [2, 25, 200]]));
}

#[test]
fn a_broken_file_changes_nothing() {
    let shell = Shell::new();
    shell.write("s.ron", "(version: 1)");
    shell.write("bad.json", "[{\"a\": ");

    shell.assert_refuses("import bad.json --into s.ron", "bad.json");
    assert_eq!(shell.read("s.ron"), "(version: 1)");
}

#[test]
fn comments_are_not_lost_unnoticed() {
    let session = "// agreed in review\n(version: 1)";
    let shell = Shell::new();
    shell.write("s.ron", session);
    shell.write("u.csv", "a,b\n1,2\n");

    assert_contains(&shell.run(IMPORT).stderr, "comments");
    assert_eq!(shell.read("s.ron.bak"), session);
}

#[test]
fn an_edit_stays_with_its_row_where_names_repeat() {
    let shell = shell_with_imported("name,level,atk\nOrc,1,5\nOrc,2,6\nOrc,3,7\n");
    shell.edit("s.ron", r#"["Orc", 2, 6]"#, r#"["Orc", 2, 99]"#);
    shell.write(
        "u.csv",
        "name,level,atk\nOrc,0,4\nOrc,1,5\nOrc,2,6\nOrc,3,7\n",
    );

    shell.run(IMPORT);
    shell.run(WRITE_BACK);
    assert_eq!(
        shell.read("u.csv"),
        "name,level,atk\nOrc,0,4\nOrc,1,5\nOrc,2,99\nOrc,3,7\n"
    );
}

#[test]
fn a_note_of_ones_own_in_a_deleted_row_is_a_clash() {
    let shell = shell_with_imported("name,hp\nOrc,1\nElf,2\n");
    shell.edit("s.ron", r#"["Orc", 1]"#, r#"["Orc", 1, "nerf?"]"#);
    shell.write("u.csv", "name,hp\nElf,2\n");

    shell.assert_refuses(IMPORT, "Orc: changed here");
}

#[test]
fn writing_back_keeps_the_files_spelling_and_names_the_columns_it_left() {
    let shell = shell_with_imported("name;hp;bonus;cost\nOrc;10;+3 spearmen;1\nElf;20;none;2\n");
    shell.edit("s.ron", r#"10, "+3 spearmen""#, r#"2.125, "+4 spearmen""#);
    shell.edit("s.ron", r#""cost""#, r#""price""#);

    assert_contains(&shell.run(WRITE_BACK).all(), "as they were: cost");
    shell.run(WRITE_BACK);
    assert_eq!(
        shell.read("u.csv"),
        "name;hp;bonus;cost\nOrc;2.125;+4 spearmen;1\nElf;20;none;2\n"
    );
}

#[test]
fn lists_of_ids_and_short_gbk_names_are_read_as_written() {
    let shell = Shell::new();
    shell.write("u.csv", gbk("name,drops\n石头,\"100,200\"\n木,\"7,8,9\"\n"));

    let table = shell.json("table u.csv").to_string();
    assert_contains(&table, r#""石头""#);
    assert_contains(&table, r#""100,200""#);
}
