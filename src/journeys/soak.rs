//! A very long evening.

use std::time::Duration;

use bevy::text::{FontAtlasSet, TextLayoutInfo};
use bevy_kira_audio::{AudioInstance, AudioSource};

use super::*;
use crate::audio::thread::AudioThread;

/// Every mode, an evening and a run.
fn lap() -> impl Iterator<Item = Listing> {
    plain_listings().chain(catalogue().hosts.into_iter().map(|host| host.cabinet.default_listing()))
}

/// Plays every mode `laps` times, and ends at the menu.
fn play(arcade: &mut Arcade, laps: usize) -> &mut Arcade {
    arcade.using(Using::Reader).frame = Duration::from_millis(100);
    for (round, listing) in (0..laps).flat_map(|_| lap()).enumerate() {
        arcade.press(&(listing.cabinet.title)());
        if !listing.mode.waits {
            arcade.choose(listing);
        }
        arcade.press("Start").until(Phase::Running);
        (0..3).for_each(|which| _ = arcade.make_a_move(round + which));
        if arcade.phase() == Some(Phase::Running) {
            arcade.stop();
        }
        arcade.until(Phase::Result).press("Menu").step();
        (arcade.spoken, arcade.heard) = default();
    }
    // The cat has fewer parts in mid-blink.
    arcade.app.insert_resource(crate::stage::SceneryClock::default());
    arcade.step()
}

fn entities(arcade: &mut Arcade) -> usize {
    let world = arcade.app.world_mut();
    world.query::<Entity>().iter(world).count()
}

/// How many tunes are loaded, and how many sounds are playing. Each effect is kept once it has been
/// heard, and which have been depends on the deals.
fn sounds(arcade: &Arcade) -> [usize; 2] {
    let (answer, answered) = std::sync::mpsc::channel();
    arcade.get::<AudioThread>().tell(move |mixer| {
        let output = mixer.output.as_mut().expect("a sound device");
        output.app.update();
        let world = output.app.world();
        let tunes = world.resource::<Assets<AudioSource>>().len() - output.effects.len();
        answer.send([tunes, world.resource::<Assets<AudioInstance>>().len()]).unwrap();
    });
    answered.recv().unwrap()
}

/// They end in real time.
fn let_sounds_end(arcade: &mut Arcade) {
    for _ in 0..40 {
        std::thread::sleep(Duration::from_millis(100));
        arcade.step_by(Duration::ZERO);
    }
}

pub fn kilobytes_in_use() -> usize {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let mut figures = status.lines().filter_map(|line| line.strip_prefix("RssAnon:"));
    figures.next().unwrap().trim().strip_suffix(" kB").unwrap().parse().unwrap()
}

#[test]
fn rounds_leave_no_entities_behind() {
    let mut arcade = Arcade::at_menu();
    assert_eq!(entities(play(&mut arcade, 2)), entities(play(&mut arcade, 1)));
}

#[test]
fn letters_of_a_size_that_has_gone_are_let_go_and_those_on_show_are_not() {
    let atlases = |arcade: &mut Arcade| arcade.get::<FontAtlasSet>().len();
    let mut arcade = Arcade::at_menu();
    let at_first = atlases(arcade.resize(1280, 720, 1.).wait(6000));
    for (width, height) in [(640, 480), (1920, 1080), (2560, 1440), (1280, 720)] {
        arcade.resize(width, height, 1.).step().step();
    }
    assert!(atlases(&mut arcade) > at_first);
    assert_eq!(atlases(arcade.wait(6000)), at_first);
    let world = arcade.app.world_mut();
    let mut texts = world.query::<&TextLayoutInfo>();
    let glyphs: Vec<_> = texts.iter(world).flat_map(|text| &text.glyphs).collect();
    let images = world.resource::<Assets<Image>>();
    assert!(!glyphs.is_empty() && glyphs.iter().all(|it| images.contains(it.atlas_info.texture)));
}

#[test]
fn the_letters_of_a_table_take_less_than_a_megabyte_for_each_face_and_size() {
    let mut arcade = Arcade::playing("cards:versus");
    arcade.resize(1280, 720, 1.).wait(6000).call(true).step();
    let (atlases, images) = (arcade.get::<FontAtlasSet>(), arcade.get::<Assets<Image>>());
    assert!(atlases.len() > 1 && atlases.values().all(|of_a_face| of_a_face.len() == 1));
    assert!(atlases.total_bytes(images) < atlases.len() as u64 * (1 << 19));
}

#[test]
#[ignore = "takes minutes, is noisy, and needs Linux, a sound device and the process to itself"]
fn a_thousand_rounds() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    crate::desktop::give_freed_memory_back();
    let mut arcade = Setup { aloud: true, ..default() }.launch();
    let laps = 1000_usize.div_ceil(lap().count() * 4);
    let quarters = [(); 4].map(|()| {
        // Until the letters of other pages have been let go.
        play(&mut arcade, laps).wait(6000);
        let_sounds_end(&mut arcade);
        let memory = kilobytes_in_use();
        let [tunes, playing] = sounds(&arcade);
        let counts = [entities(&mut arcade), arcade.get::<Assets<Image>>().len(), tunes, playing];
        println!("entities, images, tunes loaded and sounds playing: {counts:?}; {memory} kB");
        (counts, memory)
    });
    let [(counts, memory), .., (last_counts, last_memory)] = quarters;
    assert_eq!(counts[2..], [1, 1], "only the menu's tune should be loaded and playing");
    assert_eq!(counts, last_counts);
    assert!(last_memory <= memory + memory / 10);
}
