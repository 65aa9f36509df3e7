import nbt from 'prismarine-nbt'
import { textsIn } from './places.js'

const SIZE = 'a packet keeps to the size limits'

const MAX_STRING = 32_767
const MAX_TEXT = 262_144
const MAX_NBT = 2 ** 21

export function watchLimits(checker) {
  checker.received.on('packet', (name, packet, body) => {
    if (body.length <= MAX_STRING) return
    const texts = textsIn(name, packet)
    const limit = (what, size, most) => {
      if (size > most) checker.fail(SIZE, `${name} has ${what} of ${size}, over ${most}`)
    }
    const visit = (value) => {
      if (typeof value === 'string') {
        limit('a string', value.length, texts.includes(value) ? MAX_TEXT : MAX_STRING)
      } else if (value?.type === 'compound') {
        if (body.length > MAX_NBT) limit('NBT', sizeOf(value), MAX_NBT)
      } else if (typeof value === 'object' && value && !Buffer.isBuffer(value)) {
        Object.values(value).forEach(visit)
      }
    }
    visit(packet)
  })
}

const sizeOf = (compound) => nbt.writeUncompressed({ ...compound, name: '' }).length
