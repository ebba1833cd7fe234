//! Reading files as people and their programs really save them.

use std::io::Cursor;

use encoding_rs::{EUC_KR, Encoding, GB18030, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use rust_xlsxwriter::{Chart, ChartType, Format, Workbook};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Imported, ReadOptions, TableFile};
use crate::grid::Scalar;
use crate::progress::Progress;
use crate::text::Message;

fn read(bytes: impl AsRef<[u8]>) -> Result<Imported, Message> {
    read_named("table", bytes, &ReadOptions::default())
}

fn read_named(
    name: &str,
    bytes: impl AsRef<[u8]>,
    options: &ReadOptions,
) -> Result<Imported, Message> {
    let file = TableFile::new(name, bytes.as_ref());
    Imported::read(&file, options, &Progress::default())
}

/// The table as `a|b / 1|'x'`, with text in quotes except in the headers.
fn shown(bytes: impl AsRef<[u8]>) -> String {
    let table = read(bytes).unwrap();
    let mut lines = Vec::new();
    for (row, values) in table.rows().enumerate() {
        let show = |value: &Scalar| match value {
            Scalar::Text(text) if row > 0 => format!("'{text}'"),
            _ => value.plain(),
        };
        lines.push(values.iter().map(show).collect::<Vec<_>>().join("|"));
    }
    lines.join(" / ")
}

fn error(bytes: impl AsRef<[u8]>) -> String {
    read(bytes).unwrap_err().to_string()
}

fn warnings(text: &str) -> Vec<String> {
    let table = read(text).unwrap();
    table.warnings.iter().map(Message::to_string).collect()
}

fn encoded(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let (bytes, _, _) = encoding.encode(text);
    bytes.into_owned()
}

/// A workbook with one column of numbers, in the format that has this code.
fn workbook(header: &str, numbers: &[f64], code: &str) -> Vec<u8> {
    let format = Format::new().set_num_format(code);
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write(0, 0, header).unwrap();
    for (row, number) in (1..).zip(numbers) {
        sheet.write_with_format(row, 0, *number, &format).unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

#[test]
fn one_table_however_it_was_saved() {
    let plain = "name,hp,speed\nOgre,1064,1.5\nImp,30,0.25\n";
    let table = "name|hp|speed / 'Ogre'|1064|1.5 / 'Imp'|30|0.25";
    for text in [
        plain,
        "\u{FEFF}name,hp,speed\r\nOgre,\"1,064\",1.5\r\nImp,30,25%",
        "sep=;\nname;hp;speed\nOgre;1.064;1,5\nImp;30;0,25\n",
        "Unit stats\nExported,today\n\nname, hp , speed\n\n Ogre , 1064, \"1.5\"\n,,\nImp,３０,.25\n\n",
        "Units\t\t\nname\thp\tspeed\nstring\tint\tfloat\n名称\t生命\t速度\nOgre\t1064\t1.5\nImp\t30\t0.25\n",
        "#\tUnits\t\t\n#\tname\thp\tspeed\n#\tstring\tint\tfloat\n\tOgre\t1064\t1.5\n#\told\t1\t1\n\tImp\t30\t0.25\n",
        "##,名称,生命,速度\n##var,name,hp,speed\n##type,string,int,float\n,Ogre,1064,1.5\n,Imp,30,0.25\n",
        "Unit stats,v2\nname,hp,speed\nOgre,0.1064万,1.5\nImp,30,0.25\n",
        "```csv\nname,hp,speed\nOgre,1064,1.5\nImp,30,0.25\n```\n",
        "##column#var,##type,##,,\nname,string,名称,Ogre,Imp\nhp,int,生命,1064,30\nspeed,float,速度,1.5,0.25\n",
        "// units\n[null, {name: ' Ogre ', hp: 1064, speed: 1.5,}, /* {} */ {name: 'Imp', hp: 30, speed: .25},]",
        r#"{"data": {"units": [{"name": "Ogre", "hp": "1.064", "speed": "1,5"}, {"name": "Imp", "hp": 30, "speed": 0.25}]}}"#,
        r#"{"sheets": [{"name": "u", "lines": [{"name": "Ogre", "hp": 1064, "speed": 1.5}, {"name": "Imp", "hp": 30, "speed": 0.25}]}]}"#,
        ",name,hp,speed,\n,Ogre,1064,1.5,\n,Imp,30,0.25,\n",
        r#"{"version": 2, "units": [{"name": "Ogre", "hp": 1064, "speed": 1.5}, {"speed": 0.25, "name": "Imp", "hp": 30}]}"#,
    ] {
        assert_eq!(shown(text), table, "{text}");
    }

    let utf_16: Vec<u8> = plain.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(shown(utf_16), table);
}

#[test]
fn small_files_in_old_encodings_are_told_apart() {
    let chinese = encoded("名称,攻击\n剑士,3\n", GBK);
    assert_eq!(shown(chinese), "名称|攻击 / '剑士'|3");

    let japanese = encoded("Name,HP\nゴブリン,12\nオオカミ,20\n", SHIFT_JIS);
    assert!(
        read(&japanese).unwrap().warnings[0]
            .to_string()
            .contains("Shift_JIS")
    );
    assert_eq!(shown(japanese), "Name|HP / 'ゴブリン'|12 / 'オオカミ'|20");

    let russian = encoded("Название;Здоровье\nКопейщик;10\n", WINDOWS_1251);
    assert_eq!(shown(russian), "Название|Здоровье / 'Копейщик'|10");

    let french = encoded("name,hp\nÉpéiste,3\n", WINDOWS_1252);
    assert_eq!(shown(french), "name|hp / 'Épéiste'|3");
}

#[test]
fn what_only_looks_like_something_else_stays_as_it_is() {
    assert_eq!(
        shown("name,cost\n\"Big\" axe, {\"Wood\": 25;\"Gold\": 45}\n#1,007\n"),
        "name|cost / '\"Big\" axe'|'{\"Wood\": 25;\"Gold\": 45}' / '#1'|'007'"
    );
    assert_eq!(
        shown("id\tskills\n1\t1,2\n2\t1,2,3\n"),
        "id|skills / 1|'1,2' / 2|'1,2,3'"
    );
    assert_eq!(shown("#,name\n1,Ogre\n"), "#|name / 1|'Ogre'");
    assert_eq!(
        shown(",rock,paper\nrock,0,-1\n"),
        "A|rock|paper / 'rock'|0|-1"
    );
}

#[test]
fn numbers_stored_as_text_are_read_unless_they_stand_among_ids() {
    let json = r#"[{"hp": "1,064", "id": "007"}, {"hp": 3, "id": "12"}]"#;
    assert_eq!(shown(json), "hp|id / 1064|'007' / 3|'12'");
}

#[test]
fn what_is_doubtful_is_warned_of() {
    let stray_comma = warnings("name,hp\nImp,30\nOgre,1,064\n");
    assert!(stray_comma[0].contains("Row 3"));

    let units_and_total = warnings("name,hp\n,points\nImp,30\nTotal,30\n");
    assert_eq!(units_and_total.len(), 2);

    let data_like_types = warnings("name,kind\nint,string\nstr,stat\n");
    assert!(data_like_types[0].contains("left out"));
}

#[test]
fn what_is_ambiguous_or_broken_is_refused_with_the_reason() {
    assert!(error("name;hp\nOgre;1.064\n").contains("line 2"));
    assert!(error("```json\n[{\"a\": 1}]\n```").contains("JSON"));
    assert!(error("[\nnull,\n{\"a\": 1} {\"a\": 2}]").contains("line 3"));
    assert!(error("{\"a\": 1}\n{\"a\": 2}\n{\"a\": }").contains("line 3"));
    assert!(error("[{\"a\": 1},\n7]").contains("line 2"));
    let named_as_json = read_named("u.json", "name,hp\nOgre,1", &ReadOptions::default());
    assert!(named_as_json.unwrap_err().to_string().contains("line 1"));
    assert!(error("[{\"a\": 1,]").contains("line 1"));
    assert!(error(b"PK\x03\x04 broken").contains("workbook"));
    assert!(error("\n\n").contains("empty"));
    assert!(error(",".repeat(20_000)).contains("16,384"));
}

#[test]
fn a_workbook_that_unpacks_to_too_much_is_refused_unread() {
    // An entry in a zip's directory starts so, and has its part's unpacked size this far in.
    const ENTRY_SIGNATURE: &[u8] = b"PK\x01\x02";
    const SIZE_OFFSET: usize = 24;

    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    archive.start_file("xl/sharedStrings.xml", options).unwrap();
    let mut bytes = archive.finish().unwrap().into_inner();

    let mut windows = bytes.windows(ENTRY_SIGNATURE.len());
    let entry = windows.rposition(|window| window == ENTRY_SIGNATURE);
    let size_at = entry.unwrap() + SIZE_OFFSET;
    let gigabyte = (1u32 << 30).to_le_bytes();
    bytes[size_at..size_at + gigabyte.len()].copy_from_slice(&gigabyte);

    assert!(error(bytes).contains("512 MB"));
}

#[test]
fn a_time_of_day_in_a_workbook_gains_no_date() {
    let bytes = workbook("opens", &[0.75], "hh:mm");
    assert_eq!(shown(bytes), "opens / '18:00:00'");
}

#[test]
fn an_id_that_a_workbook_pads_with_zeros_stays_text() {
    let bytes = workbook("id", &[7.0, 120.0], "000");
    assert_eq!(shown(bytes), "id / '007' / '120'");
}

#[test]
fn an_encoding_may_be_named_as_windows_names_it() {
    for (label, encoding, name) in [
        ("cp932", SHIFT_JIS, "剣"),
        ("CP949", EUC_KR, "검"),
        ("gb18030", GB18030, "𠮷"),
    ] {
        let options = ReadOptions {
            encoding: label.to_owned(),
            ..ReadOptions::default()
        };
        let table = read_named("u.csv", encoded(name, encoding), &options).unwrap();
        assert_eq!(table.rows().next().unwrap()[0].plain(), name);
        assert!(table.warnings.is_empty());
    }
}

#[test]
fn records_under_keys_get_a_column_of_them_and_several_tables_are_named() {
    let keyed = r#"{"7": {"hp": 1}, "007": {"hp": 2}}"#;
    assert_eq!(shown(keyed), "id|hp / 7|1 / '007'|2");
    assert_eq!(shown(r#"{"imp": {"id": 1}}"#), "key|id / 'imp'|1");

    let both =
        format!(r#"{{"foes": {keyed}, "loot": {{"7": {{"price": 3}}, "8": {{"price": 4}}}}}}"#);
    assert_eq!(shown(&both), shown(keyed));
    assert!(warnings(&both)[0].contains("foes, loot"));
}

#[test]
fn a_list_of_one_column_stays_one_column() {
    assert_eq!(shown("hp\n1.200\n0,5\n"), "hp / 1200 / 0.5");
    assert_eq!(
        shown("name\nSword, long\nAxe\nBow\n"),
        "name / 'Sword, long' / 'Axe' / 'Bow'"
    );
}

#[test]
fn a_table_with_short_rows_or_notes_keeps_its_columns_and_its_header() {
    assert!(
        shown("Monsters\nname,hp,x\nImp,1,2\n\nnote one\nnote two\n")
            .starts_with("name|hp|x / 'Imp'|1")
    );
    assert!(shown("Monsters\nname,hp,note\nImp\nOrc\nBat\nElf,1,x\n").starts_with("name|hp|note"));
    assert!(shown("name,hp\nImp,N/A,boss\nOrc,5\nBat,6\n").starts_with("name|hp|C"));
}

#[test]
fn a_point_that_may_mark_thousands_is_not_read_in_silence() {
    for text in [
        "a;b;c\n1.200;0,5;1.5\n",
        r#"[{"a": "1.200", "b": "0,5"}]"#,
        r#"[{"a": "1.200", "b": "0,5", "c": "1.5"}]"#,
    ] {
        assert!(warnings(text).concat().contains("“1.200”"), "{text}");
    }
}

#[test]
fn a_workbook_is_read_from_its_first_sheet_that_shows_cells() {
    let mut workbook = Workbook::new();
    let mut chart = Chart::new(ChartType::Line);
    chart.add_series().set_values("Units!$B$2:$B$2");
    workbook
        .add_chartsheet()
        .insert_chart(0, 0, &chart)
        .unwrap();
    let hidden = workbook.add_worksheet().set_hidden(true);
    hidden.write_row(0, 0, ["old", "stats"]).unwrap();
    let units = workbook.add_worksheet().set_name("Units").unwrap();
    units.write_row(0, 0, ["name", "hp"]).unwrap();

    assert_eq!(shown(workbook.save_to_buffer().unwrap()), "name|hp");
}
