import { relayed } from './relay/index.js'

/** The last version with NBT items, JSON text and no configuration phase. */
export const LEGACY = '1.20.1'

/** The version that a test's clients speak, unless the test names one. */
export const CLIENT = process.env.RUNGSTONE_CLIENT ?? LEGACY

/** mineflayer speaks neither, so a relay decodes them and passes them on as 26.1. */
const RELAYED = ['26.2', '26.3']

export const isRelayed = (version) => RELAYED.includes(version)

/** The options that make mineflayer speak a version. */
export function speaking(version) {
  return isRelayed(version) ? relayed(version) : { version }
}
