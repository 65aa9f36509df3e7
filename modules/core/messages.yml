# A message is one line or a list of lines, and "" is silent. Any module's messages.yml may have a
# prefix of its own.
prefix: "{primary}» "
none: "—"
now: "Now"
console: "Server"
stopping: "%prefix%{letters}The server is stopping."
bar:
  filled: "{success}|"
  empty: "&8|"

command:
  unknown: "%prefix%{error}There is no command /%command%. {muted}Try /help."
  nearly: "%prefix%{error}There is no command /%command%. {muted}Did you mean /%nearest%?"
  denied: "%prefix%{error}You don't have permission to do that."
  players-only: "%prefix%{error}Only a player can do that. Name one, if the command takes a player."
  usage: "%prefix%{warning}Usage: {letters}%usage%"
  forms: ["%prefix%{warning}Usage:", "{letters}%usage%"]
  outranked: "%prefix%{error}You can do that only to players in a lighter group than yours."
  mistake: ["%prefix%%cause%", "%usage%"]
argument:
  unknown: "%prefix%{error}'%input%' is unknown."
  nearly: "%prefix%{error}'%input%' is unknown. {muted}Did you mean %nearest%?"
  duration: "%prefix%{error}'%input%' is not a duration such as 45s, 30m, 12h or 7d."
  past: "%prefix%{error}'%input%' is a moment that has passed."
permission-pattern: "%prefix%{error}%node% is a pattern, and patterns are not supported."
number:
  invalid: "%prefix%{error}'%input%' is not a number."
  comma: "%prefix%{error}'%input%' is ambiguous. Use a point for decimals, as in 1.5."
  negative: "%prefix%{error}'%input%' cannot be negative."
  too-large: "%prefix%{error}'%input%' is too large."
  not-whole: "%prefix%{error}'%input%' must be a whole number."
  decimals: "%prefix%{error}'%input%' is too fine: this currency has %decimals% decimals."
  range: "%prefix%{error}'%input%' must be from %least% to %most%."
player:
  unknown: "%prefix%{error}Unknown player: %name% has never joined."
  offline: "%prefix%{error}%name% is not online."
  held: "%prefix%{warning}%name% has never joined. This will wait until they do."
  unreadable: "%prefix%{error}The saved data of %player% cannot be read. The log says why."
  forwarded: "%prefix%{success}Saved. {letters}It will reach %name% wherever they are."

help:
  header: "%prefix%{letters}Your commands. {muted}Click one, or type /help <command>."
  line: "<click:suggest_command:/%command% >{primary}/%command% {muted}%description%"
  more: "<click:run_command:/help %next%>{muted}Page %page% of %pages%. Click for the next, or type /help %next%."
papi-line: "{primary}%placeholder% {muted}%description%"
ranking:
  header: "%prefix%{letters}Top %title% {muted}(page %page%)"
  row: "{primary}%position%. {letters}%name% {muted}- {highlight}%value%"
  empty: "{muted}Nobody is on this page."

money:
  free: "Free"
  short: "%prefix%{error}That costs %price%. You need %lacking% more."
  too-much: "%prefix%{error}%player% cannot hold that much."
  unavailable: "%prefix%{error}That is paid in a currency that this server does not have."
  received: "%prefix%{letters}%name% paid you {success}%amount%{letters}."
  returned: "%prefix%{warning}%name% could not hold your %amount%, so it came back."
gate:
  unmet: ["%prefix%{error}You cannot do that yet:", "%requirements%"]
  cooling-down: "%prefix%{error}You can do that again in %time%."
  used: "%prefix%{error}That can be done only once, and you have done it."
# A requirement's own `display` takes the place of its line here, and may use %have% and %amount%.
requirement:
  met: "{success}✔ {letters}%requirement%"
  unmet: "{error}✘ {letters}%requirement%"
  money: "Pay %amount% {muted}(you have %have%)"
  free: "Free"
  unaffordable: "More money than anyone can hold"
  playtime: "Play for %amount% {muted}(you have %have%)"
  permission: "Have the permission %node%"
  placeholder: "%condition%"
  counter: "%counter%: %have% / %amount%"
  item: "Hand in %amount% %material% {muted}(you have %have%)"
  rank: "Reach the rank %rank%"
  prestige: "Prestige: %have% / %amount%"
  group: "Be in the group %group%"
  level: "%variable% level: %have% / %amount%"
  pay-levels: "Pay levels of %variable%: %have% / %amount%"
  broken: "Not set up correctly. Tell the staff."
reward:
  broken:
    - "%prefix%{error}This reward is not set up correctly, so nothing was taken. Tell the staff."
  no-player: "'%name%' names no player. Did you mean %meant%?"
  unfilled: "Nothing fills %token% here."
  nested: "%prefix%{error}Rewards are starting each other in a loop, which was cut off."
script:
  fault: "%prefix%{error}`%token%`: %cause%"
  unknown: "There is no verb %verb%. See /script list."
  nearly: "There is no verb %verb%. Did you mean %nearest%?"
  missing: "It lacks its %argument%. Write %usage%"
  surplus: "'%argument%' is one argument too many. Write %usage%"
  empty: "Its %argument% is empty."
  repeated: "It sets %key% twice."
  undrawn: "An unmodified client cannot draw %what%, so that is left out."
  off: "The scripts module is off."
  loop: "Chains are starting each other in a loop, which was cut off."
deliveries:
  added: "%prefix%{warning}No room for %count% <plural:count:item:items>. {letters}Make space, then type /deliveries."
  waiting:
    - "%prefix%{warning}%count% <plural:count:item still waits:items still wait>. {letters}Make space, then type /deliveries."
  rewards-claimed: "%prefix%{success}You received %count% <plural:count:item that was:items that were> waiting for you."
  none: "%prefix%{muted}Nothing is waiting for you."
away:
  header: "%prefix%{letters}While you were away:"
  more: "{muted}…and %count% more."
  money: "%prefix%{letters}You were given {success}%amount%{letters}."
  item: "%prefix%{letters}You were given %count% × %item%{letters}."

login:
  elsewhere: "{warning}You logged in from somewhere else."
  unreadable: "{error}Your saved data could not be read, and was left as it is. Tell the staff."
  name-taken: "{error}That name is spelt %name% here. Join with that spelling."
  bad-name: "{error}A name is 1 to 16 letters, digits and underscores."
  full: "{error}The server is full."
  stalled: "{error}The server cannot reach its database. Try again in a moment."
  waiting: "{letters}Fetching your progress from another server…"
  held: "{error}Another server still has your progress. Try again in a moment."
  version: "{error}Join with one of these versions of Minecraft: %versions%."
  too-many: "{error}Too many players are connected from your address."
  proxy: "{error}Join this server through its Velocity proxy."
connection:
  malformed: "{error}Your game sent something that the server cannot read."
  flood: "{error}You sent too much, too fast."
  too-fast: "%prefix%{error}You are typing too fast. Wait a moment."
  bad-line: "%prefix%{error}A line is at most %limit% ordinary characters."
store:
  stalled: "%prefix%{error}Saving is paused, so that must wait. Try again in a moment."
  busy: "%prefix%{error}The database is busy. Try again in a moment."
  away: "%prefix%{warning}The database is not answering. Claims and payments are paused."
  back: "%prefix%{success}The database is back, and everything has been saved."
  lost: "{error}The server cannot reach its database. All that it confirmed to you is safe."
  not-alone: "%prefix%{error}That changes every player, so first stop the other servers: %servers%."
  broken: "{error}The server can no longer save, so it has stopped."
  taken-over: "{error}This server has been replaced. Join again."

edit:
  bad-id: "%prefix%{error}An id is 1 to 64 letters, digits, _, - or +, and %input% is not one."
  taken: "%prefix%{error}There is one called %id% already."
  not-saved: "%prefix%{error}Nothing was changed, because %file% cannot be edited: %cause%"
  refused: "%prefix%{error}Nothing was changed. %key%: %cause%"
  warning: "{warning}%key%: %cause%"
reload:
  error: "{error}%problem%"
  warning: "{warning}%problem%"
  failed: "%prefix%{error}Not reloaded: %count% <plural:count:error:errors>. The old configuration is still running."
  done: "%prefix%{success}Reloaded, with %count% <plural:count:warning:warnings>."
status:
  report:
    - "%prefix%{letters}%name% %version%"
    - "{muted}Tick: {letters}%mean% ms mean, %longest% ms longest, %server_tps% a second"
    - "{muted}Players: {letters}%online% online, %held% <plural:held:profile:profiles> held"
    - "{muted}Store: %store%"
  costs: "{muted}Cost, in ms a tick: {letters}%costs%"
  network: "{muted}Network: {letters}this is %id%, beside %servers%"
  saving: "{success}saving {letters}(%commits% commits, the last confirmed in %took% ms)"
  away: "{error}no commit for %time%. %cause%"
web:
  link: "%prefix%{letters}This link works once, within ten minutes: {muted}<click:open_url:'%link%'>%link%"
  logged-out: "%prefix%{success}Everyone is logged out of the dashboard."
  off: "%prefix%{error}The dashboard is off. Set web.enabled in server.yml, and restart."
audit:
  header: "%prefix%{letters}The commands and items of %player%, newest first:"
  none: "%prefix%{letters}Nothing is recorded."
  command: "{muted}%date% {letters}%command%"
  item: "{muted}%date% {letters}%change% %item% {muted}(%reason%)"
inbox:
  kept: "%prefix%{warning}That is kept, and is tried again after each reload. %cause%"
  unreadable: "This version cannot read what was stored."
  payment: "%amount% from %name%"
  empty: "%prefix%{muted}Nothing is waiting to be delivered."
  header: "%prefix%{letters}%count% waiting {muted}(page %page% of %pages%)"
  parked: "{primary}%code% {letters}%name%: %grant% {warning}(refused, and kept)"
  unclaimed: "{primary}%code% {letters}%name%: %grant% {muted}(waits for them to join)"
  is-payment: "%prefix%{error}That is another player's money, so it cannot be cancelled."
  cancelled: "%prefix%{success}Cancelled: {letters}%grant%"
  too-late: "%prefix%{error}That has just been delivered."
# What /boosters calls the multiplier of a group.
group-multiplier: "Group %group%"

reset:
  all: "%prefix%{success}All of %player%'s progress was reset."
  module: "%prefix%{success}%player%'s %module% progress was reset."
  wiped: "%prefix%{success}Wiped %module% for everyone. {muted}The backup is %backup%"
  confirm: "%prefix%{warning}That deletes everyone's progress in %module%. To go on, add the word confirm."
  no-backup: "%prefix%{error}Nothing was wiped, since the backup failed: %cause%"

# The lines that say what a kit, a prize or a shop's entry holds and costs.
contents:
  item: "{letters}%count% × %item%"
  enchantment: "{muted}  %enchantment% %level%"
  money: "{success}%amount%"
  keys: "{letters}%count% <plural:count:key:keys> to the %crate%"
  price: "{muted}Price: {highlight}%price%"
  cooldown: "{muted}Once every %time%"
