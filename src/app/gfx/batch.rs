//! Gathers triangles into as few draw calls as their textures allow.
//!
//! The first few atlas pages that a frame uses are all bound at once, so going from one to another
//! starts no call.
//!
//! Invariant: positions are in pixels of the view, and triangles reach the GPU in the order given.

use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation};
use macroquad::prelude::{
    BLANK, FilterMode, Image, Material, MaterialParams, Mesh, PipelineParams, ShaderSource,
    Texture2D, Vec2, Vec4, Vertex, draw_mesh, gl_use_default_material, gl_use_material,
    load_material,
};
use macroquad::window::gl_set_drawcall_buffer_capacity;

use super::ArtError;

const MAX_VERTICES: usize = 24_000;
const MAX_INDICES: usize = 72_000;
/// With the glyphs, the mesh's own and one of macroquad's, these are the eight textures that WebGL promises.
const PAGES: [&str; 5] = ["Page0", "Page1", "Page2", "Page3", "Page4"];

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

/// `extra.w` is the [`Source`]. For a sprite `extra.rgb` is added colour; for a glyph `extra.x`
/// is the stroke's radius and `extra.y` the pixels to a unit of the distance field.
const GENERAL_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
uniform sampler2D Glyphs;
uniform sampler2D Page0, Page1, Page2, Page3, Page4;
varying vec2 uv;
varying vec4 multiply;
varying vec4 extra;
void main() {
    vec4 colour = multiply;
    if (extra.w > 1.5) {
        vec4 texel;
        if (extra.w < 2.5) texel = texture2D(Texture, uv);
        else if (extra.w < 3.5) texel = texture2D(Page0, uv);
        else if (extra.w < 4.5) texel = texture2D(Page1, uv);
        else if (extra.w < 5.5) texel = texture2D(Page2, uv);
        else if (extra.w < 6.5) texel = texture2D(Page3, uv);
        else texel = texture2D(Page4, uv);
        colour = texel * multiply + vec4(extra.rgb * texel.a, 0.0);
    } else if (extra.w > 0.5) {
        colour *= clamp((extra.x - texture2D(Glyphs, uv).r) * extra.y + 0.5, 0.0, 1.0);
    }
    gl_FragColor = colour;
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

/// Where a vertex takes its colour from.
#[derive(Clone, Copy)]
pub enum Source {
    Flat,
    Glyph,
    /// The mesh's own.
    Texture,
    /// One of [`PAGES`].
    Page(u8),
}

impl Source {
    pub fn vertex(self, at: Vec2, uv: Vec2, multiply: [u8; 4], extra: Vec4) -> Vertex {
        let code = match self {
            Self::Flat => 0,
            Self::Glyph => 1,
            Self::Texture => 2,
            Self::Page(slot) => 3 + slot,
        };
        Vertex { position: at.extend(f32::from(code)), uv, color: multiply, normal: extra }
    }
}

/// Which material draws; a change starts a draw call.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    General,
    Backdrop,
    OpaqueBackdrop,
}

pub struct Batch {
    /// Indexed by [`Pass`].
    materials: [Material; 3],
    pass: Pass,
    mesh: Mesh,
    /// Those that this frame has used, in the order of [`PAGES`].
    pages: Vec<Texture2D>,
    /// Stands in for the rest.
    blank: Texture2D,
    draw_calls: usize,
}

impl Batch {
    pub fn new(glyphs: &Texture2D) -> Result<Self, ArtError> {
        // macroquad wants room to spare beyond the largest mesh.
        gl_set_drawcall_buffer_capacity(MAX_VERTICES + 1, MAX_INDICES + 1);
        let over = BlendState::new(
            Equation::Add,
            BlendFactor::One,
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        );
        let general = material(GENERAL_SHADER, Some(over), &[&["Glyphs"], &PAGES[..]].concat())?;
        general.set_texture("Glyphs", glyphs.clone());
        Ok(Self {
            materials: [
                general,
                material(BACKDROP_SHADER, Some(over), &[])?,
                material(BACKDROP_SHADER, None, &[])?,
            ],
            pass: Pass::General,
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
            pages: Vec::new(),
            blank: Texture2D::from_image(&Image::gen_image_color(2, 2, BLANK)),
            draw_calls: 0,
        })
    }

    pub fn begin(&mut self) {
        self.draw_calls = 0;
        self.pages.clear();
    }

    /// Returns the number of draw calls since [`Self::begin`].
    pub fn end(&mut self) -> usize {
        self.flush();
        // macroquad reads these when it sends the frame, and not for each call.
        for (slot, name) in PAGES.into_iter().enumerate() {
            let page = self.pages.get(slot).unwrap_or(&self.blank);
            self.materials[Pass::General as usize].set_texture(name, page.clone());
        }
        gl_use_default_material();
        self.draw_calls
    }

    /// How to draw from this atlas page with no texture of the mesh's own, unless too many are in use.
    pub fn bind(&mut self, page: &Texture2D) -> Option<Source> {
        let slot = self.pages.iter().position(|it| it == page).unwrap_or(self.pages.len());
        if slot == self.pages.len() && slot < PAGES.len() {
            self.pages.push(page.clone());
        }
        (slot < PAGES.len()).then_some(Source::Page(slot as u8))
    }

    /// Adds triangles. With no `texture` they join whatever is being gathered.
    pub fn push(
        &mut self,
        pass: Pass,
        texture: Option<&Texture2D>,
        vertices: &[Vertex],
        indices: &[u16],
    ) {
        if vertices.len() > MAX_VERTICES || indices.len() > MAX_INDICES {
            return;
        }
        let full = self.mesh.vertices.len() + vertices.len() > MAX_VERTICES
            || self.mesh.indices.len() + indices.len() > MAX_INDICES;
        let other_texture = texture.zip(self.mesh.texture.as_ref()).is_some_and(|(a, b)| a != b);
        if full || other_texture || pass != self.pass {
            self.flush();
            self.pass = pass;
        }
        if self.mesh.texture.is_none() {
            self.mesh.texture = texture.cloned();
        }
        let first = self.mesh.vertices.len() as u16;
        self.mesh.vertices.extend_from_slice(vertices);
        self.mesh.indices.extend(indices.iter().map(|index| first + index));
    }

    /// Sends a triangle that cannot be seen through each material, with each kind of texture.
    pub fn rehearse(&mut self) {
        let corners = [(-3.0, -3.0), (-1.0, -3.0), (-1.0, -1.0)]
            .map(|at| Source::Texture.vertex(at.into(), Vec2::ZERO, [0; 4], Vec4::ZERO));
        // An atlas page's sides are mostly powers of two, and those of a layer are not.
        for (pass, side, filter) in [
            (Pass::General, 2, FilterMode::Linear),
            (Pass::General, 3, FilterMode::Linear),
            (Pass::Backdrop, 3, FilterMode::Linear),
            (Pass::Backdrop, 3, FilterMode::Nearest),
            (Pass::OpaqueBackdrop, 3, FilterMode::Linear),
            (Pass::OpaqueBackdrop, 3, FilterMode::Nearest),
        ] {
            let texture = Texture2D::from_image(&Image::gen_image_color(side, side, BLANK));
            texture.set_filter(filter);
            self.push(pass, Some(&texture), &corners, &[0, 1, 2]);
        }
    }

    fn flush(&mut self) {
        if !self.mesh.indices.is_empty() {
            gl_use_material(&self.materials[self.pass as usize]);
            draw_mesh(&self.mesh);
            self.draw_calls += 1;
        }
        self.mesh.vertices.clear();
        self.mesh.indices.clear();
        self.mesh.texture = None;
    }
}

/// The triangles of four vertices given in order round a quadrilateral.
pub const QUAD: [u16; 6] = [0, 1, 2, 0, 2, 3];

/// The triangles of a convex outline of `corners` vertices.
pub fn fan(corners: usize) -> impl Iterator<Item = u16> {
    (2..corners as u16).flat_map(|corner| [0, corner - 1, corner])
}

fn material(
    fragment: &str,
    color_blend: Option<BlendState>,
    textures: &[&str],
) -> Result<Material, ArtError> {
    let params = MaterialParams {
        pipeline_params: PipelineParams { color_blend, ..PipelineParams::default() },
        uniforms: Vec::new(),
        textures: textures.iter().map(|&name| name.to_owned()).collect(),
    };
    load_material(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment }, params)
        .map_err(|error| ArtError::Shader(error.to_string()))
}
