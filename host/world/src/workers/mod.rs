//! Threads for work whose results do not depend on how it is divided.

mod helpers;

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use helpers::Helpers;

/// A thread takes this fraction of its share of what is left, so that all finish at about the same time.
const PORTIONS: usize = 4;

/// Threads that a game already has. Brains run on them, so each needs a stack of 2 MB or more.
///
/// ```
/// use mobwright_world::ThreadPool;
///
/// struct Scoped;
///
/// impl ThreadPool for Scoped {
///     fn threads(&self) -> usize {
///         2
///     }
///
///     fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
///         std::thread::scope(|scope| (0..jobs).for_each(|index| drop(scope.spawn(move || job(index)))));
///     }
/// }
/// # let mut numbers = [1, 2, 3];
/// # mobwright_world::Workers::on(std::sync::Arc::new(Scoped)).for_each(&mut numbers, |number| *number *= 2);
/// # assert_eq!(numbers, [2, 4, 6]);
/// ```
pub trait ThreadPool: Send + Sync {
    /// How many jobs it can run at once.
    fn threads(&self) -> usize;

    /// Calls `job` with each number below `jobs`, on any threads and in any order, and returns when all are done.
    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync));
}

/// The threads that share a tick's work. The default is the calling thread alone.
#[derive(Clone, Default)]
pub struct Workers {
    pool: Option<Arc<dyn ThreadPool>>,
}

impl fmt::Debug for Workers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Workers").field("threads", &self.threads()).finish()
    }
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
    /// The most threads that share the work.
    pub const MAX_THREADS: usize = 256;

    /// The caller is one of the `threads`, and the others are started.
    pub fn new(threads: usize) -> Result<Self, WorkersError> {
        match threads {
            1 => Ok(Self::default()),
            2..=Self::MAX_THREADS => Ok(Self::on(Arc::new(Helpers::start(threads - 1)?))),
            _ => Err(WorkersError::BadCount(threads)),
        }
    }

    /// Uses a game's own threads, and starts none.
    pub fn on(pool: Arc<dyn ThreadPool>) -> Self {
        Self { pool: Some(pool) }
    }

    /// How many threads share the work.
    pub fn threads(&self) -> usize {
        self.pool.as_ref().map_or(1, |pool| pool.threads().clamp(1, Self::MAX_THREADS))
    }

    /// Does `work` on every item, in no set order, and returns when all are done.
    pub fn for_each<T: Send>(&self, items: &mut [T], work: impl Fn(&mut T) + Sync + Send) {
        let jobs = self.threads().min(items.len());
        let Some(pool) = self.pool.as_ref().filter(|_| jobs > 1) else {
            return items.iter_mut().for_each(work);
        };
        let left = Mutex::new(items);
        let take = || {
            let mut left = left.lock().unwrap_or_else(PoisonError::into_inner);
            let count = left.len().div_ceil(jobs * PORTIONS);
            left.split_off_mut(..count).filter(|portion| !portion.is_empty())
        };
        let drain = |_| std::iter::from_fn(take).flatten().for_each(&work);
        pool.run(jobs, &drain);
        // A pool that is shutting down may have run nothing.
        drain(0);
    }
}
