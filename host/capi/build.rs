//! Gives the shared library the name that it is installed under.

fn main() {
    let series = concat!(env!("CARGO_PKG_VERSION_MAJOR"), ".", env!("CARGO_PKG_VERSION_MINOR"));
    println!("cargo::rerun-if-changed=build.rs");
    match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("windows") => {}
        Ok("macos") => {
            println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libmobwright.{series}.dylib");
        }
        _ => println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libmobwright.so.{series}"),
    }
}
