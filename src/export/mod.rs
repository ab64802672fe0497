//! Frames as files: figures, animations, pages and traces. Nothing here knows an algorithm.

mod animation;
mod diagram;
mod dress;
mod error;
mod figure;
mod font;
mod inks;
mod legend;
mod markup;
mod medium;
mod overview;
mod page;
mod panels;
mod raster;
mod reel;
mod request;
mod slide;
mod squares;
mod trace;

pub use dress::Dress;
pub use error::ExportError;
pub use medium::Medium;
pub use reel::{Reel, Steps};
pub use request::{Content, Export};
pub use slide::{Slide, Stagecraft};
