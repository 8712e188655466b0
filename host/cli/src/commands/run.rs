//! `mobwright run`

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, anyhow, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use mobwright::{Event, Save};
use mobwright_inspector::{Access, InspectorConfig};

use super::event_stream::{EventStream, is_stdout};
use super::inspect::InspectArguments;
use super::mishaps::Mishaps;
use super::picture::Picture;
use super::rewindable::Rewindable;
use super::summary::Summary;
use super::{PlayArguments, Status, stats};
use crate::console;
use crate::interrupt::Interrupt;
use crate::run::Live;
use crate::scenario::MAX_TICKS;
use crate::{Brains, Run, RunOptions, Scenario, files};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A scenario file
    scenario: PathBuf,
    #[command(flatten)]
    run: RunArguments,
}

impl Arguments {
    pub(super) fn execute(self) -> Result<Status> {
        let scenario = Scenario::load(&self.scenario)?;
        let brains = self.run.play.brains_for(&scenario)?;
        self.run.execute(scenario, brains)
    }
}

/// How to play a scenario, and what to keep of it.
#[derive(clap::Args)]
pub(super) struct RunArguments {
    /// Run ticks 0 to N-1, whatever the scenario says
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(..=MAX_TICKS))]
    ticks: Option<u64>,
    /// Write the events as JSON Lines; `-` is standard output
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Save the whole state at the end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on from a save of this scenario
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
    /// Keep all that `replay` needs, the brains included
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Draw the map from above and from the side, with each mob's track
    #[arg(long, value_name = "FILE.png")]
    picture: Option<PathBuf>,
    /// Show the time taken by each phase and each brain, and the mobs that were in trouble
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    inspect: InspectArguments,
    #[command(flatten)]
    pub(super) play: PlayArguments,
}

impl RunArguments {
    pub(super) fn execute(self, scenario: Scenario, brains: Brains) -> Result<Status> {
        let resume = self.resume.as_deref().map(read_save).transpose()?;
        let options =
            RunOptions { ticks: self.ticks, resume, record: self.record.is_some(), ..self.play.options() };

        let started = Run::start(&scenario, &brains, &options);
        let mut run = match &self.resume {
            Some(save) => started.with_context(|| format!("cannot resume from {}", save.display()))?,
            None => started?,
        };
        self.check_outputs(run.inputs())?;
        let mut live = self.inspect.open(self.page_options(&brains))?;
        let title = scenario.path.clone();
        drop((scenario, options, brains));

        if self.stats {
            run.host_mut().set_clock(clock);
        }
        let summary = Summary::new(run.host());
        let mut watchers = Watchers {
            summaries: live.is_some().then(|| Rewindable::new(run.host(), &summary)),
            summary,
            mishaps: self.stats.then(Mishaps::default),
            picture: self.picture.as_ref().map(|_| Picture::new(run.host())),
            stream: self.events.as_deref().map(EventStream::open).transpose()?,
        };
        let (start, interrupt) = (run.host().now(), Interrupt::hold_off()?);
        let mut played = self.play(&mut run, &mut live, &mut watchers, &interrupt, 0);
        // After an error in the first tick there is nothing worth writing over an earlier run's files.
        if played.is_err() && run.host().now() <= start + 1 {
            return played.map(|()| Status::Fine);
        }
        loop {
            let outcome = self.conclude(&mut run, &mut watchers, &title, played);
            if let (Err(error), true) = (&outcome, interrupt.has_come()) {
                console::report(error);
            }
            interrupt.release();
            outcome?;
            let Some(page) = live.as_mut().filter(|_| run.is_finished()) else { return Ok(Status::Fine) };
            // The page stays. If it changes the run, the account and the save are made again at the new end.
            let (edits, mut due) = (page.inspector.edits(), 0);
            while page.inspector.edits() == edits {
                if page.inspector.is_dismissed() {
                    return Ok(Status::Fine);
                }
                due = watchers.wait_for_a_frame(page, &mut run);
            }
            interrupt.hold_again();
            played = self.play(&mut run, &mut live, &mut watchers, &interrupt, due);
        }
    }

    /// Plays until the end, an error or an interrupt. It always stops between two ticks. The page has asked for `due`
    /// ticks already.
    fn play(
        &self,
        run: &mut Run,
        live: &mut Option<Live>,
        watchers: &mut Watchers,
        interrupt: &Interrupt,
        mut due: u32,
    ) -> Result<()> {
        let progress = progress_bar(run, self.events_on_stdout());
        while !run.is_finished() && !interrupt.has_come() {
            live.take_if(|live| live.inspector.is_dismissed())
                .into_iter()
                .for_each(|live| live.inspector.close(run.host_mut()));
            if let Some(live) = live.as_mut().filter(|_| due == 0) {
                due = watchers.wait_for_a_frame(live, run);
                continue;
            }
            due = due.saturating_sub(1);
            let (events, outcome) = match run.advance() {
                Ok(events) => (events, Ok(())),
                Err(error) => (run.host_mut().drain_events().collect(), Err(error)),
            };
            outcome.and(watchers.observe(run, &events))?;
            progress.set_position(run.host().now());
        }
        Ok(())
    }

    /// Writes every file that it can, however the run ended, and tells what happened.
    fn conclude(
        &self,
        run: &mut Run,
        watchers: &mut Watchers,
        title: &Path,
        played: Result<()>,
    ) -> Result<()> {
        let mut report = watchers.summary.lines(title, run.host());
        if let Some(mishaps) = &watchers.mishaps {
            report.extend(mishaps.lines());
            report.extend(stats::lines(run.host()));
        }
        if !run.is_finished() {
            let how = if played.is_ok() { "Interrupted" } else { "Stopped" };
            report.push(format!("{how} at tick {} of {}", run.host().now(), run.end()));
        }
        let told_before_files = report.len();
        let mut errors = self.write_files(run, watchers.picture.take(), &mut report);
        let ended = watchers.stream.take().map_or(Ok(()), |mut stream| stream.write(&[run.end_event()]));
        let (has_files, outcome) = (report.len() > told_before_files, played.and(ended));
        let told = match &outcome {
            Err(error) if console::is_closed_pipe(error) && !has_files => Ok(()),
            Ok(()) if !self.events_on_stdout() => console::say(report.join("\n")),
            _ => {
                console::say_on_stderr(report.join("\n"));
                Ok(())
            }
        };
        // A closed pipe is no failure, so it must not hide one.
        errors.extend(outcome.and(told).err());
        errors.retain(|error| !console::is_closed_pipe(error));
        let last = errors.pop();
        errors.iter().for_each(console::report);
        last.map_or(Ok(()), Err)
    }

    /// What has been written of a run cannot be taken back, so then its past cannot be changed.
    fn page_options(&self, brains: &Brains) -> InspectorConfig {
        let mut options = Live::options(brains);
        if self.events.is_some() || self.record.is_some() || self.picture.is_some() {
            options.access = Access::Present;
        }
        options
    }

    fn events_on_stdout(&self) -> bool {
        self.events.as_deref().is_some_and(is_stdout)
    }

    /// Refuses, before the run, an output that cannot be written or that would take the place of another file in use.
    fn check_outputs(&self, inputs: &[PathBuf]) -> Result<()> {
        let mut taken: Vec<_> =
            inputs.iter().map(|input| (files::resolve(input), "an input of this run")).collect();
        let outputs = [
            (self.save.as_ref(), "the file of --save"),
            (self.events.as_ref().filter(|_| !self.events_on_stdout()), "the file of --events"),
            (self.record.as_ref(), "the file of --record"),
            (self.picture.as_ref(), "the file of --picture"),
        ];
        for (index, (path, role)) in outputs.into_iter().enumerate() {
            // Only the save, which comes first, may take the place of the one that is resumed.
            if index == 1 {
                taken.extend(
                    self.resume.as_deref().map(|save| (files::resolve(save), "the file of --resume")),
                );
            }
            let Some(path) = path else { continue };
            ensure!(
                path != Path::new("-"),
                "{role} cannot be `-`: only --events takes that for standard output"
            );
            files::check_writable(path)?;
            let resolved = files::resolve(path);
            if let Some((_, other)) = taken.iter().find(|(file, _)| *file == resolved) {
                ensure!(files::is_stream(path), "{}: {role} is also {other}", path.display());
            }
            let world = inputs.iter().find(|it| it.is_dir() && resolved.starts_with(files::resolve(it)));
            if let Some(world) = world.filter(|_| path.exists()) {
                bail!("{}: {role} would replace a part of the world in {}", path.display(), world.display());
            }
            taken.push((resolved, role));
        }
        if let Some(path) = &self.picture {
            let is_png = path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("png"));
            ensure!(is_png, "{}: --picture writes a PNG, so the name must end in .png", path.display());
        }
        Ok(())
    }

    /// Returns an error for each that failed.
    fn write_files(&self, run: &mut Run, picture: Option<Picture>, report: &mut Vec<String>) -> Vec<Error> {
        let mut errors = Vec::new();
        let mut write = |what: &str, path: &Path, bytes: Result<Vec<u8>>| match bytes
            .and_then(|bytes| files::write(path, &bytes))
        {
            Ok(()) => report.push(format!("Wrote the {what} to {}", path.display())),
            Err(error) => errors.push(error),
        };
        if let Some(path) = &self.save {
            write("save", path, Ok(run.host().save().to_bytes()));
        }
        if let Some((path, recording)) = self.record.as_ref().zip(run.host_mut().finish_recording()) {
            write("recording", path, Ok(recording.to_bytes()));
        }
        if let Some((path, picture)) = self.picture.as_ref().zip(picture) {
            write("picture", path, picture.into_png(run.host()));
        }
        errors
    }
}

/// All that follows a run tick by tick.
struct Watchers {
    summary: Summary,
    /// Kept while it is inspected.
    summaries: Option<Rewindable<Summary>>,
    mishaps: Option<Mishaps>,
    picture: Option<Picture>,
    stream: Option<EventStream>,
}

impl Watchers {
    fn observe(&mut self, run: &Run, events: &[Event]) -> Result<()> {
        self.sum_up(run, events);
        self.mishaps.iter_mut().for_each(|mishaps| mishaps.observe(run.host(), events));
        self.picture.iter_mut().for_each(|picture| picture.observe(run.host(), events));
        self.stream.as_mut().map_or(Ok(()), |stream| stream.write(events))
    }

    fn sum_up(&mut self, run: &Run, events: &[Event]) {
        if !events.is_empty() {
            self.summary.observe(events);
            self.summaries.iter_mut().for_each(|summaries| summaries.keep(run.host(), &self.summary));
        }
    }

    /// As [`Live::due`], and follows what the page does meanwhile.
    fn wait_for_a_frame(&mut self, live: &mut Live, run: &mut Run) -> u32 {
        let (branches, due) = (live.inspector.branches(), live.due(run));
        if live.inspector.branches() != branches {
            if let Some(earlier) = self.summaries.as_mut().and_then(|summaries| summaries.rewind(run.host()))
            {
                self.summary = earlier;
            }
            self.mishaps.iter_mut().for_each(|mishaps| mishaps.rewind(run.host()));
        }
        // Going on from an edit's tick keeps the edit, so its events are counted now. With a picture or a stream the past
        // cannot be changed, and the events are left for those to see.
        if self.picture.is_none() && self.stream.is_none() {
            let events = Vec::from_iter(run.host_mut().drain_events());
            self.sum_up(run, &events);
        }
        due
    }
}

fn read_save(path: &Path) -> Result<Save> {
    Save::read(path).map_err(|cause| anyhow!("{}: {cause}", path.display()))
}

fn clock() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// Drawn on standard error, and only if that is a terminal which the events do not go to as well.
fn progress_bar(run: &Run, events_on_stdout: bool) -> ProgressBar {
    if events_on_stdout && std::io::IsTerminal::is_terminal(&std::io::stdout()) {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_bar} tick {pos} of {len}, {eta} left");
    ProgressBar::new(run.end())
        .with_style(style.expect("the template is valid"))
        .with_position(run.host().now())
        .with_finish(indicatif::ProgressFinish::AndClear)
}
