//! Opening a workbook whole, and saving back into it.

use std::process::Stdio;
use std::thread;
use std::time::Instant;

use calamine::{Reader, Xlsx};
use rust_xlsxwriter::{Formula, Workbook, XlsxError};

use crate::shell::{Shell, assert_contains};

const IMPORT: &str = "import game.xlsx --whole --into s.ron";
const IN_PLACE: &str = "export s.ron --write-back --in-place";

fn game(hp: u32) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let units = workbook.add_worksheet().set_name("Units")?;
    units.write_row(0, 0, ["name", "hp", "elite"])?;
    units.write(1, 0, "Ogre")?.write(1, 1, hp)?;
    units.write(1, 2, Formula::new("B2*2").set_result((hp * 2).to_string()))?;

    let totals = workbook.add_worksheet().set_name("Totals")?;
    totals.write(
        0,
        0,
        Formula::new("SUM(Units!B:C)").set_result((hp * 3).to_string()),
    )?;
    workbook.save_to_buffer()
}

fn shell_with_game() -> Shell {
    let shell = Shell::new();
    shell.write("game.xlsx", game(10).unwrap());
    shell
}

fn stored_total(shell: &Shell, file: &str) -> String {
    let mut workbook: Xlsx<_> = calamine::open_workbook(shell.path(file)).unwrap();
    workbook.worksheet_range("Totals").unwrap()[(0, 0)].to_string()
}

#[test]
fn a_workbook_gets_a_copy_unless_it_is_to_be_patched_in_place() {
    let shell = shell_with_game();
    shell.assert_prints(IMPORT, "Every formula gives the value");
    let original = shell.bytes("game.xlsx");
    shell.run("set s.ron Units!B2 20");

    shell.assert_prints(
        &format!("{IN_PLACE} --dry-run"),
        "Totals!A1 follows: 30 → 60",
    );
    assert_contains(&shell.run("export s.ron --write-back").all(), "--in-place");
    shell.assert_refuses("export s.ron --to game.xlsx", "--write-back");
    assert_eq!(shell.bytes("game.xlsx"), original);
    assert_eq!(stored_total(&shell, "game copy.xlsx"), "60");

    shell.run(IN_PLACE);
    assert_eq!(shell.bytes("game.xlsx"), shell.bytes("game copy.xlsx"));
}

#[test]
fn one_table_of_a_workbook_is_patched_in_the_same_way() {
    let shell = shell_with_game();
    shell.run("import game.xlsx --into s.ron");
    shell.run("set s.ron A3 Imp B3 1 C3 2 B2 20");
    shell.run(IN_PLACE);
    assert_eq!(stored_total(&shell, "game.xlsx"), "63");
}

#[test]
fn a_clash_saves_nothing_until_a_winner_is_named() {
    let shell = shell_with_game();
    shell.run(IMPORT);
    shell.run("set s.ron Units!B2 20");
    shell.write("game.xlsx", game(15).unwrap());
    shell.assert_refuses(IN_PLACE, "changed since it was read");
    shell.assert_refuses(IMPORT, "20 here, 15 in the file");

    shell.run(&format!("{IMPORT} --clashes sheet"));
    shell.run(IN_PLACE);
    assert_eq!(stored_total(&shell, "game.xlsx"), "60");
}

#[test]
fn a_write_back_killed_at_any_moment_leaves_the_old_workbook_or_the_new() {
    const KILLS: u32 = 100;

    let shell = shell_with_game();
    shell.run(IMPORT);
    shell.run("set s.ron Units!B2 20");
    let session = shell.bytes("s.ron");
    let old = shell.bytes("game.xlsx");
    let start = Instant::now();
    shell.run(IN_PLACE);
    let whole_run = start.elapsed();
    let new = shell.bytes("game.xlsx");
    assert_ne!(old, new);

    for kill in 0..KILLS {
        shell.write("s.ron", &session);
        shell.write("game.xlsx", &old);
        let mut child = shell
            .command(IN_PLACE)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        // The write comes last, so the kills are spread around the end of a run.
        let share_of_run = 0.6 + 0.6 * f64::from(kill) / f64::from(KILLS);
        thread::sleep(whole_run.mul_f64(share_of_run));
        child.kill().unwrap();
        child.wait().unwrap();

        let left = shell.bytes("game.xlsx");
        assert!(left == old || left == new, "kill {kill}");
    }

    // One that is killed between the workbook and the session loses nothing either.
    shell.write("s.ron", &session);
    shell.write("game.xlsx", &new);
    shell.run(IMPORT);
    shell.run(IN_PLACE);
    assert_eq!(shell.bytes("game.xlsx"), new);
}
