//! Keeps the entities of the one page on show in step with its view.

use std::mem::{Discriminant, discriminant};

use bevy::prelude::*;

use super::{
    Nudge, Page, Present, PresentSystems, Speech, Theme, Widget,
    widget::{Paint, WidgetKey},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<NextPage>()
        .add_systems(Present, reconcile.in_set(PresentSystems::Reconcile));
}

pub trait AddPage {
    /// Shows `view` while in `state`, to which its entities are scoped. When the key of the widget
    /// that it returns changes, that is a new page: its focus and scrolling start afresh.
    fn add_page<M>(
        &mut self,
        state: impl States,
        view: impl IntoSystem<(), Widget, M>,
    ) -> &mut Self;
}

impl AddPage for App {
    fn add_page<M>(
        &mut self,
        state: impl States,
        view: impl IntoSystem<(), Widget, M>,
    ) -> &mut Self {
        let (name, scope) = (format!("{state:?}"), state.clone());
        let offer = move |In(mut page): In<Widget>, mut next: ResMut<NextPage>| {
            page.key.insert_str(0, &name);
            next.0 = Some(page.with((Name::new(name.clone()), DespawnOnExit(scope.clone()))));
        };
        self.add_systems(
            Present,
            view.pipe(offer).run_if(in_state(state)).in_set(PresentSystems::Views),
        )
    }
}

#[derive(Resource, Default)]
pub(super) struct NextPage(pub Option<Widget>);

/// Marks an entity that a view made. A widget reuses the first sibling with its key and kind of
/// paint. Children without this, such as a board or the focus ring, are left alone.
#[derive(Component, PartialEq)]
struct Reconciled(Discriminant<Paint>);

fn reconcile(world: &mut World, mut scale: Local<Option<f32>>) {
    let Some(page) = world.resource_mut::<NextPage>().0.take() else { return };
    let mut spare = Vec::from_iter(world.resource::<Page>().root);
    // In the frame in which the scale changes, Bevy measures new text under an old root by the old one.
    let now = Some(world.resource::<Theme>().scale);
    if std::mem::replace(&mut *scale, now) != now {
        despawn_all(world, std::mem::take(&mut spare));
    }
    world.resource_mut::<Page>().root = Some(apply(world, page, None, &mut spare));
    despawn_all(world, spare);
}

impl Widget {
    /// Spawns it once, for systems to keep up to date by the components given to [`Widget::with`].
    pub fn spawn_under(self, parent: Entity) -> impl Command {
        move |world: &mut World| {
            let root = apply(world, self, Some(parent), &mut Vec::new());
            world.entity_mut(root).remove::<Reconciled>();
        }
    }

    /// Keeps the one child of `holder`, which was spawned by [`Widget::spawn_under`], in step with it.
    pub fn keep_under(self, holder: Entity) -> impl Command {
        move |world: &mut World| {
            let mut spare = world.get::<Children>(holder).map_or(Vec::new(), |it| it.to_vec());
            apply(world, self, Some(holder), &mut spare);
            despawn_all(world, spare);
        }
    }
}

/// Spawns or updates a widget's entity and its children. Shared components go in first and a
/// screen's own last, since every set on the way is an archetype, which Bevy keeps for good.
fn apply(
    world: &mut World,
    mut widget: Widget,
    parent: Option<Entity>,
    spare: &mut Vec<Entity>,
) -> Entity {
    let (key, kind) = (WidgetKey(widget.key), Reconciled(discriminant(&widget.paint)));
    let is_same = |&old: &Entity| world.get(old) == Some(&key) && world.get(old) == Some(&kind);
    let old = spare.iter().position(is_same).map(|index| spare.remove(index));
    let entity = old.unwrap_or_else(|| {
        let shared = (key, kind, Node::default(), Nudge::default(), Speech::default());
        match parent {
            Some(parent) => world.spawn((shared, ChildOf(parent))).id(),
            None => world.spawn(shared).id(),
        }
    });
    if widget.pressable.is_some() {
        for least in [&mut widget.node.min_width, &mut widget.node.min_height] {
            let asked = if let Val::Px(asked) = *least { asked } else { 0. };
            *least = px(asked.max(world.resource::<Theme>().target));
        }
    }

    let mut target = world.entity_mut(entity);
    update(&mut target, widget.node);
    update(&mut target, widget.nudge);
    update(&mut target, widget.speech);
    match widget.pressable {
        Some(pressable) => target.insert(pressable),
        None => target.remove::<super::Pressable>(),
    };
    match widget.paint {
        Paint::None => {}
        Paint::Fill(colour) => update(&mut target, BackgroundColor(colour)),
        Paint::Picture(picture) => update(&mut target, picture),
        Paint::Caption(caption) => update(&mut target, caption),
    }
    if old.is_none() {
        widget.extras.into_iter().for_each(|insert| insert(&mut target));
    }

    let children = target.get::<Children>().map_or(Vec::new(), |children| children.to_vec());
    let (before, foreign): (Vec<_>, Vec<_>) =
        children.into_iter().partition(|&child| world.get::<Reconciled>(child).is_some());
    let mut spare = before.clone();
    let now: Vec<_> = widget
        .children
        .into_iter()
        .map(|child| apply(world, child, Some(entity), &mut spare))
        .collect();
    if now != before {
        despawn_all(world, spare);
        world.entity_mut(entity).replace_children(&[now, foreign].concat());
    }
    entity
}

/// Inserts a component only if it differs, so that a still page costs no layout and no drawing.
fn update<C: Component + PartialEq>(entity: &mut EntityWorldMut, component: C) {
    if entity.get() != Some(&component) {
        entity.insert(component);
    }
}

fn despawn_all(world: &mut World, entities: Vec<Entity>) {
    for entity in entities {
        // A page that was scoped to a state has gone with it.
        world.try_despawn(entity).ok();
    }
}
