//! Frames as files: figures, animations, pages and traces. Nothing here knows an algorithm.

mod animation;
mod colours;
mod diagram;
mod error;
mod figure;
mod font;
mod format;
mod html_panels;
mod legend;
mod markup;
mod overview;
mod page;
mod painter;
mod raster;
mod request;
mod run_range;
#[cfg(feature = "app")]
mod save;
#[cfg(feature = "app")]
mod series;
mod sheet;
mod slide;
mod style;
mod svg_panels;
mod table;
mod trace;

pub use error::ExportError;
pub use format::ExportFormat;
pub use request::{Content, Export};
pub use run_range::{RunRange, Steps};
#[cfg(feature = "app")]
pub use series::Series;
pub use sheet::{Exercise, Sheet, TraceTable};
pub use slide::{Slide, SlideBuilder};
pub use style::FigureStyle;
pub use table::spreadsheet_cell;
