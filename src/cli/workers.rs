//! Long jobs on every core, behind a progress bar.
//!
//! Invariant: results come back in the order of the jobs, however many threads there are.

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::Failure;

#[derive(Args, Clone, Copy)]
pub(super) struct Workers {
    /// How many threads to use; the results are the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Workers {
    /// The bar is on standard error, and shows only if that is a terminal.
    pub fn map<J: Sync, R: Send>(
        self,
        title: &str,
        jobs: &[J],
        work: impl Fn(&J) -> R + Sync,
    ) -> Result<Vec<R>, Failure> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.map_or(0, usize::from));
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left")
            .expect("the template is valid");
        let bar = ProgressBar::new(jobs.len() as u64)
            .with_style(style)
            .with_message(title.escape_debug().to_string());
        let counted = |job| (work(job), bar.inc(1)).0;
        let pool = pool.build().map_err(Failure::unusable)?;
        let results = pool.install(|| jobs.par_iter().with_max_len(1).map(counted).collect());
        bar.finish_and_clear();
        Ok(results)
    }
}
