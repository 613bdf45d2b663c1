// What a game's page asks of the device: all of its screen, that it stays awake in a match, and a pad's way into the menus.
{
  const gamepadScript = new URL(document.currentScript.dataset.gamepad, location.href);
  addEventListener('gamepadconnected', () => import(gamepadScript), {once: true});

  const fullScreen = document.getElementById('full-screen');
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.addEventListener('click', () => {
    fullScreen.blur();
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(console.warn);
  });
  document.addEventListener('fullscreenchange', () => fullScreen.setAttribute('aria-pressed', !!document.fullscreenElement));

  // A browser takes the lock back from a hidden page, and may refuse it on a low battery or in a frame.
  let lock = null;
  const keepAwake = () => {
    if (document.body.dataset.state === 'playing' && !document.hidden) {
      lock ??= navigator.wakeLock?.request('screen').catch(() => null);
    } else {
      lock?.then(held => held?.release());
      lock = null;
    }
  };
  new MutationObserver(keepAwake).observe(document.body, {attributeFilter: ['data-state']});
  document.addEventListener('visibilitychange', keepAwake);

  // No browser makes a click of a tap while another finger is down, as one on the stick is.
  document.getElementById('shell').addEventListener('touchend', event => {
    const control = event.target.closest('a, button');
    const {clientX, clientY} = event.changedTouches[0];
    if (event.touches.length && control?.contains(document.elementFromPoint(clientX, clientY))) {
      event.preventDefault();
      control.click();
    }
  });

  // Safari zooms on a pinch whatever the page's style says.
  addEventListener('gesturestart', event => event.preventDefault());
}
