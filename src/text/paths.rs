//! Recognises a path in pasted text, and turns a title into a safe file name.

use std::path::PathBuf;

use super::one_line;

/// Parses text as a path, if it looks like what a terminal pastes when a file is dropped on it.
pub(crate) fn as_path(text: &str) -> Option<PathBuf> {
    let text = text.trim().trim_matches(['\'', '"']);
    let path = match text.strip_prefix("file://") {
        Some(url) => {
            let without_slash = url.strip_prefix('/').filter(|path| starts_with_a_drive(path));
            percent_encoding::percent_decode_str(without_slash.unwrap_or(url)).decode_utf8_lossy().into_owned()
        }
        None if starts_with_a_drive(text) || text.starts_with("\\\\") => text.to_owned(),
        // A terminal quotes a path for the shell, where an apostrophe inside single quotes is written '\''.
        None if ["/", "./", "../", "~/"].iter().any(|start| text.starts_with(start)) => {
            text.replace(r"'\''", "'").replace('\\', "")
        }
        None => return None,
    };
    (path.len() > 2 && !path.contains(['\n', '\r'])).then(|| path.into())
}

fn starts_with_a_drive(path: &str) -> bool {
    matches!(path.get(1..3), Some(":\\" | ":/"))
}

/// Turns a title into a file name that is valid on every system.
pub(crate) fn file_name(title: &str) -> String {
    let title = one_line(&title.replace(['/', '\\', ':', '*', '?', '"', '<', '>', '|'], " "));
    let mut name: String = title.trim_matches(['.', ' ']).chars().take(60).collect();
    let first_part = name.split('.').next().unwrap_or_default().trim_end();
    if is_a_device_on_windows(first_part) {
        name.insert(first_part.len(), '_');
    }
    name
}

fn is_a_device_on_windows(name: &str) -> bool {
    let name = name.to_uppercase();
    let number = name.strip_prefix("COM").or(name.strip_prefix("LPT"));
    ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"].contains(&name.as_str())
        || number.is_some_and(|number| number.chars().count() == 1 && "0123456789¹²³".contains(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dropped_path_loses_its_quoting() {
        for (pasted, path) in [
            (r"'/lists/Anna'\''s words.txt' ", "/lists/Anna's words.txt"),
            (r"/lists/Anna\'s\ words.txt", "/lists/Anna's words.txt"),
            ("file:///lists/a%20b.txt", "/lists/a b.txt"),
            ("file:///C:/lists/a.txt", "C:/lists/a.txt"),
            (r#""C:\lists\a b.txt""#, r"C:\lists\a b.txt"),
        ] {
            assert_eq!(as_path(pasted), Some(path.into()));
        }
        assert_eq!(as_path("otter: an animal"), None);
    }

    #[test]
    fn no_title_names_a_device() {
        for (title, name) in [("Con", "Con_"), ("aux. verbs", "aux_. verbs"), ("NUL?", "NUL_"), ("com1", "com1_")] {
            assert_eq!((file_name(title).as_str(), file_name(name).as_str()), (name, name));
        }
        for title in ["Conifers", "Aux verbs", "Com", "com10"] {
            assert_eq!(file_name(title), title);
        }
    }
}
