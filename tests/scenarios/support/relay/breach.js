/** Something that the server sent, and that the game would refuse or misread. */
export class Breach extends Error {
  isBreach = true
}

export function demand(condition, complaint) {
  if (!condition) throw new Breach(complaint)
}
