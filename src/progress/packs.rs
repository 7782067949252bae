//! The installed prize packs, which everyone here shares.

use std::{
    collections::BTreeMap,
    fs,
    io::ErrorKind,
    path::{Path, PathBuf},
};

use bevy::{asset::RenderAssetUsages, prelude::*};

use super::{Look, Prize};
use crate::{
    profile::{DiskThread, Notices},
    share::pack::{Pack, Pattern},
    stage::{SpriteId, SpriteSheets, sprites},
    store::{Fault, Folders, Name, Slot, replace_file},
    text::{Phrase, t},
};

/// A pack's look has the size and the frames of its slot's pattern. Packs cannot hold skies.
pub const PATTERNS: [(Slot, SpriteId); 4] = [
    (Slot::Hat, sprites::HAT_BOW),
    (Slot::Paw, sprites::PAW),
    (Slot::Back, sprites::BACK),
    (Slot::Flame, sprites::FLAME),
];

pub fn plugin(app: &mut App) {
    app.init_resource::<Packs>().add_systems(Startup, |disk: Res<DiskThread>| {
        disk.ask(|storage| installed(&storage.folders), stock);
    });
}

#[derive(Resource, Default)]
pub struct Packs {
    /// The installed packs, in the order of their ids.
    pub usable: Vec<Stocked>,
    /// The ids of the installed packs that cannot be read, and so can only be removed or replaced.
    pub unusable: Vec<String>,
    /// These notices were posted about the packs' folder as it is now.
    notices: Vec<String>,
}

pub struct Stocked {
    pub id: String,
    pub name: Name,
    pub prizes: Vec<Prize>,
}

impl Packs {
    pub fn prizes(&self) -> impl Iterator<Item = &Prize> {
        self.usable.iter().flat_map(|pack| &pack.prizes)
    }
}

/// Why something in the packs' folder cannot be used.
#[derive(Debug)]
pub struct Unusable {
    /// This is the id that [`remove`] takes. It is `None` for a file that the game did not install.
    pub id: Option<String>,
    pub why: Phrase,
}

fn patterns() -> BTreeMap<&'static str, Pattern> {
    let pattern = |(slot, sprite): (Slot, SpriteId)| {
        let [width, height] = sprite.size().as_uvec2().to_array();
        (slot.id(), Pattern { width, height, frames: sprite.frame_count() as u32 })
    };
    PATTERNS.map(pattern).into()
}

fn folder(folders: &Folders) -> PathBuf {
    folders.data.join("packs")
}

/// The prefix keeps an id such as `con` from naming a device on Windows.
fn file(folders: &Folders, id: &str) -> PathBuf {
    folder(folders).join(format!("pack-{id}.{}", Pack::EXTENSION))
}

/// Returns the id for which [`file`] gives this path.
fn id_of(path: &Path) -> Option<String> {
    Some(path.file_stem()?.to_str()?.strip_prefix("pack-")?.into())
}

fn unwritable(folders: &Folders, fault: impl Into<Fault>) -> Phrase {
    let path = folder(folders).display().to_string();
    t!("pack-unwritable", path = path, cause = fault.into().to_string())
}

/// Installs a pack, in place of any with the same id.
pub fn install(path: &Path, folders: &Folders) -> Result<Phrase, Phrase> {
    let pack = Pack::read(path, &patterns())?;
    fs::create_dir_all(folder(folders)).map_err(|error| unwritable(folders, error))?;
    replace_file(&file(folders, &pack.id), &pack.zip)
        .map_err(|fault| unwritable(folders, fault))?;
    Ok(t!("pack-installed", name = pack.name.as_str(), looks = pack.looks.len()))
}

/// Removes a pack. What was bought from it stays bought, and returns with the pack.
pub fn remove(id: &str, folders: &Folders) -> Result<Phrase, Phrase> {
    let found = files(folders)?.into_iter().find(|path| *path == file(folders, id));
    let path = found.ok_or_else(|| t!("pack-unknown", id = id))?;
    fs::remove_file(path).map_err(|error| unwritable(folders, error))?;
    Ok(t!("pack-removed"))
}

fn files(folders: &Folders) -> Result<Vec<PathBuf>, Phrase> {
    let mut paths: Vec<_> = match folder(folders).read_dir() {
        Ok(entries) => entries.flatten().map(|entry| entry.path()).collect(),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Vec::new()
        }
        Err(error) => {
            let path = folder(folders).display().to_string();
            return Err(t!("file-unreadable", path = path, cause = Fault::from(error).to_string()));
        }
    };
    paths.retain(|path| path.extension().is_some_and(|it| it == Pack::EXTENSION));
    paths.sort();
    Ok(paths)
}

pub fn installed(folders: &Folders) -> Vec<Result<Pack, Unusable>> {
    let patterns = patterns();
    let other = |why| Err(Unusable { id: None, why });
    let read = |path: &PathBuf| match Pack::read_installed(path, &patterns) {
        Ok(pack) if *path == file(folders, &pack.id) => Ok(pack),
        Ok(_) => other(t!("pack-stray", path = path.display().to_string())),
        Err(why) => Err(Unusable { id: id_of(path), why }),
    };
    files(folders).map_or_else(|why| vec![other(why)], |paths| paths.iter().map(read).collect())
}

/// Puts these packs in the wardrobe, in place of those that were there.
pub fn stock(found: Vec<Result<Pack, Unusable>>, world: &mut World) {
    world.resource_mut::<SpriteSheets>().forget_packs();
    let mut packs = Packs::default();
    for pack in found {
        match pack {
            Ok(pack) => packs.usable.push(unpack(pack, world)),
            Err(Unusable { id: None, why }) => packs.notices.push(why.text),
            Err(Unusable { id: Some(id), why }) => {
                packs.notices.push(t!("pack-unusable-notice", refusal = why.text).text);
                packs.unusable.push(id);
            }
        }
    }
    let earlier = std::mem::take(&mut world.resource_mut::<Packs>().notices);
    let mut notices = world.resource_mut::<Notices>();
    earlier.iter().filter(|it| !packs.notices.contains(it)).for_each(|it| notices.withdraw(it));
    packs.notices.iter().filter(|it| !earlier.contains(it)).for_each(|it| notices.post(it));
    world.insert_resource(packs);
}

fn unpack(pack: Pack, world: &mut World) -> Stocked {
    let prizes = pack.looks.into_iter().filter_map(|look| {
        let (slot, pattern) = PATTERNS.into_iter().find(|(slot, _)| slot.id() == look.slot)?;
        let picture = Image::from_dynamic(look.picture.into(), true, RenderAssetUsages::all());
        let sprite = SpriteSheets::add_from_pack(world, pattern, picture);
        let id_and_name = Some((format!("{}:{}", pack.id, look.id), look.name.to_string()));
        let reward = Look { slot, sprite, preview: None, large: None, id_and_name };
        Some(Prize { price: look.price.into(), reward })
    });
    let mut prizes: Vec<_> = prizes.collect();
    prizes.sort_by_key(|prize| prize.price);
    Stocked { prizes, id: pack.id, name: pack.name }
}
