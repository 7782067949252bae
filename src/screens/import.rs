//! Shows what an import would add and whom it would join, and then carries it out.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError},
};

use super::{chrome::Chrome, transfer::tell};
use crate::{
    navigation::History,
    prelude::*,
    profile::SignIn,
    progress,
    store::{Additions, Import, Name},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Progress>()
        .add_page(Screen::Import, preview)
        .add_systems(OnEnter(Screen::Transfer), |mut commands: Commands| {
            commands.remove_resource::<Preview>()
        });
}

/// Holds how far an import has got, in percent, while one is under way.
#[derive(Resource, Default)]
pub struct Progress(pub Option<u8>);

#[derive(Resource, Clone)]
struct Preview {
    /// The file stays open, since checking a large one takes seconds.
    file: Arc<Mutex<Import>>,
    additions: Additions,
    /// The player can decline to join each of these with their namesake here.
    namesakes: Vec<Name>,
    keep_apart: Vec<Name>,
}

impl Preview {
    fn with_file<T>(&self, work: impl FnOnce(&Import) -> T) -> T {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.keep_apart.clone_from(&self.keep_apart);
        work(&file)
    }
}

pub fn offer(path: PathBuf, world: &mut World) {
    set_status(world, t!("import-checking"));
    let asked_at = world.resource::<History>().moves;
    world.resource::<DiskThread>().ask(
        move |storage| {
            let file = Import::open(&path)?;
            Ok((storage.store.preview(&file)?, file))
        },
        move |opened: Result<(Additions, Import), String>, world| match opened {
            Ok(_) if world.resource::<History>().moves != asked_at => {}
            Ok((additions, file)) if !additions.is_nothing() => {
                let (file, namesakes) = (Arc::new(file.into()), additions.joined_by_name.clone());
                world.insert_resource(Preview {
                    file,
                    additions,
                    namesakes,
                    keep_apart: Vec::new(),
                });
                open(Screen::Import).call(world);
            }
            other => tell(other.map(|_| t!("import-nothing").text), world),
        },
    );
}

fn preview(chrome: Chrome, preview: Res<Preview>) -> Widget {
    let news = preview.additions.in_words().into_iter().map(|line| text(line).introduces());
    let joins = preview.namesakes.iter().map(|name| {
        let label = t!("import-same-person", name = name.as_str());
        switch(label, !preview.keep_apart.contains(name), toggle(name.clone()))
            .key(format!("join {name}"))
    });
    let rows = [chrome.cat(sprites::CAT_CHEER, 2)].into_iter().chain(news).chain(joins);
    let buttons = [
        chrome.way_out(t!("cancel"), run(go_back)).first(true),
        button(t!("import"), Callback::new(import)),
    ];
    let parts = [chrome.title(&t!("import-title")), list(rows), row().wrapping().children(buttons)];
    chrome.dialog(chrome.panel(38.).children(parts))
}

fn toggle(name: Name) -> Callback {
    Callback::new(move |world| {
        let mut preview = world.resource_mut::<Preview>();
        if preview.keep_apart.extract_if(.., |apart| *apart == name).count() == 0 {
            preview.keep_apart.push(name.clone());
        }
        let preview = preview.clone();
        world.resource::<DiskThread>().ask(
            move |storage| preview.with_file(|file| storage.store.preview(file)),
            |additions, world| match (additions, world.get_resource_mut::<Preview>()) {
                (Ok(additions), Some(mut preview)) => preview.additions = additions,
                (other, _) => tell(other.map(|_| String::new()), world),
            },
        );
    })
}

fn import(world: &mut World) {
    run(go_back).call(world);
    world.insert_resource(Progress(Some(0)));
    let preview = world.resource::<Preview>().clone();
    let player = (**world.resource::<CurrentPlayer>()).clone();
    world.resource::<DiskThread>().ask(
        move |storage| {
            let show =
                storage.progress(|percent, world| world.insert_resource(Progress(Some(percent))));
            preview.with_file(|file| storage.store.import(file, show))?;
            // The player's name may be among what has changed.
            let players = storage.store.players().unwrap_or_default();
            let renamed = players.into_iter().find(|it| it.id == player.id);
            Ok(SignIn::load(&mut storage.store, renamed.unwrap_or(player)))
        },
        |sign_in: Result<SignIn, String>, world| {
            world.insert_resource(Progress(None));
            let done = sign_in.map(|sign_in| sign_in.apply(world));
            run(progress::settle_all).call(world);
            tell(done.map(|()| t!("import-done").text), world);
        },
    );
}
