//! Runs wasm-bindgen on a module: `bindgen MODULE.wasm OUT_DIR`.
//!
//! It shares the product's lock file, so its version always matches the bindings'.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, out_dir] = &arguments[..] else {
        return Err("usage: bindgen MODULE.wasm OUT_DIR".into());
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .omit_default_module_path(true)
        .typescript(true)
        .remove_producers_section(true)
        .generate(out_dir)?;
    Ok(())
}
