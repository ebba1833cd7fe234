//! What formulas come to.

use super::Fixture;

#[test]
fn formulas_agree_with_excel() {
    let mut fixture = Fixture::new(&[("A1", "1.5"), ("A2", "2.5"), ("A3", "=0.1+0.2")]);
    for (formula, expected) in [
        ("=A3=0.3", "TRUE"),
        ("=A3&\"\"", "0.3"),
        ("=B9=\"\"", "TRUE"),
        ("=INT(45*1.4)", "63"),
        ("=CEILING(1.1*100,1)", "110"),
        ("=ROUND(1.005,2)+ROUND(-25,-1)", "-28.99"),
        ("=SUM(INT(A1:A2))", "3"),
        ("=SUMPRODUCT((A:A>2)*A:A)", "2.5"),
        ("=LET(x,2,x*units!a1)", "3"),
        ("=STDEV(1,3)^2", "2"),
        (
            "=SUMPRODUCT(--ISNUMBER(A1:A5))+SUMPRODUCT(--ISBLANK(A1:A5))*10",
            "23",
        ),
        (
            "=SUMPRODUCT(--ISNUMBER(SEARCH(\"man\",{\"Spearman\",\"Archer\"})))",
            "1",
        ),
        (
            "=SUM(COUNTIF(A1:A3,A1:A2))+SUM(ROW(B2:B4))+SUM(MOD(A1:A2,1))",
            "12",
        ),
        (
            "=SUM(VLOOKUP(A1:A2,A1:A2,1,FALSE))+LARGE(A1:A3,COUNT(A1:A2))",
            "5.5",
        ),
        ("=duel.win(3,2,3,3)", "0.68256"),
        ("=ROUND(216*KILL.CHANCE(10,5,3),0)", "56"),
        ("=DUEL.ROUND_CHANCE(3,2,4,3,\"defense_bonus\",50%)", "0.5"),
        ("=PANEL(\"fight\", \"wi\"&\"n\")", "0.68256"),
    ] {
        let rows = fixture.evaluator.formula(formula).unwrap();
        assert_eq!(rows[0][0].plain(), expected, "{formula}");
    }
}
