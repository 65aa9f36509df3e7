// Colours, as `#rrggbb`.

/** The names that a chat component may use, with the darkest lightened to read on a dark card. */
const NAMED = {
  black: '#555555',
  dark_blue: '#5555cc',
  dark_green: '#00aa00',
  dark_aqua: '#00aaaa',
  dark_red: '#cc3333',
  dark_purple: '#bb44bb',
  gold: '#ffaa00',
  gray: '#aaaaaa',
  dark_gray: '#777777',
  blue: '#7777ff',
  green: '#55ff55',
  aqua: '#55ffff',
  red: '#ff5555',
  light_purple: '#ff55ff',
  yellow: '#ffff55',
  white: '#ffffff',
}

export function textColour(sent) {
  return NAMED[sent] ?? sent
}

export function fromNumber(rgb) {
  return `#${rgb.toString(16).padStart(6, '0')}`
}

/** `light` is from 0, which gives black, to 1, which changes nothing. */
export function shaded(colour, light) {
  let rgb = 0
  for (const digits of colour.match(/\w\w/g)) {
    rgb = rgb * 256 + Math.round(parseInt(digits, 16) * light)
  }
  return fromNumber(rgb)
}
