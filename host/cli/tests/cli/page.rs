//! Starts an inspector, and asks it over HTTP what its page would.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use ureq::Agent;
use ureq::http::{Request, Response};

use crate::harness::{Folder, Printed, Running, assert_has};

/// The inspector refuses a request to `/internal` that lacks this.
pub const PAGE_HEADER: (&str, &str) = ("X-Mobwright-Inspector", "1");

/// The URL of an inspector that the test has started.
pub struct Page(String);

impl Page {
    pub fn at(url: &str) -> Self {
        Self(url.trim_end_matches('/').to_owned())
    }

    /// Its host and port.
    pub fn address(&self) -> &str {
        self.0.trim_start_matches("http://")
    }

    /// Only a POST carries the body.
    pub fn send(&self, method: &str, path: &str, headers: &[(&str, &str)], body: &[u8]) -> Response<String> {
        let agent = Agent::from(Agent::config_builder().proxy(None).http_status_as_error(false).build());
        let request = Request::builder().method(method).uri(format!("{}{path}", self.0));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = match method {
            "POST" => agent.run(request.body(body).unwrap()),
            _ => agent.run(request.body(()).unwrap()),
        };
        response.unwrap().map(|mut body| body.read_to_string().unwrap())
    }

    #[track_caller]
    pub fn post(&self, status: u16, path: &str, body: &[u8]) -> Value {
        let response = self.send("POST", path, &[PAGE_HEADER], body);
        assert_eq!(response.status(), status, "{}", response.body());
        serde_json::from_str(response.body()).unwrap()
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

    /// Steps from one tick, forwards or back, and returns the world at the other.
    #[track_caller]
    pub fn step(&self, from: u64, to: u64) -> Value {
        self.at_tick(from);
        self.order(json!({ "do": "step", "ticks": to as i64 - from as i64 }));
        self.at_tick(to)
    }
}

/// The binary, started paused with `--inspect`.
pub struct Inspected(Running);

impl Inspected {
    pub fn start(folder: &Folder, arguments: &str) -> (Self, Page) {
        let mut command = folder.command(&format!("{arguments} --inspect --port 0 --paused"));
        let mut child = Running(command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
        let mut lines = BufReader::new(child.0.stderr.as_mut().unwrap()).lines().map(Result::unwrap);
        let url = lines.find_map(|line| line.split(' ').find(|it| it.starts_with("http://")).map(Page::at));
        (Self(child), url.expect("it prints its address"))
    }

    /// Closes it, and returns its exit status.
    pub fn close(self, page: &Page) -> Option<i32> {
        let Self(mut child) = self;
        page.order(json!({ "do": "close" }));
        child.0.wait().unwrap().code()
    }

    /// Closes it, and returns all that it printed after its address.
    pub fn finish(self, page: &Page) -> Printed {
        let Self(mut child) = self;
        page.order(json!({ "do": "close" }));
        let out = std::io::read_to_string(child.0.stdout.take().unwrap()).unwrap();
        let err = std::io::read_to_string(child.0.stderr.take().unwrap()).unwrap();
        assert_eq!(child.0.wait().unwrap().code(), Some(0), "{out}{err}");
        Printed { out, err }
    }
}
