//! The layers and weights of the networks by which `plywise` judges Go. Use that crate.
//!
//! They are a crate of their own so that they are compiled for speed in every profile. With debug
//! checks, or optimised for size, they take ten to thirty times as long.

#[cfg(feature = "_late")]
#[doc(hidden)]
pub mod late;
#[cfg(test)]
mod tests;
mod trunk;
mod weights;
#[cfg(target_arch = "x86_64")]
mod x86;

pub use trunk::{Input, InputPoint};
pub use weights::Network;
use weights::{OUTPUTS, VALUE_BITS, WEIGHT_BITS};

/// What stands for 1 in an output.
pub const UNIT: i32 = 1 << (VALUE_BITS + WEIGHT_BITS);

/// The head's outputs for each point, of which there is at least one.
#[inline(never)]
pub fn run(network: Network, input: &Input) -> Vec<[i32; OUTPUTS]> {
    #[cfg(target_arch = "x86_64")]
    if let Some(run) = x86::kernels().next() {
        return run(network.weights(), input);
    }
    trunk::run_portably(network.weights(), input)
}
