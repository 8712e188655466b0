//! `mobwright test`

use std::borrow::Cow;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::{PlayArguments, Status};
use crate::console::{self, counted, say};
use crate::project::Project;
use crate::{Failure, Scenario, judge};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Scenario files [default: all in this project's scenarios folder]
    #[arg(value_name = "SCENARIO")]
    scenarios: Vec<PathBuf>,
    #[command(flatten)]
    play: PlayArguments,
}

impl Arguments {
    pub(super) fn execute(mut self) -> Result<Status> {
        let mut brains = self.play.brains()?;
        if self.scenarios.is_empty() {
            self.scenarios = Project::current().context("no scenario is given")?.scenarios()?;
        }
        let mut statuses = Vec::new();
        for path in &self.scenarios {
            let judged = Scenario::load(path).and_then(|scenario| {
                brains.project = Project::of_scenario(&scenario.path)?;
                let failures = judge(&scenario, &brains, &self.play.options())?;
                let told = Vec::from_iter(failures.iter().map(|failure| self.tell(&scenario, failure)));
                Ok((scenario.expectation_count(), told))
            });
            let path = path.display();
            statuses.push(match judged {
                Err(error) => {
                    console::report(&error);
                    Status::BadInput
                }
                Ok((0, _)) => {
                    say(format_args!("ran  {path}: it has no expectations, so nothing was judged"))?;
                    Status::Fine
                }
                Ok((count, failures)) if failures.is_empty() => {
                    say(format_args!("ok   {path}: {} met", counted(count, "expectation")))?;
                    Status::Fine
                }
                Ok((count, failures)) => {
                    say(format_args!(
                        "FAIL {path}: {} of {} not met",
                        failures.len(),
                        counted(count, "expectation")
                    ))?;
                    failures.iter().try_for_each(say)?;
                    Status::Differs
                }
            });
        }
        if statuses.len() > 1 {
            let passed = statuses.iter().filter(|&&status| status == Status::Fine).count();
            say(format_args!("{passed} of {} scenarios passed", statuses.len()))?;
        }
        Ok(statuses.into_iter().max().unwrap_or(Status::Fine))
    }

    /// A failure, and the command that explains it.
    fn tell(&self, scenario: &Scenario, failure: &Failure) -> String {
        let Some(question) = failure.lead().and_then(|lead| lead.arguments(scenario)) else {
            return failure.to_string();
        };
        let words = [vec![scenario.path.display().to_string()], self.play.of_the_run(), question].concat();
        let words = Vec::from_iter(words.iter().map(|word| shell_escape::escape(Cow::from(word))));
        format!("{failure}\n  to see why: mobwright why {}", words.join(" "))
    }
}
