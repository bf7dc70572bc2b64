//! Where the output of `make` goes: straight to a stream, or to files that appear only once all are complete.

use std::{
    fs::File,
    io::{self, BufWriter, Write},
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use signal_hook::{consts::TERM_SIGNALS, flag, low_level::emulate_default_handler};

use super::{error::Result, output};
use crate::{
    print::Output,
    store::{FileError, Inputs, StagedOutput, files, targets},
};

pub(super) enum Destination {
    /// Standard output, a device or a pipe, which is appended to and never replaced.
    Stream(BufWriter<Box<dyn Write>>),
    Files(StagedOutput),
}

impl Destination {
    pub(super) fn open(path: Option<&Path>, inputs: Inputs) -> Result<Self> {
        // With SIGXFSZ caught, exceeding the limit on file size fails the write instead of killing the process.
        #[cfg(unix)]
        flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
        let Some(path) = path else { return Ok(Self::stream(io::stdout().lock())) };
        files::check_name(path)?;
        inputs.protect(path)?;
        if targets::is_stream(path) {
            return Ok(Self::stream(
                File::options().append(true).open(path).map_err(|error| FileError::io(path, &error))?,
            ));
        }
        Ok(Self::Files(StagedOutput::new(path, inputs)?))
    }

    fn stream(out: impl Write + 'static) -> Self {
        Self::Stream(output::buffered(Box::new(out)))
    }

    pub(super) fn close(self) -> Result {
        match self {
            Self::Stream(mut out) => Ok(out.flush()?),
            Self::Files(staged) => {
                let written = uninterrupted(|| staged.commit(&[]))??;
                if let Some(others) = written.others() {
                    output::remark(format_args!("Wrote {}, with {others}.", files::name_of(&written.paths[0])));
                }
                output::notes(&written.notes);
                Ok(())
            }
        }
    }
}

/// Defers signals such as Ctrl-C and hang-up until `work` is over, so that a set of files is never half written.
fn uninterrupted<T>(work: impl FnOnce() -> T) -> io::Result<T> {
    let caught = Arc::new(AtomicUsize::new(0));
    #[cfg(unix)]
    let signals = [TERM_SIGNALS, &[signal_hook::consts::SIGHUP]].concat();
    #[cfg(not(unix))]
    let signals = TERM_SIGNALS.to_vec();
    for signal in signals {
        flag::register_usize(signal, caught.clone(), signal as usize)?;
    }
    let outcome = work();
    if let signal @ 1.. = caught.load(Ordering::SeqCst) {
        emulate_default_handler(signal as i32)?;
    }
    Ok(outcome)
}

impl Output for Destination {
    fn write(&mut self, suffix: &str, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Files(output) => output.write(suffix, bytes)?,
            Self::Stream(out) if suffix.is_empty() => out.write_all(bytes)?,
            Self::Stream(_) => {
                output::notes(&["Only the sheet is written here; with -o, its key gets a file too.".to_owned()]);
            }
        }
        Ok(())
    }
}
