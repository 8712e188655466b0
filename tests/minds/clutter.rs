//! The stock brains stay within the default limits in a world that is full of things.

use mobwright_tests::check;

const TOOLS: [&str; 5] = ["sword", "axe", "pickaxe", "hoe", "shovel"];
const ARMOR: [&str; 4] = ["helmet", "chestplate", "leggings", "boots"];

#[test]
fn full_chests_a_littered_floor_and_a_herd_cause_no_fault() {
    let sets = ["golden", "iron", "diamond", "netherite"].iter();
    let gear: Vec<String> =
        sets.flat_map(|set| TOOLS.iter().chain(&ARMOR).map(move |it| format!("{set}_{it}"))).collect();
    let chest = |n: usize| {
        format!(
            "{{ from = [{}, 1, {}], block = 'chest', items = {:?} }},",
            8 + n % 8 * 2,
            6 + n / 8 * 2,
            &gear[n % 9..][..27]
        )
    };
    let litter = |(n, item)| {
        format!("{{ tick = 0, do = 'drop', item = '{item}', at = [{}.5, 1, {}.5] }},", 12 + n % 6, 16 + n / 6)
    };
    let (chests, litter): (String, String) =
        ((0..40).map(chest).collect(), gear.iter().enumerate().map(litter).collect());
    check(&format!(
        r#"
        ticks = 500
        world = {{ size = [32, 6, 32], fill = [{chests}] }}
        spawn = [
          {{ name = "m", kind = "playermob", brain = "playermob", count = 3, health = 9, backpack = ["iron_sword", "bow", "arrow"] }},
          {{ name = "f", kind = "playermob", brain = "forager", count = 3, health = 9 }},
          {{ name = "c", kind = "baby_turtle", count = 70 }},
          {{ name = "s", kind = "armor_stand", count = 20, armor = ["diamond_helmet"] }},
        ]
        script = [{litter}]
        expect = [{{ event = "fault", max = 0 }}, {{ event = "pickup", min = 10 }}]
        "#
    ));
}
