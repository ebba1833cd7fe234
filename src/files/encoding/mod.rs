//! Between bytes and text. A text file comes in whatever encoding its author's Windows had.

mod guess;

use encoding_rs::{
    BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251, WINDOWS_1252,
};

use crate::text::{Message, msg};

/// Those that the window offers; the command line takes any.
pub(crate) static ENCODINGS: [&Encoding; 8] = [
    UTF_8,
    UTF_16LE,
    UTF_16BE,
    GBK,
    WINDOWS_1252,
    BIG5,
    SHIFT_JIS,
    WINDOWS_1251,
];

pub(super) const BYTE_ORDER_MARK: char = '\u{FEFF}';

/// A file's text, and how it was encoded.
pub(crate) struct Decoded {
    pub text: String,
    pub(super) encoding: &'static Encoding,
    has_byte_order_mark: bool,
}

/// A byte order mark decides the encoding.
/// Without one `label` does, and if that is empty it is guessed.
pub(super) fn decode(bytes: &[u8], label: &str) -> Result<Decoded, Message> {
    let (encoding, mark_len) = match Encoding::for_bom(bytes) {
        Some(marked) => marked,
        None if label.is_empty() => (guess::encoding(bytes), 0),
        None => (encoding_named(label)?, 0),
    };

    let (text, is_malformed) = encoding.decode_without_bom_handling(&bytes[mark_len..]);
    if text.contains('\0') {
        return Err(msg!("table-not-text"));
    }
    if is_malformed {
        return Err(msg!(
            "encoding-does-not-fit",
            encoding = encoding.name(),
            line = first_malformed_line(&text)
        ));
    }
    Ok(Decoded {
        text: text.into_owned(),
        encoding,
        has_byte_order_mark: mark_len > 0,
    })
}

fn encoding_named(label: &str) -> Result<&'static Encoding, Message> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| msg!("encoding-unknown", name = label))
}

/// Counted from 1. The decoder has put a replacement character for each run of bytes that it could
/// not read.
fn first_malformed_line(text: &str) -> usize {
    let well_formed = text.split(char::REPLACEMENT_CHARACTER).next();
    well_formed.unwrap_or_default().split('\n').count()
}

impl Decoded {
    /// Other text, encoded as this was. Refuses a character that the encoding lacks.
    pub(crate) fn encode(&self, text: &str) -> Result<Vec<u8>, Message> {
        let text = if self.has_byte_order_mark {
            &format!("{BYTE_ORDER_MARK}{text}")
        } else {
            text
        };

        // encoding_rs reads UTF-16, but does not write it.
        if self.encoding == UTF_16LE {
            return Ok(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        if self.encoding == UTF_16BE {
            return Ok(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }

        let (bytes, _, has_lost_some) = self.encoding.encode(text);
        if has_lost_some && let Some(lost) = text.chars().find(|sign| self.lacks(*sign)) {
            return Err(msg!(
                "encoding-lacks",
                encoding = self.encoding.name(),
                character = lost.to_string()
            ));
        }
        Ok(bytes.into_owned())
    }

    fn lacks(&self, character: char) -> bool {
        let (_, _, is_lost) = self.encoding.encode(&character.to_string());
        is_lost
    }
}
