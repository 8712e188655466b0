//! Counts the ticks at whose end an entity matches each expectation.
//!
//! Expectations that ask the same share a question. A question keeps its answer until an alarm goes off: a fact that
//! it rests on has changed, or an entity has travelled far enough to have crossed the edge of its `within`.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec3;
use mobwright::{EntityId, Host, ValueType};

use super::facts::{Fact, HeldTypes, Vocabulary, bits};
use super::letter_case::LetterCase;
use super::spans::{Edge, Spans};
use crate::scenario::{Condition, Entry, Spot, StateExpectation};

/// In blocks, more than all the rounding in a sum of steps.
const ROUNDING: f64 = 1e-3;

/// An entity that expectations name.
#[derive(Debug, Default)]
struct Subject {
    name: String,
    keys: HeldTypes,
    /// How many reasons there are to look at it in this tick.
    interest: usize,
    id: Option<EntityId>,
    facts: Vec<Fact>,
    /// Where it was last seen, and the length of the line through all such places.
    position: DVec3,
    travelled: f64,
}

/// Subjects are given by index, and numbers by their bits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Question {
    who: usize,
    facts: Vec<Fact>,
    near: Option<(Anchor, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Anchor {
    Position([u64; 3]),
    Subject(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Alarm {
    Changed(Fact),
    /// The bits of a length, which are in the same order as the lengths.
    Travelled(u64),
}

#[derive(Debug)]
struct Counter {
    question: Question,
    open_spans: usize,
    /// Each with its subject.
    alarms: Vec<(usize, Alarm)>,
    /// The matches before `met_since`, which is in ticks seen.
    total: u64,
    met_since: Option<u64>,
}

impl Counter {
    fn read(&self, ticks_seen: u64) -> u64 {
        self.total + self.met_since.map_or(0, |since| ticks_seen - since)
    }
}

#[derive(Debug, Default)]
struct Subjects {
    all: Vec<Subject>,
    by_name: BTreeMap<String, usize>,
    of_interest: BTreeSet<usize>,
    vocabulary: Vocabulary,
}

#[derive(Debug)]
pub(super) struct StateCounts {
    subjects: Subjects,
    counters: Vec<Counter>,
    spans: Spans,
    /// Each with its subject and its counter.
    alarms: BTreeSet<(usize, Alarm, usize)>,
    ticks_seen: u64,
    pub(super) work: u64,
}

impl StateCounts {
    pub(super) fn new(expectations: &[StateExpectation]) -> Self {
        let (mut subjects, mut counters, mut known) = (Subjects::default(), Vec::new(), BTreeMap::new());
        let spans = Spans::new(expectations.iter().map(|expectation| {
            let counter = known.entry(subjects.question(expectation)).or_insert_with_key(|question| {
                let question = question.clone();
                counters.push(Counter {
                    question,
                    open_spans: 0,
                    alarms: Vec::new(),
                    total: 0,
                    met_since: None,
                });
                counters.len() - 1
            });
            (*counter, expectation.ticks.clone())
        }));
        Self { subjects, counters, spans, alarms: BTreeSet::new(), ticks_seen: 0, work: 0 }
    }

    pub(super) fn observe(&mut self, tick: u64, host: &Host, letter_case: &mut LetterCase) {
        let mut due = Vec::new();
        while let Some(Edge { counter, opens }) =
            self.spans.pass(tick, |counter| self.counters[counter].read(self.ticks_seen))
        {
            let Counter { question, open_spans, .. } = &mut self.counters[counter];
            let change = if opens { 1 } else { -1 };
            *open_spans = open_spans.saturating_add_signed(change);
            self.subjects.add_interest(question.who, change);
            if let Some((Anchor::Subject(other), _)) = question.near {
                self.subjects.add_interest(other, change);
            }
            due.push(counter);
        }
        self.work += self.subjects.of_interest.len() as u64;
        self.subjects.look(host, letter_case, |subject, first, last| {
            due.extend(self.alarms.range((subject, first, 0)..=(subject, last, usize::MAX)).map(|it| it.2));
        });
        due.sort_unstable();
        due.dedup();
        due.into_iter().for_each(|counter| self.ask_again(counter));
        self.ticks_seen += 1;
    }

    fn ask_again(&mut self, index: usize) {
        self.work += 1;
        let counter = &mut self.counters[index];
        counter
            .alarms
            .drain(..)
            .for_each(|(subject, alarm)| _ = self.alarms.remove(&(subject, alarm, index)));
        let is_met = counter.open_spans > 0 && self.subjects.answer(&counter.question, &mut counter.alarms);
        self.alarms.extend(counter.alarms.iter().map(|&(subject, alarm)| (subject, alarm, index)));
        (counter.total, counter.met_since) =
            (counter.read(self.ticks_seen), is_met.then_some(self.ticks_seen));
    }

    /// From now on the entity that expectations call `alias` is found by another name.
    pub(super) fn rename(&mut self, alias: &str, name: &str) {
        if let Some(&subject) = self.subjects.by_name.get(alias) {
            name.clone_into(&mut self.subjects.all[subject].name);
        }
    }

    pub(super) fn counts(&self) -> Vec<u64> {
        self.spans.counts(|counter| self.counters[counter].read(self.ticks_seen))
    }

    /// The types that a key in an expectation has held, the latest last.
    pub(super) fn held(&self, who: &str, key: &str) -> &[ValueType] {
        &self.subjects.all[self.subjects.by_name[who]].keys[key]
    }
}

impl Subjects {
    fn named(&mut self, name: &str) -> usize {
        *self.by_name.entry(name.to_owned()).or_insert_with(|| {
            self.all.push(Subject { name: name.to_owned(), ..Subject::default() });
            self.all.len() - 1
        })
    }

    fn add_interest(&mut self, subject: usize, change: isize) {
        let interest = &mut self.all[subject].interest;
        *interest = interest.saturating_add_signed(change);
        _ = if *interest > 0 { self.of_interest.insert(subject) } else { self.of_interest.remove(&subject) };
    }

    fn question(&mut self, expectation: &StateExpectation) -> Question {
        let who = self.named(&expectation.who);
        let (mut facts, mut near) = (vec![Fact::Alive], None);
        for (_, condition) in &expectation.conditions {
            match condition {
                Condition::Near { spot, within } => {
                    let anchor = match spot {
                        Spot::Position(at) => Anchor::Position(bits(*at)),
                        Spot::Entity(name) => Anchor::Subject(self.named(name)),
                    };
                    near = Some((anchor, within.to_bits()));
                }
                Condition::InWater(wanted) => facts.push(Fact::InWater(*wanted)),
                Condition::OnGround(wanted) => facts.push(Fact::OnGround(*wanted)),
                Condition::Goal(goal) => facts.push(Fact::Goal(self.vocabulary.learn(goal))),
                Condition::Action(action) => facts.push(Fact::Action(self.vocabulary.learn(action))),
                Condition::Holds { key, value } => {
                    // The key's type and the named entity's handle may show on any tick, counted or not.
                    self.all[who].keys.entry(key.clone()).or_default();
                    self.add_interest(who, 1);
                    if let Entry::Entity(name) = value {
                        let named = self.named(name);
                        self.add_interest(named, 1);
                    }
                    let value =
                        self.vocabulary.learn_entry(value).expect("a scenario has no bytes or handles");
                    facts.push(Fact::Holds { key: self.vocabulary.learn(key), value });
                }
            }
        }
        Question { who, facts, near }
    }

    /// Reads each subject of interest, and rings its alarms from one to another.
    fn look(&mut self, host: &Host, letter_case: &mut LetterCase, mut ring: impl FnMut(usize, Alarm, Alarm)) {
        for &index in &self.of_interest {
            let subject = &mut self.all[index];
            if subject.id.and_then(|id| host.entity(id)).is_none() {
                subject.id = host.find(&subject.name);
                subject.id.and_then(|id| host.entity(id)).into_iter().for_each(|it| self.vocabulary.meet(it));
            }
        }
        for &index in &self.of_interest {
            let subject = &mut self.all[index];
            let entity = subject.id.and_then(|id| host.entity(id));
            let facts = entity.map_or(Vec::new(), |entity| {
                self.vocabulary.facts_of(entity, &mut subject.keys, letter_case)
            });
            let (old, new) = (&std::mem::replace(&mut subject.facts, facts), &subject.facts);
            for (these, others) in [(old, new), (new, old)] {
                let changed = these.iter().filter(|fact| others.binary_search(fact).is_err());
                changed.for_each(|&fact| ring(index, Alarm::Changed(fact), Alarm::Changed(fact)));
            }
            if let Some(position) = entity.map(|it| it.position()).filter(|&it| it != subject.position) {
                subject.travelled += std::mem::replace(&mut subject.position, position).distance(position);
                ring(index, Alarm::Travelled(0), Alarm::Travelled(subject.travelled.to_bits()));
            }
        }
    }

    /// Also gives the alarms of which one must go off before the answer can change.
    fn answer(
        &self,
        &Question { who, ref facts, near }: &Question,
        alarms: &mut Vec<(usize, Alarm)>,
    ) -> bool {
        let other = if let Some((Anchor::Subject(other), _)) = near { Some(other) } else { None };
        let needed = || facts.iter().map(|&fact| (who, fact)).chain(other.map(|other| (other, Fact::Alive)));
        let on_change = |(subject, fact)| (subject, Alarm::Changed(fact));
        if let Some(lacking) = needed().find(|(subject, fact)| !self.all[*subject].facts.contains(fact)) {
            alarms.push(on_change(lacking));
            return false;
        }
        if let Some((anchor, within)) = near {
            let spot = match anchor {
                Anchor::Position(at) => DVec3::from_array(at.map(f64::from_bits)),
                Anchor::Subject(other) => self.all[other].position,
            };
            let beyond = self.all[who].position.distance(spot) - f64::from_bits(within);
            let leeway = (beyond.abs() - ROUNDING).max(0.0) / if other.is_some() { 2.0 } else { 1.0 };
            let on_moving = |it: usize| (it, Alarm::Travelled((self.all[it].travelled + leeway).to_bits()));
            alarms.extend(other.into_iter().chain([who]).map(on_moving));
            if beyond > 0.0 {
                return false;
            }
        }
        alarms.extend(needed().map(on_change));
        true
    }
}
