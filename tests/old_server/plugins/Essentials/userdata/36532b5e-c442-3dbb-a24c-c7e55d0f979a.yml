lastAccountName: Alex
money: '1234.569'
ipAddress: 192.0.2.77
homes:
  Cabin: {world: world, x: 3.5, y: 65.0, z: -4.5, yaw: 90.0, pitch: 0.0}
  fort: {world: world_nether, x: 0, y: 70, z: 0, yaw: 0, pitch: 0}
timestamps:
  kits: {starter: 1600000000000}
