//! Builds a Lua project. The interpreter is part of the program, so it needs no tools.

use anyhow::Result;
use include_dir::include_dir;

use super::{Language, Member, Profile, Project};
use crate::brains;

pub(super) const LUA: Language = Language {
    name: "lua",
    first_step: None,
    ending: "lua",
    main: None,
    sdk: &[("sdk", &include_dir!("$CARGO_MANIFEST_DIR/../../guest-sdk/lua/editor"))],
    sources: &["src"],
    compile,
    declare: |_, _| Ok(()),
    raise_limits: |_| {},
};

fn compile(project: &Project, member: &Member, _: Profile) -> Result<Vec<u8>> {
    let source = brains::read_lua(&super::shown(&project.root.join(&member.file)))?;
    Ok(source.in_folder("src").component()?)
}
