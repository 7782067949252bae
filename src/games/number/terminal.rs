//! What Number? in a terminal, on the same rules.

use std::io::{self, BufRead, Read, Write};

use super::{report, rules::Seance};
use crate::{
    catalogue::Report,
    round::{Live, Round, Seed, Tallies},
    text::t,
};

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
    let mut round = Live::new(Seance::classic(first_seed.unwrap_or_else(rand::random)));
    while play_secret(&mut round, input, out)? {
        let again = ask(&t!("terminal-again"), input, out)?.unwrap_or_default();
        if !["y", "yes"].contains(&again.trim().to_lowercase().as_str()) {
            break;
        }
        match round.onward_move() {
            Some(next) => _ = round.act(next),
            None => round = Live::new(Seance::classic(rand::random())),
        }
    }
    writeln!(out, "\n{}", t!("terminal-thanks"))
}

/// Returns false if the input ends first.
fn play_secret(
    live: &mut Live<Seance>,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> io::Result<bool> {
    writeln!(out, "{}", report::riddle(live.rules()))?;
    while live.rules().secret().is_none() {
        let prompt = t!("terminal-prompt", attempts = live.rules().attempts_left());
        let Some(line) = ask(&prompt, input, out)? else { return Ok(false) };
        let played =
            live.rules().read_guess(&line).map_err(Some).and_then(|guess| live.play(guess));
        let said = match played {
            Ok(_) => live.rules().answers().last().copied().map(report::answer),
            Err(refusal) => refusal.map(|refusal| report::refusal(refusal, live.rules())),
        };
        said.iter().try_for_each(|said| writeln!(out, "{said}"))?;
    }
    let summary = live.rules().summary(&Tallies::new(), &Default::default());
    writeln!(out, "{}", summary.headline)?;
    summary.insights.iter().try_for_each(|insight| writeln!(out, "{insight}"))?;
    Ok(true)
}

/// Returns `None` at the end of the input. Bytes that are not text are only a wrong answer.
fn ask(prompt: &str, input: &mut impl BufRead, out: &mut impl Write) -> io::Result<Option<String>> {
    write!(out, "{prompt} ")?;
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
