# Where /warp leads. /setwarp <id> adds the place where you stand.
warps:
  fields: {base: starter, at: "12,65,2", facing: east, icon: WHEAT, display-name: "The fields"}
  mine: {base: starter, at: "-17,65,0", facing: west, icon: IRON_PICKAXE, display-name: "The mine"}
