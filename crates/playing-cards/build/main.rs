//! Makes the poker tables, if that feature is on.

#[cfg(feature = "poker")]
mod hash;
#[cfg(feature = "poker")]
#[path = "../src/poker/layout.rs"]
mod layout;
#[cfg(feature = "poker")]
mod omaha;
#[cfg(feature = "poker")]
mod other_rankings;
#[cfg(feature = "poker")]
#[path = "../src/poker/ranking.rs"]
mod ranking;
#[cfg(feature = "poker")]
mod tables;

fn main() {
    // Its own sources are all that it reads.
    println!("cargo::rerun-if-changed=build/main.rs");
    #[cfg(feature = "poker")]
    tables::write();
}
