//! SudokuPad's shortened JSON. The reader of JSON already takes its bare keys and single quotes.

/// Puts back the empty objects that lists leave out, and drops the `#` of a bare colour.
pub fn lengthened(text: &[u8]) -> Vec<u8> {
    let (mut out, mut quote, mut is_escaped) = (Vec::new(), None, false);
    for &byte in text {
        match (quote, out.last(), byte) {
            (Some(_), ..) if is_escaped || byte == b'\\' => is_escaped = !is_escaped,
            (Some(closing), ..) => quote = quote.filter(|_| byte != closing),
            (None, _, b'"' | b'\'') => quote = Some(byte),
            (None, _, b'#') => continue,
            (None, Some(b'[' | b','), b',') | (None, Some(b','), b']') => out.extend(b"{}"),
            _ => {}
        }
        out.push(byte);
    }
    out
}
