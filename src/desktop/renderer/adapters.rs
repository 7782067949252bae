//! Chooses a graphics adapter, and asks it for no more than sprites and text need.
//!
//! An adapter is one chip under one driver, so a chip may appear under both Vulkan and OpenGL.
//! `WGPU_BACKEND`, `WGPU_ADAPTER_NAME` and `WGPU_POWER_PREF` narrow the choice as they do in Bevy.

use std::{
    fs,
    path::Path,
    sync::{Arc, mpsc},
};

use bevy::{
    prelude::*,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::{RenderResources, WgpuSettings},
    },
    tasks::block_on,
};
use wgpu::{
    Adapter, AdapterInfo, Backend, Backends, DeviceDescriptor, DeviceType, DownlevelFlags,
    Instance, InstanceDescriptor, InstanceFlags, Limits, MemoryHints, PowerPreference,
};
use winit::event_loop::OwnedDisplayHandle;

/// This is the smallest block of graphics memory that wgpu allows, in bytes.
const BLOCK: u64 = 4 << 20;
const PCI_DEVICES: &str = "/sys/bus/pci/devices";

/// Opens adapters for the display, and remembers those that have failed and why.
#[derive(Resource)]
pub struct Adapters {
    display: OwnedDisplayHandle,
    rejected: Vec<(AdapterInfo, String)>,
}

impl Adapters {
    pub fn new(display: OwnedDisplayHandle) -> Self {
        Self { display, rejected: Vec::new() }
    }

    /// Opens the best adapter that has not been rejected, and rejects any that will not open.
    pub fn open_best(&mut self) -> Option<RenderResources> {
        loop {
            let (_, instance, adapter) = self.best()?;
            let info = adapter.get_info();
            match open(instance, adapter) {
                Ok(resources) => {
                    info!("drawing with {}", title(&info));
                    return Some(resources);
                }
                Err(why) => self.reject(info, why),
            }
        }
    }

    pub fn reject(&mut self, adapter: AdapterInfo, why: String) {
        warn!("giving up {}: {why}", title(&adapter));
        self.rejected.push((adapter, why));
    }

    /// Names each rejected adapter with its fault, or returns nothing if there has been none.
    pub fn refusals(&self) -> Option<String> {
        let lines = self.rejected.iter().map(|(info, why)| format!("{}: {why}", title(info)));
        lines.reduce(|all, line| format!("{all}; {line}"))
    }

    fn best(&self) -> Option<(Rank, Instance, Adapter)> {
        let modern = self.best_of(Backends::PRIMARY);
        // Loading OpenGL takes time, so it is asked only when it could do better.
        if modern.as_ref().is_some_and(|(rank, ..)| !rank.is_software && !rank.lacks_monitor) {
            return modern;
        }
        modern.into_iter().chain(self.best_of(Backends::GL)).min_by_key(|(rank, ..)| *rank)
    }

    fn best_of(&self, backends: Backends) -> Option<(Rank, Instance, Adapter)> {
        let defaults = WgpuSettings::default();
        let backends = backends & defaults.backends?;
        let mut descriptor =
            InstanceDescriptor::new_with_display_handle_from_env(Box::new(self.display.clone()));
        descriptor.backends = backends;
        // Nothing here draws indirectly, and the check's compute shader fails on OpenGL 3.3.
        descriptor.flags = defaults.instance_flags - InstanceFlags::VALIDATION_INDIRECT_CALL;
        descriptor.backend_options.dx12.shader_compiler = defaults.dx12_shader_compiler;
        let instance = Instance::new(descriptor);
        let name = std::env::var("WGPU_ADAPTER_NAME").unwrap_or_default().to_lowercase();
        // Pixel art needs no second, hungrier graphics card.
        let power = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
        let adapters = block_on(instance.enumerate_adapters(backends)).into_iter();
        let ranked = adapters.filter_map(|adapter| {
            let info = adapter.get_info();
            let is_allowed = info.name.to_lowercase().contains(&name)
                && self.rejected.iter().all(|(rejected, _)| *rejected != info);
            is_allowed.then(|| (Rank::of(&info, power, Path::new(PCI_DEVICES)), adapter))
        });
        ranked.min_by_key(|(rank, _)| *rank).map(|(rank, adapter)| (rank, instance, adapter))
    }
}

fn title(adapter: &AdapterInfo) -> String {
    format!("{} on {:?}", adapter.name, adapter.backend)
}

/// Orders adapters by their drawbacks, of which the first is the worst. The least is the best.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    is_software: bool,
    /// Such a chip may claim that it can present, and then have its pictures refused by Wayland.
    lacks_monitor: bool,
    is_opengl: bool,
    has_wrong_power: bool,
}

impl Rank {
    fn of(adapter: &AdapterInfo, power: PowerPreference, pci_devices: &Path) -> Self {
        let wanted = match power {
            PowerPreference::HighPerformance => DeviceType::DiscreteGpu,
            _ => DeviceType::IntegratedGpu,
        };
        Self {
            // wgpu does not know Mesa's older software driver by name.
            is_software: adapter.device_type == DeviceType::Cpu || adapter.name == "softpipe",
            lacks_monitor: lacks_monitor(&pci_devices.join(&adapter.device_pci_bus_id)),
            is_opengl: adapter.backend == Backend::Gl,
            has_wrong_power: adapter.device_type != wanted,
        }
    }
}

/// Returns whether Linux lists sockets for monitors on this PCI device, and all of them are empty.
fn lacks_monitor(device: &Path) -> bool {
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().flatten();
    let sockets = entries(&device.join("drm")).flat_map(|card| entries(&card.path()));
    let states: Vec<_> = sockets
        .filter_map(|socket| fs::read_to_string(socket.path().join("status")).ok())
        .collect();
    !states.is_empty() && states.iter().all(|state| state.trim() != "connected")
}

/// Returns whether wgpu would give this adapter's shaders the wrong textures. It takes compute
/// shaders as a sign of OpenGL 4.2's way to bind them, which some older drivers that have them lack.
fn mixes_up_textures(adapter: &Adapter) -> bool {
    let AdapterInfo { backend, driver_info: version, .. } = adapter.get_info();
    backend == Backend::Gl
        && ["3.", "4.0", "4.1"].iter().any(|old| version.starts_with(old))
        && adapter.get_downlevel_capabilities().flags.contains(DownlevelFlags::COMPUTE_SHADERS)
}

fn open(instance: Instance, adapter: Adapter) -> Result<RenderResources, String> {
    if mixes_up_textures(&adapter) {
        return Err("its version of OpenGL is not supported".into());
    }
    // Given compute shaders, Bevy and wgpu would build some at launch that only 3D uses.
    let most = Limits { max_texture_dimension_2d: u32::MAX, ..Limits::downlevel_webgl2_defaults() };
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        required_features: adapter.features() & WgpuSettings::default().features,
        required_limits: adapter.limits().or_worse_values_from(&most),
        // A block is given back only when all of it is free, which large ones seldom are.
        memory_hints: MemoryHints::Manual { suballocated_device_memory_block_size: BLOCK..BLOCK },
        ..default()
    }))
    .map_err(|why| why.to_string())?;
    // A chip that has hung may open and then fail at its first work, on which Bevy would panic.
    let (report_loss, loss) = mpsc::channel();
    device.set_device_lost_callback(move |_, why| _ = report_loss.send(why));
    queue.submit([]);
    if let Ok(why) = loss.try_recv() {
        return Err(why);
    }
    Ok(RenderResources(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

#[cfg(test)]
mod tests {
    use DeviceType::{DiscreteGpu, IntegratedGpu};

    use super::*;

    /// Ranks a Vulkan chip whose sockets are in these states.
    fn rank(device_type: DeviceType, sockets: &[&str]) -> Rank {
        let devices = tempfile::TempDir::new().unwrap();
        for (number, state) in sockets.iter().enumerate() {
            let socket = devices.path().join(format!("chip/drm/card0/card0-DP-{number}"));
            fs::create_dir_all(&socket).unwrap();
            fs::write(socket.join("status"), format!("{state}\n")).unwrap();
        }
        let adapter = AdapterInfo {
            name: String::new(),
            vendor: 0,
            device: 0,
            device_type,
            device_pci_bus_id: "chip".into(),
            driver: String::new(),
            driver_info: String::new(),
            backend: Backend::Vulkan,
            subgroup_min_size: 4,
            subgroup_max_size: 4,
            transient_saves_memory: false,
        };
        Rank::of(&adapter, PowerPreference::LowPower, devices.path())
    }

    #[test]
    fn a_laptop_draws_on_its_thrifty_chip() {
        for sockets in [&[][..], &["disconnected"], &["connected"]] {
            assert!(
                rank(IntegratedGpu, &["connected", "disconnected"]) < rank(DiscreteGpu, sockets)
            );
        }
    }

    #[test]
    fn a_desktop_draws_on_the_chip_that_has_its_monitor() {
        let unused = rank(IntegratedGpu, &["disconnected", "unknown"]);
        assert!(rank(DiscreteGpu, &["disconnected", "connected"]) < unused);
        // Some drivers list no sockets at all.
        assert!(rank(DiscreteGpu, &[]) < unused);
        assert!(unused < rank(DeviceType::Cpu, &[]));
    }
}
