//! The Swift package and the iPhone app. See docs/develop/ios.md.

mod package;
mod swift;
mod xcode;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};
use xtask::relay::Relay;

use self::package::Package;
use self::swift::Swift;
pub use self::xcode::generate_project as build;
use crate::bindings::{self, Profile};
use crate::{conda, project};

pub fn test(sh: &Shell) -> Result<()> {
    let Some(swift) = Swift::find(sh)? else { return Ok(()) };
    let package = Package::prepare(sh, swift, Profile::Debug)?;
    let (relay, terminal) = (Relay::start(Default::default())?, bindings::terminal(sh)?);
    package.swift("test").env("THINNAI_TEST_RELAY", &relay.url).env("THINNAI_TERMINAL", terminal).run()?;
    Ok(package.swift("run").args(["--skip-build", "Example"]).run()?)
}

pub fn bench(sh: &Shell) -> Result<()> {
    let Some(swift) = Swift::find(sh)? else { return Ok(()) };
    Ok(Package::prepare(sh, swift, Profile::Release)?.swift("run").arg("TouchBenchmark").run()?)
}

pub fn lint(sh: &Shell) -> Result<()> {
    lint_swift(sh)?;
    lint_workflows(sh)?;
    check_rust_for_iphone(sh)
}

fn lint_swift(sh: &Shell) -> Result<()> {
    let Some(swift) = Swift::find(sh)? else { return Ok(()) };
    let ios = project::root().join("ios");
    swift.formatter(sh).args(["lint", "--strict", "--parallel"]).args(sources(&ios)).run()?;
    // Only Xcode has the frameworks that the app's own files need to be compiled.
    Ok(swift
        .tool(sh, "swiftc")
        .args(["-parse", "-swift-version", "6"])
        .args(["App", "Share"].iter().flat_map(|target| sources(&ios.join(target))))
        .run()?)
}

fn lint_workflows(sh: &Shell) -> Result<()> {
    let actionlint = match project::which("actionlint") {
        Some(own) => own,
        None if conda::installer().is_some() => {
            conda::environment(sh, "actionlint", &["actionlint"])?.join("bin/actionlint")
        }
        None => return skip("checking the workflows", "neither actionlint nor micromamba is on the PATH"),
    };
    Ok(sh.cmd(actionlint).args(project::children(project::root().join(".github/workflows"))).run()?)
}

fn check_rust_for_iphone(sh: &Shell) -> Result<()> {
    let target = xcode::DEVICE;
    let standard_library = cmd!(sh, "rustc --print target-libdir --target {target}").read()?;
    let cargo = if Path::new(&standard_library).exists() {
        sh.cmd("cargo")
    } else if conda::installer().is_some() {
        conda::cargo(sh, &conda::rust(sh, "rust-ios", target)?)
    } else {
        return skip("checking the Rust for iOS", &format!("it needs `rustup target add {target}`"));
    };
    let check = ["check", "--package", "thinnai-bindings", "--target", target, "--target-dir"];
    Ok(cargo.args(check).arg(project::target().join("ios-check")).run()?)
}

/// Says plainly what this machine cannot do. In CI that is a failure.
fn skip(what: &str, why: &str) -> Result<()> {
    if project::variable("CI").is_some() {
        bail!("{what} is not possible: {why}");
    }
    eprintln!("SKIPPED {what}: {why}.");
    Ok(())
}

/// The Swift files under `path`, but for generated ones.
fn sources(path: &Path) -> Vec<PathBuf> {
    if path.extension().is_some_and(|extension| extension == "swift") {
        return vec![path.to_owned()];
    }
    let is_ours = |child: &PathBuf| !["Generated", ".build"].iter().any(|made| child.ends_with(made));
    project::children(path).into_iter().filter(is_ours).flat_map(|child| sources(&child)).collect()
}
