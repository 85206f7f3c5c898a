//! The panel at the foot: the proof painted on a plan of the arena, and how the bots fare.

use egui_macroquad::egui::{self, Align2, Color32, FontId, Rect, Stroke, Ui, pos2, vec2};

use super::Editor;
use super::bar::{BAD, FAINT, GOOD, PLAIN, TROUGH};
use super::trial::Trial;
use crate::action::{ArenaTerrain, Mover, SurfaceShape};
use crate::base::{self, Facing, Length, TICKS_PER_SECOND};
use crate::workshop::{BotFigures, ProofScope, Trials};

const BOTS_WIDTH: f32 = 270.0;
const GROUND: Color32 = Color32::from_rgb(0x5c, 0x52, 0x96);
/// In units, above the highest place.
const HEADROOM: f32 = 60.0;
/// The plan holds still while places no higher than this come in.
const LEAST_HEIGHT: f32 = 160.0;

fn units(length: Length) -> f32 {
    length.steps() as f32 / Length::STEPS_PER_UNIT as f32
}

impl Editor {
    /// What the checks and the proof have come to, in a sentence.
    pub(super) fn verdict(&self) -> (String, Color32) {
        let problems = self.project.checked.problems.len();
        let trials = match &self.trials {
            _ if !self.project.is_checked() => return ("Checking.".to_owned(), PLAIN),
            Some(trials) if trials.scope == self.proof_scope() => trials,
            Some(_) => return ("Checking.".to_owned(), PLAIN),
            None if problems == 0 => {
                return (format!("No file has the fight `{}` any more.", self.project.fight), BAD);
            }
            None if problems == 1 => {
                return ("There is a problem to mend before it can be proved.".to_owned(), BAD);
            }
            None => {
                return (
                    format!("There are {problems} problems to mend before it can be proved."),
                    BAD,
                );
            }
        };
        match (trials.flaws.first(), trials.progress) {
            (Some(flaw), _) => (format!("Unfair: {flaw}."), BAD),
            (None, Some((_, 0))) => {
                ("No phase uses this attack, so there is nothing to prove.".to_owned(), PLAIN)
            }
            (None, Some((done, all))) if done == all => {
                ("Fair: every case has a way out.".to_owned(), GOOD)
            }
            (None, progress) => (
                format!("Proving: {}%.", progress.map_or(0, |(done, all)| 100 * done / all)),
                PLAIN,
            ),
        }
    }

    pub(super) fn show_trials(&mut self, ui: &mut Ui) {
        let trials = self.trials.take();
        egui::SidePanel::right("bots").exact_width(BOTS_WIDTH).resizable(false).show_inside(
            ui,
            |ui| {
                trials.iter().for_each(|trials| show_bots(ui, trials, self.attack()));
            },
        );
        self.trials = trials;
        ui.add_space(3.0);
        ui.horizontal(|ui| {
            ui.label("Prove");
            for (label, is_whole) in [("this attack", false), ("the whole boss", true)] {
                let response = ui
                    .selectable_label((self.proof_scope() == ProofScope::Whole) == is_whole, label);
                if self.clicked(label, &response, ui) {
                    self.proves_everything = is_whole;
                }
            }
            if self.trials.as_ref().is_some_and(|trials| !trials.flaws.is_empty())
                && self.button(ui, "Play the best try", "Or click a red mark")
            {
                self.play_best_try(0);
            }
        });
        let (words, colour) = self.verdict();
        ui.allocate_ui(vec2(ui.available_width(), 30.0), |ui| {
            ui.set_min_height(30.0);
            ui.colored_label(colour, words);
        });
        let trials = self.trials.take();
        let flaw = trials.as_ref().and_then(|trials| self.show_plan(ui, trials));
        self.trials = trials;
        flaw.into_iter().for_each(|flaw| self.play_best_try(flaw));
    }

    fn play_best_try(&mut self, flaw: usize) {
        let Some(Trials { flaws, content, .. }) = &self.trials else { return };
        self.wanted_trial = flaws[flaw]
            .best_try(content)
            .map(|played| Trial::watching(played, flaws[flaw].to_string()));
    }

    /// Returns the flaw whose mark was clicked.
    fn show_plan(&mut self, ui: &mut Ui, trials: &Trials) -> Option<usize> {
        let (area, painter) =
            ui.allocate_painter(ui.available_size() - vec2(4.0, 4.0), egui::Sense::click());
        painter.rect_filled(area.rect, 3.0, TROUGH);
        let (fight, phase) = (
            trials.content.fights.get(&self.project.fight)?,
            trials.flaws.first().map_or(0, |flaw| flaw.phase - 1),
        );
        let terrain = ArenaTerrain::in_phase(fight, phase, &trials.content);
        let (left, right) = (terrain.arena.walls.0.0 as f32, terrain.arena.walls.1.0 as f32);
        let heights = trials.places.keys().map(|&(_, height)| height as f32);
        let (low, high) = heights.fold((0.0f32, LEAST_HEIGHT), |(low, high), height| {
            (low.min(height), high.max(height))
        });
        let inside = area.rect.shrink(7.0);
        let scale =
            vec2(inside.width() / (right - left), inside.height() / (high - low + HEADROOM));
        let point = |x: f32, height: f32| {
            pos2(inside.left() + (x - left) * scale.x, inside.bottom() - (height - low) * scale.y)
        };
        let rect = |area: base::Rect| {
            Rect::from_two_pos(
                point(units(area.left), units(area.top)),
                point(units(area.right), units(area.bottom)),
            )
        };
        for surface in terrain.surfaces(Mover::HERO) {
            let own = rect(surface.area);
            let corners = match surface.shape {
                SurfaceShape::Ramp(Facing::Right) => {
                    vec![own.right_top(), own.right_bottom(), own.left_bottom()]
                }
                SurfaceShape::Ramp(Facing::Left) => {
                    vec![own.left_top(), own.right_bottom(), own.left_bottom()]
                }
                _ => {
                    painter.rect_filled(
                        own.with_max_y(own.bottom().max(own.top() + 2.0)).intersect(area.rect),
                        0.0,
                        GROUND,
                    );
                    continue;
                }
            };
            painter.add(egui::Shape::convex_polygon(corners, GROUND, Stroke::NONE));
        }
        if !terrain.arena.no_floor {
            painter.hline(inside.x_range(), point(left, 0.0).y + 1.0, Stroke::new(2.0, GROUND));
        }
        let marks =
            Vec::from_iter(trials.places.iter().map(|(&(x, height), &flaw)| {
                (point(x as f32, height as f32) - vec2(0.0, 5.0), flaw)
            }));
        for &(at, _) in marks.iter().filter(|(_, flaw)| flaw.is_none()) {
            painter.rect_filled(
                Rect::from_center_size(at + vec2(0.0, 2.0), vec2(3.0, 5.0)),
                0.0,
                GOOD,
            );
        }
        let red = Vec::from_iter(marks.iter().filter_map(|&(at, flaw)| Some((at, flaw?))));
        for &(at, _) in &red {
            painter.rect_filled(
                Rect::from_center_size(at - vec2(0.0, 3.0), vec2(5.0, 16.0)),
                1.0,
                BAD,
            );
        }
        if let Some(&(at, _)) = red.iter().min_by_key(|(_, flaw)| flaw) {
            self.mark("red mark", at, ui);
        }
        let pointer = area.hover_pos()?;
        let near = red.iter().filter(|(at, _)| at.distance(pointer) < 14.0);
        let &(_, flaw) = near.min_by_key(|(at, _)| at.distance(pointer) as u32)?;
        let foe = point(trials.flaws[flaw].foe_x as f32, 0.0);
        painter.vline(foe.x, inside.y_range(), Stroke::new(1.0, PLAIN));
        painter.text(
            pos2(foe.x + 3.0, inside.top()),
            Align2::LEFT_TOP,
            &trials.flaws[flaw].foe,
            FontId::proportional(11.0),
            PLAIN,
        );
        area.on_hover_text_at_pointer(format!("{}. Click to see the best try.", trials.flaws[flaw]))
            .clicked()
            .then_some(flaw)
    }
}

fn show_bots(ui: &mut Ui, trials: &Trials, attack: Option<String>) {
    ui.add_space(3.0);
    egui::Grid::new("figures").min_col_width(30.0).show(ui, |ui| {
        let headings = [
            ("Bot", "`average` should win most runs, and `masher` few"),
            ("Wins", "Of the runs so far"),
            ("Time", "The median of its wins"),
            ("Rank", "The median of its wins"),
            ("Hurt", "The HP that this attack, or else all of them, took in a run"),
        ];
        headings
            .into_iter()
            .for_each(|(heading, help)| _ = ui.colored_label(FAINT, heading).on_hover_text(help));
        ui.end_row();
        for (name, BotFigures { runs, wins, damage }) in &trials.bots {
            let (mut times, mut ranks): (Vec<_>, Vec<_>) = wins.iter().copied().unzip();
            times.sort_unstable();
            ranks.sort_unstable();
            let hurt = damage
                .iter()
                .filter(|(skill, _)| attack.as_deref().is_none_or(|own| own == &***skill));
            let cells = [
                Some(name.to_string()),
                Some(format!("{} of {runs}", wins.len())),
                times.get(wins.len() / 2).map(|ticks| format!("{} s", ticks / TICKS_PER_SECOND)),
                ranks.get(wins.len() / 2).map(|rank| rank.to_string()),
                hurt.map(|(_, hp)| hp)
                    .sum::<i64>()
                    .checked_div((*runs).into())
                    .map(|hp| hp.to_string()),
            ];
            cells.into_iter().for_each(|cell| _ = ui.label(cell.unwrap_or("-".to_owned())));
            ui.end_row();
        }
    });
}
