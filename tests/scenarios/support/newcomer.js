// The first minutes on the shipped files.
import { at } from './player.js'

export const CRATE = at(0, 65, 7)

/** From the spawn, harvests the wheat field once, sells it, and takes the first rank. */
export async function earnFirstRank(player) {
  await player.walkTo(at(13.5, 65, 0.5))
  await player.walkTo(at(14.5, 65, 6.5))
  for (let x = 14; x < 29; x++) {
    const crops = [4, 5, 6, 7].map((z) => at(x, 65, z))
    await Promise.all(crops.map((crop) => player.sees(crop, 'wheat:7')))
    for (const crop of crops) await player.holdDig(crop).breakBlock()
    await player.walkTo(at(x + 0.5, 65, 6.5))
  }
  await player.has('wheat', 60)

  await player.open('/menu')
  const sold = player.hears(/Sold \d+ item/)
  await player.press(/Sell your harvest/)
  await sold
  await player.open(() => player.press(/^Ranks/))
  const gift = player.hears(/Your gift: a key/)
  await player.press(/^Settler[^]*Click to rank up/)
  await gift
}

/** From the field, walks to the crate, and wears what a key wins. */
export async function wearFirstSkin(player) {
  await player.close()
  await player.walkTo(at(14.5, 65, 0.5))
  await player.walkTo(at(0.5, 65, 0.5))
  await player.walkTo(at(0.5, 65, 4.5))
  await player.open(() => player.bot.activateBlock(player.block(CRATE)))
  await player.press(/^Open 1/)
  await player.press(/New![^]*Click to wear/)
}
