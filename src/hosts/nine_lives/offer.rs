//! After a room: a choice of charms, with what lies ahead in view.

use super::{
    PAGE_EMS, TWO_COLUMNS_FROM, bosses, doors, hand,
    landing::{Landing, Picking, pick},
    ledger,
    rules::{Charm, Earning, Held, Move, Outlook, Run},
    shop,
    words::{self, Entry},
};
use crate::{input::action::BACK, prelude::*, text};

/// Returns a line with a charm's picture, name and rule. Its key is `role` and the charm's id.
pub fn charm_button(held: Held, role: &str, highlight: &Highlight) -> Widget {
    let key = format!("{role} {}", held.charm.id);
    line(highlight.is_on(&key))
        .pad(4., 1.)
        .pressable(key, Entry::charm(held.charm.id).name())
        .detail(words::about_held(held))
        .children([hand::picture(held, None), words::charm_description(held)])
}

fn on_offer(charm: &'static Charm, run: &Run) -> Held {
    Held { is_gilded: run.is_offer_gilded(), ..Held::new(charm) }
}

pub fn choice(run: &Run, charms: &[&'static Charm], landing: &Landing) -> Vec<Widget> {
    let place = run.hand().0.len();
    let buttons = charms.iter().enumerate().map(|(offer, charm)| {
        let on_press = match place < run.climb().hand_size() {
            true => pick(Move::Take { offer, place }),
            false => Picking::CharmToGiveUp(offer).on_press(),
        };
        let button = charm_button(on_offer(charm, run), "offer", &landing.highlight);
        button.child(landing.arrow()).first(offer == 0).on_press(on_press)
    });
    let none = match run.gives_a_life_back() {
        true => {
            labelled_icon_button(sprites::ICON_HEART, t!("lives-take-life"), pick(Move::TakeNone))
        }
        false => button(t!("lives-take-none"), pick(Move::TakeNone)),
    };
    let ask = text(t!("lives-pick-charm")).ink(Ink::Orange).introduces();
    let offers = column().key("offers").gap(1.).children(buttons).child(none);
    let ahead = ahead(run, landing)
        .child(landing.lessons.shows_fish(run).then(|| shop::counter(run)))
        .child(hand::arrangement(run, &run.statuses(), &landing.highlight));
    let columns = match landing.chrome.theme.ems_across() >= TWO_COLUMNS_FROM {
        true => (row().gap(5.).style(|node| node.align_items = AlignItems::Start))
            .children([offers.width(share_of_page(0.49, landing)), ahead.grow()]),
        false => column().children([offers.full_width(), ahead.full_width()]),
    };
    let parts = [
        ledger::last_room(run),
        Some(landing.lessons.line().unwrap_or(ask)),
        Some(columns.key("columns").full_width()),
    ];
    parts.into_iter().flatten().collect()
}

/// Returns a column's width in whole pixels. Beside a percentage, Bevy can give text too few lines.
fn share_of_page(share: f32, landing: &Landing) -> f32 {
    (landing.chrome.theme.measure(PAGE_EMS) * share).floor()
}

/// Shows the next doors and the floor's boss.
fn ahead(run: &Run, landing: &Landing) -> Widget {
    let doors = run.next_doors().into_iter().filter(|door| !door.is_boss);
    let doors: Vec<_> = doors.map(|door| doors::preview(door, &landing.catalogue)).collect();
    let title = (!doors.is_empty()).then(|| note(t!("lives-next-doors")).full_width().left());
    let boss = row().full_width().children([
        Entry::of(run.boss()).small_picture(),
        bosses::warning(run.boss(), &landing.catalogue).left().grow(),
    ]);
    let doors = doors.into_iter().map(Widget::introduces);
    column().key("ahead").gap(2.).child(title.map(Widget::introduces)).children(doors).child(boss)
}

/// Asks which charm is to make way for the one at place `offer`.
pub fn exchange(run: &Run, offer: usize, charm: &'static Charm, landing: &Landing) -> Vec<Widget> {
    let new = on_offer(charm, run);
    let wanted = row()
        .full_width()
        .children([hand::picture(new, None), words::charm_description(new)])
        .says(text::sentences([Entry::charm(charm.id).name(), words::about_held(new)]));
    let held = run.hand().0.iter().enumerate().map(|(place, &held)| {
        let earned = landing.advice.earnings.get(place).map(|&it| (earning(it), Ink::Blue));
        let warning = landing.advice.setbacks.get(place).and_then(|it| it.map(setback));
        let notes: Vec<_> = earned.into_iter().chain(warning).collect();
        let said = notes.iter().map(|(words, _)| words.text.clone());
        let shown = notes.iter().map(|(words, ink)| text(&**words).ink(*ink));
        charm_button(held, "give up", &landing.highlight)
            .detail(text::sentences([words::about_held(held)].into_iter().chain(said)))
            .child(column().gap(0.).width(share_of_page(0.26, landing)).children(shown))
            .busy(notes.is_empty())
            .first(place == 0)
            .on_press(pick(Move::Take { offer, place }))
    });
    let ask = text(t!("lives-hand-full")).ink(Ink::Orange).introduces();
    let buttons = column().gap(1.).full_width().child(ask).children(held).child(back_to_offer());
    vec![wanted.introduces(), buttons]
}

pub fn back_to_offer() -> Widget {
    button(t!("back"), Picking::NewCharm.on_press()).shortcut(&BACK)
}

fn earning(Earning { sweets, fish, is_estimate }: Earning) -> Phrase {
    let sweets = words::short(sweets);
    match (fish, is_estimate) {
        (1.., _) => t!("lives-earned-fish", fish = fish),
        (_, true) => t!("lives-earned-about", sweets = sweets),
        (_, false) => t!("lives-earned", sweets = sweets),
    }
}

fn setback(outlook: Outlook) -> (Phrase, Ink) {
    match outlook {
        Outlook::OutOfReach => (t!("lives-swap-out-of-reach"), Ink::Red),
        _ => (t!("lives-swap-close"), Ink::Yellow),
    }
}
