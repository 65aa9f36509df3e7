//! Every decoder of what clients send, at every version.

#![no_main]

use rungstone_protocol::fuzzing::read_as_a_client;

libfuzzer_sys::fuzz_target!(|input: &[u8]| read_as_a_client(input, |_, _| {}));
