//! Small worlds, the usual movers, and ways to step a body and to walk a path with the real physics.

use std::sync::LazyLock;

use mobwright_world::*;

pub static CONTENT: LazyLock<Content> = LazyLock::new(Content::standard);

pub const NOON: u32 = 6000;
pub const MIDNIGHT: u32 = 18_000;

/// Two opposite corners of a box, and the block state that fills it.
pub type Fill<'a> = ([i32; 3], [i32; 3], &'a str);

/// A stone floor at y = 0, and then the fills in order.
pub fn world(size: [i32; 3], fills: &[Fill]) -> Terrain {
    let mut terrain = Terrain::flat(&CONTENT, size.into()).unwrap();
    fills.iter().for_each(|&entry| fill(&mut terrain, entry));
    terrain
}

pub fn fill(terrain: &mut Terrain, (from, to, state): Fill) {
    let block = terrain.block_id(&CONTENT, state).unwrap();
    terrain.fill(from.into(), to.into(), block).unwrap();
}

/// The cells of a box, in the order of a section's indices.
pub fn cells(size: IVec3) -> impl Iterator<Item = IVec3> {
    (0..size.element_product()).map(move |n| IVec3::new(n % size.x, n / size.x / size.z, n / size.x % size.z))
}

pub fn at(x: f64, y: f64, z: f64) -> DVec3 {
    DVec3::new(x, y, z)
}

pub fn zombie() -> Mover {
    Mover::new(0.6, 1.95)
}

pub fn villager() -> Mover {
    Mover { opens_doors: true, ..zombie() }
}

pub fn golem() -> Mover {
    Mover::new(1.4, 2.7)
}

pub fn spider() -> Mover {
    Mover { crawls: true, ..Mover::new(1.4, 0.9) }
}

pub fn body(mover: Mover, position: DVec3) -> Body {
    Body::new(position, mover.width, mover.height)
}

pub fn path_between(terrain: &Terrain, mover: Mover, from: DVec3, to: DVec3) -> Path {
    find_path(terrain, &PathRequest::new(from, to, mover))
}

pub fn outcome(terrain: &Terrain, mover: Mover, from: DVec3, to: DVec3) -> PathOutcome {
    path_between(terrain, mover, from, to).outcome()
}

pub fn east(speed: f64) -> Intent {
    Intent { walk: DVec3::X * speed, ..Intent::default() }
}

/// Steps with one intent, and gives all the harm.
pub fn hold(terrain: &Terrain, body: &mut Body, intent: Intent, ticks: u32) -> Harm {
    (0..ticks).map(|_| body.step(terrain, &Gravity::default(), &intent, DVec3::ZERO)).fold(
        Harm::default(),
        |a, b| Harm {
            fall: a.fall + b.fall,
            lava: a.lava || b.lava,
            fire: a.fire || b.fire,
            cactus: a.cactus || b.cactus,
            freeze: a.freeze || b.freeze,
            wither: a.wither || b.wither,
        },
    )
}

/// Whether it would cost health, under the default rules.
pub fn hurts(harm: Harm) -> bool {
    harm.fall > 3.0 || harm != (Harm { fall: harm.fall, ..Harm::default() })
}

/// Follows a path to its end, and gives the body's position after each tick.
pub fn follow(
    terrain: &mut Terrain,
    body: &mut Body,
    mover: Mover,
    path: Path,
    speed: f64,
) -> Result<Vec<DVec3>, String> {
    follow_under(terrain, &Gravity::default(), body, mover, path, speed)
}

pub fn follow_under(
    terrain: &mut Terrain,
    gravity: &Gravity,
    body: &mut Body,
    mover: Mover,
    path: Path,
    speed: f64,
) -> Result<Vec<DVec3>, String> {
    let ticks = 200.0 + path.length() * (20.0 + 3.0 / speed);
    let mut follower = Follower::new(path, terrain, body);
    let mut track = Vec::new();
    for _ in 0..ticks as u32 {
        match follower.steer(terrain, body, speed) {
            Steering::Go(intent) => {
                let harm =
                    body.step(terrain, gravity, &Intent { cling: mover.crawls, ..intent }, DVec3::ZERO);
                if hurts(harm) {
                    return Err(format!("{harm:?} at {}", body.position));
                }
                track.push(body.position);
            }
            Steering::OpenDoor(door) => {
                assert!(terrain.set_open(door, !terrain.block(door).unwrap().is_open()))
            }
            Steering::Arrived => return Ok(track),
            Steering::Broken => break,
        }
    }
    Err(format!("stopped at {:.3}, short of {:?}", body.position, follower.points().next()))
}

/// Asserts that a complete path is found and walked unharmed, slowly and fast. Gives the slow track.
#[track_caller]
pub fn arrives(terrain: &Terrain, mover: Mover, from: DVec3, to: DVec3) -> Vec<DVec3> {
    let path = path_between(terrain, mover, from, to);
    assert_eq!(path.outcome(), PathOutcome::Complete);
    let [_, _, slow] = [0.9, 0.3, 0.1].map(|speed| {
        let mut body = body(mover, from);
        let track = follow(&mut terrain.clone(), &mut body, mover, path.clone(), speed).unwrap();
        assert!(body.position.distance(to) < 0.05, "ended at {} at speed {speed}", body.position);
        track
    });
    slow
}

#[track_caller]
pub fn cannot_reach(terrain: &Terrain, mover: Mover, from: DVec3, to: DVec3) {
    assert!(matches!(outcome(terrain, mover, from, to), PathOutcome::Partial | PathOutcome::Impossible));
}

/// A value after a trip through its stored form, which must give the same bytes again.
pub fn reloaded<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    let bytes = postcard::to_stdvec(value).unwrap();
    let copy = postcard::from_bytes(&bytes).unwrap();
    assert_eq!(postcard::to_stdvec(&copy).unwrap(), bytes);
    copy
}
