//! A stream in random order, in bounded memory.

/// Holds back items until their `weight`s pass `capacity`, and then gives random ones of them. A
/// stream that fits is shuffled whole, and with a capacity of 0 any stream keeps its order.
///
/// ```
/// let mut numbers: Vec<_> = plywise_io::shuffled(0..100, 10, |_| 1, 7).collect();
/// assert!(!numbers.is_sorted() && numbers[0] <= 10);
/// numbers.sort();
/// assert!(numbers.into_iter().eq(0..100));
/// ```
pub fn shuffled<T>(
    items: impl Iterator<Item = T>,
    capacity: usize,
    weight: impl Fn(&T) -> usize,
    seed: u64,
) -> impl Iterator<Item = T> {
    let (mut items, mut rng) = (items.fuse(), fastrand::Rng::with_seed(seed));
    let (mut held, mut load) = (Vec::new(), 0);
    std::iter::from_fn(move || {
        while load <= capacity
            && let Some(item) = items.next()
        {
            let weight = weight(&item).max(1);
            load += weight;
            held.push((item, weight));
        }
        let slot = (!held.is_empty()).then(|| rng.u64(..held.len() as u64))?;
        let (item, weight) = held.swap_remove(slot as usize);
        load -= weight;
        Some(item)
    })
}
