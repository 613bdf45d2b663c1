// Lets a test stop a page's clock and turn its frames by hand. A script runs in one task, so no packet arrives
// during it, and what it measures does not depend on how fast the machine is.
(() => {
  const TICK_MS = 1000 / 60;
  const realNow = performance.now.bind(performance);
  const realFrame = requestAnimationFrame.bind(window);
  let aheadMs = 0;
  let stoppedAtMs = null;
  let waiting = [];
  let requested = false;

  const runFrame = () => waiting.splice(0).forEach(callback => callback(performance.now()));
  performance.now = () => stoppedAtMs ?? realNow() + aheadMs;
  window.requestAnimationFrame = callback => {
    waiting.push(callback);
    if (!requested) {
      requested = true;
      realFrame(() => {
        requested = false;
        runFrame();
      });
    }
  };

  const hand = {
    // Runs frames, four to a tick, until the page has simulated this many more ticks.
    ticks(count) {
      const goal = isotick.status().tick + count;
      for (let frames = 0; isotick.status().tick < goal; frames++) {
        if (frames > 8 * count + 240) throw new Error('the page stopped ticking');
        stoppedAtMs += TICK_MS / 4;
        runFrame();
      }
    },
    // Returns how far to the right the player's own entity is drawn to move over some ticks.
    travel(count) {
      const from = isotick.status().me.x;
      hand.ticks(count);
      return isotick.status().me.x - from;
    },
    key(type, code) {
      document.body.dispatchEvent(new KeyboardEvent(type, {code, bubbles: true}));
    },
  };

  window.byHand = async script => {
    // A client that is far past its last confirmed tick would soon stop and wait for the host.
    while (isotick.status().tick - isotick.status().confirmedTick > 45) {
      await new Promise(resolve => setTimeout(resolve, 20));
    }
    stoppedAtMs = performance.now();
    try {
      // What a simulated link still holds is delivered first, along with any jump of the clock that it causes.
      for (let i = 0; i < 15; i++) {
        stoppedAtMs += TICK_MS;
        runFrame();
      }
      hand.ticks(1);
      return script(hand);
    } finally {
      aheadMs = Math.max(aheadMs, stoppedAtMs - realNow());
      stoppedAtMs = null;
    }
  };
})();
