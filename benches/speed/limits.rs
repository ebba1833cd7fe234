//! Each stated limit from both sides, in a process that may take a minute and 4 GB.

use std::path::Path;
use std::process::Command;

use crate::timing::{heading, milliseconds, once};

fn lines(header: &str, count: u64, line: impl Fn(u64) -> String) -> String {
    (0..count).fold(header.to_owned(), |text, row| text + "\n" + &line(row))
}

/// Writes a file, and gives its name.
fn file(folder: &Path, name: &str, text: &str) -> String {
    std::fs::write(folder.join(name), text).unwrap();
    name.to_owned()
}

/// Runs the command for `most`, which must be answered, and for one more, which must exit with `past`.
fn probe(name: &str, most: u64, past: i32, arguments: impl Fn(u64, &Path) -> String) {
    let [at, beyond] = [(most, 0), (most + 1, past)].map(|(size, code)| {
        let folder = tempfile::tempdir().unwrap();
        let line = format!(
            "ulimit -v 4000000; timeout 60 \"$0\" {} >/dev/null",
            arguments(size, folder.path())
        );
        let mut command = Command::new("sh");
        command
            .args(["-c", &line, env!("CARGO_BIN_EXE_oddsmith")])
            .current_dir(&folder);
        let mut output = None;
        let seconds = once(|| output = command.output().ok());
        let output = output.unwrap();
        assert_eq!(
            output.status.code(),
            Some(code),
            "{name}, {size}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        milliseconds(seconds)
    });
    println!(
        "| {name} | {at} | {beyond}, {} |",
        if past == 0 { "with a bound" } else { "refused" }
    );
}

pub fn run() {
    heading(&["Limit", "At it", "One past it"]);
    let calc = |name, most, past, line: &str| {
        probe(name, most, past, |size, _| {
            format!("calc {}", line.replace('#', &size.to_string()))
        })
    };
    calc(
        "Outcomes in a distribution",
        100_000,
        0,
        "kill --hp 5000000 --hits 100 --max-hit #",
    );
    calc("`hits`", 100_000, 2, "kill --hp 5000000 --hits #");
    calc("HP in `kill`", 1_000_000_000_000_000, 2, "kill --hp #");
    calc("Damage of a hit", 10_000_000_000_000, 2, "kill --max-hit #");
    calc(
        "HP in `duel`",
        1_000_000,
        2,
        "duel --attacker-hp # --defender-hp #",
    );
    calc(
        "HP in `retreat`",
        1_000_000,
        2,
        "retreat --attacker-hp # --defender-hp #",
    );
    calc(
        "Shots in `bombard`",
        10_000,
        2,
        "bombard --target-hp 1000000 --rof 1000 --guns #",
    );
    calc(
        "Blows in `exchange`",
        999_999,
        2,
        "exchange --a-hp 3000000 --b-hp 3000000 --a-interval 1 --duration #",
    );
    probe("Units in `battle`", 500, 2, |units, folder| {
        let attackers = file(
            folder,
            "a.csv",
            &format!("name,count,attack,hp\nA,{units},3,3"),
        );
        let defenders = file(folder, "d.csv", "name,count,defense,hp\nD,5,2,3");
        format!("calc battle --attackers {attackers} --defenders {defenders}")
    });
    probe("Units in `matchups`", 2000, 2, |units, folder| {
        let units = lines("name,attack,defense", units, |unit| {
            format!("U{unit},{},{}", unit + 1, unit * 911 % 2003 + 1)
        });
        format!("calc matchups --units {}", file(folder, "u.csv", &units))
    });
    let import = |folder: &Path, text: String| {
        format!("import {} --into s.ron", file(folder, "t.csv", &text))
    };
    probe("Cells", 500_000, 2, |rows, folder| {
        import(
            folder,
            lines("a,b,c,d,e,f,g,h,i,j", rows - 1, |row| {
                format!("{row},1,2,3,4,5,6,7,8,9")
            }),
        )
    });
    probe("Rows", 1 << 20, 2, |rows, folder| {
        import(folder, lines("a,b", rows - 1, |row| format!("{row},1")))
    });
    probe("Columns", 1 << 14, 2, |columns, folder| {
        import(
            folder,
            (0..columns)
                .map(|column| format!("c{column}"))
                .collect::<Vec<_>>()
                .join(","),
        )
    });
    probe(
        "Cells that a formula spills",
        100_000,
        2,
        |cells, folder| {
            format!(
                "eval --session {} '=SEQUENCE({cells})'",
                file(folder, "s.ron", "(version: 1)")
            )
        },
    );
    probe("Bytes of a file", 256 << 20, 2, |bytes, folder| {
        format!(
            "run {}",
            file(
                folder,
                "s.ron",
                &("(version: 1)".to_owned() + &" ".repeat(bytes as usize - 12))
            )
        )
    });
}
