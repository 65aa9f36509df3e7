-- Rankings leave out banned players. A ban is a text, and only numbers have an index by name.
CREATE INDEX variable_banned ON variable (holder) WHERE name = 'moderation.ban.reason';
