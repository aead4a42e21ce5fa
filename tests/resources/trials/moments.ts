/*
 * Questions for the rows in this folder to ask of a world. A row, under its trial's id, has:
 *
 * - `insight`: a clause that completes "a route on which ...".
 * - `isSeen(world)`: true at some tick of the stored route that shows the insight.
 * - `needs`, optionally: a type of object without which that route fails.
 * - `version`, optionally: the `versionOf` that players' records name.
 * - `cheap`, optionally: named plans that skip the insight, and so must not lead to the exit. A plan is a list
 *   of waypoints, each a column, the row of the floor there, and a hint.
 */

export const announced = (world, type) => world.events.some((event) => event.type === type);

export const isOn = (body, kind) => body.world.entity(body.floor)?.kind === kind;
