/** What the editor says about kinds and properties. One that is left out is shown by its name alone. */

import { nameOfKind } from '#screens/kind-names';
import { type Message, msg, t } from '#words';

export const aboutKinds: Readonly<Record<string, Message>> = {
  spawn: msg('Where the hero starts.'),
  checkpoint: msg('Where the hero comes back after a death.'),
  exit: msg('Where the level ends.'),
  camera: msg('Keeps the picture inside it while the hero is.'),
  cog: msg('An optional prize.'),
  cracked: msg('Solid until a Dive breaks it.'),
  crate: msg('A box that can be shoved. It holds plates down and stops lasers.'),
  crumble: msg('A ledge that gives way, and grows back.'),
  crusher: msg('A block that slams along its path.'),
  current: msg('Carries heroes, called echoes and crates.'),
  door: msg('Open while all its wires are powered. With none, it takes a key.'),
  entrance: msg('A door to another level. A map with these, and no exit, is a hub.'),
  flood: msg('Water that rises or drains while powered. With no wire, it is a tide.'),
  jammer: msg('Switches Fire and charging off. Off while powered.'),
  keeper: msg('Someone to speak to, who is frozen in mid-gesture until powered.'),
  key: msg('Opens one door that has no wire.'),
  laser: msg('A deadly beam. Off while powered.'),
  nullfield: msg('Erases echoes, and forbids new ones. Off while powered.'),
  pickup: msg('Grants an echo slot or a move.'),
  platform: msg('A ledge that follows a path. With a wire, it moves only while powered.'),
  puzzle: msg('A room with hints, which the pause menu gives on request.'),
  relay: msg('A pop inside it brings the echo to the hero.'),
  saw: msg('A deadly blade that follows a path. With a wire, it moves only while powered.'),
  scenery: msg('A picture behind play: a landmark, a motif or a furnishing.'),
  scope: msg('A push inside it also banks the things that are in it.'),
  sign: msg("Shows its text. '{jump}' becomes the key for Jump."),
  speech: msg('Lines that are spoken once: when a player enters it or, with a wire, when that is powered.'),
  spring: msg('Throws whatever lands on it.'),
  surge: msg('A deadly mass that advances while powered. With no path, it is a pool.'),
  switch: msg('Powers its wire: a lever, a target or a plate.'),
  trophy: msg('In a hub, shows one collection of what the player has won.'),
  trigger: msg('An unseen switch, which a player sets off by entering it.'),
  twins: msg('Place two, 8 or more tiles apart along a row.'),
  eel: msg('An enemy that needs water.'),
  waypoint: msg('Guides the solver through a long level. Play never sees it.'),
  zone: msg('Gives part of the map the look of another zone, in squares of 8 tiles.'),
};

const aboutFields: Readonly<Record<string, Message>> = {
  channel: msg('The name of its wire. Whatever has the same name is joined to it.'),
  inverted: msg('Does the opposite of what its wire says.'),
  seconds: msg('How long it stays on. At 0, for good.'),
  period: msg('The seconds that one whole cycle takes.'),
  offset: msg('How many seconds into its cycle it starts.'),
  travelX: msg('How many tiles it goes to the right, or to the left if negative.'),
  travelY: msg('How many tiles it goes down, or up if negative.'),
  radius: msg('Circles clockwise this many tiles out, or anticlockwise if negative.'),
  flowX: msg('Tiles a second to the right, or to the left if negative.'),
  flowY: msg('Tiles a second down, or up if negative.'),
  speed: msg('Tiles a second.'),
  lead: msg('How many tiles behind a checkpoint it starts again after a death.'),
  lines: msg('Each is "Speaker: words". Shift+Enter starts the next.'),
  level: msg('The id of the level that it leads to, such as foundry-1 or custom:my-level.tmx.'),
  whenOpen: msg('Channels that it powers while its level is open.'),
  whenPassed: msg('Channels that it powers once its level is passed.'),
  nudge: msg('The first hint: something to notice, which gives nothing away.'),
  plan: msg('The second hint: the steps.'),
  picture: msg('What it shows. The manual gives the best size of each.'),
  reversed: msg('Shines from its bottom or right end.'),
  tiles: msg('How high it throws.'),
  style: msg('A lever takes a touch, a target a shot, an armoured one a charged shot, and a plate a weight.'),
  order: msg('The solver visits waypoints from the lowest to the highest.'),
  hint: msg('What the hero must do here, such as "ground push". The manual lists the words.'),
  zone: msg('The look and the music.'),
  seed: msg('Varies the scenery and its light.'),
  moves: msg('What the hero starts with: all, none, or some of fire, block, slide, dive, charge, call.'),
  echoSlots: msg('How many echoes the hero starts with room for.'),
  players: msg("At 2, both players must reach an exit, and a second spawn is player two's."),
  format: msg(
    'Format 2 adds Call, crates, scopes, relays and the later enemies. Format 3 adds floods, surges, saws, hints, speech and scenery.',
  ),
};

export function aboutField(name: string): string | undefined {
  const about = aboutFields[name];
  return about && t(about);
}

/** Such as "Door 12". */
export function nameOfObject({ type, id }: { readonly type: string; readonly id: number }): string {
  return t('{kind} {id}', { kind: nameOfKind(type), id });
}
