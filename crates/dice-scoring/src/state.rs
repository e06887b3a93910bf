use crate::View;

/// A game in progress, known to be possible. Its [`View`] shows all of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) view: View,
}
