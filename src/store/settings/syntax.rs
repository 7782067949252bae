//! Getting a document out of text with mistakes in it, so that one bad line costs only itself.

use toml_edit::{Document, TomlError};

use super::Problem;

/// Beyond this it is not a settings file with slips in it, and the rest is not read.
const MOST_PROBLEMS: usize = 20;
/// How many lines one value may span, in a file that has a mistake elsewhere.
const LONGEST_VALUE: usize = 40;

/// Parses `text` without its bad lines. Every other line keeps its number.
pub fn parse(text: &str, problems: &mut Vec<Problem>) -> Option<Document<String>> {
    if let Ok(document) = Document::parse(text.to_owned()) {
        return Some(document);
    }
    let mut lines: Vec<String> = text.split('\n').map(mend).collect();
    drop_malformed(&mut lines, problems);
    // What is left is wrong only in company, such as a key that is given twice.
    for _ in 0..MOST_PROBLEMS {
        let text = lines.join("\n");
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Some(document),
            Err(error) => error,
        };
        let line = line_at(&text, error.span().map_or(0, |span| span.start));
        drop_line(&mut lines, line - 1, &error, problems);
    }
    None
}

/// The line, counted from 1, that holds the byte at `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// Tries each statement alone. In the whole text, an unclosed bracket is blamed on a later line.
fn drop_malformed(lines: &mut Vec<String>, problems: &mut Vec<Problem>) {
    let mut start = 0;
    while start < lines.len() {
        if problems.len() >= MOST_PROBLEMS {
            lines.truncate(start);
        } else if let Err(error) = Document::parse(lines[start].clone()) {
            let mut ends = (start + 1..lines.len()).take(LONGEST_VALUE);
            match ends.find(|&end| Document::parse(lines[start..=end].join("\n")).is_ok()) {
                Some(end) => start = end,
                None => drop_line(lines, start, &error, problems),
            }
        }
        start += 1;
    }
}

fn drop_line(lines: &mut [String], index: usize, error: &TomlError, problems: &mut Vec<Problem>) {
    let Some(line) = lines.get_mut(index) else { return };
    let cause = format!("cannot read `{}`: {}", excerpt(line), error.message().trim());
    problems.push(Problem { line: index + 1, cause });
    // The keys below a broken header must not fall into the table above it.
    let is_header = line.trim_start().starts_with('[');
    *line = if is_header { format!("[unreadable-{index}]") } else { String::new() };
}

/// Puts right what can mean only one thing: `True`, and the no-break spaces of a pasted line.
fn mend(line: &str) -> String {
    let (statement, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    let (bare, quoted) = statement.split_at(statement.find(['"', '\'']).unwrap_or(statement.len()));
    let bare = bare.replace('\u{a0}', " ");
    match bare.split_once('=').map(|(key, value)| (key, value.to_ascii_lowercase())) {
        Some((key, value)) if matches!(value.trim(), "true" | "false") => {
            format!("{key}={value}{quoted}{comment}")
        }
        _ => format!("{bare}{quoted}{comment}"),
    }
}

/// The start of `text`, fit to be shown in a notice.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let text = text.trim().replace(char::is_control, " ");
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text,
    }
}
