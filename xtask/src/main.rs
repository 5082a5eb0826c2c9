//! Benchmarks and build tasks.

fn main() {}
