title-with-variable: "%title%: %variable%"
loading: "{muted}Loading…"
empty: "{muted}No entries"
no-panels: "%prefix%{error}There are no leaderboards."
# The two ends of the pager are its buttons, and the middle of the selector is one.
panel:
  header: ["{primary}&l%title%", "{muted}%description%"]
  selector: "{info}▼ %variable%"
  # The lines of the list that the selector opens.
  choice: "{letters}%variable%"
  chosen: "{highlight}▶ %variable%"
  pager: "{highlight}<   {letters}Page %number% / %total%   {highlight}>"
table:
  heading: "{muted}%text%"
  position: "{primary}%text%."
  cell: "{letters}%text%"
  none: "-"
own:
  position: "{success}Your position: %position%"
  absent: "{muted}You are not on this board yet."
column:
  username: "Username"
  value: "Value"
  text: "Text"
  updated: "Last update"
  created: "Created"
  level: "Level"
date:
  recent: "%minutes% min. ago"
  today: "%time%"
  this-year: "%month% %day%"
  earlier: "%month% %day%, %year%"
  months: [Jan, Feb, Mar, Apr, May, Jun, Jul, Aug, Sep, Oct, Nov, Dec]
menu-cell: "{muted}%column%: {letters}%text%"
printed:
  header: "%prefix%{letters}%title% {muted}(page %number% / %total%)"
  row: "{primary}%position%. {letters}%cells%"
admin:
  placed: "%prefix%{success}%panel% now hangs at %place%."
  removed: "%prefix%{success}%panel% was taken down. /leaderboard still shows it."
  rewarded: "%prefix%{success}Paid %player% %count% <plural:count:reward:rewards>."
  room-full: "%prefix%{error}The region %room% holds %most% panels already, which is the limit."
  not-saved: "%prefix%{error}panels.yml was left as it is: %cause%"
