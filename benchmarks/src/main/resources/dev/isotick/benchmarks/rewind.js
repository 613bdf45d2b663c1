// The browser's half of RewindBenchmark.
const query = new URLSearchParams(location.search);
const post = (path, body) => fetch(path, { method: "POST", body });

try {
  const { start } = await import("./game.js");
  const match = start(Number(query.get("seed")));
  const ms = [];
  let unfaithful = 0;
  while (ms.length < Number(query.get("rounds"))) {
    match.advance();
    const before = match.checksum();
    const began = performance.now();
    match.rollBack();
    ms.push(performance.now() - began);
    unfaithful += match.checksum() === before ? 0 : 1;
  }
  const engine = navigator.userAgent.match(/Chrome\/\d+/)[0];
  await post("result", JSON.stringify({ ms, unfaithful, checksum: match.checksum(), engine }));
} catch (error) {
  await post("failure", String(error));
}
