//! When, and on which threads, the host ticks.

use std::time::Duration;

use bevy_time::{Fixed, Time};

use crate::game::*;

#[derive(Resource, Default)]
struct Elapsed {
    fixed_steps: u32,
    in_fixed: Duration,
    in_ticks: Duration,
}

#[test]
fn there_are_twenty_ticks_a_second_at_any_fixed_rate() {
    for hertz in [5, 20, 64, 250] {
        let mut game = Game::new(Bodies::Host);
        let count_step = |time: Res<Time>, mut elapsed: ResMut<Elapsed>| {
            elapsed.fixed_steps += 1;
            elapsed.in_fixed += time.delta();
        };
        game.app
            .insert_resource(Time::<Fixed>::from_duration(Duration::from_secs(1) / hertz))
            .init_resource::<Elapsed>()
            .add_systems(FixedUpdate, count_step.after(RunMobTicks))
            .add_systems(MobTick, |time: Res<Time>, mut elapsed: ResMut<Elapsed>| {
                elapsed.in_ticks += time.delta()
            });
        game.run(40);
        let Elapsed { fixed_steps, in_fixed, in_ticks } = *game.app.world().resource();
        assert_eq!((game.host().now(), fixed_steps), (40, 2 * hertz));
        assert_eq!([in_fixed, in_ticks], [Duration::from_secs(2); 2]);
    }
}

#[test]
fn mobs_wait_while_there_is_no_host_even_if_it_goes_in_mid_tick() {
    let mut game = Game::new(Bodies::Host);
    let player = game.player(at(4.5, 4.5));
    let quit = game.app.world_mut().add_observer(|_: On<Spawned>, mut commands: Commands| {
        commands.remove_resource::<Mobwright>();
    });
    let quit = quit.id();
    game.run(3);
    game.entity(quit).despawn();
    game.app.insert_resource(Mobwright::new(field(Bodies::Host)));
    game.run(1);
    assert_eq!((game.host().now(), &game.heard().spawned[..]), (1, &[player; 2][..]));
}

#[test]
fn the_compute_pool_gives_the_same_run() {
    let [alone, pooled] = [std::convert::identity, Mobwright::on_compute_pool].map(|configure| {
        let mut game = Game::new(Bodies::Host);
        game.app.insert_resource(configure(Mobwright::new(field(Bodies::Host))));
        let brain = game.brain("zombie");
        game.player(at(16.5, 28.5));
        // Enough for two batches.
        for index in 0..300_u16 {
            let place = at(f32::from(index % 30) + 0.5, f32::from(index / 30) + 10.5);
            game.spawn((Mob::new("zombie", brain.clone()), place));
        }
        game.run(15);
        assert_eq!(game.host().entities().count(), 301);
        game.host().state_hash()
    });
    assert_eq!(alone, pooled);
}
