//! What has gone wrong with the player's files.

use bevy::prelude::*;

use crate::{audio::Sound, ui::Announce};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, tell.run_if(resource_changed::<Notices>));
}

#[derive(Resource, Default)]
pub struct Notices {
    /// Each stays until it is dismissed.
    unread: Vec<String>,
    /// Why saving fails, for as long as it does.
    trouble: Option<String>,
    untold: Vec<String>,
}

impl Notices {
    pub fn post(&mut self, notice: String) {
        if !self.unread.contains(&notice) {
            self.untold.push(notice.clone());
            self.unread.push(notice);
        }
    }

    pub(super) fn report(&mut self, news: Vec<String>, trouble: Option<String>) {
        news.into_iter().for_each(|notice| self.post(notice));
        if trouble != self.trouble {
            self.untold.push(trouble.clone().unwrap_or("Saving works again.".into()));
            self.trouble = trouble;
        }
    }

    /// The one to show, and whether it can be dismissed.
    pub fn foremost(&self) -> Option<(&str, bool)> {
        let unread = self.unread.first().map(|notice| (notice.as_str(), true));
        unread.or(self.trouble().map(|trouble| (trouble, false)))
    }

    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    pub fn dismiss(mut notices: ResMut<Self>) {
        if !notices.unread.is_empty() {
            notices.unread.remove(0);
        }
    }
}

fn tell(
    mut notices: ResMut<Notices>,

    mut announcements: MessageWriter<Announce>,
    mut sounds: MessageWriter<Sound>,
) {
    if !notices.untold.is_empty() {
        sounds.write(Sound::new("notice"));
        announcements.write_batch(notices.untold.drain(..).map(Announce));
    }
}
