//! Gets the package's inlined wasm back from its text, for `js/runtime/unpack.ts`.
//!
//! This is wasm too, because a JavaScript library that starts cold takes several times as long.
//! It reads hex, or with the feature `deflate` a deflated stream in base 64.

#![cfg(target_arch = "wasm32")]
#![no_std]

/// Unpacks the text at `start` into the `length` bytes after it, and says how many it wrote.
///
/// # Safety
/// The text and those bytes must lie in memory that nothing else uses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unpack(start: *mut u8, text_length: usize, length: usize) -> usize {
    let room = unsafe { core::slice::from_raw_parts_mut(start, text_length + length) };
    room.split_at_mut_checked(text_length).and_then(|(text, out)| decode(text, out)).unwrap_or(0)
}

#[cfg(not(feature = "deflate"))]
fn decode(text: &mut [u8], out: &mut [u8]) -> Option<usize> {
    base16ct::lower::decode(text, out).ok().map(<[u8]>::len)
}

#[cfg(feature = "deflate")]
fn decode(text: &mut [u8], out: &mut [u8]) -> Option<usize> {
    use base64ct::{Base64, Encoding};
    use miniz_oxide::inflate::decompress_slice_iter_to_slice as inflate;

    let deflated = Base64::decode_in_place(text).ok()?;
    inflate(out, [deflated].into_iter(), false, true).ok()
}

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
