//! The local time zone. Finding it reads files, so that is done once.

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date, tz::TimeZone};

pub fn plugin(app: &mut App) {
    app.insert_resource(LocalZone(TimeZone::system()));
}

#[derive(Resource)]
pub struct LocalZone(pub TimeZone);

impl LocalZone {
    pub fn date_of(&self, moment: Timestamp) -> Date {
        self.0.to_datetime(moment).date()
    }

    pub fn today(&self) -> Date {
        self.date_of(Timestamp::now())
    }
}
