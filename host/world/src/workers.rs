//! Threads for work whose results do not depend on how it is divided.

use std::sync::Arc;

use rayon::prelude::*;

/// Guest code runs on the stack of the thread that calls it.
const STACK_BYTES: usize = 8 << 20;

/// A pool of threads. The default is the calling thread alone.
#[derive(Clone, Debug, Default)]
pub struct Workers {
    pool: Option<Arc<rayon::ThreadPool>>,
}

/// Why a pool could not be started.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WorkersError {
    /// The count is zero or past the limit.
    #[error("the thread count must be from 1 to {max}, not {0}", max = Workers::MAX_THREADS)]
    BadCount(usize),
    /// The system refused.
    #[error("could not start threads: {0}")]
    Refused(String),
}

impl Workers {
    /// The most threads that a pool may have.
    pub const MAX_THREADS: usize = 256;

    /// Starts a pool. With one thread, the caller does the work and none is started.
    pub fn new(threads: usize) -> Result<Self, WorkersError> {
        match threads {
            1 => Ok(Self::default()),
            2..=Self::MAX_THREADS => rayon::ThreadPoolBuilder::new()
                .num_threads(threads)
                .stack_size(STACK_BYTES)
                .thread_name(|index| format!("mobwright-{index}"))
                .build()
                .map(|pool| Self { pool: Some(Arc::new(pool)) })
                .map_err(|error| WorkersError::Refused(error.to_string())),
            _ => Err(WorkersError::BadCount(threads)),
        }
    }

    /// How many threads share the work.
    pub fn threads(&self) -> usize {
        self.pool.as_ref().map_or(1, |pool| pool.current_num_threads())
    }

    /// Does `work` on every item, in no set order, and returns when all are done.
    pub fn for_each<T: Send>(&self, items: &mut [T], work: impl Fn(&mut T) + Sync + Send) {
        match &self.pool {
            Some(pool) if items.len() > 1 => pool.install(|| items.par_iter_mut().for_each(work)),
            _ => items.iter_mut().for_each(work),
        }
    }
}
