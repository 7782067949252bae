//! A rectangle of an image, and where in the window it goes.

use bevy::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Quad {
    pub image: AssetId<Image>,
    /// In the image's pixels.
    pub from: Rect,
    /// In the window's pixels.
    pub to: Rect,
    pub tint: LinearRgba,
}

impl Quad {
    /// The default image is one white pixel.
    pub fn plain(to: Rect, colour: Color) -> Self {
        Self { image: default(), from: Rect::new(0., 0., 1., 1.), to, tint: colour.into() }
    }

    /// What shows through `clip`, if anything. Its edges lie between pixels, so that no pixel is
    /// taken from a neighbour on the sheet.
    pub fn within(self, clip: Rect) -> Option<Self> {
        let whole = snapped(self.to);
        let to = whole.intersect(snapped(clip));
        let source = |at: Vec2| self.from.min + (at - whole.min) * self.from.size() / whole.size();
        let from = Rect { min: source(to.min), max: source(to.max) };
        (!to.is_empty()).then_some(Self { from, to, ..self })
    }

    /// Corners that keep their size, and sides and a middle that stretch. The border is `border`
    /// of the image's pixels wide, each `scale` of the window's. Corners that would overlap are cut.
    pub fn nine_slices(self, border: f32, scale: f32) -> impl Iterator<Item = Self> {
        let drawn = Vec2::splat(border * scale).min((self.to.size() / scale / 2.).floor() * scale);
        let lines = |rect: Rect, kept: Vec2, middle: Vec2| {
            [
                (rect.min, rect.min + kept),
                (rect.min + middle, rect.max - middle),
                (rect.max - kept, rect.max),
            ]
        };
        let from = lines(self.from, drawn / scale, Vec2::splat(border));
        let to = lines(self.to, drawn, drawn);
        (0..9).map(move |slice| {
            let cell = |bands: [(Vec2, Vec2); 3]| {
                let (across, down) = (bands[slice % 3], bands[slice / 3]);
                Rect::new(across.0.x, down.0.y, across.1.x, down.1.y)
            };
            Self { from: cell(from), to: cell(to), ..self }
        })
    }
}

/// Halves go the same way on both sides of zero, so that a rectangle keeps its size.
fn snapped(rect: Rect) -> Rect {
    Rect { min: (rect.min + 0.5).floor(), max: (rect.max + 0.5).floor() }
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    const EVERYWHERE: Rect = Rect { min: Vec2::NEG_INFINITY, max: Vec2::INFINITY };

    fn sprite(to: Rect) -> Quad {
        Quad { from: Rect::new(100., 50., 116., 66.), ..Quad::plain(to, Color::WHITE) }
    }

    #[test]
    fn clipping_takes_as_much_from_the_image_as_from_the_window() {
        let quad = sprite(Rect::new(30., 30., 78., 78.));
        let shown = quad.within(Rect::new(36., 0., 500., 54.)).unwrap();
        assert_eq!(shown.to, Rect::new(36., 30., 78., 54.));
        assert_eq!(shown.from, Rect::new(102., 50., 116., 58.));
        assert_eq!(quad.within(Rect::new(78., 0., 500., 500.)), None);
    }

    #[test]
    fn a_sprite_between_pixels_keeps_its_size() {
        let quad = sprite(Rect::new(-0.5, -7.5, 15.5, 8.5)).within(EVERYWHERE).unwrap();
        assert_eq!((quad.to, quad.from.size()), (Rect::new(0., -7., 16., 9.), Vec2::splat(16.)));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..default() })]

        #[test]
        fn nine_slices_fill_their_place_once_with_square_pixels_in_the_corners(
            width in 2..400_u16, height in 2..400_u16, scale in 1..9_u8,
        ) {
            let scale = f32::from(scale);
            let size = Vec2::new(width.into(), height.into()) * scale;
            let whole = sprite(Rect::from_corners(Vec2::ZERO, size));
            let slices: Vec<_> = whole.nine_slices(5., scale).collect();
            let area: f32 = slices.iter().map(|slice| slice.to.size().element_product()).sum();
            prop_assert_eq!(area, size.element_product());
            for (index, slice) in slices.iter().enumerate() {
                prop_assert_eq!((slice.to.union(whole.to), slice.from.union(whole.from)), (whole.to, whole.from));
                prop_assert!(slices[..index].iter().all(|other| other.to.intersect(slice.to).is_empty()));
            }
            for corner in [0, 2, 6, 8].map(|index| slices[index]) {
                prop_assert_eq!(corner.from.size() * scale, corner.to.size());
            }
        }
    }
}
