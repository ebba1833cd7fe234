//! Guessing the encoding of a file that has no byte order mark.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252,
};

pub(super) fn encoding(bytes: &[u8]) -> &'static Encoding {
    if let Some(utf_16) = utf_16(bytes) {
        return utf_16;
    }
    match str::from_utf8(bytes) {
        Ok(text) if is_gbk_passing_for_utf_8(text) => GBK,
        Ok(_) => UTF_8,
        Err(error) => legacy_encoding(bytes, error.valid_up_to()),
    }
}

/// UTF-16 shows in its zeros: each ASCII character has one, and the byte order says on which side.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    const SAMPLE_BYTES: usize = 1 << 18;
    const MOST_BYTES_PER_ZERO: usize = 20;

    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let zeros_from = |start| {
        let every_other = sample.iter().skip(start).step_by(2);
        every_other.filter(|byte| **byte == 0).count()
    };
    let zeros_before = zeros_from(0);
    let zeros_after = zeros_from(1);

    if (zeros_before + zeros_after) * MOST_BYTES_PER_ZERO <= sample.len() {
        None
    } else if zeros_after >= zeros_before {
        Some(UTF_16LE)
    } else {
        Some(UTF_16BE)
    }
}

/// A little GBK can pass for UTF-8, where it reads as a jumble of alphabets: 石头 as `ʯͷ`.
fn is_gbk_passing_for_utf_8(text: &str) -> bool {
    /// More than this would not all be valid UTF-8 by chance.
    const MOST_HIGH_BYTES: usize = 40;

    let high_bytes = text.bytes().filter(|byte| !byte.is_ascii()).count();
    let mut neighbours = text.chars().zip(text.chars().skip(1));
    high_bytes <= MOST_HIGH_BYTES
        && text.chars().all(|sign| sign.len_utf8() <= 2)
        && neighbours.any(|(left, right)| are_of_different_alphabets(left, right))
}

fn are_of_different_alphabets(left: char, right: char) -> bool {
    /// Where Unicode's blocks start for phonetic letters, modifiers, Greek, Cyrillic, Armenian,
    /// Hebrew and Arabic.
    const ALPHABET_STARTS: [char; 7] = [
        '\u{250}', '\u{2B0}', '\u{370}', '\u{400}', '\u{530}', '\u{590}', '\u{600}',
    ];
    let is_high_letter = |sign: char| sign >= 'À' && sign.is_alphabetic();
    let alphabet = |letter: char| ALPHABET_STARTS.partition_point(|start| *start <= letter);
    is_high_letter(left) && is_high_letter(right) && alphabet(left) != alphabet(right)
}

/// The encoding of bytes that stop being UTF-8 at `first_invalid`.
///
/// On a small file the detector mistakes GBK for its neighbours, so it is believed only where it
/// has enough to go by.
fn legacy_encoding(bytes: &[u8], first_invalid: usize) -> &'static Encoding {
    const SAMPLE_BYTES_BEFORE: usize = 1024;
    const SAMPLE_BYTES_AFTER: usize = 1 << 16;
    const TOO_FEW_HIGH_BYTES: usize = 60;

    let start = first_invalid.saturating_sub(SAMPLE_BYTES_BEFORE);
    let end = bytes.len().min(first_invalid + SAMPLE_BYTES_AFTER);
    let sample = &bytes[start..end];

    let high_bytes = HighBytes::count(sample);
    if !high_bytes.are_mostly_in_runs() {
        return WINDOWS_1252;
    }

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let detected = detector.guess(None, Utf8Detection::Deny);
    if high_bytes.total() > TOO_FEW_HIGH_BYTES
        && [GBK, BIG5, SHIFT_JIS, WINDOWS_1251].contains(&detected)
    {
        return detected;
    }

    let (_, is_malformed) = GBK.decode_without_bom_handling(bytes);
    if is_malformed { WINDOWS_1252 } else { GBK }
}

/// How many bytes are not ASCII. Chinese has them in pairs, and a Latin alphabet mostly alone.
#[derive(Default)]
struct HighBytes {
    alone: usize,
    in_runs: usize,
}

impl HighBytes {
    fn count(bytes: &[u8]) -> Self {
        let mut count = Self::default();
        for run in bytes.split(u8::is_ascii) {
            if run.len() == 1 {
                count.alone += 1;
            } else {
                count.in_runs += run.len();
            }
        }
        count
    }

    fn total(&self) -> usize {
        self.alone + self.in_runs
    }

    fn are_mostly_in_runs(&self) -> bool {
        self.in_runs > 3 * self.alone
    }
}
