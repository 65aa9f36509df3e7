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
  crates: true
  shop: true
  kits: true
  travel: true
  land: true
  votes: true
  upgrades: true
  missions: true
  rewards: true
  seasons: true
  courtesy: true
  stats: true
  leaderboards: true
  holograms: true
  npcs: true
  scripts: true
  sidebar: true
  commands: true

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
  crates:
    description: See and open crates
    aliases: [crate]
    permission: rungstone.command.crates
  keys:
    description: See your crate keys
    permission: rungstone.command.keys
  shop:
    description: Buy things
    permission: rungstone.command.shop
  worth:
    description: See what an item sells for
    permission: rungstone.command.worth
  kit:
    description: See and claim kits
    aliases: [kits]
    permission: rungstone.command.kit
  upgrades:
    description: See and buy upgrades
    aliases: [upgrade]
    permission: rungstone.command.upgrades
  missions:
    description: See your missions, and claim those that are finished
    aliases: [mission]
    permission: survivalcore.missions
  rewards:
    description: See and claim daily rewards
    aliases: [daily]
    permission: rungstone.command.rewards
  seasons:
    description: See who leads each season
    aliases: [season]
    permission: survivalcore.seasons
  warp:
    description: Travel to a place
    aliases: [warps]
    permission: rungstone.command.warp
  home:
    description: Go to your home
    permission: rungstone.command.home
  homes:
    description: List your homes
    permission: rungstone.command.homes
  sethome:
    description: Make this place your home
    permission: rungstone.command.sethome
  delhome:
    description: Delete a home
    permission: rungstone.command.delhome
  tpa:
    description: Ask to teleport to a player
    permission: rungstone.command.tpa
  tpaccept:
    description: Let a player teleport to you
    permission: rungstone.command.tpaccept
  tpdeny:
    description: Refuse a request to teleport
    permission: rungstone.command.tpdeny
  back:
    description: Return to where you were
    permission: rungstone.command.back
  claim:
    description: Protect the chunk that you stand in
    permission: rungstone.command.claim
  unclaim:
    description: Give up this chunk
    permission: rungstone.command.unclaim
  claims:
    description: List your land
    permission: rungstone.command.claims
  trust:
    description: Let a player use your land
    permission: rungstone.command.trust
  untrust:
    description: Stop a player using your land
    permission: rungstone.command.untrust
  vote:
    description: Vote for the server
    aliases: [votes]
    permission: rungstone.command.vote
  reply:
    description: Answer your last private message
    aliases: [r]
    permission: rungstone.command.tell
  ignore:
    description: Hide a player's messages
    permission: rungstone.command.ignore
  trash:
    description: Destroy items
    permission: rungstone.command.trash
  seen:
    description: See when a player was last here
    permission: rungstone.command.seen
  prestige:
    description: Give up the top rank for prestige
  ranks:
    description: See the ladder
  sellall:
    description: Sell all that you carry
  skins:
    description: Choose armor skins
  cratesadmin:
    description: Give keys, and bind crate blocks
    permission: rungstone.command.cratesadmin
  kitadmin:
    description: Give, reset and make kits
    permission: rungstone.command.kitadmin
  upgradesadmin:
    description: Set a player's upgrades
    permission: rungstone.command.upgradesadmin
  seasonsadmin:
    description: End a season early, or pay a prize
    aliases: [seasonsa]
    permission: survivalcore.seasons.admin
  exylialib:
    description: Reset one player's progress in a module, or everyone's
    permission: rungstone.admin
  setwarp:
    description: Make or move a warp
    permission: rungstone.command.setwarp
  delwarp:
    description: Delete a warp
    permission: rungstone.command.delwarp
  voteadmin:
    description: Send a test vote
    permission: rungstone.command.voteadmin
  vanish:
    description: Hide from everyone
    permission: rungstone.command.vanish
  invsee:
    description: Look into a player's inventory
    permission: rungstone.command.invsee
  fly:
    description: Fly in any game mode
    permission: rungstone.command.fly
  banip:
    description: Keep a network address out
    aliases: [ban-ip]
    permission: rungstone.command.banip
  unbanip:
    description: Lift the ban of an address
    aliases: [pardon-ip]
    permission: rungstone.command.unbanip
  warn:
    description: Warn a player
    permission: rungstone.command.warn
  history:
    description: List a player's punishments
    permission: rungstone.command.history
  slowmode:
    description: Slow the chat down
    permission: rungstone.command.slowmode
  title:
    description: Show a title to a player
    permission: rungstone.command.title
  playsound:
    description: Play a sound to a player
    permission: rungstone.command.playsound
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
  rungstone.command.crates:
    description: Use /crates
    default: true
  rungstone.command.keys:
    description: Use /keys
    default: true
  rungstone.command.shop:
    description: Use /shop
    default: true
  rungstone.command.worth:
    description: Use /worth
    default: true
  rungstone.command.kit:
    description: Use /kit
    default: true
  rungstone.command.upgrades:
    description: Use /upgrades
    default: true
  survivalcore.missions:
    description: Use /missions
    default: true
  rungstone.command.rewards:
    description: Use /rewards
    default: true
  survivalcore.seasons:
    description: Use /seasons
    default: true
  rungstone.command.warp:
    description: Use /warp
    default: true
  rungstone.command.home:
    description: Use /home
    default: true
  rungstone.command.homes:
    description: Use /homes
    default: true
  rungstone.command.sethome:
    description: Use /sethome
    default: true
  rungstone.command.delhome:
    description: Use /delhome
    default: true
  rungstone.command.tpa:
    description: Use /tpa
    default: true
  rungstone.command.tpaccept:
    description: Use /tpaccept
    default: true
  rungstone.command.tpdeny:
    description: Use /tpdeny
    default: true
  rungstone.command.back:
    description: Use /back
    default: true
  rungstone.command.claim:
    description: Use /claim
    default: true
  rungstone.command.unclaim:
    description: Use /unclaim
    default: true
  rungstone.command.claims:
    description: Use /claims
    default: true
  rungstone.command.trust:
    description: Use /trust
    default: true
  rungstone.command.untrust:
    description: Use /untrust
    default: true
  rungstone.command.vote:
    description: Use /vote
    default: true
  rungstone.command.ignore:
    description: Use /ignore
    default: true
  rungstone.command.trash:
    description: Use /trash
    default: true
  rungstone.command.seen:
    description: Use /seen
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
  rungstone.crates.open:
    description: Open the crates of crates.yml
    default: true
  rungstone.crates.open.multi.*:
    description: With a number for the *, spin that many reels at once
    default: false
  rungstone.homes.*:
    description: With a number for the *, have that many homes
    default: false
  rungstone.claims.*:
    description: With a number for the *, own that many chunks
    default: false
  rungstone.land.admin:
    description: List and remove anyone's claims
    default: op
  rungstone.chests.any:
    description: Open and break anyone's chests
    default: op
  rungstone.chat.unignorable:
    description: Be heard by those who ignore you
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
