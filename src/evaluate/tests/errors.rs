//! How errors are explained.

use super::{Fixture, at};

#[test]
fn an_error_says_why_and_where_it_began() {
    let mut fixture = Fixture::new(&[
        ("A1", "=DUEL.WIN(3,2,0,3)"),
        ("A2", "=SUM(A1:A1)+1"),
        ("A3", "=A2*2"),
    ]);
    fixture.assert_explained("A3", "Units!A1");
    fixture.assert_explained("A3", "(attacker_hp): 0 is out of range");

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
        fixture.type_into("B1", formula);
        fixture.evaluate();
        fixture.assert_explained("B1", words);
        let cell = fixture.session.sheets[0].cells.get(at("B1"));
        assert_eq!(cell.typed(), formula);
    }
}
