//! Eating, and the goals that fill the backpack.

use super::*;

fn hurt(tick: u32, amount: f64) -> String {
    scripted(tick, "damage", &format!("who = 'm'; amount = {amount}"))
}

#[test]
fn under_three_quarters_of_its_health_it_eats_its_best_food() {
    let play = played(200, "backpack = ['potato', 'cooked_beef', 'bread']", &[hurt(10, 5.0), hurt(50, 0.5)]);
    assert_eq!((starts(&play, "eat"), play.ticks(json!({ "event": "heal" }))), (vec![50], vec![82]));
    assert_eq!(carried(&play), ["bread", "potato"]);
}

#[test]
fn an_interrupted_meal_is_not_consumed_and_waits_for_peace() {
    let cast =
        [hurt(0, 10.0), dummy("z", "zombie", 20.5, "tick = 10"), scripted(100, "despawn", "who = 'z'")];
    let mut play = Play::start(&scene(200, "backpack = ['bread']", &cast.concat()));
    assert_eq!(carried(play.until(100)), ["bread"]);
    assert_once_within(&play.ticks(json!({ "action": "eat", "status": "interrupted" })), 10..=20);
    assert_eq!(play.until(200).ticks(json!({ "event": "heal" })), [132]);
}

#[test]
fn it_takes_food_and_upgrades_from_each_sort_of_container() {
    let items = ["dirt", "wooden_sword", "iron_sword", "diamond_sword", "bread", "iron_boots", "carrot"];
    for block in ["chest", "barrel", "red_shulker_box"] {
        let play = played(150, "mainhand = 'stone_sword'", &[container(14, 4, block, &items)]);
        assert_eq!(carried(&play), ["bread", "carrot", "stone_sword"], "{block}");
        assert_eq!(
            [in_slot(&play, EquipmentSlot::Mainhand), in_slot(&play, EquipmentSlot::Feet)],
            ["diamond_sword", "iron_boots"]
        );
    }
    assert!(starts(&played(1, "", &[container(17, 4, "chest", &["bread"])]), "raid_containers").is_empty());
}

#[test]
fn it_skips_a_finished_container_for_1200_ticks() {
    let play = played(1500, "", &[wall(10, "stone"), container(7, 4, "chest", &["bread"])]);
    let (began, ended) = (starts(&play, "raid_containers"), stops(&play, "raid_containers"));
    assert_eq!(began.len(), 2);
    assert!((1200..=1220).contains(&(began[1] - ended[0])));
}

#[test]
fn the_backpack_has_eight_slots() {
    let own = "backpack = ['dirt', 'sand', 'gravel', 'stick', 'bone', 'coal', 'paper']";
    let play = played(
        300,
        own,
        &[container(7, 4, "chest", &["bread", "cooked_beef"]), dropped(0, "diamond", [7.5, 1.0, 1.5])],
    );
    assert_eq!(carried(&play).len(), 8);
    assert_eq!(play.matching(json!({ "event": "pickup" })).len(), 1);
    assert!(carried(&play).contains(&"cooked_beef".to_owned()) && starts(&play, "collect").is_empty());
}

#[test]
fn it_swaps_with_an_armour_stand_for_strictly_better_gear() {
    let stand = "mainhand = 'iron_sword+1'\narmor = ['golden_helmet', 'diamond_chestplate', 'leather_leggings', 'iron_boots']";
    let own = "mainhand = 'iron_sword'\narmor = ['iron_helmet', 'iron_chestplate', 'iron_leggings']";
    let play = played(500, own, &[wall(16, "stone"), dummy("s", "armor_stand", 14.5, stand)]);
    use EquipmentSlot::*;
    let worn = [Mainhand, Head, Chest, Legs, Feet].map(|slot| in_slot(&play, slot));
    assert_eq!(worn, ["iron_sword+1", "iron_helmet", "diamond_chestplate", "iron_leggings", "iron_boots"]);
    assert_eq!(play.mob("s").equipped(Chest).as_deref(), Some("iron_chestplate"));
    assert_eq!(starts(&play, "raid_armor_stands"), [0]);
}

#[test]
fn it_collects_only_what_it_wants() {
    let items = ["dirt", "wooden_sword", "arrow", "emerald", "apple", "stone_pickaxe", "bow"];
    let mut rest: Vec<_> =
        items.iter().zip(1..).map(|(item, z)| dropped(0, item, [7.5, 1.0, f64::from(z)])).collect();
    rest.push(dropped(0, "diamond", [30.5, 1.0, 4.5]));
    let play = played(150, "mainhand = 'iron_sword'", &rest);
    assert_eq!(carried(&play), ["apple", "arrow", "bow", "emerald", "stone_pickaxe"]);
}

#[test]
fn collect_gives_up_on_what_it_cannot_reach() {
    let (pillar, cage) = (fill([6, 1, 4], [6, 4, 4], "stone"), wall(2, "glass"));
    let loot = dropped(0, "diamond", [6.5, 5.0, 4.5])
        + &dropped(0, "emerald", [0.5, 1.0, 4.5])
        + &dropped(0, "bread", [9.5, 1.0, 7.5]);
    let play = played(1000, "", &[pillar, cage, wall(11, "stone"), loot]);
    assert_eq!(carried(&play), ["bread"]);
    assert_eq!(play.ticks(json!({ "action": "collect", "status": "failure" })).len(), 2);
    assert_eq!(starts(&play, "collect").len(), 3);
    assert!(starts(&play, "stroll").len() >= 4);
}

#[test]
fn it_harvests_ripe_food_crops_when_it_wants_food() {
    let field = |crop| [fill([9, 0, 3], [9, 0, 5], "farmland"), fill([9, 1, 3], [9, 1, 5], crop)];
    for (crop, food) in
        [("carrots[age=7]", "carrot"), ("potatoes[age=7]", "potato"), ("beetroots[age=3]", "beetroot")]
    {
        let play = played(200, "", &field(crop));
        assert_eq!((starts(&play, "harvest"), carried(&play)), (vec![0], vec![food.to_owned()]));
    }
    for (own, crop) in
        [("", "carrots[age=6]"), ("", "wheat[age=7]"), ("backpack = ['bread']", "carrots[age=7]")]
    {
        assert!(starts(&played(60, own, &field(crop)), "harvest").is_empty(), "{crop}");
    }
}

#[test]
fn a_field_of_wheat_does_not_hide_the_carrots_behind_it() {
    let field = [fill([1, 1, 0], [9, 1, 8], "wheat[age=7]"), fill([11, 1, 4], [11, 1, 4], "carrots[age=7]")];
    assert_eq!(starts(&played(100, "", &field), "harvest"), [0]);
}

#[test]
fn it_collects_what_lands_on_a_chest_that_it_has_finished_with() {
    let bread = dropped(100, "bread", [7.5, 2.0, 4.5]);
    assert_eq!(carried(&played(200, "", &[container(7, 4, "chest", &[]), bread])), ["bread"]);
}
