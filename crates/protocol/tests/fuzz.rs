//! Seeded nonsense for every decoder of what clients send. `fuzz/` runs the same for longer.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rungstone_protocol::fuzzing::read_as_a_client;

const STREAMS: usize = 20_000;
/// Fields that packets are made of, so that many get past their first few bytes.
const PIECES: [&[u8]; 14] = [
    &[0],
    &[1],
    &[2],
    &[0, 0],
    &[0; 4],
    &[0; 8],
    &[0; 12],
    &[0; 24],
    &[0xff, 0xff, 0xff, 0xff, 0x07],
    &[0xff, 0xff, 0xff, 0xff, 0x0f],
    &[0x80, 0x80, 0x80, 0x80, 0x08],
    b"\x03a:b",
    // An item with `custom_data`, as 1.20.1 and as later versions write one.
    &[1, 1, 1, 10, 0, 0, 9, 0, 0, 10, 0, 0, 0, 1, 0, 0],
    &[1, 1, 1, 0, 0, 6, 10, 1, 0, 0, 1, 0],
];

fn packet(random: &mut StdRng) -> Vec<u8> {
    let mut packet = vec![random.random_range(0..0x46)];
    for _ in 0..random.random_range(0..5) {
        packet.extend(PIECES[random.random_range(0..PIECES.len())]);
    }
    if random.random_bool(0.3) {
        let place = random.random_range(0..packet.len());
        packet[place] = random.random();
    }
    packet
}

fn stream(random: &mut StdRng) -> Vec<u8> {
    let choice: u8 = random.random();
    let mut stream = vec![choice];
    for _ in 0..8 {
        let mut frame = packet(random);
        let is_compressed = choice & 1 != 0;
        if is_compressed {
            frame.insert(
                0,
                if random.random_bool(0.05) {
                    random.random()
                } else {
                    0
                },
            );
        }
        stream.push(frame.len() as u8);
        stream.extend(frame);
    }
    stream
}

#[test]
fn nothing_that_a_client_sends_panics_and_what_gets_through_is_a_packet_of_1_20_1() {
    let mut random = StdRng::seed_from_u64(1);
    let mut translated_kinds = BTreeSet::new();
    for _ in 0..STREAMS {
        let stream = stream(&mut random);
        let is_newer = (stream[0] >> 1) < 4;
        read_as_a_client(&stream, |id, _| {
            assert!((0..=0x32).contains(&id), "{stream:?}");
            translated_kinds.extend(is_newer.then_some(id));
        });
    }
    assert!(
        translated_kinds.len() >= 15,
        "the nonsense reached only {translated_kinds:?}"
    );
}
