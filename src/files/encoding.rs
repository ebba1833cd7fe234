//! Between bytes and text. A text file comes in whatever encoding its author's Windows had.

use std::ops::Range;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GB18030, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250,
    WINDOWS_1251, WINDOWS_1252,
};

use crate::text::{Message, msg};

/// Those that the window offers; the command line takes any.
pub(crate) static ENCODINGS: [&Encoding; 11] = [
    UTF_8,
    UTF_16LE,
    UTF_16BE,
    GBK,
    GB18030,
    BIG5,
    SHIFT_JIS,
    EUC_KR,
    WINDOWS_1252,
    WINDOWS_1251,
    WINDOWS_1250,
];

pub(super) const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// How much of a file its encoding is guessed from.
const SAMPLE_BYTES: usize = 1 << 18;

/// A file's text, and how it was encoded.
pub(crate) struct Decoded {
    pub text: String,
    pub encoding: &'static Encoding,
    /// The length of its byte order mark, which `text` leaves out.
    mark_len: usize,
}

/// New text for a part of a file's text.
#[derive(Debug)]
pub(crate) struct Replacement {
    pub span: Range<usize>,
    pub text: String,
}

impl Replacement {
    pub(crate) fn new(span: Range<usize>, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { span, text }
    }
}

/// A byte order mark decides the encoding.
/// Without one `label` does, and if that is empty it is guessed.
pub(crate) fn decode(bytes: &[u8], label: &str) -> Result<Decoded, Message> {
    let (encoding, mark_len) = match Encoding::for_bom(bytes) {
        Some(marked) => marked,
        None if label.is_empty() => (guess(bytes), 0),
        None => (named(label)?, 0),
    };

    let (text, is_malformed) = encoding.decode_without_bom_handling(&bytes[mark_len..]);
    if text.contains('\0') {
        return Err(msg!("table-not-text", line = first_line_with('\0', &text)));
    }
    if is_malformed {
        return Err(msg!(
            "encoding-does-not-fit",
            encoding = encoding.name(),
            line = first_line_with(char::REPLACEMENT_CHARACTER, &text)
        ));
    }
    Ok(Decoded {
        text: text.into_owned(),
        encoding,
        mark_len,
    })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    if let Some(utf_16) = utf_16(bytes) {
        return utf_16;
    }
    let Err(error) = str::from_utf8(bytes) else {
        return UTF_8;
    };
    let sample = &bytes[..bytes.len().min(error.valid_up_to() + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// The detector does not know UTF-16. That shows in its zeros: each ASCII character has one, and
/// the byte order says on which side.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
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

/// Takes the web's names, such as `shift_jis`, and Windows's code pages, such as `cp932`.
fn named(label: &str) -> Result<&'static Encoding, Message> {
    let code_page = || {
        let number = label.to_lowercase().trim_start_matches("cp").parse().ok()?;
        codepage::to_encoding_no_replacement(number)
    };
    Encoding::for_label_no_replacement(label.as_bytes())
        .or_else(code_page)
        .ok_or_else(|| msg!("encoding-unknown", name = label))
}

/// Counted from 1.
fn first_line_with(character: char, text: &str) -> usize {
    let before = text.split(character).next();
    before.unwrap_or_default().split('\n').count()
}

impl Decoded {
    /// Whether the bytes could as well be meant in another encoding.
    pub(crate) fn is_doubtful(&self) -> bool {
        self.mark_len == 0 && self.encoding != UTF_8
    }

    /// The file's `bytes` with the replacements made, which must not overlap.
    ///
    /// All other bytes are copied. Encoding the whole text again would not do, since Shift_JIS, for
    /// one, has two ways to write some characters.
    pub(crate) fn replace(
        &self,
        bytes: &[u8],
        mut replacements: Vec<Replacement>,
    ) -> Result<Vec<u8>, Message> {
        replacements.sort_by_key(|replacement| (replacement.span.start, replacement.span.end));

        let mut offset_of = self.byte_offsets(bytes);
        let mut replaced = Vec::with_capacity(bytes.len());
        let mut copied_to = 0;
        for Replacement { span, text } in replacements {
            replaced.extend(&bytes[copied_to..offset_of(span.start)]);
            replaced.extend(self.encode(&text)?);
            copied_to = offset_of(span.end);
        }
        replaced.extend(&bytes[copied_to..]);
        Ok(replaced)
    }

    /// Gives the offset in `bytes` for each offset in the text, asked for in rising order.
    fn byte_offsets(&self, bytes: &[u8]) -> impl FnMut(usize) -> usize {
        let mut decoder = self.encoding.new_decoder_without_bom_handling();
        let mut bytes_read = self.mark_len;
        let mut text_len = 0;
        move |in_text| {
            while text_len < in_text && bytes_read < bytes.len() {
                let byte = &bytes[bytes_read..=bytes_read];
                let (_, _, written, _) = decoder.decode_to_utf8(byte, &mut [0; 16], false);
                bytes_read += 1;
                text_len += written;
            }
            bytes_read
        }
    }

    /// Refuses a character that the encoding lacks.
    fn encode(&self, text: &str) -> Result<Vec<u8>, Message> {
        // encoding_rs reads UTF-16, but does not write it.
        if self.encoding == UTF_16LE {
            return Ok(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        if self.encoding == UTF_16BE {
            return Ok(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        if let Some(lost) = text.chars().find(|character| self.lacks(*character)) {
            return Err(msg!(
                "encoding-lacks",
                encoding = self.encoding.name(),
                character = lost.to_string()
            ));
        }
        let (bytes, ..) = self.encoding.encode(text);
        Ok(bytes.into_owned())
    }

    /// A character may also be written as another, as Shift_JIS writes `¥` as a backslash.
    pub(crate) fn lacks(&self, character: char) -> bool {
        let encoding = self.encoding.output_encoding();
        let text = character.to_string();
        let (bytes, ..) = encoding.encode(&text);
        let (read_back, _) = encoding.decode_without_bom_handling(&bytes);
        read_back != text
    }
}
