//! Keeps the [`Party`] up to date: in the lobby, through the evening, and in a replay.

use bevy::ecs::system::SystemParam;

use super::{
    evening,
    joining::Joining,
    programme::Programme,
    remembered::{self, Who},
    rules::Move,
};
use crate::{
    board::Party,
    navigation::Unattended,
    prelude::*,
    profile::{Face, Faces},
    round::party::{SEATS, Seat, SeatIndex, Strength},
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
    /// The grid of single games is on show, in place of the seats.
    pub shows_games: bool,
    /// These devices gave up their seats, so a press on one does not join again. They still work
    /// the page, and get a seat by choosing a person for it.
    pub bystanders: Vec<Device>,
    /// These are the codes of the games that the last evening played.
    last_games: Vec<u8>,
    /// The lobby has already been opened for this round, and by this player.
    opened_for: Option<(RoundId, PlayerId)>,
}

/// Changes who sits where.
#[derive(SystemParam)]
pub struct Seating<'w> {
    pub party: ResMut<'w, Party>,
    pub records: Res<'w, Records>,
    faces: Faces<'w>,
}

impl Seating<'_> {
    /// Fills a seat, which keeps its device. `face` is the one that a guest would like.
    pub fn put(&mut self, seat: SeatIndex, who: Who, face: u8) {
        let is_helped = who.player().is_some_and(|player| {
            self.faces.preference(player, Preference::HelpingPaw) == Some("true")
        });
        let face = face % Seat::FACES;
        let taken =
            Seat { computer: who.strength(), is_helped, face, colour: face % Seat::COLOURS };
        (self.party.line_up.seats[seat], self.party.players[seat]) = (Some(taken), who.player());
        self.refresh_looks(seat);
    }

    /// Gives a player's seat their own face and colour, unless another seat has that colour.
    pub fn refresh_looks(&mut self, index: SeatIndex) {
        let Some(mut seat) = self.party.line_up.seats[index] else { return };
        if let Some(own) = self.party.players[index].map(|player| self.faces.of(player)) {
            let face = Face::PORTRAITS.iter().position(|it| it.large == own.portrait.large);
            let colour = Face::COLOURS.iter().position(|it| it.id == own.colour.id);
            (seat.face, seat.colour) = (face.unwrap_or(0) as u8, colour.unwrap_or(0) as u8);
        }
        self.party.line_up.sit(index, seat);
    }

    pub fn vacate(&mut self, seat: SeatIndex) {
        let party = &mut *self.party;
        (party.line_up.seats[seat], party.players[seat], party.devices[seat]) = (None, None, None);
    }

    pub fn unseated_player(&self) -> Option<PlayerId> {
        let mut players = self.records.players.iter().map(|player| player.id);
        players.find(|&player| !self.party.players.contains(&Some(player)))
    }

    pub fn name(&self, seat: SeatIndex) -> String {
        self.party.name(seat, &self.records)
    }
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
    (mut seating, mut lobby, mut joining): (Seating, ResMut<Lobby>, ResMut<Joining>),
    (session, watching, presser): (Res<Session>, Option<Res<Watching>>, Res<LastPresser>),
    (catalogue, unattended): (Res<Catalogue>, Option<Res<Unattended>>),
) {
    let Some(evening) = evening(&session).filter(|_| watching.is_none()) else { return };
    let opener = seating.records.player();
    let (last_round, last_opener) = lobby.opened_for.replace((session.id(), opener)).unzip();
    if last_round == Some(session.id()) {
        return;
    }
    (*joining, lobby.shows_games) = default();
    if last_opener != Some(opener) {
        (*seating.party, lobby.bystanders) = default();
        let remembered = remembered::load(&seating.records, &seating.faces);
        // Where others may be queueing, a party is one game.
        let first_game = catalogue.parties().next().filter(|_| unattended.is_some());
        lobby.programme =
            first_game.map_or(remembered.programme, |it| Programme::Only(it.mode.code));
        for (index, seat) in remembered.seats.iter().enumerate() {
            let Some(seat) = seat else { continue };
            seating.put(index, seat.who, seat.face);
            seating.party.line_up.seats[index]
                .iter_mut()
                .for_each(|it| it.is_helped = seat.is_helped);
        }
    }
    if evening.has_begun() {
        return;
    }
    // A player may have been removed, or have changed their face or their Helping paw.
    for seat in 0..SEATS {
        match seating.party.players[seat] {
            Some(id) if seating.records.find_player(id).is_none() => seating.vacate(seat),
            Some(id) => seating.put(seat, Who::Player(id), 0),
            None => {}
        }
    }
    if seating.party.line_up.people().next().is_none() {
        seating.put(0, Who::Player(opener), 0);
    }
    // The opener has the device that opened the lobby, and may come back with another.
    let party = &mut seating.party;
    let is_free = !party.devices.contains(&Some(presser.seated()));
    let own = party.players.iter().position(|player| *player == Some(opener));
    let own = own.filter(|&seat| presser.family().is_some() || party.devices[seat].is_none());
    if let Some(seat) = own.filter(|_| is_free) {
        party.devices[seat] = Some(presser.seated());
    }
}

/// Once an evening has begun, its rules say who is there. A seat keeps its device for as long as the
/// same person has it.
fn follow_evening(mut party: ResMut<Party>, mut lobby: ResMut<Lobby>, session: Res<Session>) {
    let Some(evening) = evening(&session) else { return };
    if !evening.has_begun() {
        return party.line_up.shares_device = party.is_short_of_devices();
    }
    let line_up = evening.line_up();
    let players =
        std::array::from_fn(|it| session.setup.seats[it].filter(|_| line_up.is_taken(it)));
    let mut now = Party { line_up, players, ..default() };
    now.devices =
        std::array::from_fn(|it| party.devices[it].filter(|_| party.who(it) == now.who(it)));
    *party = now;
    lobby.last_games = evening.played().map(|mode| mode.code).collect();
}

impl Party {
    fn is_short_of_devices(&self) -> bool {
        self.line_up.people().count() > self.held_devices().count().max(1)
    }

    /// Says whether this line-up can play any of a programme's games.
    pub(super) fn can_play(&self, programme: Programme, catalogue: &Catalogue) -> bool {
        let mut line_up = self.line_up;
        line_up.shares_device = self.is_short_of_devices();
        line_up.people().next().is_some() && programme.games(catalogue).any(|it| it.suits(line_up))
    }
}

/// Starts the evening that `request` asks for, with this line-up and programme as its first moves.
/// A line-up that cannot play it is taken to the lobby.
pub fn begin(request: RoundRequest) -> Callback {
    Callback::new(move |world| {
        run(complete_line_up).call(world);
        run_with(start, request.clone()).call(world);
    })
}

/// Settles the seats that are still picking, and gives a lone player a computer to play with.
fn complete_line_up(mut seating: Seating, mut joining: ResMut<Joining>) {
    for seat in 0..SEATS {
        if joining.0[seat] {
            joining.settle(seat, &mut seating);
        }
    }
    let line_up = seating.party.line_up;
    if let [only] = line_up.taken().collect::<Vec<_>>()[..]
        && line_up.is_person(only)
    {
        seating.put(usize::from(only == 0), Who::Computer(Strength::Middling as usize), 3);
    }
}

fn start(
    In(request): In<RoundRequest>,
    (party, lobby, catalogue): (Res<Party>, Res<Lobby>, Res<Catalogue>),
    (mut preferences, disk): (ResMut<Preferences>, Res<DiskThread>),
    mut commands: Commands,
) {
    if !party.can_play(lobby.programme, &catalogue) {
        return commands.trigger(request);
    }
    remembered::save(&party, lobby.programme, &mut preferences, &disk);
    let seats = party.line_up.seats.into_iter().enumerate();
    let opening = (seats.filter_map(|(index, seat)| Some(Move::Sit(index, seat?))))
        .chain(lobby.programme.moves(&lobby.last_games, &catalogue))
        .chain([Move::ShareDevice(party.is_short_of_devices()), Move::GoOn]);
    commands.trigger(request.seating(party.players, opening.map(u16::from).collect()).started());
}
