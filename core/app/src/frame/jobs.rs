//! Work that a shell runs on a background thread.

use std::any::Any;
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::stack::HOME;
use super::{Context, Event, Screen, Stack, downcast};

type Outcome = Box<dyn Any + Send>;
type Work = Box<dyn FnOnce() -> Outcome + Send>;
type Delivery = Box<dyn FnOnce(&mut dyn Any, Outcome, &mut Context) + Send>;

/// What running work shares with the screen that waits for it.
#[derive(Debug, Default)]
pub struct Progress {
    stop: AtomicBool,
    share: AtomicU32,
    done: AtomicBool,
}

impl Progress {
    /// Set once nobody wants the result.
    pub fn stop_flag(&self) -> &AtomicBool {
        &self.stop
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// From 0 to 1.
    pub fn report(&self, share: f32) {
        self.share.store(share.to_bits(), Relaxed);
    }
}

/// A screen's hold on its background work. Dropping it stops the work, and no result arrives.
#[derive(Debug)]
#[must_use = "dropping a job stops it"]
pub struct Job(Arc<Progress>);

impl Job {
    /// What the work last reported.
    pub fn share(&self) -> f32 {
        f32::from_bits(self.0.share.load(Relaxed))
    }

    /// Whether its result, or its failure, has come back.
    pub(crate) fn is_done(&self) -> bool {
        self.0.done.load(Relaxed)
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.stop.store(true, Relaxed);
    }
}

/// Holds work until a thread comes for it, and its result until the app does.
#[derive(Clone, Default)]
pub struct Workshop(Arc<Mutex<Queues>>);

#[derive(Default)]
struct Queues {
    last_id: u32,
    waiting: HashMap<u32, Work>,
    finished: HashMap<u32, Outcome>,
}

impl Workshop {
    /// Does a job from `Update::jobs`, holding no lock meanwhile. An unknown job is nothing to do.
    pub fn work(&self, job: u32) {
        let waiting = self.queues().waiting.remove(&job);
        if let Some(work) = waiting {
            let outcome = work();
            self.queues().finished.insert(job, outcome);
        }
    }

    fn accept(&self, work: Work) -> u32 {
        let mut queues = self.queues();
        queues.last_id += 1;
        let id = queues.last_id;
        queues.waiting.insert(id, work);
        id
    }

    fn collect(&self, job: u32) -> Option<Outcome> {
        let mut queues = self.queues();
        queues.waiting.remove(&job);
        queues.finished.remove(&job)
    }

    fn queues(&self) -> MutexGuard<'_, Queues> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The work that screens are waiting for.
pub(crate) struct Jobs {
    workshop: Workshop,
    waiting: HashMap<u32, Waiting>,
    /// Those that the shell has yet to hear of.
    pub new: Vec<u32>,
}

struct Waiting {
    screen: u64,
    progress: Arc<Progress>,
    deliver: Delivery,
}

impl Jobs {
    pub fn new(workshop: Workshop) -> Jobs {
        Jobs { workshop, waiting: HashMap::new(), new: Vec::new() }
    }
}

impl Context {
    /// Has `work` done in the background, and `done` called with its result and the acting screen, unless
    /// the job has been dropped by then. If the work panics, that screen hears [`Screen::job_failed`].
    pub fn job<S: Screen, T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        done: impl FnOnce(&mut S, T, &mut Context) + Send + 'static,
    ) -> Job {
        self.start_job(self.navigation.acting, work, |screen, outcome, cx| {
            done(downcast(screen), outcome, cx)
        })
    }

    /// The same for work that belongs to no screen.
    pub(crate) fn app_job<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        done: impl FnOnce(T, &mut Context) + Send + 'static,
    ) -> Job {
        self.start_job(HOME, work, |_, outcome, cx| done(outcome, cx))
    }

    fn start_job<T: Send + 'static>(
        &mut self,
        screen: u64,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        done: impl FnOnce(&mut dyn Any, T, &mut Context) + Send + 'static,
    ) -> Job {
        let progress = Arc::new(Progress::default());
        let for_worker = progress.clone();
        let id = self.jobs.workshop.accept(Box::new(move || Box::new(work(&for_worker))));
        let deliver: Delivery = Box::new(|screen, outcome, cx| {
            done(screen, *outcome.downcast().expect("a job returns its own type"), cx);
        });
        self.jobs.waiting.insert(id, Waiting { screen, progress: progress.clone(), deliver });
        self.jobs.new.push(id);
        Job(progress)
    }

    /// Hands a job's result, or its failure, to the screen that started it.
    pub(crate) fn finish_job(&mut self, job: u32, stack: &mut Stack) {
        let outcome = self.jobs.workshop.collect(job);
        let Some(waiting) = self.jobs.waiting.remove(&job).filter(|job| !job.progress.is_stopped()) else {
            return;
        };
        waiting.progress.done.store(true, Relaxed);
        stack.visit(waiting.screen, self, |screen, cx| match outcome {
            Some(outcome) => (waiting.deliver)(screen, outcome, cx),
            None => screen.hear(Event::JobFailed, cx),
        });
    }
}
