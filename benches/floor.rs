//! The floor that `scripts/measure` compares the game with: a bare window, and one texture over it.

use macroquad::prelude::*;

const SIZE: (u16, u16) = (1280, 720);

fn window() -> Conf {
    Conf { window_width: SIZE.0.into(), window_height: SIZE.1.into(), ..Conf::default() }
}

#[macroquad::main(window)]
async fn main() {
    let texture = Texture2D::from_image(&Image::gen_image_color(SIZE.0, SIZE.1, ORANGE));
    loop {
        draw_texture(&texture, 0.0, 0.0, WHITE);
        next_frame().await;
    }
}
