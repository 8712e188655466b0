//! Keeps the library in memory once it has set its handlers for traps, which nothing takes away again.
//!
//! On Linux a flag in `build.rs` does that. macOS never unloads a library that has thread-local variables.

#[cfg(windows)]
pub(crate) fn stay_loaded() {
    use windows_sys::Win32::System::LibraryLoader::{
        GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS, GET_MODULE_HANDLE_EX_FLAG_PIN, GetModuleHandleExW,
    };

    let flags = GET_MODULE_HANDLE_EX_FLAG_PIN | GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS;
    // SAFETY: with these flags the second argument is any address in the module, and is not read.
    unsafe { GetModuleHandleExW(flags, stay_loaded as *const u16, &mut std::ptr::null_mut()) };
}

#[cfg(not(windows))]
pub(crate) fn stay_loaded() {}
