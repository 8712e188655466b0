//! Saves, recordings and exported mobs, as bytes.

use mobwright::{Difference, EntityId, ExportedMob, Host, Recording, Save};

use crate::brains::{brains_at, mw_brain, mw_engine};
use crate::error::{MW_ERROR_DIFFERS, MW_ERROR_VALUE, Result, guard, mw_result};
use crate::foreign::{Text, array, required};
use crate::handle::{Object, exclusive, make, register, release, shared};
use crate::host::{change, mw_host};
use crate::reading::look;
use crate::sized::{growable, read};
use crate::value::{mw_entity, mw_vec3};

/// Bytes that the library has made for you. They have a magic number, a format version and a checksum.
#[repr(C)]
#[derive(Default)]
pub struct mw_bytes {
    /// The first byte.
    pub data: *const u8,
    /// How many bytes there are.
    pub length: usize,
    /// What mw_bytes_free() knows them by.
    pub ticket: usize,
}

impl Object for Vec<u8> {
    const NAME: &str = "mw_bytes";
}

/// The body of a function that makes bytes.
fn hand_over(out: Option<&mut mw_bytes>, build: impl FnOnce() -> Result<Vec<u8>>) -> mw_result {
    guard(|| {
        let out = required(out, "out")?;
        *out = mw_bytes::default();
        let bytes = build()?;
        *out = mw_bytes { data: bytes.as_ptr(), length: bytes.len(), ticket: register(bytes).addr() };
        Ok(())
    })
}

/// Frees bytes, and zeroes the struct. One that is zeroed already is left alone.
#[unsafe(no_mangle)]
pub extern "C" fn mw_bytes_free(bytes: Option<&mut mw_bytes>) -> mw_result {
    let ticket = bytes.map_or(0, |bytes| std::mem::take(bytes).ticket);
    guard(|| release::<Vec<u8>>(std::ptr::without_provenance_mut(ticket)))
}

/// Saves all of a host but its brains' code, its untaken events, its callbacks and its threads.
#[unsafe(no_mangle)]
pub extern "C" fn mw_save(host: *mut mw_host, out: Option<&mut mw_bytes>) -> mw_result {
    // Not as const: in a callback, half of the mobs would be waiting for answers that a save does not hold.
    hand_over(out, || exclusive(host, |it| Ok(it.host.save().to_bytes())))
}

/// Makes a host from a save. Entities keep their handles. Mobs get the brains and add-ons of the names that they
/// had, and a newer build takes them over as in a swap.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_resume(
    data: *const u8,
    length: usize,
    brains: *const *mut mw_brain,
    brain_count: usize,
    out: Option<&mut *mut mw_host>,
) -> mw_result {
    make(out, || {
        // SAFETY: the header's contract.
        let (data, brains) = unsafe { (array(data, length, "data")?, brains_at(brains, brain_count)?) };
        Ok(Host::resume(Save::from_bytes(data)?, &brains)?.into())
    })
}

/// Copies one entity, with its belongings, its brain's data, its cooldowns and its persistent memories. To move it,
/// despawn it as well.
#[unsafe(no_mangle)]
pub extern "C" fn mw_export(host: *const mw_host, who: mw_entity, out: Option<&mut mw_bytes>) -> mw_result {
    hand_over(out, || look(host, |host, _| Ok(host.export(EntityId::from_bits(who))?.to_bytes())))
}

/// An exported entity to bring in.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mw_import_config {
    /// The sizeof of this struct.
    pub size: usize,
    /// The first byte.
    pub data: *const u8,
    /// How many bytes there are.
    pub length: usize,
    /// Its brain and add-ons are picked from these by name.
    pub brains: *const *mut mw_brain,
    /// How many of those there are.
    pub brain_count: usize,
    /// By default it arrives where it was. The places that it remembers do not move.
    pub at: *const mw_vec3,
    /// By default it keeps its name.
    pub name: Text,
}

growable!(mw_import_config);

/// Brings in an entity that any host exported, under a new handle.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_import(
    host: *mut mw_host,
    config: *const mw_import_config,
    out: Option<&mut mw_entity>,
) -> mw_result {
    change(host, |it| {
        // SAFETY: the header's contract.
        let (out, config) = (required(out, "out")?, unsafe { read(config, "config") }?);
        // SAFETY: likewise.
        let (data, brains, at) = unsafe {
            let data = array(config.data, config.length, "data")?;
            (data, brains_at(config.brains, config.brain_count)?, config.at.as_ref())
        };
        let mut mob = ExportedMob::from_bytes(data)?;
        if let Some(&at) = at {
            mob = mob.moved_to(at.into());
        }
        if let Some(name) = config.name.optional("name")? {
            mob = mob.named(name);
        }
        *out = it.host.import(&mob, &brains)?.to_bits();
        Ok(())
    })
}

/// Starts to record all that the game does to a host, in place of any recording under way.
#[unsafe(no_mangle)]
pub extern "C" fn mw_start_recording(host: *mut mw_host) -> mw_result {
    change(host, |it| {
        it.host.start_recording();
        Ok(())
    })
}

/// Ends the recording. It holds the brains and the game's answers, so `mobwright replay` can play it alone.
#[unsafe(no_mangle)]
pub extern "C" fn mw_finish_recording(host: *mut mw_host, out: Option<&mut mw_bytes>) -> mw_result {
    hand_over(out, || {
        let recording = exclusive(host, |it| Ok(it.host.finish_recording()))?;
        Ok(recording.ok_or_else(|| MW_ERROR_VALUE.because("this host is not recording"))?.to_bytes())
    })
}

/// Runs a recording again. If that goes differently it gives MW_ERROR_DIFFERS, and the message says where.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn mw_replay(engine: *const mw_engine, data: *const u8, length: usize) -> mw_result {
    guard(|| {
        // SAFETY: the header's contract.
        let data = unsafe { array(data, length, "data") }?;
        let difference = shared(engine, |it| Ok(Recording::from_bytes(data)?.replay(&it.engine, &[])?))?;
        let Some(Difference { tick, mob, recorded, replayed, .. }) = difference else { return Ok(()) };
        let whose = mob.map(|mob| format!(", for `{mob}`")).unwrap_or_default();
        Err(MW_ERROR_DIFFERS
            .because(format_args!("at tick {tick}{whose}: recorded {recorded}, replayed {replayed}")))
    })
}
