//! Gathers problems as the checks find them, and keeps out those that only follow from another.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Problem, Problems, SetupError};
use crate::base::Complaint;
use crate::content::reader::{Dialect, Mistake, Node, Step};
use crate::content::{SourceFile, limits};

struct Finding {
    file: Arc<SourceFile>,
    path: Vec<Step>,
    /// Its bytes in the file. With none, it is at the value that `path` leads to.
    at: Option<std::ops::Range<usize>>,
    complaint: Complaint,
}

/// All that has been found so far.
#[derive(Default)]
pub struct Findings {
    found: Vec<Finding>,
    /// The ids and paths of what is there but could not be read. To name one is no further mistake.
    excused: BTreeSet<String>,
    places: Vec<Place>,
}

/// For a file that is not RON: the bytes that the values under a path came from, and their label.
type Place = (Arc<SourceFile>, Vec<Step>, std::ops::Range<usize>, String);

impl Findings {
    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    fn is_full(&self) -> bool {
        self.found.len() >= limits::PROBLEMS
    }

    pub fn excuse(&mut self, name: &str) {
        self.excused.insert(name.to_owned());
    }

    pub fn is_excused(&self, name: &str) -> bool {
        self.excused.contains(name)
    }

    /// Says where in `file` to point for any problem at `path` or under it, and what to call that.
    pub fn locate(
        &mut self,
        file: &Arc<SourceFile>,
        path: Vec<Step>,
        at: std::ops::Range<usize>,
        label: String,
    ) {
        self.places.push((Arc::clone(file), path, at, label));
    }

    /// A mistake whose bytes are known.
    pub fn mistake(&mut self, file: &Arc<SourceFile>, mistake: Mistake) {
        self.mistake_at(file, Vec::new(), mistake);
    }

    pub fn mistake_at(&mut self, file: &Arc<SourceFile>, path: Vec<Step>, mistake: Mistake) {
        let Mistake { at, complaint } = mistake;
        self.add(Finding { file: Arc::clone(file), path, at: Some(at), complaint });
    }

    fn add(&mut self, finding: Finding) {
        if !self.is_full() {
            self.found.push(finding);
        }
    }

    /// Gives each its line and column, if there are any.
    pub fn finish(mut self) -> Result<(), Problems> {
        let (mut list, is_cut_short) = (Vec::new(), self.is_full());
        self.found.sort_by_key(|finding| Arc::as_ptr(&finding.file));
        for of_file in self.found.chunk_by(|a, b| Arc::ptr_eq(&a.file, &b.file)) {
            let file = &of_file[0].file;
            let needs_tree = of_file.iter().any(|finding| finding.at.is_none());
            let tree = needs_tree.then(|| Node::parse(&file.text, Dialect::CARRIED).ok()).flatten();
            for Finding { path, at, complaint, .. } in of_file {
                let mut places = self.places.iter().filter(|(of, ..)| Arc::ptr_eq(of, file));
                let place = places.find(|(_, above, ..)| path.starts_with(above));
                let complaint = &complaint.clone().about(place.map_or("", |(.., label)| label));
                let at = at.as_ref().or(place.map(|(_, _, at, _)| at)).cloned();
                let at = at.or(tree.as_ref().map(|root| root.find(path)));
                list.push(Problem::new(file, at.unwrap_or(0..0), &written(path), complaint));
            }
        }
        let order = |problem: &Problem| (problem.file.clone(), problem.line, problem.column);
        list.sort_by_key(order);
        list.dedup();
        if list.is_empty() { Ok(()) } else { Err(Problems { list, is_cut_short }) }
    }
}

fn written(path: &[Step]) -> String {
    String::from_iter(path.iter().map(Step::to_string)).trim_start_matches('.').to_owned()
}

/// Collects the problems of one value, knowing where in which file that value stands.
pub struct Report<'a> {
    findings: &'a mut Findings,
    file: &'a Arc<SourceFile>,
    /// The values that could not be read, and hold a stand-in.
    doubts: &'a [Vec<Step>],
    path: Vec<Step>,
}

impl SetupError {
    /// Runs checks that were written for a file on something that comes from none.
    pub(crate) fn first_of(check: impl FnOnce(&mut Report<'_>)) -> Result<(), Self> {
        Report::first_of(check).map_or(Ok(()), |(field, why)| Err(Self(format!("{field}: {why}"))))
    }
}

impl<'a> Report<'a> {
    pub fn new(
        file: &'a Arc<SourceFile>,
        doubts: &'a [Vec<Step>],
        findings: &'a mut Findings,
    ) -> Self {
        Self { findings, file, doubts, path: Vec::new() }
    }

    /// The field and the fault of the first problem with something that comes from no file.
    pub fn first_of(check: impl FnOnce(&mut Report<'_>)) -> Option<(String, String)> {
        let (no_file, mut findings) = (Arc::new(SourceFile::new("", "")), Findings::default());
        check(&mut Report::new(&no_file, &[], &mut findings));
        let first = findings.found.first()?;
        Some((written(&first.path), first.complaint.message.clone()))
    }

    /// The report for a field of this value, or for a key of this map.
    pub fn field(&mut self, name: &str) -> Report<'_> {
        self.descend(Step::Field(name.to_owned()))
    }

    /// The report for an element of this list or tuple.
    pub fn index(&mut self, index: usize) -> Report<'_> {
        self.descend(Step::Index(index))
    }

    fn descend(&mut self, step: Step) -> Report<'_> {
        let path = self.path.iter().cloned().chain([step]).collect();
        Report { findings: self.findings, file: self.file, doubts: self.doubts, path }
    }

    /// Checks each element of the list in the field `name`.
    pub fn each<T>(&mut self, name: &str, list: &[T], mut check: impl FnMut(&T, &mut Report<'_>)) {
        for (index, element) in list.iter().enumerate() {
            if !self.findings.is_full() {
                check(element, &mut self.field(name).index(index));
            }
        }
    }

    /// The same for a list that may have no more than `most`. It checks none of a longer one.
    pub fn up_to<T>(
        &mut self,
        most: usize,
        name: &str,
        list: &[T],
        check: impl FnMut(&T, &mut Report<'_>),
    ) {
        match list.len() {
            count if count > most => self
                .field(name)
                .problem(format!("this list has {count} entries"), format!("keep it to {most}")),
            _ => self.each(name, list, check),
        }
    }

    /// Whether a problem reported here would be dropped, so that callers can skip working out a
    /// suggestion.
    pub fn is_deaf(&self) -> bool {
        let overlaps =
            |doubt: &Vec<Step>| doubt.starts_with(&self.path) || self.path.starts_with(doubt);
        self.findings.is_full() || self.doubts.iter().any(overlaps)
    }

    pub fn is_excused(&self, name: &str) -> bool {
        self.findings.is_excused(name)
    }

    /// Says what is wrong with this value, and what to do about it.
    pub fn problem(&mut self, message: impl Into<String>, help: impl Into<String>) {
        self.complain(Complaint::new(message, help));
    }

    /// The same for a complaint that was made elsewhere, or a message that has no help.
    pub fn complain(&mut self, complaint: impl Into<Complaint>) {
        if !self.is_deaf() {
            let (file, path) = (Arc::clone(self.file), self.path.clone());
            self.findings.add(Finding { file, path, at: None, complaint: complaint.into() });
        }
    }

    /// A mistake in another file, such as a picture, that this value has brought to light.
    pub fn mistake(&mut self, file: &Arc<SourceFile>, mistake: Mistake) {
        self.findings.mistake(file, mistake);
    }

    /// Requires the number in the field `name` to lie in `allowed`. NaN lies in no range.
    pub fn range<T: PartialOrd + Display>(
        &mut self,
        name: &str,
        value: T,
        allowed: RangeInclusive<T>,
    ) {
        if !allowed.contains(&value) {
            self.field(name).within(value, allowed);
        }
    }

    /// Requires this number to lie in `allowed`.
    pub fn within<T: PartialOrd + Display>(&mut self, value: T, allowed: RangeInclusive<T>) {
        if !allowed.contains(&value) {
            let (least, most) = allowed.into_inner();
            let advice = match value > most {
                true => format!("write {most} or less"),
                false => format!("write {least} or more"),
            };
            let message = format!("{value} is out of range: it must be from {least} to {most}");
            self.problem(message, advice);
        }
    }
}
