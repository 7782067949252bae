//! Every charm. Its sprite is `charm-ID`, and so is its message.

use super::charm::{Charm, Gain::*, Growth::*, Quirk::*, When::*};

pub static CHARMS: &[Charm] = &[
    // Each of these bends one game.
    Charm::new("cobweb").simple().pays(Marked("corner"), Times(3)),
    Charm::new("fishbone").simple().pays(Marked("catch"), Sweets(5)),
    Charm::new("whiskers").pays(Marked("quick"), Plus(3)),
    Charm::new("bell").simple().bends(&[("golden", 1)]),
    Charm::new("catnip").bends(&[("stay", 200), ("cats", 12)]),
    Charm::new("broom").bends(&[("sweep", 1)]).pays(Marked("catch"), Plus(2)),
    Charm::new("lantern").bends(&[("omens", 1)]).pays(Marked("catch"), Sweets(3)),
    Charm::new("ribbon").simple().pays(Marked("red"), Times(3)),
    Charm::new("crown").pays(Marked("picture"), Times(5)),
    Charm::new("dice").pays(Marked("middle"), Times(4)),
    Charm::new("bat").simple().pays(Marked("lower"), Sweets(20)),
    Charm::new("spyglass").bends(&[("foresight", 1)]).pays(Marked("call"), Plus(2)),
    Charm::new("horseshoe").bends(&[("near-calls", 2)]).pays(Marked("call"), Sweets(5)),
    Charm::new("sleeve").simple().bends(&[("calls", 8)]),
    Charm::new("sock").simple().bends(&[("parity", 1)]).pays(Marked("secret"), Sweets(20)),
    Charm::new("planchette").bends(&[("near-guesses", 1)]).pays(Marked("secret"), Plus(2)),
    Charm::new("wick").simple().pays(Marked("spare"), Plus(2)),
    Charm::new("teacup").simple().bends(&[("secrets", 2)]),
    Charm::new("eye").pays(Marked("early"), Times(3)),
    Charm::new("matchbox").bends(&[("guesses", 2)]).pays(Marked("spare"), Sweets(8)),
    // These work in any room.
    Charm::new("pumpkin").simple().pays(Always, Plus(1)),
    Charm::new("star").simple().pays(Nth(5), Times(4)),
    Charm::new("plaster").quirk(Forgives(3)),
    Charm::new("yarn").pays(Streak { every: 3, most: 2 }, Plus(1)),
    Charm::new("halo").pays(Flawless, Times(2)),
    Charm::new("garlic").simple().pays(AgainstBoss, Plus(2)),
    Charm::new("spring").pays(AfterMistake, Times(5)),
    // These grow.
    Charm::new("toadstool").pays(Grown(FlawlessRoom), Plus(1)),
    Charm::new("snail").pays(Grown(Boss), Plus(1)),
    Charm::new("gravestone").pays(PerLifeLost, Plus(1)),
    // These link games.
    Charm::new("hourglass").quirk(Carries { mark: "spare", per: 1, knob: "cats", by: 2 }),
    Charm::new("mouse").quirk(Carries { mark: "catch", per: 2, knob: "calls", by: 1 }),
    Charm::new("compass").pays(AfterTravel, Times(2)),
    // These link charms.
    Charm::new("mirror").quirk(Echoes),
    Charm::new("keys").pays(PerFiring, Plus(1)),
    // These are cursed.
    Charm::new("skull").pays(Always, Times(2)).quirk(MultipliesLosses(3)),
    Charm::new("thorn").pays(Always, Times(2)).bends(&[
        ("stay", -200),
        ("ties-lose", 1),
        ("guesses", -1),
    ]),
];
