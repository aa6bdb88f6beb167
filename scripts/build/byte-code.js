// Runs the built command, with this process's arguments, and saves the byte code that it compiled on the way.
const { saveByteCode } = await import(new URL('../../dist/cli.js', import.meta.url).href);
process.on('exit', saveByteCode);
