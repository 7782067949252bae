//! Lets a plugin change pages that it did not draw, after their views have run.

use bevy::prelude::*;

use super::{Present, PresentSystems, Widget, reconcile::NextPage};

pub trait AmendPages {
    /// Shows `view` in place of the usual page, whenever the condition holds.
    fn replace_page<C, M>(
        &mut self,
        when: impl SystemCondition<C>,
        view: impl IntoSystem<(), Widget, M>,
    ) -> &mut Self;

    /// Adds `view` to the page on show, whenever the condition holds.
    fn add_to_page<C, M>(
        &mut self,
        when: impl SystemCondition<C>,
        view: impl IntoSystem<(), Widget, M>,
    ) -> &mut Self;

    /// Takes the buttons that have these keys off every page, whenever the condition holds.
    fn hide_buttons<C>(
        &mut self,
        when: impl SystemCondition<C>,
        keys: &'static [&'static str],
    ) -> &mut Self;
}

impl AmendPages for App {
    fn replace_page<C, M>(
        &mut self,
        when: impl SystemCondition<C>,
        view: impl IntoSystem<(), Widget, M>,
    ) -> &mut Self {
        amend(self, when, view, |page, mut new| {
            new.key = format!("{} replaced {}", page.key, new.key);
            // These hold the state that the page is scoped to.
            new.extras.append(&mut page.extras);
            *page = new;
        })
    }

    fn add_to_page<C, M>(
        &mut self,
        when: impl SystemCondition<C>,
        view: impl IntoSystem<(), Widget, M>,
    ) -> &mut Self {
        amend(self, when, view, |page, part| page.children.push(part))
    }

    fn hide_buttons<C>(
        &mut self,
        when: impl SystemCondition<C>,
        keys: &'static [&'static str],
    ) -> &mut Self {
        amend(self, when, move || keys, remove_buttons)
    }
}

fn amend<T: 'static, C, M>(
    app: &mut App,
    when: impl SystemCondition<C>,
    prepare: impl IntoSystem<(), T, M>,
    change: fn(&mut Widget, T),
) -> &mut App {
    let apply = move |In(prepared): In<T>, mut next: ResMut<NextPage>| {
        if let Some(page) = &mut next.0 {
            change(page, prepared);
        }
    };
    let system = prepare.pipe(apply).run_if(when);
    app.add_systems(Present, system.after(PresentSystems::Views).before(PresentSystems::Reconcile))
}

fn remove_buttons(widget: &mut Widget, keys: &[&str]) {
    widget.children.retain(|child| child.pressable.is_none() || !keys.contains(&child.id()));
    widget.children.iter_mut().for_each(|child| remove_buttons(child, keys));
}
