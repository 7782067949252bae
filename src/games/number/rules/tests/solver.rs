//! A perfect player of Liar, who sees only the candles.

use std::collections::HashMap;

use super::{Candle, Seance};

/// Plays by exhaustive search. A candle that is out tells no more as a guess than its burning
/// neighbour would, so a position is just the row of burning candles, whatever their numbers.
#[derive(Default)]
pub struct Solver {
    known: HashMap<(Vec<Candle>, u8), Option<usize>>,
}

impl Solver {
    pub fn guess(&mut self, seance: &Seance) -> u8 {
        let (numbers, row): (Vec<_>, Vec<_>) = seance
            .range()
            .map(|number| (number, seance.candle(number)))
            .filter(|&(_, candle)| candle != Candle::Out)
            .unzip();
        numbers[self.winning_place(row, seance.attempts_left()).expect("a win can be forced")]
    }

    pub fn can_win(&mut self, row: Vec<Candle>, attempts: u8) -> bool {
        row.is_empty() || self.winning_place(row, attempts).is_some()
    }

    fn winning_place(&mut self, row: Vec<Candle>, attempts: u8) -> Option<usize> {
        // Even with no lie, n attempts can tell only 2^n - 1 numbers apart.
        if row.len() >= 1 << attempts {
            return None;
        }
        let position = (row, attempts);
        if let Some(&place) = self.known.get(&position) {
            return place;
        }
        let row = &position.0;
        let place = (0..row.len()).find(|&place| {
            let (below, above) = (&row[..place], &row[place + 1..]);
            self.can_win([&doubted(below), above].concat(), attempts - 1)
                && self.can_win([below, &doubted(above)].concat(), attempts - 1)
        });
        self.known.insert(position, place);
        place
    }
}

/// What still burns after one more answer against these candles.
fn doubted(candles: &[Candle]) -> Vec<Candle> {
    candles.iter().filter(|&&candle| candle == Candle::Lit).map(|_| Candle::Dim).collect()
}
