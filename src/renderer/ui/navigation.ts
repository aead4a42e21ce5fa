import { type Direction, nearestToward } from './nearest';

/** What a player can ask of a menu, with whatever device. */
export type MenuIntent = Direction | 'confirm' | 'back' | 'previousTab' | 'nextTab';

/** What a menu did, for the audio to voice. */
export type MenuCue = 'move' | 'confirm' | 'back' | 'refuse';

declare global {
  interface HTMLElementEventMap {
    /** Offered to the focused item and then its ancestors. Whoever takes it stops its propagation. */
    menuintent: CustomEvent<MenuIntent>;
    menucue: CustomEvent<MenuCue>;
  }
}

export function cue(source: EventTarget | null, detail: MenuCue): void {
  source?.dispatchEvent(new CustomEvent('menucue', { detail, bubbles: true }));
}

/** Menus lie over each other in document order, and the last one has the player's attention. */
function menus(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('[data-menu]')];
}

function itemsOf(menu: HTMLElement): HTMLElement[] {
  return [...menu.querySelectorAll<HTMLElement>('[data-item]')];
}

const lastFocused = new WeakMap<Element, HTMLElement>();

export function focusItem(item: HTMLElement): void {
  const menu = item.closest('[data-menu]');
  if (menu) lastFocused.set(menu, item);
  item.focus({ preventScroll: true });
}

/** With no item to hold it, the focus rests on a menu's panel or on the game, so that a screen reader stays there. */
function restFocus(menu: HTMLElement | undefined): void {
  const panel = menu?.querySelector<HTMLElement>(':scope > .panel');
  if (panel) panel.tabIndex = -1;
  const holder = panel ?? document.querySelector<HTMLElement>('[role="application"]');
  const { activeElement } = document;
  if (!holder?.contains(activeElement) || activeElement?.closest('[inert]'))
    holder?.focus({ preventScroll: true });
}

/**
 * Makes every menu but the top one inert, and sees that an item of that one has the focus: the one that had it
 * last, if it is still there.
 */
export function settleFocus(): HTMLElement | undefined {
  const all = menus();
  const menu = all.at(-1);
  for (const each of all) each.toggleAttribute('inert', each !== menu);
  const items = menu ? itemsOf(menu) : [];
  if (!menu || items.length === 0) return void restFocus(menu);
  const item =
    items.find((each) => each === document.activeElement) ??
    items.find((each) => each === lastFocused.get(menu)) ??
    items.find((each) => each.dataset.item === 'first') ??
    items[0];
  if (item !== document.activeElement) item?.scrollIntoView({ block: 'nearest' });
  if (item) focusItem(item);
  return item;
}

/** Carries out a key or pad press in the top menu. */
export function steer(intent: MenuIntent): void {
  const menu = menus().at(-1);
  if (!menu) return;
  const item = settleFocus();
  const offer = new CustomEvent('menuintent', { detail: intent, bubbles: true, cancelable: true });
  if (!(item ?? menu).dispatchEvent(offer) || !item) return;
  if (intent === 'confirm') item.click();
  else if (intent !== 'back' && intent !== 'previousTab' && intent !== 'nextTab') move(menu, item, intent);
}

function move(menu: HTMLElement, from: HTMLElement, direction: Direction): void {
  // Items scrolled out of sight lie behind their neighbours outside the list, so the list goes first.
  const list = from.closest<HTMLElement>('.scroll');
  const next =
    (list && nearest(from, itemsOf(list), direction, false)) ??
    nearest(from, inSight(itemsOf(menu)), direction, true);
  if (!next) return;
  focusItem(next);
  next.scrollIntoView({ block: 'nearest' });
  cue(next, 'move');
}

function inSight(items: HTMLElement[]): HTMLElement[] {
  return items.filter((item) => {
    const list = item.closest('.scroll')?.getBoundingClientRect();
    const { top, bottom } = item.getBoundingClientRect();
    return !list || (top >= list.top - 1 && bottom <= list.bottom + 1);
  });
}

function nearest(
  from: HTMLElement,
  items: HTMLElement[],
  direction: Direction,
  wrap: boolean,
): HTMLElement | undefined {
  const others = items.filter((item) => item !== from);
  const boxes = others.map((item) => item.getBoundingClientRect());
  return others[nearestToward(from.getBoundingClientRect(), boxes, direction, wrap)];
}
