//! Water, doors and idling.

use super::*;

fn wall_with_a_door(x: i32, facing: &str, state: &str) -> String {
    wall(x, "glass") + &door(x, 4, "oak_door", &format!("facing={facing},{state}"))
}

/// The x of each door that was opened or closed, and whether it was opened.
fn swings(play: &Play) -> Vec<(i64, bool)> {
    let swing =
        |event: &&serde_json::Value| (event["at"][0].as_i64().expect("a cell"), event["open"] == true);
    play.matching(json!({ "event": "door" })).iter().map(swing).collect()
}

#[test]
fn it_floats() {
    let mut play = Play::start(&scene(400, "", &fill([0, 1, 0], [47, 5, 8], "water")));
    play.until(100);
    while play.step() {
        assert!(
            play.mob("m").position().y > 4.4,
            "it sank to {} at {}",
            play.mob("m").position(),
            play.host().now()
        );
    }
    assert_eq!(starts(&play, "float").len(), 1);
}

#[test]
fn floating_does_not_evict_combat() {
    let play = played(200, "", &[fill([8, 1, 0], [20, 1, 8], "water"), dummy("z", "zombie", 12.5, "")]);
    assert!(is_running(&play, "float") && hits(&play, "z", "melee").len() >= 3);
    assert_eq!((starts(&play, "attack"), stops(&play, "attack")), (vec![0], vec![]));
}

#[test]
fn it_opens_doors_and_only_a_tidy_mob_closes_them() {
    for second in [7, 8, 9] {
        let rest = [
            wall_with_a_door(6, "east", "open=false"),
            wall_with_a_door(second, "west", "open=false"),
            dropped(0, "diamond", [12.0, 1.0, 4.5]),
        ];
        let second = i64::from(second);
        let careless = played(70, "", &rest);
        assert_eq!(swings(&careless), [(6, true), (second, true)]);
        let tidy = played(70, "blackboard = { tidy = true }", &rest);
        let mut swung = swings(&tidy);
        swung.sort_by_key(|&(x, _)| x);
        assert_eq!(swung, [(6, true), (6, false), (second, true), (second, false)]);
        for play in [careless, tidy] {
            assert_eq!(carried(&play), ["diamond"]);
            assert_eq!(starts(&play, "collect").len(), 1, "the door takes no flag");
        }
    }
}

#[test]
fn a_door_is_passed_whichever_way_it_faces() {
    for facing in ["north", "south", "east", "west"] {
        for state in [
            "hinge=left,open=true",
            "hinge=right,open=true",
            "hinge=left,open=false",
            "hinge=right,open=false",
        ] {
            for z in [1.5, 4.5, 7.5] {
                let loot = dropped(0, "diamond", [10.5, 1.0, z]);
                let play = played(80, "", &[wall_with_a_door(7, facing, state), loot]);
                assert_eq!(carried(&play), ["diamond"], "{facing}, {state}, towards z = {z}");
            }
        }
    }
}

#[test]
fn two_mobs_pass_one_doorway_from_both_sides() {
    for tidy in [false, true] {
        for state in ["open=false", "open=true"] {
            let mind = |weapon| format!("mainhand = '{weapon}'\nblackboard = {{ tidy = {tidy} }}\n");
            let other = dummy("n", "playermob", 10.5, &format!("brain = 'playermob'\n{}", mind("iron_axe")));
            let loot = dropped(0, "iron_axe", [11.5, 1.0, 4.5]) + &dropped(0, "iron_sword", [3.5, 1.0, 4.5]);
            let expect =
                |mob, item| format!("[[expect]]\nevent = 'pickup'\nmob = '{mob}'\nitem = '{item}'\n");
            let rest = [
                wall_with_a_door(7, "east", state),
                other,
                loot,
                expect("m", "iron_axe"),
                expect("n", "iron_sword"),
            ];
            check(&scene(120, &mind("iron_sword"), &rest.concat()));
        }
    }
}

#[test]
fn with_nothing_to_do_it_strolls_and_looks_about() {
    let alone = played(1000, "", &[]);
    assert!(starts(&alone, "stroll").len() >= 5 && starts(&alone, "look_around").len() >= 5);
    assert!(starts(&alone, "look_at").is_empty());

    let mut play = Play::start(&scene(1000, "", &(wall(9, "glass") + &dummy("v", "villager", 7.5, ""))));
    let mut overlapped = false;
    while play.step() {
        let (strolls, looks) = (is_running(&play, "stroll"), is_running(&play, "look_at"));
        assert!(!(is_running(&play, "look_around") && (strolls || looks)));
        overlapped |= strolls && looks;
    }
    assert!(overlapped, "goals with disjoint flags run together");
}

#[test]
fn strolls_avoid_water() {
    for depth in [0, 1] {
        let play = played(6000, "", &[fill([7, depth, 0], [7, depth, 8], "water")]);
        assert!(starts(&play, "stroll").len() >= 30 && starts(&play, "float").is_empty());
        assert!(play.mob("m").position().x < 7.0);
    }
}
