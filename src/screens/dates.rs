//! Puts dates into words.

use jiff::civil::{Date, Weekday};

use crate::text::{Phrase, t};

pub fn long(date: Date) -> Phrase {
    let weekday = date.weekday().to_monday_one_offset();
    t!("date-long", weekday = weekday, day = date.day(), month = date.month(), year = date.year())
}

pub fn short(date: Date) -> Phrase {
    t!("date-short", day = date.day(), month = date.month(), year = date.year())
}

pub fn day_and_month(date: Date) -> Phrase {
    t!("day-and-month", day = date.day(), month = date.month())
}

pub fn month_and_year(date: Date) -> Phrase {
    t!("month-and-year", month = date.month(), year = date.year())
}

pub fn short_weekday(weekday: Weekday) -> Phrase {
    t!("weekday-short", weekday = weekday.to_monday_one_offset())
}
