//! Filling cells from their neighbours, by repeating those or by going on with their series.

use super::Sheet;
use super::series::Series;
use crate::formula::{Address, Area};
use crate::grid::{Cell, Content};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Filling {
    Copies,
    /// 1, 2 goes on 3, 4. A single number is copied, unless it is a date.
    Series,
    /// What Ctrl makes of that: a single number counts up, and all else is copied.
    Opposite,
}

/// What one of the first cells gives each time that they are repeated.
struct Term<'a> {
    series: &'a Series<'a>,
    /// The cells of its series.
    run: &'a [Cell],
    place: usize,
}

impl Sheet {
    /// Repeats the cells at `from` along `to`, which leads on from them.
    pub(crate) fn fill(&mut self, from: &[Address], to: &[Address], filling: Filling) {
        let (Some(&start), Some(&end)) = (from.first(), to.last()) else {
            return;
        };
        let pattern: Vec<Cell> = from.iter().map(|at| self.cells.get(*at).clone()).collect();
        let is_lone_number =
            matches!(&pattern[..], [only] if only.number().is_some() && !only.format().is_date());
        let continues = match filling {
            Filling::Copies => false,
            Filling::Series => !is_lone_number,
            Filling::Opposite => is_lone_number,
        };

        let lone_step = if start < end { 1.0 } else { -1.0 };
        let runs: Vec<_> = pattern
            .chunk_by(Series::joins)
            .map(|run| (run, Series::of(run, lone_step).filter(|_| continues)))
            .collect();
        let mut terms = Vec::new();
        for (run, series) in &runs {
            terms.extend((0..run.len()).map(|place| {
                Some(Term {
                    series: series.as_ref()?,
                    run,
                    place,
                })
            }));
        }

        for (index, &at) in to.iter().enumerate() {
            let repeated = index % pattern.len();
            let round = index / pattern.len() + 1;
            let mut filled = pattern[repeated].copied(from[repeated], at);
            filled.comment.clone_from(&self.cells.get(at).comment);
            if let Some(Term { series, run, place }) = &terms[repeated]
                && let Some(value) = series.value(&run[0], round * run.len() + place)
            {
                filled.content = Content::Constant(value);
            }
            self.cells.set(at, filled);
        }

        self.grow_named_tables(Area::between(start, end));
        for area in &mut self.color_scales {
            if area.contains(start) {
                *area = area.union(end.into());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Grid;

    /// The four cells that follow those in the list.
    fn filled(first: &str, filling: Filling) -> String {
        let cells: Vec<Cell> = first.split(',').map(Cell::from_typed).collect();
        let row: Vec<Address> = (0..cells.len() as u32 + 4)
            .map(|column| Address::new(0, column))
            .collect();
        let (from, to) = row.split_at(cells.len());
        let mut sheet = Sheet::new("Sheet", Grid::from_iter([cells]));
        sheet.fill(from, to, filling);
        let typed: Vec<String> = to.iter().map(|at| sheet.cells.get(*at).typed()).collect();
        typed.join(",")
    }

    #[test]
    fn a_series_goes_on_as_in_excel() {
        for (first, next) in [
            ("5", "5,5,5,5"),
            ("0.1,0.2", "0.3,0.4,0.5,0.6"),
            ("0.2,0.1", "0,-0.1,-0.2,-0.3"),
            ("10,20,60", "80,105,130,155"),
            ("Level 08", "Level 09,Level 10,Level 11,Level 12"),
            ("第1关,第3关", "第5关,第7关,第9关,第11关"),
            ("1级", "2级,3级,4级,5级"),
            ("a1,a2,a4", "a1,a2,a4,a1"),
            ("周六,周日", "周一,周二,周三,周四"),
            ("Nov", "Dec,Jan,Feb,Mar"),
            ("Orc,1", "Orc,2,Orc,3"),
            ("Orc,Imp", "Orc,Imp,Orc,Imp"),
        ] {
            assert_eq!(filled(first, Filling::Series), next, "{first}");
        }
    }

    #[test]
    fn ctrl_counts_from_a_single_number_and_copies_a_series() {
        assert_eq!(filled("5", Filling::Opposite), "6,7,8,9");
        assert_eq!(filled("1,2", Filling::Opposite), "1,2,1,2");
    }
}
