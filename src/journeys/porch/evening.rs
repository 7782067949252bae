//! A whole evening on the porch.

use super::*;

/// Has visitors come for this many minutes, with the show between them and a pad that comes and goes.
fn pass(arcade: &mut Arcade, minutes: u64) {
    let now = |arcade: &Arcade| arcade.get::<Time<Real>>().elapsed();
    let end = now(arcade) + Duration::from_secs(60 * minutes);
    arcade.using(Using::Reader).frame = Duration::from_millis(100);
    let games = ["cat", "cards", "number", "party"].into_iter().cycle();
    for (visitor, game) in games.enumerate() {
        arcade.plug(visitor % 2 == 0).key(KeyCode::Tab).step();
        arcade.visit(game, ["bat", "owl", "frog"][visitor % 3]);
        if arcade.phase() == Some(Phase::Ready) {
            arcade.press_key("start");
        }
        (0..3).for_each(|which| _ = arcade.make_a_move(visitor + which));
        // Every third visitor walks away in the middle of their turn.
        if visitor % 3 != 0 && arcade.phase() == Some(Phase::Running) {
            arcade.stop();
        }
        (0..60).for_each(|_| _ = arcade.step_by(Duration::from_secs(3)));
        assert!(arcade.is_showing());
        (arcade.spoken, arcade.heard) = default();
        if now(arcade) >= end {
            return;
        }
    }
}

/// Counts the entities and the images, at the start page.
fn census(arcade: &mut Arcade) -> [usize; 2] {
    arcade.key(KeyCode::Tab).idle(8).app.insert_resource(crate::stage::SceneryClock::default());
    let world = arcade.step_by(Duration::ZERO).app.world_mut();
    [world.query::<Entity>().iter(world).count(), world.resource::<Assets<Image>>().len()]
}

#[test]
fn visitors_and_the_show_leave_nothing_behind() {
    let mut arcade = Setup::default().porch();
    let [first, second] = [18, 12].map(|minutes| {
        pass(&mut arcade, minutes);
        census(&mut arcade)
    });
    assert_eq!(first, second);
}

#[test]
#[ignore = "takes minutes, and needs Linux and the process to itself"]
fn six_hours() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    crate::desktop::give_freed_memory_back();
    let mut arcade = Setup::default().porch();
    let hours = [(); 6].map(|()| {
        pass(&mut arcade, 60);
        let (counts, memory) = (census(&mut arcade), crate::journeys::soak::kilobytes_in_use());
        println!("entities and images: {counts:?}; {memory} kB");
        (counts, memory)
    });
    let [(counts, memory), .., (last_counts, last_memory)] = hours;
    assert_eq!(counts, last_counts);
    assert!(last_memory <= memory + memory / 10);
}
