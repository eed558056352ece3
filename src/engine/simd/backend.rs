//! The choice of instruction set.

use fearless_simd::Level;

/// A set of vector instructions that this machine can run. All give the same answers.
#[derive(Clone, Copy, Debug)]
pub struct Backend(pub(crate) Level);

impl Backend {
    /// The fastest, found at run time.
    pub fn best() -> Self {
        Self(Level::new())
    }

    /// Every one, fastest first. The feature `portable` adds the scalar fallback.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        let levels = [
            Some(best),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            best.as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            best.as_sse4_2().map(Level::Sse4_2),
            Some(Level::baseline()),
            #[cfg(feature = "portable")]
            Some(Level::fallback()),
        ];
        let mut backends: Vec<_> = levels.into_iter().flatten().map(Self).collect();
        backends.dedup_by_key(|backend| backend.name());
        backends
    }

    /// `simd128`, `avx512`, `avx2`, `sse4.2`, `sse2`, `neon` or `portable`.
    pub const fn name(self) -> &'static str {
        match self.0 {
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::WasmSimd128(_) => "simd128",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx512(_) => "avx512",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Avx2(_) => "avx2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse4_2(_) => "sse4.2",
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Level::Sse2(_) => "sse2",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
            _ => "portable",
        }
    }
}
