import { expect, test } from 'vitest';
import { PromptText } from '#screens/prompts/prompt.tsx';

test.each([
  ['Press {jump}.', '.'],
  ['{jump}で、跳ぶ', 'で、'],
  ['{jump}を押す', 'を'],
])('in "%s", no line breaks between the key and "%s"', (text, after) => {
  const { props } = PromptText({ text }).props.children[1];
  expect([props.class, props.children.at(-1)]).toEqual(['unbroken', after]);
});
