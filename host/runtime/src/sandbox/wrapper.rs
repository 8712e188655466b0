//! Takes a JavaScript brain out of the wrapper that jco leaves around it.
//!
//! jco joins the brain to a second component, which stands in for the module loader that was used at build
//! time and only traps. Calls between components copy strings without using fuel, so no such pair is ever
//! compiled: the brain is taken alone, and the host supplies the trap.

use wasmparser::{Parser, Payload};

pub(super) const MODULE_LOADER: &str = "local:init/module-loader";

/// The first nested component, if it comes before any code and imports the module loader.
pub(super) fn contents(wasm: &[u8]) -> Option<&[u8]> {
    let nests = |payload: &Payload| {
        matches!(payload, Payload::ModuleSection { .. } | Payload::ComponentSection { .. })
    };
    let mut payloads = Parser::new(0).parse_all(wasm).map_while(Result::ok);
    let Payload::ComponentSection { unchecked_range, .. } = payloads.find(nests)? else { return None };
    let mut own = payloads.take_while(|payload| !nests(payload) && !matches!(payload, Payload::End(_)));
    let imports_loader = own.any(|payload| match payload {
        Payload::ComponentImportSection(section) => {
            section.into_iter().map_while(Result::ok).any(|import| import.name.name == MODULE_LOADER)
        }
        _ => false,
    });
    wasm.get(unchecked_range).filter(|_| imports_loader)
}
