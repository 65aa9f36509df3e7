// Draws chat lines beside the sidebar.
import { card, moved } from './svg.js'
import { linesOf, plate } from './text.js'

const GAP = 8

/** `messages` are `system_chat` packets. */
export function drawChatAndSidebar(player, messages) {
  const inChat = messages.filter((message) => !message.isActionBar)
  const chat = plate(inChat.flatMap((message) => linesOf(message.content)))
  const sidebar = plate(sidebarLines(player))
  const width = chat.width + GAP + sidebar.width
  const height = Math.max(chat.height, sidebar.height)
  return card({ width, height }, [
    moved(0, height - chat.height, chat.shapes),
    moved(chat.width + GAP, 0, sidebar.shapes),
  ])
}

/** Each line of the sidebar is the prefix of a team. */
function sidebarLines(player) {
  const { scoreboard, teamMap } = player.bot
  const title = player.packets('scoreboard_objective').at(-1).displayText
  const prefixes = scoreboard.sidebar.items.map((line) => teamMap[line.name].prefix.json)
  return [title, ...prefixes].flatMap(linesOf)
}
