//! Higher or Lower: call the next card.

mod animation;
mod demo;
mod input;
mod listing;
mod little;
pub mod party;
mod pot;
mod report;
pub mod rules;
mod scene;
mod sides;
mod sound;
mod strips;
mod turns;

use crate::{board::AddDemo, prelude::*, round::Board};

const PLAYING: Playing = Playing::On(Board::Solo(rules::GAME));

pub struct CardsPlugin;

impl Plugin for CardsPlugin {
    fn build(&self, app: &mut App) {
        let show = (
            (input::offer_moves, input::coach_first_round),
            (scene::label_cards, scene::show_next_card, scene::tell_news),
            (animation::start_turning, animation::turn_card::<rules::Table>, animation::lay_trail)
                .chain(),
            (pot::stir_pot, pot::fill_cauldron).chain(),
            (sides::react_to_plays, sides::light_seats, sides::show_lives).chain(),
            (strips::mark_ranks, strips::light_patterns),
            (
                little::colour_ranks,
                little::number_card.after(animation::start_turning),
                little::label_buttons,
            )
                .run_if(|aids: Res<Aids>| aids.is_little_one),
            (sound::call_cards, sound::ring_up_bank),
        );
        app.register_game::<rules::Table>(&listing::GAME)
            .add_plugins(party::plugin)
            .add_demo(rules::GAME, demo::demo)
            .init_resource::<turns::HeldDevices>()
            .add_systems(OnEnter(PLAYING), (scene::spawn_table, turns::forget_last_match))
            .add_systems(
                Respond,
                input::make_calls.in_set(RoundSystems::Input).run_if(in_state(PLAYING)),
            )
            .add_systems(Present, show.in_set(RoundSystems::Show).run_if(in_state(PLAYING)));
    }
}
