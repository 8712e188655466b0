//! Reads block states, one a line, and prints what the standard content makes of each as a line of JSON.

use std::error::Error;
use std::io::{BufWriter, Write, stdin, stdout};

use mobwright_world::{Content, IVec3, Terrain};

fn main() -> Result<(), Box<dyn Error>> {
    let content = Content::standard();
    let mut terrain = Terrain::flat(&content, IVec3::splat(2))?;
    let mut out = BufWriter::new(stdout().lock());
    for state in stdin().lines() {
        match terrain.block_id(&content, &state?) {
            Ok(id) => {
                terrain.set_block(IVec3::ONE, id)?;
                let block = terrain.block(IVec3::ONE).ok_or("the block was not placed")?;
                let boxes = Vec::from_iter(block.collision_boxes());
                let (light, stops) = (block.light(), block.stops_light());
                writeln!(out, r#"{{"boxes":{boxes:?},"light":{light},"stopsLight":{stops}}}"#)?;
            }
            Err(error) => writeln!(out, r#"{{"error":{:?}}}"#, error.to_string())?,
        }
    }
    Ok(out.flush()?)
}
