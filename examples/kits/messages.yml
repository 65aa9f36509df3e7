claimed: "%prefix%{success}You claimed the %kit% {success}kit."
unknown: "%prefix%{error}There is no kit called %kit%."
reset: "%prefix%{success}%player% can claim %count% <plural:count:kit:kits> again."
