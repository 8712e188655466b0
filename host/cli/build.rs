fn main() {
    // `include_dir!` does not notice a file that is added. Cargo follows the links to the SDK and the WIT.
    println!("cargo::rerun-if-changed=templates");
    println!("cargo::rerun-if-changed=stock");
}
