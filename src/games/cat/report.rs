//! Puts a round of Catch the Black Cat into words.

use super::rules::{Hole, Kind, Level, MEDIAN_REACTION, Patch};
use crate::{
    catalogue::{Figure, Mood, Report, SeatNames, Summary},
    round::{Millis, Tallies},
    text::{Phrase, t},
};

/// A smaller change from the player's usual reaction is noise.
const NOTICEABLE: u64 = 10;
const A_LONG_NIGHT: Millis = 60_000;

pub fn name(kind: Kind) -> Phrase {
    match kind {
        Kind::Cat => t!("cat-plain"),
        Kind::Golden => t!("cat-golden"),
        Kind::Decoy => t!("cat-decoy"),
    }
}

pub fn place(hole: Hole) -> Phrase {
    t!("cat-place", hole = hole.index())
}

impl Report for Patch {
    fn figures(&self, _: &SeatNames) -> Vec<Figure> {
        match self.lives() {
            None => vec![Figure::new(t!("cat-escaped"), self.record().escaped())],
            Some(lives) => vec![
                Figure::new(t!("lives"), lives),
                Figure::new(t!("cat-multiplier"), self.multiplier()),
            ],
        }
    }

    fn summary(&self, usual: &Tallies, _: &SeatNames) -> Summary {
        let record = self.record();
        let (headline, mood) = match self.level() {
            _ if record.caught() == 0 => (t!("cat-result-none"), Mood::Lost),
            _ if self.is_flawless() => (t!("cat-result-flawless"), Mood::Won),
            Level::Midnight if self.now() >= A_LONG_NIGHT => {
                (t!("cat-result-long-night"), Mood::Won)
            }
            Level::Midnight => (t!("cat-result-night"), Mood::Even),
            _ if record.caught() > record.escaped() => (t!("cat-result-most"), Mood::Won),
            _ => (t!("cat-result-few"), Mood::Even),
        };
        let time =
            |name, time: Option<Millis>| Some(Figure::new(name, t!("cat-millis", millis = time?)));
        let figures = [
            Some(Figure::new(t!("cat-caught"), record.caught())),
            Some(Figure::new(t!("cat-escaped"), record.escaped())),
            record
                .accuracy()
                .map(|percent| Figure::new(t!("cat-accuracy"), t!("percent", percent = percent))),
            time(t!("cat-median-reaction"), record.median_reaction()),
            time(t!("cat-best-reaction"), record.best_reaction()),
        ];
        let insights = [
            record.median_reaction().map(|median| against_usual(median, usual)),
            record.slowest_hole().map(|hole| t!("cat-slowest", hole = hole.index())),
        ];
        Summary {
            headline: headline.into(),
            mood,
            sides: None,
            figures: figures.into_iter().flatten().collect(),
            insights: insights.into_iter().flatten().map(Into::into).collect(),
        }
    }
}

fn against_usual(median: Millis, usual: &Tallies) -> Phrase {
    let Some(&usual) = usual.get(MEDIAN_REACTION) else {
        return t!("cat-paw-first", millis = median);
    };
    match usual.abs_diff(median.into()) {
        ..NOTICEABLE => t!("cat-paw-usual"),
        gap if i64::from(median) < usual => t!("cat-paw-quicker", millis = gap),
        gap => t!("cat-paw-slower", millis = gap),
    }
}
