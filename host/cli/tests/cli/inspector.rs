//! The inspector over HTTP: from `run`, from `replay`, and from a game's own loop.

use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use mobwright::world::{Content, Terrain};
use mobwright::{BodyReport, DVec3, Engine, EngineConfig, Host, HostConfig, IVec3, Limits, Spawn};
use mobwright_inspector::{Inspector, InspectorConfig};
use serde_json::{Value, json};

use crate::harness::{CROWD, Folder, HUNT, assert_has, built_brain};
use crate::page::{Inspected, PAGE_HEADER, Page};

#[test]
fn a_scenario_is_stepped_rewound_and_changed_without_the_game() {
    let folder = Folder::with_scenario(HUNT);
    let (_command, page) = Inspected::start(&folder, "run s.toml");
    page.step(1, 30);
    page.order(json!({ "do": "choose", "name": "z" }));
    let then = page.at_tick(30)["mob"].take();
    assert_eq!(then["mind"]["planning"]["candidates"][0]["goal"], "hunt_target");
    assert_ne!(page.step(30, 31)["mob"]["at"], then["at"]);
    assert_eq!(page.step(31, 30)["mob"]["mind"]["tree"], then["mind"]["tree"]);

    page.refuses(409, r#"{"do":"fill","from":[1,1,1],"to":[1,1,1],"block":"ston"}"#, "did you mean `stone`");
    assert_eq!(page.at_tick(30)["clock"]["latest"], 31, "a refused change keeps the later ticks");
    page.order(json!({ "do": "fill", "from": [1, 1, 1], "to": [1, 2, 1], "block": "glass" }));
    page.order(json!({ "do": "hurt", "who": "z", "amount": 5 }));
    page.order(json!({ "do": "move", "who": "p", "to": [1.5, 1, 1.5], "walk": false }));
    assert_eq!(
        page.post(200, "/internal/swap?who=z&brain=mine&upload=true", &built_brain("coward"))["message"],
        "1 mob took mine"
    );
    page.order(json!({ "do": "step", "ticks": 1 }));
    let world = page.at_tick(31);
    assert_eq!((&world["mob"]["health"], &world["mob"]["mind"]["brain"]), (&json!(15.0), &json!("mine")));
    assert_eq!(world["mob"]["mind"]["target"][1], json!([1.5, 3.0, 1.5]));
    let ground = page
        .order(json!({ "do": "ground", "x": -1, "z": 1, "columns": 3, "rows": 1, "step": 1, "layer": 1 }));
    assert_eq!((&ground["cells"], &ground["palette"][1]["state"]), (&json!([0, 33, 64]), &json!("glass")));
}

#[test]
fn looking_at_a_run_changes_none_of_its_events() {
    let folder = Folder::with_scenario(CROWD);
    let (command, page) = Inspected::start(&folder, "run s.toml --events seen");
    page.at_tick(1);
    page.order(json!({ "do": "choose", "name": "z-3" }));
    page.step(1, 80);
    page.order(json!({ "do": "seek", "tick": 20 }));
    page.at_tick(20);
    page.refuses(409, r#"{"do":"hurt","who":"z-3","amount":1}"#, "go to the present first");
    assert_eq!(command.close(&page), Some(0));
    assert_eq!(folder.text("seen"), folder.exits(0, "run s.toml --events -").out);
}

#[test]
fn a_replay_opens_on_its_first_difference_and_cannot_be_changed() {
    let folder = Folder::with_scenario(HUNT);
    folder.write("other.wasm", built_brain("coward"));
    folder.exits(0, "run s.toml --record tape");
    let (command, page) = Inspected::start(&folder, "replay tape --with zombie=other.wasm");
    let notice = page.order(json!({ "do": "state" }))["notice"].as_str().unwrap().to_owned();
    let tick: u64 = notice.split("at tick ").nth(1).unwrap().split(',').next().unwrap().parse().unwrap();
    assert_eq!(page.at_tick(tick + 1)["mob"]["name"], "z");
    page.refuses(409, r#"{"do":"hurt","who":"z","amount":1}"#, "not changed");
    page.order(json!({ "do": "step", "ticks": 999 }));
    assert_eq!(page.at_tick(200)["clock"]["end"], 200);
    assert_eq!(command.close(&page), Some(1));
}

#[test]
fn a_recording_of_an_earlier_simulation_plays_on_the_page() {
    let folder = Folder::new();
    folder.copy_in("old", "tests/releases/0.1/own-bodies.recording");
    let (command, page) = Inspected::start(&folder, "replay old --with zombie=coward");
    let notice = page.order(json!({ "do": "state" }))["notice"].to_string();
    assert_has(&notice, &["the run may differ", "first differs at tick"]);
    page.order(json!({ "do": "step", "ticks": 999 }));
    assert_eq!(page.at_tick(80)["clock"]["end"], 80);
    assert_eq!(command.close(&page), Some(1));
}

#[test]
fn a_taken_port_is_named_before_any_file_is_touched() {
    let (folder, holder) = (Folder::with_scenario(HUNT), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = holder.local_addr().unwrap().port();
    folder.write("events", "mine");
    let taken = format!("port {port} on 127.0.0.1 is taken");
    folder.refuses(&format!("run s.toml --inspect --port {port} --events events"), &[&taken, "--port"]);
    assert_eq!(folder.read("events"), b"mine");
}

#[test]
fn malformed_and_foreign_requests_are_refused_and_the_world_goes_on() {
    let folder = Folder::with_scenario(HUNT);
    folder.write("secret.wasm", built_brain("coward"));
    let (_command, page) = Inspected::start(&folder, "run s.toml");
    page.at_tick(1);
    let ground = |x: i64, rows: u32| json!({ "do": "ground", "x": x, "z": 0, "columns": 999, "rows": rows, "step": 255, "layer": 1 });
    for (status, order, words) in [
        (400, "", "malformed"),
        (400, "{\"do\":", "malformed"),
        (400, &"[".repeat(9000), "malformed"),
        (400, r#"{"do":"dance"}"#, "unknown variant `dance`"),
        (400, r#"{"do":"step"}"#, "missing field `ticks`"),
        (400, r#"{"do":"pause","hard":true}"#, "unknown field `hard`"),
        (400, r#"{"do":"speed","times":1e9}"#, "from 0.05 to 16"),
        (400, r#"{"do":"fill","from":[-2147483648,0,0],"to":[2147483647,0,0],"block":"air"}"#, "at most 32"),
        (400, &ground(0, 999).to_string(), "at most 131072 cells"),
        (400, &ground(i32::MIN.into(), 1).to_string(), "a corner within"),
        (400, r#"{"do":"blocks","low":[0,0,0],"size":[256,256,9]}"#, "at most 524288 cells"),
        (400, r#"{"do":"blocks","low":[2147483647,0,0],"size":[9,1,1]}"#, "a corner within"),
        (400, &json!({ "do": "search", "text": "z ".repeat(200) }).to_string(), "at most 256 bytes"),
        (400, &json!({ "do": "cancel_swap", "ticket": "t".repeat(65) }).to_string(), "at most 64 bytes"),
        (409, r#"{"do":"visit","name":"p","tick":999}"#, "not in the history"),
        (409, r#"{"do":"seek","tick":18446744073709551615}"#, "not in the history"),
        (409, r#"{"do":"choose","name":"zz"}"#, "unknown entity `zz`"),
        (409, r#"{"do":"choose","slot":4000000000}"#, "gone"),
        (409, r#"{"do":"hurt","who":"z","amount":-1}"#, "not negative"),
        (409, r#"{"do":"move","who":"z","to":[1e300,-1e300,0],"walk":true}"#, "outside the world"),
        (413, &" ".repeat(17_000), "over 16384 bytes"),
    ] {
        page.refuses(status, order, words);
    }
    let error = |status, path: &str, body: &[u8]| page.post(status, path, body)["error"].to_string();
    for path in ["secret", "./secret", "../brains/coward", folder.path("secret").to_str().unwrap()] {
        assert_has(&error(409, &format!("/internal/swap?who=z&brain={path}"), b""), &["unknown brain"]);
    }
    assert_has(&error(409, "/internal/swap?who=z&brain=junk&upload=true", b"junk"), &["junk.wasm"]);
    assert_has(&error(400, "/internal/swap?who=z", b""), &["missing field `brain`"]);
    assert_eq!(page.send("GET", "/internal", &[PAGE_HEADER], b"").status(), 405);
    assert_eq!(page.send("GET", "/../s.toml", &[], b"").status(), 404);

    for headers in [
        &[][..],
        &[PAGE_HEADER, ("Origin", "http://elsewhere.example")],
        &[PAGE_HEADER, ("Origin", "http://127.0.0.1:1")],
        &[PAGE_HEADER, ("Origin", "null")],
        &[PAGE_HEADER, ("Host", "rebound.example"), ("Origin", "http://rebound.example")],
        &[PAGE_HEADER, ("Host", "localhost.rebound.example:7070")],
    ] {
        for (method, path) in [("POST", "/internal"), ("OPTIONS", "/internal"), ("GET", "/internal/brains")] {
            let response = page.send(method, path, headers, br#"{"do":"hurt","who":"z","amount":5}"#);
            let allows_others =
                response.headers().keys().any(|name| name.as_str().contains("access-control"));
            assert_eq!(
                (response.status().as_u16(), allows_others),
                (403, false),
                "{method} {path} {headers:?}"
            );
        }
    }
    let index = page.send("GET", "/", &[], b"");
    let header = |name: &str| index.headers()[name].to_str().unwrap();
    assert_eq!(index.status(), 200);
    assert_has(header("content-security-policy"), &["default-src 'none'", "frame-ancestors 'none'"]);
    assert_eq!([header("x-content-type-options"), header("x-frame-options")], ["nosniff", "DENY"]);

    page.order(json!({ "do": "choose", "name": "z" }));
    page.order(json!({ "do": "step", "ticks": 1 }));
    let mob = page.at_tick(2)["mob"].take();
    assert_eq!((&mob["health"], &mob["mind"]["brain"]), (&json!(20.0), &json!("zombie")));
}

#[test]
fn a_game_with_its_own_bodies_rewinds_on_the_page_and_is_never_held_up_or_put_back() {
    let (content, mut config) = (Content::standard(), HostConfig::default());
    config.bodies = mobwright::Bodies::Game;
    let mut host = Host::new(content.clone(), Terrain::flat(&content, IVec3::new(64, 8, 8)).unwrap(), config);
    let engine = Engine::new(&EngineConfig::default()).unwrap();
    let zombie = engine.prepare("zombie", &built_brain("zombie"), &Limits::default()).unwrap();
    let who = host.spawn(Spawn::new("zombie", DVec3::ONE).named("z").with_brain(&zombie)).unwrap();
    let mut options = InspectorConfig::default();
    options.port = 0;
    let mut inspector = Inspector::open(options).unwrap();
    inspector.set_end(Some(40));
    inspector.choose("z");
    let page = Page::at(inspector.url());
    // A request whose body never ends.
    let mut stalled = TcpStream::connect(page.address()).unwrap();
    let (name, value) = PAGE_HEADER;
    write!(
        stalled,
        "POST /internal HTTP/1.1\r\nHost: localhost\r\n{name}: {value}\r\nContent-Length: 99\r\n\r\n{{"
    )
    .unwrap();

    let reader = std::thread::spawn(move || {
        page.at_tick(40);
        page.order(json!({ "do": "seek", "tick": 10 }));
        let world = page.at_tick(10);
        assert_eq!((&world["mob"]["at"], &world["warning"]), (&json!([10.0, 1.0, 1.0]), &Value::Null));
        page.refuses(409, r#"{"do":"branch"}"#, "go to the present first");
        page.refuses(409, r#"{"do":"close"}"#, "only the game");
    });
    while !reader.is_finished() {
        for _ in 0..inspector.serve(&mut host) {
            host.report_bodies(&[BodyReport::new(who, DVec3::new(1.0 + host.now() as f64, 1.0, 1.0))])
                .unwrap();
            host.tick();
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    reader.join().unwrap();
    assert_eq!(host.now(), 40);
    inspector.close(&mut host);
}
