//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

/// A longer one has cells too small for a phone's screen.
const LONGEST: usize = 1200;
/// The blank cells that a scanner needs around it.
const MARGIN: i32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Qr {
    /// In cells.
    pub side: i32,
    /// The dark cells, as an SVG path.
    pub path: String,
}

impl Qr {
    /// `None` if the link is too long.
    pub fn of(url: &str) -> Option<Qr> {
        // Scanners guess at the encoding of anything but ASCII.
        let escaped = |byte: u8| if byte.is_ascii() { char::from(byte).to_string() } else { format!("%{byte:02X}") };
        let url = Some(url.bytes().map(escaped).collect::<String>()).filter(|url| url.len() <= LONGEST)?;
        let code = QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok()?;
        let cells = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
        let dark = cells.filter(|(x, y)| code.get_module(*x, *y));
        Some(Qr {
            side: code.size() + 2 * MARGIN,
            path: dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect(),
        })
    }
}
