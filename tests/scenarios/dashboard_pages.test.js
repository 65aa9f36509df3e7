// With SCREENSHOTS set to a folder, each page is saved there at each size.
import assert from 'node:assert/strict'
import path from 'node:path'
import test from 'node:test'
import { WEB_FLAGS, dashboardUrl, figures, newLink, openBrowser } from './support/dashboard.js'
import { sql } from './support/database.js'
import { monthOfPlay } from './support/month.js'
import { NEW_FOLDER, Server } from './support/server.js'

const PAGES = ['Now', 'Economy', 'Progress', 'Crates', 'Players', 'Audit']
const SCREENS = {
  desktop: [{ width: 1200, height: 900 }, 'light'],
  phone: [{ width: 375, height: 740 }, 'dark'],
}
const MARKUP = '<img src=x id=injected>'

const cents = (shown) => Number(shown.replace(/[^-\d]/g, ''))

async function look(page, name) {
  const overflow = 'document.documentElement.scrollWidth - document.documentElement.clientWidth'
  assert.equal(await page.evaluate(overflow), 0, `${name} is wider than the screen`)
  const scrolls = (tables) => tables.filter((it) => it.scrollWidth > it.clientWidth).length
  assert.equal(await page.locator('.scroll').evaluateAll(scrolls), 0, `${name} hides columns`)
  const folder = process.env.SCREENSHOTS
  if (folder) await page.screenshot({ path: path.join(folder, `${name}.png`), fullPage: true })
}

async function follow(page, name, heading = name) {
  await page.getByRole('link', { name, exact: true }).first().press('Enter')
  await page.getByRole('heading', { name: heading, level: 1 }).waitFor()
}

async function lookAtEveryPage(page, stage) {
  for (const [screen, [size, colorScheme]] of Object.entries(SCREENS)) {
    await page.setViewportSize(size)
    await page.emulateMedia({ colorScheme })
    for (const name of PAGES) {
      await follow(page, name)
      await look(page, `${stage}-${screen}-${name}`)
    }
  }
}

test('each page fits a desktop and a phone, and shows the books of a month', async (t) => {
  const server = await Server.start(t, NEW_FOLDER, ['--offline', ...WEB_FLAGS])
  const page = await openBrowser(t)
  const hosts = new Set()
  page.on('request', (request) => hosts.add(new URL(request.url()).hostname))
  await page.goto(await newLink(server))
  await lookAtEveryPage(page, 'empty')

  await server.kill('SIGTERM')
  const month = monthOfPlay({ players: 300, rows: 9000, now: Date.now() })
  for (const statement of month) await sql(server, statement)
  await server.launch()
  const alex = await server.join('Alex')
  await server.run('eco give Alex 90000', /Gave/)
  await server.run('cratesadmin key virtual Alex harvest 20', /20 virtual keys/)
  await alex.say('/crates open harvest all', /\S/)
  await server.run(`warn Alex ${MARKUP}`)
  await server.run('mute Alex')
  await server.run('rungstone resetplayer Player7 confirm', /reset/)
  await server.run('eco give Alex 1', /Gave/)
  await page.goto(await newLink(server))
  await lookAtEveryPage(page, 'month')

  await follow(page, 'Economy')
  const shown = await figures(page)
  const [books] = await sql(
    server,
    `SELECT sum(max(change, 0)), -sum(min(change, 0)), sum(change) FROM audit
     WHERE kind = 'money' AND subject = 'dollars'`,
  )
  assert.deepEqual([shown.Made, shown.Spent, shown['All balances']].map(cents), books)
  await page.getByText('The records begin on').waitFor()
  await follow(page, 'Progress')
  assert.equal((await figures(page)).Players, '301')
  const unranked = await page
    .getByRole('row', { name: 'No rank' })
    .locator('.number')
    .allInnerTexts()
  assert.deepEqual([unranked[0], unranked[2]], ['301', '2'])

  await follow(page, 'Audit')
  await page.getByLabel('Staff member').fill('console')
  await page.keyboard.press('Enter')
  await page.waitForURL(/staff=console/)
  await page.getByText('/mute Alex').waitFor()

  await follow(page, 'Players')
  await page.getByLabel('Part of a name').fill('LE')
  await page.keyboard.press('Enter')
  await page.waitForURL(/name=LE/)
  await follow(page, 'Alex')
  assert.equal(await page.locator('#injected').count(), 0)
  const shownOfAlex = await page.locator('main').textContent()
  for (const words of [MARKUP, 'Muted', 'Warnings: 1', '/eco give Alex 90000']) {
    assert.ok(shownOfAlex.includes(words), words)
  }
  await look(page, 'month-phone-Alex')

  await page.getByRole('button', { name: 'Log out' }).click()
  await page.getByRole('heading', { name: 'You are not logged in' }).waitFor()
  assert.deepEqual([...hosts], [new URL(dashboardUrl(server)).hostname])
})
