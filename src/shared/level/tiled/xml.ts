import { DOMParser, type Element } from '@xmldom/xmldom';
import { t } from '#words';

type Tree = Record<string, unknown>;

/** The list in Tiled's JSON that each kind of XML element belongs to. */
const lists = new Map([
  ['tileset', 'tilesets'],
  ['tile', 'tiles'],
  ['layer', 'layers'],
  ['objectgroup', 'layers'],
  ['group', 'layers'],
  ['object', 'objects'],
]);

const tileElement = /<tile(?:\s+gid=["'](\d+)["'])?\s*(?:\/>|>\s*<\/tile>)/g;

/** The oldest layer format has an element for each tile. Turned into CSV first, it reads many times faster. */
export function withTilesAsCsv(source: string): string {
  return source.replace(tileElement, (_, id: string = '0') => `${id},`);
}

/** Gives a map, tileset or template in Tiled's XML the shape that it has in Tiled's JSON. */
export function fromXml(source: string): Tree {
  let fault = '';
  const parser = new DOMParser({
    onError(level, message, { locator }) {
      if (level !== 'warning')
        fault ||= t('line {line}: {problem}', { line: locator.lineNumber, problem: message });
    },
  });
  try {
    const root = parser.parseFromString(source, 'text/xml').documentElement;
    if (root && !fault) return convert(root);
  } catch (error) {
    if (!fault) throw error;
  }
  throw new Error(fault);
}

function convert(element: Element): Tree {
  const tree = attributesOf(element);
  for (const child of childrenOf(element)) {
    const list = element.tagName === 'template' ? undefined : lists.get(child.tagName);
    if (list) {
      tree[list] ??= [];
      (tree[list] as Tree[]).push(convert(child));
    } else if (child.tagName === 'properties') tree.properties = childrenOf(child).map(convertProperty);
    else if (child.tagName === 'data') Object.assign(tree, convertData(child));
    else if (child.tagName === 'image') Object.assign(tree, convertImage(child));
    else tree[child.tagName] = convert(child);
  }
  return tree;
}

/** A value of several lines is the element's text, not an attribute. */
function convertProperty(element: Element): Tree {
  return { ...attributesOf(element), value: element.getAttribute('value') || element.textContent };
}

function convertImage(image: Element): Tree {
  const { width, height } = attributesOf(image);
  return { imagewidth: width, imageheight: height };
}

function convertData(data: Element): Tree {
  const chunks = childrenOf(data)
    .filter((child) => child.tagName === 'chunk')
    .map((chunk) => ({ ...attributesOf(chunk), data: chunk.textContent }));
  return { ...attributesOf(data), ...(chunks.length > 0 ? { chunks } : { data: data.textContent }) };
}

function attributesOf(element: Element): Tree {
  const tree: Tree = Object.create(null);
  for (const { name, value } of element.attributes) tree[name] = value;
  return tree;
}

function childrenOf(element: Element): Element[] {
  return [...element.childNodes].filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);
}
