use rust_xlsxwriter::{Format, Formula, Workbook};
use serde_json::json;

use crate::Shell;

impl Shell {
    fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    /// Changes the first place in a text file that reads `old`, which in a session is the sheet and not its base.
    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = String::from_utf8(self.bytes(name)).unwrap();
        assert!(text.contains(old), "{text}");
        std::fs::write(self.path(name), text.replacen(old, new, 1)).unwrap();
    }
}

#[test]
fn a_table_goes_back_in_its_own_layout_with_only_the_edits_changed() {
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let original =
        "武器表\r\n\r\n名称;攻击力;暴击\r\n剑士; 3,50 ;\"5%\"\r\n弓手;02;10%\r\n骑士;4,0;0%";
    let shell = Shell::new().with("w.csv", gbk(original));
    shell.text("import w.csv --into s.ron");
    shell.text("export s.ron --write-back");
    assert_eq!(shell.bytes("w.csv"), gbk(original));
    shell.edit(
        "s.ron",
        r#"["剑士", 3.5, 0.05]"#,
        r#"["剑士", "=2.25*2", 0.075, "my own"]"#,
    );
    shell.edit("s.ron", r#"["弓手", "02", 0.1]"#, r#"["'=cmd", 1, 0]"#);
    shell.assert_refuses("export s.ron --to w.csv", "--write-back");
    shell.text("export s.ron --write-back");
    assert_eq!(
        shell.bytes("w.csv"),
        gbk("武器表\r\n\r\n名称;攻击力;暴击\r\n剑士; 4,5 ;\"7,5%\"\r\n骑士;4,0;0%\r\n'=cmd;1;0%")
    );
}

#[test]
fn a_refresh_matches_rows_keeps_own_columns_and_lists_clashes_first() {
    let shell = Shell::new().with("u.csv", "name,hp,cost\nImp,1,1\nOgre,5,5\nRat,1,1\n");
    shell.text("import u.csv --into s.ron");
    shell.edit("s.ron", r#""cost"]"#, r#""cost", "twice"]"#);
    shell.edit("s.ron", r#"["Imp", 1, 1]"#, r#"["Imp", 2, 9, "=B2*2"]"#);
    shell.edit("s.ron", r#"["Rat", 1, 1]"#, r#"["Rat", 1, 1, "=B4*2"]"#);
    let (shell, before) = (
        shell.with("u.csv", "cost,name,hp\n1,Rat,7\n1,Imp,3\n4,Troll,8\n"),
        "u!A1:D4 --session s.ron",
    );
    shell.assert_refuses("export s.ron --write-back", "Refresh");
    shell.assert_refuses(
        "import u.csv --into s.ron",
        "Imp, hp: 2 here, 3 in the file",
    );
    shell.text("import u.csv --into s.ron --clashes file");
    assert_eq!(
        shell.text(&format!("eval {before}")),
        "name\thp\tcost\ttwice\nImp\t3\t9\t6\nRat\t7\t1\t14\nTroll\t8\t4\t16\n"
    );
}

#[test]
fn every_export_reads_back_the_same_and_text_stays_text() {
    let rows = r#"[["名称", "n", "win"], ["'=cmd", 3, "=DUEL.WIN(B2,3,1,1)"], ["+3 spearmen", "007", "=B2*2"], ["a,\"b\"", "12", true]]"#;
    let shell = Shell::new().with(
        "s.ron",
        format!(r#"(version: 1, sheets: [(name: "Units", rows: {rows})])"#),
    );
    for file in ["out.csv", "out.json", "out.xlsx"] {
        shell.text(&format!("export s.ron --to {file}"));
        let expected = json!([
            ["=cmd", 3, 0.5],
            ["+3 spearmen", "007", 6],
            ["a,\"b\"", "12", true]
        ]);
        assert_eq!(
            shell.json(&format!("table {file}")),
            json!({"columns": ["名称", "n", "win"], "rows": expected, "warnings": []}),
            "{file}"
        );
    }
    assert!(
        shell
            .bytes("out.csv")
            .starts_with("\u{FEFF}名称,n,win\r\n'=cmd,".as_bytes())
    );
}

#[test]
fn a_workbook_keeps_the_formulas_that_we_can_compute_and_is_never_overwritten() {
    let mut workbook = Workbook::new();
    let page = workbook.add_worksheet().set_name("Levels").unwrap();
    page.write_row(0, 0, ["##", "level"])
        .unwrap()
        .merge_range(0, 2, 0, 3, "stats", &Format::new())
        .unwrap();
    page.write_row(1, 0, ["##", "等级", "攻击力", "血量"])
        .unwrap()
        .write_row(2, 1, [1, 10])
        .unwrap()
        .write(3, 1, 2)
        .unwrap();
    page.write_formula(3, 2, Formula::new("=C3+5").set_result("15"))
        .unwrap();
    page.write_formula(2, 3, Formula::new("=MYMACRO(C3)").set_result("100"))
        .unwrap();
    page.write_formula(3, 3, Formula::new("=D3*2").set_result("200"))
        .unwrap();
    let shell = Shell::new().with("l.xlsx", workbook.save_to_buffer().unwrap());
    let (original, (_, warnings)) = (
        shell.bytes("l.xlsx"),
        shell.exits("import l.xlsx --into s.ron", 0),
    );
    assert!(
        warnings.contains("stored") && warnings.contains("C2"),
        "{warnings}"
    );
    shell.edit(
        "s.ron",
        "[\"level\", \"攻击力\", \"血量\"],\n                [1, 10, 100],",
        "[\"level\", \"攻击力\", \"血量\"], [1, 20, 100],",
    );
    assert!(
        shell
            .text("export s.ron --write-back")
            .contains("formatting")
    );
    std::fs::rename(shell.path("l copy.xlsx"), shell.path("copy.xlsx")).unwrap();
    assert_eq!(
        (
            shell.json("table copy.xlsx")["rows"].clone(),
            shell.bytes("l.xlsx")
        ),
        (json!([[1, 20, 100], [2, 25, 200]]), original)
    );
}

#[test]
fn a_broken_file_changes_nothing_and_comments_are_not_lost_unnoticed() {
    let session = "// agreed in review\n(version: 1)";
    let shell = Shell::new()
        .with("s.ron", "(version: 1)")
        .with("bad.json", "[{\"a\": ")
        .with("u.csv", "a,b\n1,2\n");
    shell.assert_refuses("import bad.json --into s.ron", "bad.json");
    assert_eq!(shell.bytes("s.ron"), b"(version: 1)");
    let shell = shell.with("s.ron", session);
    assert!(
        shell
            .exits("import u.csv --into s.ron", 0)
            .1
            .contains("comments")
    );
    assert_eq!(shell.bytes("s.ron.bak"), session.as_bytes());
}

#[test]
fn an_edit_stays_with_its_row_where_names_repeat() {
    let shell = Shell::new().with("u.csv", "name,level,atk\nOrc,1,5\nOrc,2,6\nOrc,3,7\n");
    shell.text("import u.csv --into s.ron");
    shell.edit("s.ron", r#"["Orc", 2, 6]"#, r#"["Orc", 2, 99]"#);
    let shell = shell.with(
        "u.csv",
        "name,level,atk\nOrc,0,4\nOrc,1,5\nOrc,2,6\nOrc,3,7\n",
    );
    shell.text("import u.csv --into s.ron");
    shell.text("export s.ron --write-back");
    assert_eq!(
        shell.bytes("u.csv"),
        b"name,level,atk\nOrc,0,4\nOrc,1,5\nOrc,2,99\nOrc,3,7\n"
    );
}

#[test]
fn a_note_of_ones_own_in_a_deleted_row_is_a_clash() {
    let shell = Shell::new().with("u.csv", "name,hp\nOrc,1\nElf,2\n");
    shell.text("import u.csv --into s.ron");
    shell.edit("s.ron", r#"["Orc", 1]"#, r#"["Orc", 1, "nerf?"]"#);
    shell
        .with("u.csv", "name,hp\nElf,2\n")
        .assert_refuses("import u.csv --into s.ron", "Orc: changed here");
}

#[test]
fn writing_back_keeps_the_files_spelling_and_names_the_columns_it_left() {
    let shell = Shell::new().with(
        "u.csv",
        "name;hp;bonus;cost\nOrc;10;+3 spearmen;1\nElf;20;none;2\n",
    );
    shell.text("import u.csv --into s.ron");
    shell.edit("s.ron", r#"10, "+3 spearmen""#, r#"2.125, "+4 spearmen""#);
    shell.edit("s.ron", r#""cost""#, r#""price""#);
    let (out, warnings) = shell.exits("export s.ron --write-back", 0);
    assert!((out + &warnings).contains("as they were: cost"));
    shell.text("export s.ron --write-back");
    assert_eq!(
        shell.bytes("u.csv"),
        b"name;hp;bonus;cost\nOrc;2.125;+4 spearmen;1\nElf;20;none;2\n"
    );
}

#[test]
fn lists_of_ids_and_short_gbk_names_are_read_as_written() {
    let text = "name,drops\n石头,\"100,200\"\n木,\"7,8,9\"\n";
    let shown = Shell::new()
        .with("u.csv", encoding_rs::GBK.encode(text).0)
        .json("table u.csv")
        .to_string();
    assert!(
        shown.contains(r#""石头""#) && shown.contains(r#""100,200""#),
        "{shown}"
    );
}
