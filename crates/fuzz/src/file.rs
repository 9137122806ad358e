//! The command's reader of files takes any bytes, and finds the same lines in any encoding.

#![no_main]
#![allow(dead_code, reason = "the command has no library, so whole modules of it are included")]

#[path = "../../cgt-cli/src/failure.rs"]
mod failure;
#[path = "../../cgt-cli/src/input.rs"]
mod input;

use std::io::Write;

/// The lines that are not blank, each with its number.
fn lines(bytes: &[u8]) -> Option<Vec<(usize, String)>> {
    let mut saved = tempfile::NamedTempFile::new().unwrap();
    saved.write_all(bytes).unwrap();
    let mut file = input::TextFile::open(saved.path()).ok()?;
    let mut lines = Vec::new();
    while let Some(line) = file.next_line().ok()? {
        fuzz::accepted(line.check(), &line.text);
        lines.extend((!line.text.is_empty()).then_some((line.number, line.text)));
    }
    Some(lines)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let found = lines(bytes);
    let Some(text) = str::from_utf8(bytes).ok().filter(|text| !text.contains('\0')) else { return };
    let marked = format!("\u{feff}{text}");
    assert_eq!(lines(marked.as_bytes()), found);
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_eq!(lines(&marked.encode_utf16().flat_map(bytes_of).collect::<Vec<_>>()), found);
    }
});
