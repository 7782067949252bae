//! Shows the look that the player is looking at, or else their own cat.

use super::SILHOUETTE;
use crate::{prelude::*, progress::Look, screens::chrome::Chrome, store::Slot};

pub const SIZE: f32 = 84.;

/// A hat is shown on the cat, and anything else by itself, in the tint that comes with it.
pub fn mirror(looked_at: Option<(&Look, Color)>, chrome: &Chrome) -> Widget {
    let frame = chrome.clock.every(2);
    let cat = |outfit: Outfit| {
        outfit.dress_cat(sprites::CAT_SMUG, frame).style(|node| node.margin.top = px(10))
    };
    let picture = match looked_at {
        None => cat(*chrome.outfit),
        Some((look, tint)) if look.slot == Slot::Hat && tint != SILHOUETTE => {
            cat(Outfit { hat: Some(look.sprite), ..default() })
        }
        Some((look, tint)) => {
            let candle = (look.slot == Slot::Flame).then(|| sprite(sprites::CANDLE).nudge(0., -3.));
            let picture = sprite(look.large.unwrap_or(look.picture()));
            column().gap(0.).child(picture.frame(frame).tint(tint)).child(candle)
        }
    };
    framed(sprites::BUTTON).frame(1).key("mirror").size(SIZE, SIZE).silent().child(picture)
}
