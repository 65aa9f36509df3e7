// A made-up month of play, as SQL that both SQLite and PostgreSQL run.

const DAY = 86_400_000
const RANKS = ['settler', 'farmhand', 'miner', 'grower', 'smith']

const series = (count) =>
  `WITH RECURSIVE series(n) AS (
     SELECT CAST(0 AS BIGINT) UNION ALL SELECT n + 1 FROM series WHERE n + 1 < ${count})`

const uuidOf = (number) => `'00000000-0000-4000-8000-' || (100000000000 + ${number})`

/** `rows` audit rows of money, over the 28 days before `now`. Balances are the sums of those. */
export function monthOfPlay({ players, rows, now, ranks = RANKS }) {
  const start = now - 28 * DAY
  const joined = `${start} + n * ${Math.floor((28 * DAY) / players)}`
  const variables = 'INSERT INTO variable (holder, name, number, text, created, updated)'
  const round = `n / ${players}`
  const reaches = (index) => `n % ${2 ** index} = 0`
  const ownRank = ranks.map((id, index) => `WHEN ${reaches(index)} THEN '${id}'`).reverse()
  return [
    `${series(players)} INSERT INTO player (uuid, name, lower_name, joined, seen)
     SELECT ${uuidOf('n')}, 'Player' || n, 'player' || n, ${joined},
       ${joined} + (${now} - (${joined})) * (n % 5) / 4 FROM series`,
    `${series(rows)} INSERT INTO audit (id, at, player, kind, subject, change, reason)
     SELECT 'month' || n, ${start} + n * ${Math.floor((28 * DAY) / rows)},
       ${uuidOf(`n % ${players}`)}, 'money', 'dollars',
       CASE WHEN (${round} + n) % 5 = 4 AND ${round} > 3 THEN -(n % 977) * 9 - 1
         ELSE 2500 + (n * n) % 1009 + n * 9000 / ${rows} END,
       CASE WHEN (${round} + n) % 5 = 4 AND ${round} > 3 THEN 'rank farmhand'
         WHEN n % 7 = 0 THEN 'playtime hour' WHEN n % 1001 = 1 THEN '/eco by Server'
         WHEN n % 3 = 0 THEN 'sold wheat' ELSE 'farming wheat' END FROM series`,
    `${variables} SELECT player, 'economy.dollars', sum(change), NULL, 1, 1 FROM audit
     WHERE id LIKE 'month%' GROUP BY player`,
    `${series(players)} ${variables}
     SELECT ${uuidOf('n')}, 'rankup.rank', NULL, CASE ${ownRank.join(' ')} END, 1, 1 FROM series`,
    ...ranks.map(
      (id, index) => `${series(players)} ${variables}
       SELECT ${uuidOf('n')}, 'rankup.first.${id}', (${3 ** index} * 300 + n % 97) * 1000, NULL, 1, 1
       FROM series WHERE ${reaches(index)}`,
    ),
  ]
}
