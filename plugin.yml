# The manifest, read at start. Whatever is left out takes its shipped value.
name: Rungstone
version: 0.1.0

# A module that is off registers nothing, and keeps what it has stored. A reward that uses its
# commands cannot be claimed meanwhile: `rungstone check` lists those.
modules:
  economy: true
  permissions: true
  items: true
  moderation: true
  chat: true
  welcome: true
  variables: true
  playtime: true
  farming: true
  rankup: true
  reclaim: true
  boosters: true
  armorskin: true
  stats: true
  leaderboards: true
  holograms: true
  npcs: true
  scripts: true
  sidebar: true

# A command may also have a `usage`, shown on a mistake in place of the generated one.
commands:
  help:
    description: List your commands, or show how to type one
    permission: rungstone.command.help
  menu:
    description: Open the main menu
    permission: rungstone.command.menu
  deliveries:
    description: Collect the items that did not fit
    permission: rungstone.command.deliveries
  spawn:
    description: Go to the spawn
    permission: rungstone.command.spawn
  sidebar:
    description: Hide or show the sidebar
    permission: rungstone.command.sidebar
  list:
    description: See who is online
    permission: rungstone.command.list
  tell:
    description: Send a private message
    aliases: [msg, w]
    permission: rungstone.command.tell
  balance:
    description: See a balance
    aliases: [bal, money]
    permission: survivalcore.economy.balance
  pay:
    description: Send money to another player
    permission: survivalcore.economy.pay
  baltop:
    description: See who is richest
    permission: survivalcore.economy.baltop
  sell:
    description: Sell what you hold, or all that you carry
    permission: survivalcore.economy.sell
  rankup:
    description: See the ladder, climb it, or prestige
    permission: survivalcore.rankup
  farming:
    description: See your harvests and milestones
    permission: survivalcore.farming
  playtime:
    description: See and claim playtime rewards
    permission: survivalcore.playtime
  reclaim:
    description: Collect your kit
    permission: survivalcore.reclaim
  boosters:
    description: See and start your boosters
    permission: survivalcore.boosters
  stats:
    description: See statistics and who leads them
    permission: survivalcore.stats
  leaderboard:
    description: See who leads
    aliases: [top]
    permission: rungstone.command.leaderboard
  wardrobe:
    description: Choose armor skins, and open the crate
    aliases: [armorskins]
  armorskinsadmin:
    description: Give keys and skins, and bind crate blocks
    aliases: [armorskinadmin]
    permission: exyliaarmorskin.admin
  eco:
    description: Give, take, set and trace money
    permission: survivalcore.economy.admin
  rankupadmin:
    description: See or change a player's rank and prestige
    aliases: [rua]
    permission: survivalcore.rankup.admin
  farmingadmin:
    description: See or change a player's farming counts
    aliases: [fa]
    permission: survivalcore.farming.admin
  playtimeadmin:
    description: See or change a player's playtime
    permission: survivalcore.playtime.admin
  reclaimadmin:
    description: Clear a player's reclaim record
    permission: survivalcore.reclaim.admin
  boostersadmin:
    description: Give boosters, or start one for everyone
    permission: survivalcore.boosters.admin
  leaderboardadmin:
    description: Hang, move and take down leaderboard panels
    permission: rungstone.command.leaderboardadmin
  script:
    description: Run effect tokens, or list their verbs
    permission: rungstone.command.script
  variables:
    description: See and change variables
    permission: rungstone.command.variables
  rungstone:
    description: Reload, see the status, or reset progress
    permission: rungstone.admin
  lp:
    description: Manage groups and permissions
    aliases: [luckperms]
    permission: rungstone.command.lp
  papi:
    description: Try out placeholders
    permission: rungstone.command.papi
  op:
    description: Make a player an operator
    permission: rungstone.command.op
  deop:
    description: Stop a player being an operator
    permission: rungstone.command.deop
  say:
    description: Speak to everyone
    permission: rungstone.command.say
  broadcast:
    description: Announce to everyone
    permission: rungstone.command.broadcast
  mute:
    description: Silence a player
    permission: rungstone.command.mute
  unmute:
    description: Let a player speak again
    permission: rungstone.command.unmute
  kick:
    description: Disconnect a player
    permission: rungstone.command.kick
  ban:
    description: Keep a player out
    permission: rungstone.command.ban
  tempban:
    description: Keep a player out for a time
    permission: rungstone.command.tempban
  pardon:
    description: Lift a ban
    aliases: [unban]
    permission: rungstone.command.pardon
  whitelist:
    description: Let in only listed players
    permission: rungstone.command.whitelist
  give:
    description: Give items
    permission: rungstone.command.give
  clear:
    description: Take items away
    permission: rungstone.command.clear
  gamemode:
    description: Change a game mode
    permission: rungstone.command.gamemode
  tp:
    description: Teleport
    aliases: [teleport]
    permission: rungstone.command.tp
  setspawn:
    description: Move the spawn
    permission: rungstone.command.setspawn
  setblock:
    description: Change one block
    permission: rungstone.command.setblock
  fill:
    description: Change a box of blocks
    permission: rungstone.command.fill
  region:
    description: Select, make and change regions and mines
    permission: rungstone.command.region
  paste:
    description: Put a schematic into the world
    permission: rungstone.command.paste
  hologram:
    description: Make and change floating text
    permission: rungstone.command.hologram
  npc:
    description: Make and change figures that players can click
    permission: rungstone.command.npc
  summon:
    description: Create a mob
    permission: rungstone.command.summon
  kill:
    description: Kill a player, or every mob
    permission: rungstone.command.kill
  time:
    description: Set the time of day
    permission: rungstone.command.time
  stop:
    description: Save and stop the server
    permission: rungstone.command.stop

# `default` is true, false, op or not op; a node that is not listed is op. A node may have
# `children`. `survivalcore.` and `exyliasurvivalcore.` are the same prefix.
permissions:
  rungstone.command.help:
    description: Use /help
    default: true
  rungstone.command.menu:
    description: Use /menu
    default: true
  rungstone.command.deliveries:
    description: Use /deliveries
    default: true
  rungstone.command.spawn:
    description: Use /spawn
    default: true
  rungstone.command.sidebar:
    description: Use /sidebar
    default: true
  rungstone.command.leaderboard:
    description: Use /leaderboard
    default: true
  rungstone.command.list:
    description: Use /list
    default: true
  rungstone.command.tell:
    description: Use /tell
    default: true
  survivalcore.economy.balance:
    description: Use /balance
    default: true
  survivalcore.economy.pay:
    description: Use /pay
    default: true
  survivalcore.economy.baltop:
    description: Use /baltop
    default: true
  survivalcore.economy.sell:
    description: Use /sell
    default: true
  survivalcore.rankup:
    description: Use /rankup
    default: true
  survivalcore.farming:
    description: Use /farming
    default: true
  survivalcore.playtime:
    description: Use /playtime
    default: true
  survivalcore.reclaim:
    description: Use /reclaim
    default: true
  survivalcore.boosters:
    description: Use /boosters
    default: true
  survivalcore.stats:
    description: Use /stats
    default: true
  survivalcore.reclaim.default:
    description: Collect the default kit
    default: true
  survivalcore.reclaim.vip:
    description: Collect the VIP kit
    default: false
  survivalcore.rankup.admin.set:
    description: Change ranks and prestige with /rankupadmin
    default: op
  survivalcore.farming.admin.set:
    description: Change counts with /farmingadmin
    default: op
  survivalcore.playtime.admin.set:
    description: Change playtime with /playtimeadmin
    default: op
  exyliaarmorskin.wardrobe:
    description: Open the wardrobe and wear skins
    default: true
  exyliaarmorskin.buy:
    description: Buy skins
    default: true
  exyliaarmorskin.crate:
    description: Open the crate
    default: true
  exyliaarmorskin.crate.multi.*:
    description: With a number for the *, open that many crates at once
    default: false
  exyliaarmorskin.skin.*:
    description: Wear every skin
    default: op
  rungstone.selectors:
    description: Aim a command at @a
    default: op
  rungstone.chat.unlimited:
    description: Type faster than the chat limit
    default: op
  rungstone.build:
    description: Break and build in any region
    default: op
  rungstone.join.full:
    description: Join a full server
    default: op
  rungstone.leaderboards.hidden:
    description: Be left out of every ranking
    default: false
