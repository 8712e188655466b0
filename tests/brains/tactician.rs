//! Runs the action that a key switches on, with its numbers from parameters. It takes orders too.

mod orders;
mod switch;

use mobwright_sdk::prelude::*;
use orders::{BADGE, ORDER, OTHER, PLAN, ZEAL, obey};
use switch::on;

const RANGE: Param<f64> = Param::number("range", 30.0, "How far it notices prey");
const PREY: Param<Vec<String>> = Param::texts("prey", &["players"], "The kinds that it hunts");
const REACH: Param<f64> = Param::number("reach", 3.0, "How near a target must be to be struck at");
const SPEED: Param<f64> = Param::number("speed", 1.0, "How fast it patrols").within(0.1, 3.0);
const ROUTE: Param<Vec<DVec3>> = Param::positions("route", &[], "The points that it patrols");
const PAUSE: Param<u32> = Param::whole("pause", 20, "Ticks that it stands at each point, or waits");

fn blow() -> [Node; 3] {
    ["wind_up", "strike", "recover"].map(|name| wait(10).named(name).into())
}

fn tree() -> Node {
    let charge = Follow::new().start_beyond(1.5).stop_within(1.5);
    let in_reach = |blow: Node| provided(Test::target_within_from(REACH), blow);
    selector([
        on("follow", Follow::new().who(OTHER.name())),
        on("blink", Follow::new().named("blink").who(OTHER.name()).teleport_beyond(20.0)),
        on("patrol", Patrol::new().route_from(ROUTE).speed_from(SPEED).pause_from(PAUSE)),
        on("leap", Leap::new()),
        on("keep_distance", KeepDistance::new()),
        on("surround", charge.named("surround")),
        on("barge", charge.named("barge").spreads(false)),
        on("wait", Wait::new().duration_from(PAUSE)),
        on("jab", in_reach(steps(blow()))),
        on("slam", in_reach(committed_steps(blow()))),
        on("sidestep", idle().named("sidestep").priority(100)),
        on("panic", wait(3).named("panic").category(Category::Emergency)),
    ])
}

fn brain() -> Brain {
    Brain::new("tactician")
        .params((RANGE, PREY, REACH, SPEED, ROUTE, PAUSE, ZEAL))
        .power(Power::spawn(["zombie"]).brains(["deputy"]))
        .power(Power::teleport())
        .hears(hear("alarm"))
        .shared(PLAN)
        .shared(Key::<f64>::new("motto"))
        .key(BADGE)
        .sensor(TargetSensor::nearest_from(RANGE).kinds_from(PREY))
        .hook("obey", 1, (|mob: &Mob| obey(mob, ORDER)).reads(ORDER).reads(OTHER).reads(ZEAL))
        .tree(tree())
}

export_brain!(brain);
