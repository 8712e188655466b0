fn main() {
    // `include_dir!` does not notice a file that is added.
    for folder in ["templates", "stock", "../../guest-sdk", "../../wit"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
