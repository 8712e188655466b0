//! Mobwright measured beside what a studio would pick instead.

fn main() {}
