//! Reads `pack.toml`.
//!
//! The fields are checked here and not by `serde`, whose errors are in English and name Rust's types.

use std::ops::Range;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{Pattern, Patterns, quoted};
use crate::{
    store::Name,
    text::{Phrase, line_at, list, t},
};

const FORMAT: i64 = 1;
const MOST_LOOKS: usize = 50;
const MOST_TICKETS: u32 = 100_000;
const LONGEST_ID: usize = 32;

pub struct Manifest {
    pub id: String,
    pub name: Name,
    pub looks: Vec<Entry>,
}

/// One look as `pack.toml` describes it.
pub struct Entry {
    pub id: String,
    pub name: Name,
    pub slot: String,
    pub pattern: Pattern,
    pub price: u32,
    pub picture: String,
}

impl Manifest {
    pub fn parse(text: &str, patterns: &Patterns) -> Result<Self, Phrase> {
        let root = DeTable::parse(text).map_err(|error| syntax_mistake(text, &error))?;
        let pack = Table { text, fields: root.get_ref(), span: root.span() };
        // This comes first, since a newer format may have fields that this one would call mistakes.
        let format = pack.fields.get("format").and_then(integer);
        if format.is_some_and(|format| format > FORMAT) {
            return Err(t!("pack-newer"));
        }
        pack.allow_only(&["format", "id", "name", "looks"])?;
        if format != Some(FORMAT) {
            return Err(t!("pack-format"));
        }
        let (id, name, mut looks) = (pack.id()?, pack.name()?, Vec::<Entry>::new());
        for table in pack.looks()? {
            let look = table.entry(patterns)?;
            if looks.iter().any(|other| other.id == look.id) {
                return Err(table.mistake("id", t!("pack-twice", id = look.id)));
            }
            looks.push(look);
        }
        Ok(Self { id, name, looks })
    }
}

/// The top of `pack.toml`, or one of its `[[looks]]`.
struct Table<'a> {
    text: &'a str,
    fields: &'a DeTable<'a>,
    span: Range<usize>,
}

impl<'a> Table<'a> {
    fn looks(&self) -> Result<Vec<Self>, Phrase> {
        let table = |look: &'a Spanned<DeValue<'a>>| {
            Some(Self { text: self.text, fields: look.get_ref().as_table()?, span: look.span() })
        };
        let looks = self.fields.get("looks").and_then(|looks| looks.get_ref().as_array());
        let looks = looks.filter(|looks| (1..=MOST_LOOKS).contains(&looks.len()));
        let looks = looks.and_then(|looks| looks.iter().map(table).collect());
        looks.ok_or_else(|| t!("pack-looks", most = MOST_LOOKS))
    }

    fn entry(&self, patterns: &Patterns) -> Result<Entry, Phrase> {
        self.allow_only(&["id", "name", "slot", "price", "picture"])?;
        let (id, name, slot) = (self.id()?, self.name()?, self.string("slot")?);
        let Some(&pattern) = patterns.get(slot) else {
            let slots = list(patterns.keys().copied());
            return Err(self.mistake("slot", t!("pack-slot", slot = quoted(slot), slots = slots)));
        };
        let price = integer(self.field("price")?).and_then(|price| u32::try_from(price).ok());
        let price = price.filter(|price| (1..=MOST_TICKETS).contains(price)).ok_or_else(|| {
            self.mistake("price", t!("pack-price", id = id.as_str(), most = MOST_TICKETS))
        })?;
        let picture = self.string("picture")?;
        // TOML reads the `\b` of "img\bow.png" as a backspace.
        if picture.contains(char::is_control) {
            return Err(self.mistake("picture", t!("pack-backslash")));
        }
        Ok(Entry { id, name, slot: slot.into(), pattern, price, picture: picture.into() })
    }

    /// Returns the `id` field, which is kept plain because it becomes part of a file's name.
    fn id(&self) -> Result<String, Phrase> {
        let id = self.string("id")?;
        let is_plain = id.bytes().all(|it| matches!(it, b'a'..=b'z' | b'0'..=b'9' | b'-'));
        match is_plain && (1..=LONGEST_ID).contains(&id.len()) {
            true => Ok(id.into()),
            false => Err(self.mistake("id", t!("pack-id", id = quoted(id), most = LONGEST_ID))),
        }
    }

    fn name(&self) -> Result<Name, Phrase> {
        let name = self.string("name")?;
        Name::parse(name).map_err(|_| {
            self.mistake("name", t!("pack-name", name = quoted(name), most = Name::MAX_LENGTH))
        })
    }

    fn string(&self, field: &str) -> Result<&'a str, Phrase> {
        let string = self.field(field)?.get_ref().as_str();
        string.ok_or_else(|| self.mistake(field, t!("pack-not-text", field = field)))
    }

    fn field(&self, field: &str) -> Result<&'a Spanned<DeValue<'a>>, Phrase> {
        self.fields
            .get(field)
            .ok_or_else(|| self.mistake(field, t!("pack-no-field", field = field)))
    }

    fn allow_only(&self, known: &[&str]) -> Result<(), Phrase> {
        let unknown = self.fields.keys().filter(|field| !known.contains(&field.get_ref().as_ref()));
        let Some(field) = unknown.min_by_key(|field| field.span().start) else { return Ok(()) };
        let fields = list(known.iter().copied());
        let cause = t!("pack-unknown-field", field = quoted(field.get_ref()), fields = fields);
        Err(mistake_at(self.text, field.span().start, cause))
    }

    /// Blames a field's line, or the table's first line if the field is missing.
    fn mistake(&self, field: &str, cause: Phrase) -> Phrase {
        let span = self.fields.get(field).map_or(self.span.clone(), Spanned::span);
        mistake_at(self.text, span.start, cause)
    }
}

fn integer(value: &Spanned<DeValue>) -> Option<i64> {
    let number = value.get_ref().as_integer()?;
    i64::from_str_radix(number.as_str(), number.radix()).ok()
}

fn syntax_mistake(text: &str, error: &toml::de::Error) -> Phrase {
    let offset = error.span().map_or(0, |span| span.start);
    let line = text.split('\n').nth(line_at(text, offset) - 1).unwrap_or_default().trim_ascii();
    let unquoted = line.split('"').step_by(2);
    let cause = if error.message().contains("duplicate key") {
        t!("pack-repeated", written = quoted(line))
    } else if unquoted.flat_map(str::chars).any(|it| it.is_whitespace() && !it.is_ascii()) {
        t!("pack-odd-space")
    } else if line.contains('\\') {
        t!("pack-backslash")
    } else {
        t!("pack-syntax", written = quoted(line))
    };
    mistake_at(text, offset, cause)
}

fn mistake_at(text: &str, offset: usize, cause: Phrase) -> Phrase {
    t!("pack-manifest", line = line_at(text, offset), cause = cause.text)
}
