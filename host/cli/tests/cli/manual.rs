//! Holds the manual's tables of commands, options and kinds to the program, and its links to their pages.

use std::collections::BTreeSet;
use std::fs;

use crate::harness::{Folder, in_checkout};

/// The first two cells of each table row that starts with this text, after a backtick.
fn rows(start: &str) -> Vec<(String, String)> {
    let page = fs::read_to_string(in_checkout("docs/command-line.md")).unwrap();
    let rows = page.lines().filter(|line| line.starts_with(&format!("| `{start}")));
    rows.map(|row| Vec::from_iter(row.split('|'))).map(|cells| (cells[1].into(), cells[2].into())).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_ascii_lowercase() && letter != '-').filter(|word| !word.is_empty())
}

#[test]
fn the_tables_list_every_command_and_each_of_its_options() {
    let help = |arguments: &str| Folder::new().exits(0, arguments).out;
    let overview = help("--help");
    let listed =
        overview.lines().skip_while(|line| *line != "Commands:").skip(1).map_while(|line| words(line).next());
    let commands: BTreeSet<&str> = listed.filter(|&command| command != "help").collect();
    assert!(commands.contains("run"), "{overview}");
    let documented = rows("mobwright ");
    assert_eq!(commands, documented.iter().filter_map(|(usage, _)| words(usage).nth(1)).collect());

    let is_option = |word: &&str| word.starts_with("--") && *word != "--help";
    let options = rows("--");
    for command in commands {
        let own = help(&format!("{command} --help"));
        let real: BTreeSet<_> = own.lines().filter_map(|line| words(line).next()).filter(is_option).collect();
        let rows = options.iter().filter(|(_, commands)| words(commands).any(|word| word == command));
        assert_eq!(real, rows.flat_map(|(names, _)| words(names).filter(is_option)).collect(), "{command}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let anchor = |line: &str| {
        let title = line.strip_prefix('#')?.trim_start_matches('#').trim().to_lowercase();
        Some(title.replace(' ', "-").replace(|letter: char| !letter.is_alphanumeric() && letter != '-', ""))
    };
    let docs = in_checkout("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut checked = 0;
    for page in docs.chain([in_checkout("README.md")]).filter(|page| page.extension().unwrap() == "md") {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading =
                || fs::read_to_string(&file).unwrap().lines().filter_map(anchor).any(|it| it == heading);
            assert!(file.exists() && (heading.is_empty() || has_heading()), "{}: {link}", page.display());
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn the_table_of_kinds_is_the_standard_contents() {
    let page = fs::read_to_string(in_checkout("docs/content.md")).unwrap();
    let content = mobwright::world::Content::standard();
    let rows = content.kinds().map(|(_, kind)| {
        let tags = Vec::from_iter(kind.tags.iter().map(|tag| format!("`{tag}`"))).join(", ");
        format!("| `{}` | {} | {} | {tags} |", kind.name, kind.health, kind.speed)
    });
    let listed = page.lines().skip_while(|line| !line.starts_with("| Kind |")).skip(2);
    let listed = listed.take_while(|line| !line.is_empty()).map(str::to_owned);
    assert_eq!(BTreeSet::from_iter(listed), BTreeSet::from_iter(rows));
}
