//! Variables as files and commands name them: one that the owner declared, a part of its level
//! curve, or a counter that a module keeps.
//!
//! - `curve` turns experience into levels.
//! - `declarations` reads `variables.yml`.
//! - `variable` finds one by name, and reads and writes it.

mod curve;
mod declarations;
mod variable;

pub use self::curve::{Curve, Part};
pub use self::declarations::{Declarations, Declared, stored_name};
pub use self::variable::{Edit, Variable, names};
