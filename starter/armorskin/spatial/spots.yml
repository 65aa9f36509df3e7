# Places at which a click opens the fitting room. /armorskinsadmin spatial place adds one.
spots:
  plaza: {base: starter, location: "-6.5,65,-1.5", yaw: 90, view-distance: 16}
