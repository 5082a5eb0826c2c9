//! Character encodings.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::grammar::Dialect;

/// The detector is slow, and has long made up its mind by then.
const SAMPLE_BYTES: usize = 1 << 18;

/// A character encoding, named by any label of the WHATWG Encoding Standard.
///
/// ```
/// use plywise::go::sgf::Encoding;
///
/// assert_eq!("sjis".parse::<Encoding>()?.name(), "Shift_JIS");
/// # Ok::<(), plywise::go::sgf::EncodingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// The text names no encoding.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("encodings have names such as UTF-8, GBK, Big5, Shift_JIS, EUC-KR and ISO-8859-1")]
#[non_exhaustive]
pub struct EncodingError;

impl Encoding {
    /// UTF-8, for text that is already decoded.
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);

    /// The standard name.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// The encoding that a byte-order mark announces, and the text after the mark.
    pub(super) fn for_bom(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (encoding, length) = encoding_rs::Encoding::for_bom(bytes)?;
        Some((Self(encoding), &bytes[length..]))
    }

    pub(super) fn guess(bytes: &[u8]) -> Self {
        let most = encoding_rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES;
        // The moves after the last text tell it nothing, and are most of a game.
        let length = match &bytes[..most.min(bytes.len())] {
            sample if sample.is_ascii() => most,
            sample => most.min(sample.iter().rposition(|byte| !byte.is_ascii()).unwrap_or(0) + 16),
        };
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
        detector.feed(&bytes[..length.min(bytes.len())], length >= bytes.len());
        Self(detector.guess(None, Utf8Detection::Allow))
    }

    pub(super) fn is_utf16(self) -> bool {
        self.0 == encoding_rs::UTF_16LE || self.0 == encoding_rs::UTF_16BE
    }

    pub(super) fn dialect(self) -> Dialect {
        match self.name() {
            "Shift_JIS" => Dialect::ShiftJis,
            "GBK" | "gb18030" | "Big5" => Dialect::Chinese,
            "ISO-2022-JP" => Dialect::Iso2022Jp,
            _ => Dialect::Plain,
        }
    }

    /// A guess among the encodings of two bytes may be wrong, and must then cost no move.
    pub(super) fn guessed_dialect(self) -> Dialect {
        match self.dialect() {
            dialect if self == Self::UTF_8 || dialect == Dialect::Iso2022Jp => dialect,
            _ => Dialect::Guessed,
        }
    }

    pub(super) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_without_bom_handling(bytes).0
    }

    pub(super) fn is_valid(self, bytes: &[u8]) -> bool {
        self.0.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Encoding {
    type Err = EncodingError;

    fn from_str(text: &str) -> Result<Self, EncodingError> {
        // Names that SGF editors write and the standard lacks.
        let label = text.trim().to_ascii_lowercase();
        let label = match label.as_str() {
            "euc-cn" | "cp936" => "gbk",
            "cp932" | "shiftjis" => "shift_jis",
            "cp949" => "euc-kr",
            "cp950" => "big5",
            "latin-1" => "latin1",
            other => other,
        };
        let found = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        found.map(Self).ok_or(EncodingError)
    }
}
