//! Teaches a game's controls in a player's first round of it, beside the thing to press. It never
//! holds the round up, and it goes for good once they have made a few moves of their own. For a
//! little one it comes back in every round.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiSystems};

use super::Playing;
use crate::{
    navigation::Phase,
    profile::{DiskThread, Preferences},
    round::GameId,
    session::RoundSystems,
    stage::SceneryClock,
    store::Preference,
    ui::{Nudge, Places, Present, PromptPart, Prompts, Theme, kit::*},
};

/// The bubble keeps this many art pixels from its subject.
const GAP: f32 = 3.;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Present,
        dismiss.in_set(RoundSystems::Relay).run_if(not(in_state(Phase::Running))),
    )
    .add_systems(PostUpdate, follow_subject.after(UiSystems::PostLayout));
}

#[derive(Component)]
struct Bubble {
    subject: Entity,
    spoken: String,
}

#[derive(SystemParam)]
pub struct Coach<'w, 's> {
    pub prompts: Prompts<'w, 's>,
    preferences: Res<'w, Preferences>,

    phase: Option<Res<'w, State<Phase>>>,
    playing: Res<'w, State<Playing>>,
    theme: Res<'w, Theme>,
    bubble: Query<'w, 's, (Entity, &'static Bubble)>,
    commands: Commands<'w, 's>,
}

impl Coach<'_, '_> {
    /// Shows a lesson until the game is learnt. Call it each frame with the node to point at and
    /// what to say, if there is anything now.
    pub fn teach(&mut self, is_learnt: bool, lesson: Option<(Entity, Vec<PromptPart>)>) {
        let Playing::On(board) = **self.playing else { return };
        let is_running = self.phase.as_ref().is_some_and(|phase| ***phase == Phase::Running);
        let is_wanted = is_running && needs_coaching(board.game(), &self.preferences);
        if is_wanted && is_learnt && !is_taught(board.game(), &self.preferences) {
            self.commands.run_system_cached_with(graduate, board.game());
        }
        let family = self.prompts.device.family();
        let lesson = lesson.filter(|_| is_wanted && !is_learnt);
        let wanted =
            lesson.as_ref().map(|(subject, parts)| (*subject, self.prompts.spoken(parts, family)));
        let shown = self.bubble.single().ok();
        if shown.map(|(_, bubble)| (bubble.subject, bubble.spoken.clone())) == wanted {
            return;
        }
        if let Some((bubble, _)) = shown {
            self.commands.entity(bubble).despawn();
        }
        if let Some(((_, parts), (subject, spoken))) = lesson.zip(wanted) {
            let line = framed(sprites::BUTTON_CHOSEN)
                .frame(1)
                .pad(5., 3.)
                .child(self.prompts.line(&parts, family));
            let root = Node { max_width: px(self.theme.measure(34.)), ..default() };
            // The bubble is hidden until it has been laid out and put in its place.
            let parts = (
                Bubble { subject, spoken },
                root,
                Nudge::default(),
                Visibility::Hidden,
                GlobalZIndex(1),
            );
            let root = self.commands.spawn((parts, DespawnOnExit(**self.playing))).id();
            self.commands.queue(line.style(|node| node.flex_shrink = 1.).spawn_under(root));
        }
    }
}

pub fn needs_coaching(game: GameId, preferences: &Preferences) -> bool {
    preferences.is_little_one() || !is_taught(game, preferences)
}

fn is_taught(game: GameId, preferences: &Preferences) -> bool {
    preferences.get(Preference::Taught(game)).is_some()
}

fn graduate(In(game): In<GameId>, mut preferences: ResMut<Preferences>, disk: Res<DiskThread>) {
    preferences.set(&disk, Preference::Taught(game), "yes");
}

fn dismiss(bubbles: Query<Entity, With<Bubble>>, mut commands: Commands) {
    bubbles.iter().for_each(|bubble| commands.entity(bubble).despawn());
}

/// Keeps the bubble bobbing just below its subject, or above it if there is no room.
fn follow_subject(
    bubble: Single<(Entity, &Bubble, &mut Nudge, &mut Visibility, &UiTransform)>,
    places: Places,
    (theme, clock): (Res<Theme>, Res<SceneryClock>),
) {
    let (entity, bubble, mut nudge, mut visibility, transform) = bubble.into_inner();
    let (size, subject) = (places.whole(entity).size() / theme.scale, places.whole(bubble.subject));
    let (below, above) = (subject.max.y / theme.scale, subject.min.y / theme.scale - size.y);
    let top = if below + size.y <= theme.canvas.y { below + GAP } else { above - GAP };
    let bob = (clock.every(2) % 2) as f32;
    let corner = Vec2::new(subject.center().x / theme.scale - size.x / 2., top - bob);
    nudge.0 = corner.min(theme.canvas - size - 1.).max(Vec2::ONE);
    let is_placed = *transform != UiTransform::IDENTITY;
    visibility.set_if_neq(if is_placed { Visibility::Inherited } else { Visibility::Hidden });
}
