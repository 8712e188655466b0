//! What the inspector says of a run.

mod past;
mod story;
mod trouble;
mod why_not;

use mobwright::inspect;
use mobwright_tests::Play;
use serde_json::{Value as Json, json};

/// Bytes of history that no test here uses up.
const WHOLE_HISTORY: usize = 1 << 30;

/// Chooses the mob that [`report`] is about.
fn watch(play: &mut Play, name: &str) {
    let id = play.mob(name).id();
    inspect::watch(play.run.host_mut(), Some(id));
}

fn report(play: &Play) -> Json {
    json!(inspect::report(play.host(), play.host()))
}

fn mind(play: &Play) -> Json {
    report(play)["mind"].take()
}
