//! Contrast, read from the sprites themselves, and the data that names assets.

use super::*;
use crate::{
    embedded,
    profile::wardrobe::WARDROBE,
    stage::{SpriteSheets, sprites},
    text::MESSAGES,
    ui::{Ink, Skin},
};

const BODY_TEXT: f32 = 7.;

fn sheet(name: &str) -> Image {
    let png = embedded::bytes(&format!("sprites/{name}.png")).unwrap();
    Image::from_buffer(
        png,
        bevy::image::ImageType::Extension("png"),
        default(),
        true,
        default(),
        default(),
    )
    .unwrap()
}

#[test]
fn every_sprite_is_described_once_and_lies_on_its_sheet() {
    let mut described = 0;
    for (name, json) in embedded::folder("sprites", "json") {
        let whole = URect::from_corners(UVec2::ZERO, sheet(name).size());
        for (sprite, info) in sprites::all().filter(|(_, info)| info.sheet == name) {
            assert!(
                info.rects().all(|rect| !rect.is_empty() && whole.union(rect) == whole),
                "{sprite}"
            );
        }
        described += serde_json::from_slice::<serde_json::Map<_, _>>(json).unwrap().len();
    }
    assert_eq!(sprites::all().count(), described);
}

fn contrast(ink: Color, sprite: &str, frame: usize) -> f32 {
    let entry = sprites::find(sprite).unwrap();
    let centre = entry.rects().nth(frame).unwrap().center();
    let ground = sheet(entry.sheet).get_color_at(centre.x, centre.y).unwrap();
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
    for Listing { game, info, .. } in catalogue().listings() {
        let pictures = info.help.iter().map(|(picture, _)| *picture).chain([
            info.picture,
            game.backdrop,
            game.cabinet,
        ]);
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
        let game = catalogue().game(&goal.game).unwrap();
        let counted = game
            .modes
            .iter()
            .map(|info| info.mode)
            .filter(|mode| goal.modes.is_empty() || goal.modes.contains(&mode.id.into()));
        let mut tallies =
            counted.flat_map(|mode| mode.latest().deal(0).outcome().tallies.into_keys());
        assert!(
            tallies.any(|tally| tally == goal.tally)
                || ["score", "rounds"].contains(&goal.tally.as_str()),
            "{}",
            goal.task()
        );
        let reward = &goal.reward;
        assert!(
            ["goal", "reward"]
                .iter()
                .all(|kind| MESSAGES.has(&format!("{kind}-{}", reward.sprite)))
        );
        assert!(WARDROBE.slots.contains_key(&reward.slot));
        assert!(
            reward
                .preview
                .iter()
                .chain(&reward.large)
                .chain([&reward.sprite])
                .all(|name| sprites::find(name).is_some())
        );
    }
}

#[test]
fn the_icon_and_every_paw_can_be_handed_to_the_system() {
    let paws = WARDROBE
        .rewards()
        .filter(|reward| reward.slot == "paw")
        .map(|reward| reward.sprite.as_str());
    for name in paws.chain([WARDROBE.slots["paw"].plain.as_str(), "icon"]) {
        assert!(SpriteSheets::can_enlarge(name), "{name}");
    }
}

#[test]
fn every_prize_and_face_has_its_name_and_its_sprites() {
    for reward in WARDROBE.prizes.iter().map(|prize| &prize.reward) {
        let pattern = WARDROBE.slots[&reward.slot].pattern.as_deref().unwrap();
        let shape = |name| (sprites::size(name), sprites::frame_count(name));
        assert_eq!(shape(&reward.sprite), shape(pattern), "{}", reward.sprite);
        assert!(MESSAGES.has(&format!("reward-{}", reward.sprite)));
        assert!(reward.large.iter().all(|name| sprites::find(name).is_some()));
    }
    for portrait in crate::profile::Face::PORTRAITS {
        let sizes =
            [portrait.id, &format!("{}-small", portrait.id)].map(|name| sprites::size(name).x);
        assert_eq!(sizes, [32., 12.]);
    }
}
