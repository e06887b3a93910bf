/// What a game hides. The test kit fails a game that hides less than it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrets {
    /// Everyone sees the whole position, as in chess or at dice.
    None,
    /// Something is hidden from spectators and from at least one seat: the count in a jar, the
    /// code in Mastermind, or the hands that partners share.
    Hidden,
    /// Each seat has something, such as a hand, that is hidden from every other seat and from
    /// spectators.
    PerSeat,
}
