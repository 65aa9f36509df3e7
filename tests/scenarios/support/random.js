/** A function that gives whole numbers below its argument, the same ones on every run. */
export function seeded(seed = 1) {
  return (below) => (seed = (seed * 48271) % 2147483647) % below
}
