//! Catches what the host logs.

use std::io::Write;
use std::sync::{Mutex, Once};

static LOG: Mutex<Vec<u8>> = Mutex::new(Vec::new());

struct LogWriter;

impl Write for LogWriter {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        LOG.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

/// The lines with this text that any test logs while `work` runs. So the text must be this test's own.
pub fn logged(text: &str, work: impl FnOnce()) -> Vec<String> {
    static SUBSCRIBE: Once = Once::new();
    SUBSCRIBE.call_once(|| tracing_subscriber::fmt().without_time().with_writer(|| LogWriter).init());
    let start = LOG.lock().unwrap().len();
    work();
    let log = String::from_utf8_lossy(&LOG.lock().unwrap()[start..]).into_owned();
    log.lines().filter(|line| line.contains(text)).map(str::to_owned).collect()
}
