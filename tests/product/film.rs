//! Reads the pictures that the game saves under `FLASHGUARD_FILM`.

use std::path::Path;

pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// RGBA, in rows from the top.
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub fn of_frame(film: &Path, frame: u64) -> Self {
        Self::of_file(&film.join(format!("{frame:05}.png")))
    }

    pub fn of_file(path: &Path) -> Self {
        let file = std::fs::File::open(path).unwrap();
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size()];
        let info = reader.next_frame(&mut bytes).unwrap();
        let pixels = bytes.as_chunks().0.to_vec();
        Self { width: info.width as usize, height: info.height as usize, pixels }
    }
}
