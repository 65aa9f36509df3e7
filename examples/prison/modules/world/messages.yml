protected: "{error}This is protected. {muted}Type /warp to find a mine."
