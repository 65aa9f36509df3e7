ended: ["{primary}» {letters}The season %season% {letters}has ended, and a new one begins.", "%winners%"]
won: "%prefix%{success}You finished at place %position% in %season%{success}! %rewards%"
place: "{primary}%position%. {letters}%name% {muted}%score%"
nobody: "{muted}Nobody yet"
none: "%prefix%{error}This server has no seasons."
admin:
  closed: "%prefix%{success}%season% {success}has ended, and its winners are paid in a moment."
  rewarded: "%prefix%{success}Paid %player% the prize for place %position%."
  no-prize: "%prefix%{error}Place %position% has no prize."
