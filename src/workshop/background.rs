//! Work on another thread, which reports as it goes and stops once nobody is listening.

use std::sync::mpsc::{Receiver, TryRecvError, channel};

pub(super) struct Background<T> {
    reports: Receiver<T>,
    pub is_done: bool,
}

impl<T: Send + 'static> Background<T> {
    /// `work` is given a way to report, which returns whether to go on.
    pub fn start(work: impl FnOnce(&dyn Fn(T) -> bool) + Send + 'static) -> Self {
        let (sender, reports) = channel();
        std::thread::spawn(move || work(&|report| sender.send(report).is_ok()));
        Self { reports, is_done: false }
    }

    /// The reports since the last call.
    pub fn news(&mut self) -> Vec<T> {
        Vec::from_iter(std::iter::from_fn(|| {
            let report = self.reports.try_recv();
            self.is_done = matches!(report, Err(TryRecvError::Disconnected));
            report.ok()
        }))
    }
}
