//! Scenarios, and Moving AI maps and queries.

use std::path::Path;

use mobwright_cli::{Run, RunOptions, Scenario, judge};
use mobwright_world::{read_moving_ai_map, read_moving_ai_queries};

use crate::{BRAINS, CAST, CONTENT};

pub const CROWD: &str = include_str!("crowd.toml");

fn parse(text: &str) -> Option<Scenario> {
    // With no slash, written or escaped, a scenario can name no file outside this folder, which is not there.
    let has_slash = text.contains('/') || (text.contains('\\') && text.to_lowercase().contains("2f"));
    (!has_slash).then(|| Scenario::parse(text, Path::new("no-such-folder/fuzz.toml")).ok())?
}

pub fn start(text: &str) -> Option<Run> {
    Run::start(&parse(text)?, &BRAINS, &RunOptions::default()).ok()
}

pub fn scenario_seeds() -> Vec<Vec<u8>> {
    std::sync::LazyLock::force(&CAST);
    vec![CROWD.into(), include_str!("script.toml").into()]
}

pub fn scenario(input: &[u8]) -> bool {
    let Some(scenario) = str::from_utf8(input).ok().and_then(parse) else { return false };
    // A huge crowd is good input, but playing it would take all the time.
    let is_large = input.windows(4).any(|run| run.iter().all(|byte| byte.is_ascii_digit() || *byte == b'_'));
    let options = RunOptions { ticks: Some(3), ..RunOptions::default() };
    is_large
        || judge(&scenario, &BRAINS, &options)
            .is_ok_and(|failures| failures.iter().all(|failure| !failure.to_string().is_empty()))
}

pub fn map_seeds() -> Vec<Vec<u8>> {
    let seeds = [
        "type octile\nheight 3\nwidth 4\nmap\n..@T\nGSW.\nO...\n",
        "\u{feff}TYPE octile\r\nwidth\t2\r\nheight 1\r\n\r\nmap\r\n.w\r\n",
        "version 1\n0\tsmall.map\t4\t3\t0\t0\t3\t2\t3.82842712\n1 a b.map 4 3 1 1 0 0 1e0\n",
    ];
    seeds.map(Vec::from).into()
}

pub fn map(input: &[u8]) -> bool {
    let Ok(text) = str::from_utf8(input) else { return false };
    let outcomes = [read_moving_ai_map(&CONTENT, text).map(drop), read_moving_ai_queries(text).map(drop)];
    for refusal in outcomes.iter().filter_map(|outcome| outcome.as_ref().err()) {
        assert!(!refusal.to_string().contains(char::is_control), "{refusal:?}");
    }
    outcomes.iter().any(Result::is_ok)
}
