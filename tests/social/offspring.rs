//! The power `spawn`.

use mobwright::{ParamValue, Power, Value};
use mobwright_tests::brain;

use crate::stage::{Stage, assert_fault, at, deputy_with_room_for, trusted, with_either_bodies};

/// What a spawn comes to at the limit `offspring`.
const FULL: [&str; 1] = ["feedback unsuitable_conditions"];

#[test]
fn an_offspring_has_the_kind_brain_keys_parameters_and_group_that_it_is_given() {
    with_either_bodies(|mut stage| {
        stage.deputy("m", at(8, 8)).host.add_brain(&brain("tactician")).unwrap();
        let deeds =
            stage.order("m", "join clan; spawn iron_golem 3 0 0 brain=tactician group=clan zeal=4 plan=9");
        assert_eq!((deeds, &stage.all("spawn")[0]["by"]), (vec!["spawn iron_golem".to_owned()], &"m".into()));
        let child = stage.mob(&stage.newborn());
        assert_eq!(
            (child.kind(), child.brain(), child.position()),
            ("iron_golem", Some("tactician"), at(11, 8))
        );
        assert_eq!(
            (child.param("zeal"), child.get("plan")),
            (Some(&ParamValue::Number(4.0)), Some(Value::Integer(9)))
        );
        assert_eq!((child.group(), child.get("@group.leader")), (Some("clan"), stage.handle("m")));
    });
}

#[test]
fn an_offspring_that_is_given_a_group_shares_no_key_with_its_brains_default_group() {
    let mut stage = Stage::new();
    let deputy = trusted("deputy").with_params([("pack", "home".into())]).unwrap();
    stage.add("m", "zombie", at(8, 8), Some(&deputy)).order("m", "spawn zombie 3 0 0 group=away plan=9");
    assert_eq!(
        [stage.get("m", "plan"), stage.get(&stage.newborn(), "plan")],
        [None, Some(Value::Integer(9))]
    );
    stage.order("m", "spawn zombie 0 0 3");
    assert_eq!(stage.mob(&stage.newborn()).group(), Some("home"));
}

#[test]
fn an_offspring_appears_only_where_there_is_room_within_8() {
    for (offset, born) in [("8 0 0", Some(1.0)), ("0 0 3", Some(2.0)), ("9 0 0", None), ("-3 0 0", None)] {
        with_either_bodies(|mut stage| {
            stage
                .fill([8, 1, 11], [8, 1, 11], "stone")
                .fill([5, 1, 8], [5, 11, 8], "stone")
                .deputy("m", at(8, 8));
            let deeds = stage.order("m", &format!("spawn zombie {offset}"));
            assert_eq!(deeds, [born.map_or("feedback no_valid_placement", |_| "spawn zombie")], "{offset}");
            assert_eq!(stage.host.entities().nth(1).map(|child| child.position().y), born);
        });
    }
}

#[test]
fn a_wrong_brain_key_or_parameter_costs_the_parent_one_fault() {
    for (option, words) in [
        ("brain=tactician", "the game has not added its offspring's brain"),
        ("zeal=11", "11 is not from 0 to 10"),
        ("wordy_plan=x", "`plan` is of type integer, not text"),
    ] {
        with_either_bodies(|mut stage| {
            let order = format!("spawn zombie 3 0 0 {option}");
            assert_fault(&stage.deputy("m", at(8, 8)).order("m", &[&*order; 3].join(";")), words);
            assert_eq!((stage.host.entities().count(), stage.host.stats().brains["deputy"].faults), (1, 1));
        });
    }
}

#[test]
fn the_limit_counts_every_generation_and_every_brain_and_a_death_makes_room() {
    with_either_bodies(|mut stage| {
        let brains = [deputy_with_room_for(3), trusted("tactician")];
        stage.add("m", "zombie", at(8, 8), Some(&brains[0])).host.add_brain(&brains[1]).unwrap();
        stage.order("m", "spawn zombie 3 0 0 brain=tactician");
        let child = stage.newborn();
        let deeds = stage.order(&child, "spawn zombie 3 0 0; spawn zombie 0 0 3; spawn zombie 3 0 3");
        assert_eq!((deeds.len(), stage.all("spawn").len(), stage.host.entities().count()), (3, 2, 4));

        let grandchild = stage.newborn();
        assert_eq!(stage.reload(&brains).order("m", "spawn zombie 0 0 3"), FULL);
        assert_eq!(stage.order(&grandchild, "spawn zombie 0 0 3"), FULL);
        assert_eq!(stage.kill(&child, None).run(1).order("m", "spawn zombie 0 0 3"), ["spawn zombie"]);
    });
}

#[test]
fn one_brains_offspring_take_no_room_from_anothers() {
    let mut stage = Stage::new();
    stage.add("m", "zombie", at(8, 8), Some(&deputy_with_room_for(0))).tactician("other", at(30, 8), "wait");
    assert_eq!(stage.order("m", "spawn zombie 3 0 0"), FULL);
    assert_eq!(stage.order("other", "spawn zombie 3 0 0"), ["spawn zombie"]);
}

#[test]
fn no_descendant_has_a_power_that_the_parent_lacks_even_in_another_host() {
    let brains = [brain("deputy").with_powers([Power::Spawn, Power::Despawn]), trusted("tactician")];
    let mut stage = Stage::new();
    stage.add("m", "zombie", at(8, 8), Some(&brains[0])).host.add_brain(&brains[1]).unwrap();
    stage.host.add_brain(&trusted("deputy")).unwrap();
    stage.order("m", "spawn zombie 3 0 0 brain=tactician");
    let child = stage.newborn();
    assert_eq!(
        stage.order(&child, "teleport 2 0 0; spawn zombie 3 0 0 brain=deputy"),
        ["denied teleport", "spawn zombie"]
    );

    let (grandchild, orders) = (stage.newborn(), "teleport 2 0 0; despawn");
    let all = [trusted("deputy"), trusted("tactician")];
    assert_eq!(stage.reload(&all).order(&grandchild, orders), ["denied teleport", "denied despawn"]);
    let mut elsewhere = Stage::new();
    let id = stage.send(&grandchild, &mut elsewhere, &all);
    let name = elsewhere.host.entity(id).unwrap().name().to_owned();
    assert_eq!(elsewhere.order(&name, orders), ["denied teleport", "denied despawn"]);
}

#[test]
fn an_offspring_that_has_changed_kind_is_renamed_in_a_host_where_its_name_is_taken() {
    let [mut here, mut there] = [Stage::new(), Stage::new()];
    for stage in [&mut here, &mut there] {
        stage.deputy("m", at(8, 8)).order("m", "spawn zombie 3 0 0");
    }
    let child = here.newborn();
    assert_eq!(there.newborn(), child);
    here.order(&child, "become cow");
    let id = here.send(&child, &mut there, &[trusted("deputy")]);
    assert!(there.host.entity(id).unwrap().name().starts_with("cow#"));
}
