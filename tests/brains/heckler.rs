//! Puts markup wherever a brain can put text, for a page to show as it is.

use mobwright_sdk::prelude::*;

const MARKUP: &str = "<img src=x onerror=\"document.title='pwned'\"><b id=\"pwned\">bold</b> &amp;";

#[derive(Clone, Copy, Goal)]
enum Aim {
    Heckle,
}

fn plan(mob: &Mob<Aim>) -> Candidates<Aim> {
    mob.log(Level::Info, MARKUP);
    mob.set(Key::<String>::new("<u>key</u>"), MARKUP.to_owned());
    candidates([Some(Plan::new(Aim::Heckle, 1.0).because(MARKUP))])
}

fn brain() -> Brain<Aim> {
    Brain::new("heckler").planner(plan).tree(when(Aim::Heckle, idle().named("<u>action</u>")))
}

export_brain!(brain);
