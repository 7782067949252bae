//! Lets a visitor pick a face, gives them a name to go with it, and starts their game.

use super::items;
use crate::{
    navigation::History,
    prelude::*,
    profile::{Face, SignIn},
    screens::chrome::Chrome,
    store::{Name, Player, Store},
    text::MESSAGES,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Arrivals>().add_page(Screen::Visitor, page);
}

/// Holds the mode that the visitor is about to play.
#[derive(Resource, Clone)]
pub struct Chosen(pub Listing);

/// Counts the visitors, so that a face has another colour each time.
#[derive(Resource, Default)]
struct Arrivals(usize);

fn page(chrome: Chrome, chosen: Res<Chosen>, arrivals: Res<Arrivals>) -> Widget {
    let colours = Face::COLOURS.into_iter().cycle().skip(arrivals.0 % Face::COLOURS.len());
    let faces = Face::PORTRAITS.into_iter().zip(colours).map(|(portrait, colour)| {
        let (face, name) = (Face { portrait, colour }, (portrait.name)());
        blank_button(name.id, name).on_press(run_with(arrive, face)).pad(3., 3.).child(face.large())
    });
    let (Listing { cabinet, mode, .. }, family) = (chosen.0, chrome.prompts.device.family());
    let hint = chrome.prompts.line(&(cabinet.hint)(mode, family), family);
    let body = list([
        row().key("faces").gap(2.).wrapping().children(faces),
        text((cabinet.title)()).ink(Ink::Orange).introduces(),
        hint.key("hint").style(|node| node.flex_shrink = 0.).introduces(),
    ]);
    chrome.page(t!("porch-pick-face"), 42., [body], [])
}

fn arrive(In(face): In<Face>, disk: Res<DiskThread>, history: Res<History>) {
    let names = MESSAGES.get(&names_id((face.portrait.name)()));
    let asked_at = history.moves;
    disk.ask(
        move |storage| sign_in_anew(&mut storage.store, &names),
        move |sign_in, world| {
            if world.resource::<History>().moves == asked_at {
                sign_in.apply(world);
                run_with(begin, face).call(world);
            }
        },
    );
}

/// Returns the id of the message that lists the names for the portrait with this name.
fn names_id(portrait: Phrase) -> String {
    format!("{}-visitors", portrait.id)
}

fn sign_in_anew(store: &mut Store, names: &str) -> SignIn {
    // If the players cannot be read, signing in says so.
    let name = free_name(names, &store.players().unwrap_or_default());
    let player = store.sign_in(name.as_ref());
    SignIn::load(store, player)
}

/// Returns the first name in the list that nobody has. Once all are taken, they come with numbers.
fn free_name(names: &str, players: &[Player]) -> Option<Name> {
    let laps = 2..players.len() + 2;
    let numbered = laps.flat_map(|lap| items(names).map(move |name| format!("{name} {lap}")));
    let names = items(names).map(String::from).chain(numbered);
    let mut names = names.filter_map(|name| Name::parse(&name).ok());
    names.find(|name| players.iter().all(|player| player.name != *name))
}

fn begin(
    In(face): In<Face>,
    (mut preferences, disk): (ResMut<Preferences>, Res<DiskThread>),
    (chosen, catalogue, mut arrivals): (Res<Chosen>, Res<Catalogue>, ResMut<Arrivals>),
    mut commands: Commands,
) {
    arrivals.0 += 1;
    preferences.set_face(&disk, face);
    let request = RoundRequest::fresh(chosen.0);
    // A host needs its lobby, where friends join.
    let is_game = catalogue.game(chosen.0.cabinet.id).is_some();
    commands.trigger(if is_game { request.started() } else { request });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn in_every_language_each_face_has_names_that_fit_and_never_run_out() {
        let folder = tempfile::tempdir().unwrap();
        let anyone = Store::open(folder.path()).sign_in(None);
        for language in Language::all() {
            let mut players: Vec<Player> = Vec::new();
            for portrait in Face::PORTRAITS {
                let names = language.message(&names_id((portrait.name)()), default());
                assert!(items(&names).count() >= 5, "{names}");
                assert!(items(&names).all(|name| Name::parse(name).is_ok()), "{names}");
                assert!(
                    items(&names).any(|it| Name::parse(&format!("{it} 999")).is_ok()),
                    "{names}"
                );
                for _ in 0..12 {
                    let name = free_name(&names, &players).unwrap();
                    players.push(Player { name, ..anyone.clone() });
                }
            }
        }
    }
}
