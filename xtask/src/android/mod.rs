//! The Android app and its desktop window.

mod compiler;
mod fallback;
mod gradle;
mod jdk;
mod profile;
mod release;
mod sdk;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xshell::{Cmd, Shell, cmd};
use xtask::relay::{self, Relay};

use crate::bindings::{self, Profile};
use crate::{apt, project};
pub use compiler::Compiler;
pub use gradle::Gradle;
use release::Package;

pub fn open_window(sh: &Shell) -> Result<()> {
    Ok(window(sh)?().run()?)
}

/// Each window keeps its own files in target/phones, and reaches nothing but loopback.
pub fn open_linked_windows(sh: &Shell, count: u8) -> Result<()> {
    let (window, phones) = (window(sh)?, project::target().join("phones"));
    let relay = Relay::start(relay::Options { folder: Some(phones.join("relay")), ..Default::default() })?;
    let open = |number: u8| {
        let window = window().env("THINNAI_HOME", phones.join(number.to_string()));
        let window = window.env("THINNAI_RELAYS", &relay.url).env("THINNAI_NEARBY", "127.0.0.1");
        Command::from(window.env("THINNAI_PLACE", number.to_string())).spawn()
    };
    for mut window in (1..=count).map(open).collect::<Result<Vec<_>, _>>()? {
        ensure!(window.wait()?.success(), "a window failed");
    }
    Ok(())
}

/// Builds the window, and gives the command that opens it.
fn window<'a>(sh: &'a Shell) -> Result<impl Fn() -> Cmd<'a>> {
    apt::provide(sh, &[apt::FONTS, "libgl1"])?;
    let gradle = Gradle::find(sh)?;
    gradle.run(sh, &[":desktop:launcher"])?;
    let has_display =
        ["DISPLAY", "WAYLAND_DISPLAY"].into_iter().any(|name| project::variable(name).is_some());
    ensure!(
        has_display || !cfg!(target_os = "linux"),
        "the app is built, but there is no display to open it on: set DISPLAY, or use xvfb-run"
    );
    let java = gradle.java();
    Ok(move || sh.cmd(&java).arg("@android/desktop/build/window.args"))
}

pub fn start_on_phone(sh: &Shell) -> Result<()> {
    let adb = sdk::installed().map(|sdk| sdk.join("platform-tools/adb")).filter(|adb| adb.exists());
    let adb = adb
        .or_else(|| project::which("adb"))
        .context("adb is not on the PATH: install Android's platform tools")?;
    cmd!(sh, "{adb} get-state").run().context("connect one phone, with USB debugging switched on")?;
    let apk = apk(sh)?;
    cmd!(sh, "{adb} install -r {apk}").run()?;
    Ok(cmd!(sh, "{adb} shell am start -n app.thinnai/.MainActivity").run()?)
}

pub fn test(sh: &Shell) -> Result<()> {
    Gradle::find(sh)?
        .run(sh, &[":bindings:test", ":desktop:classes", ":app:testDebugUnitTest", ":app:testOldestAndroid"])
}

pub fn lint(sh: &Shell) -> Result<()> {
    let tasks = ["--continue", "ktlint", ":app:lintDebug", ":app:checkApiLevel", ":bench:jvmMainClasses"];
    Gradle::find(sh)?.run(sh, &tasks)
}

pub fn screenshots(sh: &Shell) -> Result<()> {
    Gradle::find(sh)?.run(sh, &[":app:screenshots"])
}

pub fn bench(sh: &Shell) -> Result<()> {
    let library = bindings::host_library(sh, Profile::Release)?;
    bindings::refresh(sh, &library, &copy_for_kotlin(&library, "release"))?;
    Gradle::find(sh)?.run(sh, &[":bindings:bench", ":bench:frames"])
}

pub fn apk(sh: &Shell) -> Result<PathBuf> {
    release::build(sh, Package::Apk)
}

pub fn bundle(sh: &Shell) -> Result<()> {
    release::build(sh, Package::Bundle).map(drop)
}

/// Leaves the library and its Kotlin in target/kotlin, where Gradle looks for them.
pub fn generate_kotlin(sh: &Shell) -> Result<()> {
    let library = bindings::host_library(sh, Profile::Debug)?;
    let sources = project::target().join("kotlin/sources");
    if bindings::refresh(sh, &library, &copy_for_kotlin(&library, "debug"))? || !sources.exists() {
        bindings::generate(sh, "kotlin", &library, &sources)?;
    }
    Ok(())
}

fn copy_for_kotlin(library: &Path, profile: &str) -> PathBuf {
    project::target().join("kotlin").join(profile).join(library.file_name().unwrap_or_default())
}
