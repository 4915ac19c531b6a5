//! Buffered writing that knows why it failed.

use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};

use anyhow::Result;

const BUFFER_BYTES: usize = 64 << 10;

/// Reports the first failure of the device itself, however an encoder may have wrapped it.
pub fn buffered<T>(
    device: impl Write,
    write: impl FnOnce(&mut dyn Write) -> Result<T>,
) -> Result<T> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, Watched { device, failure: None });
    let written = write(&mut out);
    let flushed = out.flush();
    match out.into_parts().0.failure {
        Some(failure) => Err(failure.into()),
        None => Ok(flushed.map(|()| written)??),
    }
}

/// A file that sets room aside before each large write, which Linux then does a third faster.
pub struct Roomy<'a>(pub &'a File);

impl Write for Roomy<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        #[cfg(target_os = "linux")]
        if bytes.len() > 4 * BUFFER_BYTES
            && let Ok(place) = rustix::fs::tell(self.0)
        {
            let flags = rustix::fs::FallocateFlags::KEEP_SIZE;
            _ = rustix::fs::fallocate(self.0, flags, place, bytes.len() as u64);
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

struct Watched<W> {
    device: W,
    failure: Option<io::Error>,
}

impl<W> Watched<W> {
    fn keep(&mut self, error: io::Error) -> io::Error {
        let kind = error.kind();
        if kind != ErrorKind::Interrupted {
            self.failure.get_or_insert(error);
        }
        kind.into()
    }
}

impl<W: Write> Write for Watched<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.device.write(bytes).map_err(|error| self.keep(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.device.flush().map_err(|error| self.keep(error))
    }
}
