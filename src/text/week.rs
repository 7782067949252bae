//! Finds the day on which a calendar's week starts, which is a custom of each country.

use i18n_embed::unic_langid::LanguageIdentifier;
use jiff::civil::Weekday;

use super::{Language, language::parse_locale};

/// These are the regions whose week does not start on Monday, from Unicode's CLDR 48.
const EXCEPTIONS: [(Weekday, &str); 3] = [
    (Weekday::Friday, "MV"),
    (Weekday::Saturday, "AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY"),
    (
        Weekday::Sunday,
        "AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM MO \
         MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW",
    ),
];

impl Language {
    /// Returns the first day of the week where this language's translation is at home.
    pub fn first_weekday(self) -> Weekday {
        let home = if self.tag() == "ja" { "ja-JP" } else { self.tag() };
        parse_locale(home).as_ref().and_then(first_weekday).unwrap_or(Weekday::Monday)
    }
}

/// Returns the first day of the week in the system's region, if the system names one.
pub fn first_weekday_of_the_system() -> Option<Weekday> {
    // On Linux, dates may follow another country than the messages do.
    let for_dates = ["LC_ALL", "LC_TIME"].into_iter().filter_map(|name| std::env::var(name).ok());
    first_weekday_among(for_dates.chain(sys_locale::get_locales()))
}

/// Goes by the first language of the list, since a later one is only a second choice.
pub(super) fn first_weekday_among(
    locales: impl Iterator<Item = impl AsRef<str>>,
) -> Option<Weekday> {
    let mut ids = locales.filter_map(|locale| parse_locale(locale.as_ref())).peekable();
    let language = ids.peek()?.language;
    ids.filter(|id| id.language == language).find_map(|id| first_weekday(&id))
}

fn first_weekday(id: &LanguageIdentifier) -> Option<Weekday> {
    let region = id.region?;
    let found = EXCEPTIONS.iter().find(|(_, regions)| regions.split(' ').any(|it| region == it));
    Some(found.map_or(Weekday::Monday, |&(weekday, _)| weekday))
}
