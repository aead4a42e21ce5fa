import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, test } from '#support/browser-test';
import { layoutFaults } from '#support/layout-faults';
import { tour } from '#support/tour';
import { Tourist } from '#support/tourist';

/** A folder for a picture of every stop in the plain font and high contrast. */
const shots = process.env.PUSHDOWN_SHOTS;

test.use({
  hasPicture: Boolean(shots),
  viewport: shots ? { width: 1280, height: 720 } : { width: 640, height: 360 },
});

const settings = { comfort: { textSize: 'largest' }, assists: { levelSkip: true }, hud: { timer: true } };

/** Every rule that axe runs by default. The page has no frames, which is all that the slower mode is for. */
async function axeFaults(page: Page) {
  // Otherwise the page is sent the whole of axe again at every stop.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
}

function focusFaults() {
  const menus = [...document.querySelectorAll('[data-menu]')];
  const top = menus.pop();
  const holder = top?.querySelector('[data-item], :scope > .panel')
    ? top
    : document.querySelector('#picture');
  return [
    ...(holder.contains(document.activeElement) || top?.matches('.editor') ? [] : ['the focus is lost']),
    ...menus.filter((menu) => !menu.closest('[inert]')).map(({ className }) => `${className} is not inert`),
  ];
}

function setLegible(isOn: boolean) {
  Object.assign(document.querySelector('#overlay').dataset, { plainFont: isOn, highContrast: isOn });
}

for (const { name, walk } of tour) {
  test(`${name}: axe finds nothing serious, the focus is on top, and the plain font fits`, async ({
    page,
  }) => {
    test.slow();
    const faults: string[] = [];
    const tourist = new Tourist(page, settings, async (stop) => {
      // A screen that came up unasked has its buttons dimmed and dead for a moment.
      if (await page.locator('[data-guarded="true"]').count()) await tourist.clock.advance(45);
      const found = [...(await axeFaults(page)), ...(await page.evaluate(focusFaults))];
      await page.evaluate(setLegible, true);
      found.push(...(await page.evaluate(layoutFaults)).map((fault) => `in the plain font, ${fault}`));
      if (shots) await page.screenshot({ path: `${shots}/plain/${stop.replace(/\W+/g, '-')}.png` });
      await page.evaluate(setLegible, false);
      faults.push(...found.map((fault) => `${stop}: ${fault}`));
    });
    await walk(tourist);
    expect(faults).toEqual([]);
  });
}

test('the check finds a button with no name', async ({ page }) => {
  await page.setContent('<html lang="en"><title>A page</title><button></button></html>');
  expect(await axeFaults(page)).toEqual([expect.stringContaining('button-name')]);
});
