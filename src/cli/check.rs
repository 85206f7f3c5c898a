//! `check`: every problem in the content, or if there are none, every warning.

use std::sync::Arc;

use serde_json::json;

use super::Failure;
use super::output::Output;
use crate::content::{Content, Problem, Problems};

pub(super) fn run(loaded: Result<Content, Problems>, output: Output) -> Result<(), Failure> {
    match loaded {
        Ok(content) => {
            let warnings = crate::lint::warnings(&Arc::new(content));
            output.print(&json!({ "problems": [], "warnings": warnings }), || passed(&warnings))
        }
        Err(problems) => {
            let report = json!({ "problems": problems.list(), "warnings": [] });
            output.print(&report, || problems.to_string())?;
            Err(Failure::Unusable(count(&problems)))
        }
    }
}

fn passed(warnings: &[Problem]) -> String {
    let listed =
        String::from_iter(warnings.iter().map(|warning| format!("warning: {warning}\n\n")));
    match warnings.len() {
        0 => "The content has no problems.".to_owned(),
        1 => format!("{listed}The content has no problems, and 1 warning. It can be played."),
        count => {
            format!("{listed}The content has no problems, and {count} warnings. It can be played.")
        }
    }
}

pub(super) fn count(problems: &Problems) -> String {
    match problems.list().len() {
        1 => "the content has 1 problem".to_owned(),
        count => format!("the content has {count} problems"),
    }
}
