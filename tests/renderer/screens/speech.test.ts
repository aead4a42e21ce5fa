import { describe, expect, it } from 'vitest';
import { keeper } from '#game/props/keeper';
import { parseLines, speakerOf } from '#game/props/speech';
import { hashOf } from '#game/replay/hash';
import { versionOf } from '#saves/level-version';
import { playDesk } from '#support/play-desk';
import { room, scene, thing } from '#support/scene';

const speech = (area, text, channel = '') => thing('speech', area, { lines: parseLines(text), channel });
const ahead = speech([24, 14, 2, 6], 'Ladle: First of all.\nSluice: Second.');
const wordsIn = ({ play }) => play.dialogue.spoken?.words;

describe('lines as a map writes them', () => {
  it('are the same however they are spaced, ended or capitalised', () => {
    expect(parseLines(' LADLE :  Note: press {Jump}. \r\n\r\nThe Recursor：None.')).toEqual([
      { speaker: 'LADLE', words: 'Note: press {jump}.' },
      { speaker: 'The Recursor', words: 'None.' },
    ]);
  });

  it("give the game's people their own faces, and anyone else a stranger's", () => {
    const lines = parseLines('LADLE: a\nThe Recursor: b\nMy Gran: c\nconstructor: d');
    expect(lines.map(speakerOf)).toEqual(['ladle', 'recursor', 'stranger', 'stranger']);
  });

  it.each([
    ['Hello there', /not a speaker and some words/],
    ['Ladle:', /not a speaker and some words/],
    ['This is no name, but the start of a sentence: see?', /not a speaker and some words/],
    [`Ladle: ${'la '.repeat(60)}`, /over 160 characters/],
  ])('refuse %s', (text, fault) => expect(() => parseLines(text)).toThrow(fault));
});

describe('a speech', () => {
  it('is spoken on entering its area, line by line, with a syllable for each word', () => {
    const desk = playDesk().open(room({ things: [ahead] }));
    expect(wordsIn(desk.press('60'))).toBeUndefined();
    expect(wordsIn(desk.press('30 right run'))).toBe('First of all.');
    expect(wordsIn(desk.press('120'))).toBe('Second.');
    expect(wordsIn(desk.press('120'))).toBeUndefined();
    expect(desk.voices).toEqual(['ladle', 'ladle', 'ladle', 'sluice']);
  });

  it('waits for a tap after each line, if the player has asked for that', () => {
    const desk = playDesk().open(room({ things: [ahead] }));
    desk.profile.adjust('comfort', { speechWaits: true });
    expect(wordsIn(desk.press('30 right run', '600'))).toBe('First of all.');
    expect(wordsIn(desk.press('1 up', '600'))).toBe('Second.');
  });

  it('is skipped by a tap of Up, but not by aiming up or by holding it', () => {
    const desk = playDesk().open(room({ things: [ahead] }));
    desk.press('30 right run', '5 up fire', '2 up', '2 up fire', '2 up', '5 up right', '2 up');
    expect(wordsIn(desk)).toBe('First of all.');
    expect(wordsIn(desk.press('5', '20 up'))).toBe('Second.');
    expect(wordsIn(desk.press('1', '1 up'))).toBeUndefined();
  });

  it('is not repeated after a retry or a restart, unless its words have changed', () => {
    const desk = playDesk().open(room({ things: [ahead] }));
    desk.press('30 right run', '300', '1 restart');
    expect(wordsIn(desk.press('30 right run'))).toBeUndefined();
    expect(wordsIn(desk.open(room({ things: [ahead] })).press('30 right run'))).toBeUndefined();
    const edited = room({ things: [speech([24, 14, 2, 6], 'Ladle: New.')] });
    expect(wordsIn(desk.open(edited).press('30 right run'))).toBe('New.');
  });

  const wired = [
    speech([20, 14, 2, 6], 'Folio: Powered.', 'a'),
    thing('trigger', [26, 14, 1, 6], { channel: 'a' }),
    thing('checkpoint', [30, 19]),
  ];

  it('waits for its channel, if it has one, and is then heard anywhere', () => {
    const desk = playDesk().open(room({ things: wired }));
    expect(wordsIn(desk.press('10'))).toBeUndefined();
    expect(wordsIn(desk.press('40 right run'))).toBe('Powered.');
  });

  it('is not given in a later sitting for a channel that the checkpoint has saved', () => {
    const files = {};
    playDesk(files)
      .open(room({ things: wired }))
      .press('70 right run');
    const later = playDesk(files).open(room({ things: wired }));
    expect(later.play.run.world.channels.powered('a')).toBe(true);
    expect(wordsIn(later.press('5'))).toBeUndefined();
  });

  it("changes neither a run nor the level's version, and nor does a keeper", () => {
    const [plain, spoken] = [[], [ahead, thing('keeper', [26, 17, 3, 3])]].map((things) => {
      const { world } = playDesk()
        .open(room({ things }))
        .press('30 right run', '3 up', '40 right jump fire', '60').play.run;
      return [hashOf(world), versionOf(world.level)];
    });
    expect(spoken).toEqual(plain);
  });
});

describe('a keeper', () => {
  const speeches = keeper.fields.lines.parse(
    'Tally: None on.\n \nTally: One on.\nTally: Still one.\r\n\r\nTally: Done.',
  );
  const tally = thing('keeper', [21, 17, 3, 3], { who: 'tally', channels: ['a', 'b'], speeches });

  it('answers a tap of Up with the speech for the last channel that is powered', () => {
    const desk = playDesk().open(room({ things: [tally] }));
    const ask = () => desk.press('400', '1 up').play.dialogue.remaining.map(({ words }) => words);
    expect(ask()).toEqual(['None on.']);
    desk.play.run.world.channels.latch('a');
    expect(ask()).toEqual(['One on.', 'Still one.']);
    desk.play.run.world.channels.latch('b');
    expect(ask()).toEqual(['Done.']);
    desk.press('60 left run');
    expect(ask()).toEqual([]);
  });

  it('stirs with each channel, and finishes the gesture only for the last', () => {
    const played = scene({ things: [tally] });
    const poseIn = (ticks) => [played.play(`${ticks}`).thing().stir, played.thing().gesture];
    expect(poseIn(300)).toEqual([0, 0]);
    played.world.channels.latch('a');
    expect(poseIn(300)).toEqual([0.5, 0]);
    played.world.channels.latch('b');
    expect(poseIn(181)).toEqual([1, expect.closeTo(0.5, 1)]);
    expect(poseIn(100)).toEqual([1, 1]);
  });

  it('has finished already if a checkpoint saved the answer', () => {
    const played = scene({ things: [tally] });
    played.world.savePoint = { ...played.world.savePoint, latched: ['b'] };
    expect(played.play('1 restart', '1').thing().gesture).toBe(1);
  });
});
