//! Runs wasm-bindgen on a module: `bindgen MODULE.wasm OUT_DIR [--trap-on-panic]`.
//!
//! It shares the product's lock file, so its version always matches the bindings'.

use std::error::Error;

use wasm_bindgen_cli_support::{Bindgen, Output};

/// Parts of the names of the standard library's functions that only ever panic.
const PANICKING: [&str; 6] = [
    "::panicking::panic",
    "::panicking::assert_failed",
    "::slice_index_fail",
    "::unwrap_failed",
    "::expect_failed",
    "::handle_alloc_error",
];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (module, out_dir, traps) = match &arguments[..] {
        [module, out_dir] => (module, out_dir, false),
        [module, out_dir, flag] if flag == "--trap-on-panic" => (module, out_dir, true),
        _ => return Err("usage: bindgen MODULE.wasm OUT_DIR [--trap-on-panic]".into()),
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .web(true)?
        .omit_default_module_path(true)
        .typescript(true)
        .remove_producers_section(true)
        .generate_output()?;
    if traps {
        trap_on_panic(&mut output);
    }
    Ok(output.emit(out_dir)?)
}

/// Without a hook, a panic formats a message that nobody sees and then traps. Trapping at once
/// lets wasm-opt drop the formatting code; `panic = "immediate-abort"` would, but needs nightly.
fn trap_on_panic(output: &mut Output) {
    for function in output.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANICKING.iter().any(|part| name.contains(part)) {
            function.kind.unwrap_local_mut().builder_mut().func_body().unreachable_at(0);
        }
    }
}
