//! Round trips through text, JSON and postcard.

use alloc::string::ToString;
use core::{any::type_name, fmt::Display};

use serde::{Serialize, de::DeserializeOwned};

use super::{
    testable::{Data, Testable},
    violation::{Checked, fault, require, require_same},
};

/// `value` after JSON, and after postcard.
pub(super) fn copies<T: Serialize + DeserializeOwned>(value: &T) -> Checked<[T; 2]> {
    let name = type_name::<T>();
    let after_json = serde_json::to_vec(value)
        .and_then(|bytes| serde_json::from_slice(&bytes))
        .map_err(|error| fault!(RoundTrips, "{name} in JSON: {error}"))?;
    let postcard_failure = |error: &dyn Display| fault!(RoundTrips, "{name} in postcard: {error}");
    let bytes = postcard::to_vec(value).map_err(|error| postcard_failure(&error))?;
    let after_postcard =
        postcard::from_bytes_exact(&bytes).map_err(|error| postcard_failure(&error))?;
    Ok([after_json, after_postcard])
}

pub(super) fn round_trip<T: Data>(value: &T) -> Checked {
    for copy in copies(value)? {
        require_same!(RoundTrips, copy, *value, "a value changes on the wire");
    }
    Ok(())
}

pub(super) fn round_trip_action<G: Testable>(action: &G::Action) -> Checked {
    let parsed = action.to_string().parse::<G::Action>();
    let is_the_same = parsed.as_ref().is_ok_and(|copy| copy == action);
    require!(RoundTrips, is_the_same, "\"{action}\" is read as {parsed:?}");
    round_trip(action)
}
