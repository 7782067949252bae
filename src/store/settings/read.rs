//! From the document to settings, with a problem for each value that is not allowed.

use std::collections::BTreeSet;

use toml_edit::{Document, Item, TableLike, Value};

use super::syntax::{excerpt, line_at};
use super::{Bindings, Device, Field, Problem, Scale, Settings, fold};

/// Judges one binding. See [`super::SettingsFile::load`].
pub type Checker = dyn Fn(Device, &str, &[String]) -> Result<Vec<String>, String> + Send + Sync;

/// Whatever is missing or wrong keeps its default. Unknown keys are left alone.
pub fn settings(
    document: &Document<String>,
    checker: &Checker,
    problems: &mut Vec<Problem>,
) -> Settings {
    let mut settings = Settings::default();
    let mut reader = Reader { text: document.raw(), problems };
    let root = document.as_table();
    for (name, mut field) in settings.fields() {
        if let Some((line, item)) = reader.find(root, name)
            && let Err(allowed) = set(&mut field, item)
        {
            let found = reader.quote(item);
            reader.report(line, format!("{name} must be {allowed}, not {found}"));
        }
    }
    for (name, device, bindings) in settings.tables() {
        if let Some((line, item)) = reader.find(root, name) {
            match item.as_table_like() {
                Some(table) => *bindings = reader.bindings(table, device, checker),
                None => reader.report(line, format!("{name} must be a table, headed [{name}]")),
            }
        }
    }
    settings
}

struct Reader<'a> {
    text: &'a str,
    problems: &'a mut Vec<Problem>,
}

impl Reader<'_> {
    /// The line and value of `name` in any spelling. A second spelling is a problem.
    fn find<'t>(&mut self, table: &'t dyn TableLike, name: &str) -> Option<(usize, &'t Item)> {
        let mut found = table.iter().filter(|(key, _)| fold(key) == name);
        let (key, item) = found.next()?;
        if let Some((again, _)) = found.next() {
            self.report(self.line_of(table, again), format!("{name} is given twice"));
        }
        Some((self.line_of(table, key), item))
    }

    fn bindings(&mut self, table: &dyn TableLike, device: Device, checker: &Checker) -> Bindings {
        let mut bindings = Bindings::new();
        let mut seen = BTreeSet::new();
        for (key, item) in table.iter() {
            let action = fold(key);
            let checked = if !seen.insert(action.clone()) {
                Err(format!("{action} is given twice"))
            } else if Settings::default().fields().iter().any(|(name, _)| *name == action) {
                Err(format!("{action} belongs above the first [table] heading"))
            } else if let Some(controls) = names(item) {
                checker(device, &action, &controls)
            } else {
                Err(format!("{action} must be a list of names in quotes, not {}", self.quote(item)))
            };
            match checked {
                Ok(controls) => drop(bindings.insert(action, controls)),
                Err(cause) => self.report(self.line_of(table, key), cause),
            }
        }
        bindings
    }

    fn line_of(&self, table: &dyn TableLike, key: &str) -> usize {
        let span = table.key(key).and_then(|key| key.span());
        line_at(self.text, span.map_or(0, |span| span.start))
    }

    fn quote(&self, item: &Item) -> String {
        let written = item.as_value().and_then(|value| self.text.get(value.span()?));
        written.map_or_else(|| "a table".into(), excerpt)
    }

    fn report(&mut self, line: usize, cause: String) {
        self.problems.push(Problem { line, cause });
    }
}

/// Fails with a description of what is allowed.
fn set(field: &mut Field, item: &Item) -> Result<(), String> {
    match field {
        Field::Switch(on) => **on = switch(item).ok_or("true or false")?,
        Field::Percent(value, scale) => **value = number(item, *scale).ok_or(scale.to_string())?,
        Field::Pixels(value, scale) => **value = number(item, *scale).ok_or(scale.to_string())?,
    }
    Ok(())
}

fn switch(item: &Item) -> Option<bool> {
    item.as_bool().or_else(|| item.as_str()?.trim().to_lowercase().parse().ok())
}

fn number<T: TryFrom<i64>>(item: &Item, scale: Scale) -> Option<T> {
    let value = match item.as_value()? {
        Value::Integer(number) => *number.value(),
        // Not 1.0, which as a volume may well mean "full".
        Value::Float(number) if number.value().fract() == 0.0 && *number.value() != 1.0 => {
            *number.value() as i64
        }
        Value::String(text) => text.value().trim().parse().ok()?,
        _ => return None,
    };
    T::try_from(value).ok().filter(|_| scale.fit(value) == value)
}

/// A list of names, or one name alone.
fn names(item: &Item) -> Option<Vec<String>> {
    let name = |value: &Value| Some(value.as_str()?.trim().to_owned());
    match item.as_value()? {
        Value::Array(list) => list.iter().map(name).collect(),
        one => Some(vec![name(one)?]),
    }
}
