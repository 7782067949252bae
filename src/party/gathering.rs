//! Who has come, with which device, and what they mean to play.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    ID, evening,
    rules::{Evening, Move},
};
use crate::{
    input::Device,
    navigation::Screen,
    profile::{Face, Faces, Preferences, Records},
    round::{
        Act,
        party::{SEATS, Seat, Sitter, Strength},
    },
    session::{Catalogue, Occupant, RoundControl, RoundSystems, Session, Sofa},
    store::{PlayerId, RoundId},
    text::{Phrase, t},
    ui::{LastPresser, Present, PresentSystems},
};

const LAST_TIME: &str = "party:gathering";

pub fn plugin(app: &mut App) {
    app.init_resource::<Gathering>().add_systems(
        Present,
        (gather, furnish_sofa)
            .chain()
            .in_set(Furnish)
            .in_set(PresentSystems::Prepare)
            .before(RoundSystems::Relay)
            .run_if(|session: Res<Session>| session.setup.listing.game.id == ID),
    );
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Furnish;

/// What is stored of it is remembered for whoever opened the party.
#[derive(Resource, Default, Serialize, Deserialize)]
pub struct Gathering {
    pub chairs: [Option<Chair>; SEATS],
    pub programme: Programme,
    /// The evening that the devices are for. There is none until the lobby has been opened.
    #[serde(skip)]
    pub evening: Option<RoundId>,
    #[serde(skip)]
    opener: Option<PlayerId>,
    /// Devices that gave up their seats. They work the page, and join only by seating somebody.
    #[serde(skip)]
    pub bystanders: Vec<Device>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Chair {
    pub who: Who,
    pub is_helped: bool,
    #[serde(skip)]
    pub device: Option<Device>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    Player(PlayerId),
    Guest,
    /// By its place in [`Strength::ALL`].
    Computer(usize),
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Programme {
    #[default]
    EachOnce,
    EachTwice,
    /// By the mode's code.
    Only(u8),
}

impl Who {
    pub fn strength(self) -> Option<Strength> {
        let Self::Computer(level) = self else { return None };
        Some(Strength::ALL[level.min(Strength::ALL.len() - 1)])
    }

    pub fn player(self) -> Option<PlayerId> {
        if let Self::Player(id) = self { Some(id) } else { None }
    }

    pub fn face(self, faces: &Faces) -> Face {
        match (self.player(), self.strength()) {
            (Some(id), _) => faces.of(id),
            (_, None) => Face::stranger("face-guest", "face-guest-small"),
            (_, Some(Strength::Weak)) => {
                Face::stranger("face-clockwork-1", "face-clockwork-1-small")
            }
            (_, Some(Strength::Middling)) => {
                Face::stranger("face-clockwork-2", "face-clockwork-2-small")
            }
            (_, Some(Strength::Strong)) => {
                Face::stranger("face-clockwork-3", "face-clockwork-3-small")
            }
        }
    }
}

pub fn computer_name(strength: Strength) -> Phrase {
    match strength {
        Strength::Weak => t!("party-weak"),
        Strength::Middling => t!("party-middling"),
        Strength::Strong => t!("party-strong"),
    }
}

impl Chair {
    pub fn new(who: Who, device: Option<Device>) -> Self {
        Self { who, is_helped: false, device }
    }

    pub fn is_person(&self) -> bool {
        self.who.strength().is_none()
    }
}

impl Gathering {
    pub fn people(&self) -> impl Iterator<Item = &Chair> + Clone {
        self.chairs.iter().flatten().filter(|chair| chair.is_person())
    }

    pub fn devices(&self) -> impl Iterator<Item = Device> + Clone {
        self.people().filter_map(|chair| chair.device)
    }

    pub fn is_free(&self, device: Device) -> bool {
        self.devices().all(|known| known != device)
    }

    pub fn is_passed(&self) -> bool {
        self.people().count() > self.devices().count().max(1)
    }

    /// To the first person without one, or else to a new guest, in a computer's place if need be.
    pub fn seat_device(&mut self, device: Device) -> Option<Seat> {
        let place = |wanted: fn(&Option<Chair>) -> bool| self.chairs.iter().position(wanted);
        let seat = place(|chair| chair.is_some_and(|it| it.is_person() && it.device.is_none()))
            .or(place(Option::is_none))
            .or(place(|chair| chair.is_some_and(|it| !it.is_person())))?;
        let chair = self.chairs[seat].filter(Chair::is_person);
        self.chairs[seat] =
            Some(Chair { device: Some(device), ..chair.unwrap_or(Chair::new(Who::Guest, None)) });
        Some(seat)
    }

    fn recall(preferences: &Preferences, records: &Records, faces: &Faces, device: Device) -> Self {
        let stored = preferences.get(LAST_TIME).and_then(|it| serde_json::from_str(it).ok());
        let (mut gathering, opener): (Self, _) = (stored.unwrap_or_default(), records.player());
        for chair in &mut gathering.chairs {
            chair.take_if(|it| it.who.player().is_some_and(|id| records.find_player(id).is_none()));
        }
        if gathering.people().next().is_none() {
            gathering.chairs[0] = Some(Chair::new(Who::Player(opener), None));
        }
        for chair in gathering.chairs.iter_mut().flatten() {
            if let Who::Player(id) = chair.who {
                chair.is_helped = faces.has_helping_paw(id);
                chair.device = (id == opener).then_some(device);
            }
        }
        Self { opener: Some(opener), ..gathering }
    }

    /// Nobody has a device yet.
    fn of(evening: &Evening, session: &Session) -> Self {
        let chairs = std::array::from_fn(|seat| {
            let Sitter { computer, is_helped } = evening.lineup().seats[seat]?;
            let player = session.seats[seat].as_ref().map(|player| Who::Player(player.id));
            let who = computer.map(|strength| Who::Computer(strength as usize)).or(player);
            Some(Chair { who: who.unwrap_or(Who::Guest), is_helped, device: None })
        });
        Self { chairs, ..default() }
    }
}

fn gather(
    mut gathering: ResMut<Gathering>,
    (session, screen): (Res<Session>, Res<State<Screen>>),
    (preferences, records, faces): (Res<Preferences>, Res<Records>, Faces),
    presser: Res<LastPresser>,
) {
    let Some(evening) = evening(&session).filter(|_| *screen == Screen::Play) else { return };
    if gathering.evening == Some(session.id()) {
        return;
    }
    if evening.lineup().taken().next().is_some() {
        let programme = Gathering::recall(&preferences, &records, &faces, default()).programme;
        let opener = Some(records.player());
        *gathering = Gathering { programme, opener, ..Gathering::of(evening, &session) };
    } else if gathering.opener != Some(records.player()) {
        *gathering = Gathering::recall(&preferences, &records, &faces, presser.seated());
    } else if presser.family().is_some() && gathering.is_free(**presser) {
        // The opener has come back with another device.
        let own = Who::Player(records.player());
        for chair in gathering.chairs.iter_mut().flatten().filter(|chair| chair.who == own) {
            chair.device = Some(**presser);
        }
    }
    gathering.evening = Some(session.id());
}

fn furnish_sofa(
    mut sofa: ResMut<Sofa>,
    (mut gathering, session, screen): (ResMut<Gathering>, Res<Session>, Res<State<Screen>>),
    (records, faces): (Res<Records>, Faces),
) {
    let Some(evening) = evening(&session) else { return };
    let (lineup, has_begun) = (evening.lineup(), evening.lineup().taken().next().is_some());
    let watched = (*screen == Screen::Watch).then(|| Gathering::of(evening, &session));
    if has_begun && watched.is_none() && gathering.evening == Some(session.id()) {
        for (chair, sitter) in gathering.chairs.iter_mut().zip(lineup.seats) {
            chair.take_if(|_| sitter.is_none());
        }
    }
    let shown = watched.as_ref().unwrap_or(&gathering);
    sofa.is_shared =
        shown.people().count() < 2 || if has_begun { lineup.is_passed } else { shown.is_passed() };
    sofa.seats = std::array::from_fn(|seat| {
        let chair @ Chair { who, is_helped, device } = shown.chairs[seat]?;
        let player = who.player().and_then(|id| records.find_player(id));
        let name = (player.map(|player| player.name.short()))
            .or(who.strength().map(|strength| computer_name(strength).text))
            .unwrap_or_else(|| t!("party-guest-number", number = seat + 1).text);
        let [hat, paw] = ["hat", "paw"].map(|slot| faces.wears(who.player(), slot));
        let (face, is_person) = (who.face(&faces), chair.is_person());
        Some(Occupant { name, face, hat, paw, device, is_person, is_helped })
    });
}

/// Writes the line-up and the programme into the round that is on offer, and starts it.
pub fn begin(
    mut control: RoundControl,
    mut gathering: ResMut<Gathering>,
    mut preferences: ResMut<Preferences>,
) {
    if gathering.people().next().is_none() {
        return;
    }
    if gathering.chairs.iter().flatten().count() == 1
        && let Some(free) = gathering.chairs.iter_mut().find(|chair| chair.is_none())
    {
        *free = Some(Chair::new(Who::Computer(Strength::Middling as usize), None));
    }
    if let Ok(stored) = serde_json::to_string(&*gathering) {
        preferences.set(&control.disk, LAST_TIME.into(), &stored);
    }
    let sittings = gathering.chairs.iter().enumerate().filter_map(|(seat, chair)| {
        let Chair { who, is_helped, .. } = (*chair)?;
        Some(Move::Sit(seat, Sitter { computer: who.strength(), is_helped }))
    });
    let opening = sittings
        .chain(plan(gathering.programme, &control.catalogue))
        .chain([Move::Pass(gathering.is_passed()), Move::GoOn]);
    for play in opening.collect::<Vec<_>>() {
        control.session.round.act(Act::Play(play.into()));
    }
    control.session.seats =
        gathering.chairs.map(|chair| control.records.find_player(chair?.who.player()?).cloned());
    gathering.evening = Some(control.session.id());
    control.start();
}

fn plan(programme: Programme, catalogue: &Catalogue) -> Vec<Move> {
    let modes = catalogue.parties().map(|info| info.mode);
    let only = modes.clone().find(|mode| programme == Programme::Only(mode.code));
    let laps = if programme == Programme::EachTwice { 2 } else { 1 };
    let modes = only.map_or(modes.collect(), |mode| vec![mode]).repeat(laps);
    modes
        .iter()
        .map(|mode| Move::Plan { code: mode.code, version: mode.versions.len() as u8 })
        .collect()
}
