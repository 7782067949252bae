//! What is recorded of a round, and what its result says.

use super::record::Record;
use super::schedule::Level;
use crate::round::{Figure, Millis, Mood, Outcome, Summary, Tallies};

const MEDIAN_REACTION: &str = "median_reaction";
/// A smaller change from the player's usual reaction is noise.
const NOTICEABLE: u64 = 10;
const A_LONG_NIGHT: Millis = 60_000;

pub fn outcome(record: &Record, level: Level, lasted: Millis) -> Outcome {
    let midnight = level == Level::Midnight;
    let tallies = [
        ("caught", Some(record.caught())),
        ("escaped", Some(record.escaped())),
        ("empty_swipes", Some(record.empty_swipes)),
        ("best_streak", Some(record.best_streak)),
        (MEDIAN_REACTION, record.median_reaction()),
        ("best_reaction", record.best_reaction()),
        ("flawless", (!midnight).then(|| is_flawless(record, level, lasted).into())),
        ("golden", midnight.then_some(record.golden)),
        ("seconds", midnight.then_some(lasted / 1000)),
    ];
    Outcome {
        score: record.score,
        tie_breaks: [Some(record.empty_swipes), record.median_reaction()]
            .map(|value| value.and_then(|value| value.try_into().ok()).unwrap_or(i32::MAX)),
        tallies: tallies
            .into_iter()
            .filter_map(|(name, count)| Some((name.into(), count?.into())))
            .collect(),
    }
}

pub fn summary(record: &Record, level: Level, lasted: Millis, usual: &Tallies) -> Summary {
    let (headline, mood) = match level {
        _ if record.caught() == 0 => ("No cats this time", Mood::Lost),
        _ if is_flawless(record, level, lasted) => ("Purr-fect!", Mood::Won),
        Level::Midnight if lasted >= A_LONG_NIGHT => ("What a night!", Mood::Won),
        Level::Midnight => ("The night is over", Mood::Even),
        Level::Timed { .. } if record.caught() > record.escaped() => ("Well caught!", Mood::Won),
        Level::Timed { .. } => ("Slippery cats!", Mood::Even),
    };
    let time = |name, time: Option<Millis>| Some(Figure::new(name, format!("{} ms", time?)));
    let figures = [
        Some(Figure::new("Caught", record.caught())),
        Some(Figure::new("Escaped", record.escaped())),
        record.accuracy().map(|percent| Figure::new("Accuracy", format!("{percent}%"))),
        time("Median reaction", record.median_reaction()),
        time("Best reaction", record.best_reaction()),
    ];
    let insights = [
        record.median_reaction().map(|median| against_usual(median, usual)),
        record.slowest_hole().map(|hole| format!("You were slowest at the {} hole.", hole.name())),
    ];
    Summary {
        headline: headline.into(),
        mood,
        figures: figures.into_iter().flatten().collect(),
        insights: insights.into_iter().flatten().collect(),
    }
}

/// The whole round, with every cat caught and no swipe wasted.
fn is_flawless(record: &Record, level: Level, lasted: Millis) -> bool {
    level.length() == Some(lasted) && record.escaped() == 0 && record.empty_swipes == 0
}

fn against_usual(median: Millis, usual: &Tallies) -> String {
    let Some(&usual) = usual.get(MEDIAN_REACTION) else {
        return format!("Your paw takes about {median} ms. Can you beat that?");
    };
    match usual.abs_diff(median.into()) {
        ..NOTICEABLE => "Your paw was as quick as usual.".into(),
        gap if i64::from(median) < usual => format!("Your paw was {gap} ms quicker than usual."),
        gap => format!("Your paw was {gap} ms slower than usual."),
    }
}
