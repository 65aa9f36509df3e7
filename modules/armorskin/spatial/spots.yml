# Places at which a click opens the fitting room. /armorskinsadmin spatial place adds one.
spots: {}
