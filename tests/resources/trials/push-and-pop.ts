export const pushAndPop = {};
