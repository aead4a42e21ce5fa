/** Finds the calls of `t`, `msg` and `msgIn` in a source file. */
import ts from 'typescript';
import type { Entry } from './entry.ts';
import { placeholderNames } from './icu.ts';

export function parseSource(path: string, text: string): ts.SourceFile {
  return ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
}

export function placeOf(node: ts.Node): string {
  const file = node.getSourceFile();
  return `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}

/** The node and those around it, as far as the function that it is in. */
export function surroundings(node: ts.Node): ts.Node[] {
  const isOutermost = ts.isSourceFile(node.parent) || ts.isBlock(node.parent);
  return isOutermost ? [node] : [node, ...surroundings(node.parent)];
}

/** What follows `label` in a comment just above the node, or above something around it. */
export function commentOn(node: ts.Node, label: string): string | undefined {
  const { text } = node.getSourceFile();
  for (const each of surroundings(node)) {
    const [, after] = text.slice(each.pos, each.getStart()).split(`// ${label}: `);
    if (after) return after.replace(/\s*\n\s*\/\/ /g, ' ').split('\n')[0];
  }
  return undefined;
}

/** Such as "Spoken by ladle." or "Used as: Toggle hint." */
function useOf(call: ts.CallExpression): string | undefined {
  const { parent } = call;
  if (ts.isCallExpression(parent) && /^(say|speaks)$/.test(parent.expression.getText()))
    return `Spoken by ${parent.arguments[0]?.getText().replaceAll("'", '')}.`;
  const holder = surroundings(call).find((node) => ts.isJsxAttribute(node) || ts.isJsxElement(node));
  if (!holder) return undefined;
  const use = ts.isJsxAttribute(holder)
    ? `${holder.parent.parent.tagName.getText()} ${holder.name.getText()}`
    : holder.openingElement.tagName.getText();
  return /^[A-Z]/.test(use) ? `Used as: ${use}.` : undefined;
}

/** A placeholder with no value is left in the text, which is right only for the picture of a key. */
function valueFaults(call: ts.CallExpression, english: string, prompts: readonly string[]): string[] {
  const [, values] = call.arguments;
  if (values && !(ts.isObjectLiteralExpression(values) && values.properties.every(({ name }) => name)))
    return [];
  const given = values?.properties.map(({ name }) => name?.getText() ?? '') ?? [];
  const wanted = placeholderNames(english);
  const unused = given.filter((name) => !wanted.has(name)).map((name) => `The text has no {${name}}.`);
  // The rest of a marked text's values may come with its `t`.
  if (call.expression.getText() !== 't') return unused;
  const unfilled = [...wanted].filter((name) => !given.includes(name) && !prompts.includes(name));
  return [...unused, ...unfilled.map((name) => `Nothing fills {${name}}.`)];
}

/** `prompts` are the placeholders that become the pictures of keys. */
export function textsIn(
  file: ts.SourceFile,
  prompts: readonly string[],
): { entries: Entry[]; faults: string[] } {
  const entries: Entry[] = [];
  const faults: string[] = [];
  const take = (call: ts.CallExpression, name: string): void => {
    const fault = (what: string): void => void faults.push(`${placeOf(call)}: ${what}`);
    const [context, text] = name === 'msgIn' ? call.arguments : [undefined, call.arguments[0]];
    if (name === 't' && !ts.findAncestor(call, (node) => ts.isFunctionLike(node) || ts.isClassLike(node)))
      fault('This is translated once, before the language is known. Mark it with msg.');
    if (!text || !ts.isStringLiteralLike(text) || (context && !ts.isStringLiteralLike(context))) {
      // `t` also takes a message that was marked elsewhere.
      if (name !== 't' || (text && ts.isTemplateExpression(text)))
        fault('Write the text as one plain string.');
      return;
    }
    try {
      if (!context) for (const what of valueFaults(call, text.text, prompts)) fault(what);
    } catch (error) {
      fault(`The text is not valid ICU (${(error as Error).message.split('\n')[0]}).`);
    }
    const notes = [commentOn(call, 'Translators'), useOf(call)].filter((note) => note !== undefined);
    entries.push({ english: text.text, context: context?.text, notes, places: [file.fileName] });
  };
  const visit = (node: ts.Node): void => {
    const name = ts.isCallExpression(node) && ts.isIdentifier(node.expression) ? node.expression.text : '';
    if (['t', 'msg', 'msgIn'].includes(name)) take(node as ts.CallExpression, name);
    ts.forEachChild(node, visit);
  };
  visit(file);
  return { entries, faults };
}
