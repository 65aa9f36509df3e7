import nbt from 'prismarine-nbt'

const isNbt = (value) => typeof value.type === 'string' && 'value' in value

/** A chat component as a plain object, whether it came as JSON (1.20.1) or as NBT. */
export function component(sent) {
  const value = typeof sent === 'string' ? JSON.parse(sent) : sent
  return isNbt(value) ? nbt.simplify(value) : value
}

/** The words of a component that is already a plain value. */
export function flatten(part) {
  if (typeof part === 'string') return part
  if (Array.isArray(part)) return part.map(flatten).join('')
  return (part.text ?? '') + flatten(part.extra ?? [])
}

/** The words of a chat component, without their style. */
export function words(sent) {
  return flatten(component(sent))
}
