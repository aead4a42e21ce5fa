import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it, vi } from 'vitest';
import { useDesktop } from './desktop';

const desktop = useDesktop();
const bitmap = (colourOf) => Buffer.from(Uint32Array.from({ length: 4096 }, (_, at) => colourOf(at)).buffer);
const scene = async () => bitmap((pixel) => pixel % 50);
const textOnPlainGround = async () => bitmap((pixel) => (pixel < 200 ? pixel : 0));
const noFrame = () => Promise.reject(new Error('Current display surface not available for capture'));
const noAnswer = () => new Promise(() => {});

/** Runs the smoke test to its end, skipping the rest of its minute after a few captures. */
async function smokeTest(playing: boolean, capture) {
  vi.useFakeTimers({ toFake: ['Date'] });
  const { host, page, system } = await desktop.open({ args: ['--smoke-test'] });
  expect((await host.start()).level).toBe('training');
  page.capture = capture;
  await host.setPlaying(playing);
  await sleep(400);
  vi.setSystemTime(Date.now() + 61_000);
  await expect.poll(() => system.exitCode, { timeout: 10_000 }).toBeDefined();
  expect(existsSync(desktop.path('data'))).toBe(false);
  return system.exitCode;
}

it('fails if the page never plays', async () => {
  expect(await smokeTest(false, scene)).toBe(1);
});

it('fails on text over a plain ground', async () => {
  expect(await smokeTest(true, textOnPlainGround)).toBe(1);
});

it('fails, and says why, if no capture ever succeeds', async () => {
  expect(await smokeTest(true, noFrame)).toBe(1);
  expect(String(vi.mocked(console.error).mock.lastCall)).toContain('display surface not available');
});

it.each([
  ['at once', []],
  ['after captures that are rejected', [noFrame, noFrame]],
  ['after a capture that never answers', [noAnswer]],
])('passes once the page plays and draws, %s', async (_, failures) => {
  const { host, page, system } = await desktop.open({ args: ['--smoke-test'] });
  const captures = [...failures];
  page.capture = () => (captures.shift() ?? scene)();
  await host.setPlaying(true);
  await expect.poll(() => system.exitCode, { timeout: 10_000 }).toBe(0);
});

it('fails on an error in the console', async () => {
  const { contents, system } = await desktop.open({ args: ['--smoke-test'] });
  contents.emit('console-message', { level: 'error', message: 'Refused to load' });
  await expect.poll(() => system.exitCode).toBe(1);
});

it('needs no sound card, whose absence Chromium would report as an error', async () => {
  const { system } = await desktop.open({ args: ['--smoke-test'] });
  expect(system.switches).toContain('disable-audio-output');
});
