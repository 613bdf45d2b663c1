// Runs only under `mvn isotick:dev`. It shows why a build or the page failed, and reloads when there is a new build.
// F2 starts the match afresh.
(() => {
  if (window.frameElement?.isotickReplay) return;

  const POLL_MS = 300;
  const BUILDING_POLL_MS = 120;
  const build = document.currentScript.dataset.build;

  const panel = document.createElement('pre');
  panel.id = 'isotick-dev';
  panel.setAttribute('role', 'alert');
  panel.hidden = true;
  // The page's security policy allows no style attribute, but it allows this.
  panel.style.cssText = `position: fixed; inset: auto 0 0; z-index: 1000; box-sizing: border-box; max-height: 70%;
    margin: 0; padding: 12px 16px; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere; user-select: text;
    font: 14px/1.5 ui-monospace, monospace; color: #f4f4f8; background: #15151df2; border-top: 3px solid`;
  document.body.append(panel);

  // A painter that throws does so on every frame, and the first is the one to read.
  let thrown = '';
  addEventListener('error', event => {
    thrown ||= `The page threw: ${event.error?.message ?? event.message}\nThe browser's console has the Java line.`;
  });

  async function get(route) {
    const response = await fetch(route, {cache: 'no-store'});
    if (!response.ok) {
      throw new Error(`${route} gave ${response.status}`);
    }
    return response.json();
  }

  function show({building, problem}) {
    const text = [building ? 'Building…' : '', problem || thrown].filter(Boolean).join('\n\n');
    // Setting the same text again would drop a selection.
    if (panel.textContent !== text) {
      panel.textContent = text;
    }
    panel.style.borderTopColor = problem || thrown ? '#ff5c6c' : '#5cc8ff';
    panel.hidden = !text;
  }

  addEventListener('keydown', event => {
    if (event.code === 'F2' && !event.repeat) fetch('dev/restart', {method: 'POST'});
  });

  // The room has ended. Tabs that ask for the game instead meet again in a new one.
  async function startAfresh() {
    const address = new URL(location.href);
    if (address.searchParams.has('room')) {
      const games = await get('api/games');
      address.searchParams.delete('room');
      address.searchParams.delete('again');
      address.searchParams.set('game', (games.find(game => game.title === document.title) ?? games[0]).id);
    }
    history.replaceState(null, '', address);
    location.reload();
  }

  let restarts;
  async function poll() {
    let building = true;
    try {
      const status = await get('dev/status');
      show(status);
      if (!status.problem && status.build !== build) {
        return location.reload();
      }
      restarts ??= status.restarts;
      if (status.restarts > restarts) {
        return await startAfresh();
      }
      building = status.building;
    } catch {
      // No server answers between one build's and the next's.
    }
    setTimeout(poll, building ? BUILDING_POLL_MS : POLL_MS);
  }

  poll();
})();
