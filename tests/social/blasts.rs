//! The power `blast`.

use mobwright::Power;
use mobwright_tests::brain;

use crate::stage::{Stage, at, trusted, with_either_bodies};

fn bomb(stage: &mut Stage) -> &mut Stage {
    stage.add("m", "creeper", at(20, 20), Some(&trusted("deputy")))
}

#[test]
fn a_blast_hurts_the_others_less_with_distance_and_none_behind_cover() {
    with_either_bodies(|mut stage| {
        bomb(&mut stage).fill([18, 1, 18], [18, 5, 22], "stone");
        for (name, x, z) in [("near", 22, 20), ("far", 20, 25), ("beyond", 27, 20), ("covered", 17, 20)] {
            stage.add(name, "zombie", at(x, z), None);
        }
        assert_eq!(stage.order("m", "blast"), ["damage near", "damage far"]);
        for (hit, distance) in stage.all("damage").into_iter().zip([2.0, 5.0]) {
            assert!(hit["by"] == "m" && hit["cause"] == "blast");
            assert!((hit["amount"].as_f64().unwrap() - 24.0 * (1.0 - distance / 6.0)).abs() < 0.05, "{hit}");
        }
        assert_eq!(stage.block([20, 0, 20]), stage.block([40, 0, 40]));
    });
}

#[test]
fn a_blast_breaks_the_breakable_blocks_within_half_its_radius() {
    with_either_bodies(|mut stage| {
        let blocks =
            [([22, 1, 20], "dirt"), ([24, 1, 20], "dirt"), ([20, 1, 21], "chest"), ([19, 1, 20], "bedrock")];
        for (cell, block) in blocks.into_iter().chain([([18, 1, 20], "dirt")]) {
            stage.fill(cell, cell, block);
        }
        let deeds = bomb(&mut stage).order("m", "blast blocks");
        assert!(!deeds.is_empty() && deeds.iter().all(|deed| deed == "block air"), "{deeds:?}");
        assert_eq!(blocks.map(|(cell, _)| stage.block(cell)), ["air", "dirt", "chest", "bedrock"]);
        assert_eq!([stage.block([18, 1, 20]), stage.block([20, 0, 20])], ["dirt", "air"]);
    });
}

#[test]
fn without_the_power_blocks_a_blast_still_hurts_and_each_blast_is_denied_once() {
    with_either_bodies(|mut stage| {
        stage.add("m", "creeper", at(20, 20), Some(&brain("deputy").with_powers([Power::Blast])));
        stage.add("victim", "iron_golem", at(23, 20), None).tell("m", "always blast blocks");
        assert_eq!(stage.run(20).deeds(), ["denied blocks", "damage victim", "feedback cooldown"]);
    });
}

#[test]
fn a_mob_that_blasts_on_every_tick_goes_off_once_in_20_and_a_save_does_not_hurry_it() {
    with_either_bodies(|mut stage| {
        bomb(&mut stage).add("victim", "iron_golem", at(25, 20), None).tell("m", "always blast; blast");
        let first = stage.run(25).all("damage")[0]["tick"].as_u64().unwrap();
        assert_eq!(stage.all("damage").len(), 2);
        stage.reload(&[trusted("deputy")]).run(40);
        let ticks =
            Vec::from_iter(stage.all("damage").iter().map(|hit| hit["tick"].as_u64().unwrap() - first));
        assert_eq!(ticks, [40, 60]);
    });
}

#[test]
fn a_kind_with_no_blast_has_none() {
    with_either_bodies(|mut stage| {
        stage.deputy("m", at(20, 20)).add("cow", "cow", at(22, 20), None);
        assert_eq!(stage.order("m", "blast blocks"), ["feedback precondition"]);
    });
}
