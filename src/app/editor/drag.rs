//! Follows one press of the mouse over an area that has many handles.
//!
//! Invariant: a press, its moves and its release are all seen, even if they come in one slow frame.

use egui_macroquad::egui::{Event, PointerButton, Pos2, Response};

/// In points. A press that moves no further than this only selects.
const SLACK: f32 = 2.0;

/// `Handle` is what can be held.
pub(super) struct Drag<Handle> {
    /// With where it was taken hold of, and whether it has moved since.
    held: Option<(Handle, Pos2, bool)>,
    /// A release that came before the press, in the same frame, is another click's.
    began_this_frame: bool,
}

impl<Handle> Default for Drag<Handle> {
    fn default() -> Self {
        Self { held: None, began_this_frame: false }
    }
}

/// Where the area was pressed in this frame.
pub(super) fn press(area: &Response) -> Option<Pos2> {
    let at = area.ctx.input(|input| {
        input.events.iter().find_map(|event| match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                Some(pos)
            }
            _ => None,
        })
    })?;
    let is_uncovered =
        area.ctx.memory(|memory| memory.top_modal_layer().is_none() && !memory.any_popup_open())
            && area.ctx.layer_id_at(at).is_none_or(|layer| layer == area.layer_id);
    (is_uncovered && area.rect.contains(at)).then_some(at)
}

impl<Handle: Clone> Drag<Handle> {
    pub fn begin(&mut self, handle: Handle, at: Pos2) {
        (self.held, self.began_this_frame) = (Some((handle, at, false)), true);
    }

    pub fn handle(&mut self) -> Option<&mut Handle> {
        self.held.as_mut().map(|(handle, ..)| handle)
    }

    /// What is being dragged, from where and to where. It lets go once the button is up.
    pub fn follow(&mut self, area: &Response) -> Option<(Handle, Pos2, Pos2)> {
        let (handle, from, has_moved) = self.held.as_mut()?;
        let is_new = std::mem::take(&mut self.began_this_frame);
        let (to, is_down) = area.ctx.input(|input| {
            let mut events = input.events.iter().skip_while(|event| {
                is_new && !matches!(event, Event::PointerButton { pressed: true, .. })
            });
            let release = events.find_map(|event| match *event {
                Event::PointerButton { pos, pressed: false, .. } => Some(pos),
                _ => None,
            });
            let is_down = release.is_none() && input.pointer.primary_down();
            (release.or(input.pointer.latest_pos()).unwrap_or(*from), is_down)
        });
        *has_moved |= from.distance(to) > SLACK;
        let moved = has_moved.then(|| (handle.clone(), *from, to));
        self.held.take_if(|_| !is_down);
        moved
    }
}
