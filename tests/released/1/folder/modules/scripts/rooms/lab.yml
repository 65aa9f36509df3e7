from: 295,60,295
to: 315,80,315

walkable:
  ledge: {from: "308,65,308", to: "309,66,308"}
regions:
  mat: {from: "303,65,303", to: "303,65,303", on: false}
lights:
  porch: {lamps: ["300,67,305"], on: false}
effects:
  rain: {on: false}

characters:
  cat: {type: CAT, name: Cat, at: "304,65,298", speed: 8}
hotspots:
  hatch: {door: "298,65,300", locked: true}
  gem: {item: EMERALD, at: "302,65,300"}
  lantern: {item: LANTERN, at: "300,65,302"}
motions:
  rise: {duration: 0.3s, mode: once, keys: [{y: 0}, {y: 2}]}

rules:
  trap: {trigger: {type: step-on, region: mat}, tokens: ["MESSAGE:Snap"]}
  take: {trigger: {type: click, hotspot: gem}, tokens: [PICKUP]}
  pet: {trigger: {type: click, hotspot: cat}, tokens: ["MESSAGE:Purr", "PICKUP:STRING"]}
