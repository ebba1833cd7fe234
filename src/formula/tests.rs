//! Formulas as they are typed, copied and rewritten.

use super::*;

fn at(text: &str) -> Address {
    Area::parse(text).unwrap().first
}

#[test]
fn copying_moves_relative_references_only() {
    let text = concat!(
        r#"=LOG10(a1) + $B2*C$3 & "A1" & 'My ''A1'''!D4:$E$5"#,
        " + SUM(F:F, 2:3) + 1E5 + hp_1 + 单位!A1"
    );
    let moved = concat!(
        r#"=LOG10(B3) + $B4*D$3 & "A1" & 'My ''A1'''!E$5:$E6"#,
        " + SUM(G:G, 4:5) + 1E5 + hp_1 + 单位!B3"
    );
    assert_eq!(copied(text, at("A1"), at("B3")).unwrap(), moved);
    assert_eq!(copied("=A1+B2", at("B2"), at("A1")).unwrap(), "=#REF!+A1");
}

#[test]
fn inserting_and_deleting_keep_references_on_their_cells() {
    let text = "=A2+$A$3+SUM(A1:A4)+SUM(A3:A9)+SUM(A:A)";
    for (change, expected) in [
        (2, "=A2+$A$5+SUM(A1:A6)+SUM(A5:A11)+SUM(A:A)"),
        (-2, "=A2+#REF!+SUM(A1:A2)+SUM(A3:A7)+SUM(A:A)"),
    ] {
        let splice = Splice {
            direction: Direction::Rows,
            at: 2,
            change,
        };
        let spliced = map_references(text, |reference| {
            Relayout::from(splice).reference(reference)
        });
        assert_eq!(spliced.unwrap(), expected);
    }
}

#[test]
fn only_the_panel_argument_is_renamed() {
    assert_eq!(
        with_panel_renamed(r#"=panel( "win", "win")"#, "Win", "A \"b\"").unwrap(),
        r#"=panel( "A ""b""", "win")"#
    );
}

#[test]
fn a_chinese_keyboard_types_formulas() {
    assert_eq!(
        from_typed("＝IF（A1＞３，“强，弱”，\"“好”\"）").unwrap(),
        "=IF(A1>3,\"强，弱\",\"“好”\")"
    );
}

#[test]
fn brackets_are_closed_only_after_a_value() {
    assert_eq!(closed("=SUM(A1:A3"), "=SUM(A1:A3)");
    assert_eq!(closed("=SUM(A1,"), "=SUM(A1,");
}

#[test]
fn the_call_at_the_caret_is_the_innermost() {
    let call = call_at("=IF(A1, DUEL.WIN(3, (1+2), {1,2}, ").unwrap();
    assert_eq!(call.function, "DUEL.WIN");
    assert_eq!(call.argument, 3);
}
