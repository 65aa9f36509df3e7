# Chains that hold the player still and may move the camera. Sneaking skips one.
#
# cutscenes:
#   overlook: ["CAMERAPAN:0|80|0|look=20,65,0|dur=2000", "NARRATE:The fields", "WAITFOR:say"]
cutscenes:
  gift: ["WAIT:60", "GIVEITEM:CLOCK"]
