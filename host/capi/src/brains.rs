//! Engines, their limits, and the brains that they compile.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::sync::Mutex;

use mobwright::{Brain, Engine, EngineConfig, Limits, LuaSource, Power};

use crate::error::{MW_ERROR_BRAIN, MW_ERROR_SYSTEM, MW_ERROR_VALUE, Result, guard, mw_result};
use crate::foreign::{Flag, Text, Texts, array, given};
use crate::handle::{Object, free, lock, make, shared};
use crate::host::mw_host;
use crate::sized::{Blank, growable, read_or_default};
use crate::value::Lent;

/// Compiles brains. One serves any number of hosts.
pub struct mw_engine {
    pub(crate) engine: Engine,
    /// By the brain's name, or for all, and then by the limit's. Those for all sort first.
    limits: Mutex<BTreeMap<(Option<String>, String), u64>>,
}

impl Object for mw_engine {
    const NAME: &str = "engine";
}

impl mw_engine {
    pub(crate) fn limits_of(&self, brain: Option<&str>) -> Limits {
        let mut limits = Limits::default();
        for ((whose, name), &value) in lock(&self.limits).iter() {
            if let Some(limit) = limits.get_mut(name).filter(|_| whose.is_none() || whose.as_deref() == brain)
            {
                *limit = value;
            }
        }
        limits
    }

    pub(crate) fn limits_by_name(&self) -> BTreeMap<String, Limits> {
        let names: Vec<String> = lock(&self.limits).keys().filter_map(|(brain, _)| brain.clone()).collect();
        names.iter().map(|name| (name.clone(), self.limits_of(Some(name)))).collect()
    }

    fn load(&self, host: *const mw_host, name: &str, wasm: &[u8]) -> Result<mw_brain> {
        let brain = self.engine.prepare(name, wasm, &self.limits_of(Some(name)))?;
        // An add-on's names mean something only beside its base's, so they are checked when it is attached.
        if !host.is_null() {
            let is_add_on = brain.manifest().extends().is_some();
            shared(host, |it| if is_add_on { Ok(()) } else { Ok(it.host.check(&brain)?) })?;
        }
        Ok(brain.into())
    }
}

/// A compiled brain or add-on.
pub struct mw_brain {
    pub(crate) brain: Brain,
    pub(crate) lent: Lent,
}

impl Object for mw_brain {
    const NAME: &str = "brain";
}

impl From<Brain> for mw_brain {
    fn from(brain: Brain) -> Self {
        Self { brain, lent: Lent::default() }
    }
}

pub(crate) fn brain_at(handle: *const mw_brain) -> Result<Brain> {
    shared(handle, |it| Ok(it.brain.clone()))
}

/// # Safety
/// `handles` is NULL or has `count` elements.
pub(crate) unsafe fn brains_at(handles: *const *mut mw_brain, count: usize) -> Result<Vec<Brain>> {
    // SAFETY: the same promise.
    unsafe { array(handles, count, "brains") }?.iter().map(|&handle| brain_at(handle)).collect()
}

/// The settings of an engine.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_engine_config {
    /// The sizeof of this struct.
    pub size: usize,
    /// Compiled code is kept in "mobwright-compiled" in this folder, so that a second start is quick. Whoever can
    /// write there can run native code, so never share it with mods.
    /// By default there is none.
    pub cache_dir: Text,
    /// Makes NaNs the same on every processor, for lockstep across architectures, at a cost in speed.
    pub canonical_nans: Flag,
    /// Compiles on every core, which starts threads.
    pub parallel_compilation: Flag,
    /// What a brain may use of the calling thread's stack: by default 256 KiB, and at most 1 MiB. The thread needs this
    /// and 256 KiB more to spare.
    pub stack_bytes: usize,
    /// The address space reserved for each memory of a brain's instance, from 16 MiB to the default of 4 GiB. With less
    /// than that, far more brains fit, and they run more slowly.
    pub reservation_bytes: u64,
}

growable!(mw_engine_config);

/// Makes an engine. `config` may be NULL. The first one installs the signal handlers that catch a brain's traps, so
/// install a crash reporter before it, and do not unload the library after it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_engine_new(
    config: *const mw_engine_config,
    out: Option<&mut *mut mw_engine>,
) -> mw_result {
    make(out, || {
        // SAFETY: the header's contract.
        let config = unsafe { read_or_default(config, "config") }?;
        let mut settings = EngineConfig::default();
        settings.cache_dir = config.cache_dir.optional("cache_dir")?.map(Into::into);
        settings.canonical_nans = config.canonical_nans.is_set();
        settings.parallel_compilation = config.parallel_compilation.is_set();
        settings.stack_bytes = given(config.stack_bytes).unwrap_or(settings.stack_bytes);
        settings.reservation_bytes = given(config.reservation_bytes).unwrap_or(settings.reservation_bytes);
        crate::pinning::stay_loaded();
        Ok(mw_engine { engine: Engine::new(&settings)?, limits: Mutex::default() })
    })
}

/// Sets a limit, such as "fuel_per_mob" or "offspring", for brains and folders of mods that are loaded from now
/// on: for the brain of that name, or with NULL for all that have none of their own.
#[unsafe(no_mangle)]
pub extern "C" fn mw_engine_set_limit(
    engine: *const mw_engine,
    brain: Text,
    limit: Text,
    value: u64,
) -> mw_result {
    guard(|| {
        let (brain, limit) = (brain.optional_owned("brain")?, limit.owned("limit")?);
        if !Limits::NAMES.contains(&limit.as_str()) {
            let known = Limits::NAMES.join(", ");
            return Err(
                MW_ERROR_VALUE.because(format_args!("there is no limit {limit:?}; there are {known}"))
            );
        }
        shared(engine, |it| Ok(_ = lock(&it.limits).insert((brain, limit), value)))
    })
}

/// Frees an engine.
#[unsafe(no_mangle)]
pub extern "C" fn mw_engine_free(engine: *mut mw_engine) -> mw_result {
    free(engine)
}

/// Compiles a brain or an add-on, under the name by which events, swaps and saves will know it. A brain that needs
/// a kind, block, action, sensor or fact that `host` lacks is refused. With NULL for `host`, as when another
/// thread is ticking it, that is left to the spawn or the swap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_brain_load(
    engine: *const mw_engine,
    host: *const mw_host,
    name: Text,
    wasm: *const u8,
    length: usize,
    out: Option<&mut *mut mw_brain>,
) -> mw_result {
    // SAFETY: the header's contract.
    make(out, || {
        shared(engine, |it| it.load(host, name.get("name")?, unsafe { array(wasm, length, "wasm") }?))
    })
}

/// The same, from a file. One whose name ends in ".lua" is a brain in Lua, and is read with the modules that it requires.
#[unsafe(no_mangle)]
pub extern "C" fn mw_brain_load_file(
    engine: *const mw_engine,
    host: *const mw_host,
    name: Text,
    path: Text,
    out: Option<&mut *mut mw_brain>,
) -> mw_result {
    make(out, || {
        let (name, path) = (name.get("name")?, path.get("path")?);
        shared(engine, |it| {
            let wasm = read_file(path, it.limits_of(Some(name)).component_bytes);
            wasm.and_then(|wasm| it.load(host, name, &wasm))
                .map_err(|error| error.at(format_args!("{path:?}")))
        })
    })
}

/// The same, from the text of a brain in Lua that requires no module of its own. `file` is what messages call it.
#[unsafe(no_mangle)]
pub extern "C" fn mw_brain_load_lua(
    engine: *const mw_engine,
    host: *const mw_host,
    name: Text,
    file: Text,
    text: Text,
    out: Option<&mut *mut mw_brain>,
) -> mw_result {
    make(out, || {
        let wasm = LuaSource::new(file.get("file")?, text.get("text")?).component()?;
        shared(engine, |it| it.load(host, name.get("name")?, &wasm))
    })
}

fn read_file(path: &str, limit: u64) -> Result<Vec<u8>> {
    if LuaSource::is_named_by(path) {
        return Ok(LuaSource::read(path, limit)
            .map_err(|cause| MW_ERROR_SYSTEM.because(cause))?
            .component()?);
    }
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(limit.saturating_add(1)).read_to_end(&mut bytes));
    if read.map_err(|cause| MW_ERROR_SYSTEM.because(cause))? as u64 > limit {
        return Err(MW_ERROR_BRAIN.because(format_args!("it is over the limit of {limit} `component_bytes`")));
    }
    Ok(bytes)
}

/// Makes a brain that is `base` with one more add-on. Nothing is compiled again.
#[unsafe(no_mangle)]
pub extern "C" fn mw_brain_extend(
    base: *const mw_brain,
    add_on: *const mw_brain,
    out: Option<&mut *mut mw_brain>,
) -> mw_result {
    make(out, || Ok(brain_at(base)?.with_add_ons([&brain_at(add_on)?])?.into()))
}

/// What a brain is. The text lasts until its handle is freed.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_brain_info {
    /// The sizeof of this struct.
    pub size: usize,
    /// What it was loaded as.
    pub name: Text,
    /// What its author calls it.
    pub manifest_name: Text,
    /// The author's version of it.
    pub version: Text,
    /// For an add-on, the manifest name of the brain that it extends. Otherwise NULL.
    pub extends: Text,
    /// The powers that it and its add-ons ask for. This and the next two lists end with NULL.
    pub powers: Texts,
    /// The powers that it has been granted.
    pub granted: Texts,
    /// The names of the other brains that its offspring may have. Give each to mw_add_brain().
    pub offspring_brains: Texts,
}

growable!(mw_brain_info);

/// Describes a brain.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_brain_read(brain: *const mw_brain, out: *mut mw_brain_info) -> mw_result {
    guard(|| {
        // SAFETY: the header's contract.
        let out = unsafe { Blank::new(out) }?;
        shared(brain, |mw_brain { brain, lent }| {
            let info = mw_brain_info {
                size: out.size,
                name: lent.text(brain.name()),
                manifest_name: lent.text(brain.manifest().name()),
                version: lent.text(brain.manifest().version()),
                extends: lent.optional(brain.manifest().extends()),
                powers: lent.texts(brain.manifest().powers().map(Power::name)),
                granted: lent.texts(brain.powers().map(Power::name)),
                offspring_brains: lent.texts(brain.manifest().offspring_brains()),
            };
            out.fill(info);
            Ok(())
        })
    })
}

/// Frees a brain. Mobs that run it go on doing so.
#[unsafe(no_mangle)]
pub extern "C" fn mw_brain_free(brain: *mut mw_brain) -> mw_result {
    free(brain)
}
