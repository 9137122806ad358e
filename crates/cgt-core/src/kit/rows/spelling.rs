//! Printing packed rows a byte at a time.

use super::Word;

/// For each byte of a word, the characters of its cells.
#[derive(Debug)]
pub struct RowSpelling(Box<[[u8; 8]; 256]>);

impl RowSpelling {
    /// `symbols[cell]` is the ASCII character of a cell.
    pub fn new<W: Word>(symbols: &[u8]) -> Self {
        Self(Box::new(std::array::from_fn(|byte| {
            let cells = W::from_word(byte as u64);
            std::array::from_fn(|place| {
                symbols.get(usize::from(cells.get(place))).map_or(0, |&it| it)
            })
        })))
    }

    /// Appends the row as [`Row::print`](super::Row::print) does. `W` is as for [`new`](Self::new).
    #[inline]
    pub fn spell<W: Word>(&self, row: W, text: &mut Vec<u8>) {
        // Copies of a fixed length need no call and no loop.
        let (mut spelled, end) = ([0; 64], text.len() + row.len());
        for (place, byte) in row.word().to_le_bytes().into_iter().enumerate() {
            spelled[place * 8 / W::BITS..][..8].copy_from_slice(&self.0[usize::from(byte)]);
        }
        text.extend_from_slice(&spelled[..64 / W::BITS]);
        text.truncate(end);
    }
}
