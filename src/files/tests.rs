use super::*;
use crate::grid::*;
use crate::progress::Progress;

fn read(bytes: impl AsRef<[u8]>) -> Result<Imported, String> {
    Imported::from_bytes(
        bytes.as_ref(),
        &ReadOptions::default(),
        &Progress::default(),
    )
    .map_err(|why| why.to_string())
}

/// The table as `a|b / 1|2`, with text in quotes under the header.
fn shown(bytes: impl AsRef<[u8]>) -> String {
    let cell = |row: usize, value: &Scalar| {
        if row > 0 && matches!(value, Scalar::Text(_)) {
            format!("'{}'", value.plain())
        } else {
            value.plain()
        }
    };
    let table = read(bytes).unwrap();
    let rows = table.rows().enumerate().map(|(index, row)| {
        row.iter()
            .map(|value| cell(index, value))
            .collect::<Vec<_>>()
            .join("|")
    });
    rows.collect::<Vec<_>>().join(" / ")
}

#[test]
fn one_table_however_it_was_saved() {
    let plain = "name,hp,speed\nOgre,1064,1.5\nImp,30,0.25\n";
    for text in [
        plain,
        "\u{FEFF}name,hp,speed\r\nOgre,\"1,064\",1.5\r\nImp,30,25%",
        "sep=;\nname;hp;speed\nOgre;1.064;1,5\nImp;30;0,25\n",
        "Unit stats\nExported,today\n\nname, hp , speed\n\n Ogre , 1064, \"1.5\"\n,,\nImp,３０,.25\n\n",
        "Units\t\t\nname\thp\tspeed\nstring\tint\tfloat\n名称\t生命\t速度\nOgre\t1064\t1.5\nImp\t30\t0.25\n",
        "#\tUnits\t\t\n#\tname\thp\tspeed\n#\tstring\tint\tfloat\n\tOgre\t1064\t1.5\n#\told\t1\t1\n\tImp\t30\t0.25\n",
        "##,名称,生命,速度\n##var,name,hp,speed\n##type,string,int,float\n,Ogre,1064,1.5\n,Imp,30,0.25\n",
        ",name,hp,speed,\n,Ogre,1064,1.5,\n,Imp,30,0.25,\n",
        r#"{"version": 2, "units": [{"name": "Ogre", "hp": 1064, "speed": 1.5}, {"speed": 0.25, "name": "Imp", "hp": 30}]}"#,
    ] {
        assert_eq!(
            shown(text),
            "name|hp|speed / 'Ogre'|1064|1.5 / 'Imp'|30|0.25",
            "{text}"
        );
    }
    assert_eq!(
        shown(
            plain
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>()
        ),
        shown(plain)
    );
}

#[test]
fn small_files_in_old_encodings_are_told_apart() {
    assert_eq!(
        shown(encoding_rs::GBK.encode("名称,攻击\n剑士,3\n").0),
        "名称|攻击 / '剑士'|3"
    );
    assert_eq!(
        shown(encoding_rs::WINDOWS_1252.encode("name,hp\nÉpéiste,3\n").0),
        "name|hp / 'Épéiste'|3"
    );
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
fn what_is_ambiguous_or_broken_is_named() {
    assert!(
        read("name;hp\nOgre;1.064\n")
            .unwrap_err()
            .contains("line 2")
    );
    assert!(
        read("name,hp\nImp,30\nOgre,1,064\n").unwrap().warnings[0]
            .to_string()
            .contains("Row 3")
    );
    assert!(
        read("name,hp\n,points\nImp,30\nTotal,30\n")
            .unwrap()
            .warnings
            .len()
            == 2
    );
    assert!(
        read("name,kind\nint,string\nstr,stat\n").unwrap().warnings[0]
            .to_string()
            .contains("left out")
    );
    assert!(
        read("// exported\n[{\"a\": 1}]")
            .unwrap_err()
            .contains("JSON")
    );
    assert_eq!(
        shown(r#"[{"hp": "1,064", "id": "007"}, {"hp": 3, "id": "12"}]"#),
        "hp|id / 1064|'007' / 3|'12'"
    );
    assert!(read("[{\"a\": 1,]").unwrap_err().contains("line 1"));
    assert!(read(b"PK\x03\x04 broken").unwrap_err().contains("workbook"));
    assert!(read("\n\n").unwrap_err().contains("empty"));
    assert!(read(",".repeat(20_000)).unwrap_err().contains("16,384"));
}

#[test]
fn a_workbook_that_unpacks_to_too_much_is_refused_unread() {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    archive
        .start_file(
            "xl/sharedStrings.xml",
            zip::write::SimpleFileOptions::default(),
        )
        .unwrap();
    let mut bytes = archive.finish().unwrap().into_inner();
    let size_field = bytes
        .windows(4)
        .rposition(|window| window == b"PK\x01\x02")
        .unwrap()
        + 24;
    bytes[size_field..size_field + 4].copy_from_slice(&(1u32 << 30).to_le_bytes());
    assert!(read(bytes).unwrap_err().contains("512 MB"));
}

#[test]
fn a_time_of_day_in_a_workbook_gains_no_date() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let (sheet, time) = (
        workbook.add_worksheet(),
        rust_xlsxwriter::Format::new().set_num_format("hh:mm"),
    );
    sheet
        .write(0, 0, "opens")
        .unwrap()
        .write_with_format(1, 0, 0.75, &time)
        .unwrap();
    assert_eq!(
        shown(workbook.save_to_buffer().unwrap()),
        "opens / '18:00:00'"
    );
}

#[test]
fn an_id_that_a_workbook_pads_with_zeros_stays_text() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let (sheet, padded) = (
        workbook.add_worksheet(),
        rust_xlsxwriter::Format::new().set_num_format("000"),
    );
    sheet
        .write(0, 0, "id")
        .unwrap()
        .write_with_format(1, 0, 7, &padded)
        .unwrap();
    sheet.write_with_format(2, 0, 120, &padded).unwrap();
    assert_eq!(
        shown(workbook.save_to_buffer().unwrap()),
        "id / '007' / '120'"
    );
}
