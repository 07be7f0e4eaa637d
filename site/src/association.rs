//! The files by which each platform learns that the site's links belong to the app.

use serde_json::json;

const ANDROID_APP: &str = "app.thinnai";

/// Takes a fingerprint as `keytool`, `apksigner` or the Play Console prints it.
pub fn fingerprint(typed: &str) -> Result<String, String> {
    let digits: Vec<char> =
        typed.to_uppercase().chars().filter(|&c| c != ':' && !c.is_whitespace()).collect();
    if digits.len() != 64 || !digits.iter().all(char::is_ascii_hexdigit) {
        return Err("a SHA-256 fingerprint has 64 hexadecimal digits".into());
    }
    Ok(digits.chunks(2).map(String::from_iter).collect::<Vec<_>>().join(":"))
}

pub fn apple_app_id(typed: &str) -> Result<String, String> {
    match typed.trim().split_once('.') {
        Some((team, bundle)) if team.len() == 10 && !bundle.is_empty() => Ok(typed.trim().to_owned()),
        _ => Err("it is the team's ten characters, a dot, and the bundle id".into()),
    }
}

pub fn android(certificates: &[String]) -> (&'static str, String) {
    let statement = json!([{
        "relation": ["delegate_permission/common.handle_all_urls"],
        "target": {
            "namespace": "android_app",
            "package_name": ANDROID_APP,
            "sha256_cert_fingerprints": certificates,
        },
    }]);
    (".well-known/assetlinks.json", format!("{statement:#}\n"))
}

pub fn apple(app: &str) -> (&'static str, String) {
    let links = json!({ "applinks": { "details": [{ "appIDs": [app], "components": [{ "/": "/rules/*" }, { "/": "/join/*" }] }] } });
    (".well-known/apple-app-site-association", format!("{links:#}\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fingerprint_is_the_same_however_a_tool_prints_it() {
        let colons = ["0A"; 32].join(":");
        assert_eq!(fingerprint(&"0a".repeat(32)).unwrap(), colons);
        assert_eq!(fingerprint(&format!(" {colons}\n")).unwrap(), colons);
        assert!(fingerprint(&["0A"; 20].join(":")).unwrap_err().contains("SHA-256"));
    }

    #[test]
    fn an_apple_id_needs_its_team() {
        assert!(apple_app_id("app.thinnai").is_err());
        assert!(
            apple(&apple_app_id("ABCDE12345.app.thinnai").unwrap()).1.contains("\"ABCDE12345.app.thinnai\"")
        );
    }
}
