/** What the editor says about kinds and properties. One that is left out is shown by its name alone. */

export const aboutKinds: Readonly<Record<string, string>> = {
  spawn: 'Where the hero starts.',
  checkpoint: 'Where the hero comes back after a death.',
  exit: 'Where the level ends.',
  camera: 'Keeps the picture inside it while the hero is.',
  cog: 'An optional prize.',
  cracked: 'Solid until a Dive breaks it.',
  crate: 'A box that can be shoved. It holds plates down and stops lasers.',
  crumble: 'A ledge that gives way, and grows back.',
  crusher: 'A block that slams along its path.',
  current: 'Carries heroes, called echoes and crates.',
  door: 'Open while all its wires are powered. With none, it takes a key.',
  entrance: 'A door to another level. A map with these, and no exit, is a hub.',
  flood: 'Water that rises or drains while powered. With no wire, it is a tide.',
  jammer: 'Switches Fire and charging off. Off while powered.',
  keeper: 'Someone to speak to, who is frozen in mid-gesture until powered.',
  key: 'Opens one door that has no wire.',
  laser: 'A deadly beam. Off while powered.',
  nullfield: 'Erases echoes, and forbids new ones. Off while powered.',
  pickup: 'Grants an echo slot or a move.',
  platform: 'A ledge that follows a path. With a wire, it moves only while powered.',
  puzzle: 'A room with hints, which the pause menu gives on request.',
  relay: 'A pop inside it brings the echo to the hero.',
  saw: 'A deadly blade that follows a path. With a wire, it moves only while powered.',
  scenery: 'A picture behind play: a landmark, a motif or a furnishing.',
  scope: 'A push inside it also banks the things that are in it.',
  sign: 'Shows its text. {jump} becomes the key for Jump.',
  speech: 'Lines that are spoken once: when a player enters it or, with a wire, when that is powered.',
  spring: 'Throws whatever lands on it.',
  surge: 'A deadly mass that advances while powered. With no path, it is a pool.',
  switch: 'Powers its wire: a lever, a target or a plate.',
  trigger: 'An unseen switch, which a player sets off by entering it.',
  twins: 'Place two, 8 or more tiles apart along a row.',
  eel: 'An enemy that needs water.',
  waypoint: 'Guides the solver through a long level. Play never sees it.',
  zone: 'Gives part of the map the look of another zone, in squares of 8 tiles.',
};

export const aboutFields: Readonly<Record<string, string>> = {
  channel: 'The name of its wire. Whatever has the same name is joined to it.',
  inverted: 'Does the opposite of what its wire says.',
  seconds: 'How long it stays on. At 0, for good.',
  period: 'The seconds that one whole cycle takes.',
  offset: 'How many seconds into its cycle it starts.',
  travelX: 'How many tiles it goes to the right, or to the left if negative.',
  travelY: 'How many tiles it goes down, or up if negative.',
  radius: 'Circles clockwise this many tiles out, or anticlockwise if negative.',
  flowX: 'Tiles a second to the right, or to the left if negative.',
  flowY: 'Tiles a second down, or up if negative.',
  speed: 'Tiles a second.',
  lead: 'How many tiles behind a checkpoint it starts again after a death.',
  lines: 'Each is "Speaker: words". Shift+Enter starts the next.',
  level: 'The id of the level that it leads to, such as foundry-1 or custom:my-level.tmx.',
  whenOpen: 'Channels that it powers while its level is open.',
  whenPassed: 'Channels that it powers once its level is passed.',
  nudge: 'The first hint: something to notice, which gives nothing away.',
  plan: 'The second hint: the steps.',
  picture: 'What it shows. The manual gives the best size of each.',
  reversed: 'Shines from its bottom or right end.',
  tiles: 'How high it throws.',
  style: 'A lever takes a touch, a target a shot, an armoured one a charged shot, and a plate a weight.',
  order: 'The solver visits waypoints from the lowest to the highest.',
  hint: 'What the hero must do here, such as "ground push". The manual lists the words.',
  zone: 'The look and the music.',
  seed: 'Varies the scenery and its light.',
  moves: 'What the hero starts with: all, none, or some of fire, block, slide, dive, charge, call.',
  echoSlots: 'How many echoes the hero starts with room for.',
  players: "At 2, both players must reach an exit, and a second spawn is player two's.",
  format:
    'Format 2 adds Call, crates, scopes, relays and the later enemies. Format 3 adds floods, surges, saws, hints, speech and scenery.',
};

/** `echoSlots` is shown as "Echo slots", and `travelX` as "Travel X". */
export function titleOf(name: string): string {
  const words = name
    .replace(/[A-Z](?=[a-z])/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/[XY]$/, ' $&');
  return words.trim().replace(/^./, (letter) => letter.toUpperCase());
}
