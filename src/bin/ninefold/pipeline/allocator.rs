//! Makes the system's allocator give freed memory back.
//!
//! glibc has a heap for each thread, and keeps what is freed there. Each worker would come to hold
//! as much as its heaviest puzzle took, whatever the budget says.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub use glibc::{prepare, release};

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod glibc {
    use std::ffi::c_int;

    #[expect(unsafe_code, reason = "both functions take plain numbers, and any are valid")]
    unsafe extern "C" {
        safe fn mallopt(parameter: c_int, value: c_int) -> c_int;
        safe fn malloc_trim(pad: usize) -> c_int;
    }

    const M_TRIM_THRESHOLD: c_int = -1;
    const M_MMAP_THRESHOLD: c_int = -3;
    /// Left to itself, glibc raises both thresholds to tens of megabytes.
    const THRESHOLD_BYTES: c_int = 1 << 20;

    /// Limits what stays unused at the end of each heap. Call it before any thread starts.
    pub fn prepare() {
        mallopt(M_TRIM_THRESHOLD, THRESHOLD_BYTES);
        mallopt(M_MMAP_THRESHOLD, THRESHOLD_BYTES);
    }

    /// Gives back the unused pages within all heaps.
    pub fn release() {
        malloc_trim(0);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub const fn prepare() {}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub const fn release() {}
