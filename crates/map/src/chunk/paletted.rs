//! A list of ids, stored as indexes into a palette of those that occur.

/// Ids packed as the protocol packs them: no index runs across two longs.
#[derive(Clone, Debug)]
pub struct Paletted {
    length: usize,
    /// The game reads no index narrower than this, unless there is only one id.
    fewest_bits: u32,
    bits: u32,
    palette: Vec<u16>,
    longs: Vec<u64>,
}

impl Paletted {
    pub(crate) fn filled(id: u16, length: usize, fewest_bits: u32) -> Self {
        Self {
            length,
            fewest_bits,
            bits: 0,
            palette: vec![id],
            longs: Vec::new(),
        }
    }

    pub(crate) fn of(ids: &[u16], fewest_bits: u32) -> Self {
        const UNSEEN: u16 = u16::MAX;
        let largest = ids.iter().copied().max().unwrap_or(0);
        let mut index_of = vec![UNSEEN; usize::from(largest) + 1];
        let mut palette = Vec::new();
        let mut indexes = Vec::with_capacity(ids.len());
        for &id in ids {
            let index = &mut index_of[usize::from(id)];
            if *index == UNSEEN {
                *index = palette.len() as u16;
                palette.push(id);
            }
            indexes.push(*index);
        }
        if palette.len() <= 1 {
            return Self::filled(largest, ids.len(), fewest_bits);
        }

        let bits = bits_for(palette.len()).max(fewest_bits);
        Self {
            length: ids.len(),
            fewest_bits,
            bits,
            palette,
            longs: pack(&indexes, bits),
        }
    }

    /// The width of an index. It is 0 if all the ids are the same.
    pub fn bits(&self) -> u32 {
        self.bits
    }

    /// It may list ids that have since been replaced.
    pub fn palette(&self) -> &[u16] {
        &self.palette
    }

    pub fn longs(&self) -> &[u64] {
        &self.longs
    }

    pub fn get(&self, at: usize) -> u16 {
        if self.bits == 0 {
            return self.palette[0];
        }
        let (long, shift) = self.locate(at);
        self.palette[(self.longs[long] >> shift & mask(self.bits)) as usize]
    }

    pub fn ids(&self) -> Vec<u16> {
        if self.bits == 0 {
            return vec![self.palette[0]; self.length];
        }
        let mut ids = unpack(self.longs.iter().copied(), self.bits, self.length);
        for id in &mut ids {
            *id = self.palette[usize::from(*id)];
        }
        ids
    }

    pub(crate) fn set(&mut self, at: usize, id: u16) {
        if self.get(at) == id {
            return;
        }
        let known = self.palette.iter().position(|&known| known == id);
        let index = known.unwrap_or(self.palette.len());
        if index >> self.bits != 0 {
            let mut ids = self.ids();
            ids[at] = id;
            *self = Self::of(&ids, self.fewest_bits);
            return;
        }
        if known.is_none() {
            self.palette.push(id);
        }
        let (long, shift) = self.locate(at);
        self.longs[long] &= !(mask(self.bits) << shift);
        self.longs[long] |= (index as u64) << shift;
    }

    /// Which long an index is in, and how far up in it.
    fn locate(&self, at: usize) -> (usize, u32) {
        let per_long = 64 / self.bits;
        let at = at as u32;
        ((at / per_long) as usize, at % per_long * self.bits)
    }
}

/// How many bits tell `count` things apart.
pub fn bits_for(count: usize) -> u32 {
    count.next_power_of_two().ilog2()
}

pub fn pack(values: &[u16], bits: u32) -> Vec<u64> {
    let pack_long = |values: &[u16]| {
        let highest_first = values.iter().rev();
        highest_first.fold(0, |long, &value| long << bits | u64::from(value))
    };
    values.chunks(64 / bits as usize).map(pack_long).collect()
}

/// The reverse of [`pack`]. It gives fewer than `count` values if the longs run out.
pub(crate) fn unpack(longs: impl Iterator<Item = u64>, bits: u32, count: usize) -> Vec<u16> {
    let per_long = 64 / bits as usize;
    let mut values = Vec::with_capacity(count + per_long);
    for long in longs.take(count.div_ceil(per_long)) {
        let value = |place| (long >> (place as u32 * bits) & mask(bits)) as u16;
        values.extend((0..per_long).map(value));
    }
    values.truncate(count);
    values
}

fn mask(bits: u32) -> u64 {
    (1 << bits) - 1
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn it_reads_as_a_plain_list_would_through_any_changes() {
        let mut random = StdRng::seed_from_u64(1);
        for kinds in [1, 2, 17, 300, 20_000] {
            let mut plain = vec![7; 4096];
            let mut packed = Paletted::of(&plain, 4);
            for _ in 0..3000 {
                let at = random.random_range(0..4096);
                plain[at] = random.random_range(0..kinds);
                packed.set(at, plain[at]);
                assert_eq!(packed.get(at), plain[at]);
            }
            assert_eq!(packed.ids(), plain);
        }
    }

    #[test]
    fn indexes_are_as_narrow_as_the_game_allows() {
        for (kinds, bits) in [(1, 0), (2, 4), (16, 4), (17, 5), (4096, 12)] {
            let ids: Vec<u16> = (0..4096).map(|at| at % kinds).collect();
            assert_eq!(Paletted::of(&ids, 4).bits(), bits);
        }
    }
}
