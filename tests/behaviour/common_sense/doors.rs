//! The last one in shuts the door.

use mobwright::IVec3;

use super::*;

fn is_open(play: &Play) -> bool {
    play.host().terrain().block(IVec3::new(12, 1, 12)).unwrap().is_open()
}

fn wall(open: bool) -> String {
    fill([12, 1, 0], [12, 3, 23], "stone") + &oak_door(12, 12, open)
}

#[test]
fn a_line_of_villagers_going_to_bed_leaves_the_door_shut() {
    for count in 2..=6 {
        let villager = |n: i32| {
            fill([22, 1, 6 + 2 * n], [22, 1, 6 + 2 * n], "red_bed[part=head]")
                + &spawn(&format!("v{n}"), "villager", "villager", [9.5 - f64::from(n), 1.0, 12.5])
        };
        let play = played(500, &[&wall(false), &String::from_iter((0..count).map(villager))]);
        assert_eq!(play.ticks(json!({ "event": "action_start", "action": "sleep" })).len(), count as usize);
        assert!(!is_open(&play), "{count} villagers");
    }
}

#[test]
fn a_mob_that_shuts_doors_shuts_one_that_it_found_open() {
    let ranger = ranger("zombie", [8.5, 1.0, 12.5], "go = true, destination = [18.5, 1, 12.5]");
    assert!(!is_open(&played(150, &[&wall(true), &ranger])));
    assert!(is_open(&played(150, &[&wall(true), &ranger, RECKLESS])));
    for tidy in [true, false] {
        let errand = scripted(0, "drop", "item = 'bread'; at = [15.5, 1, 12.5]");
        let mob = stock("playermob", [9.5, 1.0, 12.5]) + &format!("blackboard = {{ tidy = {tidy} }}\n");
        let play = played(70, &[&wall(true), &errand, &mob]);
        assert_eq!((play.ticks(json!({ "event": "pickup" })).len(), is_open(&play)), (1, !tidy));
    }
}
