//! Dispositions, provocation, and the goals `flee`, `watch` and `greet`.

use super::*;

#[test]
fn a_hit_makes_it_aggressive_or_shy_unless_it_is_already() {
    for (before, held, after) in [
        ("passive", "iron_sword", "aggressive"),
        ("friendly", "bow", "aggressive"),
        ("skeptical", "bread", "shy"),
        ("passive", "", "shy"),
        ("aggressive", "", "aggressive"),
        ("shy", "iron_sword", "shy"),
    ] {
        let hand = if held.is_empty() { String::new() } else { format!("mainhand = '{held}'") };
        let blow = scripted(2, "damage", "who = 'm'; amount = 1; by = 'p'");
        let play = played(120, &feeling("players", before), &[dummy("p", "player", 2.5, &hand), blow]);
        let case = format!("{before}, hit with {held:?}");
        assert_eq!(play.mob("m").get("disposition_players"), Some(Value::Text(after.into())), "{case}");
        assert_eq!(play.mob("m").get("disposition_villagers"), None);
        assert_eq!(starts(&play, "hurt_by"), if after == "shy" { vec![] } else { vec![2] }, "{case}");
        assert_eq!(hits(&play, "p", "melee").is_empty(), after == "shy", "{case}");
        assert_eq!(starts(&play, "flee").len(), usize::from(after == "shy"), "{case}");
    }
}

#[test]
fn each_category_has_its_own_disposition_which_is_read_live() {
    for (category, kind) in
        [("players", "player"), ("hostiles", "spider"), ("animals", "cow"), ("villagers", "villager")]
    {
        let set = |tick, to| {
            scripted(tick, "set", &format!("who = 'm'; key = 'disposition_{category}'; value = '{to}'"))
        };
        let own = format!("backpack = ['bread']\n{}", feeling(category, "passive"));
        let play =
            played(200, &own, &[dummy("x", kind, 9.5, ""), set(30, "Aggressive"), set(130, "passive")]);
        assert_once_within(&starts(&play, "attack"), 30..=40);
        assert_once_within(&stops(&play, "attack"), 130..=140);
    }
}

fn shy_of_a_player(rest: &[String]) -> Play {
    let mut play = Play::start(&scene(
        900,
        &feeling("players", "shy"),
        &(rest.concat() + &dummy("p", "player", 1.5, "")),
    ));
    play.step();
    play
}

/// Steps until the mob crouches or stands, and returns the tick.
#[track_caller]
fn until_crouching(play: &mut Play, down: bool) -> u64 {
    while is(play, "@crouching") != down {
        assert!(play.step(), "it never changed its posture");
    }
    play.host().now()
}

#[test]
fn flee_runs_to_ten_crouches_and_ends_beyond_twenty() {
    let mut play = shy_of_a_player(&[]);
    let down = until_crouching(&mut play, true);
    assert!((10.0..11.0).contains(&gap(&play, "p")));
    assert!((40..=300).contains(&(until_crouching(&mut play, false) - down)));
    while is_running(&play, "flee") {
        assert!(play.step());
    }
    assert!((20.0..21.5).contains(&gap(&play, "p")));
}

#[test]
fn flee_runs_again_at_eight_and_rests_for_sixty_ticks() {
    let mut play = shy_of_a_player(&[
        teleport(45, "p", 3.0),
        teleport(55, "p", 6.0),
        teleport(100, "p", 46.5),
        teleport(110, "p", 8.5),
    ]);
    assert!(is(play.until(55), "@crouching") && gap(&play, "p") < 10.0);
    assert!(!is(play.until(61), "@crouching"));
    assert!(is(play.until(99), "@crouching") && gap(&play, "p") >= 10.0);
    assert!(!is(play.until(106), "@crouching"));
    let ended = stops(play.until(200), "flee");
    assert_once_within(&ended, 100..=104);
    assert_eq!(starts(&play, "flee"), [0, ended[0] + 60]);
}

#[test]
fn flee_makes_for_cover() {
    let mut play = shy_of_a_player(&[fill([12, 1, 6], [12, 4, 8], "stone")]);
    let down = until_crouching(&mut play, true);
    let hideout = play.until(down + 39).mob("m").position();
    assert!(hideout.x > 13.0 && hideout.z > 6.0, "{hideout}");
}

#[test]
fn each_feeling_has_its_range() {
    for (disposition, goal, range) in
        [("shy", "flee", 16.0), ("skeptical", "watch", 10.0), ("friendly", "greet", 10.0)]
    {
        for (distance, times) in [(range - 0.1, 1), (range + 0.1, 0)] {
            let play =
                played(1, &feeling("players", disposition), &[dummy("p", "player", 4.5 + distance, "")]);
            assert_eq!(starts(&play, goal).len(), times, "{goal} at {distance}");
        }
    }
}

#[test]
fn watch_stares_for_20_to_100_ticks_and_rests_for_80() {
    let pen = [wall(3, "glass"), wall(6, "glass"), dummy("p", "player", 9.5, "")];
    let play = played(1500, &feeling("players", "skeptical"), &pen);
    let (began, ended) = (starts(&play, "watch"), stops(&play, "watch"));
    assert!(ended.len() >= 8);
    assert!(began.iter().zip(&ended).all(|(start, stop)| (20..=100).contains(&(stop - start))));
    assert!(ended.iter().zip(&began[1..]).all(|(stop, start)| start - stop == 80), "{began:?} {ended:?}");
}

#[test]
fn watch_readies_weapon_and_shield_at_four() {
    let own =
        format!("mainhand = 'bow'\nbackpack = ['iron_sword', 'shield']\n{}", feeling("players", "skeptical"));
    let mut play = Play::start(&scene(120, &own, &(dummy("p", "player", 9.5, "") + &teleport(10, "p", 1.0))));
    assert!(!is(play.until(10), "@shielding") && in_slot(&play, EquipmentSlot::Mainhand) == "bow");
    assert!(is(play.until(13), "@shielding") && in_slot(&play, EquipmentSlot::Mainhand) == "iron_sword");
    assert!(play.mob("m").facing().x < -0.9);
    assert!(!is(play.until(102), "@shielding"));
}

#[test]
fn greet_approaches_crouches_and_gives_a_gift() {
    let own =
        format!("backpack = ['iron_axe', 'bow', 'arrow', 'diamond']\n{}", feeling("players", "friendly"));
    let pen = wall(3, "glass") + &wall(14, "glass") + &dummy("p", "player", 11.5, "");
    let mut play = Play::start(&scene(1000, &own, &pen));
    let mut crouches = 0;
    while play.step() && is_running(&play, "greet") {
        if is(&play, "@crouching") {
            assert!((2.5..=3.0).contains(&gap(&play, "p")));
            crouches += 1;
            until_crouching(&mut play, false);
        }
    }
    assert!((3..=10).contains(&crouches), "{crouches}");
    play.until(1000);
    assert!((200..=400).contains(&(starts(&play, "greet")[1] - stops(&play, "greet")[0])));
    let gifts: Vec<_> = play.matching(json!({ "event": "drop" })).iter().map(|gift| &gift["item"]).collect();
    assert_eq!(gifts, ["diamond"]);
    assert_eq!(carried(&play), ["arrow", "bow"]);
}

#[test]
fn a_combat_target_ends_watching_and_greeting_but_not_fleeing() {
    for (disposition, goal, fights) in
        [("skeptical", "watch", true), ("friendly", "greet", true), ("shy", "flee", false)]
    {
        let cast = [dummy("p", "player", 12.5, ""), dummy("z", "zombie", 20.5, "tick = 3")];
        let play = played(18, &feeling("players", disposition), &cast);
        assert_eq!(starts(&play, goal), [0]);
        assert_eq!(stops(&play, goal), starts(&play, "attack"), "{goal}");
        assert_eq!(is_running(&play, "attack"), fights, "{goal}");
    }
}
