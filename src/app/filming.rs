//! The frame loop for saving pictures: one tick a frame, as fast as it can, drawing only those wanted.
//!
//! The flash limit runs on the film's own clock, so played at 60 frames a second the pictures are
//! what a player would see.

use macroquad::prelude::{get_screen_data, next_frame};

use super::StartError;
use super::frame_log::FrameLog;
use super::game::{Frame, Game};
use super::gfx::Gfx;
use super::input::{Controls, Devices};
use super::sound::Sounds;
use crate::base::TICKS_PER_SECOND;
use crate::platform::film::Film;

pub async fn run(
    mut film: Film,
    mut game: Game,
    mut gfx: Gfx,
    mut sounds: Sounds,
) -> Result<(), StartError> {
    let (mut controls, mut log) = (Controls::default(), FrameLog::open());
    let (mut devices, seconds, mut now) = (Devices::open(), 1.0 / TICKS_PER_SECOND as f32, 0.0);
    while !film.is_done() {
        now += f64::from(seconds);
        devices.poll(&mut controls, seconds);
        game.update(&mut Frame {
            gfx: &mut gfx,
            controls: &mut controls,
            sounds: &mut sounds,
            seconds,
        })?;
        let file = if game.is_loading() { None } else { film.advance() };
        if game.is_loading() || file.is_some() {
            let lacks_sounds = !sounds.is_ready();
            sounds.prepare(f64::INFINITY);
            gfx.begin_frame();
            gfx.rasterise(f64::INFINITY);
            game.draw(&mut gfx, &controls);
            log.note(&game.status(), &gfx.end_frame_at(now), lacks_sounds);
            file.inspect(|file| get_screen_data().export_png(&file.to_string_lossy()));
            next_frame().await;
        }
    }
    Ok(())
}
