//! Writes a bare LZMA stream, as `js/lzma.wat` reads it: `lzma DICTIONARY INPUT OUTPUT`.

use std::error::Error;
use std::fs;
use std::io::Write;

use lzma_rust2::{LzmaOptions, LzmaWriter};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [dictionary, input, output] = &arguments[..] else {
        return Err("usage: lzma DICTIONARY INPUT OUTPUT".into());
    };
    // Wasm is not aligned, so a byte's position says nothing about it.
    let options = LzmaOptions {
        lc: 3,
        lp: 0,
        pb: 0,
        nice_len: LzmaOptions::NICE_LEN_MAX,
        preset_dict: Some(fs::read(dictionary)?),
        ..LzmaOptions::with_preset(6)
    };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(&fs::read(input)?)?;
    Ok(fs::write(output, writer.finish()?)?)
}
