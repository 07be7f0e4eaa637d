//! Linked games through a real relay on loopback. `docs/develop/figures.md` gives the methods.
//! Name any of `latency`, `touch`, `idle`, `pacing` and `crowd` to run only those.

mod boards;
mod whole_app;

use std::time::Duration;

/// The median, and the 95th and 99th percentiles.
fn spread(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let ms = |share: f64| times[((times.len() - 1) as f64 * share).round() as usize].as_secs_f64() * 1e3;
    format!("median {:.3} ms, 95% {:.3} ms, 99% {:.3} ms, of {}", ms(0.5), ms(0.95), ms(0.99), times.len())
}

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let benchmarks: [(&str, fn()); 5] = [
        ("latency", whole_app::latency),
        ("touch", whole_app::touch),
        ("idle", whole_app::idle),
        ("pacing", boards::pacing),
        ("crowd", boards::crowd),
    ];
    for (name, run) in benchmarks {
        if named.is_empty() || named.iter().any(|wanted| wanted == name) {
            run();
        }
    }
}
