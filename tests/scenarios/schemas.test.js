import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import test from 'node:test'
import Ajv from 'ajv'
import YAML from 'yaml'
import { BINARY } from './support/server.js'

const DOCS = new URL('../../docs/', import.meta.url)

test('the schemas accept the shipped files and the manual, and refuse slips', (t) => {
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'rungstone-'))
  t.after(() => fs.rmSync(dir, { recursive: true }))
  execFileSync(BINARY, ['init', '--dir', dir])
  const read = (name) => fs.readFileSync(path.join(dir, name), 'utf8')
  const ajv = new Ajv({ strictTypes: false })
  const schemas = Object.entries(JSON.parse(read('.vscode/settings.json'))['yaml.schemas']).map(
    ([schema, files]) => [files, ajv.compile(JSON.parse(read(schema)))],
  )
  const faults = (name, text) => {
    const [, validate] = schemas.find(([it]) => [name, `${path.dirname(name)}/*.yml`].includes(it))
    if (validate(YAML.parse(text, { merge: true }))) return undefined
    const deepest = validate.errors.toSorted(
      (a, b) => b.instancePath.length - a.instancePath.length,
    )
    return `${name}: ${JSON.stringify(deepest[0])}`
  }

  const shipped = fs.readdirSync(dir, { recursive: true }).filter((it) => it.endsWith('.yml'))
  const pages = fs
    .readdirSync(DOCS, { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((page) => fs.readFileSync(new URL(page, DOCS), 'utf8'))
  const examples = [...pages.join('').matchAll(/```yaml\n# (.*)\n([^`]*)```/g)]
  const files = [...shipped.map((it) => [it, read(it)]), ...examples.map((it) => it.slice(1))]
  assert.deepEqual(files.map((it) => faults(...it)).filter(Boolean), [])

  for (const [name, slip] of [
    ['server.yml', 'authentication: maybe'],
    ['plugin.yml', 'modules: {rankup: sometimes}'],
    ['modules/rankup/ranks.yml', 'ranks: {a: {requirments: []}}'],
    ['modules/rankup/ranks.yml', 'ranks: {a: {requirements: [{type: monye}]}}'],
    ['modules/rankup/ranks.yml', 'ranks: {a: {order: first}}'],
    ['modules/welcome/config.yml', 'first-join: {effects: {title: {subtitel: x}}}'],
    ['modules/scripts/rooms/mine.yml', 'rules: {a: {trigger: {type: jion}}}'],
    ['modules/core/menus/shop.yml', 'items: {a: {slto: 3}}'],
  ]) {
    assert.ok(faults(name, slip), slip)
  }
})
