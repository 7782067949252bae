//! Choosing a portrait and a colour.

use super::{chrome::Chrome, players};
use crate::{prelude::*, profile::Face};

pub fn page(chrome: Chrome, player: Res<CurrentPlayer>) -> Widget {
    let own = chrome.faces.of(player.id);
    let option = |name: Phrase, face: Face, is_chosen, picture| {
        blank_button(name.id, name)
            .on_press(run_with(choose, face))
            .chosen(is_chosen)
            .pad(3., 3.)
            .child(picture)
    };
    let portraits = Face::PORTRAITS.map(|portrait| {
        let face = Face { portrait, ..own };
        option((portrait.name)(), face, portrait.large == own.portrait.large, face.large())
    });
    let colours = Face::COLOURS.map(|colour| {
        let is_chosen = colour.id == own.colour.id;
        let swatch = sprite(sprites::FACE_PLATE_SMALL).tint(colour.tint);
        let swatch =
            swatch.child(is_chosen.then(|| sprite(sprites::ICON_CHECK).tint(Color::BLACK)));
        option((colour.name)(), Face { colour, ..own }, is_chosen, swatch)
    });
    let name = text(player.name.as_str()).ink(Ink::Orange).introduces();
    let rows = [
        row()
            .style(|node| node.max_width = percent(100))
            .children([own.small(), name.style(|node| node.flex_shrink = 1.)]),
        row().key("portraits").gap(2.).wrapping().children(portraits),
        row().key("colours").gap(2.).wrapping().children(colours),
    ];
    chrome.page(t!("face"), 44., [list(rows)], [players::rename_button(&player)])
}

fn choose(In(face): In<Face>, mut preferences: ResMut<Preferences>, disk: Res<DiskThread>) {
    preferences.set_face(&disk, face);
}
