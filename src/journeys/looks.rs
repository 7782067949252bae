//! Contrast, read from the sprites themselves, and the data that names assets.

use super::*;
use crate::{
    catalogue::Listing,
    embedded, games,
    ui::{Ink, Skin, sprites},
    wardrobe::WARDROBE,
};

const BODY_TEXT: f32 = 7.;

fn contrast(ink: Color, sprite: &str, frame: usize) -> f32 {
    let entry = sprites::find(sprite).unwrap();
    let centre = entry.rect(frame).center().as_uvec2();
    let ground = entry.decode_sheet().unwrap().get_color_at(centre.x, centre.y).unwrap();
    let [ink, ground] = [ink, ground].map(|colour| colour.luminance() + 0.05);
    ink.max(ground) / ink.min(ground)
}

#[test]
fn text_stands_out_from_every_ground_that_it_is_put_on() {
    use Ink::*;
    let bright = [Bone, Quiet, Yellow, Orange, Red, Blue, Green];
    let grounds: [(&str, &[Ink]); 7] = [
        ("panel", &bright),
        ("plaque", &bright),
        ("field", &bright),
        ("panel-contrast", &bright),
        ("row", &[Bone, Quiet, Yellow, Orange, Blue, Green]),
        ("notice", &[Bone]),
        ("key", &[Night]),
    ];
    for high in [false, true] {
        let pairs =
            grounds.iter().flat_map(|(ground, inks)| inks.iter().map(|ink| (*ink, *ground, 0)));
        let skins = [Skin::Plain, Skin::Primary, Skin::Green, Skin::Blue, Skin::Chosen]
            .map(|skin| skin.sprite_and_ink(high));
        let buttons = skins.into_iter().flat_map(|(sprite, ink)| {
            (0..5).map(move |look| (if look == 4 { Disabled } else { ink }, sprite, look))
        });
        for (ink, ground, frame) in pairs.chain(buttons) {
            let ratio = contrast(ink.colour(high), ground, frame);
            assert!(ratio >= BODY_TEXT, "{ink:?} on {ground} {frame} is {ratio}");
        }
    }
}

#[test]
fn every_game_has_its_scene_its_music_and_its_pictures() {
    for Listing { game, mode } in Listing::all() {
        let pictures =
            mode.rules.iter().map(|(picture, _)| *picture).chain([game.scene, game.cabinet]);
        assert_eq!(
            pictures.filter(|name| sprites::find(name).is_none()).collect::<Vec<_>>(),
            [""; 0]
        );
        assert!(embedded::bytes(&format!("music/{}.flac", game.music)).is_some());
    }
}

#[test]
fn every_goal_counts_a_real_tally_and_gives_a_real_sprite() {
    for goal in &WARDROBE.goals {
        let game = games::ALL.iter().find(|game| game.id == goal.game).unwrap();
        let counted = game
            .modes
            .iter()
            .filter(|mode| goal.modes.is_empty() || goal.modes.contains(&mode.id.into()));
        let mut tallies = counted.flat_map(|mode| (mode.deal)(0).outcome().tallies.into_keys());
        assert!(
            tallies.any(|tally| tally == goal.tally)
                || ["score", "rounds"].contains(&goal.tally.as_str()),
            "{}",
            goal.task
        );
        let reward = &goal.reward;
        assert!(WARDROBE.slots.contains_key(&reward.slot));
        assert!(
            reward.preview.iter().chain([&reward.sprite]).all(|name| sprites::find(name).is_some())
        );
    }
}
