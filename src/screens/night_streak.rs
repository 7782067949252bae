//! Draws a night's grade, prize and streak, and the wait until the next night.

use jiff::Timestamp;

use super::chrome::{remark, ticket_remark};
use crate::{
    prelude::*,
    profile::LocalZone,
    share::{
        night::{Leg, Try},
        streak::{KeptNight, streak_on},
    },
};

const UNLIT: Color = Color::srgb(0.25, 0.22, 0.35);

pub fn lines(own: &Try, legs: &[&'static Leg], records: &Records, zone: &LocalZone) -> Vec<Widget> {
    let (nights, today) = (KeptNight::all(legs, &records.nights), zone.today());
    let kept = nights.iter().find(|night| night.date == own.date);
    let prize = records.night_prizes.get(&own.date);
    let prize = prize.map(|&tickets| ticket_remark(t!("night-prize", count = tickets), Ink::Bone));
    let streak = match own.date == today {
        true => streak_on(today, &nights),
        false => kept.map_or(0, |night| night.streak),
    };
    let streak = (streak > 0).then(|| {
        remark(sprite(sprites::ICON_MOON), t!("night-streak", nights = streak), Ink::Green)
    });
    let gains =
        row().key("gains").wrapping().child(kept.copied().map(grade)).child(prize).child(streak);
    let gains = gains.style(|node| (node.column_gap, node.row_gap) = (px(10), px(2)));
    let wait = minutes_to_midnight(zone).filter(|_| own.date == today && own.is_finished());
    let wait = wait.map(|wait| note(t!("night-countdown", hours = wait / 60, minutes = wait % 60)));
    [gains].into_iter().chain(wait.map(Widget::introduces)).collect()
}

fn grade(night: KeptNight) -> Widget {
    let (stars, most) = (night.stars(), KeptNight::MOST_STARS);
    let star =
        |place| sprite(sprites::ICON_STAR).tint(if place < stars { Color::WHITE } else { UNLIT });
    remark(
        row().gap(0.).children((0..most).map(star)),
        t!("night-grade", stars = stars),
        Ink::Yellow,
    )
    .says(t!("night-grade-spoken", stars = stars, most = most))
}

/// Returns the minutes to local midnight, rounded up. A day on which the clocks change is not 24
/// hours long.
fn minutes_to_midnight(zone: &LocalZone) -> Option<i64> {
    let midnight = zone.today().tomorrow().ok()?.to_zoned(zone.0.clone()).ok()?;
    Some((Timestamp::now().duration_until(midnight.timestamp()).as_secs() + 59) / 60)
}
