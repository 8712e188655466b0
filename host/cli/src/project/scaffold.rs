//! Writes a new project, or one more brain, from the templates that are built into the program.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use heck::ToSnakeCase;
use include_dir::{Dir, DirEntry, include_dir};
use mobwright::Limits;

use super::{Language, MARKER, Member, Project, SCENARIOS, marker, shown};
use crate::files;

/// A folder for each language, and `brains` with what each new brain or add-on starts as. A file that ends in `.in` loses
/// that ending, and has its `{{blanks}}` filled in.
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
/// The WIT, as a part of a language's SDK.
pub(super) const WIT: (&str, &Dir) = ("sdk/wit", &WIT_FILES);
static WIT_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../wit");
const LICENCES: [(&str, &str); 2] = [
    ("sdk/LICENSE-APACHE", include_str!("../../../../LICENSE-APACHE")),
    ("sdk/LICENSE-MIT", include_str!("../../../../LICENSE-MIT")),
];

const MAX_NAME_BYTES: usize = 48;

/// What cargo, rustc or Windows would not take as a crate's name, besides the crates that it depends on.
const RESERVED: &str = "abstract alloc as async await become box break build const continue core crate deps do dyn \
    else enum examples extern false final fn for gen if impl in incremental let loop macro main match mod move mut \
    override priv proc_macro pub ref return self static std struct super test trait true try type typeof unsafe \
    unsized use virtual where while yield aux con nul prn";

impl Project {
    /// Makes a project in a folder that is empty or does not exist, with a brain, or an add-on for `base`. Returns
    /// the name of that.
    pub(crate) fn create(folder: &Path, language: &'static Language, base: Option<&str>) -> Result<String> {
        check_base(&name_of_folder(&files::resolve(folder)), base)?;
        let cannot_make = || format!("{}: cannot make a project here", folder.display());
        match folder.read_dir().map(|mut entries| entries.find(is_in_the_way)) {
            Ok(Some(_)) => bail!(
                "{}: this folder has files in it, and they are left as they are; name a new or empty folder",
                folder.display()
            ),
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
                return Err(cause).with_context(cannot_make);
            }
            _ => fs::create_dir_all(folder).with_context(cannot_make)?,
        }
        let root = files::resolve(folder);
        // A path such as `missing/..` leads to its folder only now.
        if root.read_dir().with_context(cannot_make)?.any(|entry| is_in_the_way(&entry)) {
            return Self::create(&root, language, base);
        }
        let member = Member::new(name_of_folder(&root), true, language);
        let project = Self { root, language, members: Vec::new() };
        let template = TEMPLATES.get_dir(language.name).expect("each language has a template");
        write(template, &project.root, &member.name)?;
        for (folder, files) in language.sdk {
            write(files, &project.root.join(folder), &member.name)?;
        }
        for (file, text) in LICENCES {
            create_file(&project.root.join(file), text.as_bytes())?;
        }
        project.write_brain(&member, base, "meadow")?;
        let Member { name, file, .. } = member;
        let marker = format!("language = {:?}\n", language.name);
        let marker = match language.main {
            Some(_) => format!("{marker}# What scenarios call the brain in {file}.\nname = {name:?}\n"),
            None => marker::with_brain(&marker, &name)?,
        };
        create_file(&project.root.join(MARKER), marker.as_bytes())?;
        Ok(name)
    }

    /// Adds a brain, or an add-on for `base`. Source that is there already is kept. Returns its name, and the new files.
    pub(crate) fn add(&self, wanted: &str, base: Option<&str>) -> Result<(String, Vec<PathBuf>)> {
        let name = if self.unlisted(wanted).is_some() { wanted.to_owned() } else { name_for(wanted) };
        check_base(&name, base)?;
        let member = Member::new(name, false, self.language);
        let clashes = |other: &&Member| other.claims().iter().any(|claim| member.claims().contains(claim));
        if let Some(Member { name, file, .. }) = self.members.iter().find(clashes) {
            bail!("the project has the brain `{name}` in {file} already; choose another name");
        }
        let list = shown(&self.marker());
        let longer = marker::with_brain(&super::read_to_edit(&list)?, &member.name);
        let longer = longer.with_context(|| list.display().to_string())?;
        (self.language.declare)(self, &member)?;
        let is_written = self.root.join(&member.file).exists();
        let written = if is_written { Vec::new() } else { self.write_brain(&member, base, &member.name)? };
        files::write(&list, longer.as_bytes())?;
        Ok((member.name, written))
    }

    /// Writes its source, and a scenario unless there is one of that name.
    fn write_brain(&self, member: &Member, base: Option<&str>, scenario: &str) -> Result<Vec<PathBuf>> {
        let kind = if base.is_some() { "add_on" } else { "brain" };
        let mut written = Vec::new();
        for (ending, file) in
            [(self.language.ending, &member.file), ("toml", &format!("{SCENARIOS}/{scenario}.toml"))]
        {
            let template =
                TEMPLATES.get_file(format!("brains/{kind}.{ending}.in")).expect("each language has both");
            let base = base.unwrap_or_default();
            let own = [Some(member.name.as_str()), self.has(base).then_some(base)].into_iter().flatten();
            let limits = String::from_iter(own.map(|name| self.limits_table(name)));
            let text = fill(template.contents(), &member.name).replace("{{base}}", base);
            let file = self.root.join(file);
            if !file.exists() {
                fs::create_dir_all(file.parent().unwrap_or(&self.root))
                    .with_context(|| files::cannot_write(&file))?;
                create_file(&file, text.replace("{{limits}}", &limits).as_bytes())?;
                written.push(shown(&file));
            }
        }
        Ok(written)
    }

    /// What a scenario must say for a brain in the project's language, if anything.
    fn limits_table(&self, name: &str) -> String {
        let pairs = self.limits().values().zip(Limits::default().values());
        let raised = pairs.filter(|(own, usual)| own != usual);
        let lines = String::from_iter(raised.map(|((limit, value), _)| format!("{limit} = {value}\n")));
        if lines.is_empty() {
            return lines;
        }
        format!("\n# A crowd in this language needs more than the default.\n[limits.{name}]\n{lines}")
    }
}

fn write(template: &Dir, folder: &Path, name: &str) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| files::cannot_write(folder))?;
    for entry in template.entries() {
        let path = folder.join(entry.path().file_name().unwrap_or_default());
        match entry {
            DirEntry::Dir(inner) => write(inner, &path, name)?,
            DirEntry::File(file) if path.extension().is_some_and(|ending| ending == "in") => {
                create_file(&path.with_extension(""), fill(file.contents(), name).as_bytes())?;
            }
            DirEntry::File(file) => create_file(&path, file.contents())?,
        }
    }
    Ok(())
}

fn fill(template: &[u8], name: &str) -> String {
    String::from_utf8_lossy(template)
        .replace("{{name}}", name)
        .replace("{{version}}", env!("CARGO_PKG_VERSION"))
}

fn check_base(name: &str, base: Option<&str>) -> Result<()> {
    let Some(base) = base else { return Ok(()) };
    ensure!(marker::is_plain(base), "--extends takes a brain's name, made of letters, digits, `_` and `-`");
    ensure!(base != name, "an add-on needs another name than `{base}`, which it extends");
    Ok(())
}

fn name_of_folder(folder: &Path) -> String {
    name_for(&folder.file_name().unwrap_or_default().to_string_lossy())
}

/// A folder that holds only a new repository counts as empty.
fn is_in_the_way(entry: &io::Result<fs::DirEntry>) -> bool {
    !entry.as_ref().is_ok_and(|entry| entry.file_name() == ".git")
}

fn create_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = fs::File::create_new(path).and_then(|mut file| io::Write::write_all(&mut file, bytes));
    written.with_context(|| files::cannot_write(path))
}

/// The nearest thing to a folder's name that suits a brain, a file and a crate.
fn name_for(folder: &str) -> String {
    let mut name = deunicode::deunicode(folder).to_snake_case();
    name.truncate(MAX_NAME_BYTES);
    let name = name.trim_end_matches('_');
    let is_taken = RESERVED.split_whitespace().any(|word| word == name) || is_a_dependency(name);
    match name.chars().next() {
        None => "brain".to_owned(),
        Some(first) if first.is_ascii_digit() || is_taken => format!("brain_{name}"),
        Some(_) => name.to_owned(),
    }
}

fn is_a_dependency(name: &str) -> bool {
    let lock = TEMPLATES.get_file("rust/Cargo.lock.in").and_then(|file| file.contents_utf8());
    lock.is_some_and(|lock| lock.replace('-', "_").contains(&format!("name = \"{name}\"")))
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_folder_gives_a_name_that_cargo_takes() {
        for (folder, name) in [
            ("lurker", "lurker"),
            ("zombie", "zombie"),
            ("My CaveTroll-2", "my_cave_troll_2"),
            ("Bête noire", "bete_noire"),
            ("Be\u{302}te", "bete"),
            ("волк", "volk"),
            ("3d", "brain_3d"),
            ("Loop", "brain_loop"),
            ("test", "brain_test"),
            ("serde", "brain_serde"),
            ("mobwright-sdk", "brain_mobwright_sdk"),
            ("\"{{..}}\"", "brain"),
            (&"a".repeat(200), &"a".repeat(48)),
        ] {
            assert_eq!(super::name_for(folder), name, "{folder}");
        }
    }
}
