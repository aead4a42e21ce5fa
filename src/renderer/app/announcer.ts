import { spokenText } from '#ui/spoken-text';

/** What has been said stays for a while, for a reader to go back over. */
const linesKept = 12;

/** The HUD takes these away while play is stopped. They are not news when it brings them back. */
const topicsOfPlay = ['card', 'sign', 'speech', 'offer', 'boss'];

/**
 * Tells screen readers of each element that has `data-announce="TOPIC"`, by copying its words to a live region.
 * The same words are not told twice until their topic has left the page, so a long sign's pages do not go round.
 */
export class Announcer {
  private readonly told = new Map<string, Set<string>>();

  constructor(
    private readonly region: HTMLElement,
    private readonly isPlayStopped: () => boolean,
  ) {}

  watch(root: HTMLElement): void {
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver(() => this.read(root)).observe(root, changes);
  }

  private read(root: HTMLElement): void {
    const present = new Set(this.isPlayStopped() ? topicsOfPlay : []);
    for (const element of root.querySelectorAll<HTMLElement>('[data-announce]')) {
      const topic = element.dataset.announce as string;
      present.add(topic);
      this.tell(topic, spokenText(element));
    }
    for (const topic of this.told.keys()) if (!present.has(topic)) this.told.delete(topic);
  }

  private tell(topic: string, text: string): void {
    // The spaces in a line of speech shift as its words appear.
    const words = text.replace(/\s/g, '');
    const told = this.told.get(topic) ?? new Set();
    if (words === '' || told.has(words)) return;
    this.told.set(topic, told.add(words));
    this.region.append(Object.assign(document.createElement('p'), { textContent: text }));
    if (this.region.childElementCount > linesKept) this.region.firstElementChild?.remove();
  }
}
