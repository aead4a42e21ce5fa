import type { TestProject } from 'vitest/node';
import { buildApp } from '#support/stand-in/launch';
import { temporaryFolder } from '#support/temporary-folder';

/** Builds main and the preload for all the tests of this folder. */
export default async function setup(project: TestProject) {
  const { path, remove } = temporaryFolder();
  await buildApp(path);
  project.provide('builtApp', path);
  return remove;
}
