//! The JSON Schemas that cannot be derived.

use tabletop_common::schema_as;

use crate::{Jar, JarGame, rules::Unchecked};

schema_as!(JarGame: setup);
schema_as!(Jar: Unchecked);
