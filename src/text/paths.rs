//! Paths and names of files, as people type them.

use std::path::PathBuf;

use super::one_line;

/// The file that a line names, if it is a path as a terminal writes one when a file is dropped on it.
pub(crate) fn as_path(text: &str) -> Option<PathBuf> {
    let text = text.trim().trim_matches(['\'', '"']);
    let path = match text.strip_prefix("file://") {
        Some(url) => percent_encoding::percent_decode_str(url).decode_utf8_lossy().into_owned(),
        None if text.get(1..3) == Some(":\\") || text.starts_with("\\\\") => text.to_owned(),
        None if ["/", "./", "../", "~/"].iter().any(|start| text.starts_with(start)) => text.replace('\\', ""),
        None => return None,
    };
    (path.len() > 2 && !path.contains(['\n', '\r'])).then(|| path.into())
}

/// A title as any system would take it for the name of a file.
pub(crate) fn file_name(title: &str) -> String {
    let title = one_line(&title.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], " "));
    title.trim_matches(['.', ' ']).chars().take(60).collect()
}
