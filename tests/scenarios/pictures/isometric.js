// Draws cubes as they look from the south-east, in few bytes.
//
// From there, every face of a cube is two triangles of one grid. A nearer cube paints over the
// triangles of a farther one, and then each run of one colour down a column becomes one shape.
import { shaded } from './colours.js'
import { element } from './svg.js'

/** The height of a row of the grid, where a column is 1 wide. */
export const ROW_HEIGHT = 0.577

/** Where the north-west corner of the top of a block is on the grid. */
export function project({ x, y, z }) {
  return { column: x - z, row: x + z - 2 * (y + 1) }
}

export class IsometricGrid {
  #colours = new Map()

  /** The caller paints from west to east, from north to south, and upwards. */
  paintCube(position, colour) {
    const { column, row } = project(position)
    this.paintTop(position, colour)
    for (const below of [2, 3]) {
      this.#paint(column - 1, row + below, shaded(colour, 0.84))
      this.#paint(column, row + below, shaded(colour, 0.68))
    }
  }

  paintTop(position, colour) {
    const { column, row } = project(position)
    this.#paint(column - 1, row + 1, colour)
    this.#paint(column, row + 1, colour)
  }

  #paint(column, row, colour) {
    this.#colours.set(`${column},${row}`, colour)
  }

  /** One path for each colour in `view` but `background`, which the caller draws. */
  draw(view, background) {
    const outlines = new Map()
    for (let column = view.left; column < view.right; column++) {
      for (const run of this.#runs(column, view)) {
        if (!run.colour || run.colour === background) continue
        const earlier = outlines.get(run.colour) ?? ''
        outlines.set(run.colour, earlier + outline(column, run))
      }
    }
    return [...outlines].map(([fill, d]) => element('path', { fill, d }))
  }

  #runs(column, view) {
    const runs = []
    for (let row = view.top; row <= view.bottom; row++) {
      const colour = this.#colours.get(`${column},${row}`)
      const run = runs.at(-1)
      if (run && run.colour === colour) run.last = row
      else runs.push({ colour, first: row, last: row })
    }
    return runs
  }
}

/** Down a column, the triangles point right and left by turns. */
function outline(column, { first, last }) {
  const pointsRight = (row) => (column + row) % 2 !== 0
  const topLeft = pointsRight(first) ? first - 1 : first
  const topRight = pointsRight(first) ? first : first - 1
  const bottomLeft = pointsRight(last) ? last + 1 : last
  const bottomRight = pointsRight(last) ? last : last + 1
  const top = `M${column} ${topLeft}l1 ${topRight - topLeft}`
  const rest = `v${bottomRight - topRight}l-1 ${bottomLeft - bottomRight}z`
  return (top + rest).replaceAll(' -', '-')
}
