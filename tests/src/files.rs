//! Files for a test to read.

use tempfile::TempDir;

/// A new folder with these files in it. Its name has a space and an accent, as a user's may.
pub fn folder<T: AsRef<[u8]> + ?Sized>(files: &[(&str, &T)]) -> TempDir {
    let folder = tempfile::Builder::new().prefix("mes bêtes").tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }
    folder
}
