import { expect, type Page } from '@playwright/test';
import { pictureHeight, pictureWidth, tileSize } from '#shared/units';
import { expectScreen } from './screens';

type Cell = readonly [column: number, row: number];

/** Works the editor with the real pointer and keys. Cells may be fractions, and a whole one means its middle. */
export class EditorPage {
  private constructor(readonly page: Page) {}

  static async openWorkshop(page: Page) {
    page.setDefaultTimeout(20_000);
    await page.goto('/');
    await page.getByRole('button', { name: 'Levels' }).click();
    await page.getByRole('tab', { name: 'Workshop' }).click();
  }

  /** Presses a button of the Workshop that leads to the editor. */
  static async open(page: Page, button: string | RegExp = 'New level') {
    await page.getByRole('button', { name: button, exact: true }).click();
    await expectScreen(page, 'editor');
    await expect(page.locator('.shutter.opening')).toBeHidden();
    return new EditorPage(page);
  }

  button(name: string) {
    return this.page.locator('.editor').getByRole('button', { name, exact: true });
  }

  field(name: string) {
    return this.page.getByRole('textbox', { name, exact: true });
  }

  async type(name: string, text: string) {
    await this.field(name).click();
    await this.page.keyboard.press('Control+A');
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  async hover([column, row]: Cell, steps = 1) {
    const surface = this.page.locator('.surface');
    const box = await surface.boundingBox();
    const [left, top, zoom] = (await surface.getAttribute('data-view')).split(' ').map(Number);
    await this.page.mouse.move(
      box.x + (((column + 0.5) * tileSize - left) * zoom * box.width) / pictureWidth,
      box.y + (((row + 0.5) * tileSize - top) * zoom * box.height) / pictureHeight,
      { steps },
    );
  }

  async drag(from: Cell, to: Cell, button: 'left' | 'middle' | 'right' = 'left') {
    await this.hover(from);
    await this.page.mouse.down({ button });
    if (to !== from) await this.hover(to, 3);
    await this.page.mouse.up({ button });
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  async place(kind: string, from: Cell, to = from) {
    await this.button(kind).click();
    await this.drag(from, to);
  }

  expectProblems(count: number) {
    return expect(this.page.locator('[data-problems]')).toHaveAttribute('data-problems', String(count));
  }

  expectProof(state: string) {
    return expect(this.page.locator('[data-proof]')).toHaveAttribute('data-proof', state, {
      timeout: 70_000,
    });
  }
}
