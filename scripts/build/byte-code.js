// Runs the built command, with this process's arguments, and saves the byte code that it compiled on the way.
const { saveByteCode } = await import('../../dist/cli.js');
process.on('exit', saveByteCode);
