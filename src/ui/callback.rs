//! What a menu's button does when it is pressed.

use std::sync::Arc;

use bevy::prelude::*;

#[derive(Clone)]
pub struct Callback(Arc<dyn Fn(&mut World) + Send + Sync>);

impl Callback {
    pub fn new(callback: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self(Arc::new(callback))
    }

    pub fn write(message: impl Message + Clone) -> Self {
        Self::new(move |world| _ = world.write_message(message.clone()))
    }

    pub fn call(&self, world: &mut World) {
        (self.0)(world);
    }
}

pub fn run<M>(system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static) -> Callback {
    Callback::new(move |world| {
        world.run_system_cached(system).unwrap_or_else(|error| error!("{error}"));
    })
}

pub fn run_with<T: Clone + Send + Sync + 'static, M>(
    system: impl IntoSystem<In<T>, (), M> + Copy + Send + Sync + 'static,
    input: T,
) -> Callback {
    Callback::new(move |world| {
        world
            .run_system_cached_with(system, input.clone())
            .unwrap_or_else(|error| error!("{error}"));
    })
}
