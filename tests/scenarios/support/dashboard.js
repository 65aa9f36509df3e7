import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { chromium } from 'playwright-core'

export const WEB_FLAGS = ['--web', '127.0.0.1:0']

export const LINK = /http:\S+login\?token=\S+/

export function dashboardUrl(server) {
  const line = server.lines.findLast((line) => /the dashboard is at/.test(line))
  return /http:[^;]+/.exec(line)[0]
}

export async function newLink(server) {
  return LINK.exec(await server.run('rungstone web', LINK))[0]
}

/** Opens a link, and resolves with a function that fetches a path in its session. */
export async function logIn(link) {
  const reply = await fetch(link, { redirect: 'manual' })
  assert.equal(reply.status, 303)
  const cookie = reply.headers.get('set-cookie').split(';')[0]
  return (path) => fetch(new URL(path, link), { headers: { cookie } })
}

/** A page of headless Chromium, which can reach no host but this one. */
export async function openBrowser(test) {
  const browser = await chromium.launch({
    executablePath: execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  })
  test.after(() => browser.close())
  const page = await browser.newPage()
  page.setDefaultTimeout(90_000)
  return page
}

/** The large figures of the page that is open, by their names. */
export async function figures(page) {
  const [names, values] = await Promise.all(
    ['dt', 'dd'].map((tag) => page.locator(`.figures ${tag}`).allTextContents()),
  )
  return Object.fromEntries(names.map((name, index) => [name, values[index]]))
}
