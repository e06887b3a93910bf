tabletop_common::named_enum! {
    /// Something that a team's list can hold.
    ///
    /// ```
    /// use pretty_program::Piece;
    ///
    /// assert_eq!(Piece::from_start("jun").map(Piece::limit), Ok(2));
    /// ```
    #[derive(Default)]
    #[expect(missing_docs, reason = "the names say it all")]
    pub enum Piece: "piece" {
        #[default]
        JUnitTest = "JUnit Test",
        InstanceVariables = "Instance Variables",
        GettersSetters = "Getters/Setters",
        GuiElements = "GUI Elements",
        Compiler = "Compiler",
        NullPointerException = "Null Pointer Exception",
    }
}

impl Piece {
    /// How many of it one team can hold.
    #[inline]
    pub const fn limit(self) -> usize {
        if matches!(self, Self::JUnitTest) { 2 } else { 1 }
    }

    /// Whether a game has only one of it.
    #[inline]
    pub(crate) const fn is_unique(self) -> bool {
        matches!(self, Self::Compiler | Self::NullPointerException)
    }

    /// How many of it a game for `teams` has.
    #[inline]
    pub(crate) const fn supply(self, teams: u8) -> usize {
        if self.is_unique() { 1 } else { self.limit() * teams as usize }
    }
}
