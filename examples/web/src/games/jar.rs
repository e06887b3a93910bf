use jar_guess::{JarGame, View, room::Guest};

use crate::game::WebGame;

impl WebGame for JarGame {
    type Aids = ();

    fn aids(&self, _: &View, _: Guest) {}
}
