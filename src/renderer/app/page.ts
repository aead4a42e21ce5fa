import { type Zone, zones } from '#level/zones';
import type { Settings } from '#saves/settings';
import { zoneColours } from '#screens/zone-colours';
import { pictureHeight, pictureWidth } from '#shared/units';
import { fitPicture } from './picture-fit';

/** How much of its width and height the picture keeps beside the inspector. */
const dockedShare = 2 / 3;

const byId = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

/** The elements of index.html: the world's canvas, and the overlay that is kept exactly over it. */
export class Page {
  readonly canvas = byId('world') as HTMLCanvasElement;
  readonly overlay = byId('overlay');
  readonly hud = byId('hud');
  readonly screens = byId('screens');
  readonly announcements = byId('announcements');
  private docked: HTMLElement | undefined;

  constructor(private settings: Settings) {
    this.apply(settings);
    this.show(undefined);
    addEventListener('resize', () => this.apply(this.settings));
  }

  apply(settings: Settings): void {
    this.settings = settings;
    const { left, top, scale: whole } = fitPicture(window, settings.video.scaling);
    const scale = this.docked ? whole * dockedShare : whole;
    Object.assign(byId('picture').style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${pictureWidth * scale}px`,
      height: `${pictureHeight * scale}px`,
    });
    this.overlay.style.zoom = String(scale);
    this.overlay.dataset.textSize = settings.comfort.textSize;
    this.overlay.dataset.plainFont = String(settings.comfort.plainFont);
    this.overlay.dataset.highContrast = String(settings.comfort.highContrast);
    this.overlay.dataset.alwaysRun = String(settings.controls.alwaysRun);
  }

  /** Stops every animation of the menus and the HUD, or lets them play. */
  setStill(isStill: boolean): void {
    byId('picture').dataset.still = String(isStill);
  }

  /** Shrinks the picture toward its top left, to make room for an element, or gives that room back. */
  dock(element: HTMLElement | undefined): void {
    this.docked?.remove();
    this.docked = element;
    if (element) this.hud.after(element);
    this.apply(this.settings);
  }

  /** Uncovers the canvas and colours the overlay to suit its zone or, with none, hides what it last drew. */
  show(zone: Zone | undefined): void {
    this.canvas.classList.toggle('dark', !zone);
    for (const [name, colour] of Object.entries(zoneColours(zone ?? zones[0]))) {
      byId('picture').style.setProperty(name, colour);
    }
  }
}
