//! What the worker calls. It writes a packet at `request`, calls `answer`, and reads at `reply`.

#![expect(unsafe_code, reason = "an export needs its plain name, and no other symbol has these")]

use std::cell::RefCell;

use crate::Engine;

thread_local! {
    static ENGINE: RefCell<Engine> = RefCell::default();
    /// The request, and then the reply.
    static PACKET: RefCell<Vec<u8>> = RefCell::default();
}

/// Makes room for a request of `length` bytes, and gives its address.
#[unsafe(no_mangle)]
extern "C" fn request(length: usize) -> *mut u8 {
    PACKET.set(vec![0; length]);
    PACKET.with_borrow_mut(Vec::as_mut_ptr)
}

/// Answers the request, and gives the reply's length.
#[unsafe(no_mangle)]
extern "C" fn answer() -> usize {
    PACKET.set(ENGINE.with_borrow_mut(|engine| engine.answer(&PACKET.take())));
    PACKET.with_borrow(Vec::len)
}

/// The reply's address.
#[unsafe(no_mangle)]
extern "C" fn reply() -> *const u8 {
    PACKET.with_borrow(Vec::as_ptr)
}
