/** Finds words for players that do not go through the catalogue. */
import ts from 'typescript';
import { commentOn, placeOf, surroundings } from './source-texts.ts';

/** The props and attributes whose values are shown, or read out. */
const shownProps =
  /^(label|hint|title|verb|question|back|tip|text|alt|placeholder|aria-(label|description|valuetext))$/;
/** These take texts that are translated, deliberately left alone, or only ever read by developers. */
const otherReaders =
  /^(t|msg|msgIn|verbatim|condition|(Type|Range)?Error|(log|console)\.\w+|.*\b(log|includes|startsWith|replace))$/;
/** The folders in which a lone capitalised word is likely to be a label. */
const labelFolders = /^src\/(main|renderer\/(ui|screens|inspector|editor|app))\//;

const sentence =
  /^["{]?[A-Z][a-z']*[,:.]? [A-Za-z{]*[a-z{]|[a-z}] [a-z{][^.]*[a-z})"][.?!]$|^[A-Z][a-z]+[…!?.:]$/;

/** Every name that the source declares, such as a state's. A string that spells one is not a label. */
export function namesIn(files: readonly ts.SourceFile[]): Set<string> {
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node))
      names.add(node.name.getText());
    if (ts.isLiteralTypeNode(node) && ts.isStringLiteral(node.literal)) names.add(node.literal.text);
    ts.forEachChild(node, visit);
  };
  files.forEach(visit);
  return names;
}

/** What takes the value of an expression, past any choice between values. */
function userOf(node: ts.Node): ts.Node {
  const { parent } = node;
  const passesOn =
    ts.isParenthesizedExpression(parent) ||
    ts.isConditionalExpression(parent) ||
    ts.isTemplateSpan(parent) ||
    ts.isTemplateExpression(parent) ||
    (ts.isBinaryExpression(parent) && /^(&&|\|\||\?\?|\+)$/.test(parent.operatorToken.getText()));
  return passesOn ? userOf(parent) : parent;
}

function isShown(node: ts.Node): boolean {
  if (ts.isJsxText(node)) return true;
  const user = userOf(node);
  const holder = ts.isJsxExpression(user) ? user.parent : user;
  return ts.isJsxAttribute(holder) ? shownProps.test(holder.name.getText()) : ts.isJsxExpression(user);
}

function isForOthers(node: ts.Node): boolean {
  const user = userOf(node);
  const isCall = ts.isCallExpression(user) || ts.isNewExpression(user);
  if (isCall && otherReaders.test(user.expression.getText())) {
    // Only a plain string is extracted, so `t(one ? 'A' : 'B')` would stay English.
    return node.parent === user || !/^(t|msg|msgIn)$/.test(user.expression.getText());
  }
  const namesChart =
    ts.isPropertyAssignment(user) && user.name.getText() === 'name' && ts.isNewExpression(user.parent.parent);
  const isHook = ts.isJsxAttribute(user) && /^data-(?!hint|tip)/.test(user.name.getText());
  const isCode = surroundings(node).some((each) => ts.isImportDeclaration(each) || ts.isTypeNode(each));
  return (
    namesChart ||
    isHook ||
    isCode ||
    ts.isBinaryExpression(user) ||
    commentOn(node, 'Not translated') !== undefined
  );
}

function wordsOf(node: ts.Node): string | undefined {
  if (ts.isJsxText(node)) return node.text.replace(/&\w+;/g, '').trim();
  if (ts.isTemplateExpression(node))
    return [node.head, ...node.templateSpans.map(({ literal }) => literal)]
      .map(({ text }) => text)
      .join('{}');
  return ts.isStringLiteralLike(node) ? node.text : undefined;
}

export function strayTextsIn(file: ts.SourceFile, names: ReadonlySet<string>): string[] {
  const faults: string[] = [];
  const isLabel = (words: string): boolean =>
    labelFolders.test(file.fileName) && /^[A-Z][a-z]+$/.test(words) && !names.has(words);
  const visit = (node: ts.Node): void => {
    const words = wordsOf(node);
    const hasWords = words !== undefined && /\p{L}{2}/u.test(words) && words !== 'Pushdown';
    if (hasWords && (isShown(node) || sentence.test(words) || isLabel(words)) && !isForOthers(node))
      faults.push(`${placeOf(node)}: ${JSON.stringify(words.slice(0, 60))} is outside the catalogue.`);
    ts.forEachChild(node, visit);
  };
  visit(file);
  return faults;
}
