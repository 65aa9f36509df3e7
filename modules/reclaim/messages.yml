claimed: "%prefix%{success}You collected the %section% {success}kit!"
cooling-down: "%prefix%{error}You can reclaim again in %time%."
already-claimed: "%prefix%{error}You have already collected this kit."
no-section: "%prefix%{error}You have no kit to reclaim."
admin:
  reset: "%prefix%{success}Cleared %count% reclaim <plural:count:record:records> of %player%."
