//! Times the world's share of a tick for crowds that chase targets: index, sight, light, search, steering and
//! physics, on one thread. It compares targets in the open with targets that cannot be reached.

use std::error::Error;
use std::time::{Duration, Instant};

use mobwright_world::*;
use rand::{RngExt, SeedableRng};

const SIDE: i32 = 400;
const TICKS: usize = 200;
const REPATH_INTERVAL: usize = 20;
const BUDGET: u32 = 20_000;

#[derive(Clone, Copy, Debug)]
enum Targets {
    InTheOpen,
    /// Each in a glass cage that has one side open.
    BehindGlass,
    /// Each in a closed glass cage.
    Unreachable,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!(
        "{:>6} {:<12} {:>9} {:>9} {:>7} {:>7} {:>7}",
        "mobs", "targets", "mean ms", "worst ms", "ratio", "paths", "moving"
    );
    for count in [2000, 10_000] {
        let mut baseline = None;
        for targets in [Targets::InTheOpen, Targets::BehindGlass, Targets::Unreachable] {
            let mut crowd = Crowd::new(count, targets)?;
            let times: Vec<_> = (0..TICKS).map(|tick| crowd.timed_tick(tick).as_secs_f64() * 1e3).collect();
            let mean = times.iter().sum::<f64>() / TICKS as f64;
            let worst = times.iter().copied().fold(0.0, f64::max);
            let ratio = mean / *baseline.get_or_insert(mean);
            let (paths, moving) = (crowd.answers / TICKS, 100 * crowd.moves / TICKS / count);
            let targets = format!("{targets:?}");
            println!(
                "{count:>6} {targets:<12} {mean:>9.2} {worst:>9.2} {ratio:>7.2} {paths:>7} {moving:>6}%"
            );
        }
    }
    Ok(())
}

struct Crowd {
    terrain: Terrain,
    targets: Vec<Body>,
    bodies: Vec<Body>,
    followers: Vec<Option<Follower>>,
    navigator: Navigator,
    index: SpatialIndex,
    answers: usize,
    moves: usize,
}

impl Crowd {
    fn new(count: usize, kind: Targets) -> Result<Self, TerrainError> {
        let content = Content::standard();
        let mut terrain = Terrain::flat(&content, IVec3::new(SIDE, 8, SIDE))?;
        let glass = terrain.block_id(&content, "glass")?;
        let mut targets = Vec::new();
        for cell in (0..100).map(|n| IVec3::new(n % 10 * 40 + 20, 1, n / 10 * 40 + 20)) {
            targets.push(Body::new(cell.as_dvec3() + DVec3::new(0.5, 0.0, 0.5), 0.6, 1.8));
            let hollow = match kind {
                Targets::InTheOpen => continue,
                Targets::BehindGlass => IVec3::new(2, 2, 1),
                Targets::Unreachable => IVec3::new(1, 2, 1),
            };
            terrain.fill(cell - IVec3::new(2, 0, 2), cell + IVec3::new(2, 3, 2), glass)?;
            terrain.fill(cell - IVec3::new(1, 0, 1), cell + hollow, BlockId::AIR)?;
        }
        let mut random = rand_pcg::Pcg64::seed_from_u64(1);
        let mut coordinate = || random.random_range(1.0..f64::from(SIDE - 1));
        let places = std::iter::repeat_with(|| DVec3::new(coordinate(), 1.0, coordinate()));
        let spots = places.filter_map(|place| terrain.standing_spot(&Mover::new(0.6, 1.95), place, 0));
        let bodies = spots.take(count).map(|spot| Body::new(spot, 0.6, 1.95)).collect();
        let (navigator, index) = (Navigator::default(), SpatialIndex::new(2.0));
        Ok(Self {
            terrain,
            targets,
            bodies,
            followers: vec![None; count],
            navigator,
            index,
            answers: 0,
            moves: 0,
        })
    }

    fn timed_tick(&mut self, tick: usize) -> Duration {
        let began = Instant::now();
        let Self { terrain, bodies, followers, .. } = self;
        self.index.rebuild((0..).zip(bodies.iter()));
        for (id, body) in bodies.iter().enumerate() {
            let target = &self.targets[body.position.z as usize / 40 * 10 + body.position.x as usize / 40];
            std::hint::black_box((
                terrain.can_see(body.eye(), target.eye()),
                terrain.light(body.position, 18_000),
            ));
            if (id + tick).is_multiple_of(REPATH_INTERVAL) {
                let request =
                    PathRequest::new(body.position, target.position, Mover::new(body.width, body.height));
                self.navigator.request(id as u64, PathRequest { radius: 1.0, ..request });
            }
        }
        self.navigator.run(terrain, BUDGET, &Workers::default(), |id, path| {
            followers[id as usize] = Some(Follower::new(path, terrain, &bodies[id as usize]));
            self.answers += 1;
        });
        for ((id, body), follower) in (0..).zip(bodies).zip(followers) {
            let intent = match follower.as_mut().map(|follower| follower.steer(terrain, body, 0.12)) {
                Some(Steering::Go(intent)) => intent,
                _ => Intent::default(),
            };
            self.moves += usize::from(intent.walk != DVec3::ZERO);
            body.step(terrain, &intent, self.index.push(id, body));
        }
        began.elapsed()
    }
}
