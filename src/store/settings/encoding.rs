//! However an editor saved the text, it is read, and written back the same way.

const BOM: char = '\u{feff}';

#[derive(Debug, Clone, Copy)]
pub struct Encoding {
    charset: Charset,
    bom: bool,
    newline: &'static str,
}

#[derive(Debug, Clone, Copy)]
enum Charset {
    Utf8,
    Utf16Little,
    Utf16Big,
    /// Some old code page. Every setting is ASCII, so the other bytes only need to survive.
    Bytes,
}

impl Default for Encoding {
    fn default() -> Self {
        Self { charset: Charset::Utf8, bom: false, newline: "\n" }
    }
}

/// The text, with no byte-order mark and with `\n` for every line ending.
pub fn decode(bytes: &[u8]) -> (String, Encoding) {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    let (text, charset) = match (bytes, str::from_utf8(bytes)) {
        ([0xff, 0xfe, ..] | [1..=0x7f, 0, ..], _) => {
            (utf16(u16::from_le_bytes), Charset::Utf16Little)
        }
        ([0xfe, 0xff, ..] | [0, 1..=0x7f, ..], _) => (utf16(u16::from_be_bytes), Charset::Utf16Big),
        (_, Ok(text)) => (text.into(), Charset::Utf8),
        _ => (bytes.iter().copied().map(char::from).collect(), Charset::Bytes),
    };
    let newline = ["\r\n", "\n", "\r"].into_iter().find(|&end| text.contains(end)).unwrap_or("\n");
    let encoding = Encoding { charset, bom: text.starts_with(BOM), newline };
    (text.trim_start_matches(BOM).replace("\r\n", "\n").replace('\r', "\n"), encoding)
}

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        let mut text = text.replace('\n', self.newline);
        if self.bom {
            text.insert(0, BOM);
        }
        match self.charset {
            Charset::Utf8 => text.into_bytes(),
            Charset::Utf16Little => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Charset::Utf16Big => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Charset::Bytes => {
                let bytes: Result<_, _> = text.chars().map(u8::try_from).collect();
                bytes.unwrap_or_else(|_| text.into_bytes())
            }
        }
    }
}
