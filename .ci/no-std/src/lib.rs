//! Fails to compile if a library or one of its dependencies links `std`, whose panic handler would
//! clash with this one. A crate is linked only if it is named here.
#![no_std]

use bohnanza_core as _;
use dice_scoring as _;
use jar_guess as _;
use playing_cards as _;
use pretty_program as _;
use tabletop_common as _;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
