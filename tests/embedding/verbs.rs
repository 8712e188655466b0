//! A game's own actions, sensors and facts.

use mobwright::*;
use mobwright_tests::{brain, brains, text, wasm};

use crate::game::*;

#[derive(Default)]
struct Moor {
    sheep: Option<DVec3>,
    /// Each step's number and volume.
    howls: Vec<(u32, f64)>,
    stops: Vec<Status>,
}

fn verbs() -> Verbs<Moor> {
    let mut verbs = Verbs::<Moor>::new();
    verbs
        .action("howl", |moor, call| {
            moor.howls.push((call.steps(), call.number("volume").unwrap()));
            if call.steps() == 2 { Outcome::Success } else { Outcome::Running }
        })
        .on_stop("howl", |moor, _, status| moor.stops.push(status))
        .sensor("smell", ValueType::Position, |moor, call| {
            assert_eq!(call.argument("of"), Some(&text("sheep")));
            moor.sheep.map(Value::Position)
        })
        .fact("full_moon", ValueType::Bool)
        .fact("rank", ValueType::Integer);
    verbs
}

struct Night {
    host: Host,
    verbs: Verbs<Moor>,
    moor: Moor,
    wolf: EntityId,
}

impl Night {
    fn new() -> Self {
        let (mut host, verbs) = (field(Bodies::Host), verbs());
        host.register(&verbs).unwrap();
        let wolf = mob(&mut host, "zombie", "howler", at(4.5, 4.5));
        Self { host, verbs, moor: Moor::default(), wolf }
    }

    fn set(&mut self, who: Option<EntityId>, name: &str, value: Value) -> Result<(), CommandError> {
        self.host.apply(Command::SetFact { who, name: name.into(), value: Some(value) })
    }

    fn under_the_moon() -> Self {
        let mut night = Self::new();
        night.set(None, "full_moon", Value::Bool(true)).unwrap();
        night
    }

    fn pass(&mut self, ticks: u32) -> Vec<Event> {
        for _ in 0..ticks {
            self.host.tick();
            self.host.serve(&mut self.verbs, &mut self.moor).unwrap();
        }
        self.host.drain_events().collect()
    }
}

#[test]
fn a_fact_starts_an_action_that_the_game_steps_to_its_end() {
    let mut night = Night::new();
    night.pass(10);
    assert!(night.moor.howls.is_empty());
    night.set(None, "full_moon", Value::Bool(true)).unwrap();
    night.pass(20);
    assert_eq!(night.moor.howls, [(0, 3.0), (1, 3.0), (2, 3.0)]);
    assert_eq!(night.moor.stops, [Status::Success]);
    assert!(read(&night.host, night.wolf, "@cooldown.howl").is_some());
}

#[test]
fn an_entitys_own_fact_comes_before_the_worlds() {
    let mut night = Night::under_the_moon();
    night.set(Some(night.wolf), "full_moon", Value::Bool(false)).unwrap();
    let rival = player(&mut night.host, at(8.5, 8.5));
    night.set(None, "rank", Value::Integer(1)).unwrap();
    night.set(Some(rival), "rank", Value::Integer(7)).unwrap();
    night.pass(10);
    assert!(night.moor.howls.is_empty());
    assert_eq!(read(&night.host, night.wolf, "rival_rank"), Some(Value::Integer(7)));
    assert_eq!(read(&night.host, night.wolf, "@game.rank"), Some(Value::Integer(1)));
}

#[test]
fn a_sensor_leads_the_mob_and_its_key_goes_with_the_answer() {
    let mut night = Night::new();
    night.moor.sheep = Some(at(12.5, 9.5));
    night.pass(150);
    assert!(position(&night.host, night.wolf).distance(at(12.5, 9.5)) <= 1.0);
    night.moor.sheep = None;
    night.pass(5);
    assert_eq!(read(&night.host, night.wolf, "scent"), None);
}

#[test]
fn the_game_hears_of_a_stop_however_it_comes() {
    let endings: [fn(&mut Night); 4] = [
        |night| night.host.apply(Command::Despawn { who: night.wolf }).unwrap(),
        |night| night.host.apply(Command::SetAi { who: night.wolf, on: false }).unwrap(),
        |night| _ = night.host.swap(Who::Mob(night.wolf), &brain("coward")).unwrap(),
        |night| {
            night.host = Host::resume(night.host.save(), &[brain("howler")]).unwrap();
            night.host.apply(Command::Despawn { who: night.wolf }).unwrap();
        },
    ];
    for end in endings {
        let mut night = Night::under_the_moon();
        night.pass(2);
        end(&mut night);
        night.pass(5);
        assert_eq!((night.moor.howls.len(), &night.moor.stops[..]), (1, &[Status::Interrupted][..]));
    }
}

#[test]
fn a_failure_of_the_games_is_feedback() {
    let mut night = Night::under_the_moon();
    night.verbs.action("howl", |_, _| Outcome::Failed(Reason::UnsuitableConditions));
    assert!(has_feedback(&night.pass(5), Reason::UnsuitableConditions));
    night.verbs = Verbs::new();
    assert!(has_feedback(&night.pass(20), Reason::MissingInfrastructure));
}

#[test]
fn a_brain_that_needs_what_the_game_lacks_is_refused_by_name() {
    let (mut host, mut verbs) = (field(Bodies::Host), Verbs::<()>::new());
    let zombie = mob(&mut host, "zombie", "zombie", at(4.5, 4.5));
    let loaded = host.load(brains().engine(), "howler", &wasm("howler"), &Limits::default());
    assert!(matches!(loaded, Err(BrainError::MissingVerb { name, .. }) if name == "howl"));
    assert!(host.spawn(Spawn::new("zombie", at(1.5, 1.5)).with_brain(&brain("howler"))).is_err());
    assert!(host.swap(Who::Mob(zombie), &brain("howler")).is_err());

    let mut refusal = |verbs: &Verbs| {
        host.register(verbs).unwrap();
        host.check(&brain("howler")).err().map(|why| why.to_string()).unwrap_or_default()
    };
    assert!(refusal(verbs.action("howls", |_, _| Outcome::Success)).contains("did you mean `howls`"));
    assert!(refusal(verbs.action("howl", |_, _| Outcome::Success)).contains("game sensor `smell`"));
    assert!(
        refusal(verbs.sensor("smell", ValueType::Bool, |_, _| None)).contains("of type bool, not position")
    );
    assert!(
        refusal(verbs.sensor("smell", ValueType::Position, |_, _| None)).contains("game fact `full_moon`")
    );
    assert_eq!(refusal(verbs.fact("full_moon", ValueType::Bool).fact("rank", ValueType::Integer)), "");
}

#[test]
fn bad_names_and_values_from_the_game_are_refused() {
    let mut night = Night::new();
    assert!(night.set(None, "ful_moon", Value::Bool(true)).unwrap_err().to_string().contains("`full_moon`"));
    assert!(night.set(None, "rank", Value::Bool(true)).unwrap_err().to_string().contains("of type integer"));
    assert!(night.host.register(Verbs::<()>::new().fact("", ValueType::Bool)).is_err());
    night.moor.sheep = Some(DVec3::NAN);
    night.host.tick();
    assert!(night.host.serve(&mut night.verbs, &mut night.moor).unwrap_err().to_string().contains("`smell`"));
    assert_eq!(read(&night.host, night.wolf, "scent"), None);
}

#[test]
fn a_recording_replays_without_the_game() {
    let mut night = Night::new();
    night.host.start_recording();
    night.host.register(&night.verbs).unwrap();
    night.moor.sheep = Some(at(12.5, 9.5));
    night.pass(20);
    night.set(None, "full_moon", Value::Bool(true)).unwrap();
    night.pass(80);
    assert_eq!(night.moor.stops.len(), 2);
    assert_replays(&mut night.host);
}
