# `interval` is the seconds that a frame lasts. Lengths, holds and delays are in frames. With one
# colour, the skin's own moves towards it.
animations:
  breathe: {type: pulse, interval: 0.15, options: {length: 30}}
  ember: {type: pulse, interval: 0.15, colors: ["#ff7b1c"], options: {length: 20}}
  heartbeat: {type: pulse, interval: 0.1, colors: ["#ff2e4d"], options: {length: 10}}
  moonlight: {type: pulse, interval: 0.2, colors: ["#b9c7ff"], options: {length: 30}}
  seasons:
    type: frames
    interval: 0.25
    colors: ["#7ac74f", "#e8c547", "#c8553d", "#dfe9f2"]
    options: {steps: 12}
  lagoon: {type: frames, interval: 0.2, colors: ["#0fa3b1", "#2ec4b6", "#1b6ca8"]}
  beacon: {type: frames, interval: 0.6, colors: ["#f2c200", "#1c1c1c"], options: {smooth: false}}
  glint: {type: sweep, interval: 0.1, options: {length: 12, hold: 30}}
  drizzle:
    type: sweep
    interval: 0.1
    colors: ["#9ad1ff"]
    options: {length: 14, hold: 10, direction: down}
  fireflies: {type: flicker, interval: 0.2, colors: ["#d9ff66"], options: {chance: 0.12}}

  tide:
    type: wave
    colors: ["#04395e", "#1b98e0", "#e8f7ff"]
    options: {length: 30}
  lava:
    type: wave
    colors: ["#2b0a00", "#d62f00", "#ffb100"]
    options: {length: 36, direction: down, materials: [redstone, gold], trim-hold: 18}
  aurora:
    type: wave
    colors: ["#12f7a5", "#1e6bff", "#a53dff"]
    options: {length: 45, spread: 0.18}
  blossom:
    type: bloom
    colors: ["#f7a1c4", "#ffffff"]
    options: {length: 30, delay: 4, width: 12}
  sonar:
    type: bloom
    colors: ["#062a33", "#19f0ff"]
    options: {origin: helmet, length: 30, delay: 3, width: 8}
  storm:
    type: flicker
    colors: ["#2b303b", "#ffffff", "#ffe94d"]
    options: {chance: 0.12, hold: 1, sync: true}
  stars:
    type: flicker
    colors: ["#1a1046", "#8f7bff", "#ffd6fb"]
    options: {materials: [amethyst, diamond, quartz], trim-hold: 6, trim-spread: 3}
  venom:
    type: sweep
    colors: ["#1d3b14", "#8cff2e"]
    options: {length: 16, width: 0.6}
  candy:
    type: wave
    colors: ["#ff5d8f", "#ffffff", "#5ce1e6", "#ffffff"]
    options: {length: 24}

  prism:
    type: rainbow
    interval: 0.05
    options: {step: 5, materials: [redstone, gold, emerald, diamond, amethyst], trim-hold: 14}
  phoenix:
    type: wave
    interval: 0.05
    colors: ["#b30000", "#ff6a00", "#fff3a3"]
    options: {length: 30, materials: [gold, copper, redstone], trim-hold: 5, trim-spread: 3}
  eclipse:
    type: bloom
    interval: 0.05
    colors: ["#08060d", "#ffd966"]
    options: {length: 50, materials: [netherite, gold], trim-hold: 25, trim-spread: 6}
  glacier:
    type: sweep
    interval: 0.05
    colors: ["#3aa7e0", "#ffffff"]
    options: {length: 24, direction: down, materials: [diamond, quartz], trim-hold: 12}
  rift:
    type: flicker
    interval: 0.05
    colors: ["#14001f", "#c400ff", "#00ffd0"]
    options: {chance: 0.35, materials: [amethyst, emerald, netherite], trim-hold: 4, trim-spread: 2}
