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
        "武器表\r\n\r\n名称;攻击力;暴击\r\n剑士; 4,50 ;\"7,5%\"\r\n'=cmd;1;0%\r\n骑士;4,0;0%";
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
    // Excel makes 7 of a bare 007, and shows an apostrophe before it.
    assert_contains(&csv, r#","=""007""","#);
}

#[test]
fn the_text_of_a_formula_is_guarded_in_a_csv_file_and_reads_back_the_same() {
    let session = r#"(version: 1, sheets: [(name: "Units", rows: [
        ["id", "damage"],
        ["=TEXT(7,\"000\")", "=1&\"-\"&4"],
    ])])"#;
    let shell = Shell::new();
    shell.write("s.ron", session);
    shell.run("export s.ron --to out.csv");
    assert_contains(&shell.read("out.csv"), "'007,'1-4");
    assert_eq!(shell.json("table out.csv")["rows"], json!([["007", "1-4"]]));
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

    shell.run("set s.ron Levels!B2 20");
    shell.assert_prints(WRITE_BACK, "untouched");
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
fn lists_of_ids_and_names_in_a_chosen_encoding_are_read_as_written() {
    let shell = Shell::new();
    shell.write("u.csv", gbk("name,drops\n石头,\"100,200\"\n木,\"7,8,9\"\n"));

    // These few bytes are valid UTF-8 too, so only the user can say what they are.
    let table = shell.json("table u.csv --encoding cp936").to_string();
    assert_contains(&table, r#""石头""#);
    assert_contains(&table, r#""100,200""#);
}

#[test]
fn set_types_into_cells_and_changes_nothing_if_one_is_wrong() {
    let shell = Shell::new();
    let session =
        r#"(version: 1, names: {"boss": "=S!B1"}, sheets: [(name: "S", rows: [[1, 2]])])"#;
    shell.write("s.ron", session);

    shell.assert_refuses("set s.ron boss 5 S!A1:B1 6", "not one cell");
    shell.assert_refuses("set s.ron boss 5 T!A1 6", "“T”");
    shell.assert_refuses("set s.ron boss 5 S!A1", "no value");
    assert_eq!(shell.read("s.ron"), session);

    shell.assert_prints("set s.ron boss -1.5万 s!C1 =A1+B1", "boss: 2 → -15000");
    shell.assert_prints("eval S!C1 --session s.ron", "-14999");
    assert_contains(&shell.run("set s.ron S!C1 =1/0").stderr, "S!C1");
}

#[test]
fn a_dry_run_lists_the_changes_and_writes_nothing() {
    let shell = shell_with_imported("name,hp\nOrc,1\n");
    shell.run("set s.ron u!B2 2");
    shell.assert_prints("export s.ron --write-back --dry-run", "Orc, hp: 1 → 2");
    assert_eq!(shell.read("u.csv"), "name,hp\nOrc,1\n");
}

#[test]
fn two_tables_of_one_file_are_both_written_or_neither() {
    let file = |rat: &str, gem: &str| {
        format!(r#"{{"foes": [{{"hp": {rat}}}], "loot": [{{"price": {gem}}}]}}"#)
    };
    let shell = Shell::new();
    shell.write("u.json", file("1", "2"));
    assert_contains(
        &shell.run("import u.json --into s.ron").stderr,
        "foes, loot",
    );
    shell.run("import u.json --into s.ron --sheet loot");

    shell.run("set s.ron foes!A2 10 loot!A2 =1/0");
    shell.assert_refuses(WRITE_BACK, "error");
    assert_eq!(shell.read("u.json"), file("1", "2"));

    shell.run("set s.ron loot!A2 20");
    shell.run(WRITE_BACK);
    assert_eq!(shell.read("u.json"), file("10", "20"));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let shell =
        shell_with_imported("name,attack,\u{1B}[2J\n\u{9B}31m\u{7}Orc\u{202E},1,\"a\rb\"\n");
    shell.run("set s.ron u!B2 2");
    for line in [
        "table u.csv",
        "table u.csv --json",
        "calc matchups --units u.csv",
        "calc matchups --units u.csv --json",
        "eval u!A2 --session s.ron",
        WRITE_BACK,
    ] {
        let printed = shell.run(line).all();
        assert_contains(&printed, "Orc");
        let is_raw = |sign: char| (sign.is_control() && sign != '\n') || sign == '\u{202E}';
        assert!(!printed.contains(is_raw), "{line}: {printed:?}");
    }
}

#[test]
fn a_write_back_elsewhere_replaces_neither_the_session_nor_another_source() {
    let shell = shell_with_imported("name,hp\nOrc,1\n");
    shell.write("v.csv", "name,hp\nElf,2\n");
    shell.run("import v.csv --into s.ron");
    shell.assert_refuses(
        "export s.ron --write-back --sheet u --to v.csv",
        "imported from",
    );
    shell.assert_refuses(
        "export s.ron --write-back --sheet u --to s.ron",
        "session itself",
    );
    shell.run("export s.ron --write-back --sheet u --to u.csv");
}

#[test]
fn diff_compares_every_table_of_a_file_whatever_its_name() {
    let file = |hp: u8| {
        format!(r#"{{"items": [{{"id": "a", "cost": 1}}], "mobs": [{{"id": "rat", "hp": {hp}}}]}}"#)
    };
    let shell = Shell::new();
    shell.write("u.bak", file(1));
    shell.write("u.json", file(99));
    shell.assert_prints("diff u.bak u.json", "## mobs\n\nrat\n- hp: 1 → 99");
}

#[test]
fn a_write_back_is_not_given_the_name_of_another_format() {
    let shell = Shell::new();
    shell.write("t.csv", "name,hp\nOrc,1\n");
    shell.run("import t.csv --into t.ron");
    for name in ["new.xlsx", "new.json"] {
        let printed = shell.run_expecting(2, &format!("export t.ron --write-back --to {name}"));
        assert_contains(&printed.all(), "named for another format");
    }
    shell.run("export t.ron --write-back --to new.txt");
}
