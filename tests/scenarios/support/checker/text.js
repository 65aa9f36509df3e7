import { blockEntitiesIn, textsIn } from './places.js'

const VALID = 'text is valid'

const CONTENTS = ['text', 'translate', 'keybind', 'score', 'selector', 'nbt', 'sprite', 'player']
const SWITCHES = ['bold', 'italic', 'underlined', 'strikethrough', 'obfuscated']
const COLOURS = `black dark_blue dark_green dark_aqua dark_red dark_purple gold gray dark_gray blue
  green aqua red light_purple yellow white`.split(/\s+/)

/** The key that holds each action's argument. */
const CLICK_KEYS = {
  open_url: 'url',
  run_command: 'command',
  suggest_command: 'command',
  copy_to_clipboard: 'value',
  change_page: 'page',
}
const HOVER_KEYS = { show_text: 'value', show_item: 'id', show_entity: 'uuid' }

/** What Java's `URI` accepts, which is less than a browser does. */
const WEB_ADDRESS =
  /^https?:(?:[\w\-.~:/?@!$&'()*+,;=[\]#]|%[0-9a-f]{2}|[^\p{ASCII}\p{Z}\p{Cc}])+$/iu

export function watchText(checker) {
  checker.received.on('packet', (name, packet) => {
    const signs = checker.isLegacy ? [] : blockEntitiesIn(name, packet)
    const faults = [...textsIn(name, packet).map(faultIn), ...signs.map(signFault)]
    const fault = faults.find(Boolean)
    if (fault) checker.fail(VALID, `in ${name}, ${fault}`)
  })
}

const faultIn = (text) => (typeof text === 'string' ? jsonFault(text) : nbtFault(text))
const elements = ({ value: list }) => list.value.map((value) => ({ type: list.type, value }))

function jsonFault(json) {
  const partFault = (part) => {
    if (Array.isArray(part))
      return part.length ? part.map(partFault).find(Boolean) : 'a list is empty'
    if (typeof part !== 'object') return undefined
    if (!part || !CONTENTS.some((key) => key in part)) return `a part has no content: ${json}`
    return part.extra && partFault(part.extra)
  }
  try {
    return partFault(JSON.parse(json))
  } catch {
    return `this is not JSON: ${json}`
  }
}

function nbtFault(tag) {
  if (tag.type === 'string') return stringFault(tag.value)
  if (tag.type === 'compound') return compoundFault(tag.value)
  if (tag.type !== 'list') return `a ${tag.type} tag stands for text`
  return tag.value.value.length ? elements(tag).map(nbtFault).find(Boolean) : 'a list is empty'
}

/** Modified UTF-8 has no four-byte form, and only that form decodes to one character here. */
function stringFault(string) {
  return /[\u{10000}-\u{10ffff}]/u.test(string) ? `"${string}" is not modified UTF-8` : undefined
}

function compoundFault(fields) {
  // A list holds one type, so the game wraps an odd one out in a compound with an empty key.
  if (fields['']) return nbtFault(fields[''])
  if (!CONTENTS.some((key) => key in fields)) return 'a part has no content'
  return Object.entries(fields).map(fieldFault).find(Boolean)
}

function fieldFault([key, tag]) {
  if (SWITCHES.includes(key)) return tag.type === 'byte' ? undefined : `${key} is not a byte`
  switch (key) {
    case 'text':
    case 'translate':
    case 'insertion':
      return tag.type === 'string' ? stringFault(tag.value) : `${key} is not a string`
    case 'extra':
      return tag.type === 'list' ? nbtFault(tag) : 'extra is not a list'
    case 'color':
      return isColour(tag.value) ? undefined : `${tag.value} is not a colour`
    case 'clickEvent':
    case 'hoverEvent':
      return `${key} is the old spelling, which the game ignores`
    case 'click_event':
      return clickFault(tag.value)
    case 'hover_event':
      return hoverFault(tag.value)
  }
}

const isColour = (colour) => COLOURS.includes(colour) || /^#[0-9a-f]{6}$/i.test(colour)

function clickFault(event) {
  const action = event.action?.value
  const key = CLICK_KEYS[action]
  const argument = event[key]?.value
  if (argument === undefined) return `the click ${action} has no ${key ?? 'meaning'}`
  if (key === 'url' && !WEB_ADDRESS.test(argument)) return `${argument} is not a web address`
  const isForbidden = (letter) => letter < ' ' || letter === '\x7f' || letter === '§'
  if (key === 'command' && [...argument].some(isForbidden))
    return `the command ${JSON.stringify(argument)} has a character that chat forbids`
}

function hoverFault(event) {
  const action = event.action?.value
  const key = HOVER_KEYS[action]
  if (!event[key]) return `the hover ${action} has no ${key ?? 'meaning'}`
  return action === 'show_text' ? nbtFault(event.value) : undefined
}

function signFault({ value: fields }) {
  const sideFault = (side) => {
    const lines = side.value.messages ? elements(side.value.messages) : []
    if (lines.length !== 4) return `a sign has ${lines.length} lines`
    if (lines.some(({ type, value }) => type === 'string' && /^(\{".*\}|".*")$/.test(value)))
      return 'a sign shows JSON'
    return lines.map(nbtFault).find(Boolean)
  }
  return [fields.front_text, fields.back_text].filter(Boolean).map(sideFault).find(Boolean)
}
