//! `bindgen WASM FOLDER` writes the JavaScript and the types for a WebAssembly module.
//!
//! It is a program of its own so that only `cargo xtask web` builds its dependencies, and without
//! optimisation, which would take longer than it saves.

use std::env;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [_, wasm, folder] = &env::args_os().collect::<Vec<_>>()[..] else {
        bail!("usage: bindgen WASM FOLDER");
    };
    Bindgen::new()
        .input_path(wasm)
        .out_name("plywise")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
