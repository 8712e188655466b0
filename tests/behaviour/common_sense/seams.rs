//! Nothing passes a seam. The mob and its object are on a diagonal through the edge at which two walls meet.

use super::*;

const OUTSIDE: [f64; 3] = [9.5, 1.0, 9.5];

/// The cell at (10, 10) is in the corner of a hut that has no corner post.
fn walls() -> String {
    hut([9, 9], [13, 13], "stone") + &fill([9, 1, 9], [9, 4, 9], "air")
}

#[test]
fn no_hand_reaches_a_chest_a_crop_a_bed_or_an_item() {
    let inside = |block| fill([10, 1, 10], [10, 1, 10], block);
    let things = [
        inside("barrel") + "items = ['bread']\n",
        inside("carrots[age=7]"),
        scripted(0, "drop", "item = 'bread'; at = [10.5, 1, 10.5]"),
    ];
    let hungry = scripted(0, "damage", "who = 'm'; amount = 12");
    for thing in &things {
        for brain in ["playermob", "forager"] {
            let mob = spawn("m", "playermob", brain, OUTSIDE) + "mainhand = 'iron_hoe'\n";
            let taken =
                |walls: &str| played(300, &[walls, thing, &hungry, &mob]).ticks(json!({ "event": "pickup" }));
            assert!(taken(&walls()).is_empty() && !taken("").is_empty(), "{brain}: {thing}");
        }
    }
    let play = played(200, &[&walls(), &inside("red_bed[part=head]"), &stock("villager", OUTSIDE)]);
    assert_eq!(starts(&play, "sleep"), 0);
}

#[test]
fn no_blow_or_arrow_lands() {
    let victim = bystander("p", "player", 10.5, 10.5);
    let swinger = spawn("m", "zombie", "puppet", OUTSIDE) + "blackboard = { propose = 'swing' }\n";
    let archer = ranger("zombie", [6.5, 1.0, 6.5], "shoot = true, target = 'p'");
    for (attacker, action) in [(swinger, "swing"), (archer.clone(), "bow"), (archer + RECKLESS, "bow")] {
        // Through glass it sees, so only the seam stops it.
        let play = played(150, &[&walls().replace("stone", "glass"), &victim, &attacker]);
        assert!(starts(&play, action) > 0 && hits(&play, "p") == 0, "{attacker}");
    }
}

#[test]
fn no_eye_sees() {
    let play = played(20, &[&walls(), &bystander("p", "player", 10.5, 10.5), &ranger("player", OUTSIDE, "")]);
    assert_eq!(play.mob("m").get("@target.in_sight"), Some(mobwright::Value::Bool(false)));
}
