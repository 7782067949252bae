//! Each game's goals, and wearing what has been unlocked or bought.

use super::{
    chrome::{Chrome, section, title_and_note},
    counter,
    fitting_room::{SILHOUETTE, beside_mirror, owned},
};
use crate::{
    prelude::*,
    progress::{Goal, WARDROBE, packs::Packs},
    ui::Kind,
};

pub fn page(
    chrome: Chrome,
    (records, catalogue, packs): (Res<Records>, Res<Catalogue>, Res<Packs>),
    highlight: Highlight,
) -> Widget {
    let is_reached = |goal: &Goal| goal.is_reached(&records.totals);
    let mut rows = Vec::new();
    for game in catalogue.cabinets() {
        let mut goals = WARDROBE.goals.iter().filter(|goal| goal.game == game.id).peekable();
        rows.extend(goals.peek().map(|_| section((game.title)())));
        rows.extend(goals.map(|goal| match is_reached(goal) {
            true => owned(&goal.reward, Some(goal.task()), &chrome),
            false => locked(goal, &records),
        }));
    }
    let bought: Vec<_> = counter::prizes(&packs).filter(|it| chrome.preferences.owns(it)).collect();
    rows.extend(bought.first().map(|_| section(t!("counter-bought"))));
    rows.extend(bought.iter().map(|prize| owned(&prize.reward, None, &chrome)));

    let tint = |goal| if is_reached(goal) { Color::WHITE } else { SILHOUETTE };
    let looked_at = (WARDROBE.goals.iter().map(|goal| (&goal.reward, tint(goal))))
        .chain(bought.iter().map(|prize| (&prize.reward, Color::WHITE)))
        .find(|(reward, _)| highlight.is_on(reward.id()));
    let reached = WARDROBE.goals.iter().filter(|goal| is_reached(goal)).count();
    let tally =
        note(t!("wardrobe-count", reached = reached, all = WARDROBE.goals.len())).introduces();
    let counter =
        labelled_icon_button(sprites::ICON_PRIZE_TICKET, t!("counter"), open(Screen::Counter));
    chrome.page(t!("wardrobe"), 52., [beside_mirror(rows, looked_at, tally, &chrome)], [counter])
}

fn locked(goal: &'static Goal, records: &Records) -> Widget {
    let (reward, progress) = (&goal.reward, goal.progress(&records.totals));
    let state = t!("part-of-whole", part = progress, whole = goal.target);
    let about = title_and_note(text(reward.name()), Some(goal.task()));
    let meter = column().gap(1.).children([
        note(&*state).one_line(),
        bar(32., progress as f32 / goal.target as f32, false),
    ]);
    line(false)
        .pressable(reward.id(), reward.name())
        .on_press(Callback::new(|world| {
            set_status(world, t!("wardrobe-locked", task = goal.task()))
        }))
        .kind(Kind::Choice(false))
        .detail(t!("wardrobe-detail", task = goal.task(), state = state.text))
        .children([reward.thumbnail(SILHOUETTE), about, meter, sprite(sprites::ICON_LOCK)])
}
