// The browser's half of PileBenchmark.
const query = new URLSearchParams(location.search);
const post = (path, body) => fetch(path, { method: "POST", body });

const times = (name, work) =>
  Array.from({ length: Number(query.get(name)) }, () => {
    const began = performance.now();
    work();
    return performance.now() - began;
  });

try {
  const { start } = await import("./game.js");
  // A browser that has just started is busy with itself.
  await new Promise((resume) => setTimeout(resume, 3000));
  const pile = start(Number(query.get("rows")));
  const stepMs = times("steps", () => pile.step());
  const rewindMs = times("rewinds", () => pile.rewind());
  const engine = navigator.userAgent.match(/Chrome\/\d+/)[0];
  await post("result", JSON.stringify({ stepMs, rewindMs, checksum: pile.checksum(), engine }));
} catch (error) {
  await post("failure", String(error));
}
