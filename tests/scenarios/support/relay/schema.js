// Shorthand for writing and editing ProtoDef, the language of minecraft-data's layouts.

export const container = (fields) => [
  'container',
  Object.entries(fields).map(([name, type]) => ({ name, type })),
]

export const list = (type) => ['array', { countType: 'varint', type }]

export const optional = (type) => ['option', type]

/** A number that stands for a name. `names` is an array, or an object with numbers as keys. */
export const oneOf = (type, names) => ['mapper', { type, mappings: { ...names } }]

export const dependingOn = (compareTo, fields, otherwise = 'void') => [
  'switch',
  { compareTo, fields, default: otherwise },
]

/** The field with this name, however deep it lies in a layout. */
export function field(layout, name) {
  const found = search(layout, name)
  if (!found) throw new Error(`minecraft-data's layout has no field named ${name}`)
  return found
}

/** The layout for each case of a field that depends on another. */
export const cases = (layout, name) => field(layout, name).type[1].fields

export function insertBefore([, fields], next, name, type) {
  fields.splice(fields.indexOf(field(fields, next)), 0, { name, type })
}

/** Breadth first, so that the outermost of two fields with one name is found. */
function search(layout, name) {
  const queue = [layout]
  for (const part of queue) {
    if (part.name === name && 'type' in part) return part
    queue.push(...Object.values(part).filter((child) => child && typeof child === 'object'))
  }
  return undefined
}
