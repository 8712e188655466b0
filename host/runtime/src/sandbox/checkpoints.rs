//! Has fuel checked after every call.
//!
//! wasmtime checks fuel on entering a function and at the top of a loop, but not when a call returns. So the code
//! after a recursive call would run once for each frame, unchecked. An empty loop costs no fuel, and is checked.

use integer_encoding::VarInt;
use wasmparser::{
    BinaryReader, CodeSectionReader, Encoding, FunctionBody, Operator, Parser, Payload, Result,
};

const EMPTY_LOOP: [u8; 3] = [0x03, 0x40, 0x0b];
const MODULE_SECTION: u8 = 1;
const COMPONENT_SECTION: u8 = 4;
const CODE_SECTION: u8 = 10;

pub(super) fn follows(operator: &Operator) -> bool {
    matches!(operator, Operator::Call { .. } | Operator::CallIndirect { .. } | Operator::CallRef { .. })
}

/// The component with an empty loop after each call. Its sections must all lie within it.
pub(super) fn insert(wasm: &[u8]) -> Result<Vec<u8>> {
    // The module or component being copied, and those around it, each with the id of the section that it opened.
    let (mut copy, mut around) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::Version { encoding, range, .. } => {
                let id = if encoding == Encoding::Module { MODULE_SECTION } else { COMPONENT_SECTION };
                around.push((id, std::mem::replace(&mut copy, wasm[range].to_vec())));
            }
            Payload::End(_) if around.len() > 1 => {
                let (id, mut outer) = around.pop().unwrap_or_default();
                add_section(&mut outer, id, &copy);
                copy = outer;
            }
            Payload::CodeSectionStart { count, range, .. } => {
                let mut code = count.encode_var_vec();
                for body in CodeSectionReader::new(BinaryReader::new(&wasm[range.clone()], range.start))? {
                    add_sized(&mut code, &checked_body(&body?, wasm)?);
                }
                add_section(&mut copy, CODE_SECTION, &code);
            }
            Payload::ModuleSection { .. } | Payload::ComponentSection { .. } => {}
            other => other
                .as_section()
                .into_iter()
                .for_each(|(id, range)| add_section(&mut copy, id, &wasm[range])),
        }
    }
    Ok(copy)
}

fn checked_body(body: &FunctionBody, wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut copy, mut copied_to, mut operators) =
        (Vec::new(), body.range().start, body.get_operators_reader()?);
    while !operators.eof() {
        if follows(&operators.read()?) {
            copy.extend(&wasm[copied_to..operators.original_position()]);
            copy.extend(EMPTY_LOOP);
            copied_to = operators.original_position();
        }
    }
    copy.extend(&wasm[copied_to..body.range().end]);
    Ok(copy)
}

fn add_section(to: &mut Vec<u8>, id: u8, contents: &[u8]) {
    to.push(id);
    add_sized(to, contents);
}

fn add_sized(to: &mut Vec<u8>, contents: &[u8]) {
    to.extend(contents.len().encode_var_vec());
    to.extend(contents);
}
