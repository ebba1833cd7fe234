//! The editor's help, on text that is half written.

use proptest::prelude::*;

use super::*;

/// Types key by key, as the editor does.
fn typed(keys: &str) -> Draft {
    let mut draft = Draft::default();
    for key in keys.chars() {
        if key == '\n' {
            draft.new_line();
        } else {
            draft.replace(draft.selection.clone(), &key.to_string());
            draft.indent_if_closing();
        }
    }
    draft
}

#[test]
fn lines_typed_with_no_indents_get_them() {
    let indented = "\
function hit(x)
    return if(x > 1, 2, 3)
end
while 生命 > 0 do # then do
    endurance = 1
    if a then b = 1 else b = 2 end
    if a then
        for i = 1, 3 do
            elsewhere = max(1,
                2)
        end
    elseif b then
        c = \"do\"
    else
        break
    end
end
result x";
    let keys: Vec<&str> = indented.lines().map(str::trim_start).collect();
    assert_eq!(typed(&keys.join("\n")).text, indented);
}

#[test]
fn selected_lines_are_indented_outdented_and_commented_out() {
    let mut draft = Draft {
        text: "a = 1\n  b = 2\n\nc = 3".to_owned(),
        selection: 2..15,
    };
    draft.toggle_comments();
    assert_eq!(draft.text, "# a = 1\n  # b = 2\n\nc = 3");
    draft.toggle_comments();
    draft.indent();
    assert_eq!(draft.text, "    a = 1\n      b = 2\n\nc = 3");
    draft.outdent();
    draft.outdent();
    assert_eq!(draft.text, "a = 1\nb = 2\n\nc = 3");
}

#[test]
fn lines_are_put_in_at_the_depth_of_the_caret() {
    let mut draft = typed("while a do");
    draft.insert_lines("if b then\n  c = 1\nend");
    assert_eq!(
        draft.text,
        "while a do\n    if b then\n        c = 1\n    end"
    );
}

fn offers(text: &str) -> Vec<String> {
    let offers = Completions::at(text, text.len()).map(|found| found.offers);
    offers
        .into_iter()
        .flatten()
        .map(|offer| offer.text)
        .collect()
}

#[test]
fn a_word_is_completed_from_the_text_and_then_from_the_language() {
    let text = "input rounds_most = 3\nfunction rout(x) return round(x) end\n生命值 = rout(1)\n";
    assert_eq!(
        offers(&format!("{text}y = ROU")),
        ["rounds_most", "rout(", "round(", "roundup(", "rounddown("]
    );
    assert_eq!(offers(&format!("{text}生")), ["生命值"]);
    assert_eq!(offers("whi"), ["while"]);
    for needs_none in [
        "# whi",
        "x = \"whi",
        "input whi",
        "else",
        "hp = 1; hp_max = hp",
        "whi ",
    ] {
        assert!(offers(needs_none).is_empty(), "{needs_none}");
    }
}

#[test]
fn what_rolls_has_a_colour_of_its_own_even_after_a_mistake() {
    let text = "x = ) \"open\nif chance（5%） then round = max(2d6) # end";
    let coloured: Vec<(&str, Colour)> = colours(text)
        .into_iter()
        .map(|(range, colour)| (&text[range], colour))
        .collect();
    let expected = [
        ("\"open", Colour::Text),
        ("if", Colour::Keyword),
        ("chance", Colour::Chance),
        ("5", Colour::Number),
        ("%", Colour::Number),
        ("then", Colour::Keyword),
        ("max", Colour::Function),
        ("2d6", Colour::Chance),
        ("# end", Colour::Comment),
    ];
    assert_eq!(coloured, expected);
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn no_edit_splits_a_character(
        text in r#"(end|else|if|then|do|生|　|[ \n\t#"(（)}]|d6){0,12}"#,
        ends: [prop::sample::Index; 2],
        edits in prop::collection::vec(0..7u8, 1..5),
    ) {
        let edges: Vec<usize> = (0..=text.len()).filter(|at| text.is_char_boundary(*at)).collect();
        let [one, other] = ends.map(|end| *end.get(&edges));
        let mut draft = Draft { text, selection: one.min(other)..one.max(other) };
        for edit in edits {
            match edit {
                0 => draft.new_line(),
                1 => draft.indent(),
                2 => draft.outdent(),
                3 => draft.toggle_comments(),
                4 => draft.indent_if_closing(),
                5 => draft.take_over("end 生"),
                _ => draft.insert_lines("if 生 then\nend"),
            }
            prop_assert!(draft.text.get(draft.selection.clone()).is_some());
            Completions::at(&draft.text, draft.selection.end);
            for (range, _) in colours(&draft.text) {
                prop_assert!(draft.text.get(range).is_some());
            }
        }
    }
}
