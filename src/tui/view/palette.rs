//! The colours of the dark and light themes, each with its stand-in among the 16 basic ones.

use ratatui::style::Color::{
    self, Black, Blue, Cyan, DarkGray, Gray, Green, LightBlue, LightCyan, LightGreen, LightMagenta,
    LightRed, LightYellow, Magenta, Red, White, Yellow,
};

use crate::lesson::Role;

/// One colour, at each depth.
#[derive(Debug, Clone, Copy)]
pub struct Paint {
    pub rgb: [u8; 3],
    /// Among the 256, where the nearest one would lose the hue.
    pub indexed: Option<u8>,
    pub basic: Color,
}

const fn paint(rgb: u32, basic: Color) -> Paint {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Paint { rgb: [red, green, blue], indexed: None, basic }
}

impl Paint {
    const fn or_indexed(self, index: u8) -> Self {
        Self { indexed: Some(index), ..self }
    }

    /// `percent` of the way to `other`. The chosen stand-ins change at half way.
    pub fn towards(self, other: Self, percent: u32) -> Self {
        let mix = |channel: usize| {
            (u32::from(self.rgb[channel]) * (100 - percent)
                + u32::from(other.rgb[channel]) * percent)
                / 100
        };
        let nearer = if percent < 50 { self } else { other };
        Self { rgb: std::array::from_fn(|channel| mix(channel) as u8), ..nearer }
    }
}

/// The paper and the ink of a square.
#[derive(Debug, Clone, Copy)]
pub struct Face(pub Paint, pub Paint);

pub struct Palette {
    pub page: Paint,
    pub text: Paint,
    pub muted: Paint,
    pub border: Paint,
    pub accent: Paint,
    pub good: Paint,
    pub bad: Paint,
    pub light_square: Paint,
    pub dark_square: Paint,
    /// For marks on a square that keeps its own colour.
    pub square_ink: Paint,
    pub forbidden: Face,
    pub mark: Face,
    pub cursor: Face,
    pub link: Face,
    pub current: Face,
    pub fresh: Face,
    pub waiting: Face,
    pub done: Face,
    pub far_waiting: Face,
    pub far_done: Face,
    pub route: Face,
    pub fault: Face,
}

impl Palette {
    /// A role without a face of its own is drawn on the bare square.
    pub fn face(&self, role: Role) -> Option<Face> {
        Some(match role {
            Role::Open | Role::Attacked | Role::RuledOut => return None,
            Role::Forbidden => self.forbidden,
            Role::Current | Role::Deciding | Role::Meeting => self.current,
            Role::Fresh => self.fresh,
            Role::Waiting | Role::Chain => self.waiting,
            Role::Done | Role::Paired => self.done,
            Role::FarWaiting => self.far_waiting,
            Role::FarDone => self.far_done,
            Role::Route | Role::Knight => self.route,
            Role::Fault => self.fault,
        })
    }
}

const INK: Paint = paint(0x14_161b, Black);
const CHALK: Paint = paint(0xff_ffff, White);

pub const DARK: Palette = Palette {
    page: paint(0x17_191e, Black),
    text: paint(0xdd_e1e8, White),
    muted: paint(0x99_a1b0, Gray),
    border: paint(0x4d_5462, DarkGray),
    accent: paint(0xf5_bd55, LightYellow),
    good: paint(0x86_d49b, LightGreen),
    bad: paint(0xff_8a80, LightRed),
    light_square: paint(0x52_5761, DarkGray),
    dark_square: paint(0x3b_3f47, Black),
    square_ink: paint(0xd4_d8e0, White),
    forbidden: Face(paint(0x0b_0c0f, Red), paint(0x85_8c9b, White)),
    mark: Face(paint(0xe9_ecf2, White), INK),
    cursor: Face(paint(0x6f_e3ee, LightCyan), INK),
    link: Face(paint(0xf2_a3c7, LightMagenta), INK),
    current: Face(paint(0xf5_bd55, LightYellow), INK),
    fresh: Face(paint(0x8c_6420, Yellow), paint(0xff_f6df, Black)),
    waiting: Face(paint(0x2f_6fb0, Cyan).or_indexed(25), paint(0xff_ffff, Black)),
    done: Face(paint(0x2b_4668, Blue).or_indexed(17), paint(0xc9_dcf5, White)),
    far_waiting: Face(paint(0x8a_52b5, LightMagenta), paint(0xff_ffff, Black)),
    far_done: Face(paint(0x53_386e, Magenta).or_indexed(53), paint(0xe4_d2f7, White)),
    route: Face(paint(0x78_c78e, Green), INK),
    fault: Face(paint(0xf2_6d64, LightRed), INK),
};

pub const LIGHT: Palette = Palette {
    page: paint(0xfb_f9f4, White),
    text: paint(0x26_2a31, Black),
    muted: paint(0x62_6873, DarkGray),
    border: paint(0xb3_ada0, DarkGray),
    accent: paint(0x9a_5600, Blue),
    good: paint(0x1c_7039, Blue),
    bad: paint(0xb8_2a22, Red),
    light_square: paint(0xee_e3cb, White),
    dark_square: paint(0xd3_bf9b, Gray),
    square_ink: paint(0x52_4630, Black),
    forbidden: Face(paint(0x45_403a, DarkGray), paint(0xc4_bcae, White)),
    mark: Face(paint(0x1f_3f77, Blue), CHALK),
    cursor: Face(paint(0x1f_d3e6, Cyan), INK),
    link: Face(paint(0xb0_2d72, Magenta), CHALK),
    current: Face(paint(0xf5_a31d, Yellow), INK),
    fresh: Face(paint(0xff_d97a, LightYellow), INK),
    waiting: Face(paint(0x7d_b4ea, LightBlue).or_indexed(75), INK),
    done: Face(paint(0xca_ddf0, LightCyan).or_indexed(153), paint(0x23_4468, Black)),
    far_waiting: Face(paint(0xc0_97e3, Magenta), paint(0x14_161b, White)),
    far_done: Face(paint(0xe2_d1f0, LightMagenta).or_indexed(225), paint(0x50_3070, Black)),
    route: Face(paint(0x2a_7d48, Green), paint(0xff_ffff, Black)),
    fault: Face(paint(0xb3_1b1b, Red), CHALK),
};
