//! Joins each language's Fluent files into one, so that a new file needs no listing, and names every
//! English message with a constant. The text is deflated, since an APK holds its library uncompressed.

use std::{env, error::Error, fs, path::Path};

use fluent_syntax::{ast::Entry, parser::parse};
use miniz_oxide::deflate::compress_to_vec;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let out = env::var("OUT_DIR")?;
    for tag in ["en", "ta", "kn", "te", "ml", "hi"] {
        fs::write(
            Path::new(&out).join(format!("{tag}.deflated")),
            compress_to_vec(joined(tag)?.as_bytes(), 9),
        )?;
    }
    Ok(fs::write(Path::new(&out).join("ids.rs"), constants(&joined("en")?)?)?)
}

fn joined(tag: &str) -> Result<String, Box<dyn Error>> {
    let mut joined = String::new();
    for file in fs::read_dir(Path::new("locales").join(tag))? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "ftl") {
            joined += &fs::read_to_string(path)?;
            joined.push('\n');
        }
    }
    Ok(joined)
}

fn constants(english: &str) -> Result<String, String> {
    let resource = parse(english).map_err(|(_, errors)| format!("English does not parse: {errors:?}"))?;
    let constant = |entry: &Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let id = message.id.name;
        Some(format!("pub const {}: &str = {id:?};\n", id.to_uppercase().replace('-', "_")))
    };
    Ok(resource.body.iter().filter_map(constant).collect())
}
