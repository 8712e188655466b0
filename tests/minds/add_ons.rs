//! Components that extend a compiled brain.

use mobwright::{BrainError, Host, Recording, Save, Spawn, SwapError, Value, Who};
use mobwright_cli::RunOptions;
use mobwright_tests::{Play, brain, brains, prepare_as, wasm};
use serde_json::json;

use crate::stage::*;

fn everyone(brain: &str) -> Who {
    Who::Brain(brain.to_owned())
}

fn attach(play: &mut Play, base: &str, add_on: &str) -> Result<usize, SwapError> {
    play.run.host_mut().attach(everyone(base), &brain(add_on))
}

fn hits_on(play: &Play, victim: &str) -> usize {
    play.matching(json!({ "event": "damage", "mob": victim, "by": "m" })).len()
}

#[test]
fn keep_to_region_passes_over_nearer_targets_outside_and_drops_one_that_leaves() {
    let enemies = bystander("outside", "zombie", 4.5, 8.5) + &bystander("inside", "zombie", 12.5, 4.5);
    let region = "blackboard = { region_from = [0, 0, 0], region_to = [20, 7, 6] }";
    let mut plain = stage("playermob", region, &enemies);
    assert!(hits_on(plain.until(150), "outside") > 0 && hits_on(&plain, "inside") == 0);

    let mut play = stage("playermob", &format!("{region}\naddons = ['keep_to_region']"), &enemies);
    assert!(hits_on(play.until(150), "inside") > 0 && hits_on(&play, "outside") == 0);
    play.teleport("inside", 12.5, 6.5);
    let before = hits_on(play.until(152), "inside");
    assert_eq!((play.mob("m").get("target"), hits_on(play.until(300), "inside")), (None, before));
}

#[test]
fn shun_light_sends_a_zombie_under_a_roof_where_it_hunts_only_in_the_dark() {
    let world = fill([10, 4, 0], [40, 4, 31], "stone") + &bystander("sunlit", "player", 2.5, 9.5);
    assert!(hits_on(stage("zombie", "", &world).until(300), "sunlit") > 0);

    let mut play = stage("zombie", "addons = ['shun_light']", &world);
    let in_the_light = (150..900)
        .filter(|&tick| matches!(play.until(tick).mob("m").get("@light"), Some(Value::Integer(8..))))
        .count();
    assert!(in_the_light < 150, "{in_the_light} ticks of 750");
    assert!(!play.matching(json!({ "event": "goal", "goal": "seek_shade", "score": 70.0 })).is_empty());
    assert_eq!(hits_on(&play, "sunlit"), 0);

    let at = play.mob("m").position().with_x(25.5);
    play.run.host_mut().spawn(Spawn::new("player", at).named("shaded")).unwrap();
    assert!(hits_on(play.until(1200), "shaded") > 0);
}

#[test]
fn an_add_on_removes_replaces_and_adds_branches_and_offers_plans() {
    let mut play = stage("zombie", "addons = ['meddler']", "");
    play.until(30);
    assert_eq!((play.mob("m").goal(), play.mob("m").action()), (Some("wander"), Some("loiter")));
    play.switch("music", true).until(45);
    assert_eq!((play.mob("m").goal(), play.mob("m").action()), (Some("dance"), Some("dance")));
    assert_eq!(play.matching(json!({ "goal": "dance" }))[0]["reason"], "music");
    assert_eq!(play.host().stats().brains["meddler"].mob_ticks, 45);
}

#[test]
fn an_add_on_sees_the_bases_goal_under_its_own_number() {
    let mut play = stage("zombie", "addons = ['meddler']", &bystander("p", "player", 14.5, 4.5));
    assert_eq!(play.until(1).mob("m").get("saw_hunt"), Some(Value::Bool(false)));
    assert_eq!(play.until(2).mob("m").get("saw_hunt"), Some(Value::Bool(true)));
}

#[test]
fn an_add_on_adds_replaces_and_removes_goals_and_tasks_by_name_in_mid_run() {
    let mut play = stage("scribe", "", "");
    assert_eq!(play.until(5).running(), ["amble", "breathe", "gaze"]);
    assert_eq!(attach(&mut play, "scribe", "drill"), Ok(1));
    assert_eq!(play.until(10).running(), ["amble"]);
    assert_eq!(play.mob("m").get("drilled"), Some(Value::Integer(4)));
    assert_eq!(play.switch("salute", true).until(11).running(), ["salute"]);
    assert_eq!(play.run.host_mut().detach(everyone("scribe"), "drill"), Ok(1));
    assert_eq!(play.until(12).running(), ["amble", "breathe", "gaze"]);
}

#[test]
fn attaching_swapping_and_detaching_leave_a_chase_undisturbed() {
    let prey = bystander("p", "player", 26.5, 4.5);
    let mut play = stage("zombie", "", &prey);
    attach(play.until(20), "zombie", "meddler").unwrap();
    let other_build = prepare_as("meddler", "rival");
    assert_eq!(play.until(40).run.host_mut().attach(everyone("zombie"), &other_build), Ok(1));
    assert_eq!(play.until(41).mob("m").get("@written.saw_hunt"), Some(Value::Integer(39)));
    assert_eq!(play.mob("m").add_ons().collect::<Vec<_>>(), ["meddler"]);
    assert_eq!(play.until(60).run.host_mut().detach(everyone("zombie"), "meddler"), Ok(1));

    let mut alone = stage("zombie", "", &prey);
    play.until(120).events.retain(|event| event["event"] != "attach" && event["event"] != "detach");
    assert_eq!(play.events, alone.until(120).events);
    assert_eq!(play.mob("m").position(), alone.mob("m").position());
}

#[test]
fn a_swap_of_the_base_keeps_only_the_add_ons_that_extend_the_new_one() {
    let mut play = stage("zombie", "addons = ['meddler']", "");
    let before = play.until(30).host().state_hash();
    play.run.host_mut().swap(everyone("zombie"), &brain("zombie")).unwrap();
    assert_eq!((play.host().state_hash(), play.mob("m").add_ons().count()), (before, 1));
    play.run.host_mut().swap(everyone("zombie"), &brain("coward")).unwrap();
    assert_eq!(play.mob("m").add_ons().count(), 0);
}

#[test]
fn a_clash_a_missing_slot_and_the_wrong_base_are_refused_by_name_and_change_nothing() {
    let mut play = stage("zombie", "addons = ['meddler']", "");
    let before = play.until(5).host().state_hash();
    for (add_on, message) in [
        ("rival", "`meddler` and `rival` clash over the node `wander`"),
        ("misspelt", "`investigat`; did you mean `investigate`?"),
        ("keep_to_region", "the add-on `keep_to_region` extends `playermob`, but this brain is `zombie`"),
        ("coward", "`coward` is a brain, not an add-on"),
    ] {
        let refusal = attach(&mut play, "zombie", add_on).unwrap_err().to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
    let as_a_brain = play.run.host_mut().swap(everyone("zombie"), &brain("meddler"));
    assert_eq!(as_a_brain, Err(BrainError::IsAnAddOn("zombie".into()).into()));
    assert_eq!((play.host().state_hash(), play.until(6).count("swap_refused")), (before, 5));
}

#[test]
fn the_base_hunts_on_as_if_alone_while_its_add_on_is_held_back_for_longer_each_time() {
    let prey = bystander("p", "player", 26.5, 4.5);
    let mut alone = stage("zombie", "", &prey);
    for (fault, kind) in [("trap", "trap"), ("spin", "fuel")] {
        let mut play = stage("zombie", "addons = ['meddler']", &prey);
        play.until(10).set("fault", text(fault)).until(200);
        assert_eq!(
            play.ticks(json!({ "event": "fault", "brain": "meddler", "kind": kind })),
            [10, 30, 70, 150]
        );
        assert_eq!(
            play.matching(json!({ "event": "damage" })),
            alone.until(200).matching(json!({ "event": "damage" }))
        );
        assert!(play.count("damage") > 0);
    }
}

#[test]
fn an_add_on_has_its_own_limits_and_its_quarantine_spares_the_base() {
    let crowd = "[[spawn]]\nname = 'z'\nkind = 'zombie'\nbrain = 'zombie'\naddons = ['meddler']\ncount = 30\nblackboard = { fault = 'spin' }\n";
    let mut play = stage(
        "zombie",
        "",
        &format!("limits.meddler = {{ retries = 8 }}\n{crowd}{}", bystander("p", "player", 24.5, 16.5)),
    );
    assert_eq!(
        play.until(150).matching(json!({ "event": "quarantine" })),
        [&json!({ "tick": 0, "event": "quarantine", "brain": "meddler" })]
    );
    assert_eq!(play.count("fault"), 8);
    assert!(play.count("damage") > 10);
}

#[test]
fn add_ons_go_through_saves_and_recordings() {
    let text = r#"
        ticks = 120
        world.size = [40, 8, 40]
        world.fill = [{ from = [0, 4, 0], to = [19, 4, 39], block = "stone" }]
        spawn = [
          { name = "z", kind = "zombie", brain = "zombie", addons = ["shun_light"], count = 20 },
          { name = "p", kind = "player", count = 4, health = 500 },
        ]
        script = [
          { tick = 20, do = "attach", addon = "meddler", every = "zombie" },
          { tick = 30, do = "set", who = "z-3", key = "fault", value = "trap" },
          { tick = 40, do = "detach", addon = "shun_light", who = "z-1" },
        ]
    "#;
    let mut play = Play::with(text, &RunOptions { record: true, ..RunOptions::default() });
    let save = Save::from_bytes(&play.until(45).host().save().to_bytes()).unwrap();
    assert_eq!(save.brain_names().collect::<Vec<_>>(), ["meddler", "shun_light", "zombie"]);
    assert!(Host::resume(save.clone(), &[brain("zombie"), brain("meddler")]).is_err());
    let mut resumed = Play::with(text, &RunOptions { resume: Some(save), ..RunOptions::default() });
    assert_eq!(resumed.until(120).host().state_hash(), play.until(120).host().state_hash());
    assert!(resumed.count("fault") > 0 && play.events.ends_with(&resumed.events));

    let recording =
        Recording::from_bytes(&play.run.host_mut().finish_recording().unwrap().to_bytes()).unwrap();
    assert_eq!(recording.replay(brains().engine(), &[]).unwrap(), None);
    let difference = recording.replay(brains().engine(), &[("meddler".into(), wasm("rival"))]).unwrap();
    assert!(difference.is_some_and(|difference| (20..30).contains(&difference.tick)));
}

#[test]
fn a_change_can_be_for_only_the_mobs_that_have_an_add_on() {
    let mut play = Play::start(
        r#"
        ticks = 10
        world.size = [16, 8, 16]
        spawn = [
          { name = "bare", kind = "zombie", brain = "zombie", count = 3 },
          { name = "shy", kind = "zombie", brain = "zombie", addons = ["shun_light"], count = 2 },
        ]
        "#,
    );
    play.until(2);
    let (host, with_add_on) = (play.run.host_mut(), || Who::AddOn("shun_light".to_owned()));
    assert_eq!(host.attach(with_add_on(), &brain("shun_light")), Ok(2));
    assert_eq!(host.swap(with_add_on(), &brain("coward")), Ok(2));
    assert_eq!(host.detach(with_add_on(), "shun_light"), Ok(0));
    assert_eq!([play.mob("bare-0").brain(), play.mob("shy-1").brain()], [Some("zombie"), Some("coward")]);
}
