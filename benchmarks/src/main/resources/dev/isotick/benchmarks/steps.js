// The browser's half of NumbersBenchmark.
const query = new URLSearchParams(location.search);
const post = (path, body) => fetch(path, { method: "POST", body });

try {
  const { start } = await import("./game.js");
  const match = start(query.get("floats") === "true");
  const ms = [];
  while (ms.length < Number(query.get("steps"))) {
    const began = performance.now();
    match.step();
    ms.push(performance.now() - began);
  }
  const engine = navigator.userAgent.match(/Chrome\/\d+/)[0];
  await post("result", JSON.stringify({ ms, checksum: match.checksum(), engine }));
} catch (error) {
  await post("failure", String(error));
}
