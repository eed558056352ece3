//! Searching and cutting in ASCII bytes.

/// The pieces between separators, without the empty ones.
pub fn words<'a>(text: &'a [u8], separators: &[u8]) -> Vec<&'a [u8]> {
    let mut is_separator = [false; 256];
    separators.iter().for_each(|&byte| is_separator[usize::from(byte)] = true);
    text.split(|&byte| is_separator[usize::from(byte)]).filter(|word| !word.is_empty()).collect()
}

pub fn trim<'a>(mut text: &'a [u8], bytes: &[u8]) -> &'a [u8] {
    while let [first, rest @ ..] = text
        && bytes.contains(first)
    {
        text = rest;
    }
    while let [rest @ .., last] = text
        && bytes.contains(last)
    {
        text = rest;
    }
    text
}

pub fn count(text: &[u8], is_wanted: fn(u8) -> bool) -> usize {
    text.iter().filter(|&&byte| is_wanted(byte)).count()
}

pub fn find(text: &[u8], part: &[u8]) -> Option<usize> {
    (0..text.len()).find(|&at| Some(&text[at]) == part.first() && text[at..].starts_with(part))
}

/// A whole number of up to eight figures.
pub fn number(text: &[u8]) -> Option<usize> {
    let add = |sum, &byte: &u8| byte.is_ascii_digit().then(|| sum * 10 + usize::from(byte - b'0'));
    (1..9).contains(&text.len()).then(|| text.iter().try_fold(0, add))?
}

/// The place of a word in a list of words with spaces between, whatever its case.
pub fn rank(word: &[u8], list: &str) -> Option<usize> {
    list.as_bytes().split(|&byte| byte == b' ').position(|known| known.eq_ignore_ascii_case(word))
}

/// Undoes percent-encoding.
pub fn unescape(mut text: &[u8]) -> Vec<u8> {
    let hex = |byte: &u8| char::from(*byte).to_digit(16);
    let mut bytes = Vec::new();
    while let [first, rest @ ..] = text {
        if let (b'%', [high, low, after @ ..]) = (first, rest)
            && let (Some(high), Some(low)) = (hex(high), hex(low))
        {
            bytes.push((high * 16 + low) as u8);
            text = after;
        } else {
            bytes.push(*first);
            text = rest;
        }
    }
    bytes
}
