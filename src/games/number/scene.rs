//! Lays out the ghost, the guesses and the numbers, and keeps their words up to date.

use super::{
    candles,
    input::{self, Draft},
    report,
    rules::{Answer, Seance, Verdict},
};
use crate::{
    board::{Meter, meter, sprite_area},
    prelude::*,
    stage::Brighten,
    store::Origin,
    ui::{Picture, Speech},
};

/// Past this many numbers, a keypad takes the place of the candles.
const MOST_CANDLES: u8 = 20;
const HOP_SECONDS: f32 = 0.25;
const REVEAL_SECONDS: f32 = 0.6;

/// Marks the UI node that keeps the room for the ghost.
#[derive(Component)]
pub struct Ghost;

#[derive(Component)]
#[require(Art::NONE, Tween::at_rest(HOP_SECONDS))]
pub struct GhostSprite;

/// Marks the card that hides the secret.
#[derive(Component)]
#[require(Art::NONE, Tween::at_rest(REVEAL_SECONDS), Brighten)]
pub struct GhostCard;

#[derive(Component)]
pub struct SecretNumber;

#[derive(Component)]
pub struct GhostSpeech;

#[derive(Component)]
pub struct RunProgress;

#[derive(Component)]
pub struct Guesses;

/// Marks one entry in the list of guesses, and holds its place.
#[derive(Component)]
pub struct Guess(usize);

/// Marks the node that holds the candles or the keypad.
#[derive(Component)]
pub struct Numbers;

#[derive(Component)]
pub struct RangeLabel;

/// Marks the bar of the numbers that are still possible, and holds its full width.
#[derive(Component)]
pub struct RangeBar(f32);

pub fn spawn_seance(mut board: BoardSpawner, seance: Res<Current<Seance>>) {
    let theme = &board.theme;
    let is_tall = theme.is_narrow();
    let side = if is_tall {
        theme.canvas.x - 66.
    } else {
        (theme.em * 16.).min((theme.canvas.x - 76.) / 2.)
    }
    .floor();
    let aside = |content: Widget, height: f32| row().size(side, height.ceil()).child(content);
    let speech =
        plaque().pad(6., 4.).child(text("").style(|node| node.flex_shrink = 1.).with(GhostSpeech));
    let scene = if is_tall {
        row().gap(4.).children([
            ghost(&seance),
            column().gap(1.).children([aside(speech, 36.), aside(guesses(&seance), 56.)]),
        ])
    } else {
        let height = (theme.em * 6.).max(60.);
        row().gap(6.).children([
            aside(guesses(&seance), height),
            ghost(&seance),
            aside(speech, height),
        ])
    };
    let has_keypad = has_keypad(&seance);
    let in_a_row = match (is_tall, has_keypad) {
        (true, true) => 5.,
        (true, false) if *seance.range().end() <= 10 => 5.,
        (true, false) => 7.,
        _ => 10.,
    };
    let cell = if is_tall {
        ((theme.canvas.x - 4.) / in_a_row).floor()
    } else {
        candles::CELL.x.max(theme.target + 2.)
    };
    let numbers = match has_keypad {
        false => candles::rows(seance.range(), in_a_row as usize, cell, theme),
        true => column().gap(5.).children([
            range(cell * in_a_row - 20.),
            input::keypad(cell, theme.thumb_sized()).width(cell * in_a_row),
        ]),
    };
    // Large text needs the title's room, and so do a room's charms.
    let has_title =
        !seance.is_a_room() && theme.canvas.y >= if is_tall { 360. } else { 170. + 10. * theme.em };
    let title = has_title.then(|| {
        sprite_area(sprites::NUMBER_TITLE.size(), children![Art::new(sprites::NUMBER_TITLE)])
            .says(t!("number-title"))
    });
    let entry = (!board.is_replay()).then(|| input::entry(&seance, theme));
    // In a tall window the numbers are at the bottom, under the thumbs.
    let layout = column().gap(2.).style(|node| {
        (node.flex_grow, node.justify_content) = (is_tall.into(), JustifyContent::SpaceEvenly)
    });
    board.spawn(layout.child(title).child(scene).child(entry).child(numbers.with(Numbers)));
}

pub fn has_keypad(seance: &Seance) -> bool {
    *seance.range().end() > MOST_CANDLES
}

fn ghost(seance: &Seance) -> Widget {
    let mask = if seance.may_lie() { Art::new(sprites::GHOST_MASK) } else { Art::NONE };
    let held = children![mask.at(0., 0., 1.), (GhostCard, Transform::from_xyz(0., -12., 2.))];
    let size = sprites::GHOST.size();
    let number = row()
        .size(size.x, 16.)
        .at(0., 34.)
        .child(words("", TextStyle::Carved).ink(Ink::Night).one_line().with(SecretNumber));
    sprite_area(size, children![(GhostSprite, held)]).with(Ghost).silent().child(number)
}

/// Returns a skull for each attempt, and the guesses so far, each with an arrow toward the secret.
fn guesses(seance: &Seance) -> Widget {
    let guess = |place| {
        row().gap(0.).children([text("").one_line(), sprite(sprites::ARROW_UP)]).with(Guess(place))
    };
    let tried = row()
        .wrapping()
        .style(|node| node.row_gap = px(0))
        .children((0..seance.attempts().into()).map(guess));
    plaque().pad(5., 3.).gap(1.).style(|node| node.flex_direction = FlexDirection::Column).children(
        [
            note("").with(RunProgress),
            meter(sprites::SKULL, seance.attempts().into()).gap(0.),
            tried.with(Guesses),
        ],
    )
}

fn range(width: f32) -> Widget {
    let possible = framed(sprites::BAR).frame(1).size(width, 10.).at(0., 0.).with(RangeBar(width));
    plaque().pad(6., 4.).style(|node| node.flex_direction = FlexDirection::Column).children([
        words("", TextStyle::Heading).ink(Ink::Orange).with(RangeLabel),
        framed(sprites::BAR).size(width, 10.).child(possible),
    ])
}

fn ink(answer: &Answer) -> Ink {
    match answer.verdict {
        Verdict::TooLow => Ink::Green,
        Verdict::TooHigh | Verdict::Colder { .. } => Ink::Blue,
        Verdict::Warmer { .. } => Ink::Orange,
        Verdict::Wrong => Ink::Bone,
        Verdict::Right => Ink::Yellow,
    }
}

pub fn show_speech(
    mut speech: Single<&mut Caption, With<GhostSpeech>>,
    seance: Res<Current<Seance>>,
    draft: Res<Draft>,
) {
    let (words, style, ink) = match (draft.refusal, seance.answers().last()) {
        (Some(refusal), _) => (report::refusal(refusal, &seance), TextStyle::Body, Ink::Red),
        (None, Some(answer)) => (report::answer(*answer), TextStyle::Heading, ink(answer)),
        (None, None) => (report::riddle(&seance), TextStyle::Body, Ink::Bone),
    };
    **speech = Caption { ink, ..Caption::new(words, style) };
}

pub fn list_guesses(
    (seance, session): (Res<Current<Seance>>, Res<Session>),
    mut guesses: Query<(&Guess, &mut Node, &Children)>,
    (mut captions, mut pictures): (Query<&mut Caption, Without<RunProgress>>, Query<&mut Picture>),
    (mut skulls, mut speech): (Single<&mut Meter>, Single<&mut Speech, With<Guesses>>),
    progress: Single<(&mut Caption, &mut Speech), (With<RunProgress>, Without<Guesses>)>,
) {
    skulls.set_if_neq(Meter(seance.attempts_left().into()));
    let (mut progress, mut spoken) = progress.into_inner();
    // A night's round ends at its first secret.
    let is_night = matches!(session.setup.origin, Origin::Night { .. });
    progress.text = if is_night { String::new() } else { report::progress(&seance).into() };
    // In a room, no figure above the board says what the skulls show.
    if seance.is_a_room() {
        let left = named_value(&t!("number-attempts"), &seance.attempts_left().to_string());
        spoken.set_if_neq(Speech::Says(crate::text::list([&*progress.text, &left])));
    }
    for (&Guess(place), mut node, children) in &mut guesses {
        let answer = seance.answers().get(place);
        display(&mut node, answer.is_some());
        if let (Some(answer), Ok(mut number), Ok(mut mark)) =
            (answer, captions.get_mut(children[0]), pictures.get_mut(children[1]))
        {
            (number.text, number.ink) = (answer.guess.to_string(), ink(answer));
            mark.sprite = match answer.verdict {
                _ if seance.revealed_lie() == Some(place) => sprites::ICON_CROSS,
                Verdict::TooLow => sprites::ARROW_UP,
                Verdict::TooHigh => sprites::ARROW_DOWN,
                Verdict::Right => sprites::ICON_STAR,
                Verdict::Wrong => sprites::ICON_CROSS,
                Verdict::Warmer { .. } => sprites::FLAME,
                Verdict::Colder { .. } => sprites::FLAME_BLUE,
            };
        }
    }
    let told: Vec<_> = seance.answers().iter().map(|&answer| report::answer(answer).text).collect();
    **speech = match told.is_empty() {
        true => Speech::Silent,
        false => Speech::Says(t!("number-so-far", answers = told.join(" ")).into()),
    };
}

pub fn narrow_range(
    bar: Single<(&RangeBar, &mut Node)>,
    mut label: Single<&mut Caption, With<RangeLabel>>,
    seance: Res<Current<Seance>>,
) {
    let (&RangeBar(width), mut node) = bar.into_inner();
    let (low, high) = seance.possible().into_inner();
    let place = |number: u8| {
        (f32::from(number) / f32::from(*seance.range().end()) * (width - BAR_HEIGHT)).round()
    };
    let (left, width) = (px(place(low - 1)), px(place(high) - place(low - 1) + BAR_HEIGHT));
    node.set_if_neq(Node { left, width, ..node.clone() });
    label.text = t!("number-range", low = low, high = high).into();
}
