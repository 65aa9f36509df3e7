//! The paletted containers that hold a chunk section's blocks and biomes.

use anyhow::{Result, ensure};
use valence_protocol::VarInt;

use crate::wire::{Packets, Reader};

#[derive(Clone, Copy)]
pub(super) struct Shape {
    cells: usize,
    /// With more bits for a cell there is no palette, and a cell holds an id.
    most_palette_bits: u32,
}

pub(super) const BLOCKS: Shape = Shape {
    cells: 16 * 16 * 16,
    most_palette_bits: 8,
};
pub(super) const BIOMES: Shape = Shape {
    cells: 4 * 4 * 4,
    most_palette_bits: 3,
};

pub(super) struct Container<'a> {
    shape: Shape,
    /// For each cell. With 0, all hold the palette's one id.
    bits: u32,
    palette: Option<Vec<VarInt>>,
    longs: &'a [u8],
}

impl<'a> Container<'a> {
    /// As 1.20.1 writes it.
    pub(super) fn read(from: &mut Reader<'a>, shape: Shape) -> Result<Self> {
        let bits = u32::from(from.read::<u8>()?);
        ensure!(bits <= 16, "a container has {bits} bits for a cell");
        let palette = match bits {
            0 => Some(vec![from.read()?]),
            _ if bits <= shape.most_palette_bits => Some(from.read()?),
            _ => None,
        };
        // A newer client is not told the length, so it must be the one that follows from the bits.
        let cells_per_long = u64::BITS.checked_div(bits);
        let expected = cells_per_long.map_or(0, |each| shape.cells.div_ceil(each as usize));
        ensure!(
            from.length()? == expected,
            "a container's length does not fit its bits"
        );
        Ok(Self {
            shape,
            bits,
            palette,
            longs: from.bytes(expected * size_of::<u64>())?,
        })
    }

    /// How many cells hold an id that passes the test.
    pub(super) fn count(&self, test: impl Fn(i32) -> bool) -> usize {
        let Some(palette) = &self.palette else {
            return self.cells().filter(|&id| test(id as i32)).count();
        };
        let passes: Vec<_> = palette.iter().map(|id| test(id.0)).collect();
        match (passes.contains(&true), self.bits) {
            (false, _) => 0,
            (true, 0) => self.shape.cells,
            (true, _) => self
                .cells()
                .filter(|&index| passes.get(index) == Some(&true))
                .count(),
        }
    }

    /// `id_bits` is the width that the client assumes where there is no palette.
    pub(super) fn write(
        &self,
        new_id: impl Fn(i32) -> Result<i32>,
        id_bits: u32,
        to: &mut Packets,
    ) -> Result<()> {
        let Some(palette) = &self.palette else {
            let ids = self
                .cells()
                .map(|id| new_id(id as i32))
                .collect::<Result<Vec<_>>>()?;
            to.write(id_bits as u8)?;
            for ids in ids.chunks((u64::BITS / id_bits) as usize) {
                to.write(
                    ids.iter()
                        .rev()
                        .fold(0, |long, &id| long << id_bits | id as u64),
                )?;
            }
            return Ok(());
        };
        to.write(self.bits as u8)?;
        if self.bits > 0 {
            to.length(palette.len())?;
        }
        for id in palette {
            to.var_int(new_id(id.0)?)?;
        }
        to.bytes(self.longs);
        Ok(())
    }

    /// Only for a container that has bits.
    fn cells(&self) -> impl Iterator<Item = usize> {
        let bits = self.bits;
        let unpack = move |bytes: &[u8; 8]| {
            let long = u64::from_be_bytes(*bytes);
            (0..u64::BITS / bits).map(move |cell| (long >> (cell * bits) & !(!0 << bits)) as usize)
        };
        self.longs
            .as_chunks()
            .0
            .iter()
            .flat_map(unpack)
            .take(self.shape.cells)
    }
}
