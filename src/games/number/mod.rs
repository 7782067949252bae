//! What Number?: find the ghost's secret.

mod animation;
mod candles;
mod demo;
mod input;
mod listing;
pub mod party;
mod report;
pub mod rules;
mod scene;
mod sound;
pub mod terminal;

use crate::{board::AddDemo, prelude::*, round::Board};

const PLAYING: Playing = Playing::On(Board::Solo(rules::GAME));

pub struct NumberPlugin;

impl Plugin for NumberPlugin {
    fn build(&self, app: &mut App) {
        let read_input = (input::edit_guess, input::make_guesses);
        let show = (
            (input::note_refusals, input::show_entry, scene::show_speech).chain(),
            (input::coach_first_round, scene::list_guesses, scene::narrow_range),
            (animation::start_reactions, animation::move_ghost, animation::turn_ghosts_card)
                .chain(),
            (candles::blow_gust, candles::burn_candles).chain(),
            (sound::answer_guesses, sound::ring_up_win),
        );
        app.register_game::<rules::Seance>(&listing::GAME)
            .init_resource::<input::Draft>()
            .add_plugins(party::plugin)
            .add_demo(rules::GAME, demo::demo)
            .add_systems(OnEnter(PLAYING), scene::spawn_seance)
            .add_systems(OnEnter(Playing::Nothing), input::forget_draft)
            .add_systems(Respond, read_input.in_set(RoundSystems::Input).run_if(in_state(PLAYING)))
            .add_systems(Present, show.in_set(RoundSystems::Show).run_if(in_state(PLAYING)));
    }
}
