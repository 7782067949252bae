//! Hands each input, in order, to the page that was on show when it was made.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiSystems};

use super::{
    Callback, Edit, Focus, InputGuard, Joined, Kind, LastPresser, MultiplayerInput, Page, Places,
    Pointers, Present, Respond, SeatFocus, Stirred, Theme,
    keys::{self, KeyCapture},
    pointer,
    scroll::Scrolled,
};
use crate::{
    activity::NoticeInput,
    audio::{Sound, sounds},
    input::{Device, Input, InputEvent, InputQueue, action},
    settings::ActiveSettings,
    system_request::SystemRequest,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<InputGuard>()
        .init_resource::<Pointers>()
        .init_resource::<KeyCapture>()
        .init_resource::<MultiplayerInput>()
        .init_resource::<LastPresser>()
        .init_resource::<SeatFocus>()
        .add_message::<Joined>()
        .add_message::<Stirred>()
        .add_message::<Pressed>()
        .add_message::<Typed>()
        .add_message::<SystemRequest>()
        .add_systems(
            PreUpdate,
            (dispatch, pointer::hover, keys::scan).chain().in_set(Dispatch).after(NoticeInput),
        );
    // Bevy's own hit-testing, which nothing here reads, would walk every node even at rest.
    app.configure_sets(PreUpdate, UiSystems::Focus.run_if(|| false));
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Dispatch;

/// A [`super::Pressable`] was pressed: by pointer, shortcut, the focus or a screen reader.
#[derive(Message, Debug, Clone, Copy)]
pub struct Pressed {
    pub entity: Entity,
    pub device: Device,
}

/// Carries typed or pasted text to the page's field.
#[derive(Message, Debug, Clone)]
pub struct Typed {
    pub field: Entity,
    pub edit: Edit,
}

/// What an input comes to, when it does more than move the focus.
pub(super) enum Routed {
    Press(Entity, Option<Callback>),
    Call(Callback),
}

fn dispatch(world: &mut World) {
    while !world.resource::<InputQueue>().is_empty() {
        // Each input meets the page as the last one, or an answer from the disk, has left it.
        let page = world.resource::<Page>().key.clone();
        world.run_schedule(Present);
        if world.resource::<Page>().key != page {
            // A new page has no layout until the end of the frame.
            return;
        }
        let Some((device, routed)) = route_next(world) else { return };
        let callback = match routed {
            Routed::Press(entity, callback) => {
                world.resource_mut::<LastPresser>().0 = device;
                world.write_message(Pressed { entity, device });
                callback
            }
            Routed::Call(callback) => Some(callback),
        };
        callback.inspect(|callback| callback.call(world));
        world.run_schedule(Respond);
    }
}

fn route_next(world: &mut World) -> Option<(Device, Routed)> {
    loop {
        let input = world.resource_mut::<InputQueue>().pop_front()?;
        let device = input.device;
        if let Ok(Some(routed)) = world.run_system_cached_with(route, input) {
            return Some((device, routed));
        }
    }
}

/// What every kind of input works with.
#[derive(SystemParam)]
pub(super) struct Router<'w, 's> {
    pub page: Res<'w, Page>,
    pub focus: ResMut<'w, Focus>,
    pub pointers: ResMut<'w, Pointers>,
    pub scrolled: ResMut<'w, Scrolled>,
    pub places: Places<'w, 's>,
    pub sounds: MessageWriter<'w, Sound>,
    pub time: Res<'w, Time<Real>>,
    pub guard: ResMut<'w, InputGuard>,
    pub multiplayer: Res<'w, MultiplayerInput>,
    pub seat_focus: ResMut<'w, SeatFocus>,
    pub stirrings: MessageWriter<'w, Stirred>,
}

impl Router<'_, '_> {
    pub fn press(&mut self, key: &str) -> Option<Routed> {
        let (item, button) = self.page.button(key).filter(|(_, it)| it.kind != Kind::Passage)?;
        if !button.enabled {
            self.sounds.write(Sound::new(sounds::REFUSE));
            return None;
        }
        if !button.is_move {
            let leaves = button.shortcuts.contains(&&action::BACK);
            self.sounds.write(Sound::new(if leaves { sounds::BACK } else { sounds::CONFIRM }));
        }
        if !self.multiplayer.at_once {
            self.pointers.tap(key, self.time.elapsed());
        }
        Some(Routed::Press(item.entity, button.on_press.clone()))
    }
}

fn route(
    In(Input { device, event }): In<Input>,
    mut router: Router,
    keys: keys::Keys,
    theme: Res<Theme>,
) -> Option<Routed> {
    match event {
        InputEvent::Pointer(event) => pointer::route(event, &mut router, &theme),
        InputEvent::Wheel(pixels) => {
            router.scrolled.by_hand += pixels * theme.density;
            None
        }
        InputEvent::Reader { widget, press } => {
            let item = router.page.items.iter().find(|item| item.entity == widget)?;
            let key = item.key.clone();
            router.focus.move_to_item(item);
            press.then(|| router.press(&key))?
        }
        InputEvent::ToggleFullScreen => Some(Routed::Call(Callback::new(|world| {
            world.resource_mut::<ActiveSettings>().fullscreen ^= true;
        }))),
        InputEvent::Press(_) if router.guard.stops_press(router.time.elapsed()) => None,
        _ if router.guard.is_up(router.time.elapsed()) => None,
        InputEvent::Press(press) => keys.press(press, device, &mut router),
        _ if router.multiplayer.waiting.contains(&device) => None,
        InputEvent::Step(way) => keys.step(way, device, &mut router),
        InputEvent::Aim(direction) => keys.aim(direction, &mut router),
        InputEvent::Text(text) => keys::type_in(Edit::Insert(text), &mut router),
        InputEvent::Paste => Some(Routed::Call(Callback::write(SystemRequest::Paste))),
    }
}
