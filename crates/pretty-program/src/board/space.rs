use crate::Piece;

tabletop_common::named_enum! {
    /// A kind of space, in the order of the default board.
    ///
    /// ```
    /// use pretty_program::{Piece, Space};
    ///
    /// assert_eq!("junit test".parse::<Space>()?.piece(), Some(Piece::JUnitTest));
    /// assert_eq!(Space::Crash.piece(), None);
    /// # Ok::<(), pretty_program::text::UnknownName>(())
    /// ```
    pub enum Space: "space" {
        /// Add it from the pile.
        GuiElements = "GUI Elements",
        /// Lose the Exception, or else a piece of your choice.
        Crash = "Crash Without Saving!",
        /// Add it from the pile.
        InstanceVariables = "Instance Variables",
        /// Take a piece that you need, from the pile or from a team.
        StealCode = "Steal Code!",
        /// Add it from the pile.
        GettersSetters = "Getters/Setters",
        /// Take it from wherever it is. It replaces your Getters/Setters.
        NullPointerException = "Null Pointer Exception",
        /// Add one from the pile.
        JUnitTest = "JUnit Test",
        /// Take it from wherever it is.
        Compiler = "Compiler",
    }
}

impl Space {
    /// The piece that it hands out, if it is such a space.
    #[inline]
    pub const fn piece(self) -> Option<Piece> {
        match self {
            Self::GuiElements => Some(Piece::GuiElements),
            Self::InstanceVariables => Some(Piece::InstanceVariables),
            Self::GettersSetters => Some(Piece::GettersSetters),
            Self::NullPointerException => Some(Piece::NullPointerException),
            Self::JUnitTest => Some(Piece::JUnitTest),
            Self::Compiler => Some(Piece::Compiler),
            Self::Crash | Self::StealCode => None,
        }
    }
}
