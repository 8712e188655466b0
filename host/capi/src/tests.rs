//! What C cannot check. The rest is tested from C, by `make test-embeddings`.

use std::path::Path;

use mobwright::{Reason, Status};

use crate::error::{MW_ERROR_INTERNAL, MW_OK, mw_last_error};
use crate::events::{mw_reason, mw_status};
use crate::foreign::Mirror;
use crate::host::{change, mw_host_free, mw_host_new, mw_tick};

fn generate_header(root: &Path) -> String {
    let config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    let builder = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs"));
    let mut header = Vec::new();
    builder.generate().unwrap().write(&mut header);
    // cbindgen spaces the renamed pointer types as plain names, and puts an enum's whole name in its values'.
    let tidied = [("char * ", "char *"), ("const * ", "const *"), ("_KIND_", "_")];
    tidied.iter().fold(String::from_utf8(header).unwrap(), |text, (from, to)| text.replace(from, to))
}

#[test]
fn the_header_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (path, header) = (root.join("include/mobwright.h"), generate_header(root));
    if std::env::var_os("UPDATE_HEADER").is_some() {
        std::fs::write(&path, &header).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(committed.lines().eq(header.lines()), "the header is out of date: run `make c-header`");
}

#[test]
fn every_reason_and_status_has_a_c_value() {
    assert!(mw_reason::PAIRS.iter().map(|pair| &pair.1).eq(Reason::ALL));
    assert!(mw_status::PAIRS.iter().map(|pair| &pair.1).eq(Status::ALL));
}

#[test]
fn a_panic_is_an_error_and_its_host_can_only_be_freed() {
    let mut host = std::ptr::null_mut();
    assert_eq!(unsafe { mw_host_new(std::ptr::null(), Some(&mut host)) }, MW_OK);
    assert_eq!(change(host, |_| panic!("oh dear")), MW_ERROR_INTERNAL);
    assert_eq!(mw_last_error().owned("message").ok().unwrap(), "a bug in Mobwright: oh dear");
    assert_eq!(mw_tick(host), MW_ERROR_INTERNAL);
    assert_eq!(mw_host_free(host), MW_OK);
}
