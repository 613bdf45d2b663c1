// The server only hands bundles out, so its tests need no real one.
export function main() {}
