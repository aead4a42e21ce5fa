import { describe, expect, it } from 'vitest';
import { Notices } from '#app/notices';

function shownAfter(seconds: number, ...texts: string[]) {
  const notices = new Notices(() => {});
  for (const text of texts) notices.tell(text);
  for (let tick = 0; tick < seconds * 60; tick++) notices.tick();
  return notices.texts;
}

describe('notices', () => {
  it('show a repeated text once', () => {
    expect(shownAfter(1, 'Disk full', 'Disk full')).toEqual(['Disk full']);
  });

  it('stay longer when there is more to read', () => {
    const long = 'word '.repeat(30);
    expect(shownAfter(6, 'Short', long)).toEqual([long]);
  });

  it('give way to news on the same topic', () => {
    const notices = new Notices(() => {});
    for (const text of ['Unplugged', 'Back']) {
      notices.tell(text, 'pad');
      notices.tick();
    }
    expect(notices.texts).toEqual(['Back']);
  });

  it('wait their turn and are never dropped', () => {
    expect(shownAfter(1, 'a', 'b', 'c', 'd')).toEqual(['a', 'b', 'c']);
    expect(shownAfter(6, 'a', 'b', 'c', 'd')).toEqual(['d']);
  });
});
