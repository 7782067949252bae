//! The lines under a result's score: what it was up against, and what it has won.

use crate::{
    catalogue::Mood,
    prelude::*,
    progress::{Earnings, Look, Medal},
    screens::{
        chrome::{Chrome, medal_sprite, remark, ticket_remark},
        wardrobe,
    },
    share::night::Try,
    store::Origin,
};

pub fn lines(
    session: &Session,
    earnings: &Earnings,
    catalogue: &Catalogue,
    chrome: &Chrome,
) -> Vec<Widget> {
    let (setup, outcome) = (session.setup, session.round().outcome());
    let score = outcome.score;
    let against = match setup.origin {
        // Both scores are side by side above.
        _ if session.handed_by.is_some() => None,
        Origin::Challenge { to_beat } => Some(text(match score.cmp(&to_beat) {
            std::cmp::Ordering::Greater => t!("result-challenge-won", score = to_beat),
            std::cmp::Ordering::Equal => t!("result-challenge-tied", score = to_beat),
            std::cmp::Ordering::Less => t!("result-challenge-lost", score = to_beat),
        })),
        Origin::Night { date, scored } => {
            let legs = catalogue.night_legs();
            let total = Try::of(&legs, date, &chrome.records.nights).total();
            let leg = legs.into_iter().find(|leg| leg.mode == setup.listing.mode);
            let points = leg.map_or(0, |leg| leg.points_for(date, &outcome));
            Some(text(match scored {
                true => t!("result-night", points = points, total = total),
                false => t!("result-practice", points = points),
            }))
        }
        _ if session.is_new_best() && session.summary().mood == Mood::Defeated => None,
        _ if session.is_new_best() => {
            let ribbon = words(t!("result-new-best"), TextStyle::Figure).ink(Ink::Night).one_line();
            Some(
                framed(sprites::BUTTON_PRIMARY)
                    .frame(2)
                    .pad(6., 4.)
                    .children([sprite(sprites::ICON_TROPHY), ribbon])
                    .says(t!("result-new-best")),
            )
        }
        _ => session.best.map(|best| text(t!("result-best", score = best))),
    };
    let mut medals = setup.listing.medals(setup.rules.version()).filter(|_| setup.is_ranked());
    let next = medals.find(|&(_, least)| score < least).map(|(medal, least)| {
        let words = match (session.summary().sides, medal) {
            (Some(_), Medal::Bronze) => t!("result-win-for-medal"),
            _ => t!("result-next-medal", more = least - score),
        };
        remark(medal_sprite(sprites::MEDAL_SMALL, Some(medal)), words, Ink::Green)
    });
    let record = earnings.record_taken_from.as_ref().map(|holder| {
        let news = t!("result-record-taken", name = holder.name.as_str());
        remark(chrome.faces.of(holder.id).small(), news, Ink::Yellow)
    });

    let gains = row().key("gains").wrapping().child(next).child(tickets_won(earnings));
    let gains = gains.style(|node| (node.column_gap, node.row_gap) = (px(10), px(2)));
    against.map(Widget::introduces).into_iter().chain(record).chain([gains]).collect()
}

/// Shows the looks that the round has won side by side, each with a button to wear it.
pub fn unlocks(earnings: &Earnings, chrome: &Chrome) -> Option<Widget> {
    const MOST_NAMED: usize = 2;
    let rewards = earnings.goals_reached.iter().map(|goal| &goal.reward);
    if rewards.len() <= MOST_NAMED {
        let looks = row().key("looks").gap(2.).full_width().wrapping();
        return (rewards.len() > 0).then(|| looks.children(rewards.map(|it| unlock(it, chrome))));
    }
    // A run can reach many goals at once, and their names would not all stay in view.
    let news = rewards.clone().map(|reward| t!("result-unlocked", reward = reward.name()).text);
    let news = crate::text::sentences(news.collect::<Vec<_>>().iter().map(String::as_str));
    let tiles = rewards.map(|reward| {
        blank_button(reward.id(), reward.name())
            .on_press(run_with(wardrobe::wear, reward.clone()))
            .chosen(chrome.preferences.is_wearing(reward))
            .pad(3., 1.)
            .child(reward.thumbnail(Color::WHITE))
    });
    let title = text(t!("result-wear")).ink(Ink::Yellow).one_line().says(news).introduces();
    Some(line(true).key("looks").pad(4., 0.).wrapping().child(title).children(tiles))
}

pub fn tickets_won(&Earnings { tickets, .. }: &Earnings) -> Option<Widget> {
    (tickets > 0).then(|| ticket_remark(t!("result-tickets", count = tickets), Ink::Bone))
}

fn unlock(reward: &Look, chrome: &Chrome) -> Widget {
    let is_worn = chrome.preferences.is_wearing(reward);
    let wear = choice(
        if is_worn { t!("wardrobe-worn") } else { t!("result-wear") },
        is_worn,
        run_with(wardrobe::wear, reward.clone()),
    )
    .icon(if is_worn { sprites::ICON_CHECK } else { sprites::ICON_WARDROBE });
    let news = t!("result-unlocked", reward = reward.name());
    let parts = [
        reward.thumbnail(Color::WHITE),
        text(news).ink(Ink::Yellow).left().grow().introduces(),
        wear.key(reward.id()).detail(reward.name()),
    ];
    // The news needs room between the picture and the button, or else it takes a line of its own.
    let least = px((chrome.theme.em * 22.).min(chrome.theme.canvas.x - 28.).floor());
    line(true).pad(4., 1.).children(parts).style(|node| {
        (node.width, node.min_width, node.flex_basis, node.flex_grow) =
            (Val::Auto, least, least, 1.)
    })
}
