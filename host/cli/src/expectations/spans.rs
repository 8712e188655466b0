//! Expectations that differ only in their ticks share a counter. Each one's count is how much that grew over its ticks.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

/// The counted ticks of each expectation, in the order of the file.
#[derive(Debug)]
pub(super) struct Spans {
    spans: Vec<Span>,
    /// The ticks before which a span opens or closes, with its index. The next is last.
    edges: Vec<(u64, usize)>,
}

#[derive(Debug)]
struct Span {
    counter: usize,
    /// What its counter read.
    at_opening: Option<u64>,
    at_closing: Option<u64>,
}

/// A span of this counter has opened, or closed.
pub(super) struct Edge {
    pub counter: usize,
    pub opens: bool,
}

impl Spans {
    /// From each expectation's counter and ticks.
    pub(super) fn new(all: impl Iterator<Item = (usize, RangeInclusive<u64>)>) -> Self {
        let (mut spans, mut edges) = (Vec::new(), Vec::new());
        for (index, (counter, ticks)) in all.enumerate() {
            spans.push(Span { counter, at_opening: None, at_closing: None });
            edges.extend([(*ticks.start(), index), (ticks.end().saturating_add(1), index)]);
        }
        edges.sort_by_key(|&edge| Reverse(edge));
        Self { spans, edges }
    }

    /// Passes the next edge, if it lies before this tick. `read` reads a counter.
    pub(super) fn pass(&mut self, tick: u64, read: impl Fn(usize) -> u64) -> Option<Edge> {
        let span = &mut self.spans[self.edges.pop_if(|(edge, _)| *edge <= tick)?.1];
        let opens = span.at_opening.is_none();
        *(if opens { &mut span.at_opening } else { &mut span.at_closing }) = Some(read(span.counter));
        Some(Edge { counter: span.counter, opens })
    }

    /// Each expectation's count so far.
    pub(super) fn counts(&self, read: impl Fn(usize) -> u64) -> Vec<u64> {
        let count = |span: &Span| Some(span.at_closing.unwrap_or(read(span.counter)) - span.at_opening?);
        self.spans.iter().map(|span| count(span).unwrap_or(0)).collect()
    }
}
