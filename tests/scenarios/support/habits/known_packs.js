import minecraftData from 'minecraft-data'
import nbt from 'prismarine-nbt'

/** The entries of the game's own data pack, by registry and then by name. */
export function corePack(version) {
  const registries = Object.values(minecraftData(version).loginPacket.dimensionCodec)
  const byName = (entries) => new Map(entries.map(({ key, value }) => [key, value]))
  return new Map(registries.map(({ id, entries }) => [id, byName(entries)]))
}

/**
 * Accepts the core pack of the client's exact version, as the game does, and fills in the entries
 * that then come without NBT. Left alone, mineflayer accepts no pack.
 * Returns a map that will hold the names in each registry, by id.
 */
export function acceptKnownPack(client, versions = [client.version]) {
  const names = new Map()
  const isOurs = ({ namespace, id, version }) =>
    namespace === 'minecraft' && id === 'core' && versions.includes(version)
  let packs = []
  client.prependListener('select_known_packs', (offer) => {
    packs = offer.packs.filter(isOurs).slice(0, 1)
  })
  const write = client.write.bind(client)
  client.write = (kind, data) => write(kind, kind === 'select_known_packs' ? { packs } : data)

  client.prependListener('registry_data', ({ id, entries }) => {
    const known = corePack(client.version).get(id)
    for (const entry of entries) entry.value ??= known?.get(entry.key) ?? nbt.comp({})
    const keys = entries.map((entry) => entry.key)
    names.set(id, keys)
  })
  return names
}
