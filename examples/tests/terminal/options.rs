use crate::program::run;

#[test]
fn every_program_tells_its_version() {
    for name in ["dice", "bohnanza", "jar", "pretty", "cards", "simulate", "hearts"] {
        let expected = format!("{name} {}\n", env!("CARGO_PKG_VERSION"));
        assert_eq!(run(&format!("{name} --version"), ""), expected);
    }
}
