//! One running copy of a brain. After any failure it must be dropped.

use wasmtime::component::{ComponentNamedList, Lift, Lower, TypedFunc};
use wasmtime::{Store, Trap};

use super::LentImports;
use super::engine::explain;
use super::limiter::Limiter;
use super::wasi::{Console, RandomStream};
use super::wire::{self, Batch, Blobs, Reply};
use super::{Compiled, Export, Failure, HostError, Stop, interpreted};
use crate::types::{Description, FaultKind, Limits, for_batch};

/// The contract has no resources, and a standard library holds a few of WASI's.
const MAX_HANDLES: usize = 64;

/// Bytes of new memory for one unit of fuel: the system takes time to map and clear pages.
const BYTES_FOR_A_UNIT: u64 = 8;

type CallbackParams<'a> = (u32, &'a Batch);
type MigrateParams<'a> = (u32, &'a Blobs);
type Migrated = (Result<Blobs, String>,);

/// One call of a callback.
#[derive(Clone, Copy)]
pub(crate) struct GuestCall<'a> {
    pub compiled: &'a Compiled,
    pub export: Export,
    /// The guest's own number for it.
    pub callback: u32,
    /// Gives even a batch of one only the everyday fuel.
    pub has_seen_a_loop: bool,
}

pub(super) struct State {
    pub limiter: Limiter,
    /// Only during a callback.
    pub imports: LentImports,
    pub panic_message: Option<String>,
    /// The file and line that an interpreter last said it had reached.
    pub place: Option<String>,
    pub console: Console,
    pub random: RandomStream,
}

impl State {
    fn add_place(&mut self, Failure { kind, message }: Failure) -> Failure {
        let place = self.place.take().map_or(String::new(), |place| place + ": ");
        Failure { kind, message: place + &message }
    }
}

pub(crate) struct Instance {
    store: Store<State>,
    instance: wasmtime::component::Instance,
    /// Indexed by [`Export`], and looked up when first needed.
    callbacks: [Option<TypedFunc<CallbackParams<'static>, (Reply,)>>; Export::Migration as usize],
    /// Fuel used, and memory already charged for, since [`Self::take_bill`].
    fuel_used: u64,
    memory_billed: u64,
    is_fresh: bool,
}

/// Checks the type of each export before any guest code runs.
pub(super) fn check_exports(compiled: &Compiled) -> wasmtime::Result<()> {
    use wasmtime::component::types::ComponentItem;
    let component = compiled.linked.component();
    let component_type = component.component_type();
    let types = component_type.instance_type();
    for (index, (interface, function)) in Export::NAMES.into_iter().enumerate() {
        let found = compiled.exports[index].as_ref().and_then(|export| component.get_export(None, export));
        let checked = match found {
            None if index < Export::Describe as usize => Ok(()),
            Some((ComponentItem::ComponentFunc(func), _)) => match function {
                "describe" => func.typecheck::<(), (wire::Description,)>(&types),
                "warm-up" => func.typecheck::<(), ()>(&types),
                "migrate" => func.typecheck::<MigrateParams, Migrated>(&types),
                _ => func.typecheck::<CallbackParams, (Reply,)>(&types),
            },
            _ => Err(wasmtime::Error::msg("there is no such function")),
        };
        checked.map_err(|error| error.context(format!("the export `{function}` of `{interface}`")))?;
    }
    Ok(())
}

impl Instance {
    /// Limits and fuel go in first, since start functions are guest code too.
    pub fn start(compiled: &Compiled, limits: &Limits) -> Result<Self, Stop> {
        let (limiter, console) = (Limiter::new(limits), Console::default());
        let state = State { limiter, imports: None, panic_message: None, place: None, console, random: None };
        let mut store = Store::new(compiled.linked.engine(), state);
        store.limiter(|state| &mut state.limiter);
        store.set_max_component_handles(MAX_HANDLES);
        let allowance = Allowance::to_start(limits).of(compiled);
        let (instance, fuel_used) = allowance.run(&mut store, |store| {
            store.set_fuel(allowance.fuel + compiled.image_fuel)?;
            let instance = compiled.linked.instantiate(&mut *store)?;
            if let Some(source) = &compiled.lua_source {
                let load = instance.get_typed_func::<(&[u8],), ()>(&mut *store, interpreted::LOAD)?;
                load.call(&mut *store, (source,))?;
            }
            typed::<(), ()>(store, &instance, compiled, Export::WarmUp)?.call(store, ())?;
            Ok(instance)
        });
        let callbacks = Default::default();
        Ok(Self { store, instance: instance?, callbacks, fuel_used, memory_billed: 0, is_fresh: true })
    }

    /// Whether no mob can have left anything in it.
    pub fn is_fresh(&self) -> bool {
        self.is_fresh
    }

    /// Adds the file and line of the last call, if it gave them, to what is wrong with its reply.
    pub fn add_place(&mut self, failure: Failure) -> Failure {
        self.store.data_mut().add_place(failure)
    }

    pub fn memory_bytes(&self) -> u64 {
        self.store.data().limiter.memory_bytes
    }

    /// The fuel used since it was last asked, with a charge for memory that it has gained.
    pub fn take_bill(&mut self) -> u64 {
        let grown = self.memory_bytes()
            - std::mem::replace(&mut self.memory_billed, self.store.data().limiter.memory_bytes);
        std::mem::take(&mut self.fuel_used) + grown / BYTES_FOR_A_UNIT
    }

    fn metered<R>(
        &mut self,
        allowance: Allowance,
        work: impl FnOnce(&mut Store<State>) -> wasmtime::Result<R>,
    ) -> Result<R, Stop> {
        let (result, fuel_used) = allowance.run(&mut self.store, work);
        self.fuel_used += fuel_used;
        self.is_fresh = false;
        result
    }

    pub fn describe(&mut self, compiled: &Compiled, limits: &Limits) -> Result<Description, Stop> {
        let instance = self.instance;
        self.metered(Allowance::to_start(limits).of(compiled), |store| {
            let describe = typed::<(), (wire::Description,)>(store, &instance, compiled, Export::Describe)?;
            Ok(describe.call(store, ())?.0.into())
        })
    }

    /// `imports` is handed back afterwards.
    pub fn call(
        &mut self,
        GuestCall { compiled, export, callback, has_seen_a_loop }: GuestCall,
        batch: &Batch,
        imports: &mut LentImports,
    ) -> Result<Reply, Stop> {
        let allowance =
            Allowance::for_mobs(&self.store.data().limiter.limits, batch.mobs as usize, has_seen_a_loop);
        let (instance, mut known) = (self.instance, self.callbacks[export as usize]);
        imports.iter_mut().for_each(|imports| self.store.data_mut().console.catch_up(&mut **imports));
        self.store.data_mut().imports = imports.take();
        let reply = self.metered(allowance.of(compiled), |store| {
            let function = known.map_or_else(|| typed(store, &instance, compiled, export), Ok)?;
            known = Some(function);
            let function: TypedFunc<CallbackParams, (Reply,)> = function;
            Ok(function.call(store, (callback, batch))?.0)
        });
        self.callbacks[export as usize] = known;
        *imports = self.store.data_mut().imports.take();
        reply
    }

    /// The inner error is the brain's own refusal. Every mob gets its full share: there is no retry.
    pub fn migrate(
        &mut self,
        compiled: &Compiled,
        version: u32,
        data: &Blobs,
    ) -> Result<Result<Blobs, String>, Stop> {
        let (instance, limits, mobs) =
            (self.instance, &self.store.data().limiter.limits, data.lengths.len() as u64);
        let allowance = Allowance {
            fuel: limits.fuel_per_mob.max(limits.everyday_fuel() * mobs),
            fuel_limit: "fuel_per_mob",
            output_bytes: limits.output_bytes + (limits.data_bytes + 4) * mobs,
            output_limit: "data_bytes",
        };
        self.metered(allowance.of(compiled), |store| {
            let migrate = typed::<MigrateParams, Migrated>(store, &instance, compiled, Export::Migration)?;
            Ok(migrate.call(store, (version, data))?.0)
        })
    }
}

fn typed<Params: ComponentNamedList + Lower, Results: ComponentNamedList + Lift>(
    store: &mut Store<State>,
    instance: &wasmtime::component::Instance,
    compiled: &Compiled,
    export: Export,
) -> wasmtime::Result<TypedFunc<Params, Results>> {
    let index = compiled.exports[export as usize].as_ref();
    instance.get_typed_func(store, index.ok_or_else(|| wasmtime::Error::msg("the export is missing"))?)
}

/// What one entry into the guest may use.
#[derive(Clone, Copy)]
struct Allowance {
    fuel: u64,
    output_bytes: u64,
    /// The limits that those come from, for messages.
    fuel_limit: &'static str,
    output_limit: &'static str,
}

impl Allowance {
    fn to_start(limits: &Limits) -> Self {
        let (fuel, output_bytes) = (limits.fuel_to_start, limits.manifest_bytes);
        Self { fuel, output_bytes, fuel_limit: "fuel_to_start", output_limit: "manifest_bytes" }
    }

    /// Only a mob on its own gets all its fuel, and only until one has looped: that bounds what many cost.
    fn for_mobs(limits: &Limits, mobs: usize, has_seen_a_loop: bool) -> Self {
        let fuel = if mobs == 1 && !has_seen_a_loop {
            limits.fuel_per_mob
        } else {
            for_batch(limits.everyday_fuel(), mobs)
        };
        let output_bytes = for_batch(limits.output_bytes, mobs);
        Self { fuel, output_bytes, fuel_limit: "fuel_per_mob", output_limit: "output_bytes" }
    }

    fn of(self, compiled: &Compiled) -> Self {
        Self { fuel: self.fuel * if compiled.is_lua() { interpreted::FUEL_FACTOR } else { 1 }, ..self }
    }

    /// Returns the result, and the fuel used.
    fn run<R>(
        self,
        store: &mut Store<State>,
        work: impl FnOnce(&mut Store<State>) -> wasmtime::Result<R>,
    ) -> (Result<R, Stop>, u64) {
        store.data_mut().random = None;
        store.data_mut().place = None;
        store.set_hostcall_fuel(usize::try_from(self.output_bytes).unwrap_or(usize::MAX));
        let result = store.set_fuel(self.fuel).and_then(|()| work(store));
        let used = self.fuel.saturating_sub(store.get_fuel().unwrap_or(0));
        // What runs after the last check can overspend, and wasmtime then reports only that none is left.
        let result =
            result.and_then(|it| if used < self.fuel { Ok(it) } else { Err(Trap::OutOfFuel.into()) });
        let State { console, limiter, imports, panic_message, .. } = store.data_mut();
        let (panic_message, stderr) = (panic_message.take(), console.finish(&limiter.limits, imports));
        let stop = |error| match self.classify(&error, panic_message, stderr) {
            Stop::Fault(failure) => store.data_mut().add_place(failure).into(),
            other => other,
        };
        (result.map_err(stop), used)
    }

    fn classify(
        self,
        error: &wasmtime::Error,
        panic_message: Option<String>,
        stderr: Option<String>,
    ) -> Stop {
        if let Some(failure) = error.downcast_ref::<Failure>() {
            return failure.clone().into();
        }
        if let Some(error) = HostError::behind(error) {
            return Stop::Host(error);
        }
        let (kind, message) = match (error.downcast_ref::<Trap>(), explain(error)) {
            (Some(Trap::OutOfFuel), _) => (
                FaultKind::Fuel,
                format!("it used up its {} units of fuel (`{}`)", self.fuel, self.fuel_limit),
            ),
            (Some(trap), _) => {
                let with_stderr = || stderr.map(|stderr| format!("{trap}; its stderr said: {stderr}"));
                (FaultKind::Trap, panic_message.or_else(with_stderr).unwrap_or_else(|| trap.to_string()))
            }
            // wasmtime gives this no type to match on.
            (None, message) if message.contains("fuel allocated for hostcalls") => (
                FaultKind::BadOutput,
                format!(
                    "it handed over more than {} bytes at once (`{}`)",
                    self.output_bytes, self.output_limit
                ),
            ),
            // Nor this, which only a module that is instantiated more than once can cause.
            (None, message) if message.contains("resource limit exceeded") => (FaultKind::Memory, message),
            (None, message) if message.contains("handle limit exceeded") => {
                (FaultKind::Memory, format!("it holds more than {MAX_HANDLES} WASI handles"))
            }
            (None, message) => (FaultKind::BadOutput, message),
        };
        Failure { kind, message }.into()
    }
}
