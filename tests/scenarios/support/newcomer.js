// The first quarter of an hour on the shipped files.
import { at } from './player.js'

export const CRATE = at(0, 65, 7)

/** From the spawn, harvests 45 wheat, sells it, and ranks up twice, which earns a key. */
export async function earnFirstKey(player) {
  await player.walkTo(at(13.5, 65, 0.5))
  await player.walkTo(at(14.5, 65, 5.5))
  for (let x = 14; x < 29; x++) {
    await Promise.all([4, 5, 6].map((z) => player.sees(at(x, 65, z), 'wheat:7')))
    for (const z of [4, 5, 6]) await player.dig(at(x, 65, z))
    await player.walkTo(at(x + 0.5, 65, 5.5))
  }
  await player.walkTo(at(14.5, 65, 5.5))
  await player.has('wheat', 45)
  await player.open('/menu')
  const sold = player.hears(/Sold \d+ item/)
  await player.press(/Sell your harvest/)
  await sold
  await player.open(() => player.press(/^Ranks/))
  await player.press(/^Settler[^]*Click to rank up/)
  await player.press(/^Farmhand[^]*Click to rank up/)
  await player.has('iron_pickaxe', 1)
}

/** From the field, puts on the kit's chestplate, walks to the crate, and wears what the key wins. */
export async function wearFirstSkin(player) {
  await player.close()
  await player.bot.equip(player.bot.inventory.findInventoryItem('chainmail_chestplate'), 'torso')
  await player.walkTo(at(12.5, 65, 0.5))
  await player.walkTo(at(0.5, 65, 0.5))
  await player.walkTo(at(0.5, 65, 4.5))
  await player.open(() => player.bot.activateBlock(player.block(CRATE)))
  await player.press(/^Open 1/)
  await player.press(/New![^]*Click to wear/)
}
