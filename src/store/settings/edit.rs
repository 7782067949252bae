//! Writing what has changed into the document, and leaving the rest as its owner wrote it.

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{BindingTable, Field, SYSTEM_LANGUAGE, Settings, fold, language_tags};
use crate::text::{Language, t};

/// Returns the text of a new file: every plain setting, each with a note of what it may be.
pub fn template(settings: &Settings) -> String {
    let mut text = format!("# {}\n\n", t!("settings-heading"));
    for (name, field) in settings.clone().fields() {
        let note = match field {
            Field::Switch(_) => String::new(),
            Field::Language(_) => format!(" # {}", language_tags()),
            Field::Percent(_, scale) | Field::Pixels(_, scale) => {
                format!(" # {}", scale.in_words())
            }
        };
        text += &format!("{name} = {}{note}\n", value_of(&field));
    }
    text
}

pub fn apply(document: &mut DocumentMut, before: &Settings, after: &Settings) {
    let (mut before, mut after) = (before.clone(), after.clone());
    // With no keys, comments count as the end of the file, and would slide below the first key.
    let heading = document.is_empty().then(|| document.trailing().clone());
    for ((name, old), (_, new)) in before.fields().iter().zip(&after.fields()) {
        if value_of(old).to_string() != value_of(new).to_string() {
            set(document.as_table_mut(), name, value_of(new));
        }
    }
    for ((name, _, old), (_, _, new)) in before.tables().into_iter().zip(after.tables()) {
        if old != new {
            rebind(document, name, old, new);
        }
    }
    if let Some(heading) = heading.as_ref().and_then(|heading| heading.as_str())
        && !heading.trim().is_empty()
    {
        document.set_trailing("");
        document.decor_mut().set_prefix(format!("{}\n", heading.trim_end()));
    }
}

fn rebind(document: &mut DocumentMut, name: &str, old: &BindingTable, new: &BindingTable) {
    let key = spelling(document.as_table(), name);
    let Some(table) = document.entry(&key).or_insert(toml_edit::table()).as_table_like_mut() else {
        return;
    };
    for (action, controls) in new {
        if old.get(action) != Some(controls) {
            set(table, action, controls.iter().collect());
        }
    }
    let removed = old.keys().filter(|&action| !new.contains_key(action));
    let comments: String = removed.filter_map(|action| remove(table, action)).collect();
    // Comments outlive their binding, at the end of the file.
    let trailing = document.trailing().as_str().unwrap_or_default().to_owned();
    document.set_trailing(comments + &trailing);
}

/// Removes a key, and returns the comment lines that were above and beside it.
fn remove(table: &mut dyn TableLike, name: &str) -> Option<String> {
    let key = spelling(table, name);
    let above = table.key(&key)?.leaf_decor().prefix().cloned();
    let beside = table.remove(&key)?.as_value()?.decor().suffix().cloned();
    let around = [above, beside];
    let lines = around.iter().flatten().filter_map(|text| text.as_str()).flat_map(str::lines);
    Some(
        lines.filter(|line| line.contains('#')).map(|line| line.trim().to_owned() + "\n").collect(),
    )
}

fn set(table: &mut dyn TableLike, name: &str, mut value: Value) {
    let key = spelling(table, name);
    match table.get_mut(&key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => drop(table.insert(&key, Item::Value(value))),
    }
}

/// Returns `name` as the file spells it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    table.iter().map(|(key, _)| key).find(|key| fold(key) == name).unwrap_or(name).to_owned()
}

/// Returns the value, kept within its scale so that a window dragged tiny cannot spoil the file.
fn value_of(field: &Field) -> Value {
    match field {
        Field::Switch(on) => (**on).into(),
        Field::Language(language) => language.map_or(SYSTEM_LANGUAGE, Language::tag).into(),
        Field::Percent(value, scale) => scale.fit((**value).into()).into(),
        Field::Pixels(value, scale) => scale.fit((**value).into()).into(),
    }
}
