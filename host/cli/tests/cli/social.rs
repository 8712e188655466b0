//! Powers, parameters, signals and groups in a scenario file.

use crate::harness::{Folder, assert_has, named};

/// The test brains `deputy` and `tactician`, and a player. Tests put their own lines first.
pub const CAST: &str = r#"ticks = 20
world = { size = [32, 8, 32] }
spawn = [
  { name = "m", kind = "zombie", brain = "deputy", at = [4.5, 1, 4.5] },
  { name = "t", kind = "zombie", brain = "tactician", at = [14.5, 1, 4.5], params = { zeal = 7 } },
  { name = "p", kind = "player", at = [28.5, 1, 28.5] },
]
"#;

/// A script step that tells one of those brains what to do.
pub fn order(tick: u32, who: &str, order: &str) -> String {
    format!("{{ tick = {tick}, do = 'set', who = '{who}', key = 'order', value = '{order}' }}")
}

#[track_caller]
fn assert_passes(lines: &str) {
    Folder::with_scenario(&format!("{lines}\n{CAST}")).exits(0, "test s.toml");
}

#[test]
fn a_brain_has_all_that_it_declares_unless_powers_says_otherwise() {
    let script = format!(
        "script = [{}, {}]",
        order(1, "m", "teleport 2 0 0; despawn"),
        order(1, "t", "teleport 2 0 0")
    );
    assert_passes(&format!(
        "{script}\npowers = {{ deputy = ['Despawn'] }}
        expect = [
          {{ event = 'denied', mob = 'm', power = 'teleport', min = 1, max = 1 }},
          {{ event = 'despawn', mob = 'm', tick = 1 }},
          {{ event = 'teleport', mob = 't', to = [16.5, 1, 4.5] }},
          {{ event = 'teleport', max = 1 }},
        ]"
    ));
}

#[test]
fn params_go_to_a_brain_a_spawn_and_a_mob_in_mid_run() {
    let (m, t) = (order(1, "m", "always zeal"), order(1, "t", "always zeal"));
    assert_passes(&format!(
        "params = {{ deputy = {{ zeal = 2.5 }}, tactician = {{ zeal = 3 }} }}
        script = [{m}, {t}, {{ tick = 5, do = 'set_params', who = 'm', params = {{ zeal = 4 }} }}]
        expect = [
          {{ event = 'cue', mob = 'm', name = 'zeal', args = [2.5], min = 4, max = 4 }},
          {{ event = 'cue', mob = 'm', args = [4], min = 15, max = 15 }},
          {{ event = 'cue', mob = 't', args = [7], min = 19 }},
        ]"
    ));
}

#[test]
fn the_steps_signal_join_and_equip() {
    assert_passes(&format!(
        "script = [
          {{ tick = 1, do = 'signal', name = 'alarm', to = 'm', by = 'p', about = 't', number = 3 }},
          {{ tick = 3, do = 'signal', name = 'bell', at = [5, 1, 5], radius = 4 }},
          {{ tick = 4, do = 'join', who = 'm', group = 'band' }},
          {{ tick = 4, do = 'join', who = 't', group = 'band' }},
          {},
          {{ tick = 9, do = 'join', who = 'm' }},
          {},
          {{ tick = 12, do = 'equip', who = 'p', mainhand = 'wheat', offhand = 'bow' }},
          {{ tick = 15, do = 'equip', who = 'p', mainhand = '' }},
          {{ tick = 0, do = 'set', who = 'm', key = 'other', value = {{ entity = 'p' }} }},
          {},
        ]
        expect = [
          {{ event = 'signal', mob = 'p', name = 'alarm', at = [28.5, 1, 28.5], tick = 1 }},
          {{ state = 'm', tick = 1, key = 'caller', value = {{ entity = 'p' }} }},
          {{ state = 'm', tick = 1, key = 'culprit', value = {{ entity = 't' }} }},
          {{ state = 'm', tick = 1, key = 'urgency', value = 3 }},
          {{ event = 'goal', mob = 'm', trigger = 'signal', tick = 3 }},
          {{ state = 'm', tick = 8, key = 'plan', value = 6 }},
          {{ state = 'm', key = 'plan', value = 8, max = 0 }},
          {{ state = 'm', key = 'seen', value = 'wheat', min = 3, max = 3 }},
        ]",
        order(5, "t", "set plan 6"),
        order(10, "t", "set plan 8"),
        order(0, "m", "always read mainhand"),
    ));
}

#[test]
fn spawns_blocks_changes_of_kind_and_action_arguments_can_be_expected() {
    let text = format!(
        "game = {{ actions = {{ cry = 3 }} }}
        script = [
          {}, {{ tick = 0, do = 'attach', who = 'm', addon = 'aide' }},
          {{ tick = 2, do = 'set', who = 'm', key = 'crying', value = true }},
        ]
        expect = [
          {{ event = 'spawn', kind = 'zombie', by = 'm' }},
          {{ event = 'block', mob = 'm', at = [4, 1, 6], block = 'stone' }},
          {{ event = 'become', mob = 'm', kind = 'cow' }},
          {{ event = 'action_start', action = 'cry', args = {{ volume = 2, pitch = 3.0, health = 10 }} }},
        ]\n{CAST}",
        order(1, "m", "spawn zombie 3 0 0; block 0 0 2 stone; become cow"),
    );
    Folder::with_scenario(&text).exits(0, "test s.toml");
    let printed = Folder::with_scenario(&text.replace("volume = 2", "volume = 9")).exits(1, "test s.toml");
    assert_has(&(printed.out + &printed.err), &["s.toml:10:", "\"volume\":9"]);
}

#[test]
fn a_mistake_is_refused_before_the_run_with_its_place() {
    let step = |keys: &str| format!("script = [{{ tick = 9, {keys} }}]");
    let cases: [(&str, &[&str]); 19] = [
        ("powers = { deputy = ['blsat'] }", &[":1:22", "did you mean `blast`?"]),
        ("powers = { deputy = 'blast' }", &[":1:21", "a list"]),
        ("powers = { depty = [] }", &[":1:12", "did you mean `deputy`?"]),
        ("limits = { depty = {} }", &[":1:12", "did you mean `deputy`?"]),
        ("params = { zeal = 2 }", &[":1:12", "a table for each brain"]),
        ("params = { deputy = { zael = 2 } }", &[":1:23", "did you mean `zeal`?"]),
        ("params = { deputy = { zeal = 'high' } }", &[":1:23", "it takes a number, not text"]),
        ("params = { deputy = { zeal = 11 } }", &[":1:23", "11 is not from 0 to 10"]),
        ("params = { tactician = { prey = ['coww'] } }", &[":1:26", "did you mean `cow`?"]),
        ("params = { tactician = { prey = [1, 'cow'] } }", &[":1:33", "a list must be all"]),
        (&step("do = 'set_params', who = 't', params = { puase = 1 }"), &[":1:64", "did you mean `pause`?"]),
        (&step("do = 'signal', name = 'alarm'"), &[":1:", "needs `at` and `radius`, or `to`"]),
        (&step("do = 'signal', name = 'alarm', by = 'p', radius = 65"), &[":1:", "from 0 to 64"]),
        (&step("do = 'signal', name = 'alarm', to = 'm', radius = 5"), &[":1:", "not both"]),
        (&step("do = 'equip', who = 'p'"), &[":1:", "needs `mainhand` or `offhand`"]),
        (&step("do = 'equip', who = 'p', mainhand = 'weat'"), &[":1:", "did you mean `wheat`?"]),
        (&step("do = 'join', who = 'm', group = ''"), &[":1:", "1 to 128 bytes"]),
        ("expect = [{ event = 'denied', power = 'blsat' }]", &[":1:39", "blast"]),
        ("expect = [{ event = 'cue', args = 3 }]", &[":1:35", "a list or a table"]),
    ];
    for (line, words) in cases {
        Folder::with_scenario(&format!("{line}\n{CAST}")).refuses("run s.toml --events -", words);
    }
    Folder::with_scenario(&CAST.replace("zeal", "zael")).refuses("run s.toml", &["s.toml:5:87", "`zeal`?"]);
}

#[test]
fn a_key_or_a_signal_that_no_brain_has_but_one_nearly_does_gets_a_warning() {
    for (keys, words) in [
        ("do = 'set', who = 'm', key = 'badeg', value = 1", "did you mean `badge`?"),
        (
            "do = 'set', who = 't', key = 'puase', value = 1",
            "`pause` is a parameter, and goes under `params`",
        ),
        ("do = 'signal', name = 'alram', to = 'm'", "did you mean `alarm`?"),
    ] {
        let folder = Folder::with_scenario(&format!("script = [{{ tick = 9, {keys} }}]\n{CAST}"));
        assert_has(&folder.exits(0, "run s.toml").err, &["s.toml:1:", words]);
    }
    let with_key = |key: &str| {
        Folder::with_scenario(&CAST.replace("params = { zeal", &format!("blackboard = {{ {key}")))
    };
    assert_has(&with_key("badeg").exits(0, "run s.toml").err, &["s.toml:5:", "did you mean `badge`?"]);
    for own in ["whatever", "mood", "friend"] {
        assert!(!with_key(own).exits(0, "run s.toml").err.contains(own));
    }
}

#[test]
fn a_list_that_is_given_for_a_key_points_to_parameters() {
    for list in ["[[4.5, 1, 4.5], [9.5, 1, 4.5]]", "[[1, 1, 1], [2, 1, 2], [3, 1, 3]]", "['cow']", "[1, 2]"] {
        let text = CAST.replace("params = { zeal = 7", &format!("blackboard = {{ route = {list}"));
        Folder::with_scenario(&text)
            .refuses("run s.toml", &["s.toml:5:", "cannot hold a list", "under `params`"]);
    }
}

#[test]
fn a_blast_is_not_counted_as_harm_from_the_terrain() {
    let script = format!("script = [{}]", order(1, "m", "blast"));
    let cast = CAST.replace("[14.5, 1, 4.5]", "[7.5, 1, 4.5]").replacen("zombie", "creeper", 1);
    let printed =
        Folder::with_scenario(&format!("{script}\n{cast}")).exits(0, "run s.toml --events - --stats");
    assert!(
        named(&printed.events(), "damage").iter().any(|hit| hit["mob"] == "t" && hit["cause"] == "blast")
    );
    let row = printed.err.lines().find(|line| line.starts_with("hurt by terrain")).unwrap();
    assert!(row.ends_with(" 0"), "{}", printed.err);
}
