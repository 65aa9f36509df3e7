// minecraft-data names each entity's fields by index, but does not give their types.

const FIELDS_BY_TYPE = {
  byte: `shared_flags living_entity_flags mob_flags player_mode_customisation client_flags flags
    billboard_render_constraints text_opacity style_flags item_display pumpkin pierce_level`,
  int: `air_supply ticks_frozen effect_color arrow_count stinger_count score value fuse size phase
    interpolation_start_delta_ticks interpolation_duration pos_rot_interpolation_duration
    transformation_interpolation_start_delta_ticks transformation_interpolation_duration
    brightness_override glow_color_override line_width background_color unhappy_counter swell_dir
    dark_ticks_remaining client_anger_level target_a collar_color hurt hurtdir`,
  float: 'health player_absorption view_range shadow_radius shadow_strength width height damage',
  boolean: `custom_name_visible silent no_gravity effect_ambience baby age_locked response dancing
    shot_at_angle from_bucket moving is_celebrating is_charging immune_to_zombification
    stray_conversion`,
  component: 'text',
  optional_component: 'custom_name',
  item_stack: 'item item_stack fireworks_item',
  rotations: 'head_pose body_pose left_arm_pose right_arm_pose left_leg_pose right_leg_pose',
  block_pos: 'treasure_pos start_pos',
  optional_block_pos: 'sleeping_pos',
  direction: 'attach_face',
  block_state: 'block_state',
  optional_block_state: 'carry_state',
  compound_tag: 'shoulder_left shoulder_right',
  particles: 'effect_particles',
  villager_data: 'villager_data',
  optional_unsigned_int: 'attached_to_target shoulder_parrot_left shoulder_parrot_right',
  pose: 'pose',
  vector3: 'translation scale',
  quaternion: 'left_rotation right_rotation',
}

const TYPES = new Map(
  Object.entries(FIELDS_BY_TYPE).flatMap(([type, fields]) =>
    fields.split(/\s+/).map((field) => [field, type]),
  ),
)

/** Undefined for a field that the server has never had a reason to send. */
export function typeOfField(field, isLegacy) {
  if (field === 'player_main_hand') return isLegacy ? 'byte' : 'humanoid_arm'
  return TYPES.get(field)
}
