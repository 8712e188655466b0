//! Bevy's compute threads, as the host wants them.

use bevy_tasks::{ComputeTaskPool, TaskPool};
use mobwright::ThreadPool;

pub(crate) struct ComputePool;

fn pool() -> &'static TaskPool {
    ComputeTaskPool::get_or_init(TaskPool::default)
}

impl ThreadPool for ComputePool {
    fn threads(&self) -> usize {
        // The thread that waits for a scope works too.
        pool().thread_num() + 1
    }

    fn run(&self, jobs: usize, job: &(dyn Fn(usize) + Sync)) {
        pool().scope(|scope| (0..jobs).for_each(|index| scope.spawn(async move { job(index) })));
    }
}
