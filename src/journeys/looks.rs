//! Contrast, read from the sprites themselves, and the data that names assets.

use super::*;
use crate::{
    embedded,
    hosts::nine_lives::rules::CHARMS,
    profile::Outfit,
    progress::WARDROBE,
    stage::{SpriteId, SpriteSheets, sprites},
    store::Slot,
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
        for sprite in SpriteId::all().filter(|sprite| sprite.info().sheet == name) {
            assert!(
                sprite.frame_count() > 0
                    && sprite.rects().all(|rect| !rect.is_empty() && whole.union(rect) == whole),
                "{sprite:?}"
            );
        }
        described += serde_json::from_slice::<serde_json::Map<_, _>>(json).unwrap().len();
    }
    assert_eq!(SpriteId::all().count(), described);
}

fn contrast(ink: Color, sprite: SpriteId, frame: usize) -> f32 {
    let centre = sprite.rects().nth(frame).unwrap().center();
    let ground = sheet(sprite.info().sheet).get_color_at(centre.x, centre.y).unwrap();
    let [ink, ground] = [ink, ground].map(|colour| colour.luminance() + 0.05);
    ink.max(ground) / ink.min(ground)
}

#[test]
fn text_stands_out_from_every_ground_that_it_is_put_on() {
    use Ink::*;
    let bright = [Bone, Quiet, Yellow, Orange, Red, Blue, Green];
    let grounds: [(SpriteId, &[Ink]); 7] = [
        (sprites::PANEL, &bright),
        (sprites::PLAQUE, &bright),
        (sprites::FIELD, &bright),
        (sprites::PANEL_CONTRAST, &bright),
        (sprites::ROW, &[Bone, Quiet, Yellow, Orange, Blue, Green]),
        (sprites::NOTICE, &[Bone]),
        (sprites::KEY, &[Night]),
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
            assert!(ratio >= BODY_TEXT, "{ink:?} on {ground:?} {frame} is {ratio}");
        }
    }
}

#[test]
fn every_charm_cat_boss_and_door_has_its_sprite_and_its_words() {
    use crate::hosts::nine_lives::rules::{Attack, CATS, GROUPS};
    let rooms = catalogue().rulebook().rooms;
    let bosses = rooms
        .iter()
        .flat_map(|it| it.bosses)
        .map(|boss| boss.id)
        .chain(Attack::ALL.map(Attack::id));
    let bosses: Vec<_> = bosses.map(|id| format!("boss-{id}")).collect();
    let entries: Vec<_> = (CHARMS.iter().map(|charm| format!("charm-{}", charm.id)))
        .chain(CATS.iter().map(|cat| format!("climber-{}", cat.id)))
        .chain(bosses.clone())
        .collect();
    let sprites = (bosses.iter().map(|boss| format!("{boss}-small")))
        .chain(rooms.iter().map(|it| format!("door-{}", it.game)))
        .chain(entries.clone());
    assert_eq!(sprites.filter(|name| SpriteId::named(name).is_none()).collect::<Vec<_>>(), [""; 0]);
    let feats = GROUPS.iter().chain(CATS.iter().flat_map(|cat| &cat.feat));
    let messages = (entries.into_iter().flat_map(|entry| [format!("{entry}-rule"), entry]))
        .chain(feats.map(|feat| format!("lives-tally-{}", feat.tally.replace('_', "-"))));
    assert_eq!(messages.filter(|id| !MESSAGES.has(id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_goal_counts_a_real_tally_and_has_its_words() {
    let rulebook = catalogue().rulebook();
    for goal in &WARDROBE.goals {
        let modes = rulebook.modes.iter().filter(|mode| mode.id.game() == goal.game);
        let counted = modes.filter(|mode| goal.modes.is_empty() || goal.modes.contains(&mode.id));
        let tallies =
            counted.flat_map(|mode| rulebook.deal(mode.latest(), 0).outcome().tallies.into_keys());
        let mut tallies = tallies.chain(["score".into(), "rounds".into()]);
        assert!(tallies.any(|tally| tally == goal.tally), "{}", goal.task());
        assert!(MESSAGES.has(&format!("goal-{}", goal.reward.id())));
    }
}

#[test]
fn the_icon_and_every_paw_can_be_handed_to_the_system() {
    let paws = WARDROBE.looks().filter(|look| look.slot == Slot::Paw).map(|look| look.sprite);
    for sprite in paws.chain([Outfit::default().paw, sprites::ICON]) {
        assert!(SpriteSheets::can_enlarge(sprite), "{sprite:?}");
    }
}

#[test]
fn every_look_and_face_has_its_name_and_its_shape() {
    assert!(WARDROBE.looks().all(|look| MESSAGES.has(&format!("reward-{}", look.id()))));
    for look in WARDROBE.prizes.iter().map(|prize| &prize.reward) {
        let patterns = crate::progress::packs::PATTERNS;
        let (_, pattern) = patterns.into_iter().find(|(slot, _)| *slot == look.slot).unwrap();
        let shape = |sprite: SpriteId| (sprite.size(), sprite.frame_count());
        assert_eq!(shape(look.sprite), shape(pattern), "{}", look.id());
    }
    for portrait in crate::profile::Face::PORTRAITS {
        assert_eq!([portrait.large, portrait.small].map(|it| it.size().x), [32., 12.]);
    }
}
