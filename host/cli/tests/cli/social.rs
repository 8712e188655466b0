//! Powers, parameters, signals and groups in a scenario file.

use crate::harness::{Folder, assert_has, built_brain, named};

/// A line that is put before it is line 1.
const CAST: &str = r#"ticks = 20
world = { size = [32, 8, 32] }
spawn = [
  { name = "m", kind = "zombie", brain = "deputy", at = [4.5, 1, 4.5] },
  { name = "t", kind = "zombie", brain = "tactician", at = [14.5, 1, 4.5], params = { zeal = 7 } },
  { name = "p", kind = "player", at = [28.5, 1, 28.5] },
]
"#;

/// A deputy alone, whose offspring may be tacticians.
const PARENT: &str = r#"ticks = 20
world = { size = [32, 8, 32] }
[[spawn]]
name = "m"
kind = "zombie"
brain = "deputy"
at = [4.5, 1, 4.5]
blackboard = { order = "spawn zombie 3 0 0 brain=tactician" }
"#;

fn order(tick: u32, who: &str, order: &str) -> String {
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
fn each_new_event_can_be_expected_by_its_fields() {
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
fn an_offsprings_brain_is_loaded_and_can_be_named_like_any_other() {
    let lines = "limits = { tactician = { offspring = 1 } }
        params = { tactician = { zeal = 3 } }
        script = [{ tick = 5, do = 'swap', replace = 'tactician', brain = 'coward' }]
        expect = [{ event = 'swap', mobs = 1 }, { event = 'fault', brain = 'tactician', max = 0 }]";
    let folder = Folder::with_scenario(&format!("{lines}\n{PARENT}"));
    folder.exits(0, "test s.toml");
    folder.exits(0, "run s.toml --ticks 3 --save early");
    let resumed = folder.exits(0, "run s.toml --resume early --events -").events();
    assert_eq!(resumed.last(), folder.events().last());
}

#[test]
fn an_offsprings_brain_is_looked_for_beside_its_parents_file() {
    let folder = Folder::with_scenario(&PARENT.replace("\"deputy\"", "\"mod/boss.wasm\""));
    folder.write("mod/boss.wasm", built_brain("deputy"));
    folder.write("mod/tactician.wasm", built_brain("coward"));
    let events = folder.events();
    let child = &named(&events, "spawn")[0]["mob"];
    assert!(named(&events, "goal").iter().any(|goal| goal["mob"] == *child && goal["goal"] == "wander"));

    folder.write("mod/tactician.wasm", "no brain");
    folder.refuses("run s.toml", &["s.toml:6:9", "tactician.wasm"]);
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
fn a_power_that_is_denied_or_that_a_parent_lacks_is_told() {
    let script = format!("script = [{}]", order(1, "m", "despawn"));
    let folder = Folder::with_scenario(&format!("powers.deputy = ['spawn']\n{script}\n{PARENT}"));
    let printed = folder.exits(0, "run s.toml");
    assert_has(&printed.out, &["the first power that was denied: `despawn`, to m"]);
    assert_has(&printed.err, &["a `tactician` that `deputy` spawns cannot use the power `teleport`"]);
}

#[test]
fn an_expectation_names_offspring_by_parent_and_number() {
    let play = |status, expect: &str| {
        let (first, second) = (order(1, "m", "spawn zombie 0 0 3"), order(5, "m", "spawn iron_golem 0 0 -3"));
        let other = order(3, "n", "spawn zombie 0 0 3");
        let cast = CAST.replace(
            "spawn = [",
            "spawn = [{ name = 'n', kind = 'zombie', brain = 'deputy', at = [9.5, 1, 9.5] },",
        );
        let text = format!("expect = [{expect}]\nscript = [{first}, {other}, {second}]\n{cast}");
        Folder::with_scenario(&text).exits(status, "test s.toml")
    };
    play(
        0,
        "{ event = 'spawn', mob = 'm#2', kind = 'iron_golem' }, { event = 'spawn', mob = 'n#1', tick = 3 },
         { state = 'm#3', max = 0 }",
    );
    play(0, "{ state = 'm#2', near = 'm#1', within = 6.5, tick = 19 }, { state = 'm#2', tick = 4, max = 0 }");
    let failed = play(1, "{ state = 'm#2', near = 'm#1', within = 1, tick = 19 }");
    assert_has(&failed.out, &["6 from", "--mob", "m#2"]);
    for name in ["zombie#100000005", "m#0", "m#01", "mm#1"] {
        assert_has(
            &play(2, &format!("{{ event = 'death', mob = '{name}', max = 0 }}")).err,
            &["s.toml:1:", "boss#2"],
        );
    }
}

#[test]
fn an_expectation_can_ask_for_an_offsprings_goal_and_find_it_at_the_end() {
    let play = |status, expect: &str| {
        let parent = PARENT.replace(" brain=tactician", "");
        Folder::with_scenario(&format!("expect = [{expect}]\n{parent}")).exits(status, "test s.toml")
    };
    let met = play(0, "{ state = 'm#1', goal = 'rest', action = 'rest' }");
    assert!(!met.err.contains("m#1"), "{}", met.err);
    play(1, "{ state = 'm#1', goal = 'watch' }");
    assert_has(&play(2, "{ state = 'm#1', goal = 'wotch' }").err, &["did you mean `watch`"]);
    play(0, "{ event = 'end', entities = [{ name = 'm' }, { name = 'm#1' }] }");
}

#[test]
fn a_name_in_other_letter_case_does_not_meet_an_expectation_in_silence() {
    let play = |status, expect: &str| {
        let script = format!("script = [{}]", order(1, "m", "block 2 0 0 stone"));
        Folder::with_scenario(&format!("expect = [{expect}]\n{script}\n{CAST}")).exits(status, "test s.toml")
    };
    play(1, "{ event = 'block', block = 'minecraft:Stone', max = 0 }");
    let printed = play(0, "{ event = 'end', entities = [{ kind = 'Zombie' }, {}, {}], max = 0 }");
    assert_has(&printed.err, &["unknown kind `Zombie`; did you mean `zombie`?"]);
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

#[test]
fn a_text_that_the_run_has_only_in_other_letter_case_gets_a_warning() {
    let warnings = |expectation: &str| {
        let script = format!(
            "script = [{}, {{ tick = 1, do = 'set', who = 'm', key = 'mood', value = 'calm' }},
            {{ tick = 1, do = 'signal', name = 'alarm', to = 'm' }}]",
            order(1, "m", "always zeal")
        );
        Folder::with_scenario(&format!("expect = [{expectation}]\n{script}\n{CAST}"))
            .exits(0, "test s.toml")
            .err
    };
    for (expectation, written, seen) in [
        ("{ event = 'cue', name = 'Zeal', max = 0 }", "\"Zeal\"", "\"zeal\""),
        ("{ event = 'signal', name = 'ALARM', max = 0 }", "\"ALARM\"", "\"alarm\""),
        ("{ state = 'm', key = 'mood', value = 'Calm', max = 0 }", "\"Calm\"", "\"calm\""),
    ] {
        assert_has(&warnings(expectation), &["s.toml:1:", "letter case", written, seen]);
    }
    let fine = "{ event = 'cue', name = 'zeal' }, { event = 'cue', name = 'Roar', max = 0 },
        { event = 'cue', name = 'Alarm', max = 0 }, { state = 'm', key = 'mood', value = 'calm' }";
    assert!(!warnings(fine).contains("letter case"));
}

#[test]
fn why_names_an_offspring_by_parent_and_number_and_a_step_cannot() {
    let folder = Folder::with_scenario(PARENT);
    folder.exits(0, "run s.toml --record s.recording");
    for file in ["s.toml", "s.recording"] {
        let answer = folder.exits(0, &format!("why {file} --mob m#1")).out;
        assert_has(&answer, &["zombie#100000001", "tactician"]);
        assert_eq!(answer, folder.exits(0, &format!("why {file} --mob zombie#100000001")).out);
        folder
            .refuses(&format!("why {file} --mob m#2"), &["no \"m#2\" has been spawned", "zombie#100000001"]);
    }
    let step = "script = [{ tick = 5, do = 'ignite', who = 'm#1' }]";
    Folder::with_scenario(&format!("{step}\n{PARENT}"))
        .refuses("run s.toml", &["s.toml:1:", "an offspring cannot"]);
}
