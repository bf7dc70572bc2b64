//! The output formats, and the [`Output`] trait that receives their bytes.

use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Format {
    Text,
    Json,
    Pdf,
    Svg,
    Png,
    Html,
}

impl Format {
    /// What a message calls a file of this format.
    pub(crate) fn noun(self) -> String {
        if self == Self::Text { self.to_string() } else { self.to_string().to_uppercase() }
    }

    /// Whether puzzles are laid out on pages, and so need a font.
    pub(crate) fn is_paged(self) -> bool {
        matches!(self, Self::Pdf | Self::Svg | Self::Png)
    }

    /// Whether the format draws the letters itself. An SVG leaves that to its viewer.
    pub(crate) fn draws_letters(self) -> bool {
        matches!(self, Self::Pdf | Self::Png)
    }

    /// Whether each puzzle is written as soon as it is made, so that there can be any number.
    pub(crate) fn is_streamed(self) -> bool {
        matches!(self, Self::Text | Self::Json)
    }

    /// Whether each sheet and each key is a file of its own.
    pub(crate) fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }
}

/// The destination of a print, which may be several files.
pub(crate) trait Output {
    /// Appends bytes to one file of the output. `suffix` is empty for the first file, and for any other is added to the
    /// name, as in `-2-key`. Each file is complete before the next one starts.
    fn write(&mut self, suffix: &str, bytes: &[u8]) -> io::Result<()>;
}

/// Collects the whole output in memory.
#[cfg(test)]
impl Output for Vec<u8> {
    fn write(&mut self, _: &str, bytes: &[u8]) -> io::Result<()> {
        self.extend(bytes);
        Ok(())
    }
}
