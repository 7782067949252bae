//! Sizes, worked out from the window and the settings. Layout is in art pixels throughout.

use bevy::prelude::*;

use super::{Present, PresentSystems};
use crate::{
    settings::{ActiveSettings, Languages},
    stage::{Canvas, SpriteSheets},
    store::Settings,
    text::Language,
};

/// Every page fits this at the ordinary text size.
const PLAY_AREA: Vec2 = Vec2::new(320., 240.);
/// In a tall window a board is stacked to fit this, and is drawn larger for it.
const TALL_PLAY_AREA: Vec2 = Vec2::new(180., 320.);
const BODY_ART_PIXELS: f32 = 7.;
const STACKED_BODY_ART_PIXELS: f32 = 6.5;
const SMALLEST_BODY: f32 = 12.;
/// However large its text, a page needs room for this many letters across. Down, it needs room for
/// a board of `BOARD_HEIGHT` and `EMS_DOWN` lines of text.
const EMS_ACROSS: f32 = 26.;
const BOARD_HEIGHT: f32 = 170.;
const EMS_DOWN: f32 = 9.;
const ROOMY_WINDOW: Vec2 = Vec2::new(768., 720.);
const SMALLEST_PHONE: Vec2 = Vec2::new(360., 640.);

pub fn plugin(app: &mut App) {
    app.insert_resource(Theme::fit(Vec2::ONE, 1., &Settings::default(), Language::ENGLISH, false))
        .init_resource::<ShowsBoard>()
        .init_resource::<ShowsMenu>()
        .add_systems(
            Present,
            (follow_language, fit_to_window).chain().in_set(PresentSystems::Prepare),
        );
}

/// Says whether the page on show is a board, which has its own arrangement for a tall window.
#[derive(Resource, Default)]
pub struct ShowsBoard(pub bool);

/// Says whether the page on show is the menu, which a phone-shaped window draws as large as a board.
#[derive(Resource, Default)]
pub struct ShowsMenu(pub bool);

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Theme {
    /// An art pixel is this whole number of device pixels.
    pub scale: f32,
    /// A logical pixel is this many device pixels.
    pub density: f32,
    /// This is the window's size, in art pixels.
    pub canvas: Vec2,
    /// This is the size of body text.
    pub em: f32,
    /// Anything that can be pressed is at least this wide and high.
    pub target: f32,
    pub language: Language,
    pub plain_font: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TextStyle {
    Body,
    /// Pixel letters about as tall as body text.
    Figure,
    Heading,
    Huge,
    /// Large letters that are never in the pixel font, whose 5 and S are too alike.
    Code,
    /// Lettering on a sprite, which cannot grow with the text size.
    Stamp,
    /// Lettering on a sprite, larger than `Stamp`.
    Carved,
    /// Lettering among painted signs, which is in the pixel font however small the art.
    Painted,
}

impl Theme {
    fn fit(
        pixels: Vec2,
        density: f32,
        settings: &Settings,
        language: Language,
        can_stack: bool,
    ) -> Self {
        let largest = (pixels / PLAY_AREA).min_element().floor().max(1.);
        let ordinary = (BODY_ART_PIXELS * largest).max(SMALLEST_BODY * density);
        let wanted = ordinary * f32::from(settings.text_size) / 100.;
        let room = |scale: f32| {
            (pixels.x / EMS_ACROSS).min((pixels.y - BOARD_HEIGHT * scale) / EMS_DOWN).max(ordinary)
        };
        // Larger text takes its room from the art, down to half the art's size.
        let mut scale = largest;
        while room(scale) < wanted
            && scale > (largest / 2.).ceil()
            && room(scale - 1.) > room(scale)
        {
            scale -= 1.;
        }
        // Larger text needs the room that larger art would take.
        let stacked = (pixels / TALL_PLAY_AREA).min_element().floor();
        if can_stack
            && wanted <= STACKED_BODY_ART_PIXELS * stacked
            && pixels.x / stacked < PLAY_AREA.x
        {
            scale = scale.max(stacked);
        }
        let wanted =
            if scale > largest { STACKED_BODY_ART_PIXELS * scale } else { wanted.min(room(scale)) };
        let roomy = (pixels / density + 0.5).cmpge(ROOMY_WINDOW).all();
        // A stacked board has its own sizes, and needs all its room.
        let is_for_thumbs = !can_stack && is_phone_shaped(pixels / density);
        let target = if roomy || is_for_thumbs { 44. } else { 24. } * density;
        Self {
            scale,
            density,
            canvas: pixels / scale,
            em: wanted.round() / scale,
            target: (target / scale).ceil(),
            language,
            plain_font: settings.plain_font,
            high_contrast: settings.high_contrast,
            reduced_motion: settings.reduced_motion,
        }
    }

    /// Returns the window's width in letters of body text, which decides whether things sit side by
    /// side.
    pub fn ems_across(&self) -> f32 {
        self.canvas.x / self.em
    }

    /// Says whether the window is too narrow for a board in its usual arrangement.
    pub fn is_narrow(&self) -> bool {
        self.canvas.x < PLAY_AREA.x
    }

    pub fn is_phone_shaped(&self) -> bool {
        is_phone_shaped(self.canvas * self.scale / self.density)
    }

    /// Returns `ems` in art pixels, or the window's width if that is less.
    pub fn measure(&self, ems: f32) -> f32 {
        (ems * self.em).min(self.canvas.x - 6.).floor()
    }

    /// Returns the height of a button that is pressed all through a game. It is larger in a tall
    /// window.
    pub fn thumb_sized(&self) -> f32 {
        match self.canvas.y > self.canvas.x {
            true if self.is_narrow() => 30.,
            true => 40.,
            false => 24.,
        }
    }

    pub fn font_size(&self, style: TextStyle) -> f32 {
        // The pixel font is sharp only at multiples of its grid.
        let on_grid = |size: f32| (size / 8.).ceil() * 8.;
        match style {
            TextStyle::Body => self.em,
            TextStyle::Figure => on_grid(self.em),
            TextStyle::Heading => on_grid(self.em).max(16.),
            TextStyle::Huge => on_grid(self.em * 1.5).max(32.),
            TextStyle::Code => (self.em * 2.).min(24.),
            TextStyle::Carved => 16.,
            TextStyle::Painted => 8.,
            TextStyle::Stamp if self.stamps_in_pixels() => 8.,
            TextStyle::Stamp => (SMALLEST_BODY * self.density / self.scale).clamp(8., 14.),
        }
    }

    pub fn in_pixel_font(&self, style: TextStyle) -> bool {
        match style {
            TextStyle::Body | TextStyle::Code => false,
            TextStyle::Painted => true,
            TextStyle::Stamp => self.stamps_in_pixels(),
            _ => !self.plain_font,
        }
    }

    fn stamps_in_pixels(&self) -> bool {
        !self.plain_font && 8. * self.scale >= SMALLEST_BODY * self.density
    }
}

fn is_phone_shaped(window: Vec2) -> bool {
    (window + 0.5).cmpge(SMALLEST_PHONE).all() && window.y >= window.x * 1.5
}

fn follow_language(
    settings: Res<ActiveSettings>,
    mut languages: ResMut<Languages>,
    mut sheets: ResMut<SpriteSheets>,
) {
    if settings.is_changed() {
        let now = Languages::speak(&settings, languages.system);
        if languages.set_if_neq(now) || languages.is_added() {
            sheets.paint_signs_in(now.in_use.tag());
        }
    }
}

pub fn fit_to_window(
    window: Single<&Window>,
    (settings, languages): (Res<ActiveSettings>, Res<Languages>),
    (shows_board, shows_menu): (Res<ShowsBoard>, Res<ShowsMenu>),
    mut theme: ResMut<Theme>,
    mut ui_scale: ResMut<UiScale>,
    mut canvas: ResMut<Canvas>,
) {
    let pixels = window.physical_size().as_vec2();
    // A minimised window may have no size.
    if pixels.min_element() < 1. {
        return;
    }
    let density = window.scale_factor();
    let stacks_menu = shows_menu.0 && is_phone_shaped(pixels / density);
    let mut fit =
        Theme::fit(pixels, density, &settings, languages.in_use, shows_board.0 || stacks_menu);
    if stacks_menu {
        fit.target = (44. * density / fit.scale).ceil();
    }
    if theme.set_if_neq(fit) {
        ui_scale.0 = theme.scale / theme.density;
        canvas.set_if_neq(Canvas { scale: theme.scale, size: theme.canvas });
    }
}
