//! Every charm. Its sprite is `charm-ID`, and so is its message.

use super::charm::{Charm, Effect::*, Gain::*, Growth::*, When::*};
use crate::round::room::{Knob::*, Mark::*};

pub static CHARMS: &[Charm] = &[
    // Each of these is for one game.
    Charm::new("cobweb").simple().pays(Marked(Corner), Times(3)),
    Charm::new("fishbone").simple().pays(Marked(Catch), Sweets(5)),
    Charm::new("whiskers").pays(Marked(Quick), Plus(3)),
    Charm::new("bell").simple().turns(&[(GoldenCats, 1)]),
    Charm::new("catnip").turns(&[(StayMillis, 200), (Cats, 12)]),
    Charm::new("broom").turns(&[(SweepRows, 1)]).pays(Marked(Catch), Plus(2)),
    Charm::new("lantern").turns(&[(Omens, 1)]).pays(Marked(Catch), Sweets(3)),
    Charm::new("ribbon").simple().pays(Marked(RedCard), Times(3)),
    Charm::new("crown").pays(Marked(PictureCard), Times(5)),
    Charm::new("dice").pays(Marked(FromMiddle), Times(4)),
    Charm::new("bat").simple().pays(Marked(CalledLower), Sweets(20)),
    Charm::new("spyglass").turns(&[(Foresight, 1)]).pays(Marked(Call), Plus(2)),
    Charm::new("horseshoe").turns(&[(CallLeeway, 2)]).pays(Marked(Call), Sweets(5)),
    Charm::new("sleeve").simple().turns(&[(Calls, 8)]),
    Charm::new("sock").simple().turns(&[(Parity, 1)]).pays(Marked(Secret), Sweets(20)),
    Charm::new("planchette").turns(&[(GuessLeeway, 1)]).pays(Marked(Secret), Plus(2)),
    Charm::new("wick").simple().pays(Marked(SpareGuesses), Plus(2)),
    Charm::new("teacup").simple().turns(&[(Secrets, 2)]),
    Charm::new("eye").pays(Marked(FoundEarly), Times(3)),
    Charm::new("matchbox").turns(&[(Guesses, 2)]).pays(Marked(SpareGuesses), Sweets(8)),
    // These work in any room.
    Charm::new("pumpkin").simple().pays(Always, Plus(1)),
    Charm::new("star").simple().pays(Nth(5), Times(4)),
    Charm::new("plaster").effect(Forgives(3)),
    Charm::new("yarn").pays(Streak { every: 3, most: 2 }, Plus(1)),
    Charm::new("halo").pays(Flawless, Times(2)),
    Charm::new("garlic").simple().pays(AgainstBoss, Plus(2)),
    Charm::new("spring").pays(AfterMistake, Times(5)),
    // These grow.
    Charm::new("toadstool").pays(Grown(FlawlessRoom), Plus(1)),
    Charm::new("snail").pays(Grown(Boss), Plus(1)),
    Charm::new("gravestone").pays(PerLifeLost, Plus(1)),
    // These link games.
    Charm::new("hourglass").effect(Carries { mark: SpareGuesses, per: 1, knob: Cats, by: 2 }),
    Charm::new("mouse").effect(Carries { mark: Catch, per: 2, knob: Calls, by: 1 }),
    Charm::new("compass").pays(AfterTravel, Times(2)),
    // These link charms.
    Charm::new("mirror").effect(Echoes),
    Charm::new("keys").pays(PerFiring, Plus(1)),
    // These are cursed.
    Charm::new("skull").pays(Always, Times(2)).effect(MultipliesLosses(3)),
    Charm::new("thorn").pays(Always, Times(2)).turns(&[
        (StayMillis, -200),
        (TiesLose, 1),
        (Guesses, -1),
    ]),
];
