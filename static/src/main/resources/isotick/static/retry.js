// A browser never fetches a module again once that has failed, so a script that did not arrive takes a new load.
{
  const {failed, sandboxed} = document.currentScript.dataset;
  addEventListener('error', event => {
    if (!(event.target instanceof HTMLScriptElement)) return;
    const tries = history.state?.tries ?? 0;
    if (tries < 3 && origin !== 'null') {
      history.replaceState({tries: tries + 1}, '');
      setTimeout(() => location.reload(), 1000 << tries);
    } else {
      history.replaceState(null, '');
      const words = document.querySelector('#notice-words, #card-headline, #problem');
      words.textContent = origin === 'null' && location.protocol !== 'file:' ? sandboxed : failed;
      words.hidden = false;
      document.getElementById('notice-stuck')?.classList.add('now');
    }
  }, true);
}
