//! What has gone wrong with the player's files.

use bevy::prelude::*;

use crate::{
    audio::{Sound, sounds},
    store::{Fault, Trouble},
    text::t,
    ui::Announce,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(Update, tell.run_if(resource_changed::<Notices>));
}

#[derive(Resource, Default)]
pub struct Notices {
    /// Each notice stays here until it is dismissed.
    unread: Vec<String>,
    /// This says why saving fails, for as long as it does.
    trouble: Option<Trouble>,
    untold: Vec<String>,
}

impl Notices {
    pub fn post(&mut self, notice: impl Into<String>) {
        let notice = notice.into();
        if !self.unread.contains(&notice) {
            self.untold.push(notice.clone());
            self.unread.push(notice);
        }
    }

    /// Takes back a notice that is no longer true.
    pub fn withdraw(&mut self, notice: &str) {
        self.unread.retain(|it| it != notice);
    }

    pub fn post_unreadable(&mut self, fault: &Fault) {
        self.post(t!("records-unreadable", cause = fault.to_string()));
    }

    pub(super) fn report(&mut self, news: Vec<String>, trouble: Option<Trouble>) {
        news.into_iter().for_each(|notice| self.post(notice));
        let told = |trouble: &Option<Trouble>| trouble.as_ref().map(Trouble::to_string);
        if told(&trouble) != told(&self.trouble) {
            self.untold.push(told(&trouble).unwrap_or_else(|| t!("saving-works").into()));
        }
        self.trouble = trouble;
    }

    pub fn oldest_unread(&self) -> Option<&str> {
        self.unread.first().map(String::as_str)
    }

    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    pub fn is_empty(&self) -> bool {
        self.unread.is_empty() && self.trouble.is_none()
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
        sounds.write(Sound::new(sounds::NOTICE));
        announcements.write_batch(notices.untold.drain(..).map(Announce::new));
    }
}
