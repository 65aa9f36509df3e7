# Opened by a click on a hotspot that has `verbs`, and by OPENCOIN.
title: "%hotspot_name%"
size: 9
lists:
  verbs:
    slots: 0-8
    verb_template:
      name: "{primary}%name%"
      tokens: ["CLOSECOIN", "USEVERB:%verb%"]
