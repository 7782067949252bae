//! Turns the file's text into settings, with a problem for each line that cannot be used.

use std::collections::BTreeSet;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{
    BindingTable, Family, Field, Problem, SYSTEM_LANGUAGE, Scale, Settings, fold, language_tags,
};
use crate::text::{Language, line_at, t};

const MOST_BAD_LINES: usize = 20;

/// Judges one binding. See [`super::SettingsFile::load`].
pub type Checker = dyn Fn(Family, &str, &[String]) -> Result<Vec<String>, String> + Send + Sync;

/// Reads the settings, with defaults for what is missing or wrong, and at most one problem a line.
pub fn settings(text: &str, checker: &Checker) -> (Settings, Vec<Problem>) {
    let (text, problems) = without_bad_lines(text);
    let (root, _) = DeTable::parse_recoverable(&text);
    let mut reader = Reader { text: &text, checker, problems };
    let mut settings = Settings::default();
    for (line, name, value) in reader.entries(root.get_ref()) {
        reader.setting(&mut settings, line, &name, value);
    }
    let mut problems = reader.problems;
    problems.sort_by_key(|problem| problem.line);
    problems.dedup_by_key(|problem| problem.line);
    (settings, problems)
}

/// Blanks and reports each line that does not parse, since the parser may give up on all after it.
fn without_bad_lines(text: &str) -> (String, Vec<Problem>) {
    let (mut lines, mut problems) = (Vec::from_iter(text.split('\n')), Vec::new());
    loop {
        let text = lines.join("\n");
        let error = DeTable::parse(&text).err().filter(|_| problems.len() < MOST_BAD_LINES);
        let Some(error) = error else { return (text, problems) };
        let line = line_at(&text, error.span().map_or(0, |span| span.start));
        let written = std::mem::take(&mut lines[line - 1]);
        let cause =
            t!("settings-syntax", written = excerpt(written), cause = error.message().trim());
        problems.push(Problem { line, cause: cause.into(), is_mistake: true });
        // The keys below a broken heading must not fall into the table above it.
        if written.trim_start().starts_with('[') {
            lines.truncate(line);
        }
    }
}

type Value<'a> = &'a Spanned<DeValue<'a>>;

struct Reader<'a> {
    text: &'a str,
    checker: &'a Checker,
    problems: Vec<Problem>,
}

impl<'a> Reader<'a> {
    /// Returns each entry's line, name and value, and reports a second spelling of a name.
    fn entries(&mut self, table: &'a DeTable<'a>) -> Vec<(usize, String, Value<'a>)> {
        let mut entries: Vec<_> = table
            .iter()
            .map(|(key, value)| (line_at(self.text, key.span().start), fold(key.get_ref()), value))
            .collect();
        entries.sort_by_key(|(line, ..)| *line);
        let mut seen = BTreeSet::new();
        entries.retain(|(line, name, _)| {
            let is_first = seen.insert(name.clone());
            if !is_first {
                self.report(*line, t!("settings-twice", name = name.as_str()));
            }
            is_first
        });
        entries
    }

    fn setting(&mut self, settings: &mut Settings, line: usize, name: &str, value: Value<'a>) {
        if let Some((_, mut field)) =
            settings.fields().into_iter().find(|(known, _)| *known == name)
        {
            if let Err(allowed) = set(&mut field, value.get_ref()) {
                self.report(
                    line,
                    t!(
                        "settings-wrong-value",
                        name = name,
                        allowed = allowed,
                        found = self.quote(value)
                    ),
                );
            }
        } else if let Some((_, family, bindings)) =
            settings.tables().into_iter().find(|(known, ..)| *known == name)
        {
            match value.get_ref().as_table() {
                Some(table) => *bindings = self.bindings(table, family),
                None => self.report(line, t!("settings-not-a-table", name = name)),
            }
        } else {
            // It may be a later version's, so it is left in the file and does not stop saving.
            let cause = t!("settings-unknown", name = excerpt(name));
            self.problems.push(Problem { line, cause: cause.into(), is_mistake: false });
        }
    }

    fn bindings(&mut self, table: &'a DeTable<'a>, family: Family) -> BindingTable {
        let mut bindings = BindingTable::new();
        for (line, action, value) in self.entries(table) {
            let name = action.as_str();
            let checked = if Settings::default().fields().iter().any(|(known, _)| *known == name) {
                Err(t!("settings-misplaced", name = name).into())
            } else if let Some(controls) = names(value.get_ref()) {
                (self.checker)(family, name, &controls)
            } else {
                Err(t!("settings-not-names", name = name, found = self.quote(value)).into())
            };
            match checked {
                Ok(controls) => drop(bindings.insert(action, controls)),
                Err(cause) => self.report(line, cause),
            }
        }
        bindings
    }

    fn quote(&self, value: Value) -> String {
        excerpt(self.text.get(value.span()).unwrap_or_default())
    }

    fn report(&mut self, line: usize, cause: impl Into<String>) {
        self.problems.push(Problem { line, cause: cause.into(), is_mistake: true });
    }
}

/// Sets the field, or fails with a description of what is allowed.
fn set(field: &mut Field, value: &DeValue) -> Result<(), String> {
    match field {
        Field::Switch(on) => **on = switch(value).ok_or(t!("settings-true-or-false"))?,
        Field::Percent(to, scale) => **to = number(value, *scale).ok_or(scale.in_words())?,
        Field::Pixels(to, scale) => **to = number(value, *scale).ok_or(scale.in_words())?,
        Field::Language(to) => **to = language(value).ok_or_else(language_tags)?,
    }
    Ok(())
}

fn language(value: &DeValue) -> Option<Option<Language>> {
    match value.as_str()? {
        tag if fold(tag) == SYSTEM_LANGUAGE => Some(None),
        tag => Language::nearest(tag).map(Some),
    }
}

fn switch(value: &DeValue) -> Option<bool> {
    value.as_bool().or_else(|| value.as_str()?.trim().to_lowercase().parse().ok())
}

fn number<T: TryFrom<i64>>(value: &DeValue, scale: Scale) -> Option<T> {
    let value = match value {
        DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix()).ok()?,
        // Not 1.0, which as a volume may well mean "full".
        DeValue::Float(number) => {
            number.as_str().parse::<f64>().ok().filter(|it| it.fract() == 0. && *it != 1.)? as i64
        }
        DeValue::String(text) => text.trim().parse().ok()?,
        _ => return None,
    };
    T::try_from(value).ok().filter(|_| scale.fit(value) == value)
}

/// Reads a list of names, or one name alone.
fn names(value: &DeValue) -> Option<Vec<String>> {
    let name = |value: &DeValue| Some(value.as_str()?.trim().to_owned());
    match value {
        DeValue::Array(list) => list.iter().map(|value| name(value.get_ref())).collect(),
        one => Some(vec![name(one)?]),
    }
}

/// Returns the start of `text`, fit to be shown in a notice.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let text = text.trim().replace(char::is_control, " ");
    match text.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text,
    }
}
