//! Keeps the [`Party`] up to date: in the lobby, through the evening, and in a replay.

use super::{
    evening,
    remembered::{self, Programme, Who},
    rules::Move,
};
use crate::{
    board::Party,
    prelude::*,
    profile::Faces,
    round::party::{SEATS, SeatIndex, Strength},
    session::Watching,
    store::{PlayerId, Preference, RoundId},
    ui::LastPresser,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Lobby>().add_systems(
        Present,
        (set_aside_for_replay, open_lobby, follow_evening)
            .chain()
            .in_set(UpdateParty)
            .in_set(PresentSystems::Prepare)
            .before(RoundSystems::Relay),
    );
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct UpdateParty;

/// Holds the lobby's state, apart from the [`Party`] itself.
#[derive(Resource, Default)]
pub struct Lobby {
    pub programme: Programme,
    /// These devices gave up their seats, so a press on one does not join again. They still work
    /// the page, and get a seat by choosing a person for it.
    pub bystanders: Vec<Device>,
    opener: Option<PlayerId>,
    /// The lobby has already been opened for this round.
    opened_for: Option<RoundId>,
}

impl Party {
    pub(super) fn held_devices(&self) -> impl Iterator<Item = Device> + Clone {
        self.devices.into_iter().flatten()
    }

    pub(super) fn is_free(&self, device: Device) -> bool {
        !self.devices.contains(&Some(device))
    }

    /// Gives the device to the first person who has none. If there is nobody, seats a new guest,
    /// replacing a computer player when all seats are taken.
    pub(super) fn seat_device(&mut self, device: Device) -> Option<SeatIndex> {
        let line_up = self.line_up;
        let seat = (line_up.people().find(|&seat| self.devices[seat].is_none()))
            .or((0..SEATS).find(|&seat| !line_up.is_taken(seat)))
            .or((0..SEATS).find(|&seat| !line_up.is_person(seat)))?;
        if !line_up.is_person(seat) {
            self.put(seat, Some(Who::Guest), false);
        }
        self.devices[seat] = Some(device);
        Some(seat)
    }
}

pub fn has_helping_paw(player: PlayerId, faces: &Faces) -> bool {
    faces.preference(player, Preference::HelpingPaw) == Some("true")
}

/// Puts the real party aside while a replay shows its own, and brings it back afterwards.
fn set_aside_for_replay(
    mut party: ResMut<Party>,
    watching: Option<Res<Watching>>,
    mut real: Local<Option<Party>>,
) {
    match (watching, real.take()) {
        (Some(_), aside) => *real = aside.or_else(|| Some(std::mem::take(&mut *party))),
        (None, Some(aside)) => *party = aside,
        (None, None) => {}
    }
}

/// Seats whoever came last time, or keeps the party that is already here.
fn open_lobby(
    (mut party, mut lobby): (ResMut<Party>, ResMut<Lobby>),
    (session, watching): (Res<Session>, Option<Res<Watching>>),
    (preferences, records, faces): (Res<Preferences>, Res<Records>, Faces),
    presser: Res<LastPresser>,
) {
    let Some(evening) = evening(&session).filter(|_| watching.is_none()) else { return };
    if lobby.opened_for.replace(session.id()) == Some(session.id()) {
        return;
    }
    let opener = records.player();
    let is_new_opener = lobby.opener.replace(opener) != Some(opener);
    if is_new_opener {
        (*party, lobby.programme) = remembered::load(&preferences);
        lobby.bystanders.clear();
        for seat in 0..SEATS {
            if let Some(player) = party.players[seat] {
                let who = records.find_player(player).map(|_| Who::Player(player));
                party.put(seat, who, has_helping_paw(player, &faces));
            }
        }
        if party.line_up.people().next().is_none() {
            party.put(0, Some(Who::Player(opener)), has_helping_paw(opener, &faces));
        }
    }
    // The opener has the device that opened the lobby, and may come back with another.
    let has_new_device = presser.family().is_some() && party.is_free(**presser);
    let seat = party.players.iter().position(|player| *player == Some(opener));
    if let Some(seat) = seat.filter(|_| !evening.has_begun() && (is_new_opener || has_new_device)) {
        party.devices[seat] = Some(presser.seated());
    }
}

/// Once an evening has begun, its rules say who is there. A seat keeps its device for as long as the
/// same person has it.
fn follow_evening(mut party: ResMut<Party>, session: Res<Session>) {
    let Some(evening) = evening(&session) else { return };
    if !evening.has_begun() {
        let (people, devices) = (party.line_up.people().count(), party.held_devices().count());
        return party.line_up.shares_device = people > devices.max(1);
    }
    let line_up = evening.line_up();
    let players =
        std::array::from_fn(|it| session.setup.seats[it].filter(|_| line_up.is_taken(it)));
    let mut now = Party { line_up, players, ..default() };
    now.devices =
        std::array::from_fn(|it| party.devices[it].filter(|_| party.who(it) == now.who(it)));
    *party = now;
}

/// Starts the evening that `request` asks for, with this line-up and programme as its first moves.
pub fn begin(
    In(request): In<RoundRequest>,
    (mut party, lobby, catalogue): (ResMut<Party>, Res<Lobby>, Res<Catalogue>),
    (mut preferences, disk): (ResMut<Preferences>, Res<DiskThread>),
    mut commands: Commands,
) {
    if party.line_up.people().next().is_none() {
        return commands.trigger(request);
    }
    if let [only] = party.line_up.taken().collect::<Vec<_>>()[..] {
        let rival = Who::Computer(Strength::Middling as usize);
        party.put(usize::from(only == 0), Some(rival), false);
    }
    remembered::save(&party, lobby.programme, &mut preferences, &disk);
    let seats = party.line_up.seats.into_iter().enumerate();
    let shares_device = party.line_up.people().count() > party.held_devices().count().max(1);
    let opening = (seats.filter_map(|(index, seat)| Some(Move::Sit(index, seat?))))
        .chain(plan(lobby.programme, &catalogue))
        .chain([Move::ShareDevice(shares_device), Move::GoOn]);
    commands.trigger(request.seating(party.players, opening.map(u16::from).collect()).started());
}

fn plan(programme: Programme, catalogue: &Catalogue) -> Vec<Move> {
    let modes = catalogue.parties().map(|info| info.mode);
    let only = modes.clone().find(|mode| programme == Programme::Only(mode.code));
    let laps = if programme == Programme::EachTwice { 2 } else { 1 };
    let modes = only.map_or(modes.collect(), |mode| vec![mode]).repeat(laps);
    modes.iter().map(|mode| Move::Plan { code: mode.code, version: mode.versions }).collect()
}
