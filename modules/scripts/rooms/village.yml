# The tour that a new player gets. To do without it, set this to false.
enabled: true
# A region of modules/world/config.yml, so that another base world has no such room.
only-in: village
from: -40,60,-40
to: 60,100,50

rules:
  tour:
    trigger: enter-room
    once: true
    tokens: ["CUTSCENE:tour"]

cutscenes:
  tour:
    - "SETSENTENCE:{muted}Here is a short tour. Sneak to skip it."
    - "WAIT:3"
    - "NARRATE:{letters}Harvest the {highlight}fields{letters}, and /sell all"
    - "CAMERAPAN:10|73|0|look=24,65,8|dur=1800"
    - "WAITFOR:say"
    - "NARRATE:{letters}Dig ore in the {highlight}mine"
    - "CAMERAPAN:-11|73|0|look=-26,64,0|dur=1800"
    - "WAITFOR:say"
    - "NARRATE:{letters}Solve the {highlight}vault {letters}for a key"
    - "CAMERAPAN:-15|70|7|look=-20,66,14|dur=1500"
    - "WAITFOR:say"
    - "NARRATE:{letters}Money buys {highlight}ranks{letters}, and keys open {highlight}crates"
    - "CAMERAPAN:0|68|2|look=0,65,7|dur=1800"
    - "WAITFOR:say"
    - "CAMERAPAN:at=player|dur=800"
