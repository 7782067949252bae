//! The end of a run: the lamp or what stopped the climb, and all that has opened.

use super::{
    TWO_COLUMNS_FROM, lamp, ledger,
    listing::next_moon,
    rules::Run,
    run_of, stairs,
    unlocks::{self, Open, OpenBeforeRun},
    words::{self, Entry},
};
use crate::{
    prelude::*,
    progress::Earnings,
    round::HostRules,
    screens::{
        chrome::{Chrome, figure, footer, remark, spoken_medal},
        play::{lobby::choose, menu_button, standing},
    },
    text,
};

/// More new charms than this would push the rest of the page out of view. The Book has them all.
const MOST_CHARMS_SHOWN: usize = 6;

pub fn result(
    chrome: Chrome,
    (session, earnings, before): (Res<Session>, Res<Earnings>, Res<OpenBeforeRun>),
    (records, catalogue): (Res<Records>, Res<Catalogue>),
) -> Option<Widget> {
    let (run, setup) = (run_of(&session)?, session.setup);
    let medal = setup.is_ranked().then(|| spoken_medal(session.kept_medal()));
    let score = figure(&t!("score"), run.score(), TextStyle::Heading, Ink::Blue).introduces();
    let is_wide = chrome.theme.ems_across() >= TWO_COLUMNS_FROM;
    let score =
        row().gap(6.).full_width().wrapping().child(score).child(medal).child(stairs::stairs(run));
    let figures = column().gap(1.).children([score, ledger::whole_run(run)]);
    let figures = figures.style(|node| node.width = percent(if is_wide { 70 } else { 100 }));
    let top = group("top", is_wide, [lamp::picture(run.is_won(), &chrome), figures]);

    let next = next_moon(setup.listing)
        .filter(|next| run.is_won() && unlocks::lock(next.mode, &records).is_none());
    let lines = standing::lines(&session, &earnings, &catalogue, &chrome);
    let lines = group("standing", is_wide, lines);
    let body = [top].into_iter().chain(ending(run)).chain([lines]);
    let opened = group("opened", is_wide, opened(&Open::to(&records), &before.0));
    let body = body.chain([opened]).chain(standing::unlocks(&earnings, &chrome));

    let again = RoundRequest::again().started().on_press();
    let onward = match next {
        Some(next) => vec![
            primary(t!("lives-on-to-moon", moon = run.climb().moon + 1), run_with(choose, next)),
            button(t!("play-again"), again),
        ],
        None => vec![primary(t!("play-again"), again)],
    };
    let details = labelled_icon_button(sprites::ICON_CHART, t!("details"), open(Screen::Details));
    let buttons = footer(onward).children([details, menu_button(&chrome)]);
    let title = chrome.title(&session.summary().headline);
    let panel = chrome.panel(55.).gap(1.).children([title, list(body)]).child(chrome.status());
    Some(chrome.dialog(panel.child(buttons)))
}

/// Sets things side by side in a wide window, and one above another in any other.
fn group(key: &str, is_wide: bool, parts: impl IntoIterator<Item = Widget>) -> Widget {
    let group = if is_wide { row().gap(6.).wrapping() } else { column() };
    group.key(key).full_width().style(|node| node.row_gap = px(1)).children(parts)
}

/// Names the room that took the last life.
fn ending(run: &Run) -> Option<Widget> {
    let visit = run.defeat()?;
    let (sweets, target) = (words::short(visit.purse.sweets), words::short(visit.door.target));
    let cause =
        t!("lives-defeat", room = Entry::of(visit.door).name(), sweets = sweets, target = target);
    let picture = match visit.door.is_boss {
        true => Entry::of(visit.door).small_picture(),
        false => sprite(sprites::ICON_TARGET),
    };
    Some(remark(picture, cause, if run.is_won() { Ink::Quiet } else { Ink::Red }))
}

/// Shows the charms and the cats that the run has unlocked.
fn opened(now: &Open, before: &Open) -> Vec<Widget> {
    let (charms, cats) = now.since(before);
    let charms: Vec<_> = charms.iter().map(|charm| Entry::charm(charm.id)).collect();
    let new_charms = (!charms.is_empty()).then(|| {
        let said =
            named_value(&t!("lives-new-charms"), &text::list(charms.iter().map(|it| it.name())));
        let title = text(t!("lives-new-charms")).ink(Ink::Yellow).one_line();
        let pictures = charms.iter().take(MOST_CHARMS_SHOWN).map(|it| it.picture());
        let more = charms.len().checked_sub(MOST_CHARMS_SHOWN).filter(|&more| more > 0);
        let more = more.map(|more| text(t!("points-won", points = more)).one_line());
        let shown = row().gap(1.).wrapping().child(title).children(pictures).child(more);
        shown.says(said).introduces()
    });
    let cats: Vec<_> = cats.iter().map(|cat| Entry::cat(cat.id)).collect();
    let new_cats = (!cats.is_empty()).then(|| {
        let news = t!("lives-new-cat", cat = text::list(cats.iter().map(|cat| cat.name())));
        remark(row().gap(0.).children(cats.iter().map(|cat| cat.picture())), news, Ink::Yellow)
    });
    new_charms.into_iter().chain(new_cats).collect()
}
