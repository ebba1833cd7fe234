//! Text files come in whatever encoding their author's Windows had.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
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

pub(crate) struct Decoded {
    pub text: String,
    pub encoding: &'static Encoding,
    pub has_bom: bool,
}

/// A few characters of GBK can pass for UTF-8, where they read as a jumble of alphabets: 石头 as `ʯͷ`.
fn is_jumble(text: &str) -> bool {
    const ALPHABET_STARTS: [char; 7] = [
        '\u{250}', '\u{2B0}', '\u{370}', '\u{400}', '\u{530}', '\u{590}', '\u{600}',
    ];
    let alphabet = |c: char| ALPHABET_STARTS.partition_point(|start| *start <= c);
    let is_letter = |c: char| c >= 'À' && c.is_alphabetic();
    let mixes = |(a, b): (char, char)| is_letter(a) && is_letter(b) && alphabet(a) != alphabet(b);
    text.chars().all(|c| c.len_utf8() <= 2) && text.chars().zip(text.chars().skip(1)).any(mixes)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(1 << 18)];
    let zeros = |parity| {
        sample
            .iter()
            .skip(parity)
            .step_by(2)
            .filter(|byte| **byte == 0)
            .count()
    };
    if (zeros(0) + zeros(1)) * 20 > sample.len() {
        return if zeros(1) >= zeros(0) {
            UTF_16LE
        } else {
            UTF_16BE
        };
    }
    let fault = match std::str::from_utf8(bytes) {
        // Chance makes only a small file pass.
        Ok(text)
            if text.bytes().filter(|byte| !byte.is_ascii()).count() <= 40 && is_jumble(text) =>
        {
            return GBK;
        }
        Ok(_) => return UTF_8,
        Err(fault) => fault,
    };
    let sample = &bytes[fault.valid_up_to().saturating_sub(1024)
        ..bytes.len().min(fault.valid_up_to() + (1 << 16))];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    // On a small file the detector mistakes GBK for its neighbours. Chinese has its high bytes in pairs, Latin mostly alone.
    let runs = || sample.split(u8::is_ascii).map(<[u8]>::len);
    let is_paired =
        runs().filter(|run| *run > 1).sum::<usize>() > 3 * runs().filter(|run| *run == 1).count();
    match detector.guess(None, Utf8Detection::Deny) {
        guessed
            if [GBK, BIG5, SHIFT_JIS, WINDOWS_1251].contains(&guessed)
                && is_paired
                && runs().sum::<usize>() > 60 =>
        {
            guessed
        }
        _ if is_paired && !GBK.decode_without_bom_handling(bytes).1 => GBK,
        _ => WINDOWS_1252,
    }
}

pub(crate) fn decode(bytes: &[u8], label: &str) -> Result<Decoded, Message> {
    let (encoding, bom) = match Encoding::for_bom(bytes) {
        Some(marked) => marked,
        None if label.is_empty() => (guess(bytes), 0),
        None => (
            Encoding::for_label_no_replacement(label.as_bytes())
                .ok_or_else(|| msg!("encoding-unknown", name = label))?,
            0,
        ),
    };
    let (text, is_malformed) = encoding.decode_without_bom_handling(&bytes[bom..]);
    if text.contains('\0') {
        return Err(msg!("table-not-text"));
    }
    if is_malformed {
        let line = text
            .split('\u{FFFD}')
            .next()
            .unwrap_or_default()
            .split('\n')
            .count();
        return Err(msg!(
            "encoding-does-not-fit",
            encoding = encoding.name(),
            line = line
        ));
    }
    Ok(Decoded {
        text: text.into_owned(),
        encoding,
        has_bom: bom > 0,
    })
}

impl Decoded {
    /// Other text, in the same encoding as this was.
    pub(crate) fn encode(&self, text: &str) -> Result<Vec<u8>, Message> {
        let text = if self.has_bom { "\u{FEFF}" } else { "" }.to_owned() + text;
        if self.encoding == UTF_16LE || self.encoding == UTF_16BE {
            return Ok(text
                .encode_utf16()
                .flat_map(if self.encoding == UTF_16LE {
                    u16::to_le_bytes
                } else {
                    u16::to_be_bytes
                })
                .collect());
        }
        let (bytes, _, has_lost) = self.encoding.encode(&text);
        match text
            .chars()
            .filter(|_| has_lost)
            .map(String::from)
            .find(|c| self.encoding.encode(c).2)
        {
            Some(character) => Err(msg!(
                "encoding-lacks",
                encoding = self.encoding.name(),
                character = character
            )),
            None => Ok(bytes.into_owned()),
        }
    }
}
