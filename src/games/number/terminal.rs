//! What Number? in a terminal, on the same rules.

use std::io::{self, BufRead, Read, Write};

use super::{
    feedback::riddle,
    rules::{MODES, Seance},
};
use crate::round::{Act, Round, Seed, Tallies};

const LOGO: &str = r"
    /\_/\     .---.---.---.---.   .---.---.---.---.---.---.---.
   ( o.o )    | W | H | A | T |   | N | U | M | B | E | R | ? |
    > ^ <     '---'---'---'---'   '---'---'---'---'---'---'---'
   /     \                    Black Cat Arcade
  (_|___|_)~
";
const LONGEST_LINE: u64 = 4096;

pub fn play(
    first_seed: Option<Seed>,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "{LOGO}")?;
    let mut round = (MODES[0].deal)(first_seed.unwrap_or_else(rand::random));
    while play_secret(round.as_mut(), input, out)? {
        let again = ask("Play again? (y/n) ", input, out)?.unwrap_or_default();
        if !["y", "yes"].contains(&again.trim().to_lowercase().as_str()) {
            break;
        }
        match round.next_part() {
            Some(next) => drop(round.act(next)),
            None => round = (MODES[0].deal)(rand::random()),
        }
    }
    writeln!(out, "\nThanks for playing!")
}

/// False if the input ends first.
fn play_secret(
    round: &mut dyn Round,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> io::Result<bool> {
    let Some(live) = round.of_mut::<Seance>() else { return Ok(false) };
    writeln!(out, "{}", riddle(live.rules()))?;
    while live.rules().secret().is_none() {
        let prompt = format!("Attempts left {}. Your guess: ", live.rules().attempts_left());
        let Some(line) = ask(&prompt, input, out)? else { return Ok(false) };
        match live.rules().read_guess(&line).and_then(|guess| live.act(Act::Play(guess.into()))) {
            Ok(()) => {
                live.rules().answers().last().map_or(Ok(()), |answer| writeln!(out, "{answer}"))?
            }
            Err(refusal) => writeln!(out, "{refusal}")?,
        }
    }
    let summary = live.summary(&Tallies::new());
    writeln!(out, "{}", summary.headline)?;
    summary.insights.iter().try_for_each(|insight| writeln!(out, "{insight}"))?;
    Ok(true)
}

/// `None` at the end of the input. Bytes that are not text are only a wrong answer.
fn ask(prompt: &str, input: &mut impl BufRead, out: &mut impl Write) -> io::Result<Option<String>> {
    write!(out, "{prompt}")?;
    out.flush()?;
    let mut line = Vec::new();
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE
        && !line.ends_with(b"\n")
    {
        input.skip_until(b'\n')?;
    }
    Ok((!line.is_empty())
        .then(|| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').into()))
}
