//! Writes the stream of effects that a callback returns. `wit/brain.wit` gives the encoding.

use crate::host::types::Reply;
use crate::{Goal, Plan, Value};

macro_rules! verbs {
    ($first:ident, $($verb:ident),*) => {
        #[derive(Clone, Copy)]
        pub enum Verb {
            $first = 1,
            $($verb,)*
        }

        #[cfg(not(target_arch = "wasm32"))]
        impl Verb {
            pub const ALL: &[Self] = &[Self::$first, $(Self::$verb),*];
        }
    };
}

verbs! {
    Set, Remove, Cooldown, Failure, Data, Candidate, State, Pick, Look, Jump, Crouch, Shield, Equip, Drop, Take,
    Trade, Door, Harvest, Claim, Release
}

pub struct Effects {
    pub reply: Reply,
    mobs: usize,
    /// What the last mob to write has written, newest last, so that it reads its own writes.
    written: Vec<Written>,
}

struct Written {
    prefix: &'static str,
    name: &'static str,
    value: Option<Value>,
}

impl Effects {
    pub fn new(mobs: usize) -> Self {
        let reply = Reply { answers: vec![], integers: vec![], numbers: vec![], bytes: vec![] };
        Self { reply, mobs, written: Vec::new() }
    }

    #[inline]
    pub fn begin(&mut self, row: usize, verb: Verb) -> &mut Self {
        if self.reply.integers.is_empty() {
            self.make_room();
        }
        self.reply.integers.extend([row as u64, verb as u64]);
        self
    }

    /// Most calls have no effects. In one that has, this spares growing the stream step by step.
    #[cold]
    fn make_room(&mut self) {
        self.reply.integers.reserve(4 * self.mobs);
        self.reply.numbers.reserve(3 * self.mobs);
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

    #[inline]
    pub fn position(&mut self, point: glam::DVec3) -> &mut Self {
        self.reply.numbers.extend(point.to_array());
        self
    }

    #[inline]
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
        self.begin(row, Verb::Candidate).reply.integers.extend([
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

    /// `is_first` marks a mob's first write, which makes those of the mob before it useless.
    #[inline]
    pub fn remember(
        &mut self,
        is_first: bool,
        prefix: &'static str,
        name: &'static str,
        value: Option<Value>,
    ) {
        if is_first {
            self.written.clear();
        }
        self.written.push(Written { prefix, name, value });
    }

    #[inline(never)]
    pub fn recall(&self, prefix: &str, name: &str) -> Option<Option<Value>> {
        let found = self.written.iter().rfind(|written| written.name == name && written.prefix == prefix);
        found.map(|found| found.value.clone())
    }
}
