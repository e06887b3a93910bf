//! Beans, the places where they lie, and offers of them.

mod bean;
mod beanometer;
mod beans;
mod face_up;
mod fields;
mod offer;
mod picks;
mod positions;
#[cfg(feature = "serde")]
pub(crate) mod slot;
mod stock;

pub use bean::Bean;
pub use beanometer::{Beanometer, BeanometerError};
pub use beans::Beans;
pub use face_up::FaceUp;
pub(crate) use fields::MAX_FIELDS;
pub use fields::{Crop, Fields};
pub use offer::{Bundle, Offer, OfferToAll};
pub use picks::{Pick, Picks, Place};
pub use positions::Positions;
pub(crate) use stock::Stock;

/// A hand, a treasury or a pile, oldest card first. Any of them can hold the whole deck.
pub(crate) type Cards = arrayvec::ArrayVec<Bean, { crate::Rules::MAX_CARDS }>;
