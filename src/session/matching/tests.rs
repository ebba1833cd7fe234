//! Which rows are taken for the same, on tables as games keep them.

use proptest::prelude::*;

use super::{TableVersion, match_headers, match_rows};
use crate::grid::{Cell, Grid};

/// Rows between spaces, and cells between commas.
fn grid(text: &str) -> Grid<Cell> {
    let cells = |row: &str| -> Vec<Cell> { row.split(',').map(Cell::from_typed).collect() };
    text.split_whitespace().map(cells).collect()
}

/// The new row that each old one has become, or 0.
fn partners(old: &str, new: &str) -> Vec<u32> {
    let old = grid(old);
    let new = grid(new);
    let mut partners = vec![0; old.height() as usize - 1];
    for pair in match_rows(&TableVersion::new(&old), &TableVersion::new(&new)) {
        partners[pair.old as usize - 1] = pair.new;
    }
    partners
}

#[test]
fn namesakes_are_told_apart_by_what_has_not_changed() {
    let old = "name,hp,atk Orc,10,1 Orc,20,2";
    assert_eq!(partners(old, "name,hp,atk Orc,12,1 Orc,20,2"), [1, 2]);
    assert_eq!(partners(old, "name,hp,atk Orc,20,1 Orc,30,2"), [1, 2]);
    assert_eq!(partners(old, "name,hp,atk Orc,21,2 Orc,11,1"), [2, 1]);
    assert_eq!(
        partners(old, "name,hp,atk Orc,5,0 Orc,10,1 Orc,20,2"),
        [2, 3]
    );
}

#[test]
fn rows_that_continue_a_unit_stay_with_it() {
    let old = "name,hp A,1 ,5 B,2 ,5";
    assert_eq!(partners(old, "name,hp A,3 ,6 B,4 ,5"), [1, 2, 3, 4]);
    assert_eq!(partners(old, "name,hp B,2 ,7 A,1 ,6"), [3, 4, 1, 2]);

    let old = "name,skill,lv A,hit,1 ,block,2 B,hit,1 ,block,3";
    let raised = "name,skill,lv A,hit,1 ,block,3 B,hit,1 ,block,4";
    assert_eq!(partners(old, raised), [1, 2, 3, 4]);
    let handed_on = "name,skill,lv A,hit,1 B,hit,1 ,block,2 ,block,3";
    assert_eq!(partners(old, handed_on), [1, 0, 2, 4]);
}

#[test]
fn within_a_unit_rows_go_by_a_telling_column_or_else_by_their_order() {
    let old = "name,skill,lv A,hit,1 ,block,2 ,dodge,3 B,hit,1";
    let swapped = "name,skill,lv A,hit,1 ,dodge,4 ,block,2 B,hit,1";
    assert_eq!(partners(old, swapped), [1, 3, 2, 4]);
    let levels = "name,hp A,1 ,2 ,3 B,1";
    assert_eq!(partners(levels, "name,hp A,1 ,3 ,4 B,1"), [1, 2, 3, 4]);
}

#[test]
fn a_nameless_total_belongs_to_no_unit() {
    let old = "name,hp A,1 B,2 ,3";
    assert_eq!(partners(old, "name,hp A,1 B,2 C,0 ,3"), [1, 2, 4]);
    assert_eq!(partners("name,hp A,1 B,2", "name,hp B,2 ,1"), [0, 1]);
    assert_eq!(
        partners("name,hp,mp A,1,1 ,2,2", "name,hp,mp B,5,5 ,2,2"),
        [0, 0]
    );
}

#[test]
fn a_renamed_row_is_found_but_a_replaced_one_is_not() {
    let old = "name,hp,atk,a,b,c Orc,10,1,0,0,0 Elf,8,2,0,0,0 Imp,3,3,0,0,0";
    let with_first = |row: &str| old.replace("Orc,10,1,0,0,0", row);
    assert_eq!(partners(old, &with_first("Ork,10,1,0,0,0")), [1, 2, 3]);
    assert_eq!(partners(old, &with_first("Bat,4,9,0,0,0")), [0, 2, 3]);
}

#[test]
fn ids_count_unless_they_only_number_the_rows() {
    let old = "id,name,hp 1,Orc,10 2,Elf,8";
    assert_eq!(partners(old, "id,name,hp 1,Ogre,99 2,Elf,8"), [1, 2]);
    assert_eq!(partners(old, "id,name,hp 1,Bat,1 2,Orc,10 3,Elf,8"), [2, 3]);
}

#[test]
fn a_column_of_texts_names_the_rows_rather_than_a_stat_before_it() {
    let old = "cost,critter,hp 1,Imp,10 2,Orc,30 3,Bat,5";
    assert_eq!(
        partners(old, "cost,critter,hp 1,Imp,10 3,Orc,30 2,Bat,5"),
        [1, 2, 3]
    );
}

#[test]
fn letter_case_counts_only_where_it_tells_headers_apart() {
    let headers = |text: &str| -> Vec<String> { text.split(',').map(String::from).collect() };
    let places = match_headers(&headers("HP,hp,Name,x"), &headers("name,hp,HP"));
    assert_eq!(places, [Some(2), Some(1), Some(0), None]);
}

proptest! {
    #![proptest_config(crate::seeded(200))]

    #[test]
    fn rows_with_names_of_their_own_are_found_in_any_order_and_with_any_values(
        order in Just((1..=12).collect::<Vec<u32>>()).prop_shuffle(),
        values in prop::collection::vec(0..3, 24),
    ) {
        let mut old = "name,hp".to_owned();
        let mut new = old.clone();
        for (place, unit) in order.iter().enumerate() {
            old += &format!(" u{unit},{}", values[place]);
            new += &format!(" u{},{}", place + 1, values[place + 12]);
        }
        prop_assert_eq!(partners(&old, &new), order);
    }
}
