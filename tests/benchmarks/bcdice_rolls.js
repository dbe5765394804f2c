// For each line of input, a JSON list of commands, prints the CPU seconds that BCDice takes to roll them.
const path = require("path");
const readline = require("readline");
const { DynamicLoader } = require(path.resolve(process.argv[2], "node_modules", "bcdice"));

async function main() {
  const cthulhu = await new DynamicLoader().dynamicLoad("Cthulhu");
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const commands = JSON.parse(line);
    const start = process.cpuUsage();
    for (const command of commands) {
      if (!cthulhu.eval(command)) throw new Error(`BCDice does not take ${command}`);
    }
    const used = process.cpuUsage(start);
    console.log((used.user + used.system) / 1e6);
  }
}

main();
