//! Colours as they look on white paper, and what people call them.

#[derive(Clone, Copy, PartialEq)]
pub struct Colour([u8; 3]);

#[derive(Clone, Copy, PartialEq)]
pub enum Hue {
    White,
    Grey,
    Black,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Lavender,
    Purple,
}

/// People disagree, so a word may stand for several hues.
pub const HUE_WORDS: [(Hue, &str); 11] = [
    (Hue::White, "white"),
    (Hue::Grey, "grey gray silver"),
    (Hue::Black, "black"),
    (Hue::Red, "red pink"),
    (Hue::Orange, "orange peach brown beige gold golden"),
    (Hue::Yellow, "yellow gold golden"),
    (Hue::Green, "green lime"),
    (Hue::Teal, "teal turquoise cyan aqua"),
    (Hue::Blue, "blue cyan"),
    (Hue::Lavender, "lavender lilac violet purple"),
    (Hue::Purple, "purple pink magenta violet"),
];

/// Channels that are closer than this show no hue.
const LEAST_CHROMA: i32 = 20;

impl Colour {
    pub const WHITE: Self = Self([255; 3]);
    pub const GREY: Self = Self([207; 3]);
    pub const BLACK: Self = Self([0; 3]);

    /// `#rgb`, `#rrggbb` and `rgb(…)`, each with an opacity or without, or a plain name.
    pub fn read(text: &str) -> Option<Self> {
        let [red, green, blue, opacity] = match text {
            "none" | "transparent" | "white" => return Some(Self::WHITE),
            "black" => return Some(Self::BLACK),
            "grey" | "gray" => return Some(Self::GREY),
            _ if text.starts_with("rgb") => from_function(text)?,
            _ => from_hex(text.strip_prefix('#').unwrap_or(text))?,
        };
        let on_paper =
            |channel: u8| 255 - (u32::from(255 - channel) * u32::from(opacity) / 255) as u8;
        Some(Self([red, green, blue].map(on_paper)))
    }

    pub fn hue(self) -> Hue {
        let [red, green, blue] = self.0.map(i32::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let degrees = match most - least {
            ..LEAST_CHROMA if least > 245 => return Hue::White,
            ..LEAST_CHROMA if most < 70 => return Hue::Black,
            ..LEAST_CHROMA => return Hue::Grey,
            chroma if most == red => (360 + 60 * (green - blue) / chroma) % 360,
            chroma if most == green => 120 + 60 * (blue - red) / chroma,
            chroma => 240 + 60 * (red - green) / chroma,
        };
        match degrees {
            15..45 => Hue::Orange,
            45..70 => Hue::Yellow,
            70..160 => Hue::Green,
            160..185 => Hue::Teal,
            185..250 => Hue::Blue,
            250..280 => Hue::Lavender,
            280..340 => Hue::Purple,
            _ => Hue::Red,
        }
    }

    pub fn is_white(self) -> bool {
        self.hue() == Hue::White
    }
}

fn from_hex(text: &str) -> Option<[u8; 4]> {
    let figures: Vec<u8> =
        text.chars().map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<_>>()?;
    let mut channels = [255; 4];
    match figures.len() {
        // SudokuPad shortens white to `#F`, and black to `#0`.
        1 => channels[..3].fill(figures[0] * 17),
        3 | 4 => channels.iter_mut().zip(&figures).for_each(|(it, figure)| *it = figure * 17),
        6 | 8 => channels
            .iter_mut()
            .zip(figures.chunks(2))
            .for_each(|(it, two)| *it = two[0] * 16 + two[1]),
        _ => return None,
    }
    Some(channels)
}

fn from_function(text: &str) -> Option<[u8; 4]> {
    let list = text.split_once('(')?.1.strip_suffix(')')?;
    let numbers = list.split(',').map(|it| serde_json::from_str(it).ok());
    match numbers.collect::<Option<Vec<f64>>>()?[..] {
        [red, green, blue] => Some([red, green, blue, 255.0].map(|it| it as u8)),
        [red, green, blue, opacity] => Some([red, green, blue, opacity * 255.0].map(|it| it as u8)),
        _ => None,
    }
}
