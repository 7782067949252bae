//! Every charm. Its sprite is `charm-ID`, and so is its message.
//!
//! The order is permanent, because offers are shuffled from it. New charms go at the end.

use super::charm::{Charm, Effect::*, Gain::*, Growth::*, When::*};
use crate::round::room::{Knob::*, Mark::*};

pub static CHARMS: &[Charm] = &[
    // Each of these is for one game.
    Charm::new("cobweb").pays(Marked(Corner), Times(3)),
    Charm::new("fishbone").pays(Marked(Catch), Sweets(5)),
    Charm::new("whiskers").group(1).pays(Marked(Quick), Plus(3)),
    Charm::new("bell").turns(&[(GoldenCats, 1)]),
    Charm::new("catnip").group(2).turns(&[(StayMillis, 200), (Cats, 12)]),
    Charm::new("broom").group(3).rare().turns(&[(SweepRows, 1)]).pays(Marked(Catch), Plus(2)),
    Charm::new("lantern").group(5).turns(&[(Omens, 1)]).pays(Marked(Catch), Sweets(3)),
    Charm::new("ribbon").pays(Marked(RedCard), Times(3)),
    Charm::new("crown").group(1).pays(Marked(PictureCard), Times(5)),
    Charm::new("dice").group(2).pays(Marked(FromMiddle), Times(4)),
    Charm::new("bat").pays(Marked(CalledLower), Sweets(20)),
    Charm::new("spyglass").group(5).rare().turns(&[(Foresight, 1)]).pays(Marked(Call), Plus(2)),
    Charm::new("horseshoe").group(3).turns(&[(CallLeeway, 2)]).pays(Marked(Call), Sweets(5)),
    Charm::new("sleeve").turns(&[(Calls, 8)]),
    Charm::new("sock").turns(&[(Parity, 1)]).pays(Marked(Secret), Sweets(20)),
    Charm::new("planchette")
        .group(5)
        .rare()
        .turns(&[(GuessLeeway, 1)])
        .pays(Marked(Secret), Plus(2)),
    Charm::new("wick").pays(Marked(SpareGuesses), Plus(2)),
    Charm::new("teacup").turns(&[(Secrets, 2)]),
    Charm::new("eye").group(1).pays(Marked(FoundEarly), Times(3)),
    Charm::new("matchbox").group(3).turns(&[(Guesses, 2)]).pays(Marked(SpareGuesses), Sweets(8)),
    // These work in any room.
    Charm::new("pumpkin").pays(Always, Plus(1)),
    Charm::new("star").pays(Nth(5), Times(4)),
    Charm::new("plaster").group(4).effect(Forgives(3)),
    Charm::new("yarn").group(1).pays(Streak { every: 3, most: 2 }, Plus(1)),
    Charm::new("halo").group(2).pays(Flawless, Times(2)),
    Charm::new("garlic").pays(AgainstBoss, Plus(2)),
    Charm::new("spring").group(5).rare().pays(AfterMistake, Times(5)),
    // These grow.
    Charm::new("toadstool").group(6).rare().pays(Grown(FlawlessRoom), Plus(1)),
    Charm::new("snail").group(6).rare().pays(Grown(Boss), Plus(1)),
    Charm::new("gravestone").group(6).pays(PerLifeLost, Plus(1)),
    // These link games.
    Charm::new("hourglass").group(8).effect(Carries {
        mark: SpareGuesses,
        per: 1,
        knob: Cats,
        by: 2,
    }),
    Charm::new("mouse").group(8).effect(Carries { mark: Catch, per: 2, knob: Calls, by: 1 }),
    Charm::new("compass").group(7).rare().pays(AfterTravel, Times(2)),
    // These link charms.
    Charm::new("mirror").group(8).rare().effect(Echoes),
    Charm::new("keys").group(8).rare().pays(PerFiring, Plus(1)),
    // These are cursed.
    Charm::new("skull").group(7).cursed().pays(Always, Times(2)).effect(MultipliesLosses(3)),
    Charm::new("thorn").group(7).cursed().pays(Always, Times(2)).turns(&[
        (StayMillis, -200),
        (TiesLose, 1),
        (Guesses, -1),
    ]),
    // Each of these makes the obvious move wrong in one game.
    Charm::new("longshot")
        .since(2)
        .group(1)
        .turns(&[(ShowOdds, 1)])
        .pays(Marked(LongOdds), Plus(15)),
    Charm::new("ladder").since(2).group(4).rare().pays(Marked(HighersInARow), Plus(1)),
    Charm::new("seesaw").since(2).group(6).pays(Marked(SwitchedCall), Times(3)),
    Charm::new("bait").since(2).group(4).pays(Marked(AfterEscape), Plus(7)),
    Charm::new("cushion").since(2).group(2).pays(Marked(Late), Times(3)),
    Charm::new("drum").since(2).group(5).pays(Marked(AfterEmptySwipe), Sweets(12)),
    Charm::new("ember").since(2).group(2).pays(Marked(LastGuess), Times(5)),
    Charm::new("snuffer").since(2).group(6).rare().pays(Marked(WastedGuesses), Plus(5)),
    Charm::new("ivy").since(2).group(4).pays(Marked(TooLows), Sweets(30)),
    // These earn or use fish.
    Charm::new("rod").since(2).group(3).effect(EarnsFish),
    Charm::new("fishbowl").since(2).group(3).rare().pays(PerFish { most: 5 }, Plus(1)),
    Charm::new("gull").since(2).group(7).cursed().pays(Fed, Plus(3)),
];
