import zlib from 'node:zlib'
import nbt from 'prismarine-nbt'

const SECTOR = 4096

const palette = (type, value) => nbt.comp({ palette: nbt.list({ type, value: [value] }) })

/**
 * The files of a one-chunk world: solid `block` up to y = 15, with the spawn on top.
 * With `breaksTheReader`, a number has the wrong type, at which Valence's reader panics.
 */
export function anvilWorld(folder, block, { breaksTheReader = false } = {}) {
  const section = (y) => ({
    Y: breaksTheReader ? nbt.int(y) : nbt.byte(y),
    block_states: palette('compound', { Name: nbt.string(`minecraft:${y <= 0 ? block : 'air'}`) }),
    biomes: palette('string', 'minecraft:plains'),
  })
  const sections = nbt.list(nbt.comp(Array.from({ length: 24 }, (_, index) => section(index - 4))))
  const chunk = zlib.deflateSync(
    nbt.writeUncompressed(nbt.comp({ sections, block_entities: nbt.list() })),
  )
  const region = Buffer.alloc(3 * SECTOR)
  region.writeUInt32BE((2 << 8) | 1, 0)
  region.writeUInt32BE(chunk.length + 1, 2 * SECTOR)
  region.writeUInt8(2, 2 * SECTOR + 4)
  chunk.copy(region, 2 * SECTOR + 5)
  const Data = nbt.comp({ SpawnX: nbt.int(8), SpawnY: nbt.int(16), SpawnZ: nbt.int(8) })
  return {
    [`${folder}/region/r.0.0.mca`]: region,
    [`${folder}/level.dat`]: zlib.gzipSync(nbt.writeUncompressed(nbt.comp({ Data }))),
  }
}
