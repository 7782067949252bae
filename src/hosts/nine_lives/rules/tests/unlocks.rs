//! What a seed carries, and how charms and cats open over a player's first runs.

use std::collections::BTreeMap;

use super::{
    super::{GROUPS, MOONS, Rarity, Total, met_tally, open_groups, seed_for},
    rooms::*,
    *,
};

#[test]
fn a_seed_carries_its_cat_and_its_open_groups() {
    let mut dice = Dice::new(0);
    for (cat, bits) in CATS.iter().flat_map(|cat| (0..=u8::MAX).map(move |bits| (cat, bits))) {
        let open = std::array::from_fn(|group| bits >> group & 1 == 1);
        let climb = Climb::new(seed_for(cat, open, &mut dice), VERSIONS, 1, false, &GAMES);
        assert_eq!((climb.cat, climb.open_groups, climb.is_first()), (cat, open, bits == 0));
    }
    assert_eq!((fresh(1031).climb().cat.id, fresh(1031).climb().open_groups), ("sooty", [true; 8]));
    assert_eq!(fresh(Seed::MAX).climb().cat.id, "sooty");
}

#[test]
fn only_the_simple_charms_and_the_open_groups_are_offered() {
    for group in 1..=GROUPS.len() {
        let open = std::array::from_fn(|place| place + 1 == group);
        let seeds = (0..10).map(|dice| seed_for(&CATS[0], open, &mut Dice::new(dice)));
        let runs = seeds.flat_map(|seed| stages(fresh(seed).climb().clone()));
        let groups = std::collections::BTreeSet::from_iter(
            runs.flat_map(|run| offered(&run)).map(|it| it.group),
        );
        assert_eq!(Vec::from_iter(groups), [None, Some(group as u8)]);
        assert!((4..=5).contains(&GROUPS[group - 1].charms().count()));
    }
}

#[test]
fn a_rare_charm_is_offered_about_half_as_often_as_a_common_one() {
    let offers = (0..1000)
        .flat_map(|seed| fresh(seed).climb().offer(Default::default(), &Hand::default(), &[]));
    let (common, rare): (Vec<&Charm>, _) = offers.partition(|charm| charm.rarity == Rarity::Common);
    let kinds = CHARMS.iter().filter(|charm| charm.rarity == Rarity::Common).count();
    let percent = 100 * rare.len() * kinds / (common.len() * (CHARMS.len() - kinds));
    assert!((45..=57).contains(&percent), "{percent}");
}

#[test]
fn a_group_opens_by_its_feat_or_by_meeting_one_of_its_charms() {
    let open = |tally: &str, best, sum| {
        let open =
            open_groups(|name| if name == tally { Total { best, sum } } else { Total::default() });
        Vec::from_iter((1..).zip(open).filter(|it| it.1).map(|it| it.0))
    };
    assert_eq!(open("bosses", 0, 0), [0; 0]);
    assert_eq!(open("bosses", 1, 1), [1]);
    assert_eq!(open("bosses", 3, GROUPS[5].target), [1, 6]);
    assert_eq!(open(&met_tally("mirror"), 1, 1), [8]);
    assert_eq!(open(&met_tally("pumpkin"), 1, 1), [0; 0]);
}

#[test]
fn every_feat_counts_a_real_tally() {
    let tallies = Hosted::new(fresh(0)).outcome().tallies;
    let feats = GROUPS
        .into_iter()
        .map(|it| it.tally)
        .chain(CATS.iter().filter_map(|cat| Some(cat.feat.as_ref()?.tally)));
    assert_eq!(Vec::from_iter(feats.filter(|&tally| !tallies.contains_key(tally))), [""; 0]);
}

/// A career is given up after this many runs.
const CAREER: usize = 40;

/// Plays run after run with the first cat, and goes to the next moon after each win. From its
/// second win the player climbs on past the lamp. Returns the run that opened each group and each cat.
fn career(climber: &mut Climber, dice: &mut Dice) -> Vec<usize> {
    let mut totals: BTreeMap<String, Total> = BTreeMap::new();
    let mut opened = vec![CAREER; GROUPS.len() + CATS.len() - 1];
    for runs in 0..CAREER {
        let total = |name: &str| totals.get(name).copied().unwrap_or_default();
        let open =
            open_groups(total).into_iter().chain(CATS[1..].iter().map(|cat| cat.is_open(total)));
        for (opened, _) in opened.iter_mut().zip(open).filter(|it| it.1) {
            *opened = runs.min(*opened);
        }
        if !opened.contains(&CAREER) {
            break;
        }
        climber.moon = MOONS.min(total("moon_won").best as u8 + 1);
        climber.climbs_on = total("won").sum > 0;
        for (name, count) in
            climber.climb(seed_for(&CATS[0], open_groups(total), dice)).outcome().tallies
        {
            let total = totals.entry(name).or_default();
            *total = Total { best: total.best.max(count), sum: total.sum + count };
        }
    }
    opened
}

/// Returns the median of the run that opens each group and each cat.
fn median_career(skill: Skill, picks: Picks, careers: Seed) -> Vec<usize> {
    let mut climber = Climber::new(skill, picks, 1);
    let careers =
        Vec::from_iter((0..careers).map(|seed| career(&mut climber, &mut Dice::new(seed))));
    let median = |feat| {
        let mut runs = Vec::from_iter(careers.iter().map(|career| career[feat]));
        runs.sort_unstable();
        runs[runs.len() / 2]
    };
    (0..careers[0].len()).map(median).collect()
}

#[test]
#[ignore = "takes minutes"]
fn charms_open_a_few_at_a_time_over_about_ten_runs() {
    for skill in [Skill::Beginner, Skill::Expert] {
        let opened = median_career(skill, Picks::Well, 41);
        let (groups, cats) = opened.split_at(GROUPS.len());
        println!(
            "{skill:?}, choosing well: groups open after runs {groups:?}, and cats after {cats:?}"
        );
        assert!((8..=12).contains(groups.iter().max().unwrap()));
        assert!(groups.iter().all(|run| groups.iter().filter(|&it| it == run).count() <= 2));
    }
    println!(
        "Beginner, choosing at random: {:?}",
        median_career(Skill::Beginner, Picks::AtRandom, 41)
    );
}
