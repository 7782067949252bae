//! Lays out the card table, and keeps its cards and words up to date.

use bevy::sprite::Anchor;

use super::{
    input, little, pot, report,
    rules::{Card, Side, Table},
    sides, strips,
};
use crate::{
    board::{CountIn, sprite_area, time_bar},
    prelude::*,
    profile::Faces,
    round::Rules,
    text,
    ui::Speech,
};

pub const CARD: Vec2 = Vec2::new(52., 72.);
/// The deck lies this far to the right of the face-up card.
pub const REACH: f32 = 62.;
pub const MINI_PITCH: f32 = 18.;
/// This much of a portrait shows above the cards in a tall window.
const PEEKING: f32 = 52.;
const TURN_SECONDS: f32 = 0.6;

/// Marks the node where the face-up card lies.
#[derive(Component)]
pub struct FaceUp;

/// Marks the sprite of the card that was turned last.
#[derive(Component)]
#[require(Art::NONE, Tween::at_rest(TURN_SECONDS))]
pub struct TurningCard;

#[derive(Component)]
pub struct Deck;

#[derive(Component)]
pub struct DeckSprites;

#[derive(Component)]
pub struct DeckTop;

#[derive(Component)]
pub struct DeckTag;

#[derive(Component)]
pub struct News;

/// Marks the row of past cards, and holds how many it has room for.
#[derive(Component)]
pub struct Trail(pub usize);

/// Marks a card in the [`Trail`], and holds its age. The newest is 0.
#[derive(Component)]
#[require(Art::NONE)]
pub struct TrailCard(pub usize);

pub fn spawn_table(
    mut board: BoardSpawner,
    table: Res<Current<Table>>,
    (outfit, aids): (Res<Outfit>, Res<Aids>),
    (session, faces): (Res<Session>, Faces),
) {
    let (variant, theme) = (table.variant(), &board.theme);
    let [first, second, ..] =
        session.setup.seats.map(|player| player.map(|player| faces.of(player)));
    let first_seat = variant.rival.map(|_| sides::side(Side::First, variant, first, theme));
    let news = plaque().pad(5., 2.).child(text("").style(|node| node.flex_shrink = 1.).with(News));
    let (cauldron, second_seat) =
        (pot::cauldron(variant), sides::side(Side::Second, variant, second, theme));
    let cards = cards("", &outfit).child(aids.is_little_one.then(little::card_number));
    let side_by_side = |gap| row().gap(gap).style(|node| node.align_items = AlignItems::End);
    let scene = match theme.is_narrow() {
        // The players sit above the cards, which cover their hands, and the pot stands beside them.
        true => column().gap(0.).children([
            row()
                .gap(4.)
                .style(|node| (node.height, node.align_items) = (px(PEEKING), AlignItems::Start))
                .child(first_seat)
                .child(second_seat),
            side_by_side(4.).children([cauldron, cards]),
        ]),
        false => side_by_side(if variant.rival.is_some() { 8. } else { 14. })
            .child(first_seat)
            .children([cauldron, cards, second_seat]),
    };
    let trail = trail(match (variant.has_stakes(), theme.is_narrow()) {
        (true, true) => 3,
        (true, false) => 6,
        (false, true) => 9,
        (false, false) => 11,
    });
    let patterns = row()
        .gap(2.)
        .wrapping()
        .style(|node| (node.flex_shrink, node.row_gap) = (1., px(0)))
        .children(strips::patterns(variant));
    let history = row()
        .gap(2.)
        .style(|node| node.max_width = percent(100))
        .child(trail)
        .child(variant.has_stakes().then_some(patterns));
    let table = column()
        .gap(2.)
        .full_width()
        .children([scene, news, history, strips::ranks(variant, theme)])
        .child(table.time_allowed().map(|_| time_bar(150.)));
    // In a tall window the buttons are at the bottom, under the thumbs.
    let layout =
        column().gap(2.).full_width().style(|node| node.flex_grow = theme.is_narrow().into());
    board.spawn(layout.children([
        table.style(|node| node.flex_grow = 1.),
        input::buttons(variant, aids.is_little_one, theme),
    ]));
}

/// Returns the face-up card, and the deck that the next one comes from.
pub fn cards(tag: &str, outfit: &Outfit) -> Widget {
    let corner = |name, z| Art::new(name).anchor(Anchor::TOP_LEFT).at(-CARD.x / 2., CARD.y / 2., z);
    let pile = (
        DeckSprites,
        children![corner(sprites::DECK_EDGE, 0.), (DeckTop, corner(outfit.card_back, 1.))],
    );
    // A plaque would let the card's own border show through.
    let tag = fill(Color::BLACK)
        .pad(2., 2.)
        .child(words(tag, TextStyle::Stamp).ink(Ink::Yellow).one_line().with(DeckTag));
    let tag = row().size(CARD.x, 12.).at(0., CARD.y - 9.).child(tag);
    Widget::default().size(REACH + 56., 77.).children([
        sprite_area(CARD, pile).at(REACH, 0.).with(Deck).child(tag),
        sprite_area(CARD, children![TurningCard]).at(0., 0.).with(FaceUp),
        Widget::default().size(1., 1.).at(-48., 56.).with(crate::board::TallySpot),
    ])
}

fn trail(length: usize) -> Widget {
    let cards = Children::spawn(SpawnIter((0..length).map(TrailCard)));
    Widget::default().size(MINI_PITCH * length as f32, 23.).with((Trail(length), on_canvas(cards)))
}

/// Returns a card's small or large picture, in four colours under high contrast.
pub fn card_art(card: Card, is_small: bool, theme: &Theme) -> Art {
    let sheet = match (is_small, theme.high_contrast) {
        (false, false) => sprites::CARD,
        (false, true) => sprites::CARD_FOUR,
        (true, false) => sprites::CARD_MINI,
        (true, true) => sprites::CARD_MINI_FOUR,
    };
    Art::new(sheet).frame(card.suit as usize * usize::from(Card::KING) + usize::from(card.rank - 1))
}

pub fn label_cards(
    (table, count_in): (Res<Current<Table>>, CountIn),
    (face, deck, trail): (
        Single<Entity, With<FaceUp>>,
        Single<Entity, With<Deck>>,
        Single<Entity, With<Trail>>,
    ),
    mut speech: Query<&mut Speech>,
    mut tag: Single<&mut Caption, With<DeckTag>>,
    mut pile: Single<&mut Visibility, With<DeckSprites>>,
) {
    let calls_left = table.calls_left().map(|calls| calls as usize);
    let left = table.variant().has_stakes().then(|| table.cards_left()).or(calls_left);
    tag.text = left.map_or(t!("cards-next"), |left| t!("cards-left", count = left)).into();
    pile.set_if_neq(if left == Some(0) { Visibility::Hidden } else { Visibility::Inherited });
    let past = text::list(table.trail().iter().rev().take(3).copied().map(report::card_name));
    let unseen = left.map_or(t!("cards-face-down"), |left| t!("cards-deck", count = left));
    let labels = [
        (*face, (!count_in.is_on()).then(|| report::face_up(table.face()))),
        (*deck, Some(table.foreseen().map_or(unseen, report::foreseen))),
        (*trail, (!past.is_empty()).then(|| t!("cards-trail", cards = past))),
    ];
    for (node, label) in labels {
        if let Ok(mut speech) = speech.get_mut(node) {
            *speech = label.map_or(Speech::Silent, |label| Speech::Says(label.into()));
        }
    }
}

/// Shows the top of the deck, which lies face up if a Nine Lives charm says so.
pub fn show_next_card(
    mut top: Single<&mut Art, With<DeckTop>>,
    (table, outfit, theme): (Res<Current<Table>>, Res<Outfit>, Res<Theme>),
) {
    let back = Art::new(outfit.card_back);
    let art = table.foreseen().map_or(back, |card| card_art(card, false, &theme));
    top.set_if_neq(art.anchor(Anchor::TOP_LEFT));
}

/// Writes the line under the cards: the last move, and whose turn it is.
pub fn tell_news(
    table: Res<Current<Table>>,
    session: Res<Session>,
    mut news: Single<&mut Caption, With<News>>,
) {
    let (play, names) = (table.last_play(), &session.seat_names);
    let (told, ink) =
        play.map_or((t!("cards-question"), Ink::Bone), |play| report::tell(play, &table, names));
    let has_passed =
        table.variant().rival.is_some() && play.is_none_or(|play| play.side != table.turn());
    news.ink = ink;
    news.text = if has_passed {
        format!("{told} {}", report::turn(table.turn(), &table, names))
    } else {
        told.into()
    };
}
