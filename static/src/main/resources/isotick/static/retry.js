// A browser never fetches a module again once that has failed, so a script that did not arrive takes a new load.
addEventListener('error', event => {
  if (!(event.target instanceof HTMLScriptElement)) return;
  const tries = history.state?.tries ?? 0;
  if (tries < 3) {
    history.replaceState({tries: tries + 1}, '');
    setTimeout(() => location.reload(), 1000 << tries);
  } else {
    history.replaceState(null, '');
    const words = document.querySelector('#notice-words, #card-headline, #problem');
    words.textContent = 'This page’s script could not be loaded. The server may be down, or restarting.';
    words.hidden = false;
    document.getElementById('notice-stuck')?.classList.add('now');
  }
}, true);
