//! Text that people type and read.

mod excerpt;
mod name;
pub(crate) mod named_enum;
mod names;
mod styled;

pub use excerpt::Excerpt;
pub use name::{Name, NameError};
pub use named_enum::UnknownName;
pub use names::Names;
pub use styled::{Emphasis, Line, Text};
