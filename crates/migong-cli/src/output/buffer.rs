//! Buffered writing that knows why it failed.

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
