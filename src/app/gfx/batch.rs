//! Gathers triangles into as few draw calls as their textures allow.
//!
//! Invariant: positions are in pixels of the view, and triangles reach the GPU in the order given.
//! None reaches it before [`Batch::submit`], so a frame can be drawn more than once.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::{
    BLANK, FilterMode, Image, Material, MaterialParams, Mesh, PipelineParams, ShaderSource,
    Texture2D, Vec2, Vec4, Vertex, draw_mesh, gl_use_default_material, gl_use_material,
    load_material,
};
use macroquad::window::gl_set_drawcall_buffer_capacity;

use super::ArtError;

/// Each draw call of a frame has buffers of this size, whatever it draws.
const MAX_VERTICES: usize = 12_000;
const MAX_INDICES: usize = 36_000;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Projection;
varying vec2 uv;
varying vec4 multiply;
varying vec4 extra;
void main() {
    gl_Position = Projection * vec4(position.xy, 0.0, 1.0);
    uv = texcoord;
    multiply = color0 / 255.0;
    extra = vec4(normal.xyz, position.z);
}";

/// `extra.w` is the [`TextureSource`]. For a picture `extra.rgb` is added colour; for a field `extra.x`
/// is the stroke's radius and `extra.y` the pixels to a unit of the distance field.
///
/// It reads one texture only: software GL runs every branch on every pixel, and six more reads
/// made a fight two and a half times as slow.
const GENERAL_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
varying vec2 uv;
varying vec4 multiply;
varying vec4 extra;
void main() {
    vec4 texel = texture2D(Texture, uv);
    float cover = clamp((extra.x - texel.r) * extra.y + 0.5, 0.0, 1.0);
    gl_FragColor = extra.w > 0.5
        ? texel * multiply + vec4(extra.rgb * texel.a, 0.0)
        : multiply * cover;
}";

/// Backdrops cover most of the screen, and software GL pays for every instruction on every pixel.
const BACKDROP_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
varying vec2 uv;
varying vec4 multiply;
void main() {
    gl_FragColor = texture2D(Texture, uv) * multiply;
}";

/// For washes over much of the screen.
const FLAT_SHADER: &str = "#version 100
precision highp float;
varying vec4 multiply;
void main() {
    gl_FragColor = multiply;
}";

/// How a vertex reads the texture.
#[derive(Clone, Copy)]
pub enum TextureSource {
    Field,
    Picture,
}

impl TextureSource {
    pub fn vertex(self, at: Vec2, uv: Vec2, multiply: [u8; 4], extra: Vec4) -> Vertex {
        Vertex { position: at.extend(f32::from(self as u8)), uv, color: multiply, normal: extra }
    }
}

/// A vertex of a plain shape. It is a stroke wider than any field, so any texture will do.
pub fn flat(at: Vec2, colour: [u8; 4]) -> Vertex {
    TextureSource::Field.vertex(at, Vec2::ZERO, colour, Vec4::new(2.0, 1.0, 0.0, 0.0))
}

/// Which material draws; a change starts a draw call.
#[derive(Clone, Copy, PartialEq)]
pub enum MaterialPass {
    General,
    Backdrop,
    OpaqueBackdrop,
    Flat,
}

#[derive(Default)]
pub struct Batch {
    /// Indexed by [`MaterialPass`].
    materials: Vec<Material>,
    /// The draw calls of this frame. The last is the one being gathered.
    calls: Vec<(MaterialPass, Mesh)>,
}

impl Batch {
    pub fn new() -> Result<Self, ArtError> {
        // macroquad wants room to spare beyond the largest mesh.
        gl_set_drawcall_buffer_capacity(MAX_VERTICES + 1, MAX_INDICES + 1);
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        Ok(Self {
            materials: vec![
                material(GENERAL_SHADER, Some(over))?,
                material(BACKDROP_SHADER, Some(over))?,
                material(BACKDROP_SHADER, None)?,
                material(FLAT_SHADER, Some(over))?,
            ],
            calls: Vec::new(),
        })
    }

    /// Draws all that has been gathered since [`Self::end`], with the present camera.
    pub fn submit(&self) {
        for (pass, mesh) in &self.calls {
            gl_use_material(&self.materials[*pass as usize]);
            draw_mesh(mesh);
        }
        gl_use_default_material();
    }

    pub fn is_empty(&self) -> bool {
        self.calls.is_empty()
    }

    /// Forgets the frame, and returns the number of draw calls in it.
    pub fn end(&mut self) -> usize {
        self.calls.drain(..).count()
    }

    /// Forgets all that has been gathered, and returns it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn take(&mut self) -> Vec<Mesh> {
        self.calls.drain(..).map(|(_, mesh)| mesh).collect()
    }

    /// Adds triangles. With no `texture` they join whatever is being gathered.
    pub fn push(
        &mut self,
        pass: MaterialPass,
        texture: Option<&Texture2D>,
        vertices: &[Vertex],
        indices: &[u16],
    ) {
        if indices.is_empty() || vertices.len() > MAX_VERTICES || indices.len() > MAX_INDICES {
            return;
        }
        let can_join = |(its_pass, mesh): &(MaterialPass, Mesh)| {
            *its_pass == pass
                && mesh.vertices.len() + vertices.len() <= MAX_VERTICES
                && mesh.indices.len() + indices.len() <= MAX_INDICES
                && texture.zip(mesh.texture.as_ref()).is_none_or(|(a, b)| a == b)
        };
        if !self.calls.last().is_some_and(can_join) {
            let empty = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None };
            self.calls.push((pass, empty));
        }
        let (_, mesh) = self.calls.last_mut().expect("there is a call to join");
        if mesh.texture.is_none() {
            mesh.texture = texture.cloned();
        }
        let first = mesh.vertices.len() as u16;
        mesh.vertices.extend_from_slice(vertices);
        mesh.indices.extend(indices.iter().map(|index| first + index));
    }

    /// Sends a triangle that cannot be seen through each material, with each kind of texture.
    pub fn rehearse(&mut self) {
        let corners = [(-3.0, -3.0), (-1.0, -3.0), (-1.0, -1.0)]
            .map(|at| TextureSource::Picture.vertex(at.into(), Vec2::ZERO, [0; 4], Vec4::ZERO));
        // Sides that are powers of two, as those of macroquad's stand-in are, make another kind.
        for (pass, side, filter) in [
            (MaterialPass::General, 2, FilterMode::Linear),
            (MaterialPass::General, 3, FilterMode::Linear),
            (MaterialPass::Backdrop, 3, FilterMode::Linear),
            (MaterialPass::Backdrop, 3, FilterMode::Nearest),
            (MaterialPass::OpaqueBackdrop, 3, FilterMode::Linear),
            (MaterialPass::OpaqueBackdrop, 3, FilterMode::Nearest),
            (MaterialPass::Flat, 2, FilterMode::Linear),
        ] {
            let texture = Texture2D::from_image(&Image::gen_image_color(side, side, BLANK));
            texture.set_filter(filter);
            self.push(pass, Some(&texture), &corners, &[0, 1, 2]);
        }
    }
}

/// The triangles of four vertices given in order round a quadrilateral.
pub const QUAD: [u16; 6] = [0, 1, 2, 0, 2, 3];

/// The triangles of a convex outline of `corners` vertices.
pub fn fan(corners: usize) -> impl Iterator<Item = u16> {
    (2..corners as u16).flat_map(|corner| [0, corner - 1, corner])
}

fn material(fragment: &str, color_blend: Option<BlendState>) -> Result<Material, ArtError> {
    let pipeline_params = PipelineParams { color_blend, ..PipelineParams::default() };
    let params = MaterialParams { pipeline_params, ..MaterialParams::default() };
    load_material(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment }, params)
        .map_err(|error| ArtError::Shader(error.to_string()))
}
