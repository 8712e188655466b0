//! A villager's daily round.

use mobwright_tests::{Play, check};
use serde_json::json;

use super::{HAMLET, assert_activities, memory, neighbour, starts, villager};

#[test]
fn an_adult_keeps_its_schedule_and_does_each_thing_at_its_place() {
    let mut play = Play::start(&villager(HAMLET, "", "time = 10\nticks = 26100"));
    let mut seen = 0;
    while play.step() {
        for event in &play.events[std::mem::replace(&mut seen, play.events.len())..] {
            for (action, place, within) in
                [("work", "job_site", 2.0), ("meet", "bell", 3.5), ("sleep", "bed", 2.0)]
            {
                if event["event"] == "action_start" && event["action"] == action {
                    let distance = memory(&play, "v", place).unwrap().distance(play.mob("v").position());
                    assert!(distance <= within, "{event} at {distance} from its {place}");
                }
            }
        }
    }
    let day = [(0, "idle"), (1_990, "work"), (8_990, "meet"), (10_990, "idle"), (11_990, "rest")];
    assert_activities(&play, &[&day[..], &[(24_000, "idle"), (25_990, "work")]].concat());
    assert!((1_990..2_400).contains(&starts(&play, "work")[0]));
    assert!((8_990..9_400).contains(&starts(&play, "meet")[0]));
    assert!(matches!(starts(&play, "sleep")[..], [11_990..12_400]));
}

#[test]
fn a_baby_plays_and_takes_a_bed_but_no_job() {
    let play = Play::through(&villager(HAMLET, "baby = true", "time = 10\nticks = 24100"));
    let day =
        [(0, "idle"), (2_990, "play"), (5_990, "idle"), (9_990, "play"), (11_990, "rest"), (24_000, "idle")];
    assert_activities(&play, &day);
    assert!(starts(&play, "play").len() > 10 && starts(&play, "sleep").len() == 1);
    assert_eq!(memory(&play, "v", "job_site"), None);
}

#[test]
fn with_no_places_it_idles_until_one_is_built() {
    let rest = "time = 1900\nticks = 11000\nscript = [{ tick = 10500, do = 'fill', from = [9, 1, 9], block = 'red_bed' }]";
    assert_activities(&Play::through(&villager("", "", rest)), &[(0, "idle"), (10_500, "rest")]);
}

#[test]
fn the_right_activity_resumes_whichever_way_the_clock_is_moved() {
    let jumps = [(500, 13_000), (1_000, 2_500), (1_500, 9_100), (2_000, 23_000), (2_500, 500)];
    let script: String =
        jumps.map(|(tick, time)| format!("{{ tick = {tick}, do = 'set_time', time = {time} }},")).concat();
    let play =
        Play::through(&villager(HAMLET, "", &format!("time = 8000\nticks = 2600\nscript = [{script}]")));
    let round = [
        (0, "idle"),
        (0, "work"),
        (500, "rest"),
        (1_000, "work"),
        (1_500, "meet"),
        (2_000, "rest"),
        (2_500, "idle"),
    ];
    assert_activities(&play, &round);
    for (action, from) in
        [("sleep", 500), ("work", 1_000), ("meet", 1_500), ("sleep", 2_000), ("stroll", 2_500)]
    {
        assert!(
            starts(&play, action).iter().any(|tick| (from..from + 500).contains(tick)),
            "{action} from {from}"
        );
    }
}

fn house(facing: &str) -> String {
    format!(
        "{{ from = [0, 1, 0], to = [7, 4, 7], block = 'oak_planks' }}, {{ from = [1, 1, 1], to = [6, 3, 6], block = 'air' }},
        {{ from = [4, 1, 7], block = 'oak_door[facing={facing},half=lower]' }},
        {{ from = [4, 2, 7], block = 'oak_door[facing={facing},half=upper]' }},
        {{ from = [6, 1, 2], block = 'red_bed[part=head]' }}, {HAMLET}"
    )
}

#[test]
fn it_opens_its_door_and_closes_it_behind_it() {
    let rest = r#"
        time = 23400
        ticks = 3000
        expect = [
          { event = "door", mob = "v", open = true, ticks = [0, 590], max = 1, min = 1 },
          { event = "door", mob = "v", open = false, ticks = [0, 590], max = 1, min = 1 },
          { event = "action_start", action = "sleep", ticks = [0, 590] },
          { event = "action_start", action = "work" },
        ]"#;
    for facing in ["north", "south"] {
        check(&villager(&house(facing), "", rest));
    }
}

#[test]
fn it_gets_in_and_out_through_a_door_that_is_hung_sideways() {
    let rest = r#"
        time = 23400
        ticks = 3000
        expect = [{ event = "action_start", action = "sleep" }, { event = "action_start", action = "work" }]"#;
    for facing in ["east", "west", "east,open=true", "west,open=true"] {
        check(&villager(&house(facing), "", rest));
    }
}

#[test]
fn housemates_who_arrive_together_both_get_in_and_shut_the_door() {
    for x in [15.5, 15.9, 17.1, 17.5, 18.5] {
        let rest = format!("time = 13000\nticks = 500\n{}", neighbour("w", x, 16.5));
        let play = Play::through(&villager(&house("north"), "", &rest));
        assert_eq!(play.matching(json!({ "event": "action_start", "action": "sleep" })).len(), 2);
        assert_eq!(play.matching(json!({ "event": "door" })).last().unwrap()["open"], false, "from x = {x}");
    }
}
