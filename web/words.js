// The page's own words, from assets/languages/*/page.ftl.
// Until the game hands them over, they come from the copies that scripts/web puts in languages.js.
/* global URLSearchParams, document, localStorage, location, navigator, pageFiles, window */
"use strict";

window.pageWords = (() => {
  let messages = {};

  function read(file) {
    const found = [...file.matchAll(/^(page-[\w-]+) *=(.*(?:\n +\S.*)*)/gm)];
    return Object.fromEntries(found.map(([, id, text]) => [id, text.replace(/ *\n +/g, " ").trim()]));
  }

  function chosenInTheSettings() {
    try {
      return JSON.parse(localStorage.getItem("flashguard/settings.json")).language;
    } catch {
      return null;
    }
  }

  function likeliestLanguage() {
    const wanted = [new URLSearchParams(location.search).get("language"), chosenInTheSettings(), ...navigator.languages];
    const [tags, family] = [Object.keys(pageFiles), (tag) => tag.split("-")[0]];
    const nearest = (tag) => tags.find((own) => own.toLowerCase() === tag) ?? tags.find((own) => family(own) === family(tag));
    return wanted.map((tag) => nearest(String(tag).toLowerCase())).find(Boolean) ?? "en";
  }

  const say = (id, values = {}) =>
    messages[id].replace(/\{ *(?:\$(\w+)|"(.*?)") *\}/g, (_, name, quoted) => quoted ?? values[name] ?? "");

  /** An element names its message in `data-words` or `data-label`, and its variables in other `data-` attributes. */
  function use(language, latest) {
    messages = { ...messages, ...latest };
    document.documentElement.lang = language;
    for (const element of document.querySelectorAll("[data-words], [data-label]")) {
      const { words, label } = element.dataset;
      if (words) element.textContent = say(words, element.dataset);
      if (label) element.setAttribute("aria-label", say(label));
    }
  }

  const language = likeliestLanguage();
  use(language, { ...read(pageFiles.en), ...read(pageFiles[language]) });
  return { say, use };
})();
