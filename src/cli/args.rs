//! The flags and subcommands.

use std::{path::PathBuf, sync::LazyLock};

use bevy::math::UVec2;
use clap::{
    CommandFactory, Parser, Subcommand,
    error::{ContextKind, ContextValue, ErrorKind},
};

use crate::{
    catalogue::{Catalogue, Listing},
    desktop::{LARGEST_WINDOW, SMALLEST_WINDOW},
    round::{ModeId, Seed},
    share::Challenge,
    store::Name,
};

pub static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::of(crate::launch::cabinets));

#[derive(Parser)]
#[command(version, about, after_help = format!("Modes: {}", known_modes()))]
pub struct Args {
    /// Open a game, ready to play
    #[arg(long, value_name = "GAME[:MODE]", value_parser = selection)]
    pub play: Option<Selection>,
    /// Play the round that a friend's code stands for
    #[arg(long, value_name = "CODE", conflicts_with_all = ["play", "seed"], value_parser = |code: &str| Challenge::parse(code, &CATALOGUE.rulebook()))]
    pub challenge: Option<Challenge>,
    /// Deal the first round from this seed, 0 to 4294967295; it is kept, but not ranked
    #[arg(long, value_name = "N", global = true)]
    pub seed: Option<Seed>,
    /// Play as this player, who is added if new
    #[arg(long, value_name = "NAME", value_parser = Name::parse, allow_hyphen_values = true)]
    pub player: Option<Name>,
    /// Start in porch mode, which is safe to leave with visitors
    #[arg(long, conflicts_with_all = ["play", "challenge", "seed", "player"])]
    pub porch: bool,
    /// The window's size, such as 1280x720
    #[arg(long, value_name = "WxH", value_parser = window_size, global = true)]
    pub window: Option<UVec2>,
    /// Play without sound, this time only
    #[arg(long, global = true)]
    pub mute: bool,
    /// Keep the database and the settings in this folder
    #[arg(long, value_name = "DIR", global = true)]
    pub data_dir: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play What Number? in the terminal
    Text,
    /// Print the leaderboards, or export every round
    Scores {
        /// Only this game or mode
        #[arg(value_name = "GAME[:MODE]", value_parser = selection)]
        of: Option<Selection>,
        /// Every recorded round, as a JSON array
        #[arg(long)]
        json: bool,
        /// Every recorded round, as CSV
        #[arg(long, conflicts_with = "json")]
        csv: bool,
    },
    /// Watch a replay file
    Replay { file: PathBuf },
    /// Work out a replay's score, and fail if the file claims another
    Verify { file: PathBuf },
    /// Save every player, round, ticket and look in one new file, for another computer
    Export { file: PathBuf },
    /// Merge in an export, a backup or another computer's arcade.db
    Import {
        file: PathBuf,
        /// Only say what would be added
        #[arg(long)]
        dry_run: bool,
        /// The player there who has this name is not the one here; may be repeated
        #[arg(long, value_name = "NAME", value_parser = Name::parse, allow_hyphen_values = true)]
        keep_apart: Vec<Name>,
    },
    /// Add, list or remove the packs that stock the wardrobe
    #[command(subcommand)]
    Pack(PackCommand),
}

#[derive(Subcommand)]
pub enum PackCommand {
    /// Install a pack from its zip
    Add { file: PathBuf },
    /// Print each installed pack's id and name
    List,
    /// Uninstall a pack; what was bought from it returns when the pack does
    Remove { id: String },
}

impl Args {
    /// Parses the arguments as clap does, except that a wrong flag also lists the right ones.
    pub fn read() -> Self {
        Self::try_parse().unwrap_or_else(|mut error| {
            if error.kind() == ErrorKind::UnknownArgument {
                let mut command = Self::command();
                command.build();
                let used =
                    std::env::args_os().find_map(|word| command.find_subcommand(word).cloned());
                error.insert(
                    ContextKind::Usage,
                    ContextValue::StyledStr(used.unwrap_or(command).render_help()),
                );
            }
            error.exit()
        })
    }
}

/// One mode, or all the modes of a game.
#[derive(Clone)]
pub struct Selection {
    /// The mode that was named, or else the game's default one.
    pub first: Listing,
    is_whole_game: bool,
}

impl Selection {
    pub fn listings(self) -> impl Iterator<Item = Listing> {
        self.first.cabinet.listings().filter(move |it| self.is_whole_game || *it == self.first)
    }
}

fn known_modes() -> String {
    CATALOGUE.listings().map(|listing| listing.mode.id.to_string()).collect::<Vec<_>>().join(", ")
}

fn selection(text: &str) -> Result<Selection, String> {
    let is_whole_game = !text.contains(':');
    let first = text.trim().parse().ok().and_then(|id: ModeId| match is_whole_game {
        true => Some(CATALOGUE.cabinets().find(|it| it.id == id.game())?.default_listing()),
        false => CATALOGUE.listing(id),
    });
    let found = first.map(|first| Selection { first, is_whole_game });
    found.ok_or_else(|| format!("there is no such game or mode; the modes are {}", known_modes()))
}

fn window_size(text: &str) -> Result<UVec2, String> {
    let (least, most) = (SMALLEST_WINDOW, LARGEST_WINDOW);
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| {
            Some(UVec2::new(width.trim().parse().ok()?, height.trim().parse().ok()?))
        })
        .filter(|size| size.clamp(least, most) == *size)
        .ok_or(format!(
            "give a width and a height from {}x{} to {}x{}, such as 1280x720",
            least.x, least.y, most.x, most.y
        ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_man_page_matches_the_flags() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/black-cat-arcade.6");
        let mut page = Vec::new();
        // The page is kept in the tree, and a new game must not outdate it.
        let command = Args::command().after_help("--help lists the modes.");
        clap_mangen::Man::new(command).section("6").render(&mut page).unwrap();
        if std::env::var_os("REWRITE_MAN_PAGE").is_some() {
            std::fs::write(path, &page).unwrap();
        }
        let kept = std::fs::read_to_string(path).unwrap().replace('\r', "");
        assert_eq!(kept, String::from_utf8(page).unwrap(), "run this with REWRITE_MAN_PAGE=1");
    }
}
