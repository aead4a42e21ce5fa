export function isMapFile(name: string): boolean {
  return /\.(tmx|tmj)$/i.test(name);
}
