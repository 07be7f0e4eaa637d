//! A link as a QR code.

use kurbo::{BezPath, Point, Rect, Shape, Size};
use qrcode::{Color, QrCode};
use thinnai_table::{Drawing, Look, illustrate};
use thinnai_view::Illustration;

const SIDE: f64 = 300.0;

/// The white border that scanners need, in modules.
const QUIET_ZONE: usize = 4;

/// Black on white in every theme, since not all cameras read the reverse.
pub fn picture(link: &str) -> Illustration {
    let mut drawing = Drawing::new();
    drawing.fill(Rect::new(0.0, 0.0, SIDE, SIDE), 0xFFFF_FFFF);
    if let Ok(code) = QrCode::new(link) {
        let module = SIDE / (code.width() + 2 * QUIET_ZONE) as f64;
        let edge = |place: usize| (place + QUIET_ZONE) as f64 * module;
        // One path, so that no seam shows between modules.
        let mut dark = BezPath::new();
        for (y, row) in code.to_colors().chunks(code.width()).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(PartialEq::eq) {
                if run[0] == Color::Dark {
                    dark.extend(
                        Rect::new(edge(x), edge(y), edge(x + run.len()), edge(y + 1)).path_elements(0.1),
                    );
                }
                x += run.len();
            }
        }
        drawing.fill(dark, 0xFF00_0000);
    }
    illustrate(&Look::default(), Size::new(SIDE, SIDE), |canvas| {
        canvas.paint("qr", Point::ZERO, 0, || drawing);
    })
}
