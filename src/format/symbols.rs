//! What the characters of a grid mean.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Symbol {
    Open,
    Forbidden,
    Start,
    End,
    Both,
}

impl Symbol {
    pub fn of(c: char) -> Option<Self> {
        match c.to_ascii_uppercase() {
            '.' => Some(Self::Open),
            '#' | 'X' | '*' => Some(Self::Forbidden),
            'S' | 'K' => Some(Self::Start),
            'E' | 'G' => Some(Self::End),
            'B' => Some(Self::Both),
            _ => None,
        }
    }

    pub fn is_mark(self) -> bool {
        !matches!(self, Self::Open | Self::Forbidden)
    }
}
