//! The three typefaces.

use bevy::{prelude::*, text::FontCx};
use fontique::Script;

use super::{Ink, TextStyle, Theme};
use crate::embedded;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fonts>();
}

#[derive(Resource)]
pub struct Fonts {
    pixel: Handle<Font>,
    body: Handle<Font>,
    /// Dark letters on a bright ground look thinner than they are.
    heavy: Handle<Font>,
    plain: Handle<Font>,
}

impl Fonts {
    pub fn of(&self, style: TextStyle, ink: Ink, theme: &Theme) -> Handle<Font> {
        match (theme.in_pixel_font(style), theme.plain_font) {
            (true, _) => self.pixel.clone(),
            (false, false) if ink == Ink::Night => self.heavy.clone(),
            (false, false) => self.body.clone(),
            (false, true) => self.plain.clone(),
        }
    }
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let read = |name| {
            let bytes = embedded::bytes(&format!("fonts/{name}.ttf")).unwrap_or_default();
            Font::from_bytes(bytes.to_vec())
        };
        let plain = read("Montserrat-SemiBold");
        let collection = &mut world.resource_mut::<FontCx>().collection;
        let families = collection.register_fonts(plain.data.clone(), None);
        for script in [b"Latn", b"Cyrl", b"Grek", b"Zyyy"] {
            let ids = families.iter().map(|(family, _)| *family);
            collection.set_fallbacks(Script::from_bytes(*script), ids);
        }
        let mut fonts = world.resource_mut::<Assets<Font>>();
        Self {
            pixel: fonts.add(read("Silkscreen-Regular")),
            body: fonts.add(read("Oxanium-SemiBold")),
            heavy: fonts.add(read("Oxanium-ExtraBold")),
            plain: fonts.add(plain),
        }
    }
}
