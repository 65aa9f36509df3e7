trash: "Trash: closing destroys it"
seen:
  online: "%prefix%{letters}%player% is online."
  ago: "%prefix%{letters}%player% was last seen %time% ago."
  never: "%prefix%{letters}There is no record of when %player% was here."
shown: "%prefix%{success}Showed that to %player%."
next-title: "%prefix%{success}That applies to the next title of %player%."
played: "%prefix%{success}Played that to %player%."
