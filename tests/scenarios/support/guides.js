import fs from 'node:fs'

/** The text of a page in docs/guides/. */
export function readGuide(page) {
  return fs.readFileSync(new URL(`../../../docs/guides/${page}`, import.meta.url), 'utf8')
}

/** The YAML files that a guide has its reader save, by their paths in the server folder. */
export function filesOfGuide(page) {
  const blocks = readGuide(page).matchAll(/```yaml\n(# (.*)\n[^`]*)```/g)
  const files = {}
  for (const [, content, path] of blocks) {
    files[path] = content
  }
  return files
}
