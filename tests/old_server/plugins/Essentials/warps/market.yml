world: world
x: 4.5
y: 65.0
z: -6.5
yaw: 180.0
pitch: 0.0
name: Market
