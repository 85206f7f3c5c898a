//! Chooses a plan: the one that it would like, if that is safe, and otherwise the simplest that is.

use super::ledges::Routes;
use super::plan::{Forecast, INSET, Outlook, Plan};
use super::reading::Track;
use crate::base::Length;
use crate::bots::body::BodyModel;

/// The steps by which it tries to lead a blow with a jump, or with a dash.
const LEADS: [i32; 4] = [16, 22, 11, 30];
/// How far to each side it tries to step, in units.
const STEPS: [i32; 7] = [0, 24, 48, 80, 120, 170, 240];
/// How many of the nearest places it tries, and how many of those with a jump or a dash as well.
const MOST_PLACES: usize = 22;
const MOST_STUNTS: usize = 12;

/// `wanted` are in order of preference. The first clean plan is taken, or else the least bad.
pub(super) fn choose(
    wanted: Vec<Plan>,
    routes: &Routes,
    model: &BodyModel,
    outlook: &Outlook<'_>,
) -> (Plan, Forecast) {
    let mut best = None::<(Plan, Forecast)>;
    let mut is_clean = |plan: Plan| {
        let forecast = plan.forecast(model, outlook, None);
        let (is_clean, harm) = (forecast.is_clean(), forecast.harm);
        if best.as_ref().is_none_or(|(_, known)| forecast.merit() > known.merit()) {
            best = Some((plan, forecast));
        }
        (is_clean, harm)
    };
    let is_agile = outlook.range.height > Length::ZERO;
    // What sweeps toward her is jumped or dashed. What stays put is walked away from, if it can be.
    let prefers_stunts = outlook.tracks.is_empty() || outlook.tracks.iter().any(Track::moves);
    let mut failed = Vec::new();
    'search: for group in [Some(wanted), None] {
        let is_last = group.is_none();
        for plan in group.unwrap_or_else(|| places(routes, model)) {
            match is_clean(plan.clone()) {
                (true, _) => break 'search,
                (false, harm) => failed.push((plan, harm)),
            }
        }
        if is_agile && (prefers_stunts || is_last) {
            let tried = failed.drain(..).take(MOST_STUNTS);
            if tried.flat_map(|(plan, harm)| stunts(&plan, harm)).any(|plan| is_clean(plan).0) {
                break;
            }
        }
    }
    best.unwrap_or_default()
}

/// The same plan with a dash or a jump, timed for the step on which it would otherwise be hurt.
fn stunts(plan: &Plan, harm: Option<i32>) -> Vec<Plan> {
    let with = |jump, dash| Plan { jump, dash, ..plan.clone() };
    let Some(harm) = harm else { return vec![with(None, Some(0)), with(Some(0), None)] };
    let mut steps = Vec::from_iter(LEADS.map(|lead| (harm - lead).max(0)));
    steps.dedup();
    let jumps = steps.iter().map(|&step| with(Some(step), None));
    let dashes = [
        with(None, Some(0)),
        with(None, Some(steps[0])),
        with(Some(steps[0]), Some(steps[0] + 16)),
    ];
    jumps.chain(dashes).collect()
}

/// Plans for the nearest places, the cheapest first.
fn places(routes: &Routes, model: &BodyModel) -> Vec<Plan> {
    let x = model.body.feet.x;
    let mut places = Vec::new();
    for (index, ledge) in routes.reachable() {
        let xs = STEPS.iter().flat_map(|&step| [x + Length::units(step), x - Length::units(step)]);
        places.extend(
            xs.map(|x| ledge.nearest(x, INSET / 2)).map(|x| (routes.cost(index, x), index, x)),
        );
    }
    places.sort();
    places.dedup();
    places
        .into_iter()
        .take(MOST_PLACES)
        .map(|(_, ledge, x)| Plan::to(routes.path(ledge), x))
        .collect()
}
