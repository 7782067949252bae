//! Chooses the typefaces: the shipped ones for each language, and the system's for any other letter
//! of a name.

use std::sync::Arc;

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    text::{FontCx, FontSmoothing, LineHeight},
};
use fontique::{Blob, Collection, Script};

use super::{Caption, Ink, TextStyle, Theme};
use crate::{embedded, engine, text::Language};

const PIXEL: &str = "Silkscreen-Regular";
const WIDER_PIXEL: &str = "Tiny5-Regular";
const PLAIN: &str = "Montserrat-SemiBold";
const JAPANESE: &str = "NotoSans-JP";
const CHINESE: &str = "NotoSans-SC";
/// The pixel faces of Japanese and Chinese are sharp at multiples of this many device pixels.
const SQUARE_GRID: f32 = 12.;
/// These are the plain Noto families of the scripts for which Noto also has a decorative one.
const NOTO_SANS: [(&[u8; 4], &str); 20] = [
    (b"Arab", "Noto Sans Arabic"),
    (b"Armn", "Noto Sans Armenian"),
    (b"Beng", "Noto Sans Bengali"),
    (b"Deva", "Noto Sans Devanagari"),
    (b"Ethi", "Noto Sans Ethiopic"),
    (b"Geor", "Noto Sans Georgian"),
    (b"Gujr", "Noto Sans Gujarati"),
    (b"Guru", "Noto Sans Gurmukhi"),
    (b"Hang", "Noto Sans CJK KR"),
    (b"Hebr", "Noto Sans Hebrew"),
    (b"Khmr", "Noto Sans Khmer"),
    (b"Knda", "Noto Sans Kannada"),
    (b"Laoo", "Noto Sans Lao"),
    (b"Mlym", "Noto Sans Malayalam"),
    (b"Mymr", "Noto Sans Myanmar"),
    (b"Orya", "Noto Sans Oriya"),
    (b"Sinh", "Noto Sans Sinhala"),
    (b"Taml", "Noto Sans Tamil"),
    (b"Telu", "Noto Sans Telugu"),
    (b"Thai", "Noto Sans Thai"),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Fonts>();
}

/// The faces that one language uses, each named as its file under `assets/fonts`.
struct Faces {
    pixel: &'static str,
    /// A square pixel face has this bold cut, since its own strokes are hairlines beside Latin
    /// capitals. It is `None` for the other pixel faces, whose capitals are five eighths of a square.
    square_bold: Option<&'static str>,
    body: &'static str,
    /// Dark letters on a bright ground use this face, because they look thinner than they are.
    heavy: &'static str,
    plain: &'static str,
}

impl Faces {
    fn of(language: Language) -> Self {
        let alike = |pixel, square_bold, face| Self {
            pixel,
            square_bold,
            body: face,
            heavy: face,
            plain: face,
        };
        let western = Self {
            body: "Oxanium-SemiBold",
            heavy: "Oxanium-ExtraBold",
            ..alike(PIXEL, None, PLAIN)
        };
        match language.tag() {
            "ja" => alike("FusionPixel-JP", Some("FusionPixel-JP-Bold"), JAPANESE),
            "zh-CN" => alike("FusionPixel-SC", Some("FusionPixel-SC-Bold"), CHINESE),
            "ru" => alike(WIDER_PIXEL, None, PLAIN),
            "pl" => Self { pixel: WIDER_PIXEL, ..western },
            _ => western,
        }
    }
}

#[derive(Resource)]
pub struct Fonts(HashMap<&'static str, Handle<Font>>);

impl Fonts {
    /// Returns the text to draw for a caption, with its font and the height of its lines.
    pub fn set(
        &self,
        caption: &Caption,
        ink: Ink,
        theme: &Theme,
    ) -> (String, TextFont, LineHeight) {
        let (faces, size) = (Faces::of(theme.language), theme.font_size(caption.style));
        let is_pixel = theme.in_pixel_font(caption.style);
        let (face, size, line) = match is_pixel {
            // Figures look the same in every language.
            true if !caption.text.contains(char::is_alphabetic) => (PIXEL, size, size * 7. / 8.),
            true if let Some(bold) = faces.square_bold => {
                let wanted = if size > 8. { size * 7. / 8. } else { size };
                let on_grid = (wanted * theme.scale / SQUARE_GRID).floor().max(1.) * SQUARE_GRID;
                // Letters that are already larger than wanted have no room to be wider too.
                let face = if on_grid / theme.scale > wanted { faces.pixel } else { bold };
                (face, on_grid / theme.scale, wanted)
            }
            true => (faces.pixel, size, size * 7. / 8.),
            false => {
                let face = if theme.plain_font {
                    faces.plain
                } else if ink == Ink::Night {
                    faces.heavy
                } else {
                    faces.body
                };
                (face, size, if caption.style == TextStyle::Body { size * 1.25 } else { size })
            }
        };
        let font = TextFont {
            font: self.0.get(face).cloned().unwrap_or_default().into(),
            font_size: FontSize::Px(size),
            font_smoothing: if is_pixel { FontSmoothing::None } else { FontSmoothing::AntiAliased },
            ..default()
        };
        // Tiny5's small letters would not fit the line, and would not match Silkscreen's capitals.
        let text =
            if face == WIDER_PIXEL { caption.text.to_uppercase() } else { caption.text.clone() };
        let text = if caption.wraps { theme.language.keep_words_whole(text) } else { text };
        (left_to_right(text), font, LineHeight::Px(line.round()))
    }
}

/// Marks off a name that runs from right to left, which would turn its whole sentence round.
fn left_to_right(mut text: String) -> String {
    const MARK: char = '\u{200e}';
    let mut letters = text.char_indices();
    if let Some((at, last)) = letters.rfind(|(_, it)| ('\u{590}'..='\u{8ff}').contains(it)) {
        text.insert(at + last.len_utf8(), MARK);
        text.insert(0, MARK);
    }
    text
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        // The files are read in place, so that the faces of other languages cost no memory.
        let files: HashMap<_, _> = embedded::folder("fonts", "ttf")
            .map(|(name, bytes)| (name, Blob::new(Arc::new(bytes))))
            .collect();
        let collection = &mut world.resource_mut::<FontCx>().collection;
        let [plain, japanese, chinese] = [PLAIN, JAPANESE, CHINESE]
            .map(|name| collection.register_fonts(files[name].clone(), None)[0].0);
        for script in engine::shipped_scripts() {
            let system = Vec::from_iter(collection.fallback_families(script));
            // The system's font has all of a name's characters, where the shipped ones may have half.
            collection.set_fallbacks(
                script,
                [plain].into_iter().chain(system).chain([japanese, chinese]),
            );
        }
        prefer_noto_sans(collection);
        let mut fonts = world.resource_mut::<Assets<Font>>();
        Self(
            files
                .into_iter()
                .map(|(name, data)| (name, fonts.add(Font { data, alias: default() })))
                .collect(),
        )
    }
}

/// Makes a script fall back on its Noto Sans, where that is installed. Fontconfig gives any font that
/// has the letters, which for Hebrew can be the Rashi script of old commentaries.
fn prefer_noto_sans(collection: &mut Collection) {
    for (script, name) in NOTO_SANS {
        if let Some(family) = collection.family_id(name) {
            collection.set_fallbacks(Script::from_bytes(*script), [family].into_iter());
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use fontique::{CollectionOptions, FontInfoOverride};

    use super::*;

    fn missing(text: &str, face: &str) -> String {
        let bytes = embedded::bytes(&format!("fonts/{face}.ttf")).unwrap();
        let mut collection =
            Collection::new(CollectionOptions { system_fonts: false, ..default() });
        let families = collection.register_fonts(Blob::new(Arc::new(bytes)), None);
        let charmap = families[0].1[0].charmap_index().charmap(bytes).unwrap();
        let is_missing =
            |it: &char| !it.is_control() && charmap.map(*it).is_none_or(|glyph| glyph == 0);
        text.chars().filter(is_missing).collect::<BTreeSet<_>>().into_iter().collect()
    }

    #[test]
    fn a_hebrew_name_is_marked_off_from_its_sentence() {
        assert_eq!(left_to_right("שרה: 7 is low".into()), "\u{200e}שרה\u{200e}: 7 is low");
        assert_eq!(left_to_right("Bo: 7 is low".into()), "Bo: 7 is low");
    }

    #[test]
    fn hebrew_falls_back_on_noto_sans_if_there_is_one_and_else_on_the_systems_choice() {
        let mut collection =
            Collection::new(CollectionOptions { system_fonts: false, ..default() });
        let install = |collection: &mut Collection, name| {
            let bytes = embedded::bytes(&format!("fonts/{PLAIN}.ttf")).unwrap();
            let named = FontInfoOverride { family_name: Some(name), ..default() };
            collection.register_fonts(Blob::new(Arc::new(bytes)), Some(named))[0].0
        };
        let hebrew = Script::from_bytes(*b"Hebr");
        let rashi = install(&mut collection, "Noto Rashi Hebrew");
        collection.set_fallbacks(hebrew, [rashi].into_iter());
        prefer_noto_sans(&mut collection);
        assert!(collection.fallback_families(hebrew).eq([rashi]));
        let sans = install(&mut collection, "Noto Sans Hebrew");
        prefer_noto_sans(&mut collection);
        assert!(collection.fallback_families(hebrew).eq([sans]));
    }

    #[test]
    fn every_letter_of_every_language_is_in_its_shipped_faces() {
        for &language in Language::all() {
            let file =
                embedded::bytes(&format!("text/{}/black_cat_arcade.ftl", language.tag())).unwrap();
            let lines = str::from_utf8(file).unwrap().lines().filter(|line| !line.starts_with('#'));
            let (mut keys, mut words, mut is_keys) = (String::new(), String::new(), false);
            for line in lines {
                is_keys = line.starts_with("keyboard-pages") || is_keys && line.starts_with(' ');
                *(if is_keys { &mut keys } else { &mut words }) += line;
            }
            let Faces { pixel, square_bold, body, heavy, plain } = Faces::of(language);
            let headings = if square_bold.is_some() || pixel == PIXEL {
                words.clone()
            } else {
                words.to_uppercase()
            };
            for face in square_bold.into_iter().chain([pixel]) {
                assert_eq!(missing(&headings, face), "", "{language:?}, {face}");
            }
            for face in [body, heavy, plain] {
                assert_eq!(missing(&words, face), "", "{language:?}, {face}");
            }
            let anywhere = keys.to_uppercase() + &keys + language.name();
            let left =
                [PLAIN, JAPANESE, CHINESE].iter().fold(anywhere, |left, face| missing(&left, face));
            assert_eq!(left, "", "{language:?}");
        }
    }
}
