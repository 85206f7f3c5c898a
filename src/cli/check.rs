//! `check`: every problem in the content.

use serde_json::json;

use super::Failure;
use super::output::Output;
use crate::content::Problems;

pub(super) fn run(problems: Option<&Problems>, output: Output) -> Result<(), Failure> {
    let list = problems.map_or(&[][..], Problems::list);
    let readable =
        || problems.map_or("The content has no problems.".to_owned(), Problems::to_string);
    output.print(&json!({ "problems": list }), readable)?;
    problems.map_or(Ok(()), |it| Err(Failure::Unusable(count(it))))
}

pub(super) fn count(problems: &Problems) -> String {
    match problems.list().len() {
        1 => "the content has 1 problem".to_owned(),
        count => format!("the content has {count} problems"),
    }
}
