//! The jar's rules, tested through the public API.

mod guessing;
mod race;
mod text;

fn jar(max: u32) -> jar_guess::Jar {
    jar_guess::Jar::new("marbles", max).unwrap()
}
