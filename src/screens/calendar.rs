//! Shows the nights played, a month at a time. A missed night can be played as practice.

use jiff::{
    ToSpan,
    civil::{Date, Weekday},
};

use crate::{
    prelude::*, profile::LocalZone, settings::Languages, share::night::Try,
    text::first_weekday_of_the_system,
};

use super::{
    chrome::{Chrome, carousel, points},
    dates,
    night::{self, Night},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Month>()
        .insert_resource(SystemWeekStart(first_weekday_of_the_system()))
        .add_page(Screen::Calendar, calendar)
        .add_systems(OnEnter(Screen::Calendar), |night: Res<Night>, mut month: ResMut<Month>| {
            month.0 = night.date.first_of_month()
        });
}

/// The month on show, held as its first day.
#[derive(Resource, Default)]
struct Month(Date);

/// The first day of the week in the system's region, if the system names one.
#[derive(Resource)]
pub struct SystemWeekStart(pub Option<Weekday>);

fn calendar(
    chrome: Chrome,
    month: Res<Month>,
    records: Res<Records>,
    catalogue: Res<Catalogue>,
    zone: Res<LocalZone>,
    (languages, system): (Res<Languages>, Res<SystemWeekStart>),
) -> Widget {
    let (first, today, theme) = (month.0, zone.today(), &chrome.theme);
    let legs = catalogue.night_legs();
    let turn = |by: isize| {
        Callback::new(move |world| {
            world.resource_mut::<Month>().0 = first.saturating_add((by as i64).months())
        })
    };
    let width = ((theme.measure(42.) - 22.) / 7.).floor() - 2.;
    let height = theme.target.max((theme.em * 1.25).ceil() + 7.).max(17.);
    let day = |date: Date| {
        let (own, number) = (Try::of(&legs, date, &records.nights), date.day().to_string());
        let under_way = night::is_under_way(&records, &legs, date);
        let square = if date.month() != first.month() {
            row()
        } else if own.is_finished() || under_way || date <= today {
            let detail = match own.is_finished() {
                true => points(own.total()),
                false if under_way || date == today => t!("calendar-unfinished"),
                false => t!("calendar-missed"),
            };
            blank_button(date, dates::day_and_month(date))
                .on_press(night::show(date))
                .detail(detail)
                .skin(if date == today { Skin::Chosen } else { Skin::Plain })
                .first(date == today)
                .gap(1.)
                .style(|node| (node.padding.left, node.padding.right) = (px(0), px(0)))
                .child(own.is_finished().then(|| sprite(sprites::ICON_MOON)))
                .child(text(number).one_line())
        } else {
            row().child(note(number).one_line()).silent()
        };
        square.size(width, height)
    };
    // English and Spanish start the week on different days in different countries.
    let regional = system.0.filter(|_| languages.in_use == languages.system);
    let week_start = regional.unwrap_or(languages.in_use.first_weekday());
    let corner = first.saturating_sub(i64::from(first.weekday().since(week_start)).days());
    let weeks = (0..6).map(|week| {
        row()
            .gap(2.)
            .children((0..7).map(|weekday| day(corner.saturating_add((week * 7 + weekday).days()))))
    });
    let names = week_start.cycle_forward().take(7).map(|weekday| {
        cell(width, text(dates::short_weekday(weekday)).ink(Ink::Orange).one_line())
    });
    let played = first.series(1.day()).take_while(|date| date.month() == first.month());
    let played = played.filter(|date| Try::of(&legs, *date, &records.nights).is_finished()).count();
    let parts = [
        carousel([t!("previous-month"), t!("next-month")], &dates::month_and_year(first), turn)
            .full_width(),
        list([column().gap(2.).child(row().gap(2.).children(names).silent()).children(weeks)]),
        row().children([
            sprite(sprites::ICON_MOON),
            note(t!("calendar-played", nights = played)).one_line(),
        ]),
    ];
    chrome.page(t!("calendar"), 42., parts, [])
}
