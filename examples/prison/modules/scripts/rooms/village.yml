# The shipped tour shows the fields, and players cannot warp while it runs.
enabled: false
