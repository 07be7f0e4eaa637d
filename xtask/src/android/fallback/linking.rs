//! Linking for Android with no NDK: against empty libraries that have the phone's names.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use elf::ElfBytes;
use elf::endian::LittleEndian;
use xshell::{Shell, cmd};

use crate::android::compiler::{BUILD_LIBRARY, LIBRARY, PROFILE};
use crate::{cache, conda};

const SYSTEM_LIBRARIES: [&str; 4] = ["c", "m", "dl", "log"];

/// Builds the release library in `$CARGO_TARGET_DIR`.
pub fn build_library(sh: &Shell, target: &str) -> Result<()> {
    let rust = conda::rust(sh, "rust-android", target)
        .context("building for a phone needs either an NDK and cargo-ndk, or micromamba")?;
    let rustc = rust.join("bin/rustc");
    let host_libraries = PathBuf::from(cmd!(sh, "{rustc} --print target-libdir").read()?);
    let linker = host_libraries.with_file_name("bin").join("rust-lld");
    let empty = empty_libraries(sh, &rustc, &linker, target)?;

    let mut flags = vec![
        format!("-Clinker={}", linker.display()),
        "-Clinker-flavor=ld.lld".into(),
        format!("-Lnative={}", empty.display()),
        "-Clink-arg=-zmax-page-size=16384".into(),
        "-Clink-arg=--no-as-needed".into(),
    ];
    flags.extend(SYSTEM_LIBRARIES.map(|name| format!("-Clink-arg=-l{name}")));
    conda::cargo(sh, &rust)
        .args(BUILD_LIBRARY)
        .args(["--target", target, "--features", "own-unwinder"])
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        .run()?;

    let library = Path::new(&sh.var("CARGO_TARGET_DIR")?).join(target).join(PROFILE).join(LIBRARY);
    check_symbols(&undefined_symbols(&sh.read_binary_file(library)?)?)
}

fn empty_libraries(sh: &Shell, rustc: &Path, linker: &Path, target: &str) -> Result<PathBuf> {
    cache::entry("android-libraries", &format!("{target} {SYSTEM_LIBRARIES:?}"), |folder| {
        sh.write_file(folder.join("empty.rs"), "#![no_std]")?;
        let _inside = sh.push_dir(folder);
        cmd!(sh, "{rustc} empty.rs --crate-type lib --emit obj --target {target}").run()?;
        for name in SYSTEM_LIBRARIES {
            cmd!(sh, "{linker} -flavor gnu -shared -soname lib{name}.so -o lib{name}.so empty.o").run()?;
        }
        Ok(sh.write_file("libunwind.a", "!<arch>\n")?)
    })
}

/// The symbols without which a phone refuses to load the library. Weak ones may be missing.
fn undefined_symbols(library: &[u8]) -> Result<Vec<&str>> {
    let elf = ElfBytes::<LittleEndian>::minimal_parse(library)?;
    let (symbols, names) = elf.dynamic_symbol_table()?.context("the library has no dynamic symbols")?;
    (symbols.iter())
        .filter(|symbol| symbol.is_undefined() && symbol.st_bind() == elf::abi::STB_GLOBAL)
        .map(|symbol| Ok(names.get(symbol.st_name as usize)?))
        .collect()
}

/// Empty libraries hide a missing symbol until a phone loads the app, so each must be a known one.
fn check_symbols(needed: &[&str]) -> Result<()> {
    let list = include_str!("api26-symbols.txt").lines().filter(|line| !line.starts_with('#'));
    let known: BTreeSet<_> = list.flat_map(str::split_whitespace).collect();
    let unknown: Vec<_> = needed.iter().copied().filter(|symbol| !known.contains(symbol)).collect();
    ensure!(
        unknown.is_empty(),
        "the library needs symbols that Android 8 may lack: {}. \
         If it has them, add them to xtask/src/android/fallback/api26-symbols.txt",
        unknown.join(" ")
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_symbol_from_a_later_android_is_named() {
        assert!(check_symbols(&["malloc", "__android_log_write"]).is_ok());
        let error = check_symbols(&["malloc", "getrandom"]).unwrap_err().to_string();
        assert!(error.contains("may lack: getrandom."), "{error}");
    }
}
