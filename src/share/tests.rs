use std::sync::LazyLock;

use jiff::civil::date;
use proptest::{collection::vec, prelude::*};

use super::{
    code::CodeError,
    replay::{MOST_BYTES, MOST_MOVES},
    *,
};
use crate::{catalogue::Catalogue, round::Outcome};

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::of(crate::launch::cabinets));

const REPLAY_V1: &str = include_str!("../../tests/fixtures/replay-v1.replay");
const CODE_V1: &str = "QD0E-CK88-2001-QMGH";

fn challenge() -> Challenge {
    Challenge {
        rules: CATALOGUE.listing("cat:hard".parse().unwrap()).unwrap().mode.first(),
        seed: 3_141_592_653,
        to_beat: 27,
    }
}

fn read_code(text: &str) -> Result<Challenge, CodeError> {
    Challenge::parse(text, &CATALOGUE.rulebook())
}

fn read_replay(bytes: &[u8]) -> Result<Replay, String> {
    Replay::parse(bytes, &CATALOGUE.rulebook())
}

fn refusal(text: &str) -> String {
    read_replay(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn a_released_code_keeps_its_meaning() {
    assert_eq!((challenge().to_string().as_str(), read_code(CODE_V1)), (CODE_V1, Ok(challenge())));
}

#[test]
fn case_spaces_dashes_and_look_alikes_do_not_matter() {
    let spellings = [
        CODE_V1.to_lowercase(),
        CODE_V1.replace('-', ""),
        format!("\t{}\n", CODE_V1.replace('-', " \u{2013} ")),
        CODE_V1.replace('0', "O").replace('1', "l").replace('V', "U"),
    ];
    assert!(spellings.iter().all(|code| read_code(code) == Ok(challenge())));
}

#[test]
fn every_single_slip_and_every_swap_is_caught() {
    let code: Vec<char> = CODE_V1.replace('-', "").chars().collect();
    for place in 0..code.len() {
        let mut swapped = code.clone();
        swapped.swap(place, place.saturating_sub(1));
        let slips = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
            .chars()
            .map(|slip| [&code[..place], &[slip], &code[place + 1..]].concat());
        for wrong in slips.chain([swapped]).filter(|wrong| *wrong != code) {
            assert_eq!(read_code(&String::from_iter(wrong)), Err(CodeError::Mistyped));
        }
    }
}

#[test]
fn a_date_keeps_its_seeds() {
    assert_eq!(
        CATALOGUE
            .night_legs()
            .iter()
            .map(|leg| (leg.mode.id.to_string(), leg.seed(date(2026, 10, 31))))
            .collect::<Vec<_>>(),
        [
            ("cat:hard".into(), 1_383_760_403),
            ("cards:stakes".into(), 3_678_633_040),
            ("number:liar".into(), 4_152_116_869)
        ]
    );
}

#[test]
fn a_released_replay_opens_whole_however_it_was_saved() {
    let replay = read_replay(REPLAY_V1.as_bytes()).unwrap();
    assert_eq!((replay.score, replay.player.as_str(), replay.steps.len()), (1, "Zoë", 2));
    assert_eq!(replay.to_json().trim(), REPLAY_V1.trim());
    let edited = format!("\u{feff}{}", REPLAY_V1.replace(',', ",\r\n  "));
    assert_eq!(read_replay(edited.as_bytes()).unwrap(), replay);
}

#[test]
fn a_bad_replay_is_refused_with_its_cause() {
    let with = |from, to: &str| refusal(&REPLAY_V1.replace(from, to));
    assert_eq!(with("\"score\":1", "\"score\":9"), "it claims a score of 9, but its moves give 1");
    assert!(with("\"version\":1", "\"version\":2").contains("newer"));
    assert!(with("\"rules_version\":1", "\"rules_version\":2").contains("newer"));
    assert!(with("[900,0]", "[900,77]").contains("move 1"));
    assert!(with("[900,0]", "[9000,0]").contains("out of order"));
    assert!(with("[900,0]", &vec!["[0,0]"; MOST_MOVES].join(",")).contains("50000 moves"));
    assert!(refusal(&" ".repeat(MOST_BYTES + 1)).contains("1 MiB"));
    assert!(refusal(&"[".repeat(100_000)).contains("damaged"));
    assert!(refusal(&REPLAY_V1[..60]).contains("damaged"));
}

proptest! {
    #![proptest_config(crate::round::testing::seeded(1000))]

    #[test]
    fn any_challenge_comes_back_from_its_code(place in 0..CATALOGUE.rulebook().modes.len(), seed: u32, to_beat in 0..1 << 20) {
        let challenge = Challenge { rules: CATALOGUE.rulebook().modes[place].latest(), seed, to_beat };
        prop_assert_eq!(read_code(&challenge.to_string()), Ok(challenge));
    }

    #[test]
    fn garbage_is_no_code_and_no_replay(text in "\\PC{0,40}|[0-9A-Z]{16}", bytes in vec(any::<u8>(), 0..200)) {
        prop_assert!(read_code(&text).is_err());
        prop_assert!(read_replay(&bytes).is_err());
    }

    #[test]
    fn a_mangled_replay_is_refused_or_still_gives_its_score(
        edits in vec((0..REPLAY_V1.len(), prop_oneof![any::<u8>(), b'0'..=b'9']), 1..4),
    ) {
        let mut bytes = REPLAY_V1.as_bytes().to_vec();
        edits.into_iter().for_each(|(place, byte)| bytes[place] = byte);
        if let Ok(replay) = read_replay(&bytes) {
            let round = CATALOGUE.rulebook().play_back(replay.rules,replay.seed, &replay.steps, 0).unwrap();
            prop_assert_eq!(round.outcome().score, replay.score);
        }
    }
}

#[test]
fn no_fluke_pays_more_than_perfect_play() {
    let night = jiff::civil::date(2027, 1, 1);
    let points = |leg: usize, score, spare| {
        let tallies = [("spare".into(), spare), ("calls".into(), 9)].into();
        CATALOGUE.night_legs()[leg]
            .points_for(night, &Outcome { score, tallies, ..Outcome::default() })
    };
    assert_eq!([points(0, 29, 0), points(0, 20, 0), points(0, 0, 0)], [100, 68, 0]);
    assert_eq!([points(1, 500, 0), points(1, 0, 0)], [100, 0]);
    assert_eq!([points(2, 1, 6), points(2, 1, 0), points(2, 0, 0)], [100, 100, 0]);
}
