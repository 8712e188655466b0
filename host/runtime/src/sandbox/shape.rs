//! Bounds a component before it is compiled, since compiling is not metered.

use semver::{Version, VersionReq};
use wasmparser::{BinaryReaderError, ComponentInstance, Parser, Payload, WasmFeatures};

use super::{WIT_PACKAGE, WIT_VERSION};
use crate::text::{printable, quoted};
use crate::{BrainError, Limits};

pub(super) const FORBIDDEN_FEATURES: WasmFeatures = WasmFeatures::RELAXED_SIMD
    .union(WasmFeatures::THREADS)
    .union(WasmFeatures::MEMORY64)
    .union(WasmFeatures::GC)
    .union(WasmFeatures::EXCEPTIONS)
    .union(WasmFeatures::CM_ASYNC);

/// Toolchains nest one small component for each exported interface.
const MAX_NESTED_COMPONENTS: u64 = 64;

/// Each needs a trampoline compiled. The contract has a few dozen.
const MAX_BOUNDARY_FUNCTIONS: u64 = 1000;

const IMPORTS: [&str; 4] = ["types", "blackboard", "world", "log"];

pub(super) fn check(wasm: &[u8], limits: &Limits) -> Result<(), BrainError> {
    if wasm.is_empty() {
        return Err(BrainError::Empty);
    }
    within("its size in bytes", wasm.len() as u64, limits.component_bytes)?;
    if wasmtime::Engine::detect_precompiled(wasm).is_some() {
        return Err(BrainError::Precompiled);
    }
    if Parser::is_core_wasm(wasm) {
        return Err(BrainError::CoreModule);
    }
    if !wasm.starts_with(&b"\0asm"[..wasm.len().min(4)]) {
        return Err(BrainError::NotWasm);
    }
    let mut survey = Survey::default();
    for payload in Parser::new(0).parse_all(wasm) {
        survey.note(payload.map_err(|error| unreadable(&error, wasm))?, limits)?;
    }
    survey.check_contract()
}

fn within(what: &'static str, found: u64, limit: u64) -> Result<(), BrainError> {
    if found > limit { Err(BrainError::TooBig { what, found, limit }) } else { Ok(()) }
}

fn unreadable(error: &BinaryReaderError, wasm: &[u8]) -> BrainError {
    if error.message().starts_with("unexpected end") {
        BrainError::Truncated(wasm.len())
    } else {
        invalid(error.clone())
    }
}

fn invalid(error: BinaryReaderError) -> BrainError {
    BrainError::Invalid(printable(&error.to_string(), 400))
}

#[derive(Default)]
struct Survey<'a> {
    /// 1 in the outermost component.
    depth: u32,
    functions: u64,
    boundary_functions: u64,
    modules: u64,
    core_instances: u64,
    components: u64,
    instantiations: u64,
    imports: Vec<&'a str>,
    exports: Vec<&'a str>,
}

impl<'a> Survey<'a> {
    fn note(&mut self, payload: Payload<'a>, limits: &Limits) -> Result<(), BrainError> {
        match payload {
            Payload::Version { .. } => self.depth += 1,
            Payload::End(_) => self.depth -= 1,
            // Components that instantiate each other can multiply the work at every level.
            Payload::ModuleSection { .. }
            | Payload::ComponentSection { .. }
            | Payload::InstanceSection(_)
            | Payload::ComponentInstanceSection(_)
            | Payload::ComponentCanonicalSection(_)
                if self.depth > 1 =>
            {
                return Err(BrainError::Invalid(
                    "a nested component holds code or instances of its own".into(),
                ));
            }
            Payload::ModuleSection { .. } => self.modules += 1,
            Payload::ComponentSection { .. } => self.components += 1,
            Payload::InstanceSection(section) => {
                for instance in section {
                    let is_real =
                        matches!(instance.map_err(invalid)?, wasmparser::Instance::Instantiate { .. });
                    self.core_instances += u64::from(is_real);
                }
            }
            Payload::ComponentInstanceSection(section) => {
                for instance in section {
                    let is_real = matches!(instance.map_err(invalid)?, ComponentInstance::Instantiate { .. });
                    self.instantiations += u64::from(is_real);
                }
            }
            Payload::ComponentCanonicalSection(section) => {
                self.boundary_functions += u64::from(section.count())
            }
            // Each function type gets a trampoline compiled too.
            Payload::TypeSection(section) => self.functions += u64::from(section.count()),
            Payload::CodeSectionStart { count, .. } => self.functions += u64::from(count),
            Payload::CodeSectionEntry(body) => {
                within(
                    "the size of a function in bytes",
                    body.as_bytes().len() as u64,
                    limits.function_bytes,
                )?;
                let groups = body.get_locals_reader().map_err(invalid)?.into_iter();
                let locals =
                    groups.map(|group| group.map(|(count, _)| u64::from(count))).sum::<Result<u64, _>>();
                within(
                    "the number of locals in a function",
                    locals.map_err(invalid)?,
                    limits.function_locals,
                )?;
            }
            Payload::ComponentImportSection(section) if self.depth == 1 => {
                for import in section {
                    self.imports.push(import.map_err(invalid)?.name.name);
                }
            }
            Payload::ComponentExportSection(section) if self.depth == 1 => {
                for export in section {
                    self.exports.push(export.map_err(invalid)?.name.name);
                }
            }
            _ => {}
        }
        within("the number of functions", self.functions, limits.functions)?;
        within("the number of functions at its boundary", self.boundary_functions, MAX_BOUNDARY_FUNCTIONS)?;
        within("the number of core instances", self.modules.max(self.core_instances), limits.instances)?;
        within(
            "the number of nested components",
            self.components.max(self.instantiations),
            MAX_NESTED_COMPONENTS,
        )
    }

    fn check_contract(&self) -> Result<(), BrainError> {
        let ours = |name: &'a str| {
            let interface = name.strip_prefix(WIT_PACKAGE)?;
            Some(interface.split_once('@').unwrap_or((interface, "(no version)")))
        };
        let mut versions = self.exports.iter().chain(&self.imports).filter_map(|name| ours(name));
        if let Some((_, version)) = versions.find(|(_, version)| !is_spoken(version)) {
            return Err(BrainError::WitVersion { brain: printable(version, 64), host: WIT_VERSION });
        }
        if !self.exports.iter().any(|name| ours(name).is_some_and(|(interface, _)| interface == "manifest")) {
            return Err(BrainError::NotABrain);
        }
        match self
            .imports
            .iter()
            .find(|name| ours(name).is_none_or(|(interface, _)| !IMPORTS.contains(&interface)))
        {
            Some(name) => {
                Err(BrainError::Mismatch(format!("it imports {}, which no brain is given", quoted(name))))
            }
            None => Ok(()),
        }
    }
}

/// The host speaks its own version, and the earlier ones that it is compatible with.
fn is_spoken(version: &str) -> bool {
    let wanted = Version::parse(version).and_then(|version| VersionReq::parse(&format!("^{version}")));
    wanted.is_ok_and(|wanted| Version::parse(WIT_VERSION).is_ok_and(|host| wanted.matches(&host)))
}
