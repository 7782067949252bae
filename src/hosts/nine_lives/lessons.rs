//! Explains each idea once, in one line, when it first matters. No page has more than one.

use std::mem::{Discriminant, discriminant};

use bevy::ecs::system::SystemParam;

use super::{
    ID,
    rules::{Run, RunStage},
    run_of,
};
use crate::{
    prelude::*,
    session::Watching,
    store::{Preference, RoundId},
    text::MESSAGES,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentLesson>().add_systems(
        Present,
        choose_lesson.in_set(PresentSystems::Prepare).run_if(in_state(Phase::Running)),
    );
}

/// A lesson's message is `lives-lesson-ID`. Its id is stored once it has been shown.
#[derive(Clone, Copy)]
struct Lesson(&'static str);

const FISH: Lesson = Lesson("fish");
const FORECAST: Lesson = Lesson("forecast");

impl Lesson {
    fn preference(self) -> Preference {
        Preference::Lesson(ID, self.0)
    }
}

#[derive(Resource, Default)]
struct CurrentLesson {
    page: Option<(RoundId, usize, Discriminant<RunStage>)>,
    lesson: Option<Lesson>,
}

#[derive(SystemParam)]
pub struct Lessons<'w> {
    current: Res<'w, CurrentLesson>,
    preferences: Res<'w, Preferences>,
    watching: Option<Res<'w, Watching>>,
}

impl Lessons<'_> {
    pub fn line(&self) -> Option<Widget> {
        let Lesson(id) = self.current.lesson.filter(|_| self.watching.is_none())?;
        Some(text(MESSAGES.get(&format!("lives-lesson-{id}"))).ink(Ink::Green).introduces())
    }

    pub fn shows_fish(&self, run: &Run) -> bool {
        run.climb().has_fish() && self.shows(FISH, run)
    }

    pub fn shows_forecasts(&self, run: &Run) -> bool {
        self.shows(FORECAST, run)
    }

    /// A first run keeps an idea out of sight until its lesson.
    fn shows(&self, lesson: Lesson, run: &Run) -> bool {
        !run.climb().is_first() || self.preferences.get(lesson.preference()).is_some()
    }
}

/// Lists the lessons that suit the page, with the most pressing first.
fn lessons_for(run: &Run) -> impl Iterator<Item = Lesson> {
    let is_first = run.climb().is_first();
    let lessons = match run.stage() {
        RunStage::Doors(doors) => vec![
            (Lesson("target"), is_first),
            (Lesson("boss"), is_first && doors[0].is_boss),
            (Lesson("haunted"), doors.iter().any(|door| door.is_haunted)),
            (Lesson("prize"), doors.iter().any(|door| door.prize.is_some())),
            (FORECAST, true),
            (Lesson("twist"), is_first && !run.hand().0.is_empty()),
        ],
        RunStage::Offer(_) => vec![
            (Lesson("charms"), is_first),
            (Lesson("gilded"), run.is_offer_gilded()),
            (FISH, run.fish() > 0),
        ],
        _ => Vec::new(),
    };
    lessons.into_iter().filter(|&(_, matters)| matters).map(|(lesson, _)| lesson)
}

fn choose_lesson(
    session: Res<Session>,
    mut current: ResMut<CurrentLesson>,
    (mut preferences, disk): (ResMut<Preferences>, Res<DiskThread>),
) {
    let Some(run) = run_of(&session) else { return };
    let page = Some((session.id(), run.visits(), discriminant(run.stage())));
    if current.page != page {
        let lesson = lessons_for(run).find(|it| preferences.get(it.preference()).is_none());
        *current = CurrentLesson { page, lesson };
        if let Some(lesson) = lesson {
            preferences.set(&disk, lesson.preference(), "yes");
        }
    }
}
