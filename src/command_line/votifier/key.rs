//! The key that sites encrypt votes of version 1 with. Its files are those of NuVotifier, so an
//! owner can bring theirs along.

use std::fs::{self, OpenOptions};
use std::io::Write;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use rand_core::OsRng;
use rsa::RsaPrivateKey;
use rsa::pkcs8::{DecodePrivateKey, EncodePrivateKey, EncodePublicKey};

pub(super) const FOLDER: &str = "votifier";
const BITS: usize = 2048;

/// Makes the key if the folder has none.
pub(super) fn load(server_folder: &Path) -> anyhow::Result<RsaPrivateKey> {
    let folder = server_folder.join(FOLDER);
    let private = folder.join("private.key");
    if !private.exists() {
        fs::create_dir_all(&folder)?;
        let key = RsaPrivateKey::new(&mut OsRng, BITS)?;
        write_secret(&private, &BASE64.encode(key.to_pkcs8_der()?.as_bytes()))?;
    }
    let key = RsaPrivateKey::from_pkcs8_der(&BASE64.decode(fs::read_to_string(private)?.trim())?)?;
    let public = key.to_public_key().to_public_key_der()?;
    fs::write(folder.join("public.key"), BASE64.encode(public.as_bytes()))?;
    Ok(key)
}

/// A crash leaves the whole file or none.
fn write_secret(path: &Path, text: &str) -> std::io::Result<()> {
    let draft = path.with_extension("tmp");
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options
        .write(true)
        .create(true)
        .truncate(true)
        .open(&draft)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()?;
    fs::rename(draft, path)
}
