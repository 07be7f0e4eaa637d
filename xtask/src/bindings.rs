//! The Rust library for this machine, and the Kotlin and Swift that UniFFI generates from it.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{cache, project};

#[derive(Clone, Copy)]
pub enum Profile {
    Debug,
    Release,
}

/// Builds the library for this machine, and gives the path of the file.
pub fn host_library(sh: &Shell, profile: Profile) -> Result<PathBuf> {
    let (flag, folder) = match profile {
        Profile::Debug => (None, "debug"),
        Profile::Release => (Some("--release"), "release"),
    };
    let target = project::target();
    cmd!(sh, "cargo build --package thinnai-bindings --lib --target-dir {target} {flag...}").run()?;
    Ok(target.join(folder).join(format!("{DLL_PREFIX}thinnai_ffi{DLL_SUFFIX}")))
}

/// Builds the terminal, which the shells' tests play against, and gives its path.
pub fn terminal(sh: &Shell) -> Result<PathBuf> {
    let target = project::target();
    cmd!(sh, "cargo build --package thinnai --target-dir {target}").run()?;
    Ok(target.join(format!("debug/thinnai{EXE_SUFFIX}")))
}

/// Replaces the folder `out` with the bindings of `library` in `language` ("kotlin" or "swift").
pub fn generate(sh: &Shell, language: &str, library: &Path, out: &Path) -> Result<()> {
    let generator = generator(sh)?;
    sh.remove_path(out)?;
    cmd!(sh, "{generator} generate {library} --language {language} --out-dir {out}")
        .args(["--config", "bindgen/uniffi.toml", "--no-format", "--metadata-no-deps"])
        .run()?;
    Ok(())
}

/// Copies a file unless the copy is already the same, so that its readers see no change.
/// Says whether it copied.
pub fn refresh(sh: &Shell, from: &Path, to: &Path) -> Result<bool> {
    let contents = sh.read_binary_file(from)?;
    if fs::read(to).is_ok_and(|old| old == contents) {
        return Ok(false);
    }
    // A running window may have the old file mapped, so it is replaced and not written over.
    sh.remove_path(to)?;
    sh.write_file(to, contents)?;
    Ok(true)
}

/// The generator takes minutes to compile, so every clone shares one build of it.
fn generator(sh: &Shell) -> Result<PathBuf> {
    let lock = sh.read_file("Cargo.lock")?;
    let mut from_uniffi = lock.lines().skip_while(|line| *line != r#"name = "uniffi_bindgen""#);
    let version = from_uniffi.nth(1).context("Cargo.lock does not list uniffi_bindgen")?;
    let recipe = format!("{version}\n{}", sh.read_file("bindgen/src/main.rs")?);
    let program = format!("thinnai-bindgen{EXE_SUFFIX}");
    let folder = cache::entry("bindgen/bin", &recipe, |folder| {
        let target = folder.with_file_name("target");
        cmd!(sh, "cargo build --package thinnai-bindgen --target-dir {target}").run()?;
        sh.create_dir(folder)?;
        Ok(sh.copy_file(target.join("debug").join(&program), folder)?)
    })?;
    Ok(folder.join(program))
}
