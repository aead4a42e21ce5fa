/** A wire is a channel that a switch, a trigger or an enemy shares with a prop. */
import type { Edit } from '#editing/edit';
import type { MapObject } from '#editing/map-content';
import { splitNames } from '#level/fields';
import { powersChannel } from '#level/object-form';
import { MapFault } from '#level/problem';
import { formOf } from './objects';

export function takesWire(object: MapObject): boolean {
  return formOf(object)?.fields.channel !== undefined;
}

function isSource(object: MapObject): boolean {
  const form = formOf(object);
  return form !== undefined && powersChannel(form);
}

export function canJoin(one: MapObject, other: MapObject): boolean {
  return takesWire(one) && takesWire(other) && isSource(one) !== isSource(other);
}

function channelsIn({ properties }: MapObject): string[] {
  return splitNames(properties.channel ?? '');
}

function takesSeveral(object: MapObject): boolean {
  try {
    formOf(object)?.fields.channel?.parse('one, two');
    return true;
  } catch (error) {
    if (error instanceof MapFault) return false;
    throw error;
  }
}

function unusedChannel(objects: readonly MapObject[]): string {
  const used = new Set(objects.flatMap(channelsIn));
  let number = 1;
  while (used.has(`wire ${number}`)) number++;
  return `wire ${number}`;
}

function setChannels({ id }: MapObject, names: readonly string[]): Edit {
  return { kind: 'setProperty', ids: [id], name: 'channel', value: names.join(', ') || undefined };
}

/** Joins two objects that can be joined or, if they are joined already, parts them. */
export function toggleWire(one: MapObject, other: MapObject, objects: readonly MapObject[]): Edit[] {
  const [source, target] = isSource(one) ? [one, other] : [other, one];
  const [own] = channelsIn(source);
  const heard = channelsIn(target);
  if (own !== undefined && heard.includes(own)) {
    const sharers = objects.filter(
      (each) => each !== source && each !== target && channelsIn(each).includes(own),
    );
    const [worksOthers, hasOtherSources] = [!sharers.every(isSource), sharers.some(isSource)];
    const rest = heard.filter((name) => name !== own);
    if (worksOthers) return [setChannels(target, rest)];
    return [setChannels(source, []), ...(hasOtherSources ? [] : [setChannels(target, rest)])];
  }
  const kept = takesSeveral(target) ? heard : [];
  const channel = own ?? (takesSeveral(target) ? undefined : heard[0]) ?? unusedChannel(objects);
  return [setChannels(source, [channel]), setChannels(target, [...kept, channel])];
}

/** Copies that hold both ends of a wire get a channel of their own, so that they work apart from the originals. */
export function rewired(copies: readonly MapObject[], objects: readonly MapObject[]): MapObject[] {
  const used = new Set(objects.flatMap(channelsIn));
  const answered = new Set(copies.filter((copy) => !isSource(copy)).flatMap(channelsIn));
  const renamed = new Map<string, string>();
  for (const name of new Set(copies.filter(isSource).flatMap(channelsIn))) {
    if (!answered.has(name) || !used.has(name)) continue;
    const stem = name.replace(/ \d+$/, '');
    let number = 2;
    while (used.has(`${stem} ${number}`) || answered.has(`${stem} ${number}`)) number++;
    used.add(`${stem} ${number}`);
    renamed.set(name, `${stem} ${number}`);
  }
  return copies.map((copy) => {
    const names = channelsIn(copy);
    if (!names.some((name) => renamed.has(name))) return copy;
    const channel = names.map((name) => renamed.get(name) ?? name).join(', ');
    return { ...copy, properties: { ...copy.properties, channel } };
  });
}
