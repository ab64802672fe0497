//! Asking the terminal whether it is dark or light.

use std::time::Duration;

use terminal_colorsaurus::{QueryOptions, ThemeMode};

use crate::render::{Look, ThemeChoice};

/// Settles an `Auto` theme. Nothing else may be reading from the terminal.
pub fn settle(look: Look) -> Look {
    let mut options = QueryOptions::default();
    options.timeout = Duration::from_millis(500);
    let is_light = look.theme == ThemeChoice::Auto
        && terminal_colorsaurus::theme_mode(options).is_ok_and(|mode| mode == ThemeMode::Light);
    if is_light { Look { theme: ThemeChoice::Light, ..look } } else { look }
}
