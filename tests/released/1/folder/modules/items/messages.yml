gave: "%prefix%{success}Gave %count% %item% to %player%."
cleared: "%prefix%{success}Removed %count% item(s) from %player%."
counted: "%prefix%{letters}%player% has %count% matching item(s)."
bad-data: "%prefix%{error}'%input%' is not item data like {Unbreakable:1b}."
