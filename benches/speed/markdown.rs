//! Printing measurements as Markdown tables.

pub fn print_heading(columns: &[&str]) {
    println!();
    print_row(columns);
    println!("|{}", "---|".repeat(columns.len()));
}

pub fn print_row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}

/// To three significant digits, with at most four decimals. Whole milliseconds are all shown.
pub fn milliseconds(seconds: f64) -> String {
    let decimals = (-1.0 - seconds.log10().floor()).clamp(0.0, 4.0) as usize;
    format!("{:.decimals$} ms", seconds * 1e3)
}

pub fn verdict(goal: &str, is_met: bool) -> String {
    if is_met {
        format!("{goal}, met")
    } else {
        format!("{goal}, **missed**")
    }
}
