# Read at start. Flags on the command line win over these.

bind: 0.0.0.0:25565

# online: Mojang checks who each player is.
# offline: anyone may use any name. Keep such a server on a network that you trust.
# velocity: a Velocity proxy says who they are, signed with the secret below.
authentication: online
velocity-secret: ""
# Who is asked when `authentication` is online.
session-server: https://sessionserver.mojang.com

# sqlite:<file>, relative to this folder, or for a network of servers,
# postgres://<user>:<password>@<host>/<database>.
database: sqlite:rungstone.db
# Each server on a database needs its own. Changed blocks, containers and dropped items are stored
# under it.
server-id: main

max-players: 100
# How many connections from one address may be logging in at once, and how many may be playing.
# 0 is no limit, and this machine itself has none.
logins-per-address: 32
players-per-address: 0
# Packets of this many bytes or more are compressed. Behind a proxy on the same network, use -1 for
# no compression.
compression-threshold: 256
# In chunks, from 2 to 32.
view-distance: 8
# A 64 x 64 server-icon.png of at most 22 KiB in this folder is shown beside it.
motd:
  - "&6&lRungstone"
  - "&7Farm, earn, and climb the ladder"

# en, es, the name of any file in modules/core/languages, or auto for each client's own.
language: en
# For dates: system, or a name such as Europe/Madrid.
time-zone: system

# A remote console, for shops. The password, of 8 characters or more, is sent
# unencrypted, so keep this on loopback or inside a tunnel.
rcon:
  enabled: false
  bind: 127.0.0.1:25575
  password: ""

# Votes from server lists. A site asks for the token, which you make up, or for the public key that
# the server writes to votifier/public.key. modules/votes/votes.yml says what a vote pays.
votifier:
  enabled: false
  bind: "0.0.0.0:8192"
  token: ""

# The dashboard, and /metrics for Prometheus. `/rungstone web` gives staff a link to it.
web:
  enabled: false
  bind: "127.0.0.1:8080"
  # The address that browsers use, if a proxy stands in front: https://dashboard.example.com
  url: ""
  # Other machines need this to read /metrics and /health.
  metrics-token: ""
