//! Catch the Black Cat: swipe each cat before it hides.

mod animation;
mod input;
mod listing;
pub mod party;
mod practice;
mod push;
mod report;
pub mod rules;
mod scene;
mod sound;

use crate::{board::AddDemo, input::ReadInput, prelude::*, round::Board, ui::Dispatch};

const PLAYING: Playing = Playing::On(Board::Solo(rules::GAME));

pub struct CatPlugin;

impl Plugin for CatPlugin {
    fn build(&self, app: &mut App) {
        let spawn = (scene::spawn_cats, scene::label_holes);
        let animate = (
            animation::pose_cats,
            animation::haunt_patch,
            animation::knock_out_cats,
            animation::heat_patch,
            animation::show_lives,
        );
        let sound =
            (sound::call_cats, sound::ring_up_points, sound::tick_last_seconds, sound::add_voices);
        let read_pads = (
            push::read_pushes,
            push::swipe_by_pushing.run_if(in_state(PLAYING)),
            practice::catch_by_pad.run_if(in_state(Phase::Ready)),
        );
        app.register_game::<rules::Patch>(&listing::GAME)
            .add_plugins(party::plugin)
            .add_message::<push::Pushed>()
            .init_resource::<practice::Practice>()
            .add_demo(rules::GAME, practice::demo)
            .add_systems(OnEnter(Phase::Ready), practice::start_afresh)
            .add_systems(PreUpdate, read_pads.chain().after(ReadInput).before(Dispatch))
            .add_systems(OnEnter(PLAYING), (scene::spawn_patch, scene::raise_moon))
            .add_systems(
                Respond,
                input::swipe_at_holes.in_set(RoundSystems::Input).run_if(in_state(PLAYING)),
            )
            .add_systems(Present, spawn.in_set(RoundSystems::Spawn).run_if(in_state(PLAYING)))
            .add_systems(
                Present,
                (animate, sound, input::coach_first_round)
                    .in_set(RoundSystems::Show)
                    .run_if(in_state(PLAYING)),
            );
    }
}
