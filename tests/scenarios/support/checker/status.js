const LENGTH = 'the status reply is at most 32,767 characters'
const ICON = 'the icon is a PNG of 64 by 64'

const MAX_LENGTH = 32_767
const ICON_SIDE = 64
const ICON_PREFIX = 'data:image/png;base64,'

export function watchStatus(checker) {
  checker.received.prependListener('packet', (name, { response }) => {
    if (name !== 'server_info') return
    if (response.length > MAX_LENGTH) return checker.fail(LENGTH, `it has ${response.length}`)
    const { favicon } = JSON.parse(response)
    const fault = favicon === undefined ? undefined : iconFault(favicon)
    if (fault) checker.fail(ICON, fault)
  })
}

function iconFault(favicon) {
  const png = Buffer.from(favicon.slice(ICON_PREFIX.length), 'base64')
  const isPng = favicon.startsWith(ICON_PREFIX) && png.toString('latin1', 12, 16) === 'IHDR'
  if (!isPng) return 'it is not a PNG'
  const sides = [png.readUInt32BE(16), png.readUInt32BE(20)]
  if (sides.some((side) => side !== ICON_SIDE)) return `it is ${sides.join(' by ')}`
}
