//! Loops that stay unrolled even in a build that is optimised for size.

/// Runs the body with `$index` at each of these values, or at each of a box's nine spots. A loop
/// that was left as one would keep the board in memory, and not in registers.
macro_rules! unroll {
    ($index:ident in spots => $body:expr) => {
        unroll!($index in [0, 1, 2, 3, 4, 5, 6, 7, 8] => $body)
    };
    ($index:ident in [$($value:literal),*] => $body:expr) => {{
        $({
            let $index: usize = $value;
            $body;
        })*
    }};
}

pub(super) use unroll;
