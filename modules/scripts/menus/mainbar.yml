# OPENGUI:mainBar opens this. The verb that a player chooses is what their next click does.
title: "Choose a verb"
size: 9
lists:
  verbs:
    slots: 0-8
    verb_template:
      name: "{primary}%name%"
      tokens: ["CLOSEGUI", "USEVERB:%verb%"]
