//! The file operations that the rest of the store is built on. A read has a size limit, and a write goes through a
//! temporary file, so that it happens completely or not at all.

use std::{
    env,
    fmt::Display,
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use tempfile::{NamedTempFile, TempPath};

use super::targets::{self, folder_of};
use crate::app::OpenedList;
use crate::text;

const MEGABYTE: u64 = 1024 * 1024;
/// The start of a file shows what kind it is, and so which limit applies to it.
const FIRST_BYTES: usize = 64 * 1024;
/// A temporary file's name is this prefix, this many random letters and digits, and this suffix.
const TEMPORARY: (&str, usize, &str) = (".wordhoard-", 20, ".unfinished");
/// No write takes this long, so an older temporary file is one that a kill left behind.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

/// An error message that gives a file's name, and then what is wrong with it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct FileError(String);

impl FileError {
    pub(crate) fn new(path: impl AsRef<Path>, cause: impl Display) -> Self {
        let (name, cause) = (name_of(path.as_ref()), cause.to_string());
        Self(if cause.starts_with("line ") { format!("{name}, {cause}") } else { format!("{name}: {cause}") })
    }

    pub(crate) fn io(path: impl AsRef<Path>, error: &io::Error) -> Self {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "no such file or folder. Check the name.".to_owned(),
            io::ErrorKind::IsADirectory => "this is a folder. Name a file.".to_owned(),
            _ => format!(
                "{}.",
                error.to_string().split(" (os error").next().unwrap_or_default().trim_end_matches('.').to_lowercase()
            ),
        };
        Self::new(path, cause)
    }
}

/// Returns a path as text that is safe to show, since even a file's name can hold escape codes.
pub(crate) fn name_of(path: &Path) -> String {
    if is_standard_stream(path) {
        "standard input".to_owned()
    } else {
        text::clean(&path.to_string_lossy()).replace('\n', " ")
    }
}

/// Like [`name_of`], but gives only the last part of the path.
pub(crate) fn short_name(path: &Path) -> String {
    name_of(path.file_name().map_or(path, Path::new))
}

/// Expands a leading `~`, since no shell has done so for a path that was typed on screen.
pub(crate) fn from_home(path: &Path) -> PathBuf {
    path.strip_prefix("~").ok().and_then(|rest| Some(env::home_dir()?.join(rest))).unwrap_or(path.to_owned())
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

/// Refuses a name that looks like a file but is a Windows device: `nul.pdf` would be lost, and `con.txt` would hang.
pub(crate) fn check_name(path: &Path) -> Result<(), FileError> {
    if path.extension().is_some() && targets::is_windows_device(path) {
        return Err(FileError::new(path, "Windows keeps this name for a device. Use another name."));
    }
    Ok(())
}

/// A kind of file, and how many megabytes of it are accepted.
#[derive(Clone, Copy)]
pub(crate) struct Limit(&'static str, u64);

impl Limit {
    pub(crate) const WORD_LIST: Self = Self("a word list", 16);
    /// This is larger because a document's pictures should not count towards the limit for a list.
    const ZIPPED_LIST: Self = Self("a workbook or Word document with its pictures", 128);
    pub(crate) const PUZZLES: Self = Self("a puzzle file", 4096);
    pub(crate) const DICTIONARY: Self = Self("a dictionary", 128);
    pub(crate) const SETTINGS: Self = Self("a settings file", 1);
    pub(crate) const GRID: Self = Self("a grid", 32);
    pub(crate) const SHAPE: Self = Self("a shape", 1);
    pub(crate) const FONT: Self = Self("a font", 64);
    pub(super) const STORED: Self = Self("a save or a history", 256);

    /// Returns the limit for a word list that starts with these bytes.
    pub(crate) fn of_list(start: &[u8]) -> Self {
        if start.starts_with(b"PK\x03\x04") { Self::ZIPPED_LIST } else { Self::WORD_LIST }
    }
}

/// Reads a file, or standard input for `-`, stopping as soon as it is past the limit.
pub(crate) fn read(path: &Path, limit: Limit) -> Result<Vec<u8>, FileError> {
    read_limited_by(path, |_| limit)
}

/// Like [`read`], but chooses the limit from the file's first bytes.
pub(crate) fn read_limited_by(path: &Path, limit: impl FnOnce(&[u8]) -> Limit) -> Result<Vec<u8>, FileError> {
    let failed = |error: io::Error| FileError::io(path, &error);
    let (mut source, length): (Box<dyn Read>, u64) = if is_standard_stream(path) {
        (Box::new(io::stdin()), 0)
    } else {
        check_name(path)?;
        let file = File::open(path).map_err(failed)?;
        let length = file.metadata().map_err(failed)?.len();
        (Box::new(file), length)
    };
    let mut bytes = Vec::new();
    source.by_ref().take(FIRST_BYTES as u64).read_to_end(&mut bytes).map_err(failed)?;
    let Limit(kind, megabytes) = limit(&bytes);
    let most = megabytes * MEGABYTE;
    if length <= most && bytes.len() == FIRST_BYTES {
        source.take(most).read_to_end(&mut bytes).map_err(failed)?;
    }
    if length.max(bytes.len() as u64) > most {
        return Err(FileError::new(path, format!("too large: the limit for {kind} is {megabytes} MB.")));
    }
    Ok(bytes)
}

/// Reads a file and parses its bytes. An error from either step names the file.
pub(crate) fn read_as<T, E: Display>(
    path: &Path,
    limit: Limit,
    parse: impl FnOnce(&[u8]) -> Result<T, E>,
) -> Result<T, FileError> {
    parse(&read(path, limit)?).map_err(|cause| FileError::new(path, cause))
}

/// Reads a word list, to be shown on screen under the name of its file.
pub(crate) fn read_list(path: &Path) -> Result<OpenedList, FileError> {
    Ok(OpenedList::new(short_name(path), read_limited_by(path, Limit::of_list)?))
}

/// How durable a write is. `ToSystem` survives a kill; `ToDisk` also survives a power cut, but costs milliseconds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Flush {
    ToDisk,
    ToSystem,
}

/// A complete temporary file beside its destination, waiting to be renamed. Dropping it deletes it.
pub(crate) struct StagedFile {
    temporary: TempPath,
    path: PathBuf,
}

impl StagedFile {
    pub(crate) fn new(path: &Path, mut contents: impl Read, flush: Flush) -> Result<Self, FileError> {
        let mut stage = || {
            let existing = fs::metadata(path).ok();
            // Write to a symbolic link's target, so that the link itself is not replaced.
            let path = targets::followed(path)
                .find(|path| !path.is_symlink())
                .ok_or(io::Error::other("its links go round in a circle"))?;
            let mut file = temporary_beside(&path)?;
            if let Some(existing) = existing {
                if existing.permissions().readonly() {
                    return Err(io::Error::other("it is read-only"));
                }
                file.as_file().set_permissions(existing.permissions())?;
            }
            io::copy(&mut contents, file.as_file_mut())?;
            if flush == Flush::ToDisk {
                file.as_file().sync_all()?;
            }
            Ok(Self { temporary: file.into_temp_path(), path })
        };
        stage().map_err(|error: io::Error| FileError::io(path, &error))
    }

    pub(crate) fn commit(self) -> Result<(), FileError> {
        self.temporary.persist(&self.path).map_err(|failure| FileError::io(&self.path, &failure.error))
    }
}

/// Refuses a folder, a pipe or a device. Opening a pipe or a device can block for ever, which would freeze the screen.
pub(crate) fn check_is_ordinary(path: &Path) -> Result<(), FileError> {
    check_name(path)?;
    if targets::is_stream(path) {
        return Err(FileError::new(path, "this is a folder, a pipe or a device, and not an ordinary file."));
    }
    Ok(())
}

/// Refuses a file that is read-only, or that another program holds, as a PDF viewer does on Windows.
pub(super) fn check_can_change(path: &Path) -> Result<(), FileError> {
    match fs::metadata(path) {
        Ok(file) if file.permissions().readonly() => Err(FileError::new(path, "it is read-only.")),
        Ok(_) => File::options().append(true).open(path).map(drop).map_err(|error| FileError::io(path, &error)),
        Err(_) => Ok(()),
    }
}

pub(crate) fn write(path: &Path, bytes: &[u8], flush: Flush) -> Result<(), FileError> {
    check_is_ordinary(path)?;
    StagedFile::new(path, bytes, flush)?.commit()
}

/// Writes one of the program's own files, making its folder if need be. This may happen at every key, so it does not
/// wait for the disk.
pub(super) fn write_quickly(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    make_folder_for(path)?;
    write(path, bytes, Flush::ToSystem)
}

/// Writes `stem.extension`, or `stem-2.extension` and so on if that is taken, and returns the path that it used.
fn write_new(stem: &Path, extension: &str, bytes: &[u8]) -> Result<PathBuf, FileError> {
    let mut number = 1;
    loop {
        let mut path = stem.as_os_str().to_owned();
        path.push(if number == 1 { format!(".{extension}") } else { format!("-{number}.{extension}") });
        if !Path::new(&path).exists() && write_unless_there(path.as_ref(), bytes)? {
            return Ok(path.into());
        }
        number += 1;
    }
}

/// Writes a file only if there is none of that name. Returns whether it did.
pub(super) fn write_unless_there(path: &Path, bytes: &[u8]) -> Result<bool, FileError> {
    let write = || {
        let mut file = temporary_beside(path)?;
        file.write_all(bytes)?;
        file.as_file().sync_all()?;
        file.persist_noclobber(path).map_err(|failure| failure.error)
    };
    match write() {
        Ok(_) => Ok(true),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(false),
        Err(error) => Err(FileError::io(path, &error)),
    }
}

/// Lists a folder's subfolders and then its files, by name, with `true` for a folder. Dot files are left out.
pub(crate) fn list_folder(folder: &Path) -> Result<Vec<(PathBuf, bool)>, FileError> {
    let entries = fs::read_dir(folder).map_err(|error| FileError::io(folder, &error))?.flatten();
    let shown = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.')).map(|entry| entry.path());
    let mut paths: Vec<_> =
        shown.filter(|path| path.is_dir() || path.is_file()).map(|path| (path.clone(), path.is_dir())).collect();
    paths.sort_by_cached_key(|(path, is_folder)| (!is_folder, path.to_string_lossy().to_lowercase()));
    Ok(paths)
}

/// Creates the folder that will hold `path`. New folders are private, as the XDG specification asks.
pub(super) fn make_folder_for(path: &Path) -> Result<(), FileError> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder_of(path)).map_err(|error| FileError::io(folder_of(path), &error))
}

/// Removes the temporary files that a killed process has left in a folder.
pub(super) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
        if is_temporary(&entry.file_name().to_string_lossy()) && age().is_some_and(|age| age > ABANDONED_AFTER) {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Whether a name is that of one of our temporary files. All of it must match, since a user's file may start alike.
fn is_temporary(name: &str) -> bool {
    let (prefix, length, suffix) = TEMPORARY;
    let random = name.strip_prefix(prefix).and_then(|rest| rest.strip_suffix(suffix));
    random.is_some_and(|random| random.len() == length && random.bytes().all(|byte| byte.is_ascii_alphanumeric()))
}

fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    let (prefix, length, suffix) = TEMPORARY;
    // The file is opened here so that it gets the usual permissions. `tempfile` would make it private.
    tempfile::Builder::new()
        .prefix(prefix)
        .rand_bytes(length)
        .suffix(suffix)
        .make_in(folder_of(path), |path| File::create_new(path))
}

/// Moves a damaged file to a name that is never loaded. Returns where it now is, which is `path` if the move failed.
pub(super) fn set_aside(path: &Path, bytes: &[u8]) -> PathBuf {
    let moved = write_new(path, "damaged", bytes).ok().filter(|_| fs::remove_file(path).is_ok());
    moved.unwrap_or_else(|| path.to_owned())
}
