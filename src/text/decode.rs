//! Decodes a file's bytes into text, guessing the encoding and normalising the line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::ReadError;

/// The detector is slow, so it sees only this many bytes from the first that is not ASCII, which is plenty.
const SAMPLE: usize = 1 << 16;

pub(crate) struct Decoded {
    /// The text, with every kind of line end changed to `\n`.
    pub(crate) text: String,
    pub(crate) encoding: &'static Encoding,
    /// Whether the file had Windows line ends.
    pub(crate) had_crlf: bool,
}

/// Decodes text in whichever encoding it seems to have. Fails if the bytes are a binary file.
pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded, ReadError> {
    decode_from(bytes, None)
}

/// Like [`decode`], but favours the legacy encodings of `country`, which is a lower-case two-letter code.
pub(crate) fn decode_from(bytes: &[u8], country: Option<&str>) -> Result<Decoded, ReadError> {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let (text, encoding, _) = detector.guess(country.map(str::as_bytes), Utf8Detection::Allow).decode(bytes);
    if text.contains('\0') {
        return Err(ReadError::NotText);
    }
    let had_crlf = text.contains("\r\n");
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
    Ok(Decoded { text, encoding, had_crlf })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(bytes: &[u8]) -> Result<String, ReadError> {
        decode(bytes).map(|decoded| decoded.text)
    }

    #[test]
    fn every_encoding_and_line_end_reads_alike() {
        for bytes in [
            &b"\xef\xbb\xbfcaf\xc3\xa9\r\nx"[..],
            b"caf\xe9\rx",
            b"\xff\xfec\0a\0f\0\xe9\0\n\0x\0",
            b"\xfe\xff\0c\0a\0f\0\xe9\0\r\0\n\0x",
        ] {
            assert_eq!(text(bytes).unwrap(), "café\nx");
        }
    }

    #[test]
    fn old_windows_encodings_are_told_apart() {
        use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1253};
        for (encoding, list) in [
            (WINDOWS_1251, "кошка\nсобака\nмолоко"),
            (WINDOWS_1250, "żółw\nłódź\nksiążka"),
            (WINDOWS_1253, "γάτα\nσκύλος\nθάλασσα"),
        ] {
            assert_eq!(text(&encoding.encode(list).0).unwrap(), list);
        }
    }

    #[test]
    fn a_binary_file_is_refused() {
        assert_eq!(text(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Err(ReadError::NotText));
    }
}
