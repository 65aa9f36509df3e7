//! A thread that does one kind of job, in the order that they are given.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};

/// The thread ends when this is dropped.
pub(super) struct Worker<Job, Done> {
    jobs: Sender<Job>,
    /// Only the tick uses it, but a resource must be safe to share.
    done: Mutex<Receiver<Done>>,
}

impl<Job: Send + 'static, Done: Send + 'static> Worker<Job, Done> {
    pub(super) fn start(work: impl Fn(Job) -> Done + Send + 'static) -> Self {
        let (jobs, inbox) = channel();
        let (outbox, done) = channel();
        std::thread::spawn(move || {
            for job in inbox {
                _ = outbox.send(work(job));
            }
        });
        Self {
            jobs,
            done: Mutex::new(done),
        }
    }

    pub(super) fn give(&self, job: Job) {
        _ = self.jobs.send(job);
    }

    /// The next result, if there is one yet.
    pub(super) fn take(&self) -> Option<Done> {
        self.done.lock().ok()?.try_recv().ok()
    }
}
