//! The inspector over HTTP: from `run`, from `replay`, and from a game's own loop.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use mobwright::world::{Content, Terrain};
use mobwright::{BodyReport, DVec3, Engine, EngineConfig, Host, HostConfig, IVec3, Limits, Spawn};
use mobwright_inspector::{Inspector, InspectorConfig};
use serde_json::{Value, json};

use crate::harness::*;

pub const PASS: &str = "X-Mobwright-Inspector: 1\r\n";

/// The address of an inspector that the test has started.
pub struct Page(String);

impl Page {
    fn at(url: &str) -> Self {
        Self(url.trim_start_matches("http://").trim_end_matches('/').to_owned())
    }

    /// Returns the status, the headers and the body.
    pub fn send(&self, line: &str, headers: &str, body: &[u8]) -> (u16, String, String) {
        let host = if headers.contains("Host:") { String::new() } else { format!("Host: {}\r\n", self.0) };
        let head = format!(
            "{line} HTTP/1.1\r\n{host}{headers}Connection: close\r\nContent-Length: {}\r\n\r\n",
            body.len()
        );
        let (mut stream, mut reply) = (TcpStream::connect(&self.0).unwrap(), String::new());
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        // A server that refuses a body may hang up before it has read it all.
        _ = stream.read_to_string(&mut reply);
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        (head[9..12].parse().unwrap(), head.to_owned(), body.to_owned())
    }

    #[track_caller]
    pub fn post(&self, status: u16, path: &str, body: &[u8]) -> Value {
        let (found, _, body) = self.send(&format!("POST {path}"), PASS, body);
        assert_eq!(found, status, "{body}");
        serde_json::from_str(&body).unwrap()
    }

    #[track_caller]
    pub fn order(&self, order: Value) -> Value {
        self.post(200, "/internal", order.to_string().as_bytes())
    }

    #[track_caller]
    pub fn refuses(&self, status: u16, order: &str, words: &str) {
        assert_has(self.post(status, "/internal", order.as_bytes())["error"].as_str().unwrap(), &[words]);
    }

    /// The world, once it rests on that tick.
    #[track_caller]
    pub fn at_tick(&self, tick: u64) -> Value {
        let deadline = Instant::now() + Duration::from_secs(120);
        loop {
            let world = self.order(json!({ "do": "state" }))["world"].take();
            if world["clock"]["tick"] == tick && world["clock"]["recalling"] == false {
                return world;
            }
            assert!(Instant::now() < deadline, "it does not come to tick {tick}: {world}");
            std::thread::sleep(Duration::from_millis(10));
        }
    }
}

/// The command, which is killed if the test does not close it.
pub struct Inspected(Child);

impl Inspected {
    pub fn start(folder: &Folder, arguments: &str) -> (Self, Page) {
        let mut command = folder.command(&format!("{arguments} --inspect --port 0 --paused"));
        let mut child = Self(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        let mut lines = BufReader::new(child.0.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
        let url = lines.find_map(|line| line.split(' ').find(|it| it.starts_with("http://")).map(Page::at));
        (child, url.expect("it prints its address"))
    }

    fn close(mut self, page: &Page) -> Option<i32> {
        page.order(json!({ "do": "close" }));
        self.0.wait().unwrap().code()
    }

    /// Closes it, and returns all that it printed after its address.
    pub fn finish(mut self, page: &Page) -> Printed {
        page.order(json!({ "do": "close" }));
        let out = std::io::read_to_string(self.0.stdout.take().unwrap()).unwrap();
        let err = std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap();
        assert_eq!(self.0.wait().unwrap().code(), Some(0), "{out}{err}");
        Printed { out, err }
    }
}

impl Drop for Inspected {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// bitbrain/beehave#229 and #84: a tree can be stepped through, and tried without the game.
#[test]
fn a_scenario_is_stepped_rewound_and_changed_without_the_game() {
    let folder = Folder::with_scenario(HUNT);
    let (_command, page) = Inspected::start(&folder, "run s.toml");
    page.at_tick(1);
    page.order(json!({ "do": "step", "ticks": 29 }));
    page.at_tick(30);
    page.order(json!({ "do": "choose", "name": "z" }));
    let then = page.at_tick(30)["mob"].take();
    assert_eq!(then["mind"]["planning"]["candidates"][0]["goal"], "hunt_target");
    page.order(json!({ "do": "step", "ticks": 1 }));
    assert_ne!(page.at_tick(31)["mob"]["at"], then["at"]);
    page.order(json!({ "do": "step", "ticks": -1 }));
    assert_eq!(page.at_tick(30)["mob"]["mind"]["tree"], then["mind"]["tree"]);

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
    page.order(json!({ "do": "step", "ticks": 79 }));
    page.at_tick(80);
    page.order(json!({ "do": "seek", "tick": 20 }));
    page.at_tick(20);
    page.refuses(409, r#"{"do":"hurt","who":"z-3","amount":1}"#, "go to the present first");
    assert_eq!(command.close(&page), Some(0));
    assert_eq!(String::from_utf8(folder.read("seen")).unwrap(), folder.exits(0, "run s.toml --events -").out);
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
    folder.write("old", std::fs::read(in_checkout("tests/releases/0.1/own-bodies.recording")).unwrap());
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
    assert_eq!([page.send("GET /internal", PASS, b"").0, page.send("GET /../s.toml", "", b"").0], [405, 404]);

    for headers in [
        String::new(),
        format!("{PASS}Origin: http://elsewhere.example\r\n"),
        format!("{PASS}Origin: http://127.0.0.1:1\r\n"),
        format!("{PASS}Origin: null\r\n"),
        format!("{PASS}Host: rebound.example\r\nOrigin: http://rebound.example\r\n"),
        format!("{PASS}Host: localhost.rebound.example:7070\r\n"),
    ] {
        for line in ["POST /internal", "OPTIONS /internal", "GET /internal/brains"] {
            let (status, head, _) = page.send(line, &headers, br#"{"do":"hurt","who":"z","amount":5}"#);
            assert_eq!((status, head.contains("access-control")), (403, false), "{line} {headers}");
        }
    }
    assert_has(&page.send("GET /", "", b"").1, &["200 OK", "default-src 'none'", "frame-ancestors 'none'"]);
    assert_has(&page.send("GET /", "", b"").1, &["x-content-type-options: nosniff", "x-frame-options: DENY"]);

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
    let mut stalled = TcpStream::connect(&page.0).unwrap();
    write!(stalled, "POST /internal HTTP/1.1\r\nHost: localhost\r\n{PASS}Content-Length: 99\r\n\r\n{{")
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
