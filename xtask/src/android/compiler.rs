//! Building the Rust library for phones.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::{fallback, sdk};
use crate::{bindings, project};

pub const LIBRARY: &str = "libthinnai_ffi.so";

pub const PROFILE: &str = "android";

/// Cargo optimises across crates only when it is asked for the shared library alone.
pub const BUILD_LIBRARY: [&str; 8] =
    ["rustc", "--profile", PROFILE, "--package", "thinnai-bindings", "--lib", "--crate-type", "cdylib"];

/// Many cheap phones run 32-bit Android, and can install nothing else.
pub const ARM_32: &str = "armeabi-v7a";

/// Each ABI, with Rust's name for it.
const TARGETS: [(&str, &str); 3] = [
    ("arm64-v8a", "aarch64-linux-android"),
    (ARM_32, "armv7-linux-androideabi"),
    ("x86_64", "x86_64-linux-android"),
];

pub enum Compiler {
    /// The machine's NDK, through `cargo-ndk`.
    Ndk(PathBuf),
    /// Rust's own linker, which serves for arm64 alone.
    WithoutNdk,
}

impl Compiler {
    pub fn find(sh: &Shell) -> Self {
        let has_cargo_ndk = || cmd!(sh, "cargo ndk --version").quiet().ignore_stderr().read().is_ok();
        sdk::ndk().filter(|_| has_cargo_ndk()).map_or(Self::WithoutNdk, Self::Ndk)
    }

    fn targets(&self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Ndk(_) => &TARGETS,
            Self::WithoutNdk => &TARGETS[..1],
        }
    }

    pub fn abis(&self) -> Vec<&'static str> {
        self.targets().iter().map(|(abi, _)| *abi).collect()
    }

    /// Leaves a release library for each ABI in target/android/jniLibs, where Gradle looks for them.
    pub fn build(&self, sh: &Shell) -> Result<()> {
        let folder = project::target().join("android");
        let _target = sh.push_env("CARGO_TARGET_DIR", folder.join("cargo"));
        for (abi, target) in self.targets() {
            match self {
                Self::Ndk(ndk) => {
                    if project::which("rustup").is_some() {
                        cmd!(sh, "rustup target add {target}").run()?;
                    }
                    cmd!(sh, "cargo ndk --target {abi} --platform 26 {BUILD_LIBRARY...}")
                        .args(["--", "-Clink-arg=-Wl,-z,max-page-size=16384"])
                        .env("ANDROID_NDK_HOME", ndk)
                        .run()?;
                }
                Self::WithoutNdk => fallback::build_library(sh, target)?,
            }
            let built = folder.join("cargo").join(target).join(PROFILE).join(LIBRARY);
            bindings::refresh(sh, &built, &folder.join("jniLibs").join(abi).join(LIBRARY))?;
        }
        Ok(())
    }
}
