//! The release APK and app bundle, and the checks of how they are packed.

use std::collections::BTreeSet;
use std::io::{Cursor, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use elf::ElfBytes;
use elf::endian::LittleEndian;
use xshell::Shell;
use zip::{CompressionMethod, ZipArchive};

use super::compiler::{ARM_32, LIBRARY};
use super::{Compiler, Gradle, profile};
use crate::project;

const MAX_BYTES: usize = 10_000_000;

/// With this much for one, three ABIs fit in `MAX_BYTES` once they are compressed.
const MAX_BYTES_FOR_ONE_ABI: usize = 8_000_000;

const PAGE: u64 = 16 * 1024;

/// Every permission that the manifest names. The privacy policy explains each. BIND_JOB_SERVICE is not
/// asked for: it keeps all but the system from starting the background check.
const PERMISSIONS: [&str; 7] = [
    "android.permission.ACCESS_NETWORK_STATE",
    "android.permission.BIND_JOB_SERVICE",
    "android.permission.INTERNET",
    "android.permission.POST_NOTIFICATIONS",
    "android.permission.RECEIVE_BOOT_COMPLETED",
    "android.permission.RECORD_AUDIO",
    "android.permission.VIBRATE",
];

/// JNA finds these by name, so the app crashes at launch if shrinking renames one.
const KEPT_CLASSES: [&str; 6] = [
    "com/sun/jna/Native",
    "com/sun/jna/Pointer",
    "com/sun/jna/Structure",
    "app/thinnai/ffi/UniffiLib",
    "app/thinnai/ffi/RustBuffer$ByValue",
    "app/thinnai/view/RustBuffer$ByValue",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Package {
    Apk,
    Bundle,
}

pub fn build(sh: &Shell, package: Package) -> Result<PathBuf> {
    let abis = Compiler::find(sh).abis();
    let warning = check_reach(package, &abis)?;
    let is_unsigned = project::variable("THINNAI_UNSIGNED").is_some();
    let suffix = if is_unsigned { "-unsigned" } else { "" };
    let (task, output, extension) = match package {
        Package::Apk => (":app:assembleRelease", format!("apk/release/app-release{suffix}.apk"), "apk"),
        Package::Bundle => (":app:bundleRelease", "bundle/release/app-release.aab".into(), "aab"),
    };
    let name = format!("thinnai{suffix}.{extension}");
    let destination = project::target().join(&name);
    sh.remove_path(&destination)?;
    let mut arguments = vec![task, ":app:smoke:smokeTest", ":app:versionCode"];
    if is_unsigned {
        arguments.push("-Pthinnai.unsigned");
    }
    Gradle::find(sh)?.run(sh, &arguments)?;

    let bytes = sh.read_binary_file(format!("android/app/build/outputs/{output}"))?;
    check(&bytes, package, &abis).with_context(|| format!("{name} is not fit to ship"))?;
    sh.write_file(&destination, &bytes)?;
    println!("{}: {:.1} MB", destination.display(), bytes.len() as f64 / 1e6);
    if let Some(warning) = warning {
        eprintln!("warning: {warning}");
    }
    if !is_unsigned && project::variable("THINNAI_KEYSTORE").is_none() {
        eprintln!(
            "warning: signed with this machine's debug key, as THINNAI_KEYSTORE is not set. \
             Updating to a build under another key means uninstalling first, which deletes the saved games."
        );
    }
    Ok(destination)
}

/// Leaving out 32-bit phones is a warning for an APK, and an error for what goes to a store.
fn check_reach(package: Package, abis: &[&str]) -> Result<Option<String>> {
    if abis.contains(&ARM_32) {
        return Ok(None);
    }
    let lack = format!(
        "this machine cannot build for {ARM_32}, so the app would not install on the many cheap phones that \
         run 32-bit Android. Install an NDK, and run `cargo install cargo-ndk`"
    );
    ensure!(package == Package::Apk, lack);
    Ok(Some(lack))
}

fn check_size(bytes: usize, abis: &[&str]) -> Result<()> {
    let limit = if abis.len() == 1 { MAX_BYTES_FOR_ONE_ABI } else { MAX_BYTES };
    ensure!(bytes < limit, "it has {bytes} bytes, and must stay under {limit}");
    Ok(())
}

fn check(bytes: &[u8], package: Package, abis: &[&str]) -> Result<()> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let (mut libraries, mut dex_files) = (BTreeSet::new(), Vec::new());
    let (mut manifest, mut baseline) = (Vec::new(), Vec::new());
    for index in 0..archive.len() {
        let mut file = archive.by_index(index)?;
        let name = file.name().trim_start_matches("base/").to_owned();
        if name.ends_with(".dex") {
            let mut dex = Vec::new();
            file.read_to_end(&mut dex)?;
            dex_files.push(dex);
        } else if name == profile::PATH {
            file.read_to_end(&mut baseline)?;
        } else if name.ends_with("AndroidManifest.xml") {
            file.read_to_end(&mut manifest)?;
        } else if name.ends_with(".so") {
            let suits_the_apk = match file.compression() {
                CompressionMethod::Stored => file.data_start() % PAGE == 0,
                // Several ABIs fit only when compressed, and the phone then unpacks its own.
                _ => abis.len() > 1,
            };
            ensure!(
                suits_the_apk || package == Package::Bundle,
                "{name} does not start on a 16 KB page of the APK"
            );
            let mut library = Vec::new();
            file.read_to_end(&mut library)?;
            ensure!(suits_large_pages(&library)?, "{name} is not aligned for 16 KB pages");
            libraries.insert(name);
        }
    }
    check_abis(&libraries, abis)?;
    check_permissions(&manifest)?;
    if package == Package::Apk {
        check_size(bytes.len(), abis)?;
        profile::check(&baseline, &dex_files)?;
    }
    let code = dex_files.concat();
    let code = String::from_utf8_lossy(&code);
    for class in KEPT_CLASSES {
        ensure!(code.contains(&format!("L{class};")), "shrinking renamed or removed {class}");
    }
    Ok(())
}

/// Only 64-bit phones have large pages.
fn suits_large_pages(library: &[u8]) -> Result<bool> {
    let elf = ElfBytes::<LittleEndian>::minimal_parse(library)?;
    let segments = elf.segments().context("a library has no segments")?;
    let mut loaded = segments.iter().filter(|segment| segment.p_type == elf::abi::PT_LOAD);
    Ok(elf.ehdr.class == elf::file::Class::ELF32 || loaded.all(|segment| segment.p_align >= PAGE))
}

/// A phone installs the app if any library suits it, so every ABI present needs both of ours.
fn check_abis(libraries: &BTreeSet<String>, built: &[&str]) -> Result<()> {
    let present = libraries.iter().filter_map(|path| path.split('/').nth(1));
    for abi in present.chain(built.iter().copied()) {
        for library in [LIBRARY, "libjnidispatch.so"] {
            ensure!(libraries.contains(&format!("lib/{abi}/{library}")), "{library} is missing for {abi}");
        }
    }
    Ok(())
}

fn check_permissions(manifest: &[u8]) -> Result<()> {
    // An APK spells its strings in UTF-16 and a bundle in UTF-8; these names are ASCII in both.
    let narrow: String = manifest.iter().map(|&byte| char::from(byte)).collect();
    let wide: String = manifest.iter().step_by(2).map(|&byte| char::from(byte)).collect();
    let text = narrow + &wide;
    let named: BTreeSet<_> = text
        .split(|c: char| !(c.is_ascii_alphanumeric() || c == '.' || c == '_'))
        .filter(|word| word.contains('.') && word.to_lowercase().contains("permission"))
        .map(|word| word.find("android.").map_or(word, |start| &word[start..]))
        .collect();
    ensure!(named == PERMISSIONS.into(), "its permissions are {named:?}, and should be {PERMISSIONS:?}");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn manifest(names: &[&str]) -> Vec<u8> {
        names.join("\0").encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    #[test]
    fn a_library_that_asks_for_another_permission_stops_the_release() {
        assert!(check_permissions(&manifest(&PERMISSIONS)).is_ok());
        let prying = manifest(&[&PERMISSIONS[..], &["android.permission.ACCESS_FINE_LOCATION"]].concat());
        assert!(check_permissions(&prying).unwrap_err().to_string().contains("LOCATION"));
    }

    #[test]
    fn without_32_bit_arm_an_apk_warns_and_a_bundle_fails() {
        assert!(check_reach(Package::Apk, &["arm64-v8a"]).unwrap().unwrap().contains(ARM_32));
        assert!(check_reach(Package::Bundle, &["arm64-v8a"]).unwrap_err().to_string().contains(ARM_32));
        assert_eq!(check_reach(Package::Bundle, &["arm64-v8a", ARM_32]).unwrap(), None);
    }

    #[test]
    fn one_abi_must_fit_in_8_mb_and_several_in_10() {
        let fits = |bytes, abis: &[&str]| check_size(bytes, abis).is_ok();
        assert_eq!([7_999_999, 8_000_000].map(|bytes| fits(bytes, &["arm64-v8a"])), [true, false]);
        assert_eq!([9_999_999, 10_000_000].map(|bytes| fits(bytes, &["arm64-v8a", ARM_32])), [true, false]);
    }

    #[test]
    fn an_abi_that_only_jna_has_stops_the_release() {
        let mut libraries: BTreeSet<_> =
            ["lib/arm64-v8a/libthinnai_ffi.so", "lib/arm64-v8a/libjnidispatch.so"].map(String::from).into();
        assert!(check_abis(&libraries, &["arm64-v8a"]).is_ok());
        libraries.insert("lib/x86/libjnidispatch.so".into());
        let error = check_abis(&libraries, &["arm64-v8a"]).unwrap_err();
        assert_eq!(error.to_string(), "libthinnai_ffi.so is missing for x86");
    }
}
