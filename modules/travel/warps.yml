# Where /warp leads. /setwarp <id> adds the place where you stand.
warps: {}
