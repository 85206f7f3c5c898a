//! Windows: the terminal, dropped files, and the Sticky Keys shortcut.

#![expect(unsafe_code, reason = "these are the system's own calls")]

use std::cell::Cell;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_OUTPUT_HANDLE,
    SetStdHandle,
};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Accessibility::{SKF_HOTKEYACTIVE, SKF_STICKYKEYSON, STICKYKEYS};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    EnumThreadWindows, GetForegroundWindow, IsIconic, IsWindowVisible, MB_ICONERROR, MessageBoxW,
    SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, SystemParametersInfoW, WA_INACTIVE, WM_ACTIVATE,
    WM_DROPFILES,
};
use windows_sys::core::BOOL;
use windows_sys::w;

thread_local! {
    static DROPPED: Cell<Option<PathBuf>> = const { Cell::new(None) };
    static WINDOW: Cell<HWND> = const { Cell::new(null_mut()) };
}
static HOLDS_OFF_STICKY_KEYS: AtomicBool = AtomicBool::new(false);

pub(super) fn join_the_terminal() {
    // SAFETY: the calls take only numbers, and handles that the system has just given.
    unsafe {
        let before = [STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|name| (name, GetStdHandle(name)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Output that was sent to a file or a pipe stays there.
        for (name, handle) in before.into_iter().filter(|(_, handle)| !handle.is_null()) {
            SetStdHandle(name, handle);
        }
    }
}

pub(super) fn alert(words: &str) {
    let words = Vec::from_iter(words.encode_utf16().chain([0]));
    // SAFETY: both texts end in a zero, and outlive the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(null_mut(), words.as_ptr(), w!("Flashguard"), MB_ICONERROR);
        }
    }
}

pub(super) fn is_minimised() -> bool {
    // SAFETY: the call answers no for anything that is not a window.
    unsafe { IsIconic(WINDOW.get()) != 0 }
}

/// miniquad keeps its window to itself, but that is the only one of this thread that can be seen.
pub(super) fn adopt_the_window() {
    unsafe extern "system" fn adopt(window: HWND, _: LPARAM) -> BOOL {
        // SAFETY: the window is this thread's, and `listen` lasts as long as the program.
        unsafe {
            if IsWindowVisible(window) != 0 {
                WINDOW.set(window);
                SetWindowSubclass(window, Some(listen), 0, 0);
                hold_off_sticky_keys(GetForegroundWindow() == window);
            }
        }
        1
    }
    // SAFETY: `adopt` uses nothing but the window that it is given.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), Some(adopt), 0) };
}

/// Hears each message before miniquad, which delivers no dropped file and panics on a folder.
unsafe extern "system" fn listen(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    if message == WM_DROPFILES {
        // SAFETY: with this message, `first` is a drop. The buffer has the length that is passed.
        unsafe {
            let length = DragQueryFileW(first as HDROP, 0, null_mut(), 0);
            let mut path = vec![0; length as usize + 1];
            DragQueryFileW(first as HDROP, 0, path.as_mut_ptr(), length + 1);
            DragFinish(first as HDROP);
            DROPPED.set(Some(OsString::from_wide(&path[..length as usize]).into()));
        }
        return 0;
    }
    if message == WM_ACTIVATE {
        hold_off_sticky_keys(first as u32 & 0xffff != WA_INACTIVE);
    }
    // SAFETY: the message is passed on as it came.
    unsafe { DefSubclassProc(window, message, first, second) }
}

pub(super) fn dropped() -> Option<PathBuf> {
    DROPPED.take()
}

/// Five taps of Shift, which is Dash, would open Sticky Keys. Only that shortcut is switched off, only
/// for someone who is not using Sticky Keys, and never in the user's stored profile.
pub(super) fn hold_off_sticky_keys(holds_off: bool) {
    if !holds_off && !HOLDS_OFF_STICKY_KEYS.swap(false, Ordering::Relaxed) {
        return;
    }
    let mut keys = STICKYKEYS { cbSize: size_of::<STICKYKEYS>() as u32, dwFlags: 0 };
    // SAFETY: both actions take a `STICKYKEYS` and its size.
    let ask = |action, keys: &mut STICKYKEYS| unsafe {
        SystemParametersInfoW(action, keys.cbSize, std::ptr::from_mut(keys).cast(), 0) != 0
    };
    if !ask(SPI_GETSTICKYKEYS, &mut keys) {
        return;
    }
    if !holds_off {
        keys.dwFlags |= SKF_HOTKEYACTIVE;
        ask(SPI_SETSTICKYKEYS, &mut keys);
    } else if keys.dwFlags & (SKF_HOTKEYACTIVE | SKF_STICKYKEYSON) == SKF_HOTKEYACTIVE {
        keys.dwFlags &= !SKF_HOTKEYACTIVE;
        HOLDS_OFF_STICKY_KEYS.store(ask(SPI_SETSTICKYKEYS, &mut keys), Ordering::Relaxed);
    }
}
