//! The inspector's page, and its answers as text.

use std::sync::Mutex;

use mobwright::{CommandError, EntityId, inspect};
use mobwright_inspector::{Access, Inspector, InspectorConfig};

use crate::brains::{mw_brain, mw_engine};
use crate::error::{MW_ERROR_SYSTEM, MW_ERROR_VALUE, Result, guard_search, mw_result};
use crate::foreign::{Flag, Text, given, required};
use crate::handle::{lock, shared};
use crate::host::{change, mw_host};
use crate::reading::look;
use crate::sized::{growable, read_or_default};
use crate::value::{mw_entity, somebody};

/// The settings of an inspector.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_inspector_config {
    /// The sizeof of this struct.
    pub size: usize,
    /// The port on 127.0.0.1. By default the system picks a free one.
    pub port: u16,
    /// The page can pause, step and look at the past, but change nothing.
    pub read_only: Flag,
    /// The most memory for rewinding; by default 256 MiB. With 1 there is no rewinding, which costs least.
    pub history_bytes: usize,
    /// Compiles the brains that the page picks or sends, which get no powers. By default it can swap in only those that
    /// were offered.
    pub engine: *const mw_engine,
    /// A folder whose .wasm files the page may pick from.
    pub brains: Text,
}

growable!(mw_inspector_config);

fn opened(inspector: &Option<Mutex<Inspector>>) -> Result<&Mutex<Inspector>> {
    inspector.as_ref().ok_or_else(|| MW_ERROR_VALUE.because("this host has no inspector open"))
}

/// Starts to serve a web page that shows what a host's mobs think, on a thread of its own, and gives its address. It
/// takes the place of any that the host has. `config` may be NULL. A port that is taken gives MW_ERROR_SYSTEM.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_inspector_open(
    host: *mut mw_host,
    config: *const mw_inspector_config,
    url: Option<&mut Text>,
) -> mw_result {
    change(host, |it| {
        // SAFETY: the header's contract.
        let (config, url) = (unsafe { read_or_default(config, "config") }?, required(url, "url")?);
        let mut settings = InspectorConfig::default();
        settings.port = config.port;
        settings.access = if config.read_only.is_set() { Access::Look } else { Access::Present };
        settings.history_bytes = given(config.history_bytes).unwrap_or(settings.history_bytes);
        settings.engine =
            given(config.engine).map(|engine| shared(engine, |it| Ok(it.engine.clone()))).transpose()?;
        settings.brains = config.brains.optional("brains")?.map(Into::into);
        it.close_inspector();
        let inspector = Inspector::open(settings).map_err(|cause| MW_ERROR_SYSTEM.because(cause))?;
        *url = it.lent.text(inspector.url());
        it.inspector = Some(Mutex::new(inspector));
        Ok(())
    })
}

/// Answers the page. Call it once before each tick or step, also while paused. It sets `pace` to the ticks to run in
/// place of one, or to what to multiply a step's seconds by: 1 as a rule, 0 while paused, and more at another speed.
#[unsafe(no_mangle)]
pub extern "C" fn mw_inspector_serve(host: *mut mw_host, pace: Option<&mut u32>) -> mw_result {
    change(host, |it| {
        let pace = required(pace, "pace")?;
        *pace = lock(opened(&it.inspector)?).serve(&mut it.host);
        Ok(())
    })
}

/// Lets the page swap this brain in.
#[unsafe(no_mangle)]
pub extern "C" fn mw_inspector_offer(host: *mut mw_host, brain: *const mw_brain) -> mw_result {
    change(host, |it| {
        let brain = shared(brain, |it| Ok(it.brain.clone()))?;
        opened(&it.inspector).map(|inspector| lock(inspector).offer(&brain))
    })
}

/// Frees the port, and drops the history. It does nothing if no inspector is open.
#[unsafe(no_mangle)]
pub extern "C" fn mw_inspector_close(host: *mut mw_host) -> mw_result {
    change(host, |it| {
        if it.inspector.is_some() {
            it.close_inspector();
        }
        Ok(())
    })
}

impl mw_host {
    fn close_inspector(&mut self) {
        self.inspector = None;
        inspect::stop_observing(&mut self.host);
    }
}

/// Takes notes on how one entity decides, from the next tick on, and shows it on the inspector's page if that is open.
/// With 0 it stops. The run stays the same.
#[unsafe(no_mangle)]
pub extern "C" fn mw_watch(host: *mut mw_host, who: mw_entity) -> mw_result {
    change(host, |it| {
        let name_of = |who: EntityId| {
            it.host.entity(who).map(|it| it.name().to_owned()).ok_or(CommandError::NoSuchEntity)
        };
        match (somebody(who).map(name_of).transpose()?, &it.inspector) {
            (Some(name), Some(inspector)) => lock(inspector).choose(&name),
            (Some(_), None) if !inspect::is_observed(&it.host) => inspect::observe(&mut it.host, 0),
            (None, None) => inspect::stop_observing(&mut it.host),
            _ => {}
        }
        inspect::watch(&mut it.host, somebody(who));
        Ok(())
    })
}

/// Says what the watched entity is doing and why it is not doing anything else, in lines of plain text for a person.
/// The answers are fullest after 20 ticks of watching. It gives MW_NONE if nobody is watched, or that entity has gone.
#[unsafe(no_mangle)]
pub extern "C" fn mw_why(host: *const mw_host, out: Option<&mut Text>) -> mw_result {
    guard_search(|| {
        let out = required(out, "out")?;
        look(host, |host, lent| Ok(inspect::why(host).map(|lines| *out = lent.text(&lines)).is_some()))
    })
}
