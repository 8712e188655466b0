//! Writes the stream of effects that a callback returns. `wit/brain.wit` gives the encoding.

use crate::host::types::Reply;
use crate::{Goal, Plan, Value};

#[derive(Clone, Copy)]
pub enum Verb {
    Set = 1,
    Remove,
    Cooldown,
    Failure,
    Data,
    Candidate,
    State,
    Pick,
    Look,
    Jump,
    Crouch,
    Shield,
    Equip,
    Drop,
    Take,
    Trade,
    Door,
    Harvest,
    Claim,
    Release,
}

pub struct Effects {
    pub reply: Reply,
    /// What each row has written, newest last, so that it reads its own writes.
    written: Vec<Written>,
}

struct Written {
    row: usize,
    prefix: &'static str,
    name: &'static str,
    value: Option<Value>,
}

impl Effects {
    pub fn new(answers: usize) -> Self {
        let reply = Reply { answers: vec![0; answers], integers: vec![], numbers: vec![], bytes: vec![] };
        Self { reply, written: Vec::new() }
    }

    pub fn begin(&mut self, row: usize, verb: Verb) -> &mut Self {
        self.integer(row as u64).integer(verb as u64)
    }

    #[inline]
    pub fn integer(&mut self, whole: u64) -> &mut Self {
        self.reply.integers.push(whole);
        self
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.reply.bytes.extend_from_slice(bytes);
        self.integer(bytes.len() as u64)
    }

    pub fn position(&mut self, point: glam::DVec3) -> &mut Self {
        self.reply.numbers.extend(point.to_array());
        self
    }

    pub fn value(&mut self, value: &Value) {
        match value {
            Value::Bool(flag) => self.reply.integers.push((*flag).into()),
            Value::Integer(whole) => self.reply.integers.push(*whole as u64),
            Value::Entity(entity) => self.reply.integers.push(entity.0),
            Value::Number(number) => self.reply.numbers.push(*number),
            Value::Position(point) => _ = self.position(*point),
            Value::Text(text) => _ = self.bytes(text.as_bytes()),
            Value::Bytes(bytes) => _ = self.bytes(bytes),
        }
    }

    pub fn candidate<G: Goal>(&mut self, row: usize, plan: &Plan<G>) {
        self.reply.integers.extend([
            row as u64,
            Verb::Candidate as u64,
            plan.goal.index() as u64,
            plan.urgency as u64,
            plan.min_commit.into(),
            plan.max_commit.into(),
            plan.interruptible.into(),
            plan.target.map_or(0, |target| target.0),
            plan.destination.is_some().into(),
        ]);
        self.reply.numbers.push(plan.score);
        if let Some(destination) = plan.destination {
            self.position(destination);
        }
        self.bytes(plan.reason.as_bytes());
    }

    pub fn remember(&mut self, row: usize, prefix: &'static str, name: &'static str, value: Option<Value>) {
        if self.written.last().is_some_and(|last| last.row != row) {
            self.written.clear();
        }
        self.written.push(Written { row, prefix, name, value });
    }

    /// The outer option is whether this row wrote it; the inner one is none for a removal.
    #[inline]
    pub fn recall(&self, row: usize, prefix: &str, name: &str) -> Option<Option<Value>> {
        let mut own = self.written.iter().rev().take_while(|written| written.row == row);
        own.find(|written| written.name == name && written.prefix == prefix).map(|found| found.value.clone())
    }
}
