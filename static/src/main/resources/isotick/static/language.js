// A host of static files cannot choose a language, so an exported page comes in English with them all, and chooses here.
{
  const words = document.getElementById('words');
  const languages = JSON.parse(words.textContent);
  const family = tag => tag.toLowerCase().split('-')[0];
  const best = [new URLSearchParams(location.search).get('lang') ?? '', ...navigator.languages]
    .map(asked => languages.find(each => each.tag.toLowerCase() === asked.toLowerCase())
      ?? languages.find(each => family(each.tag) === family(asked)))
    .find(Boolean) ?? languages[0];
  words.textContent = JSON.stringify(best.words);
  Object.assign(document.documentElement, {lang: best.tag, dir: best.direction});

  const translate = node => {
    const english = node.nodeValue.trim();
    if (Object.hasOwn(best.words, english)) node.nodeValue = node.nodeValue.replace(english, () => best.words[english]);
  };
  for (const element of document.querySelectorAll('*')) {
    element.childNodes.forEach(child => child instanceof Text && translate(child));
    [...element.attributes].filter(each => /^(title|placeholder|aria-label|data-(failed|sandboxed))$/.test(each.name)).forEach(translate);
  }
}
