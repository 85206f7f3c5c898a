//! Whether the window can be seen at all. A browser stops a hidden page's frames by itself.

/// The seconds from one look to the next, while it can be seen.
const PERIOD: f32 = 0.5;

#[derive(Default)]
pub(crate) struct Visibility {
    pub is_hidden: bool,
    since_look: f32,
    /// Found at the first look.
    #[cfg(target_os = "linux")]
    windows: std::cell::OnceCell<Option<super::x11::Windows>>,
}

impl Visibility {
    /// Call it on each frame, `seconds` after the last. Returns whether the window has just been hidden.
    pub(crate) fn has_just_gone(&mut self, seconds: f32) -> bool {
        self.since_look += seconds;
        let was_hidden = self.is_hidden;
        if was_hidden || self.since_look >= PERIOD {
            (self.is_hidden, self.since_look) = (self.look(), 0.0);
        }
        self.is_hidden && !was_hidden
    }

    #[cfg(target_os = "linux")]
    fn look(&mut self) -> bool {
        self.windows.get_or_init(super::x11::Windows::find);
        self.windows.get_mut().into_iter().flatten().any(super::x11::Windows::are_hidden)
    }

    #[cfg(windows)]
    fn look(&self) -> bool {
        super::windows::is_minimised()
    }

    #[cfg(target_os = "macos")]
    #[expect(unsafe_code, reason = "AppKit is reached only by messages")]
    fn look(&self) -> bool {
        /// `NSApplicationOcclusionStateVisible`.
        const VISIBLE: usize = 1 << 1;
        // SAFETY: neither message takes anything, and the window's thread is the main one.
        unsafe {
            use objc2::runtime::AnyObject;
            let app: *mut AnyObject =
                objc2::msg_send![objc2::class!(NSApplication), sharedApplication];
            let state: usize = objc2::msg_send![app, occlusionState];
            state & VISIBLE == 0
        }
    }

    #[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
    fn look(&self) -> bool {
        false
    }
}
