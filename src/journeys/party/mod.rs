//! Party Night, from the first press to the podium.

mod evenings;
mod games;
mod seats;

use GamepadButton::South;

use super::*;
use crate::{
    board::{Party, choice_key},
    games::number::rules::{Candle, Seance},
    hosts::party::rules::{Evening, EveningStage, Move},
    input::Device,
    round::{
        Act,
        party::{PartyMove, SeatIndex},
    },
    session::{Change, Session},
    ui::Page,
};

impl Arcade {
    pub fn plug_two_pads(&mut self) -> [Entity; 2] {
        [(); 2].map(|()| {
            self.pad = None;
            self.plug(true).step().pad.unwrap()
        })
    }

    pub fn with_pad(&mut self, pad: Entity) -> &mut Self {
        self.pad = Some(pad);
        self
    }

    pub fn rules<R: 'static>(&self) -> Option<&R> {
        self.session().round().of()
    }

    pub fn evening(&self) -> &Evening {
        self.rules().unwrap()
    }

    /// Lists the choices on show that the rules would take from this seat now.
    fn open_choices(&self, seat: SeatIndex) -> Vec<u16> {
        let is_taken = |&choice: &u16| {
            let play = Act::Play(PartyMove::Choose(seat, choice).into());
            self.session().round().duplicate().act(play).is_ok()
        };
        let shown = (0..=50).filter(|&it| self.get::<Page>().button(&choice_key(it)).is_some());
        shown.filter(is_taken).collect()
    }

    fn awaited(&self) -> Option<SeatIndex> {
        self.evening().line_up().people().find(|&seat| self.evening().waits_for(seat))
    }

    /// Like [`Arcade::make_a_move`], but only a move that the rules take.
    pub fn make_a_useful_move(&mut self, which: usize) -> &mut Self {
        if let Some(evening) =
            self.rules::<Evening>().filter(|_| self.phase() == Some(Phase::Running))
        {
            return match (evening.stage(), self.awaited().map(|it| self.open_choices(it))) {
                (EveningStage::Briefing(_), _) => self.wait(900).press_key("ready"),
                (EveningStage::Standings(_), _) => self.make_a_move(which),
                _ if self.get::<Page>().button("hidden").is_some() => self.press_key("hidden"),
                (_, Some(open)) if !open.is_empty() => {
                    self.press_key(&choice_key(open[open.len() / 2]))
                }
                _ => self.step(),
            };
        }
        let seance = self.rules::<Seance>().filter(|it| it.secret().is_none());
        match seance.and_then(|it| it.range().find(|&n| it.candle(n) != Candle::Out)) {
            Some(number) => self.press(&number.to_string()),
            None => self.make_a_move(which),
        }
    }

    /// Has the rules play the rest of this round by themselves, with no frames, and leaves it.
    pub fn skip_the_round(&mut self) -> &mut Self {
        let line_up = self.evening().line_up();
        let mut session = self.app.world_mut().resource_mut::<Session>();
        for _ in 0..2000 {
            let now = session.round().now();
            session.change(Change::Clock(now + 500)).ok();
            // The ninth choice starts a turn at Scramble on a shared device.
            let moves = line_up
                .people()
                .flat_map(|it| [PartyMove::PassOver(it), PartyMove::Choose(it, 9_u16)]);
            moves.for_each(|play| _ = session.change(Change::Step(Act::Play(play.into()))));
            if session.change(Change::Step(Act::Play(Move::GoOn.into()))).is_ok() {
                return self.step().wait(900);
            }
        }
        panic!("the round never ends");
    }

    fn points(&self) -> Vec<i32> {
        let evening = self.evening();
        evening.line_up().taken().map(|seat| evening.contest().unwrap().points(seat)).collect()
    }

    fn devices(&self) -> Vec<Option<Device>> {
        self.get::<Party>().line_up.taken().map(|seat| self.get::<Party>().devices[seat]).collect()
    }

    fn names(&self) -> Vec<String> {
        let party = self.get::<Party>();
        party.line_up.taken().map(|seat| party.name(seat, self.get())).collect()
    }

    /// Makes a few moves in each round that is left, and skips the rest of it.
    fn play_out_the_evening(&mut self) -> &mut Self {
        self.repeat_until(
            40,
            |it| it.session().round().is_over(),
            |it, which| {
                if it.evening().contest().is_some() {
                    it.until(Phase::Running).wait(900).make_a_useful_move(which).skip_the_round();
                } else {
                    it.make_a_useful_move(which).step();
                }
            },
        );
        self.until(Phase::Result)
    }

    fn only(&mut self, game: &str) -> &mut Self {
        self.press("One game").press(game)
    }
}

/// Ann has the mouse, and three guests have the letters and two pads. They are on the ready page.
fn four_ready_for(game: &str) -> (Arcade, [Entity; 2]) {
    let mut arcade = Setup::default().player("Ann").seed(7).launch();
    let pads = arcade.plug_two_pads();
    arcade.press("Party Night").type_text("q");
    pads.iter().for_each(|&pad| _ = arcade.with_pad(pad).button(South).wait(200));
    arcade.only(game).press("Start").wait(900);
    (arcade, pads)
}

fn four_at(game: &str) -> (Arcade, [Entity; 2]) {
    let (mut arcade, pads) = four_ready_for(game);
    arcade.press("Ready").type_text(" ");
    pads.iter().for_each(|&pad| _ = arcade.with_pad(pad).button(South));
    arcade.step().until(Phase::Running).wait(50);
    (arcade, pads)
}
