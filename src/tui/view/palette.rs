//! The colours of the dark and light themes, each with its stand-in among the 16 basic ones.

use ratatui::style::Color::{
    self, Black, Blue, Cyan, DarkGray, Gray, Green, LightBlue, LightCyan, LightGreen, LightMagenta,
    LightRed, LightYellow, Magenta, Red, White, Yellow,
};

use crate::lesson::Role;

/// `0xRRGGBB`, and the basic colour to use without more.
#[derive(Debug, Clone, Copy)]
pub struct Paint(pub u32, pub Color);

impl Paint {
    pub fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// `percent` of the way to `other`. The basic colour changes at half way.
    pub fn towards(self, other: Self, percent: u32) -> Self {
        let channels = self.rgb().into_iter().zip(other.rgb());
        let mixed = channels
            .map(|(from, to)| (u32::from(from) * (100 - percent) + u32::from(to) * percent) / 100);
        Self(
            mixed.fold(0, |rgb, channel| rgb << 8 | channel),
            if percent > 50 { other.1 } else { self.1 },
        )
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

const INK: Paint = Paint(0x14_161b, Black);
const CHALK: Paint = Paint(0xff_ffff, White);

pub const DARK: Palette = Palette {
    page: Paint(0x17_191e, Black),
    text: Paint(0xdd_e1e8, White),
    muted: Paint(0x99_a1b0, Gray),
    border: Paint(0x4d_5462, DarkGray),
    accent: Paint(0xf5_bd55, LightYellow),
    good: Paint(0x86_d49b, LightGreen),
    bad: Paint(0xff_8a80, LightRed),
    light_square: Paint(0x52_5761, DarkGray),
    dark_square: Paint(0x3b_3f47, Black),
    square_ink: Paint(0xd4_d8e0, White),
    forbidden: Face(Paint(0x0b_0c0f, Red), Paint(0x85_8c9b, White)),
    mark: Face(Paint(0xe9_ecf2, White), INK),
    cursor: Face(Paint(0x6f_e3ee, LightCyan), INK),
    link: Face(Paint(0xf2_a3c7, LightMagenta), INK),
    current: Face(Paint(0xf5_bd55, LightYellow), INK),
    fresh: Face(Paint(0x8c_6420, Yellow), Paint(0xff_f6df, Black)),
    waiting: Face(Paint(0x2f_6fb0, Cyan), Paint(0xff_ffff, Black)),
    done: Face(Paint(0x2b_4668, Blue), Paint(0xc9_dcf5, White)),
    far_waiting: Face(Paint(0x8a_52b5, LightMagenta), Paint(0xff_ffff, Black)),
    far_done: Face(Paint(0x53_386e, Magenta), Paint(0xe4_d2f7, White)),
    route: Face(Paint(0x78_c78e, Green), INK),
    fault: Face(Paint(0xf2_6d64, LightRed), INK),
};

pub const LIGHT: Palette = Palette {
    page: Paint(0xfb_f9f4, White),
    text: Paint(0x26_2a31, Black),
    muted: Paint(0x62_6873, DarkGray),
    border: Paint(0xb3_ada0, DarkGray),
    accent: Paint(0x9a_5600, Blue),
    good: Paint(0x1c_7039, Blue),
    bad: Paint(0xb8_2a22, Red),
    light_square: Paint(0xee_e3cb, White),
    dark_square: Paint(0xd3_bf9b, Gray),
    square_ink: Paint(0x52_4630, Black),
    forbidden: Face(Paint(0x45_403a, DarkGray), Paint(0xc4_bcae, White)),
    mark: Face(Paint(0x1f_3f77, Blue), CHALK),
    cursor: Face(Paint(0x00_7580, Black), CHALK),
    link: Face(Paint(0xb0_2d72, Magenta), CHALK),
    current: Face(Paint(0xf5_a31d, Yellow), INK),
    fresh: Face(Paint(0xff_d97a, LightYellow), INK),
    waiting: Face(Paint(0x7d_b4ea, LightBlue), INK),
    done: Face(Paint(0xca_ddf0, LightCyan), Paint(0x23_4468, Black)),
    far_waiting: Face(Paint(0xc0_97e3, Magenta), Paint(0x14_161b, White)),
    far_done: Face(Paint(0xe2_d1f0, LightMagenta), Paint(0x50_3070, Black)),
    route: Face(Paint(0x2a_7d48, Green), Paint(0xff_ffff, Black)),
    fault: Face(Paint(0xb3_1b1b, Red), CHALK),
};
