//! What `despawn`, `become`, `teleport` and `blocks` do, and their bounds.

use mobwright::world::{Content, Terrain};
use mobwright::{Command, DVec3, Host, HostConfig, IVec3, Value};

use crate::stage::{NOTHING, Stage, at, trusted, with_either_bodies};

const NO_ROOM: [&str; 1] = ["feedback no_valid_placement"];

#[test]
fn a_mob_despawns_once_and_last_with_no_death() {
    with_either_bodies(|mut stage| {
        stage.deputy("m", at(8, 8)).deputy("bystander", at(12, 8)).run(2);
        let deeds = stage.order("m", "despawn; spawn zombie 2 0 0; despawn; block 0 0 2 stone");
        assert_eq!(deeds, ["spawn zombie", "block stone", "despawn m"]);
        assert_eq!(stage.all("action_stop")[0]["status"], "interrupted");
        assert_eq!((stage.host.find("m"), stage.host.entities().count()), (None, 2));
    });
}

#[test]
fn a_mob_that_is_killed_as_it_despawns_dies() {
    let mut stage = Stage::new();
    stage.deputy("m", at(8, 8)).add("bomb", "creeper", at(9, 8), Some(&trusted("deputy")));
    stage.apply(Command::Damage { who: stage.id("m"), amount: 19.0, by: None }).run(1).tell("m", "despawn");
    assert_eq!(stage.order("bomb", "blast"), ["damage m", "death m"]);
}

#[test]
fn a_mob_becomes_another_kind_with_its_handle_mind_and_share_of_health() {
    with_either_bodies(|mut stage| {
        let id = stage.deputy("m", at(8, 8)).id("m");
        stage
            .apply(Command::Damage { who: id, amount: 5.0, by: None })
            .set("m", "badge", Value::Integer(4))
            .run(2);
        assert_eq!(stage.order("m", "become iron_golem"), ["become iron_golem"]);
        assert_eq!(stage.actions(), NOTHING);
        let mob = stage.mob("m");
        assert_eq!((mob.id(), mob.kind(), mob.health(), mob.max_health()), (id, "iron_golem", 75.0, 100.0));
        assert_eq!((mob.get("badge"), mob.action()), (Some(Value::Integer(4)), Some("rest")));
    });
}

#[test]
fn a_mob_becomes_only_what_fits_where_it_stands() {
    with_either_bodies(|mut stage| {
        stage.fill([8, 3, 8], [8, 3, 8], "stone").deputy("m", at(8, 8));
        assert_eq!(stage.order("m", "become iron_golem"), NO_ROOM);
        assert_eq!(stage.order("m", "become cow"), ["become cow"]);
    });
}

#[test]
fn a_mob_teleports_up_to_64_and_through_walls() {
    with_either_bodies(|mut stage| {
        stage.fill([20, 1, 0], [20, 11, 63], "stone").deputy("m", at(8, 8));
        assert_eq!(stage.order("m", "teleport 64 0 0"), ["teleport m"]);
        assert_eq!(stage.all("teleport")[0]["to"], serde_json::json!([72.5, 1.0, 8.5]));
        assert_eq!(stage.mob("m").position(), at(72, 8));
    });
}

#[test]
fn a_teleport_too_far_or_into_a_wall_or_the_void_does_nothing() {
    for offset in ["65 0 0", "4 0 0", "6 0 0", "0 -1 0", "0 -5 0", "-9 0 0", "0 40 0"] {
        with_either_bodies(|mut stage| {
            stage.fill([12, 1, 8], [12, 1, 8], "stone").fill([14, 2, 8], [14, 2, 8], "stone");
            stage.deputy("m", at(8, 8));
            assert_eq!(stage.order("m", &format!("teleport {offset}")), NO_ROOM, "{offset}");
            assert_eq!(stage.mob("m").position(), at(8, 8));
            assert_eq!(stage.get("m", "@feedback"), Some(Value::Text("no_valid_placement".into())));
        });
    }
}

#[test]
fn a_mob_teleports_into_a_section_only_while_it_is_loaded() {
    let floor = |x| Command::LoadSection {
        section: IVec3::new(x, 0, 0),
        palette: vec!["stone".to_owned()],
        blocks: vec![0; 256],
    };
    let mut stage = Stage::new();
    stage.host = Host::new(Content::standard(), Terrain::unbounded(0..32).unwrap(), HostConfig::default());
    stage.apply(floor(0)).deputy("m", at(8, 8));
    assert_eq!(stage.order("m", "teleport 32 0 0"), NO_ROOM);
    assert_eq!(stage.apply(floor(2)).order("m", "teleport 32 0 0"), ["teleport m"]);
    stage.apply(Command::UnloadSection { section: IVec3::ZERO }).order("m", "teleport -32 0 0");
    assert_eq!(stage.mob("m").position(), at(40, 8));
}

#[test]
fn a_mob_sets_and_breaks_a_block_within_its_reach() {
    with_either_bodies(|mut stage| {
        stage.deputy("m", at(8, 8));
        assert_eq!(stage.order("m", "block 3 0 0 stone"), ["block stone"]);
        assert_eq!(
            (&stage.all("block")[0]["at"], stage.block([11, 1, 8])),
            (&serde_json::json!([11, 1, 8]), "stone")
        );
        assert_eq!(stage.order("m", "block 3 0 0 stone"), NOTHING);
        assert_eq!(stage.order("m", "block 3 0 0 air; block 1 -1 0 air"), ["block air"; 2]);
        assert_eq!([stage.block([11, 1, 8]), stage.block([9, 0, 8])], ["air"; 2]);
    });
}

#[test]
fn a_block_that_is_far_hidden_unbreakable_or_occupied_stays() {
    for (offset, cell, reason) in [
        ("5 0 0", [13, 1, 8], "blocked"),
        ("-3 1 0", [5, 2, 8], "blocked"),
        ("0 0 1", [8, 1, 9], "obstacle_unbreakable"),
        ("0 0 -1", [8, 1, 7], "obstacle_unbreakable"),
        ("2 0 0", [10, 1, 8], "no_valid_placement"),
        ("0 1 0", [8, 2, 8], "no_valid_placement"),
    ] {
        with_either_bodies(|mut stage| {
            stage.fill([6, 1, 4], [6, 5, 12], "dirt").fill([8, 1, 9], [8, 1, 9], "chest");
            stage
                .fill([8, 1, 7], [8, 1, 7], "bedrock")
                .add("cow", "cow", at(10, 8), None)
                .deputy("m", at(8, 8));
            let before = stage.block(cell).to_owned();
            assert_eq!(
                stage.order("m", &format!("block {offset} stone")),
                [format!("feedback {reason}")],
                "{offset}"
            );
            assert_eq!(stage.block(cell), before);
        });
    }
}

#[test]
fn a_block_is_not_set_on_one_who_has_just_teleported_or_been_born_there() {
    for order in ["teleport -30 0 0", "teleport -28 0 0; spawn zombie -30 0 0"] {
        let mut stage = Stage::new();
        stage.deputy("first", at(40, 8)).deputy("m", at(8, 8)).tell("first", order);
        assert_eq!(stage.order("m", "block 2 0 0 stone").last().unwrap(), NO_ROOM[0]);
        assert!(stage.host.entities().any(|it| it.position().distance(DVec3::new(10.5, 1.0, 8.5)) < 0.1));
    }
}
